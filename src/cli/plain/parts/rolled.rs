//! Chinchiro and the slots.

use crate::cli::plain::part::{Part, PlayedAction};
use crate::cli::plain::reply_writer::ReplyWriter;
use crate::rules::tables::rolled::RolledGame;
use crate::rules::{Event, Seen, ShownPieces, Won};
use crate::text::figures::most_stakes_lost;
use crate::text::help::example_stake;
use crate::text::{Arg, names, say};

fn games(seen: &Seen) -> impl Iterator<Item = RolledGame> {
    seen.tables.iter().copied().filter_map(RolledGame::at)
}

pub struct RolledPart;

impl Part for RolledPart {
    fn is_in(&self, seen: &Seen) -> bool {
        games(seen).next().is_some()
    }

    fn narrate(&self, event: &Event, played: &PlayedAction, out: &mut ReplyWriter) {
        if let Event::Settled(round) = event
            && let ShownPieces::Faces(faces) = round.shown
            && let Some(game) = RolledGame::at(round.table)
        {
            let reading = played.after.in_force.reading(game, faces);
            out.say(say!(
                "plain-rolled",
                table = round.table.name(),
                shown = ReplyWriter::faces(faces),
                reading = names::reading(game, reading)
            ));
        }
    }

    /// The worst that each game can cost, unless house rules may change that.
    fn details(&self, seen: &Seen, out: &mut ReplyWriter) {
        if seen.ending.is_some() || seen.purse.cash <= Won::ZERO || seen.has_house_rules {
            return;
        }
        for game in games(seen) {
            out.say(say!(
                "plain-worst",
                table = names::table(game.table()),
                times = most_stakes_lost(game)
            ));
        }
    }

    fn rules(&self, seen: &Seen, out: &mut ReplyWriter) {
        for game in games(seen) {
            let stake = example_stake(seen, game.table());
            let pays = seen.in_force.pay_table(game, stake);
            let table = names::table(game.table());
            let mean = Arg::Net(pays.forecast().mean);
            out.say(say!(
                "plain-rules-rolled",
                table = table,
                sides = game.sides(),
                stake = stake,
                mean = mean
            ));
            out.pay_table(&pays, names::line);
        }
    }
}
