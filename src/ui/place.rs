//! Where the player can be in a run.

use crate::rules::seen::{MustStay, Stop};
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
    /// Its screen has the whole window down to the dialogue, and draws its own status.
    Led(Stop),
    Ending,
}

impl Place {
    /// The place that the state of the run keeps the player in, if it does.
    pub fn required(seen: &Seen) -> Option<Self> {
        if seen.ending.is_some() && !seen.is_led() {
            return Some(Self::Ending);
        }
        Some(match seen.must_stay? {
            MustStay::ForLender => Self::Opening,
            MustStay::ForChoice => Self::Incident,
            MustStay::AtTable(table) => Self::Table(table),
            MustStay::Led(stop) => Self::Led(stop),
        })
    }

    /// Those of the town's menu, in order. The town itself stands for going to bed.
    pub fn in_town(seen: &Seen) -> Vec<Self> {
        let is_on_street = |table: &Table| RolledGame::at(*table).is_some();
        let (street, alley): (Vec<_>, Vec<_>) = seen.tables.iter().copied().partition(is_on_street);
        let mut places: Vec<Self> = street.into_iter().map(Self::Table).collect();
        places.extend([Self::Lottery, Self::Bank]);
        places.extend(alley.into_iter().map(Self::Table));
        if seen.pawnshop.is_some() {
            places.push(Self::Pawnshop);
        }
        places.push(Self::Town);
        places
    }

    /// Its number in that menu, from 1.
    pub fn menu_number(self, seen: &Seen) -> usize {
        let before = Self::in_town(seen).into_iter().take_while(|it| *it != self);
        before.count() + 1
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
            Action::Yes
            | Action::No
            | Action::Blackjack(_)
            | Action::Poker(_)
            | Action::Move(_)
            | Action::Leave
            | Action::Confirm(_)
            | Action::Choose(_)
            | Action::Hustle(_) => None,
        }
    }
}
