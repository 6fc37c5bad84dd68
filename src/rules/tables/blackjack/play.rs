//! The player's moves, and why one may be refused.

use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "kebab-case")]
pub enum BlackjackPlay {
    Hit,
    Stand,
    Double,
    Split,
}

impl BlackjackPlay {
    pub const ALL: [Self; 4] = [Self::Hit, Self::Stand, Self::Double, Self::Split];

    pub fn name(self) -> &'static str {
        self.into()
    }

    /// Whether it puts a second stake on the table.
    pub fn raises(self) -> bool {
        matches!(self, Self::Double | Self::Split)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum BlackjackRefusal {
    /// A move in a hand, with no hand dealt.
    NoHand,
    /// Something else, with a hand still to finish.
    HandInPlay,
    HitOrStand,
    DoubleOnTwo,
    NotAPair,
    OneSplit,
}
