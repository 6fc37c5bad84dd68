//! Who moves the second token.

use serde::{Deserialize, Serialize};

use super::solution::{PositionValue, Solution};
use super::{Landing, MarblePosition};
use crate::rules::chance::Stream;
use crate::rules::turn::Turn;

/// How many moves ahead `normal` sees an ending.
const FORESIGHT: u8 = 6;

#[derive(
    Debug,
    Clone,
    Copy,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Opponent {
    /// A second person at the keyboard.
    Human,
    /// Moves at random, but crosses the line when it can.
    Easy,
    /// Sees a short way ahead, and otherwise captures and keeps out of reach.
    #[default]
    Normal,
    /// Plays from the solution.
    Master,
}

impl Opponent {
    pub const ALL: &[Self] = <Self as strum::VariantArray>::VARIANTS;

    pub fn name(self) -> &'static str {
        self.into()
    }

    /// The moves that this rival chooses among. A person has none.
    pub fn favourites(self, position: MarblePosition) -> Vec<Landing> {
        let merit = |landing: &Landing| match self {
            Self::Human => None,
            Self::Easy => Some((landing.wins.into(), false, false)),
            Self::Normal => {
                let value = Solution::get().of_move(landing);
                let seen = if value.depth().is_some_and(|depth| depth <= FORESIGHT) {
                    value
                } else {
                    PositionValue::Draw
                };
                let safe = landing
                    .after
                    .landings()
                    .iter()
                    .all(|answer| !answer.captures);
                Some((seen.merit(), landing.captures, safe))
            }
            Self::Master => Some((Solution::get().of_move(landing).merit(), false, false)),
        };
        let landings = position.landings();
        let best = landings.iter().filter_map(merit).max();
        landings
            .into_iter()
            .filter(|landing| best.is_some() && merit(landing) == best)
            .collect()
    }

    pub(super) fn answer(self, turn: &mut Turn, position: MarblePosition) -> Option<Landing> {
        let moves = self.favourites(position);
        let at = if moves.len() > 1 {
            turn.chance(Stream::Rival).index(moves.len())
        } else {
            0
        };
        moves.get(at).copied()
    }
}
