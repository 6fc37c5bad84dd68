//! How long each event takes at a table, and what is heard meanwhile.

use std::time::Duration;

use super::show::Show;
use crate::rules::modes::hustle::{HustleEvent, Laying, Venue};
use crate::ui::prelude::*;

pub const REELS: usize = 3;
const DEALERS_CARD: Duration = Duration::from_millis(350);

pub fn duration(event: &HustleEvent, venue: Venue) -> Duration {
    match event {
        HustleEvent::Laid { .. } => Duration::from_millis(match venue {
            Venue::Chinchiro => 650,
            Venue::Slots => 900,
            Venue::Wolnam | Venue::Blackjack | Venue::Poker => 450,
        }),
        HustleEvent::DealerDrew(cards) => DEALERS_CARD * cards.len() as u32,
        HustleEvent::ShowdownOver { .. } => Duration::from_millis(1100),
        _ => Show::of(event).map_or(Duration::ZERO, Show::duration),
    }
}

/// How far through a throw or a spin the die or reel at `index`, of `count`, comes to rest.
pub fn stop(index: usize, count: usize) -> f32 {
    (index + 3) as f32 / (count + 2) as f32
}

pub fn cues(event: &HustleEvent, venue: Venue) -> Vec<Cue> {
    let length = duration(event, venue);
    match event {
        HustleEvent::Laid {
            how,
            places,
            tabletop,
        } => {
            let stops = |count| -> Vec<Duration> {
                let moving = places.iter().filter(|place| *place < count);
                let stop = |index| length.mul_f32(stop(index, count)).min(length);
                moving.map(stop).collect()
            };
            match (venue, how) {
                (Venue::Slots, Laying::Changed) => vec![Sound::Reel.at_once()],
                (Venue::Slots, _) => sound::reels(&stops(REELS)),
                (Venue::Chinchiro, _) => sound::dice(&stops(tabletop.pieces.len())),
                (Venue::Wolnam | Venue::Blackjack | Venue::Poker, _) => {
                    // Each begins to turn when the one before it is a quarter of the way over.
                    let gap = length / (places.len() as u32 + 3);
                    Sound::Card.every(gap, length).take(places.len()).collect()
                }
            }
        }
        HustleEvent::DealerDrew(_) => Sound::Card.every(DEALERS_CARD, length).collect(),
        HustleEvent::ShowdownOver { is_won: true, .. } => vec![Sound::BigWin.at_once()],
        HustleEvent::ShowdownOver { .. } => vec![Sound::Sting.at_once()],
        HustleEvent::Left {
            was_caught: false, ..
        } => vec![Sound::Coin.at_once()],
        _ => Show::of(event).map(Show::cues).unwrap_or_default(),
    }
}
