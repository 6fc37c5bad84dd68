//! A round that is held open for a nudge, as a table's screen follows it.

use crate::rules::nudge::NudgeTarget;
use crate::rules::tables::marble::MarblePosition;
use crate::rules::tables::rolled::Faces;
use crate::rules::{Percent, Table, Won};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct OpenRound {
    pub table: Table,
    /// The opening stake, before any double or split.
    pub stake: Won,
}

/// What confirming some nudges would do.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct NudgePreview {
    pub table: Table,
    /// The pieces after them.
    pub nudge_target: NudgeTarget,
    /// How many nudges they count as. 0 takes the table as it lies, with no risk.
    pub nudges: u8,
    /// The table's heat after them.
    pub heat: u8,
    /// The round's net if they go unnoticed. `None` where the round goes on.
    pub net: Option<Won>,
    /// What the crowd would add if the round were won.
    pub crowd: Percent,
    /// The chance of being caught.
    pub risk: Percent,
    /// Whether being caught would be forgiven.
    pub is_pardoned: bool,
    /// The net of being caught, fine included. Negative.
    pub caught_net: Won,
    /// For how many days being caught would bar the player.
    pub barred_days: u8,
}

impl NudgePreview {
    /// The chance of being caught and not forgiven.
    pub fn punishment_risk(&self) -> Percent {
        if self.is_pardoned {
            Percent::ZERO
        } else {
            self.risk
        }
    }
}

/// What a round is worth after some nudges, if it is played on at its best.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct NudgeOdds {
    /// The mean net if they go unpunished.
    pub unpunished: Won,
    /// The mean net with being caught, and its fine, counted.
    pub mean: Won,
}

/// What one of a mode's own events means at the table.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum RoundEvent<'a> {
    Staked,
    /// The dice or reels have stopped, and wait to be confirmed.
    Landed(Faces),
    /// A Marble match begins from this position.
    Challenged(MarblePosition),
    /// The pieces now lie so, and the dealer may have noticed.
    Nudged {
        nudge_target: &'a NudgeTarget,
        risk: Percent,
    },
    Caught {
        is_pardoned: bool,
    },
    /// The player pays this on top of the round's loss.
    Fined(Won),
}
