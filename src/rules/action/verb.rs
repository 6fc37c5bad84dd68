//! The kinds of action.

use strum::VariantArray;

use super::group::{RoundVerb, ShopVerb, TownVerb, VerbGroup};
use super::hustle::HustleVerb;
use crate::rules::Table;
use crate::rules::tables::blackjack::BlackjackPlay;
use crate::rules::tables::poker::PokerVerb;

/// No shelf, row of slots or morning event has more places than this.
pub const MOST_PLACES: usize = 6;

/// A kind of [`Action`](super::Action), without its amount or numbers.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Verb {
    Yes,
    No,
    Bet(Table),
    Ticket,
    Claim,
    Borrow,
    Repay,
    Sleep,
    Blackjack(BlackjackPlay),
    Poker(PokerVerb),
    Move,
    Leave,
    Confirm,
    Buy(usize),
    Sell(usize),
    Reroll,
    Reorder,
    Choose(usize),
    Hustle(HustleVerb),
}

impl Verb {
    /// Every verb of every mode, in the order that menus and line mode list them.
    pub fn all() -> impl Iterator<Item = Self> {
        [Self::Yes, Self::No]
            .into_iter()
            .chain(Table::ALL.iter().copied().map(Self::Bet))
            .chain([Self::Ticket, Self::Claim])
            .chain([Self::Borrow, Self::Repay, Self::Sleep])
            .chain(BlackjackPlay::ALL.map(Self::Blackjack))
            .chain(PokerVerb::ALL.map(Self::Poker))
            .chain([Self::Move, Self::Leave, Self::Confirm])
            .chain((0..MOST_PLACES).map(Self::Choose))
            .chain((0..MOST_PLACES).map(Self::Buy))
            .chain((0..MOST_PLACES).map(Self::Sell))
            .chain([Self::Reroll, Self::Reorder])
            .chain(HustleVerb::VARIANTS.iter().copied().map(Self::Hustle))
    }

    /// `None` for a verb of the Hustle.
    pub(in crate::rules) fn group(self) -> Option<VerbGroup> {
        Some(match self {
            Self::Yes => VerbGroup::Town(TownVerb::Yes),
            Self::No => VerbGroup::Town(TownVerb::No),
            Self::Ticket => VerbGroup::Town(TownVerb::Ticket),
            Self::Claim => VerbGroup::Town(TownVerb::Claim),
            Self::Borrow => VerbGroup::Town(TownVerb::Borrow),
            Self::Repay => VerbGroup::Town(TownVerb::Repay),
            Self::Sleep => VerbGroup::Town(TownVerb::Sleep),
            Self::Bet(table) => VerbGroup::Bet(table),
            Self::Blackjack(play) => VerbGroup::Round(RoundVerb::Blackjack(play)),
            Self::Poker(verb) => VerbGroup::Round(RoundVerb::Poker(verb)),
            Self::Move => VerbGroup::Round(RoundVerb::Move),
            Self::Leave => VerbGroup::Leave,
            Self::Confirm => VerbGroup::Confirm,
            Self::Buy(at) => VerbGroup::Shop(ShopVerb::Buy(at)),
            Self::Sell(slot) => VerbGroup::Shop(ShopVerb::Sell(slot)),
            Self::Reroll => VerbGroup::Shop(ShopVerb::Reroll),
            Self::Reorder => VerbGroup::Shop(ShopVerb::Reorder),
            Self::Choose(at) => VerbGroup::Choose(at),
            Self::Hustle(_) => return None,
        })
    }
}
