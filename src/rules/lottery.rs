//! Tickets, the Saturday draw, and prizes.

use serde::{Deserialize, Serialize};

use super::chance::{Chance, Stream};
use super::odds::PayTable;
use super::purse::Purse;
use super::turn::Turn;
use super::{Day, Event, Refusal, Won};

pub const PRICE: Won = Won(1_000);
pub const PICKS: usize = 5;
pub const HIGHEST: u8 = 50;
pub const MOST_TICKETS: usize = 5;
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
    fn random(chance: &mut Chance) -> Self {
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

/// A line of the lottery's pay table.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum LotteryLine {
    /// Reversed, so that five matches come first.
    Prize(std::cmp::Reverse<Matches>),
    Blank,
}

/// The odds of one ticket.
pub fn pay_table() -> PayTable<LotteryLine> {
    let choose =
        |from: u64, count: u64| (0..count).fold(1, |ways, at| ways * (from - at) / (at + 1));
    let picks = PICKS as u64;
    PayTable::tally((0..=PICKS as u8).map(Matches).map(|matches| {
        let hits = u64::from(matches.0);
        let line = if matches.prize() > Won::ZERO {
            LotteryLine::Prize(std::cmp::Reverse(matches))
        } else {
            LotteryLine::Blank
        };
        (
            line,
            choose(picks, hits) * choose(u64::from(HIGHEST) - picks, picks - hits),
            matches.prize() - PRICE,
        )
    }))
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
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Draw {
    pub day: Day,
    pub numbers: TicketNumbers,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lottery {
    pub tickets: Vec<Ticket>,
    /// The latest draw.
    pub draw: Option<Draw>,
}

impl Lottery {
    /// All unclaimed prizes together.
    pub fn prizes(&self) -> Won {
        self.tickets.iter().map(|ticket| ticket.prize()).sum()
    }

    /// The prizes that sleeping through the night of `today` would lose.
    pub fn expiring(&self, today: Day) -> Won {
        let lost = |ticket: &&Ticket| today < Day::LAST && ticket.last_day <= today;
        self.tickets
            .iter()
            .filter(lost)
            .map(|ticket| ticket.prize())
            .sum()
    }

    /// Whether a ticket is waiting for its draw or holding a prize.
    pub fn has_hope(&self) -> bool {
        self.tickets
            .iter()
            .any(|ticket| ticket.drawn.is_none() || ticket.prize() > Won::ZERO)
    }

    /// The draw that a ticket bought `today` would enter, if one can be bought.
    pub(super) fn may_buy(&self, today: Day, purse: Purse) -> Result<Day, Refusal> {
        let draw_day = today.next_draw().ok_or(Refusal::NoMoreDraws)?;
        if self.tickets.len() >= MOST_TICKETS {
            return Err(Refusal::TicketsFull);
        }
        if purse.cash < PRICE {
            return Err(Refusal::NoCash { needed: PRICE });
        }
        Ok(draw_day)
    }

    pub(super) fn may_claim(&self) -> Result<(), Refusal> {
        self.tickets
            .iter()
            .any(|ticket| ticket.drawn.is_some())
            .then_some(())
            .ok_or(Refusal::NothingToClaim)
    }

    pub(super) fn buy(
        &mut self,
        turn: &mut Turn,
        today: Day,
        picked: Option<TicketNumbers>,
    ) -> Result<(), Refusal> {
        let draw_day = self.may_buy(today, *turn.purse)?;
        let numbers =
            picked.unwrap_or_else(|| TicketNumbers::random(&mut turn.chance(Stream::QuickPick)));
        let ticket = Ticket {
            numbers,
            draw_day,
            last_day: today.plus(DAYS_GOOD),
            drawn: None,
        };
        self.tickets.push(ticket);
        turn.purse.cash -= PRICE;
        turn.tell(Event::TicketBought(ticket));
        Ok(())
    }

    /// Settles the drawn tickets and leaves the others.
    pub(super) fn claim(&mut self, turn: &mut Turn) {
        let prize = self.prizes();
        let tickets = self
            .tickets
            .extract_if(.., |ticket| ticket.drawn.is_some())
            .collect();
        turn.purse.cash += prize;
        turn.tell(Event::Claimed { tickets, prize });
    }

    /// Throws out tickets past their last day, then holds the draw if `today` has one.
    pub(super) fn open_day(&mut self, turn: &mut Turn, today: Day) {
        for ticket in self
            .tickets
            .extract_if(.., |ticket| ticket.last_day < today)
        {
            turn.tell(Event::Expired(ticket));
        }
        if !today.has_draw() {
            return;
        }
        let draw = Draw {
            day: today,
            numbers: TicketNumbers::random(&mut turn.chance(Stream::Draw)),
        };
        let mut tickets = Vec::new();
        for ticket in self
            .tickets
            .iter_mut()
            .filter(|ticket| ticket.draw_day == today)
        {
            ticket.drawn = Some(draw.numbers);
            tickets.push(*ticket);
        }
        self.draw = Some(draw);
        turn.tell(Event::Drawn { draw, tickets });
    }

    pub(super) fn is_possible(&self, today: Day) -> bool {
        let sound = |ticket: &Ticket| {
            let bought = Day(ticket.last_day.0.saturating_sub(DAYS_GOOD));
            (Day::FIRST..=today).contains(&bought)
                && today <= ticket.last_day
                && bought.next_draw() == Some(ticket.draw_day)
                && ticket.drawn.is_some() == (ticket.draw_day <= today)
        };
        let latest = Day::all()
            .filter(|day| *day <= today && day.has_draw())
            .last();
        self.tickets.len() <= MOST_TICKETS
            && self.tickets.iter().all(sound)
            && self.draw.map(|draw| draw.day) == latest
    }
}
