//! Verbs and actions, sorted by the part of the game that answers for them.
//!
//! A mode matches on the few groups, and hands each to its part. So every match stays exhaustive,
//! and none has to list the moves of the other parts.

use crate::rules::lottery::TicketNumbers;
use crate::rules::tables::blackjack::BlackjackPlay;
use crate::rules::tables::poker::{PokerAction, PokerVerb};
use crate::rules::{Nudges, Table, Won};

#[derive(Debug, Clone, Copy)]
pub enum VerbGroup {
    Town(TownVerb),
    Bet(Table),
    Round(RoundVerb),
    Leave,
    Confirm,
    Shop(ShopVerb),
    Choose(usize),
}

#[derive(Debug, Clone, Copy)]
pub enum ActionGroup<'a> {
    Town(TownAction),
    Bet(Table, Won),
    Round(RoundAction<'a>),
    Leave,
    Confirm(Nudges),
    Shop(ShopAction),
    Choose(usize),
}

#[derive(Debug, Clone, Copy)]
pub enum TownVerb {
    Yes,
    No,
    Ticket,
    Claim,
    Borrow,
    Repay,
    Sleep,
}

#[derive(Debug, Clone, Copy)]
pub enum TownAction {
    Yes,
    No,
    Ticket(Option<TicketNumbers>),
    Claim,
    Borrow(Won),
    Repay(Won),
    Sleep,
}

/// A move within a round that has been dealt.
#[derive(Debug, Clone, Copy)]
pub enum RoundVerb {
    Blackjack(BlackjackPlay),
    Poker(PokerVerb),
    Move,
}

#[derive(Debug, Clone, Copy)]
pub enum RoundAction<'a> {
    Blackjack(BlackjackPlay),
    Poker(&'a PokerAction),
    Move(u8),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ShopVerb {
    Buy(usize),
    Sell(usize),
    Reroll,
    Reorder,
}

#[derive(Debug, Clone, Copy)]
pub enum ShopAction {
    Buy(usize),
    Sell(usize),
    Reroll,
    Reorder { from: usize, to: usize },
}
