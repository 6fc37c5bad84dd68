//! Chinchiro and the slots.

use super::{Part, has_table, stakes};
use crate::cli::plain::command::{Command, Does};
use crate::cli::plain::script::Script;
use crate::rules::tables::rolled::RolledGame;
use crate::rules::{Event, Mode, Seen, Settlement, ShownPieces, Table, Verb, Won};
use crate::text::help::{EXAMPLE_STAKE, example_stake};
use crate::text::{Arg, names, say};

const GAMES: [RolledGame; 2] = [RolledGame::Chinchiro, RolledGame::Slots];

const COMMANDS: &[Command] = &[
    Command {
        words: "dice 주사위 chinchiro roll 친치로 굴리기",
        does: Does::Move {
            verb: |_| Some(Verb::Bet(Table::Chinchiro)),
            read: stakes::bet,
        },
    },
    Command {
        words: "slots 슬롯 slot spin 슬롯머신 돌리기",
        does: Does::Move {
            verb: |_| Some(Verb::Bet(Table::Slots)),
            read: stakes::bet,
        },
    },
];

fn games(mode: Mode) -> impl Iterator<Item = RolledGame> {
    GAMES
        .into_iter()
        .filter(move |game| has_table(mode, game.table()))
}

pub struct Rolls;

impl Part for Rolls {
    fn is_in(&self, mode: Mode) -> bool {
        games(mode).next().is_some()
    }

    fn commands(&self, mode: Mode) -> &'static [Command] {
        if matches!(mode, Mode::Free(_)) {
            &[]
        } else {
            COMMANDS
        }
    }

    fn narrate(&self, event: &Event, seen: &Seen, script: &mut Script) {
        if let Event::Settled(Settlement {
            table,
            shown: ShownPieces::Faces(faces),
            ..
        }) = *event
            && let Some(game) = RolledGame::at(table)
        {
            let shown = format!("{}, {}, {}", faces[0].0, faces[1].0, faces[2].0);
            let reading = names::reading(game, seen.in_force.reading(game, faces));
            script.say(say!(
                "plain-rolled",
                table = table.name(),
                shown = shown,
                reading = reading
            ));
        }
    }

    fn details(&self, seen: &Seen, script: &mut Script) {
        for game in games(seen.mode).filter(|_| {
            seen.ending.is_none() && seen.purse.cash > Won::ZERO && seen.campaign().is_none()
        }) {
            let times = -game.worst().net(EXAMPLE_STAKE).0 / EXAMPLE_STAKE.0;
            script.say(say!(
                "plain-worst",
                table = names::table(game.table()),
                times = times
            ));
        }
    }

    fn rules(&self, seen: &Seen, script: &mut Script) {
        for game in games(seen.mode) {
            let stake = example_stake(seen, game.table());
            let pays = seen.in_force.pay_table(game, stake);
            let table = names::table(game.table());
            let mean = Arg::Net(pays.forecast().mean);
            script.say(say!(
                "plain-rules-rolled",
                table = table,
                sides = game.sides(),
                stake = stake,
                mean = mean
            ));
            script.pay_table(&pays, names::line);
        }
    }
}
