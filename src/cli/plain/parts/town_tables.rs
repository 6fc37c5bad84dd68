//! Staking at a table by its name, in a run that has several.

use crate::cli::plain::command::{Command, CommandKind};
use crate::cli::plain::part::Part;
use crate::rules::{Seen, Table};

const COMMANDS: &[Command] = &[
    Command {
        name: "dice",
        korean: "주사위",
        aliases: "chinchiro roll 친치로 굴리기",
        kind: CommandKind::Stake(Table::Chinchiro),
    },
    Command {
        name: "slots",
        korean: "슬롯",
        aliases: "slot spin 슬롯머신 돌리기",
        kind: CommandKind::Stake(Table::Slots),
    },
    Command {
        name: "wolnam",
        korean: "월남뽕",
        aliases: "wolnamppong 월남",
        kind: CommandKind::Stake(Table::Wolnam),
    },
    Command {
        name: "blackjack",
        korean: "블랙잭",
        aliases: "bj",
        kind: CommandKind::Stake(Table::Blackjack),
    },
    Command {
        name: "poker",
        korean: "포커",
        aliases: "조커포커",
        kind: CommandKind::Stake(Table::Poker),
    },
    Command {
        name: "marble",
        korean: "마블",
        aliases: "미니마블",
        kind: CommandKind::Stake(Table::Marble),
    },
];

/// The table whose command has this spelling.
pub fn spelt(word: &str) -> Option<Table> {
    COMMANDS
        .iter()
        .find(|command| command.spellings().any(|spelling| spelling == word))
        .and_then(table_of)
}

fn table_of(command: &Command) -> Option<Table> {
    if let CommandKind::Stake(table) = command.kind {
        Some(table)
    } else {
        None
    }
}

pub struct TownTablesPart;

impl Part for TownTablesPart {
    fn is_in(&self, seen: &Seen) -> bool {
        seen.has_streets()
    }

    fn commands(&self) -> &'static [Command] {
        COMMANDS
    }

    fn has_command(&self, command: &Command, seen: &Seen) -> bool {
        table_of(command).is_some_and(|table| seen.tables.contains(&table))
    }
}
