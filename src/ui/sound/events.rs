//! The sounds of events that need nothing of the screen but how long it shows them for.

use std::time::Duration;

use super::{Cue, Sound, heartbeats};
use crate::rules::bank::BankEvent;
use crate::rules::lottery::LotteryEvent;
use crate::rules::seen::RoundEvent;
use crate::rules::tables::blackjack::BlackjackEvent;
use crate::rules::tables::marble::MarbleEvent;
use crate::rules::tables::wolnam::WolnamEvent;
use crate::rules::{Ending, Event, Percent};

/// The two cards of a deal come this far apart.
const PAIR_GAP: Duration = Duration::from_millis(150);

pub fn cues(event: &Event, length: Duration) -> Vec<Cue> {
    match event.in_round() {
        Some(RoundEvent::Nudged { risk, .. }) if risk > Percent::ZERO => {
            return heartbeats(Duration::ZERO, length).collect();
        }
        Some(RoundEvent::Caught { is_pardoned: false }) => return vec![Sound::Caught.at_once()],
        _ => {}
    }
    match event {
        Event::Bank(BankEvent::Borrowed { .. } | BankEvent::Repaid { .. })
        | Event::Lottery(LotteryEvent::TicketBought(_) | LotteryEvent::Claimed { .. })
        | Event::Marble(MarbleEvent::Lapped { .. }) => vec![Sound::Coin.at_once()],
        Event::Blackjack(
            BlackjackEvent::Dealt { .. } | BlackjackEvent::HoleDealt | BlackjackEvent::Revealed(_),
        ) => vec![Sound::Card.at_once()],
        Event::Wolnam(WolnamEvent::Turned(_)) => vec![Sound::Card.at(length / 2)],
        Event::Wolnam(WolnamEvent::Dealt(_)) => [2, 1]
            .map(|gaps| Sound::Card.at(length.saturating_sub(PAIR_GAP * gaps)))
            .into(),
        Event::Marble(MarbleEvent::Hopped { .. }) => vec![Sound::Tick.at(length)],
        Event::Marble(MarbleEvent::Captured { .. }) => vec![Sound::Reel.at_once()],
        _ => Vec::new(),
    }
}

/// Heard once the story of the ending has been told.
pub fn finale(ending: Ending) -> Option<Sound> {
    match ending {
        Ending::Declined | Ending::CashedOut | Ending::DeckOut | Ending::Drawn => None,
        _ if ending.is_win() => Some(Sound::Triumph),
        _ => Some(Sound::Defeat),
    }
}
