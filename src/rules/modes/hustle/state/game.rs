//! The whole state of a Hustle, and what follows from it at once.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::build::Build;
use super::chronicle::Chronicle;
use super::item::{Prize, Shelf};
use super::night::Night;
use super::stretch::Stretch;
use super::tabletop::Tabletop;
use crate::rules::lottery::TicketNumbers;
use crate::rules::modes::hustle::content::{
    Background, Boss, Challenge, Chapter, Charm, Edition, Id, Incident, Job,
};
use crate::rules::modes::hustle::start::HustleStart;
use crate::rules::modes::hustle::venue::{ByVenue, Venue};
use crate::rules::scoring::{Shape, Ware};
use crate::rules::tables::marble::MarblePosition;
use crate::rules::{Day, Refusal, Won};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hustle {
    pub content: Edition,
    pub start: HustleStart,
    pub day: Day,
    pub stage: Stage,
    pub stretch: Stretch,
    pub build: Build,
    pub tips: u32,
    pub heat: ByVenue<u8>,
    /// The best take so far at each table.
    pub records: ByVenue<Won>,
    /// The last day before today on which each table was played.
    pub last_played: ByVenue<Option<Day>>,
    /// The tables played today.
    pub played_today: Vec<Venue>,
    /// This morning's.
    pub jobs: ByVenue<Option<Id<Job>>>,
    /// Waiting to be picked from, the first one first. A night is finished before any is.
    pub prizes: Vec<Prize>,
    /// For the next draw.
    pub tickets: Vec<TicketNumbers>,
    /// The number up the player's sleeve.
    pub sleeve: u8,
    /// The shape that scored last, on any night.
    pub last_shape: Shape,
    pub bosses_met: Vec<Id<Boss>>,
    /// Each morning event so far, and which choice was made.
    pub answers: Vec<(Id<Incident>, usize)>,
    pub standing: Standing,
    pub chronicle: Chronicle,
}

/// Where the day has got to.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Stage {
    /// The lottery's balls are out, and wait to be nudged.
    Draw(TicketNumbers),
    Incident(Id<Incident>),
    Puzzle(Puzzle),
    /// A table is to be chosen.
    Street,
    Night(Box<Night>),
    Shop(Shelf),
}

/// A game of Marble that the player, who is to move, can force to a win.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Puzzle {
    pub position: MarblePosition,
    pub moves_left: u8,
}

/// What the ending goes by.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Standing {
    pub caught: u8,
    pub goodwill: i32,
    pub obligation: i32,
}

impl Hustle {
    pub fn night(&self) -> Option<&Night> {
        if let Stage::Night(night) = &self.stage {
            Some(night)
        } else {
            None
        }
    }

    pub fn night_mut(&mut self) -> Result<&mut Night, Refusal> {
        if let Stage::Night(night) = &mut self.stage {
            Ok(night)
        } else {
            Err(Refusal::NotAtTable)
        }
    }

    pub fn tabletop(&self) -> Option<&Tabletop> {
        self.night()?.tabletop.as_ref()
    }

    pub fn shelf(&self) -> Option<&Shelf> {
        if let Stage::Shop(shelf) = &self.stage {
            Some(shelf)
        } else {
            None
        }
    }

    /// The prize that must be picked from before anything else is done.
    pub fn prize(&self) -> Option<&Prize> {
        self.prizes.first().filter(|_| self.night().is_none())
    }

    pub fn background(&self) -> &Background {
        &self.content.backgrounds[self.start.background]
    }

    pub fn challenge(&self) -> Option<&Challenge> {
        Some(&self.content.challenges[self.start.challenge?])
    }

    /// Whether the month has been won, and the player has borrowed again.
    pub fn is_endless(&self) -> bool {
        self.day > Day::LAST
    }

    /// The last bill that has been paid since borrowing again. `None` if there has been no new loan.
    pub fn best_bill(&self) -> Option<Won> {
        let beyond = self
            .chronicle
            .stretches
            .iter()
            .skip(self.instalments().len());
        let bills = beyond.zip(&self.content.numbers.endless.bills);
        let mut paid = bills.filter_map(|(stretch, bill)| stretch.is_paid.then_some(*bill));
        self.is_endless()
            .then(|| paid.next_back().unwrap_or_default())
    }

