//! The moves that are asked about first, because a slip of a finger could cost the run.

use crate::rules::purse::Purse;
use crate::rules::town::Town;
use crate::rules::{Action, Day, Run, Seen, Won};
use crate::text::{Phrase, say};

/// What to ask before playing `action`, if anything.
pub fn question(run: &Run, action: &Action) -> Option<Phrase> {
    run.offer(action.verb()).ok()?;
    let seen = run.seen();
    match *action {
        Action::Sleep => before_sleeping(run, &seen, seen.town.as_ref()?),
        Action::Repay(amount) => run.ruined_by_repaying(amount).then(|| say!("ask-ruin")),
        Action::Leave if seen.lone_table().is_some() => {
            Some(say!("ask-cash-out", cash = seen.purse.cash))
        }
        Action::Leave => Some(say!("ask-resign")),
        Action::Yes
        | Action::No
        | Action::Bet(..)
        | Action::Ticket(_)
        | Action::Claim
        | Action::Borrow(_)
        | Action::Blackjack(_)
        | Action::Poker(_)
        | Action::Move(_)
        | Action::Confirm(_)
        | Action::Buy(_)
        | Action::Sell(_)
        | Action::Reroll
        | Action::Reorder { .. }
        | Action::Choose(_)
        | Action::Hustle(_) => None,
    }
}

fn before_sleeping(run: &Run, seen: &Seen, town: &Town) -> Option<Phrase> {
    // The collector waits for prizes to be claimed.
    let purse = Purse {
        cash: seen.purse.cash + town.lottery.prizes(),
        ..seen.purse
    };
    if let Some(due) = seen.due(purse)
        && due.day == town.day
        && due.short > Won::ZERO
    {
        let question = if run.defaults_by_sleeping() {
            say!("ask-collection")
        } else {
            say!("ask-pawned")
        };
        return Some(question.with("short", due.short));
    }
    if town.day == Day::LAST {
        let short = purse.debt - purse.cash;
        return Some(if short > Won::ZERO {
            say!("ask-last-night", short = short)
        } else {
            say!("ask-last-night-covered")
        });
    }
    let prize = town.lottery.expiring(town.day);
    (prize > Won::ZERO).then(|| say!("ask-prize", prize = prize))
}
