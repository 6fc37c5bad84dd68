//! A word that can start a line, and what such a line asks for.

use super::arguments;
use super::refused::Refused;
use crate::rules::action::HustleAction;
use crate::rules::nudge::Nudges;
use crate::rules::{Action, Move, Refusal, Run, Seen, Table, Verb, Won};
use crate::text::Lang;

/// A spelling of several words is run together, as in `doubledown`.
pub struct Command {
    /// In English, and as the JSON's `moves` lists it.
    pub name: &'static str,
    pub korean: &'static str,
    /// Its other spellings in either language, between spaces.
    pub aliases: &'static str,
    pub kind: CommandKind,
}

pub enum CommandKind {
    /// Plays this action, which needs nothing more said.
    Fixed(Action),
    /// Stakes an amount at this table.
    Stake(Table),
    /// Stakes an amount at the only table of the run.
    StakeAtLoneTable,
    /// Plays an action that is read from the rest of the line, once `verb` is known to be legal.
    Move {
        verb: Verb,
        read: fn(&str, Move) -> Result<Action, Refused>,
    },
    /// Reads the rest of the line against the run, for a word that is not just one verb. The rules
    /// judge any action afterwards.
    Custom {
        /// Whether the command is worth listing while this verb is legal.
        serves: fn(Verb, &Seen) -> bool,
        read: fn(&str, &Seen) -> Result<Request, Refused>,
    },
    Status,
    Help,
    Quit,
}

/// What a line asks for.
#[derive(Debug, PartialEq)]
pub enum Request {
    Act(Action),
    /// Plays what was last previewed, or this if nothing has been since the last move.
    Confirm(Action),
    Show(Question),
    Status,
    Help,
    Quit,
}

/// A question that only some modes can answer. Asking changes nothing in the run.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Question {
    Shop,
    Charms,
    Odds {
        table: Table,
        stake: Won,
    },
    /// What these nudges would do. They are kept for a [`Request::Confirm`].
    Preview(Nudges),
    /// The same for a whole move.
    Trial(HustleAction),
    Sheet(Sheet),
}

/// A list to look something up in.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Sheet {
    Options,
    Shapes,
    Table(Table),
}

impl Question {
    /// The action that it is a preview of.
    pub fn previewed(self) -> Option<Action> {
        match self {
            Self::Preview(nudges) => Some(Action::Confirm(nudges)),
            Self::Trial(action) => Some(Action::Hustle(action)),
            Self::Shop | Self::Charms | Self::Odds { .. } | Self::Sheet(_) => None,
        }
    }
}

impl Command {
    pub fn word(&self, lang: Lang) -> &'static str {
        match lang {
            Lang::En => self.name,
            Lang::Ko => self.korean,
        }
    }

    pub fn spellings(&self) -> impl Iterator<Item = &'static str> + use<> {
        [self.name, self.korean]
            .into_iter()
            .chain(self.aliases.split_ascii_whitespace())
    }

    /// The one verb that the command plays in this run, if it has one.
    pub fn verb(&self, seen: &Seen) -> Option<Verb> {
        match &self.kind {
            CommandKind::Fixed(action) => Some(action.verb()),
            CommandKind::Stake(table) => Some(Verb::Bet(*table)),
            CommandKind::StakeAtLoneTable => seen.lone_table().map(Verb::Bet),
            CommandKind::Move { verb, .. } => Some(*verb),
            CommandKind::Custom { .. }
            | CommandKind::Status
            | CommandKind::Help
            | CommandKind::Quit => None,
        }
    }

    /// Whether the command is worth listing while `verb` is legal.
    pub fn serves(&self, verb: Verb, seen: &Seen) -> bool {
        if let CommandKind::Custom { serves, .. } = self.kind {
            serves(verb, seen)
        } else {
            self.verb(seen) == Some(verb)
        }
    }

    /// Whether it answers the opening question, and that is past.
    pub fn is_spent(&self, run: &Run) -> bool {
        matches!(self.kind, CommandKind::Fixed(Action::Yes | Action::No))
            && run.offer(Verb::Yes).is_err()
    }

    /// What a line asks for that has this command and then `text`.
    pub fn request(&self, text: &str, run: &Run, seen: &Seen) -> Result<Request, Refused> {
        match &self.kind {
            CommandKind::Fixed(action) => {
                arguments::nothing(text)?;
                Ok(Request::Act(action.clone()))
            }
            CommandKind::Stake(table) => stake(*table, text, run),
            CommandKind::StakeAtLoneTable => match seen.lone_table() {
                Some(table) => stake(table, text, run),
                None if seen.ending.is_some() => Err(Refusal::RunOver.into()),
                None => Err(Refusal::NotHere.into()),
            },
            CommandKind::Move { verb, read } => read(text, run.offer(*verb)?).map(Request::Act),
            CommandKind::Custom { read, .. } => read(text, seen),
            CommandKind::Status => Ok(Request::Status),
            CommandKind::Help => Ok(Request::Help),
            CommandKind::Quit => {
                arguments::nothing(text)?;
                Ok(Request::Quit)
            }
        }
    }
}

fn stake(table: Table, text: &str, run: &Run) -> Result<Request, Refused> {
    let offer = run.offer(Verb::Bet(table))?;
    let amount = arguments::amount_for(text, offer)?;
    Ok(Request::Act(Action::Bet(table, amount)))
}
