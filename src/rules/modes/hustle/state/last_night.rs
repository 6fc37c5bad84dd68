//! What must be won from Baek on the last night: his share, and his book.

use super::game::Hustle;
use super::stretch::Showdown;
use crate::rules::Won;

impl Hustle {
    /// How many tables are played on the last night, at most.
    pub fn last_tables(&self) -> usize {
        let tables = self.content.numbers.month.last_tables;
        tables.min(self.venues().len())
    }

    /// The most that one table counts for toward Baek's share. It always leaves enough.
    pub fn table_limit(&self) -> Won {
        let month = &self.content.numbers.month;
        let tables = self.last_tables() as i64;
        let even_share = (month.baeks_share + Won(tables - 1)) / tables;
        even_share.max(month.baeks_share.times(month.table_limit.into()))
    }

    /// What has still to be won from Baek himself. `None` before the last stretch.
    pub fn owed_to_baek(&self) -> Option<Won> {
        match self.stretch.showdown {
            Showdown::Boss { .. } => None,
            Showdown::Baek { won, .. } => {
                Some((self.content.numbers.month.baeks_share - won).max(Won::ZERO))
            }
        }
    }

    /// On the last night Baek also stakes the book of the whole alley's debts, against a win
    /// that outdoes the player's best night. This is what has still to be won for that.
    pub fn short_of_the_book(&self) -> Option<Won> {
        let Showdown::Baek { taken, .. } = self.stretch.showdown else {
            return None;
        };
        let month = &self.content.numbers.month;
        let stake = self
            .best_night()
            .times(month.book.into())
            .max(month.least_book);
        self.is_last_night().then(|| (stake - taken).max(Won::ZERO))
    }

    pub fn has_won_the_book(&self) -> bool {
        self.short_of_the_book() == Some(Won::ZERO)
    }
}
