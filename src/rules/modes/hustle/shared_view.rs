//! The Hustle as the shared panels and line mode see it.

use std::any::Any;
use std::sync::Arc;

use super::state::{Hustle, Stage, Stretch};
use super::venue::Venue;
use super::view::HustleView;
use crate::rules::Seen;
use crate::rules::lottery::{Lottery, Ticket};
use crate::rules::seen::{InForce, Instalment, MustStay, Schedule, Stop};
use crate::rules::town::{OPENING_DEBT, Town};

impl Seen {
    pub fn hustle(&self) -> Option<&HustleView> {
        let in_force: &dyn Any = self.in_force.as_ref();
        in_force.downcast_ref()
    }
}

impl InForce for HustleView {
    fn holds_tables_back(&self) -> bool {
        self.chapter()
            .is_some_and(|chapter| chapter.tables != Venue::ALL)
    }

    fn most_tickets(&self) -> usize {
        self.content.numbers.lottery.most_tickets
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
            must_stay: Some(MustStay::Led(
                base.ending.map_or(self.stop(), |_| Stop::Ending),
            )),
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
        for (index, amount) in self.instalments().iter().enumerate() {
            mark -= *amount;
            let day = Stretch::last_day_of(index);
            instalments.push(Instalment { day, mark });
        }
        if self.is_endless() {
            let day = self.stretch.last_day();
            instalments.push(Instalment { day, mark });
        }
        Schedule {
            today: self.day,
            instalments,
        }
    }
}
