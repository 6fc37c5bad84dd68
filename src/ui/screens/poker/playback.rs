//! The timing of the playback, and what a play has come to at each moment of it.

use std::time::Duration;

use crate::rules::Event;
use crate::rules::cards::Card;
use crate::rules::scoring::Gain;
use crate::rules::scoring::Tally;
use crate::rules::tables::poker::score::{ScoreStep, StepSource};
use crate::rules::tables::poker::{PokerEvent, Scoring};
use crate::ui::Scene;
use crate::ui::motion::{Timer, ease_out};
use crate::ui::sound::{Cue, Sound, Tone};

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

pub fn duration(event: &PokerEvent) -> Duration {
    Duration::from_millis(match event {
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

pub fn cues(event: &PokerEvent) -> Vec<Cue> {
    let at = Duration::from_millis;
    match event {
        PokerEvent::Played { scoring, .. } => {
            let mut cues = vec![Sound::Card.at_once()];
            let mut begins = NAMING;
            for (index, step) in scoring.steps.iter().enumerate() {
                cues.push(Tone::counting(step.gain, index, scoring.steps.len()).at(at(begins)));
                begins += step_length(index);
            }
            cues.push(Sound::Coin.at(at(begins)));
            cues
        }
        PokerEvent::Drew(cards) => Sound::Card
            .every(at(STAGGER), at(STAGGER * cards.len() as u64))
            .collect(),
        PokerEvent::Discarded(_) => vec![Sound::Card.at_once()],
        PokerEvent::Picked { .. } => vec![Sound::Coin.at_once()],
        PokerEvent::Cleared { .. } => vec![Sound::BigWin.at_once()],
        _ => Vec::new(),
    }
}

/// The event being played back, if it is poker's own.
pub fn playing(scene: &Scene) -> Option<(&PokerEvent, Timer)> {
    let playing = scene.playing.as_ref()?;
    let Event::Poker(event) = &playing.event else {
        return None;
    };
    Some((event, playing.timer))
}

/// How far the card drawn `index`th has turned over, from 0 to 1.
pub fn turned(timer: Timer, index: usize) -> f32 {
    let turning_for = (timer.elapsed.as_millis() as u64).saturating_sub(STAGGER * index as u64);
    turning_for.min(TURN) as f32 / TURN as f32
}

/// One moment of a play's scoring.
#[derive(Debug, Clone, Copy)]
pub struct ScoringMoment<'a> {
    pub play: &'a Scoring,
    pub tally: Tally,
    firing: Option<ScoreStep>,
    /// Once every step has fired, how much of the score has reached the total.
    pub banked: Option<u64>,
}

impl<'a> ScoringMoment<'a> {
    /// `None` unless a play is being scored.
    pub fn now(scene: &'a Scene) -> Option<Self> {
        let (PokerEvent::Played { scoring, .. }, timer) = playing(scene)? else {
            return None;
        };
        Some(Self::of(scoring, timer))
    }

    fn of(play: &'a Scoring, timer: Timer) -> Self {
        let elapsed = timer.elapsed.as_millis() as u64;
        let mut moment = Self {
            play,
            tally: play.kind.base().tally(),
            firing: None,
            banked: None,
        };
        let mut next_begins = NAMING;
        for (index, step) in play.steps.iter().enumerate() {
            if elapsed < next_begins {
                return moment;
            }
            moment.tally = step.tally;
            moment.firing = Some(*step);
            next_begins += step_length(index);
        }
        if let Some(banking_for) = elapsed.checked_sub(next_begins) {
            let share = ease_out(1.3 * banking_for as f32 / BANKING as f32);
            moment.firing = None;
            moment.banked = Some((play.score as f64 * f64::from(share)) as u64);
        }
        moment
    }

    /// What is being added.
    pub fn gain(self) -> Option<Gain> {
        Some(self.firing?.gain)
    }

    /// The card that is firing.
    pub fn card(self) -> Option<Card> {
        match self.firing?.source {
            StepSource::Card(card) | StepSource::Retrigger { card, .. } => Some(card),
            StepSource::Joker { card, .. } => card,
        }
    }

    /// The slot of the joker that is firing.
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
        let context = PlayContext {
            hand: &cards,
            jokers: &jokers,
            ..PlayContext::default()
        };
        let play = score::play(&cards, &context);
        let scoring = play.clone();
        let mut timer = Timer::new(duration(&PokerEvent::Played { scoring, total: 0 }));
        let mut fired = Vec::new();
        while !timer.is_done() {
            fired.extend(ScoringMoment::of(&play, timer).firing);
            timer.tick(Duration::from_millis(33));
        }
        fired.dedup();
        assert_eq!(fired, play.steps);
        let last = ScoringMoment::of(&play, timer);
        assert_eq!(last.tally, play.tally);
        assert_eq!(last.firing, None);
        assert_eq!(last.banked, Some(play.score));
    }
}
