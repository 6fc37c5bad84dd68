//! Buying, selling and ordering things.

use super::lists::listed;
use super::moment::{act, in_play, ready_for, usage};
use super::{rounds, target};
use crate::cli::plain::arguments;
use crate::cli::plain::command::Request;
use crate::cli::plain::refused::Refused;
use crate::rules::Seen;
use crate::rules::action::{HustleAction, HustleVerb, Purchase};
use crate::rules::modes::hustle::state::Item;
use crate::rules::modes::hustle::{HustleView, Venue};

pub fn buy(text: &str, seen: &Seen) -> Result<Request, Refused> {
    let view = ready_for(HustleVerb::Buy, seen)?;
    let unnamed = text.trim_start_matches("a ").trim_start_matches("lottery ");
    if let Some(numbers) = unnamed.strip_prefix("ticket") {
        return ticket(numbers.trim(), seen);
    }
    act(HustleAction::Buy(purchase(text, view, "buy")?))
}

/// An item of the prize that is waiting, or else of the shelf: `2`, `thimble`, `3 dice 1 to 6`.
pub(super) fn purchase(text: &str, view: &HustleView, command: &str) -> Result<Purchase, Refused> {
    let items = view.on_offer();
    let (offer, rest) = listed(text, &items, view, command)?;
    let target = match items.get(offer) {
        Some(Some(Item::Doctoring(doctoring))) => Some(target::read(rest, *doctoring)?),
        Some(Some(_)) => arguments::nothing(rest).map(|()| None)?,
        // The rules say why there is no such item.
        Some(None) | None => None,
    };
    Ok(Purchase { offer, target })
}

pub fn sell(text: &str, seen: &Seen) -> Result<Request, Refused> {
    let view = ready_for(HustleVerb::Sell, seen)?;
    let charms = view.build.charms.iter();
    let charms: Vec<_> = charms.map(|held| Some(Item::Charm(held.id))).collect();
    let (slot, rest) = listed(text, &charms, view, "sell")?;
    arguments::nothing(rest)?;
    act(HustleAction::Sell(slot))
}

/// `꼼수 버리기 1` begins with the word for using one.
pub fn use_or_drop(text: &str, seen: &Seen) -> Result<Request, Refused> {
    match text.strip_prefix("버리기").or(text.strip_suffix("버리기")) {
        Some(trick) => drop_trick(trick.trim(), seen),
        None => rounds::use_trick(text, seen),
    }
}

pub fn drop_trick(text: &str, seen: &Seen) -> Result<Request, Refused> {
    let view = ready_for(HustleVerb::Drop, seen)?;
    let tricks = view.build.tricks.iter();
    let tricks: Vec<_> = tricks.map(|id| Some(Item::Trick(*id))).collect();
    let (pocket, rest) = listed(text, &tricks, view, "drop")?;
    arguments::nothing(rest)?;
    act(HustleAction::Drop(pocket))
}

pub fn reorder(text: &str, seen: &Seen) -> Result<Request, Refused> {
    ready_for(HustleVerb::Reorder, seen)?;
    let [from, to] = arguments::places(text, usage("reorder"))?;
    act(HustleAction::Reorder { from, to })
}

/// At the dice, it means a rethrow.
pub fn reroll(text: &str, seen: &Seen) -> Result<Request, Refused> {
    let night = in_play(seen)?.night();
    if night.is_some_and(|night| night.venue == Venue::Chinchiro) {
        return rounds::redraw(text, seen);
    }
    arguments::nothing(text)?;
    act(HustleAction::Reroll)
}

pub fn ticket(text: &str, seen: &Seen) -> Result<Request, Refused> {
    ready_for(HustleVerb::Ticket, seen)?;
    let numbers = arguments::ticket(text, usage("ticket"))?;
    act(HustleAction::Ticket(numbers))
}
