//! The timing of the playback, and what a play has come to at each moment of it.

use std::time::Duration;

use crate::rules::cards::Card;
use crate::rules::tables::poker::score::{ScoreStep, StepSource, Tally};
use crate::rules::tables::poker::{PokerEvent, Scoring};
use crate::ui::motion::{Timer, ease_out};

/// In milliseconds: the hand is named, its steps fire, and then its score goes to the total.
const NAMING: u64 = 350;
const BANKING: u64 = 850;
/// How long a card takes to turn over, and how long after it the next begins.
const TURN: u64 = 220;
const STAGGER: u64 = 55;

/// Steps come faster and faster, so that a long chain builds rather than drags.
fn step_length(index: usize) -> u64 {
    330u64.saturating_sub(18 * index as u64).max(100)
}

pub fn length(deal: &PokerEvent) -> Duration {
    Duration::from_millis(match deal {
        PokerEvent::Played { scoring, .. } => {
            NAMING + (0..scoring.steps.len()).map(step_length).sum::<u64>() + BANKING
        }
        PokerEvent::Drew(cards) => TURN + STAGGER * cards.len() as u64,
        PokerEvent::Discarded(_) => TURN,
        PokerEvent::Grew { .. } => 500,
        PokerEvent::Cleared { .. } => 900,
        _ => 0,
    })
}

/// How far the card drawn `index`th has turned over.
pub fn turned(timer: Timer, index: usize) -> f32 {
    (timer.elapsed.as_millis() as u64)
        .saturating_sub(STAGGER * index as u64)
        .min(TURN) as f32
        / TURN as f32
}

/// One moment of a play's scoring.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Moment {
    pub tally: Tally,
    pub firing: Option<ScoreStep>,
    /// Once every step has fired, how much of the score has reached the total, from 0 to 1.
    pub banked: Option<f32>,
}

impl Moment {
    pub fn of(scoring: &Scoring, timer: Timer) -> Self {
        let Some(mut left) = (timer.elapsed.as_millis() as u64).checked_sub(NAMING) else {
            return Self {
                tally: Tally::base(scoring.kind),
                firing: None,
                banked: None,
            };
        };
        for (index, step) in scoring.steps.iter().enumerate() {
            match left.checked_sub(step_length(index)) {
                Some(rest) => left = rest,
                None => {
                    return Self {
                        tally: step.tally,
                        firing: Some(*step),
                        banked: None,
                    };
                }
            }
        }
        Self {
            tally: scoring.tally,
            firing: None,
            banked: Some(ease_out(1.3 * left as f32 / BANKING as f32)),
        }
    }

    pub fn card(self) -> Option<Card> {
        match self.firing?.source {
            StepSource::Card(card) | StepSource::Retrigger { card, .. } => Some(card),
            StepSource::Joker { card, .. } => card,
        }
    }

    pub fn slot(self) -> Option<usize> {
        match self.firing?.source {
            StepSource::Card(_) => None,
            StepSource::Retrigger { slot, .. } | StepSource::Joker { slot, .. } => Some(slot),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::tables::poker::score::{self, PlayContext};
    use crate::rules::tables::poker::{HeldJoker, Joker};

    #[test]
    fn every_step_has_its_moment_in_order_and_the_score_comes_last() {
        let cards: Vec<Card> = Card::all().take(5).collect();
        let jokers = ["encore", "small-change", "interns", "gravedigger"]
            .map(|id| HeldJoker::new(Joker::named(id).unwrap()));
        let scoring = score::play(
            &cards,
            &PlayContext {
                hand: &cards,
                jokers: &jokers,
                ..PlayContext::default()
            },
        );
        let mut timer = Timer::new(length(&PokerEvent::Played {
            scoring: scoring.clone(),
            total: 0,
        }));
        let mut fired = Vec::new();
        while !timer.is_done() {
            fired.extend(Moment::of(&scoring, timer).firing);
            timer.tick(Duration::from_millis(33));
        }
        fired.dedup();
        assert_eq!(fired, scoring.steps);
        assert_eq!(
            Moment::of(&scoring, timer),
            Moment {
                tally: scoring.tally,
                firing: None,
                banked: Some(1.0)
            }
        );
    }
}
