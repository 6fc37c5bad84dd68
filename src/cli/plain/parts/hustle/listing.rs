//! Whether a command is worth listing while `verb` is legal. Several share a verb, and each of
//! those belongs to one table or one moment.

use crate::rules::action::HustleVerb;
use crate::rules::modes::hustle::state::{Item, Stage};
use crate::rules::modes::hustle::{HustleView, Venue};
use crate::rules::{Seen, Verb};

pub fn is(wanted: HustleVerb, verb: Verb) -> bool {
    verb == Verb::Hustle(wanted)
}

pub fn is_never(_: Verb, _: &Seen) -> bool {
    false
}

fn holds(seen: &Seen, test: impl FnOnce(&HustleView) -> bool) -> bool {
    seen.hustle().is_some_and(test)
}

pub fn is_at(venue: Venue, wanted: HustleVerb, verb: Verb, seen: &Seen) -> bool {
    let night = seen.hustle().and_then(|view| view.night());
    is(wanted, verb) && night.is_some_and(|night| night.venue == venue)
}

pub fn has_seat(venue: Venue, verb: Verb, seen: &Seen) -> bool {
    is(HustleVerb::Sit, verb) && holds(seen, |view| view.check_seat(venue).is_ok())
}

pub fn is_answer(verb: Verb, seen: &Seen) -> bool {
    is(HustleVerb::Choose, verb) && !is_puzzle_move(verb, seen)
}

pub fn is_puzzle_move(verb: Verb, seen: &Seen) -> bool {
    is(HustleVerb::Choose, verb) && holds(seen, |view| matches!(view.stage, Stage::Puzzle(_)))
}

/// Blackjack and poker have words of their own for it.
pub fn is_plain_score(verb: Verb, seen: &Seen) -> bool {
    [Venue::Chinchiro, Venue::Slots, Venue::Wolnam]
        .into_iter()
        .any(|venue| is_at(venue, HustleVerb::Score, verb, seen))
}

pub fn is_nudged(verb: Verb, _: &Seen) -> bool {
    is(HustleVerb::Score, verb) || is(HustleVerb::Draw, verb)
}

pub fn has_trick(verb: Verb, seen: &Seen) -> bool {
    is(HustleVerb::Use, verb) && holds(seen, |view| !view.build.tricks.is_empty())
}

pub fn has_cheat(verb: Verb, seen: &Seen) -> bool {
    is(HustleVerb::Use, verb) && holds(seen, |view| view.cheats_left(view.purse) > 0)
}

pub fn has_doctoring(verb: Verb, seen: &Seen) -> bool {
    let is_doctoring = |item: Item| matches!(item, Item::Doctoring(_));
    let is_on_offer = |view: &HustleView| view.on_offer().into_iter().flatten().any(is_doctoring);
    (is(HustleVerb::Buy, verb) || is(HustleVerb::Pick, verb)) && holds(seen, is_on_offer)
}
