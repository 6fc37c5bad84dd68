//! What a play is scored in the light of.

use crate::rules::cards::Card;
use crate::rules::tables::poker::hand::{Bends, HandKind};
use crate::rules::tables::poker::joker::{HeldJoker, JokerEffect};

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

/// How these jokers have hands read.
pub fn bends(jokers: &[HeldJoker]) -> Bends {
    let mut bends = Bends::default();
    for effect in jokers.iter().flat_map(|held| held.joker.effects()) {
        if let JokerEffect::Bend { rule } = effect {
            bends = bends.with(*rule);
        }
    }
    bends
}

/// An effect that acts from a slot.
#[derive(Clone, Copy)]
pub(super) struct SlotEffect {
    pub slot: usize,
    /// The joker that it comes from, which for an echo is one further left.
    pub joker: HeldJoker,
    pub effect: &'static JokerEffect,
}

/// What each slot does, from left to right.
pub(super) fn slot_effects(jokers: &[HeldJoker]) -> Vec<SlotEffect> {
    let mut effects = Vec::new();
    let mut acting = None;
    for (slot, held) in jokers.iter().enumerate() {
        if !matches!(held.joker.effects(), [JokerEffect::Echo]) {
            acting = Some(*held);
        }
        if let Some(joker) = acting {
            for effect in joker.joker.effects() {
                effects.push(SlotEffect {
                    slot,
                    joker,
                    effect,
                });
            }
        }
    }
    effects
}
