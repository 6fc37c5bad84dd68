//! What a play is scored in the light of.

use crate::rules::cards::Card;
use crate::rules::scoring::{Effect, Facts, Rules};
use crate::rules::tables::poker::hand::HandKind;
use crate::rules::tables::poker::joker::HeldJoker;

/// The round as it stands just before a play. The default has no jokers.
#[derive(Debug, Clone, Copy, Default)]
pub struct PlayContext<'a> {
    /// With the cards being played.
    pub hand: &'a [Card],
    /// With this one.
    pub plays: u8,
    pub discards: u8,
    pub deck: usize,
    pub jokers: &'a [HeldJoker],
    pub played: &'a [HandKind],
}

impl PlayContext<'_> {
    /// The same as abilities see it: to them a play is a round.
    pub(super) fn facts(&self) -> Facts {
        Facts {
            rounds_played: self.played.len() as u8,
            rounds_left: self.plays,
            discards: self.discards,
            deck: self.deck,
            shapes_scored: self.played.iter().map(|kind| kind.shape()).collect(),
            ..Facts::default()
        }
    }
}

/// How these jokers have hands read.
pub fn joker_rules(jokers: &[HeldJoker]) -> Rules {
    let effects = jokers.iter().flat_map(|held| held.source().effects());
    effects.filter_map(Effect::rule).collect()
}
