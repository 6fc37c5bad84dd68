//! What a round comes to, in figures and step by step.

use crate::rules::action::RoundPlay;
use crate::rules::modes::hustle::rulebook::Owner;
use crate::rules::scoring::{Gain, Pieces, Round, Shape, Tally};
use crate::rules::{Percent, Won};

/// The figures of one way to play a round.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Appraisal {
    pub play: RoundPlay,
    /// `None` if the round would score nothing.
    pub shape: Option<Shape>,
    /// With the table's bonuses, and before the crowd.
    pub tally: Tally,
    /// What the crowd adds.
    pub crowd: Percent,
    /// What it adds to the take if it wins, and the player is not caught.
    pub pays: Won,
    /// 1, except at blackjack, where the dealer has still to draw.
    pub win_chance: f64,
    pub nudges: u8,
    /// The table's heat afterwards.
    pub heat: u8,
    /// How much of the night's free heat it uses.
    pub free_heat: u8,
    /// The chance of being caught, if it wins.
    pub risk: Percent,
    /// For getting away with it.
    pub tips: u32,
}

/// The same, with all that there is to show of it.
#[derive(Debug, Clone, PartialEq)]
pub struct Preview {
    pub appraisal: Appraisal,
    /// The pieces after the nudges, in the order of their places. On the reels, row by row.
    pub lying: Pieces,
    pub round: Option<Round>,
    /// The lines of the reels that pay, as three places each.
    pub lines: Vec<[u8; 3]>,
    /// They start from the round's base.
    pub steps: Vec<ShowStep>,
    /// What the same pieces would pay with no nudge.
    pub unnudged: Won,
    /// Whether it counts toward tonight's job.
    pub counts_for_job: bool,
}

/// One firing, and where it left the sums.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct ShowStep {
    pub cause: Cause,
    /// Of the piece that set it off.
    pub place: Option<u8>,
    pub gain: Gain,
    pub tally: Tally,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Cause {
    /// The piece's own chips.
    Piece,
    /// Its chips once more.
    Again(Owner),
    Ability(Owner),
    Bonus(Bonus),
}

impl Cause {
    pub fn owner(self) -> Option<Owner> {
        match self {
            Self::Again(owner) | Self::Ability(owner) => Some(owner),
            Self::Piece | Self::Bonus(_) => None,
        }
    }
}

/// Something that a table itself multiplies the mult for.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Bonus {
    /// 1-1-1 on the dice.
    Pinzoro,
    /// 4-5-6 on the dice.
    Shigoro,
    /// A line of 7-7-7.
    Jackpot,
    /// Posts that are close together.
    Gap,
    /// Wins in a row between the posts.
    Streak,
    TwentyOne,
    /// More than two cards at blackjack.
    LongHand,
    Double,
}
