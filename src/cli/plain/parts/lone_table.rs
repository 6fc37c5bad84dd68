//! A run that is one table played for money: staking there, and leaving.

use crate::cli::plain::command::{Command, CommandKind};
use crate::cli::plain::part::Part;
use crate::cli::plain::reply_writer::ReplyWriter;
use crate::rules::{Action, Seen};
use crate::text::say;

const COMMANDS: &[Command] = &[
    Command {
        name: "bet",
        korean: "베팅",
        aliases: "stake wager deal 배팅 걸기 걸어 판돈",
        kind: CommandKind::StakeAtLoneTable,
    },
    Command {
        name: "leave",
        korean: "떠나기",
        aliases: "cashout 일어나기 정산 퇴장",
        kind: CommandKind::Fixed(Action::Leave),
    },
];

pub struct LoneTablePart;

impl Part for LoneTablePart {
    fn is_in(&self, seen: &Seen) -> bool {
        seen.lone_table().is_some() && seen.has_money
    }

    fn commands(&self) -> &'static [Command] {
        COMMANDS
    }

    fn state(&self, seen: &Seen, out: &mut ReplyWriter) {
        out.say(say!("plain-cash", cash = seen.purse.cash));
    }
}
