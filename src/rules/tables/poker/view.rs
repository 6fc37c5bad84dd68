//! A round as the player sees it.

use super::action::check_held;
use super::{HandKind, HeldJoker, Joker, PokerRefusal, Scoring, score};
use crate::rules::cards::Card;

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct PokerView {
    /// In the order drawn.
    pub hand: Vec<Card>,
    /// The cards still to come, sorted.
    pub deck: Vec<Card>,
    pub target: u64,
    pub score: u64,
    pub plays: u8,
    pub discards: u8,
    pub jokers: Vec<HeldJoker>,
    /// The kinds of hand played so far this round.
    pub played: Vec<HandKind>,
    /// `None` for a round on its own.
    pub ladder: Option<LadderView>,
}

impl PokerView {
    /// What playing `cards` would score. No joker leaves anything to chance, so this is exact.
    pub fn preview(&self, cards: &[Card]) -> Result<Scoring, PokerRefusal> {
        check_held(&self.hand, cards)?;
        Ok(score::play(cards, &self.context()))
    }

    /// For [`score::PlayScorer`], which weighs a play without keeping its steps.
    pub fn context(&self) -> score::PlayContext<'_> {
        score::PlayContext {
            hand: &self.hand,
            plays: self.plays,
            discards: self.discards,
            deck: self.deck.len(),
            jokers: &self.jokers,
            played: &self.played,
        }
    }
}

/// Where a round stands in a climb of rounds with rising targets.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct LadderView {
    /// Counted from 1. While jokers are on offer, this is the round just won.
    pub round: usize,
    /// Empty except between rounds.
    pub offers: Vec<Joker>,
}
