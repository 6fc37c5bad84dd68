//! Mini Marble.

use super::{Part, has_table};
use crate::cli::plain::command::{Command, Does, Refused, Rest};
use crate::cli::plain::reply::{Object, object};
use crate::cli::plain::script::Script;
use crate::rules::tables::marble::MarbleEvent::*;
use crate::rules::tables::marble::{self, Side};
use crate::rules::{Action, Event, Mode, Opponent, Seen, Table, Verb};
use crate::text::{Phrase, say};

const COMMANDS: &[Command] = &[Command {
    words: "move 이동 go step 가기 전진",
    does: Does::Move {
        verb: |_| Some(Verb::Move),
        read: steps,
    },
}];

fn steps(rest: &Rest) -> Result<Action, Refused> {
    let [steps] = rest.numbers()?[..] else {
        return Err(Command::misused("move"));
    };
    Ok(Action::Move(steps))
}

fn who(side: Side, seen: &Seen) -> Phrase {
    match side {
        _ if seen
            .marble()
            .is_some_and(|table| table.opponent == Opponent::Human) =>
        {
            say!("plain-marble-player", number = side.index() + 1)
        }
        Side::First => say!("plain-marble-you"),
        Side::Second => say!("plain-marble-rival"),
    }
}

pub struct Marble;

impl Part for Marble {
    fn is_in(&self, mode: Mode) -> bool {
        has_table(mode, Table::Marble)
    }

    fn commands(&self, _: Mode) -> &'static [Command] {
        COMMANDS
    }

    fn narrate(&self, event: &Event, seen: &Seen, script: &mut Script) {
        let Event::Marble(event) = *event else { return };
        script.say(match event {
            Moved { side, steps } => {
                say!("plain-marble-moved", who = who(side, seen), steps = steps)
            }
            Lapped { side, laps } => {
                say!("plain-marble-lapped", who = who(side, seen), laps = laps)
            }
            Captured { side, from } => say!(
                "plain-marble-captured",
                who = who(side, seen),
                square = from
            ),
            Repeated { times } => say!(
                "plain-marble-repeated",
                times = times,
                most = marble::REPEATS
            ),
            Hopped { .. } => return,
        });
    }

    fn state(&self, seen: &Seen, script: &mut Script) {
        let Some(table) = seen.marble() else { return };
        for side in [Side::First, Side::Second] {
            let marble::Token { laps, square } = table.position.token(side);
            script.say(say!(
                "plain-marble-token",
                who = who(side, seen),
                square = square,
                laps = laps
            ));
        }
        if table.opponent == Opponent::Human && table.outcome.is_none() {
            script.say(say!(
                "plain-marble-turn",
                who = who(table.position.turn, seen)
            ));
        }
    }

    fn rules(&self, _: &Seen, script: &mut Script) {
        let [least, .., most] = marble::STEPS;
        let phrase = say!(
            "plain-rules-marble",
            squares = marble::SQUARES,
            least = least,
            most = most
        );
        script.say(
            phrase
                .with("laps", marble::LAPS)
                .with("repeats", marble::REPEATS),
        );
    }

    fn event(&self, event: &Event) -> Option<Object> {
        let Event::Marble(event) = *event else {
            return None;
        };
        Some(match event {
            Moved { side, steps } => object!(type = "moved", player = side.index(), steps = steps),
            Lapped { side, laps } => object!(type = "lapped", player = side.index(), laps = laps),
            Captured { side, from } => {
                object!(type = "captured", player = side.index(), square = from)
            }
            Repeated { times } => object!(type = "repeated", times = times),
            Hopped { .. } => return None,
        })
    }

    fn table(&self, seen: &Seen) -> Option<Object> {
        let position = seen.marble()?.position;
        Some(object!(
            turn = position.turn.index(),
            players = position.players
        ))
    }
}
