//! Buying tickets, holding the draw, and claiming prizes.

use serde::{Deserialize, Serialize};

use super::odds::pay_table;
use super::ticket::{DAYS_GOOD, PRICE, Ticket, TicketNumbers};
use crate::rules::books::{Account, Payment};
use crate::rules::chance::Stream;
use crate::rules::odds::Forecast;
use crate::rules::purse::Purse;
use crate::rules::turn::Turn;
use crate::rules::{Day, Refusal, Won};

pub const MOST_TICKETS: usize = 5;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum LotteryEvent {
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
}

impl LotteryEvent {
    pub(in crate::rules) fn payment(&self) -> Option<Payment> {
        match *self {
            Self::TicketBought(_) => Some(Payment {
                account: Account::Lottery,
                amount: -PRICE,
                forecast: Some(pay_table().forecast()),
            }),
            Self::Claimed { prize, .. } if prize > Won::ZERO => Some(Payment {
                account: Account::Lottery,
                amount: prize,
                // A prize was already counted, at its odds, when the ticket was bought.
                forecast: Some(Forecast::default()),
            }),
            Self::Claimed { .. } | Self::Drawn { .. } | Self::Expired(_) => None,
        }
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
    pub(in crate::rules) fn may_buy(&self, today: Day, purse: Purse) -> Result<Day, Refusal> {
        let draw_day = today.next_draw().ok_or(Refusal::NoMoreDraws)?;
        if self.tickets.len() >= MOST_TICKETS {
            return Err(Refusal::TicketsFull);
        }
        if purse.cash < PRICE {
            return Err(Refusal::NoCash { needed: PRICE });
        }
        Ok(draw_day)
    }

    pub(in crate::rules) fn may_claim(&self) -> Result<(), Refusal> {
        if self.tickets.iter().all(|ticket| ticket.drawn.is_none()) {
            return Err(Refusal::NothingToClaim);
        }
        Ok(())
    }

    pub(in crate::rules) fn buy(
        &mut self,
        turn: &mut Turn<impl From<LotteryEvent>>,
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
        turn.tell(LotteryEvent::TicketBought(ticket));
        Ok(())
    }

    /// Settles the drawn tickets and leaves the others.
    pub(in crate::rules) fn claim(&mut self, turn: &mut Turn<impl From<LotteryEvent>>) {
        let prize = self.prizes();
        let tickets = self
            .tickets
            .extract_if(.., |ticket| ticket.drawn.is_some())
            .collect();
        turn.purse.cash += prize;
        turn.tell(LotteryEvent::Claimed { tickets, prize });
    }

    /// Before a collection, so that nobody misses one with a winning ticket in their pocket.
    pub(in crate::rules) fn claim_any_prizes(&mut self, turn: &mut Turn<impl From<LotteryEvent>>) {
        if self.prizes() > Won::ZERO {
            self.claim(turn);
        }
    }

    /// Throws out tickets past their last day, then holds the draw if `today` has one.
    pub(in crate::rules) fn open_day(
        &mut self,
        turn: &mut Turn<impl From<LotteryEvent>>,
        today: Day,
    ) {
        for ticket in self
            .tickets
            .extract_if(.., |ticket| ticket.last_day < today)
        {
            turn.tell(LotteryEvent::Expired(ticket));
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
        turn.tell(LotteryEvent::Drawn { draw, tickets });
    }

    pub(in crate::rules) fn is_possible(&self, today: Day) -> bool {
        let latest = Day::all()
            .filter(|day| *day <= today && day.has_draw())
            .last();
        self.tickets.len() <= MOST_TICKETS
            && self.tickets.iter().all(|ticket| ticket.is_possible(today))
            && self.draw.map(|draw| draw.day) == latest
    }
}
