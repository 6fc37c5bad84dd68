//! What the player sees of a Hustle: all of it.

use std::any::Any;
use std::ops::Deref;
use std::sync::Arc;

use super::judge::Judge;
use super::rulebook::Rulebook;
use super::state::{Hustle, Stage, Stretch};
use crate::rules::lottery::{Lottery, Ticket};
use crate::rules::purse::Purse;
use crate::rules::seen::{InForce, Instalment, MustStay, Schedule, Stop};
use crate::rules::town::{OPENING_DEBT, Town};
use crate::rules::{Seen, Won};

/// It derefs to the game.
#[derive(Debug, Clone)]
pub struct HustleView {
    pub game: Hustle,
    pub purse: Purse,
}

impl InForce for HustleView {}

impl Deref for HustleView {
    type Target = Hustle;
    fn deref(&self) -> &Hustle {
        &self.game
    }
}

impl HustleView {
    pub fn book(&self) -> Rulebook<'_> {
        self.game.rulebook(self.purse)
    }

    /// `None` between nights.
    pub fn judge(&self) -> Option<Judge<'_>> {
        Some(Judge::new(&self.game, self.purse, self.night()?))
    }

    pub fn take(&self) -> Won {
        self.purse.staked
    }

    /// What tonight's take has to reach at this table, in a showdown.
    pub fn take_to_beat(&self) -> Option<Won> {
        self.twist_at(self.night()?.venue)?;
        self.owed_to_baek().or(self.target(self.purse))
    }

    /// How much of what is due the cash and the take would not cover.
    pub fn short(&self) -> Won {
        (self.due() - self.purse.cash - self.take()).max(Won::ZERO)
    }
}

impl Seen {
    pub fn hustle(&self) -> Option<&HustleView> {
        let in_force: &dyn Any = self.in_force.as_ref();
        in_force.downcast_ref()
    }
}

impl Hustle {
    pub(in crate::rules) fn show(&self, base: Seen) -> Seen {
        let town = Town {
            signed: true,
            day: self.day,
            lottery: self.lottery(),
        };
        Seen {
            tables: self.venues().iter().map(|venue| venue.table()).collect(),
            schedule: Some(self.schedule()),
            must_stay: Some(MustStay::Led(self.stop())),
            in_force: Arc::new(HustleView {
                game: self.clone(),
                purse: base.purse,
            }),
            ..base.in_town(&town)
        }
    }

    fn stop(&self) -> Stop {
        match &self.stage {
            _ if self.prize().is_some() => Stop::Prize,
            Stage::Draw(_) => Stop::Draw,
            Stage::Incident(_) => Stop::Incident,
            Stage::Puzzle(_) => Stop::Puzzle,
            Stage::Street => Stop::Street,
            Stage::Night(night) => Stop::Table(night.venue.table()),
            Stage::Shop(_) => Stop::Pawnshop,
        }
    }

    fn lottery(&self) -> Lottery {
        let draw_day = match self.day.next_draw() {
            Some(next) if !matches!(self.stage, Stage::Draw(_)) => next,
            Some(_) | None => self.day,
        };
        let ticket = |numbers: &_| Ticket {
            numbers: *numbers,
            draw_day,
            last_day: draw_day,
            drawn: None,
        };
        Lottery {
            tickets: self.tickets.iter().map(ticket).collect(),
            ..Lottery::default()
        }
    }

    fn schedule(&self) -> Schedule {
        let mut mark = OPENING_DEBT;
        let mut instalments = Vec::new();
        for (index, amount) in self.content.numbers.month.instalments.iter().enumerate() {
            mark -= *amount;
            let day = Stretch::last_day_of(index);
            instalments.push(Instalment { day, mark });
        }
        Schedule {
            today: self.day,
            instalments,
        }
    }
}
