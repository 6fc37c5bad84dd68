//! What a player can do. All modes share these words, and each refuses those that it has no use
//! for.

mod group;
mod hustle;
mod legal;
mod verb;

use serde::{Deserialize, Serialize};

pub(super) use group::{
    ActionGroup, RoundAction, RoundVerb, ShopAction, ShopVerb, TownAction, TownVerb, VerbGroup,
};
pub use hustle::{HustleAction, HustleVerb, PieceSet, Purchase, RoundPlay, Target, TrickSource};
pub use legal::Move;
pub use verb::{MOST_PLACES, Verb};

use super::lottery::TicketNumbers;
use super::tables::blackjack::BlackjackPlay;
use super::tables::poker::PokerAction;
use super::{Nudges, Table, Won};

/// One move, in full. Journals and replay files store these, so their names never change.
///
/// Offers, slots and choices are counted from 0.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    /// Takes the loan that opens the story.
    Yes,
    /// Turns that loan down.
    No,
    Bet(Table, Won),
    /// Buys a lottery ticket. With `None`, its numbers are picked at random.
    Ticket(Option<TicketNumbers>),
    Claim,
    Borrow(Won),
    Repay(Won),
    Sleep,
    Blackjack(BlackjackPlay),
    Poker(PokerAction),
    /// Moves this many squares in Marble.
    Move(u8),
    /// Ends free play with the cash in hand. In the campaign, gives up a Marble match.
    Leave,
    /// Takes what lies on the table, after these nudges if there are any.
    Confirm(Nudges),
    /// Buys the charm at this place on the pawnshop's shelf.
    Buy(usize),
    /// Sells the charm in this slot.
    Sell(usize),
    /// Pays for new offers on the shelf.
    Reroll,
    /// Takes a charm out of the row and puts it back at another place.
    Reorder {
        from: usize,
        to: usize,
    },
    /// Answers a morning event.
    Choose(usize),
    /// The Hustle has none of the moves above, and no other mode has these.
    Hustle(HustleAction),
}

impl Action {
    pub fn verb(&self) -> Verb {
        match self {
            Self::Yes => Verb::Yes,
            Self::No => Verb::No,
            Self::Bet(table, _) => Verb::Bet(*table),
            Self::Ticket(_) => Verb::Ticket,
            Self::Claim => Verb::Claim,
            Self::Borrow(_) => Verb::Borrow,
            Self::Repay(_) => Verb::Repay,
            Self::Sleep => Verb::Sleep,
            Self::Blackjack(play) => Verb::Blackjack(*play),
            Self::Poker(action) => Verb::Poker(action.verb()),
            Self::Move(_) => Verb::Move,
            Self::Leave => Verb::Leave,
            Self::Confirm(_) => Verb::Confirm,
            Self::Buy(at) => Verb::Buy(*at),
            Self::Sell(slot) => Verb::Sell(*slot),
            Self::Reroll => Verb::Reroll,
            Self::Reorder { .. } => Verb::Reorder,
            Self::Choose(at) => Verb::Choose(*at),
            Self::Hustle(action) => Verb::Hustle(action.into()),
        }
    }

    /// The money that the player named, if any.
    pub fn amount(&self) -> Option<Won> {
        match self {
            Self::Bet(_, amount) | Self::Borrow(amount) | Self::Repay(amount) => Some(*amount),
            Self::Yes
            | Self::No
            | Self::Ticket(_)
            | Self::Claim
            | Self::Sleep
            | Self::Blackjack(_)
            | Self::Poker(_)
            | Self::Move(_)
            | Self::Leave
            | Self::Confirm(_)
            | Self::Buy(_)
            | Self::Sell(_)
            | Self::Reroll
            | Self::Reorder { .. }
            | Self::Choose(_)
            | Self::Hustle(_) => None,
        }
    }

    /// `None` for a move of the Hustle.
    pub(super) fn group(&self) -> Option<ActionGroup<'_>> {
        Some(match *self {
            Self::Yes => ActionGroup::Town(TownAction::Yes),
            Self::No => ActionGroup::Town(TownAction::No),
            Self::Ticket(picked) => ActionGroup::Town(TownAction::Ticket(picked)),
            Self::Claim => ActionGroup::Town(TownAction::Claim),
            Self::Borrow(amount) => ActionGroup::Town(TownAction::Borrow(amount)),
            Self::Repay(amount) => ActionGroup::Town(TownAction::Repay(amount)),
            Self::Sleep => ActionGroup::Town(TownAction::Sleep),
            Self::Bet(table, stake) => ActionGroup::Bet(table, stake),
            Self::Blackjack(play) => ActionGroup::Round(RoundAction::Blackjack(play)),
            Self::Poker(ref action) => ActionGroup::Round(RoundAction::Poker(action)),
            Self::Move(steps) => ActionGroup::Round(RoundAction::Move(steps)),
            Self::Leave => ActionGroup::Leave,
            Self::Confirm(nudges) => ActionGroup::Confirm(nudges),
            Self::Buy(at) => ActionGroup::Shop(ShopAction::Buy(at)),
            Self::Sell(slot) => ActionGroup::Shop(ShopAction::Sell(slot)),
            Self::Reroll => ActionGroup::Shop(ShopAction::Reroll),
            Self::Reorder { from, to } => ActionGroup::Shop(ShopAction::Reorder { from, to }),
            Self::Choose(at) => ActionGroup::Choose(at),
            Self::Hustle(_) => return None,
        })
    }
}
