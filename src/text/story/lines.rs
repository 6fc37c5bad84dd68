//! Gathers what each mode and table has to say.

use super::Speaker::Lender;
use super::habits::Deed;
use super::{Speech, campaign, cards, free, hustle, marble, poker, town};
use crate::rules::town::OPENING_DEBT;
use crate::rules::{Event, Seen, Won};
use crate::text::{Phrase, say};

/// The lender's offer, which opens a story mode.
pub fn opening() -> Vec<Speech> {
    vec![Lender.says(say!("story-offer", debt = OPENING_DEBT))]
}

/// What is said before the first move of a run that has no offer to answer.
pub fn prologue(seen: &Seen) -> Vec<Speech> {
    hustle::opening(seen)
}

/// What there is to say when `event` happens. `seen` is the run after the whole action.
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

/// What the player did, if `event` is something that the cast keeps track of.
pub fn deed(event: &Event) -> Option<Deed> {
    match event {
        Event::Settled(round) => Some(Deed::Played {
            table: round.table,
            net: round.net,
            is_lost: round.net < Won::ZERO,
        }),
        Event::Campaign(event) => campaign::deed(event),
        Event::Hustle(event) => hustle::deed(event),
        _ => None,
    }
}
