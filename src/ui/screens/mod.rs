//! The places of a run, a file each.

mod bank;
mod blackjack;
mod buy_in;
mod campaign;
mod ending;
mod lottery;
mod marble;
mod opening;
mod poker;
mod rolled;
mod town;
mod wolnam;

use super::{Scene, Screen};
use crate::rules::seen::MustStay;
use crate::rules::tables::blackjack::BlackjackVariant;
use crate::rules::tables::rolled::RolledGame;
use crate::rules::{Action, Seen, Table};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Place {
    Opening,
    Town,
    Table(Table),
    Lottery,
    Bank,
    Pawnshop,
    /// A morning event.
    Incident,
    Ending,
}

impl Place {
    /// `from` is the place that the player is leaving.
    pub(super) fn open(self, scene: &Scene, from: Self) -> Box<dyn Screen> {
        match self {
            Self::Opening => Box::new(opening::Opening::default()),
            Self::Town => Box::new(town::Town::new(scene, from)),
            Self::Table(Table::Wolnam) => Box::new(wolnam::WolnamTable::default()),
            Self::Table(Table::Blackjack) => {
                Box::new(blackjack::BlackjackTable::new(BlackjackVariant::Casino))
            }
            Self::Table(Table::Duel) => {
                Box::new(blackjack::BlackjackTable::new(BlackjackVariant::Duel))
            }
            Self::Table(Table::Slots) => {
                Box::new(rolled::RolledTable::new(RolledGame::Slots, scene))
            }
            Self::Table(Table::Poker) => Box::new(poker::Poker::new()),
            Self::Table(Table::Marble) => Box::new(marble::Marble::new()),
            Self::Table(Table::Chinchiro) => {
                Box::new(rolled::RolledTable::new(RolledGame::Chinchiro, scene))
            }
            Self::Lottery => Box::new(lottery::Shop::new(scene)),
            Self::Bank => Box::new(bank::Bank::new(scene)),
            Self::Pawnshop => Box::new(campaign::pawnshop::Pawnshop::default()),
            Self::Incident => Box::new(campaign::incident::Morning::default()),
            Self::Ending => Box::new(ending::Ending::default()),
        }
    }

    /// The place that the state of the run keeps the player in, if it does.
    pub fn required(seen: &Seen) -> Option<Self> {
        if seen.ending.is_some() {
            return Some(Self::Ending);
        }
        Some(match seen.must_stay? {
            MustStay::ForLender => Self::Opening,
            MustStay::ForChoice => Self::Incident,
            MustStay::AtTable(table) => Self::Table(table),
        })
    }

    /// Where the player is once nothing keeps them here.
    pub(super) fn or_town(self) -> Self {
        if matches!(self, Self::Opening | Self::Incident) {
            Self::Town
        } else {
            self
        }
    }

    /// Where a replay goes to show `action`, if the run's state does not decide that.
    pub fn of(action: &Action) -> Option<Self> {
        match action {
            Action::Bet(table, _) => Some(Self::Table(*table)),
            Action::Ticket(_) | Action::Claim => Some(Self::Lottery),
            Action::Borrow(_) | Action::Repay(_) => Some(Self::Bank),
            Action::Buy(_) | Action::Sell(_) | Action::Reroll | Action::Reorder { .. } => {
                Some(Self::Pawnshop)
            }
            Action::Sleep => Some(Self::Town),
            _ => None,
        }
    }
}
