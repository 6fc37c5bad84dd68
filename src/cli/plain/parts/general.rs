//! What every mode has: the purse, the result of a round, the ending, and the commands that work
//! anywhere.

use crate::cli::plain::command::{Command, CommandKind};
use crate::cli::plain::json::{Object, event, object};
use crate::cli::plain::part::{Part, PlayedAction};
use crate::cli::plain::reply_writer::ReplyWriter;
use crate::rules::bank::BankEvent;
use crate::rules::{Event, Seen, Settlement, ShownPieces, Won};
use crate::text::{names, say};

const COMMANDS: &[Command] = &[
    Command {
        name: "status",
        korean: "상태",
        aliases: "state look info heat 현황 정보 의심",
        kind: CommandKind::Status,
    },
    Command {
        name: "help",
        korean: "도움말",
        aliases: "? rules commands 도움 규칙 명령어",
        kind: CommandKind::Help,
    },
    Command {
        name: "quit",
        korean: "종료",
        aliases: "q exit bye 끝 끝내기 그만 나가기",
        kind: CommandKind::Quit,
    },
];

pub struct GeneralPart;

impl Part for GeneralPart {
    fn is_in(&self, _: &Seen) -> bool {
        true
    }

    fn commands(&self) -> &'static [Command] {
        COMMANDS
    }

    fn narrate(&self, event: &Event, _: &PlayedAction, out: &mut ReplyWriter) {
        if let Event::Settled(Settlement { net, .. }) = *event {
            out.say(match net.0 {
                1.. => say!("plain-won", amount = net),
                0 => say!("plain-even"),
                ..0 => say!("plain-lost", amount = net.abs()),
            });
        }
    }

    fn state(&self, seen: &Seen, out: &mut ReplyWriter) {
        if seen.purse.staked > Won::ZERO {
            out.say(say!("plain-staked", amount = seen.purse.staked));
        }
        if let Some(ending) = seen.ending {
            out.say(say!("plain-ended", ending = names::ending(ending)));
        }
    }

    fn event_json(&self, event: &Event, _: &Seen) -> Option<Object> {
        match event {
            Event::Settled(round) => {
                let pieces = match &round.shown {
                    ShownPieces::Faces(faces) => object!(faces = faces),
                    ShownPieces::Cards(cards) => object!(cards = cards),
                };
                let settled = event!(
                    "settled",
                    table = round.table,
                    stake = round.stake,
                    net = round.net
                );
                Some(settled.and(pieces))
            }
            Event::Bank(BankEvent::Owed { amount }) => Some(event!("owed", amount = amount)),
            Event::Ended(ending) => Some(event!("ended", ending = ending)),
            _ => None,
        }
    }
}
