//! What has abilities, and which of them each place in a row scores with.

use super::ability::{Ability, Effect, Neighbour};
use super::condition::Situation;
use super::round::{Facts, Round};
use super::tally::Gain;

/// A joker, a charm, or anything else whose abilities are in play.
#[derive(Debug, Clone, Copy, Default)]
pub struct Source<'a> {
    pub abilities: &'a [Ability],
    /// How many times it has grown.
    pub growth: u32,
    pub charges: u32,
}

impl<'a> Source<'a> {
    /// One that has neither grown nor worn.
    pub fn new(abilities: &'a [Ability]) -> Self {
        Self {
            abilities,
            ..Self::default()
        }
    }

    /// Every effect of every ability, whatever sets it off.
    pub fn effects(self) -> impl Iterator<Item = &'a Effect> {
        self.abilities.iter().flat_map(|ability| &ability.effects)
    }

    /// What it has grown to, if it grows.
    pub fn grown(self) -> Option<Gain> {
        let gain = self.effects().find_map(Effect::growth)?;
        Some(gain.stacked(self.growth.into()))
    }

    /// Whether it multiplies the mult, and so does most after those that add.
    pub fn multiplies(self) -> bool {
        let mut gains = self.effects().filter_map(|it| it.gain().or(it.growth()));
        gains.any(|gain| matches!(gain, Gain::Times(_)))
    }

    pub fn copies(self) -> Option<Neighbour> {
        self.effects().find_map(|effect| {
            if let Effect::Copy(neighbour) = *effect {
                Some(neighbour)
            } else {
                None
            }
        })
    }

    pub(super) fn sees<'b>(self, round: Option<&'b Round>, facts: &'b Facts) -> Situation<'b> {
        Situation {
            round,
            facts,
            charges: self.charges,
        }
    }
}

/// The one that `slot` scores as: itself, or whichever its copying leads to. Copies that lead off
/// the row, or only to each other, score as nothing. Each copy on the way is shown to `passing`.
pub(super) fn scoring_as<'a>(
    row: &[Source<'a>],
    mut slot: usize,
    mut passing: impl FnMut(Source<'a>),
) -> Option<Source<'a>> {
    for _ in row {
        let source = *row.get(slot)?;
        slot = match source.copies() {
            None => return Some(source),
            Some(Neighbour::Left) => slot.checked_sub(1)?,
            Some(Neighbour::Right) => slot + 1,
        };
        passing(source);
    }
    None
}
