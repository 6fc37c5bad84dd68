//! The moves that are asked about first, because a slip of a finger could cost the run.

use crate::rules::purse::Purse;
use crate::rules::{Action, Day, Run, Won};
use crate::text::{Phrase, say};

pub fn question(run: &Run, action: &Action) -> Option<Phrase> {
    run.offer(action.verb()).ok()?;
    let seen = run.seen();
    if let (Action::Sleep, Some(campaign), Some(town)) = (action, &seen.campaign, &seen.town) {
        // The collector waits for prizes to be claimed.
        let due = campaign.due(Purse {
            cash: seen.purse.cash + town.lottery.prizes(),
            ..seen.purse
        });
        if due.day == town.day && due.short > Won::ZERO {
            let question = if run.defaults_by_sleeping() {
                say!("ask-collection")
            } else {
                say!("ask-pawned")
            };
            return Some(question.with("short", due.short));
        }
    }
    match (action, &seen.town) {
        (Action::Leave, Some(_)) => Some(say!("ask-resign")),
        (Action::Sleep, Some(town)) if town.day == Day::LAST => {
            let short = seen.purse.debt - seen.purse.cash - town.lottery.prizes();
            Some(if short > Won::ZERO {
                say!("ask-last-night", short = short)
            } else {
                say!("ask-last-night-covered")
            })
        }
        (Action::Sleep, Some(town)) => {
            let prize = town.lottery.expiring(town.day);
            (prize > Won::ZERO).then(|| say!("ask-prize", prize = prize))
        }
        (Action::Repay(amount), _) => run.ruined_by_repaying(*amount).then(|| say!("ask-ruin")),
        (Action::Leave, _) => Some(say!("ask-cash-out", cash = seen.purse.cash)),
        _ => None,
    }
}