    pub fn is_showdown(&self) -> bool {
        self.day == self.stretch.last_day()
    }

    pub fn is_last_night(&self) -> bool {
        self.day == Day::LAST
    }

    /// Whose twist holds at `venue` today.
    pub fn twist_at(&self, venue: Venue) -> Option<Id<Boss>> {
        let twist = self.stretch.showdown.twist_at(venue);
        twist.filter(|_| self.is_showdown())
    }

    pub fn instalments(&self) -> &[Won] {
        let own = self.content.tiers[self.start.tier].instalments.as_ref();
        &own.unwrap_or(&self.content.numbers.month.instalments).0
    }

    /// What is collected after the stretch with this index, in the month or beyond it.
    pub fn instalment_at(&self, index: usize) -> Option<Won> {
        let bills = &self.content.numbers.endless.bills;
        self.instalments().iter().chain(bills).nth(index).copied()
    }

    /// This stretch's, as the contract has it.
    pub fn instalment(&self) -> Won {
        self.instalment_at(self.stretch.index).unwrap_or_default()
    }

    /// `None` if paying this stretch's ends the run.
    pub fn next_instalment(&self) -> Option<Won> {
        let next = self.instalment_at(self.stretch.index + 1);
        next.filter(|_| self.stretch.last_day() != Day::LAST)
    }

    /// What the collector will want at the end of this stretch.
    pub fn due(&self) -> Won {
        self.stretch.raised_to.unwrap_or(self.instalment())
    }

    /// What a raise would promise this morning. It is a reach for any build, since it goes by the
    /// player's own best night.
    pub fn raise_amount(&self, cash: Won) -> Won {
        let nights = self.day.until(self.stretch.last_day()) + 1;
        let each = self
            .best_night()
            .times(self.content.numbers.month.raise.into());
        cash + each.max(Won(1)) * nights.into()
    }

    /// `None` until something has been won there.
    pub fn record(&self, venue: Venue) -> Option<Won> {
        Some(self.records[venue]).filter(|record| *record > Won::ZERO)
    }

    pub fn best_night(&self) -> Won {
        self.records.0.into_iter().max().unwrap_or_default()
    }

    /// The charm that a broken promise would cost.
    pub fn pledge(&self) -> Option<Id<Charm>> {
        Some(self.build.charms[self.build.dearest(&self.content)?].id)
    }

    /// Whether `venue` was played last night.
    pub fn is_stale(&self, venue: Venue) -> bool {
        self.nights_away(venue) == 0 && self.last_played[venue].is_some()
    }

    pub fn nights_away(&self, venue: Venue) -> u8 {
        let last = self.last_played[venue].unwrap_or(Day(0));
        last.until(self.day).saturating_sub(1)
    }

    /// What a first run holds back today. `None` once everything is open.
    pub fn chapter(&self) -> Option<&Chapter> {
        let chapters = &self.content.numbers.first_run;
        let begun = chapters.partition_point(|chapter| chapter.from <= self.day);
        let is_held_back = self.start.is_first_run && begun < chapters.len();
        chapters[..begun].last().filter(|_| is_held_back)
    }

    pub fn venues(&self) -> &[Venue] {
        let first_run = self.chapter().map(|chapter| &chapter.tables[..]);
        let challenge = self.challenge().and_then(|it| it.tables.as_deref());
        first_run.or(challenge).unwrap_or(&Venue::ALL)
    }

    /// The kinds of thing that can be bought or won.
    pub fn wares(&self) -> &[Ware] {
        let first_run = self.chapter().map(|chapter| &chapter.wares[..]);
        let challenge = self.challenge().and_then(|it| it.wares.as_deref());
        first_run.or(challenge).unwrap_or(Ware::VARIANTS)
    }

    pub fn has_ware(&self, ware: Ware) -> bool {
        self.wares().contains(&ware)
    }

    /// Whether there are morning events, the lottery, raises and the background's cheat.
    pub fn has_extras(&self) -> bool {
        self.chapter().is_none_or(|chapter| chapter.extras)
    }
}
