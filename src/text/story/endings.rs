//! How the story ends.

use super::speech::Speaker::{Lender, Narrator};
use super::speech::Speech;
use crate::rules::Ending;
use crate::rules::purse::Purse;
use crate::text::{Phrase, say};

/// Nothing for the endings of a single table.
pub fn told(ending: Ending, purse: Purse) -> Vec<Speech> {
    let (lender, narrator) = match ending {
        Ending::Declined => (say!("end-declined-lender"), say!("end-declined")),
        Ending::Free => (say!("end-free-lender"), say!("end-free", cash = purse.cash)),
        Ending::Collected => (
            say!("end-collected-lender", debt = purse.debt),
            say!("end-collected"),
        ),
        Ending::Ruined => (
            say!("end-ruined-lender"),
            say!("end-ruined", debt = purse.debt),
        ),
        Ending::Ghost
        | Ending::Partner
        | Ending::Feast
        | Ending::Legend
        | Ending::Defaulted
        | Ending::Hired
        | Ending::NightBoat => (
            Phrase::new(format!("end-{}-lender", ending.name())),
            Phrase::of("end", ending.name()),
        ),
        _ => return Vec::new(),
    };
    vec![Lender.says(lender), Narrator.says(narrator)]
}
