//! What the host of Mini Marble says: one remark at most for a move and its answer.

use super::Speaker::Host;
use super::Speech;
use crate::rules::tables::marble::{Event as Step, LAPS, Position, REPEATS, STEPS, Side};
use crate::rules::{Ending, Event, Felt, Mode, Opponent, Seen, Table, Won};
use crate::text::{Phrase, say};

pub fn speech(event: &Event, seen: &Seen) -> Option<Speech> {
    let phrase = match (event, &seen.felt) {
        (Event::Settled(round), _) if round.table == Table::Marble => {
            if round.net > Won::ZERO {
                say!("marble-on-paid")
            } else {
                say!("marble-on-kept")
            }
        }
        (Event::Ended(ending), Some(Felt::Marble(game)))
            if seen.mode == Mode::Free(Table::Marble) =>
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
        (Event::Marble(step), Some(Felt::Marble(game))) if game.outcome.is_none() => {
            let at_start = |side| game.position.token(side).square == 0;
            let mine = |side| side == Side::Second && game.opponent != Opponent::Human;
            match *step {
                Step::Repeated { times } if game.times == times && times + 1 == REPEATS => {
                    say!("marble-on-repeat")
                }
                _ if game.times > 1 => return None,
                Step::Captured { .. } if game.opponent == Opponent::Human => {
                    say!("marble-on-capture")
                }
                Step::Captured { side, .. } if !mine(side) => say!("marble-on-caught"),
                Step::Captured { side, .. } if !at_start(side.other()) => {
                    say!("marble-on-catching")
                }
                Step::Lapped { side, laps }
                    if laps + 1 == LAPS && !mine(side) && !at_start(side) =>
                {
                    say!("marble-on-last-lap")
                }
                Step::Moved { side, .. } if mine(side) && is_quiet(game.position) => {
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
fn is_quiet(position: Position) -> bool {
    let player = position.token(Side::First);
    let turned_for_home = player.laps + 1 == LAPS && usize::from(player.square) < STEPS.len();
    // A token that was sent back has since made one move at most.
    !turned_for_home
        && player.square != 0
        && usize::from(position.token(Side::Second).square) > STEPS.len()
}
