//! What the host of Mini Marble says: one remark at most for a move and its answer.

use super::Speaker::Host;
use super::Speech;
use crate::rules::tables::marble::{LAPS, MarbleEvent, MarblePosition, REPEATS, STEPS, Side};
use crate::rules::{Ending, Event, Opponent, Seen, Table, TableView, Won};
use crate::text::{Phrase, say};

pub fn speech(event: &Event, seen: &Seen) -> Option<Speech> {
    let phrase = match (event, &seen.table_view) {
        (Event::Settled(round), _) if round.table == Table::Marble => {
            if round.net > Won::ZERO {
                say!("marble-on-paid")
            } else {
                say!("marble-on-kept")
            }
        }
        (Event::Ended(ending), Some(TableView::Marble(game)))
            if seen.lone_table() == Some(Table::Marble) =>
        {
            match (ending, game.opponent) {
                (Ending::Drawn, _) => say!("marble-on-drawn"),
                (_, Opponent::Human) => say!(
                    "marble-on-finish",
                    number = 1 + u8::from(*ending == Ending::Lost)
                ),
                (ending, _) => Phrase::of("marble-on", ending.name()),
            }
        }
        (Event::Marble(step), Some(TableView::Marble(game))) if game.outcome.is_none() => {
            let at_start = |side| game.position.token(side).square == 0;
            let mine = |side| side == Side::Second && game.opponent != Opponent::Human;
            match *step {
                MarbleEvent::Repeated { times } if game.times == times && times + 1 == REPEATS => {
                    say!("marble-on-repeat")
                }
                _ if game.times > 1 => return None,
                MarbleEvent::Captured { .. } if game.opponent == Opponent::Human => {
                    say!("marble-on-capture")
                }
                MarbleEvent::Captured { side, .. } if !mine(side) => say!("marble-on-caught"),
                MarbleEvent::Captured { side, .. } if !at_start(side.other()) => {
                    say!("marble-on-catching")
                }
                MarbleEvent::Lapped { side, laps }
                    if laps + 1 == LAPS && !mine(side) && !at_start(side) =>
                {
                    say!("marble-on-last-lap")
                }
                MarbleEvent::Moved { side, .. } if mine(side) && is_quiet(game.position) => {
                    say!("marble-on-thinking")
                }
                _ => return None,
            }
        }
        _ => return None,
    };
    Some(Host(Table::Marble).says(phrase))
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
