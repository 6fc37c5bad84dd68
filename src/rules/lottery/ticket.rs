//! A ticket, its numbers, and what they win.

use serde::{Deserialize, Serialize};

use crate::rules::chance::Chance;
use crate::rules::{Day, Won};

pub const PRICE: Won = Won(1_000);
pub const PICKS: usize = 5;
pub const HIGHEST: u8 = 50;
/// For how many days after it is bought a ticket can be claimed.
pub const DAYS_GOOD: u8 = 7;

/// Five different numbers from 1 to 50, in rising order.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Vec<u64>")]
pub struct TicketNumbers([u8; PICKS]);

/// Why some numbers do not make a ticket.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::Display)]
pub enum BadNumbers {
    Count(usize),
    OutOfRange(u64),
    Repeated(u64),
}

impl TryFrom<Vec<u64>> for TicketNumbers {
    type Error = BadNumbers;

    fn try_from(mut picks: Vec<u64>) -> Result<Self, BadNumbers> {
        if let Some(&stray) = picks
            .iter()
            .find(|pick| !(1..=u64::from(HIGHEST)).contains(pick))
        {
            return Err(BadNumbers::OutOfRange(stray));
        }
        picks.sort_unstable();
        if let Some(twins) = picks.windows(2).find(|pair| pair[0] == pair[1]) {
            return Err(BadNumbers::Repeated(twins[0]));
        }
        let picks =
            <[u64; PICKS]>::try_from(picks).map_err(|picks| BadNumbers::Count(picks.len()))?;
        Ok(Self(picks.map(|pick| pick as u8)))
    }
}

impl TicketNumbers {
    pub(in crate::rules) fn random(chance: &mut Chance) -> Self {
        let mut balls: Vec<u8> = (1..=HIGHEST).collect();
        chance.pick_to_front(&mut balls, PICKS);
        balls[..PICKS].sort_unstable();
        Self(std::array::from_fn(|at| balls[at]))
    }

    pub fn get(self) -> [u8; PICKS] {
        self.0
    }

    pub fn contains(self, number: u8) -> bool {
        self.0.contains(&number)
    }

    pub fn matches(self, other: Self) -> Matches {
        Matches(
            self.0
                .iter()
                .filter(|number| other.contains(**number))
                .count() as u8,
        )
    }
}

/// How many of a ticket's numbers were drawn.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Matches(pub u8);

impl Matches {
    pub fn prize(self) -> Won {
        Won(match self.0 {
            5 => 100_000_000,
            4 => 2_000_000,
            3 => 100_000,
            _ => 0,
        })
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ticket {
    pub numbers: TicketNumbers,
    pub draw_day: Day,
    /// The last day on which it can be claimed.
    pub last_day: Day,
    /// The numbers of its draw, once that has been held.
    pub drawn: Option<TicketNumbers>,
}

impl Ticket {
    pub fn matches(self) -> Option<Matches> {
        self.drawn.map(|drawn| self.numbers.matches(drawn))
    }

    pub fn prize(self) -> Won {
        self.matches().map_or(Won::ZERO, Matches::prize)
    }

    /// Whether the player could be holding it `today`.
    pub(super) fn is_possible(self, today: Day) -> bool {
        let bought = Day(self.last_day.0.saturating_sub(DAYS_GOOD));
        (Day::FIRST..=today).contains(&bought)
            && today <= self.last_day
            && bought.next_draw() == Some(self.draw_day)
            && self.drawn.is_some() == (self.draw_day <= today)
    }
}
