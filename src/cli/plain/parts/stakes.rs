//! Free play for money: staking at the one table, and leaving it.

use super::Part;
use crate::cli::plain::command::{Command, Does, Refused, Rest};
use crate::cli::plain::script::Script;
use crate::rules::modes::free;
use crate::rules::{Action, Mode, Refusal, Seen, Verb};
use crate::text::say;

const COMMANDS: &[Command] = &[
    Command {
        words: "bet 베팅 stake wager deal 배팅 걸기 걸어 판돈",
        does: Does::Move {
            verb: |seen| {
                if let Mode::Free(table) = seen.mode {
                    Some(Verb::Bet(table))
                } else {
                    None
                }
            },
            read: bet,
        },
    },
    Command {
        words: "leave 떠나기 cashout 일어나기 정산 퇴장",
        does: Does::Just(Action::Leave),
    },
];

/// Reads the stake for whichever table the command's verb names.
pub fn bet(rest: &Rest) -> Result<Action, Refused> {
    let Verb::Bet(table) = rest.offer.verb else {
        return Err(Refusal::NotHere.into());
    };
    Ok(Action::Bet(table, rest.amount()?))
}

pub struct Stakes;

impl Part for Stakes {
    fn is_in(&self, mode: Mode) -> bool {
        matches!(mode, Mode::Free(table) if free::opening_cash(table).is_some())
    }

    fn commands(&self, _: Mode) -> &'static [Command] {
        COMMANDS
    }

    fn state(&self, seen: &Seen, script: &mut Script) {
        script.say(say!("plain-cash", cash = seen.purse.cash));
    }
}
