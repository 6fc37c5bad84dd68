//! Who moves the second token.

use serde::{Deserialize, Serialize};

use super::solution::Solution;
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
        let mut landings = position.landings().to_vec();
        let best = landings
            .iter()
            .filter_map(|landing| self.merit(landing))
            .max();
        landings.retain(|landing| best.is_some() && self.merit(landing) == best);
        landings
    }

    fn merit(self, landing: &Landing) -> Option<Merit> {
        let mut merit = Merit::default();
        match self {
            Self::Human => return None,
            Self::Easy => merit.value = landing.wins.into(),
            Self::Normal => {
                let value = Solution::get().of_move(landing);
                if value.depth().is_some_and(|depth| depth <= FORESIGHT) {
                    merit.value = value.merit();
                }
                let answers = landing.after.landings();
                merit.captures = landing.captures;
                merit.is_safe = answers.iter().all(|answer| !answer.captures);
            }
            Self::Master => merit.value = Solution::get().of_move(landing).merit(),
        }
        Some(merit)
    }

    pub(super) fn answer<E>(self, turn: &mut Turn<E>, position: MarblePosition) -> Option<Landing> {
        let moves = self.favourites(position);
        let at = if moves.len() > 1 {
            turn.chance(Stream::Rival).index(moves.len())
        } else {
            0
        };
        moves.get(at).copied()
    }
}

/// How much a rival likes a move. The fields are compared in order.
#[derive(Default, PartialEq, Eq, PartialOrd, Ord)]
struct Merit {
    /// As far as the rival can see. 0 is a draw.
    value: i16,
    captures: bool,
    is_safe: bool,
}
