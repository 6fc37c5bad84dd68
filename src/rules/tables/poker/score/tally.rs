//! Chips and mult, and the steps by which a play adds to them. Every sum saturates.

use std::fmt;

use crate::rules::cards::Card;
use crate::rules::tables::poker::hand::{ChipsAndMult, HandKind};
use crate::rules::tables::poker::joker::Gain;

/// A mult, exact to a hundredth. Written as `4` or `4.5`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Mult {
    pub hundredths: u64,
}

impl Mult {
    pub fn whole(mult: u64) -> Self {
        Self {
            hundredths: mult.saturating_mul(100),
        }
    }

    /// `amount` times this, cut down to a whole number.
    fn of(self, amount: u64) -> u64 {
        u64::try_from(u128::from(amount) * u128::from(self.hundredths) / 100).unwrap_or(u64::MAX)
    }
}

impl fmt::Display for Mult {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let text = format!("{}.{:02}", self.hundredths / 100, self.hundredths % 100);
        out.pad(text.trim_end_matches('0').trim_end_matches('.'))
    }
}

/// Chips and mult at one moment.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Tally {
    pub chips: u64,
    pub mult: Mult,
}

impl Tally {
    pub fn base(kind: HandKind) -> Self {
        let ChipsAndMult { chips, mult } = kind.base();
        Self {
            chips,
            mult: Mult::whole(mult),
        }
    }

    pub fn score(self) -> u64 {
        self.mult.of(self.chips)
    }

    pub(super) fn add(&mut self, gain: Gain) {
        let mult = &mut self.mult.hundredths;
        match gain {
            Gain::Chips(chips) => self.chips = self.chips.saturating_add(chips),
            Gain::Mult(added) => *mult = mult.saturating_add(Mult::whole(added).hundredths),
            Gain::Times(hundredths) => *mult = Mult { hundredths }.of(*mult),
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum StepSource {
    Card(Card),
    /// A card scoring again, because of the joker in `slot`.
    Retrigger {
        card: Card,
        slot: usize,
    },
    /// The joker in `slot`, and the card, played or kept, that set it off.
    Joker {
        slot: usize,
        card: Option<Card>,
    },
}

/// One firing, and where it left the sums.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct ScoreStep {
    pub source: StepSource,
    pub gain: Gain,
    pub tally: Tally,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Scoring {
    pub kind: HandKind,
    /// As they were played.
    pub cards: Vec<Card>,
    /// Those of them that score.
    pub scored: Vec<Card>,
    /// They start from [`Tally::base`].
    pub steps: Vec<ScoreStep>,
    /// Where the steps end.
    pub tally: Tally,
    pub score: u64,
}
