//! How the run has been played, and the endings that this earns.

use serde::{Deserialize, Serialize};

use crate::rules::Ending;
use crate::rules::modes::campaign::numbers::numbers;

/// How the run has been played, for the story and the endings.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tallies {
    pub rounds: u32,
    pub nudges: u32,
    pub caught: u32,
    /// Times that a nudge could have been caught and was not, or was pardoned.
    pub escapes: u32,
    pub charms_bought: u32,
    pub marble_wins: u32,
    /// What the street thinks of the player, from the morning choices. It may be negative.
    pub goodwill: i32,
    /// How far the player has made themselves Mr. Baek's own, from the morning choices. It may be
    /// negative.
    pub obligation: i32,
}

impl Tallies {
    /// The ending of a run that has paid its debt.
    pub fn winning_ending(self) -> Ending {
        let needed = &numbers().endings;
        if self.caught == 0 {
            Ending::Ghost
        } else if self.obligation >= needed.obligation {
            Ending::Partner
        } else if self.goodwill >= needed.goodwill {
            Ending::Feast
        } else if self.caught >= needed.legend_caught {
            Ending::Legend
        } else {
            Ending::Free
        }
    }

    /// The ending of a run that cannot pay: the `plain` one, unless somebody steps in.
    pub fn losing_ending(self, plain: Ending) -> Ending {
        let needed = &numbers().endings;
        if self.obligation >= needed.obligation {
            Ending::Hired
        } else if self.goodwill >= needed.goodwill {
            Ending::NightBoat
        } else {
            plain
        }
    }
}
