//! Mini Marble.

use crate::cli::plain::arguments;
use crate::cli::plain::command::{Command, CommandKind};
use crate::cli::plain::json::{Object, event, object};
use crate::cli::plain::part::{Part, PlayedAction};
use crate::cli::plain::refused::{LineError, Refused};
use crate::cli::plain::reply_writer::ReplyWriter;
use crate::rules::tables::marble::{self, MarbleEvent, Side};
use crate::rules::{Action, Event, Move, Opponent, Seen, Table, Verb};
use crate::text::{Phrase, say};

const COMMANDS: &[Command] = &[Command {
    name: "move",
    korean: "이동",
    aliases: "go step 가기 전진",
    kind: CommandKind::Move {
        verb: Verb::Move,
        read: read_move,
    },
}];

fn read_move(text: &str, _: Move) -> Result<Action, Refused> {
    let [steps] = arguments::numbers(text)?[..] else {
        return Err(Refused::new(LineError::BadNumber, say!("plain-help-move")));
    };
    Ok(Action::Move(steps))
}

fn who(side: Side, seen: &Seen) -> Phrase {
    if seen
        .marble()
        .is_some_and(|table| table.opponent == Opponent::Human)
    {
        return say!("plain-marble-player", number = side.index() + 1);
    }
    match side {
        Side::First => say!("plain-marble-you"),
        Side::Second => say!("plain-marble-rival"),
    }
}

pub struct MarblePart;

impl Part for MarblePart {
    fn is_in(&self, seen: &Seen) -> bool {
        seen.tables.contains(&Table::Marble)
    }

    fn commands(&self) -> &'static [Command] {
        COMMANDS
    }

    fn narrate(&self, event: &Event, played: &PlayedAction, out: &mut ReplyWriter) {
        let Event::Marble(event) = *event else { return };
        let seen = played.after;
        out.say(match event {
            MarbleEvent::Moved { side, steps } => {
                say!("plain-marble-moved", who = who(side, seen), steps = steps)
            }
            MarbleEvent::Lapped { side, laps } => {
                say!("plain-marble-lapped", who = who(side, seen), laps = laps)
            }
            MarbleEvent::Captured { side, from } => say!(
                "plain-marble-captured",
                who = who(side, seen),
                square = from
            ),
            MarbleEvent::Repeated { times } => say!(
                "plain-marble-repeated",
                times = times,
                most = marble::REPEATS
            ),
            MarbleEvent::Hopped { .. } => return,
        });
    }

    fn state(&self, seen: &Seen, out: &mut ReplyWriter) {
        let Some(table) = seen.marble() else { return };
        for side in [Side::First, Side::Second] {
            let marble::Token { laps, square } = table.position.token(side);
            out.say(say!(
                "plain-marble-token",
                who = who(side, seen),
                square = square,
                laps = laps
            ));
        }
        if table.opponent == Opponent::Human && table.outcome.is_none() {
            out.say(say!(
                "plain-marble-turn",
                who = who(table.position.turn, seen)
            ));
        }
    }

    fn rules(&self, _: &Seen, out: &mut ReplyWriter) {
        let [least, .., most] = marble::STEPS;
        let phrase = say!(
            "plain-rules-marble",
            squares = marble::SQUARES,
            least = least,
            most = most
        );
        out.say(
            phrase
                .with("laps", marble::LAPS)
                .with("repeats", marble::REPEATS),
        );
    }

    fn event_json(&self, event: &Event, _: &Seen) -> Option<Object> {
        let Event::Marble(event) = *event else {
            return None;
        };
        Some(match event {
            MarbleEvent::Moved { side, steps } => {
                event!("moved", player = side.index(), steps = steps)
            }
            MarbleEvent::Lapped { side, laps } => {
                event!("lapped", player = side.index(), laps = laps)
            }
            MarbleEvent::Captured { side, from } => {
                event!("captured", player = side.index(), square = from)
            }
            MarbleEvent::Repeated { times } => event!("repeated", times = times),
            MarbleEvent::Hopped { .. } => return None,
        })
    }

    fn table_json(&self, seen: &Seen) -> Option<Object> {
        let position = seen.marble()?.position;
        Some(object!(
            turn = position.turn.index(),
            players = position.players
        ))
    }
}
