//! The answer to one command, as words or as JSON. The JSON's names are kept for ever.

use serde::Serialize;

use super::command::Command;
use super::json::{Object, TicketJson};
use super::parts;
use crate::rules::lottery::TicketNumbers;
use crate::rules::{Day, Ending, Event, Seen, Won};
use crate::text::ascii::in_ascii;
use crate::text::{Lang, Phrase, say};

pub struct Reply {
    pub lang: Lang,
    /// The code of the refusal, if the line was refused.
    pub error: Option<&'static str>,
    pub message: String,
    /// Trouble with the save, for as long as it lasts.
    pub warning: Option<String>,
    pub events: Vec<Event>,
    pub seen: Seen,
    /// The commands that are of use now.
    pub moves: Vec<&'static Command>,
    /// Fields that answer this command alone.
    pub answer: Object,
    /// The lines to share of a run that this command has ended.
    pub share: Option<String>,
    /// Whether the player has quit.
    pub is_last: bool,
}

#[derive(Serialize)]
struct ReplyJson<'a> {
    ok: bool,
    error: Option<&'static str>,
    message: &'a str,
    day: Option<Day>,
    cash: Won,
    debt: Won,
    ending: Option<Ending>,
    events: Vec<Object>,
    moves: Vec<&'static str>,
    tickets: Vec<TicketJson>,
    draw: Option<TicketNumbers>,
    table: Option<Object>,
    #[serde(flatten)]
    more: Object,
    #[serde(skip_serializing_if = "Option::is_none")]
    warning: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    share: Option<&'a str>,
}

impl Reply {
    /// One line.
    pub fn in_json(&self) -> serde_json::Result<String> {
        let seen = &self.seen;
        let lottery = seen.town.as_ref().map(|town| &town.lottery);
        let event_json = |event| parts::of(seen).find_map(|part| part.event_json(event, seen));
        let mut more = Object::default();
        for part in parts::of(seen) {
            more = more.and(part.more_json(seen, self.lang));
        }
        let json = ReplyJson {
            ok: self.error.is_none(),
            error: self.error,
            message: &self.message,
            day: seen.town.as_ref().map(|town| town.day),
            cash: seen.purse.cash,
            debt: seen.purse.debt,
            ending: seen.ending,
            events: self.events.iter().filter_map(event_json).collect(),
            moves: self.moves.iter().map(|command| command.name).collect(),
            tickets: TicketJson::list(lottery.map_or(&[], |lottery| &lottery.tickets)),
            draw: lottery.and_then(|lottery| Some(lottery.draw?.numbers)),
            table: parts::of(seen).find_map(|part| part.table_json(seen)),
            more: more.and(self.answer.clone()),
            warning: self.warning.as_deref(),
            share: self.share.as_deref(),
        };
        Ok(serde_json::to_string(&json)? + "\n")
    }

    /// The message, then what may be typed next and a blank line.
    pub fn in_words(&self, ascii: bool) -> String {
        let mut text = format!("{}\n", self.message);
        if !self.is_last {
            text += &self.lang.say(&self.prompt());
            text += "\n\n";
        }
        if ascii { in_ascii(&text) } else { text }
    }

    fn prompt(&self) -> Phrase {
        if self.moves.is_empty() {
            return say!("plain-next-over");
        }
        let words: Vec<&str> = self
            .moves
            .iter()
            .map(|command| command.word(self.lang))
            .collect();
        say!("plain-next", moves = words.join(", "))
    }
}
