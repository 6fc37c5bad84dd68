//! A night at one table.

use serde::{Deserialize, Serialize};

use super::tabletop::Tabletop;
use crate::rules::chance::Chance;
use crate::rules::modes::hustle::content::{Id, Job, Trick};
use crate::rules::modes::hustle::venue::Venue;
use crate::rules::scoring::{Piece, Shape, Shapes};

/// The take is the purse's stake.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Night {
    pub venue: Venue,
    /// `None` between rounds.
    pub tabletop: Option<Tabletop>,
    pub pile: Pile,
    pub rounds_played: u8,
    /// The discards made tonight, or the rethrows made in this round.
    pub redraws: u8,
    /// Poker's cards that were not played, between rounds.
    pub hand: Vec<Piece>,
    pub shapes_scored: Shapes,
    pub last_shape: Option<Shape>,
    /// Wolnam-ppong's wins in a row.
    pub streak: u8,
    pub getaways: u8,
    /// Earned by risks, and lying on the table with the take.
    pub tips: u32,
    pub free_heat_spent: u8,
    pub cheats_used: u8,
    /// The tricks whose abilities are in play.
    pub tricks: Vec<UsedTrick>,
    pub job: Option<JobProgress>,
}

impl Night {
    pub fn new(venue: Venue) -> Self {
        Self {
            venue,
            tabletop: None,
            pile: Pile::default(),
            rounds_played: 0,
            redraws: 0,
            hand: Vec::new(),
            shapes_scored: Shapes::default(),
            last_shape: None,
            streak: 0,
            getaways: 0,
            tips: 0,
            free_heat_spent: 0,
            cheats_used: 0,
            tricks: Vec::new(),
            job: None,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum UsedTrick {
    Trick(Id<Trick>),
    /// The background's own.
    Cheat,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct JobProgress {
    pub id: Id<Job>,
    /// How many rounds have counted.
    pub count: u8,
}

impl JobProgress {
    /// Whether walking away now would finish it.
    pub fn is_done(self, job: &Job, rounds_left: u8) -> bool {
        match job.times {
            0 => self.count == 0 && rounds_left == 0,
            times => self.count >= times,
        }
    }

    pub fn is_failed(self, job: &Job, rounds_left: u8) -> bool {
        match job.times {
            0 => self.count > 0,
            times => self.count.saturating_add(rounds_left) < times,
        }
    }
}

/// The cards that have not been dealt tonight, in no order that means anything.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pile {
    pub cards: Vec<Piece>,
    /// The next to be dealt, if the player has been shown it. It is not among `cards`.
    pub next: Option<Piece>,
}

impl Pile {
    pub fn len(&self) -> usize {
        self.cards.len() + usize::from(self.next.is_some())
    }

    /// What a card that has not been shown is drawn from.
    pub fn unseen<'a>(&'a self, deck: &'a [Piece]) -> &'a [Piece] {
        if self.cards.is_empty() {
            deck
        } else {
            &self.cards
        }
    }

    /// When the pile runs out, a fresh copy of `deck` is opened.
    pub fn draw(&mut self, deck: &[Piece], chance: &mut Chance) -> Piece {
        if let Some(next) = self.next.take() {
            return next;
        }
        if self.cards.is_empty() {
            self.cards = deck.to_vec();
        }
        self.cards.remove(chance.index(self.cards.len()))
    }
}
