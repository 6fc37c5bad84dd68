//! The timing of the playback, and the moment in it when 21 is called.

use std::time::Duration;

use crate::rules::nudge::NudgeTarget;
use crate::rules::seen::RoundEvent;
use crate::rules::tables::blackjack::{BEST, BlackjackEvent, BlackjackView, Recipient};
use crate::rules::{Ending, Event, Percent};
use crate::ui::motion::Timer;
use crate::ui::scene::Playing;
use crate::ui::sound::{Cue, Sound};

/// The opening deal is brisk. A card that can decide the round takes its time.
const OPENING_CARD: Duration = Duration::from_millis(260);
const PLAYERS_CARD: Duration = Duration::from_millis(400);
const DEALERS_CARD: Duration = Duration::from_millis(560);
const HOLE_CARD: Duration = Duration::from_millis(200);
const PEEK: Duration = Duration::from_millis(650);
const REVEAL: Duration = Duration::from_millis(450);
const VERDICT: Duration = Duration::from_millis(200);
/// It follows the card that makes 21, as the last part of the same event.
const CALL: Duration = Duration::from_millis(1100);
const BROKE: Duration = Duration::from_millis(1800);

/// How long `event` takes, where `round` is what has been shown before it.
pub fn duration(event: &Event, round: Option<&BlackjackView>) -> Duration {
    let hands = round.iter().flat_map(|round| &round.hands);
    let cards: usize = hands.map(|hand| hand.cards.len()).sum();
    let motion = match event {
        Event::Blackjack(BlackjackEvent::Dealt { to, .. }) => match to {
            _ if cards < 2 => OPENING_CARD,
            Recipient::Hand(_) => PLAYERS_CARD,
            Recipient::Dealer => DEALERS_CARD,
        },
        Event::Blackjack(BlackjackEvent::HoleDealt) => HOLE_CARD,
        Event::Blackjack(BlackjackEvent::Peeked) => PEEK,
        Event::Blackjack(BlackjackEvent::Revealed(_)) => REVEAL,
        Event::Blackjack(BlackjackEvent::Judged { .. }) => VERDICT,
        Event::Ended(Ending::Broke) => BROKE,
        _ => Duration::ZERO,
    };
    motion + made_21(event, round).map_or(Duration::ZERO, |_| CALL)
}

/// The call's fanfare, as the ribbon unrolls.
pub fn cues(event: &Event, round: Option<&BlackjackView>) -> Vec<Cue> {
    let fanfare = |_| Sound::Win.at(duration(event, round) - CALL);
    Vec::from_iter(made_21(event, round).map(fanfare))
}

/// The round after `event`, if that brings the player's hand to 21. A nudge that may be seen is
/// not called: the dealer's look has that moment.
fn made_21(event: &Event, round: Option<&BlackjackView>) -> Option<BlackjackView> {
    let mut after = round?.clone();
    match (event, event.in_round()) {
        (Event::Blackjack(dealt @ BlackjackEvent::Dealt { to, .. }), _)
            if *to != Recipient::Dealer =>
        {
            after.follow(*dealt);
        }
        (
            _,
            Some(RoundEvent::Nudged {
                nudge_target: NudgeTarget::Blackjack(nudged),
                risk: Percent::ZERO,
                ..
            }),
        ) => after = nudged.clone(),
        _ => return None,
    }
    (after.hand()?.total().points() == BEST).then_some(after)
}

/// What is on show at one moment of an event.
pub enum DealMoment {
    /// Its timer covers the cards' motion alone.
    Moving(Playing),
    /// The round with its 21, and how far the call has gone, from 0 to 1.
    Calling(BlackjackView, f32),
}

impl DealMoment {
    pub fn of(playing: &Playing, round: Option<&BlackjackView>) -> Self {
        let Some(after) = made_21(&playing.event, round) else {
            return Self::Moving(playing.clone());
        };
        let elapsed = playing.timer.elapsed;
        let length = playing.timer.length.saturating_sub(CALL);
        match elapsed.checked_sub(length) {
            Some(calling) => Self::Calling(after, calling.div_duration_f32(CALL)),
            None => Self::Moving(Playing {
                event: playing.event.clone(),
                timer: Timer { elapsed, length },
            }),
        }
    }
}
