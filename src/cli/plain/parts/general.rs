//! What every mode has: the purse, the result of a round, the ending, and the commands that work
//! anywhere.

use super::Part;
use crate::cli::plain::command::{Command, Does, Topic};
use crate::cli::plain::reply::{Object, object};
use crate::cli::plain::script::Script;
use crate::rules::{Event, Mode, Seen, Settlement, ShownPieces, Won};
use crate::text::{names, say};

const COMMANDS: &[Command] = &[
    Command {
        words: "status 상태 state look info 현황 정보",
        does: Does::Show(Topic::Status),
    },
    Command {
        words: "help 도움말 ? rules commands 도움 규칙 명령어",
        does: Does::Show(Topic::Help),
    },
    Command {
        words: "quit 종료 q exit bye 끝 끝내기 그만 나가기",
        does: Does::Quit,
    },
];

pub struct General;

impl Part for General {
    fn is_in(&self, _: Mode) -> bool {
        true
    }

    fn commands(&self, _: Mode) -> &'static [Command] {
        COMMANDS
    }

    fn narrate(&self, event: &Event, _: &Seen, script: &mut Script) {
        if let Event::Settled(Settlement { net, .. }) = *event {
            script.say(match net.0 {
                1.. => say!("plain-won", amount = net),
                0 => say!("plain-even"),
                ..0 => say!("plain-lost", amount = net.abs()),
            });
        }
    }

    fn state(&self, seen: &Seen, script: &mut Script) {
        if seen.purse.staked > Won::ZERO {
            script.say(say!("plain-staked", amount = seen.purse.staked));
        }
        if let Some(ending) = seen.ending {
            script.say(say!("plain-ended", ending = names::ending(ending)));
        }
    }

    fn event(&self, event: &Event) -> Option<Object> {
        Some(match event {
            Event::Settled(Settlement {
                table,
                stake,
                net,
                shown,
                ..
            }) => match shown {
                ShownPieces::Faces(faces) => {
                    object!(type = "settled", table = table, stake = stake, net = net, faces = faces)
                }
                ShownPieces::Cards(cards) => {
                    object!(type = "settled", table = table, stake = stake, net = net, cards = cards)
                }
            },
            Event::Owed { amount } => object!(type = "owed", amount = amount),
            Event::Ended(ending) => object!(type = "ended", ending = ending),
            _ => return None,
        })
    }
}
