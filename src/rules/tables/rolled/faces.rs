//! Three faces, and what a pay table calls them.

use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

use crate::rules::Won;
use crate::rules::money::Multiple;

/// The number that a die or a reel shows.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Face(pub u8);

/// Left to right, as they landed.
pub type Faces = [Face; 3];

/// Lowest first. Every pay table sorts hundreds, and this does it without a branch.
pub fn sorted([first, second, third]: Faces) -> Faces {
    let low = first.min(second);
    let high = first.max(second);
    [low.min(third), low.max(third).min(high), high.max(third)]
}

/// Whether they are three numbers in a row, in any order.
pub fn is_run(faces: Faces) -> bool {
    let [low, middle, high] = sorted(faces);
    low.0 + 1 == middle.0 && middle.0 + 1 == high.0
}

/// A line of either pay table, best first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Deserialize, IntoStaticStr)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum RolledLine {
    /// 1-1-1 on the dice.
    Pinzoro,
    /// 7-7-7 on the reels.
    Jackpot,
    Triple,
    /// 4-5-6 on the dice.
    Shigoro,
    /// Three faces in a row. Neither table pays for it, but a mode's rule may.
    Run,
    Pair,
    Nothing,
}

/// How a pay table reads three faces.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct RollReading {
    pub line: RolledLine,
    /// The face that repeats, or else the highest.
    pub face: Face,
    pub multiple: Multiple,
}

impl RollReading {
    pub fn new(line: RolledLine, face: u8, multiple: Multiple) -> Self {
        Self {
            line,
            face: Face(face),
            multiple,
        }
    }

    /// The stake is taken first; then `multiple × stake` is added.
    pub fn net(self, stake: Won) -> Won {
        stake.times(self.multiple) - stake
    }
}
