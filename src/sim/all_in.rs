//! The bot that borrows all it can and stakes all it may.

use super::strategy::{BotView, Strategy};
use crate::rules::modes::campaign::TABLES;
use crate::rules::nudge::Nudges;
use crate::rules::tables::blackjack::odds::advise;
use crate::rules::town::OPENING_DEBT;
use crate::rules::{Action, Mode, Table, Verb};

#[derive(Default)]
pub struct AllIn {
    has_spun: bool,
}

impl Strategy for AllIn {
    fn act(&mut self, view: &BotView) -> Option<Action> {
        if let Some(table) = view.seen.blackjack() {
            return Some(match advise(table, view.seen.purse.cash).best() {
                Some(play) if !table.is_hand_over() => Action::Blackjack(play),
                _ => Action::Confirm(Nudges::NONE),
            });
        }
        if let Some(action) = view.obvious_move() {
            return Some(action);
        }
        if view.seen.mode == Mode::Classic {
            return self.in_classic(view);
        }
        let action = answer(view)
            .or_else(|| largest_loan(view))
            .or_else(|| largest_bet(view));
        Some(action.unwrap_or(Action::Sleep))
    }
}

impl AllIn {
    /// One loan as large as the debt, and one spin.
    fn in_classic(&mut self, view: &BotView) -> Option<Action> {
        let debt = view.seen.purse.debt;
        if self.has_spun {
            return Some(Action::Sleep);
        }
        if debt == OPENING_DEBT {
            return largest_loan(view);
        }
        self.has_spun = true;
        Some(Action::Bet(Table::Slots, debt - OPENING_DEBT))
    }
}

/// Takes a morning event's last choice, or leaves a round's pieces as they fell.
fn answer(view: &BotView) -> Option<Action> {
    for offer in view.moves().into_iter().rev() {
        if let Verb::Choose(at) = offer.verb {
            return Some(Action::Choose(at));
        }
        if offer.verb == Verb::Confirm {
            return Some(Action::Confirm(Nudges::NONE));
        }
    }
    None
}

fn largest_loan(view: &BotView) -> Option<Action> {
    Some(Action::Borrow(view.limits(Verb::Borrow)?.most))
}

fn largest_bet(view: &BotView) -> Option<Action> {
    let mut largest = None;
    for table in TABLES {
        if is_of_chance(table)
            && let Some(stakes) = view.limits(Verb::Bet(table))
        {
            largest = largest.max(Some((stakes.most, table)));
        }
    }
    let (stake, table) = largest?;
    Some(Action::Bet(table, stake))
}

fn is_of_chance(table: Table) -> bool {
    match table {
        Table::Chinchiro | Table::Slots | Table::Wolnam | Table::Blackjack | Table::Duel => true,
        Table::Poker | Table::Marble => false,
    }
}
