//! What an action made happen, in order. The screen plays these back; the books are kept from them.

use serde::{Deserialize, Serialize};

use super::books::Account;
use super::cards::Card;
use super::lottery::{self, Draw, Ticket};
use super::modes::campaign::CampaignEvent;
use super::odds::Forecast;
use super::seen::RoundEvent;
use super::tables::rolled::Faces;
use super::tables::{blackjack, marble, poker, wolnam};
use super::{Day, Table, Won};

#[derive(Debug, Clone, PartialEq)]
pub enum Event {
    /// The loan was taken, and the stock has done its work.
    Signed {
        cash: Won,
        debt: Won,
    },
    Morning(Day),
    Settled(Settlement),
    /// Part of a loss that the cash could not cover, and that is now debt.
    Owed {
        amount: Won,
    },
    TicketBought(Ticket),
    /// A draw, with the player's tickets that were in it.
    Drawn {
        draw: Draw,
        tickets: Vec<Ticket>,
    },
    Claimed {
        tickets: Vec<Ticket>,
        prize: Won,
    },
    Expired(Ticket),
    Borrowed {
        amount: Won,
    },
    /// `amount` is less than `asked` when the cash or the debt was.
    Repaid {
        amount: Won,
        asked: Won,
    },
    /// The lender took this from the cash and off the debt.
    Collected {
        amount: Won,
    },
    Wolnam(wolnam::WolnamEvent),
    Blackjack(blackjack::BlackjackEvent),
    Poker(poker::PokerEvent),
    Marble(marble::MarbleEvent),
    Campaign(CampaignEvent),
    Ended(Ending),
}

/// How a staked round came out.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Settlement {
    pub table: Table,
    /// All that was staked, doubles and splits included.
    pub stake: Won,
    pub net: Won,
    pub shown: ShownPieces,
    pub forecast: Forecast,
}

/// What lay on the table when a round was settled.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum ShownPieces {
    Faces(Faces),
    /// Wolnam-ppong's three, the turned one last; or blackjack's hands, then the dealer's. Poker
    /// and Marble have none.
    Cards(Vec<Card>),
}

impl Event {
    /// The money that this event moved, for the ledger: into the player's hands if positive.
    ///
    /// Their worth changes by exactly this much, unless the account [only moves
    /// debt](Account::is_transfer).
    pub fn money(&self) -> Option<(Account, Won)> {
        match self {
            Self::Signed { cash, debt } => Some((Account::Stock, *cash - *debt)),
            Self::Settled(settlement) => Some((Account::Table(settlement.table), settlement.net)),
            Self::TicketBought(_) => Some((Account::Lottery, -lottery::PRICE)),
            Self::Claimed { prize, .. } if *prize > Won::ZERO => Some((Account::Lottery, *prize)),
            Self::Borrowed { amount } => Some((Account::Loan, *amount)),
            Self::Repaid { amount, .. } => Some((Account::Repayment, -*amount)),
            Self::Collected { amount } if *amount > Won::ZERO => {
                Some((Account::Collection, -*amount))
            }
            Self::Campaign(news) => news.money(),
            _ => None,
        }
    }

    /// What one of a mode's own events means to the round on the table, if anything.
    pub fn in_round(&self) -> Option<RoundEvent<'_>> {
        match self {
            Self::Campaign(news) => news.in_round(),
            _ => None,
        }
    }

    /// What the odds said of this event's money, if chance had a part in it.
    pub fn forecast(&self) -> Option<Forecast> {
        match self {
            Self::Settled(settlement) => Some(settlement.forecast),
            Self::TicketBought(_) => Some(lottery::pay_table().forecast()),
            // A prize was already counted, at its odds, when the ticket was bought.
            Self::Claimed { .. } => Some(Forecast::default()),
            _ => None,
        }
    }
}

#[derive(
    Debug,
    Clone,
    Copy,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Ending {
    Declined,
    Free,
    Collected,
    Ruined,
    // Free play.
    Broke,
    DeckOut,
    CashedOut,
    Won,
    Lost,
    Drawn,
    // The campaign: see `Standing::fate`.
    /// Paid in full, and never once caught.
    Ghost,
    /// Paid in full, after so many favours for Mr. Baek that he offers a desk beside his own.
    Partner,
    /// Paid in full, and so well liked that the whole street turns out.
    Feast,
    /// Paid in full, and caught so often on the way that the house will talk of it for years.
    Legend,
    /// Missed a collection before the last.
    Defaulted,
    /// Could not pay, but has been so useful that Mr. Baek takes it in labour, as a collector.
    Hired,
    /// Could not pay, but is so well liked that the street buys a place on the night boat.
    NightBoat,
}

impl Ending {
    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn is_win(self) -> bool {
        matches!(
            self,
            Self::Free | Self::Won | Self::Ghost | Self::Partner | Self::Feast | Self::Legend
        )
    }
}
