//! What the cast notices of the way that the player plays.

use std::collections::BTreeMap;

use super::Speaker::{Host, Narrator};
use super::Speech;
use crate::rules::seen::RoundEvent;
use crate::rules::{Day, Event, Percent, Seen, Settlement, Table, Won};
use crate::text::{Phrase, say};

/// Getting away with this much risk is a close call.
pub const CLOSE_CALL: Percent = Percent(15);
const LOSING_STREAK: i32 = -3;
const WINNING_STREAK: i32 = 5;
/// No win is huge until there have been this many rounds to hold it against.
const ROUNDS_TO_COMPARE: u32 = 5;

/// Something that the player did, in terms that hold for every mode.
#[derive(Debug, Clone, Copy)]
pub enum Deed {
    Sat(Table),
    Played {
        table: Table,
        net: Won,
        is_lost: bool,
    },
    Caught(Table),
}

/// How the rounds of a day have gone.
#[derive(Debug, Clone, Copy, Default)]
pub struct DayScore {
    pub rounds: u32,
    pub wins: u32,
}

/// What a table's host remembers.
#[derive(Debug, Clone, Copy, Default)]
struct TableHabits {
    has_played: bool,
    last_visit: Option<Day>,
    days_running: u8,
    caught_on: Option<Day>,
    /// Wins in a row, or losses below zero.
    streak: i32,
}

#[derive(Debug, Clone)]
pub struct Habits {
    /// A run that has no days stays on the first.
    pub day: Day,
    pub today: DayScore,
    tables: BTreeMap<Table, TableHabits>,
    rounds: u32,
    best_win: Won,
}

impl Habits {
    pub fn new(day: Day) -> Self {
        Self {
            day,
            today: DayScore::default(),
            tables: BTreeMap::new(),
            rounds: 0,
            best_win: Won::ZERO,
        }
    }

    pub fn has_played(&self, table: Table) -> bool {
        let known = self.tables.get(&table);
        known.is_some_and(|known| known.has_played)
    }

    /// Remembers `event`, and returns what could be said of it, the most telling first.
    pub fn note(&mut self, event: &Event, deed: Option<Deed>, seen: &Seen) -> Vec<Speech> {
        if let Event::Morning(day) = *event {
            self.day = day;
            self.today = DayScore::default();
        }
        let mut notices = Vec::new();
        match deed {
            Some(Deed::Sat(table)) => notices.extend(self.visit(table)),
            Some(Deed::Played {
                table,
                net,
                is_lost,
            }) => {
                notices.extend(self.visit(table));
                if let Event::Settled(round) = event {
                    notices.extend(self.great_win(round, seen));
                }
                notices.extend(self.count_round(table, net, is_lost));
            }
            Some(Deed::Caught(table)) => {
                self.tables.entry(table).or_default().caught_on = Some(self.day);
            }
            None => {}
        }
        notices
    }

    /// Only the day's first visit to a table is noticed.
    fn visit(&mut self, table: Table) -> Option<Speech> {
        let today = self.day;
        let known = self.tables.entry(table).or_default();
        known.days_running = match known.last_visit.replace(today).map(|day| day.until(today)) {
            Some(0) => return None,
            Some(1) => known.days_running.saturating_add(1),
            _ => 1,
        };
        if known.caught_on.take_if(|day| *day < today).is_some() {
            return Some(by_host("notice-back", table));
        }
        match known.days_running {
            3 => Some(by_host("notice-third-day", table)),
            7 => Some(Narrator.remarks(say!("notice-week"))),
            _ => None,
        }
    }

    /// A win is huge if it is half as much again as the best so far, and a quarter of the cash.
    fn great_win(&self, round: &Settlement, seen: &Seen) -> Option<Speech> {
        let cash_before = seen.purse.cash - round.net;
        let is_record = self.rounds >= ROUNDS_TO_COMPARE && round.net * 2 > self.best_win * 3;
        if round.net <= Won::ZERO {
            None
        } else if is_record && round.net * 4 >= cash_before {
            Some(by_host("notice-huge", round.table))
        } else if round.stake >= cash_before {
            Some(Narrator.remarks(say!("notice-all-in")))
        } else {
            None
        }
    }

    fn count_round(&mut self, table: Table, net: Won, is_lost: bool) -> Option<Speech> {
        let is_won = net > Won::ZERO;
        self.rounds += 1;
        self.best_win = self.best_win.max(net);
        self.today.rounds += 1;
        self.today.wins += u32::from(is_won);

        let known = self.tables.entry(table).or_default();
        known.has_played = true;
        known.streak = if is_won {
            known.streak.max(0) + 1
        } else if is_lost {
            known.streak.min(0) - 1
        } else {
            0
        };
        match known.streak {
            LOSING_STREAK => Some(by_host("notice-losing", table)),
            WINNING_STREAK => Some(Narrator.remarks(say!("notice-winning"))),
            _ => None,
        }
    }
}

/// For an action whose nudge was a great risk, and was not seen.
pub fn close_call(events: &[Event]) -> Option<Speech> {
    let mut was_risky = false;
    for event in events.iter().filter_map(Event::in_round) {
        match event {
            RoundEvent::Nudged { risk, .. } => was_risky = risk >= CLOSE_CALL,
            RoundEvent::Caught { .. } => return None,
            _ => {}
        }
    }
    was_risky.then(|| Narrator.remarks(say!("notice-close-call")))
}

/// The duel has blackjack's host, and her lines.
pub fn by_host(family: &str, table: Table) -> Speech {
    let lines_of = match table {
        Table::Duel => Table::Blackjack,
        other => other,
    };
    Host(table).remarks(Phrase::of(family, lines_of.name()))
}
