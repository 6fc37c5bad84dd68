//! What each part of the game adds to line mode: its commands, its words and its JSON.
//!
//! A new table is a file here, its text in `plain.ftl`, and a line in [`PARTS`].

mod blackjack;
pub mod campaign;
mod general;
mod marble;
mod poker;
mod rolled;
mod stakes;
mod town;
mod wolnam;

use std::collections::HashMap;
use std::sync::LazyLock;

use super::command::Command;
use super::reply::Object;
use super::script::Script;
use crate::rules::{Event, Mode, Move, Seen, Table, Verb};

/// In the order that they speak, and that `help` lists them.
const PARTS: &[&dyn Part] = &[
    &town::Town,
    &rolled::Rolls,
    &campaign::Campaign,
    &stakes::Stakes,
    &wolnam::Wolnam,
    &blackjack::Blackjack,
    &poker::Poker,
    &marble::Marble,
    &general::General,
];

/// `seen` is always the run after the whole action.
pub trait Part: Sync {
    fn is_in(&self, mode: Mode) -> bool;

    fn commands(&self, _mode: Mode) -> &'static [Command] {
        &[]
    }

    /// What is best told of an action as a whole, ahead of its events. `before` is the run as the
    /// action found it.
    fn recap(&self, _before: &Seen, _events: &[Event], _script: &mut Script) {}

    /// The facts of an event. The cast has its say afterwards.
    fn narrate(&self, _event: &Event, _seen: &Seen, _script: &mut Script) {}

    /// How things stand, after every move.
    fn state(&self, _seen: &Seen, _script: &mut Script) {}

    /// What `status` adds to that.
    fn details(&self, _seen: &Seen, _script: &mut Script) {}

    /// What `help` says after the commands.
    fn rules(&self, _seen: &Seen, _script: &mut Script) {}

    /// An entry of the JSON's `events`.
    fn event(&self, _event: &Event) -> Option<Object> {
        None
    }

    /// The JSON's `table`.
    fn table(&self, _seen: &Seen) -> Option<Object> {
        None
    }

    /// More fields for the JSON's top level.
    fn fields(&self, _seen: &Seen) -> Object {
        Object::default()
    }
}

fn has_table(mode: Mode, table: Table) -> bool {
    match mode {
        Mode::Classic => matches!(table, Table::Chinchiro | Table::Slots),
        Mode::Free(only) => table == only,
        Mode::Campaign => crate::rules::modes::campaign::TABLES.contains(&table),
    }
}

pub fn of(mode: Mode) -> impl Iterator<Item = &'static dyn Part> {
    PARTS.iter().copied().filter(move |part| part.is_in(mode))
}

pub fn commands(mode: Mode) -> impl Iterator<Item = &'static Command> {
    of(mode).flat_map(move |part| part.commands(mode))
}

/// The command with this spelling. One of another mode is known too, so that the rules can say why
/// it does not belong.
pub fn spelt(word: &str, mode: Mode) -> Option<&'static Command> {
    type Spellings = HashMap<&'static str, Vec<(Mode, &'static Command)>>;
    static SPELLINGS: LazyLock<Spellings> = LazyLock::new(|| {
        let mut spellings = Spellings::new();
        for (mode, command) in
            Mode::all().flat_map(|mode| commands(mode).map(move |command| (mode, command)))
        {
            command
                .words
                .split(' ')
                .for_each(|word| spellings.entry(word).or_default().push((mode, command)));
        }
        spellings
    });
    SPELLINGS
        .get(word)?
        .iter()
        .min_by_key(|(its, _)| *its != mode)
        .map(|(_, command)| *command)
}

pub fn command_for(verb: Verb, seen: &Seen) -> Option<&'static Command> {
    commands(seen.mode).find(|command| command.verb(seen) == Some(verb))
}

/// The commands that are of use now, in the order of the moves.
pub fn on_offer(moves: &[Move], seen: &Seen) -> Vec<&'static Command> {
    let (all, mut useful): (Vec<&Command>, Vec<&Command>) =
        (commands(seen.mode).collect(), Vec::with_capacity(16));
    for offer in moves {
        for &command in all
            .iter()
            .filter(|command| command.serves(offer.verb, seen))
        {
            // Where it last serves, so that it follows all the moves that it is about.
            useful.retain(|listed| listed.words != command.words);
            useful.push(command);
        }
    }
    useful
}

/// People count places from 1. There is no place 0, so that becomes one that the rules will refuse.
fn place(number: u8) -> usize {
    number.wrapping_sub(1).into()
}
