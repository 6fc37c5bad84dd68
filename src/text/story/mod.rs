//! What the cast says. The dialogue box and line mode both read from here.

mod campaign;
mod cards;
mod endings;
mod free;
mod hustle;
mod marble;
mod poker;
mod speech;
mod town;

pub use speech::{Speaker, Speech, WordingPicker};

use super::{Phrase, say};
use crate::rules::town::OPENING_DEBT;
use crate::rules::{Event, Seen};

/// The lender's offer, which opens a story mode.
pub fn opening() -> Vec<Speech> {
    vec![Speaker::Lender.says(say!("story-offer", debt = OPENING_DEBT))]
}

/// What is said before the first move of a run that has no offer to answer.
pub fn prologue(seen: &Seen) -> Vec<Speech> {
    hustle::opening(seen)
}

/// What is said when `event` happens. `seen` is the run after the whole action.
pub fn speeches(event: &Event, seen: &Seen) -> Vec<Speech> {
    if let Some(own) = campaign::speeches(event, seen).or_else(|| hustle::speeches(event, seen)) {
        return own;
    }

    let mut speeches = town::speeches(event, seen);
    speeches.extend(cards::speech(event, seen));
    speeches.extend(poker::speech(event, seen));
    speeches.extend(marble::speech(event, seen));
    speeches.extend(free::farewell(event, seen));
    speeches.extend(free::speech(event, seen));
    speeches
}

/// What the player should know before sleeping or staking again.
pub fn warnings(seen: &Seen) -> Vec<Phrase> {
    let mut warnings = town::warnings(seen);
    warnings.extend(campaign::warning(seen));
    warnings
}
