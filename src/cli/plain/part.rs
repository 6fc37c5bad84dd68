//! What one part of the game, such as a table or the town, can add to line mode.

use super::command::{Command, Question};
use super::json::Object;
use super::refused::Refused;
use super::reply_writer::ReplyWriter;
use crate::rules::{Event, Run, Seen};
use crate::store::SaveSlot;
use crate::text::{Lang, Phrase};

/// An action that has just been played.
pub struct PlayedAction<'a> {
    pub before: &'a Seen,
    pub events: &'a [Event],
    pub after: &'a Seen,
}

/// Only the parts that are [in the run](Self::is_in) are asked for their words and their JSON.
pub trait Part {
    fn is_in(&self, seen: &Seen) -> bool;

    /// All the commands that it has in any run.
    fn commands(&self) -> &'static [Command] {
        &[]
    }

    /// Whether one of those belongs in this run.
    fn has_command(&self, _command: &Command, _seen: &Seen) -> bool {
        true
    }

    /// What `help` says of one of them.
    fn help(&self, command: &Command) -> Phrase {
        Phrase::of("plain-help", command.name)
    }

    /// What is best told of an action as a whole, ahead of its events.
    fn recap(&self, _played: &PlayedAction, _out: &mut ReplyWriter) {}

    /// The facts of one of an action's events. The cast has its say afterwards.
    fn narrate(&self, _event: &Event, _played: &PlayedAction, _out: &mut ReplyWriter) {}

    /// How things stand, after every move.
    fn state(&self, _seen: &Seen, _out: &mut ReplyWriter) {}

    /// What the run that has just ended in `slot` has added to the records, and its JSON fields.
    fn afterword(&self, _run: &Run, _slot: &SaveSlot, _out: &mut ReplyWriter) -> Object {
        Object::default()
    }

    /// What `status` adds to that.
    fn details(&self, _seen: &Seen, _out: &mut ReplyWriter) {}

    /// What `help` says after the commands.
    fn rules(&self, _seen: &Seen, _out: &mut ReplyWriter) {}

    /// Answers a question that one of its commands asked, and returns the answer's JSON fields.
    fn show(
        &self,
        _question: Question,
        _seen: &Seen,
        _out: &mut ReplyWriter,
    ) -> Result<Object, Refused> {
        Ok(Object::default())
    }

    /// An entry of the JSON's `events`.
    fn event_json(&self, _event: &Event, _seen: &Seen) -> Option<Object> {
        None
    }

    /// The JSON's `table`.
    fn table_json(&self, _seen: &Seen) -> Option<Object> {
        None
    }

    /// More fields for the JSON's top level.
    fn more_json(&self, _seen: &Seen, _lang: Lang) -> Object {
        Object::default()
    }
}
