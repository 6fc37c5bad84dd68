//! What a player can do.

use serde::{Deserialize, Serialize};

use super::lottery::TicketNumbers;
pub use super::modes::campaign::MOST_PLACES;
use super::nudge::Nudges;
use super::tables::{blackjack, poker};
use super::{Limits, Refusal, Table, Won};

/// One move, in full. Journals and replay files store these, so their names never change.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    Yes,
    No,
    Bet(Table, Won),
    /// `None` buys an automatic ticket.
    Ticket(Option<TicketNumbers>),
    Claim,
    Borrow(Won),
    Repay(Won),
    Sleep,
    Blackjack(blackjack::BlackjackPlay),
    Poker(poker::PokerAction),
    /// Moves this many squares in Marble.
    Move(u8),
    /// Ends free play with the cash in hand. In the campaign, gives up a Marble match.
    Leave,
    // The campaign's own. Offers, slots and choices are counted from 0.
    /// Takes what lies on the table, after these nudges if there are any.
    Confirm(Nudges),
    Buy(usize),
    Sell(usize),
    Reroll,
    /// Takes a charm out of the row and puts it back at another place.
    Reorder {
        from: usize,
        to: usize,
    },
    /// Answers a morning event.
    Choose(usize),
}

/// A kind of [`Action`], without its amount or numbers.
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
    Blackjack(blackjack::BlackjackPlay),
    Poker(poker::PokerVerb),
    Move,
    Leave,
    Confirm,
    Buy(usize),
    Sell(usize),
    Reroll,
    Reorder,
    Choose(usize),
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
        }
    }

    pub fn amount(&self) -> Option<Won> {
        match self {
            Self::Bet(_, amount) | Self::Borrow(amount) | Self::Repay(amount) => Some(*amount),
            _ => None,
        }
    }
}

impl Verb {
    /// Every verb of every mode, in the order that menus and line mode list them.
    pub fn all() -> impl Iterator<Item = Self> {
        [Self::Yes, Self::No]
            .into_iter()
            .chain(Table::ALL.iter().copied().map(Self::Bet))
            .chain([
                Self::Ticket,
                Self::Claim,
                Self::Borrow,
                Self::Repay,
                Self::Sleep,
            ])
            .chain(blackjack::BlackjackPlay::ALL.map(Self::Blackjack))
            .chain(poker::PokerVerb::ALL.map(Self::Poker))
            .chain([Self::Move, Self::Leave, Self::Confirm])
            .chain(
                [Self::Choose, Self::Buy, Self::Sell]
                    .into_iter()
                    .flat_map(|verb| (0..MOST_PLACES).map(verb)),
            )
            .chain([Self::Reroll, Self::Reorder])
    }
}

/// A verb that is legal now.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Move {
    pub verb: Verb,
    /// The amounts it accepts, if it takes one.
    pub limits: Option<Limits>,
}

impl Move {
    /// Whether this move accepts `amount`. Too large a repayment does: it is cut down, not refused.
    pub fn admit(self, amount: Won) -> Result<(), Refusal> {
        let verb = self.verb;
        match self.limits {
            Some(limits) if amount < limits.least => Err(Refusal::TooLittle { verb, limits }),
            Some(limits) if amount > limits.most && verb != Verb::Repay => {
                Err(Refusal::TooMuch { verb, limits })
            }
            _ => Ok(()),
        }
    }
}
