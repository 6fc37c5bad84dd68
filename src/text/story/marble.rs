//! What the host of Mini Marble says: one remark at most for a move and its answer.

use super::Speaker::Host;
use super::Speech;
use crate::rules::tables::marble::{
    LAPS, MarbleEvent, MarblePosition, MarbleView, REPEATS, STEPS, Side,
};
use crate::rules::{Ending, Event, Opponent, Seen, Table, Won};
use crate::text::{Phrase, say};

pub fn speech(event: &Event, seen: &Seen) -> Option<Speech> {
    let host = Host(Table::Marble);
    let phrase = match event {
        Event::Settled(round) if round.table == Table::Marble => {
            if round.net > Won::ZERO {
                say!("marble-on-paid")
            } else {
                say!("marble-on-kept")
            }
        }
        Event::Ended(ending) if seen.lone_table() == Some(Table::Marble) => {
            return Some(host.says(farewell(*ending, seen.marble()?.opponent)));
        }
        Event::Marble(event @ MarbleEvent::Repeated { .. }) => {
            return Some(host.says(in_match(*event, seen.marble()?)?));
        }
        Event::Marble(event) => in_match(*event, seen.marble()?)?,
        _ => return None,
    };
    Some(host.remarks(phrase))
}

fn farewell(ending: Ending, opponent: Opponent) -> Phrase {
    if opponent == Opponent::Human && ending != Ending::Drawn {
        let winner = if ending == Ending::Lost { 2 } else { 1 };
        return say!("marble-on-finish", number = winner);
    }
    Phrase::of("marble-on", ending.name())
}

/// `game` is as it stands after the whole action.
fn in_match(event: MarbleEvent, game: &MarbleView) -> Option<Phrase> {
    if game.outcome.is_some() {
        return None;
    }
    if let MarbleEvent::Repeated { times } = event
        && game.times == times
        && times + 1 == REPEATS
    {
        return Some(say!("marble-on-repeat"));
    }
    if game.times > 1 {
        return None;
    }
    let is_two_player = game.opponent == Opponent::Human;
    let is_host = |side| side == Side::Second && !is_two_player;
    let at_start = |side| game.position.token(side).square == 0;
    Some(match event {
        MarbleEvent::Captured { .. } if is_two_player => say!("marble-on-capture"),
        MarbleEvent::Captured { side, .. } if !is_host(side) => say!("marble-on-caught"),
        MarbleEvent::Captured { side, .. } if !at_start(side.other()) => say!("marble-on-catching"),
        MarbleEvent::Lapped { side, laps }
            if laps + 1 == LAPS && !is_host(side) && !at_start(side) =>
        {
            say!("marble-on-last-lap")
        }
        MarbleEvent::Moved { side, .. } if is_host(side) && is_quiet(game.position) => {
            say!("marble-on-thinking")
        }
        _ => return None,
    })
}

/// Whether the moves that led here can have brought neither a capture nor the player's last lap.
fn is_quiet(position: MarblePosition) -> bool {
    let player = position.token(Side::First);
    let turned_for_home = player.laps + 1 == LAPS && usize::from(player.square) < STEPS.len();
    // A token that was sent back has since made one move at most.
    !turned_for_home
        && player.square != 0
        && usize::from(position.token(Side::Second).square) > STEPS.len()
}
