//! How the player stands at each table: its heat, any bar, and the streak.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::rules::modes::campaign::numbers::{Rival, TABLES, has_nudge, numbers};
use crate::rules::tables::rolled::Face;
use crate::rules::{Day, Table};

/// How the player stands at one table.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct SeatState {
    /// In pips.
    pub heat: u8,
    /// The day on which the player is let back in. `None` from that morning on.
    pub barred_until: Option<Day>,
    /// Wins in a row, as far as they count. It lasts overnight.
    pub streak: u8,
    /// Settled today.
    pub rounds: u8,
    /// The first face of today's latest round, which a rule may make stick.
    pub first_face: Option<Face>,
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Seats {
    /// A table that is missing has the default seat.
    pub by_table: BTreeMap<Table, SeatState>,
    /// Which of Marble's rivals is next, counted from 0.
    pub rival: usize,
}

impl Seats {
    pub fn get(&self, table: Table) -> SeatState {
        self.by_table.get(&table).copied().unwrap_or_default()
    }

    pub fn get_mut(&mut self, table: Table) -> &mut SeatState {
        self.by_table.entry(table).or_default()
    }

    pub fn cool(&mut self, table: Table, pips: u8) {
        let seat = self.get_mut(table);
        seat.heat = seat.heat.saturating_sub(pips);
    }

    /// At every table that has a nudge. Negative `pips` cool them.
    pub fn heat_all(&mut self, pips: i8) {
        for table in TABLES {
            if has_nudge(table) {
                let seat = self.get_mut(table);
                let heat = seat.heat.saturating_add_signed(pips);
                seat.heat = heat.min(numbers().heat.most);
            }
        }
    }

    /// A longer bar that already holds is not cut short.
    pub fn bar(&mut self, table: Table, until: Day) {
        let seat = self.get_mut(table);
        seat.barred_until = seat.barred_until.max(Some(until));
    }

    pub fn lift_bars(&mut self) {
        for seat in self.by_table.values_mut() {
            seat.barred_until = None;
        }
    }

    /// Forgets yesterday's rounds, and returns the tables whose bars have run out.
    pub fn begin_day(&mut self, day: Day) -> Vec<Table> {
        let mut reopened = Vec::new();
        for (table, seat) in &mut self.by_table {
            seat.rounds = 0;
            seat.first_face = None;
            if seat.barred_until.is_some_and(|until| until <= day) {
                seat.barred_until = None;
                reopened.push(*table);
            }
        }
        reopened
    }

    pub fn next_rival(&self) -> Rival {
        numbers()
            .rivals
            .get(self.rival)
            .copied()
            .unwrap_or_default()
    }

    /// A win at Marble moves up one rival, and anything else down one.
    pub fn change_rival(&mut self, won: bool) {
        let step = if won { 1 } else { -1 };
        let last = numbers().rivals.len() - 1;
        self.rival = self.rival.saturating_add_signed(step).min(last);
    }
}
