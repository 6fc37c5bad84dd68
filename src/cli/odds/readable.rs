//! The odds as a table for people to read.

use super::report::{HandOdds, OddsReport, PayTableOdds};
use crate::cli::Context;
use crate::cli::columns::columns;
use crate::rules::tables::blackjack::odds::PlayMean;
use crate::text::{Arg, Phrase, figures, names, say};

pub fn readable(title: Phrase, report: &OddsReport, context: &Context) -> String {
    let mut lines = vec![context.say(title)];
    if let Some(table) = &report.pay_table {
        lines.extend(pay_table(table, context));
    }
    match &report.hand {
        Some(hand) => lines.extend(moves(hand, context)),
        None => lines.push(context.say(mean(report))),
    }
    lines.join("\n")
}

fn pay_table(table: &PayTableOdds, context: &Context) -> Vec<String> {
    let heading = [
        say!("odds-outcome"),
        say!("odds-ways", ways = figures::grouped(table.ways)),
        say!("odds-chance"),
        say!("odds-net", stake = table.stake),
    ];
    let mut rows = Vec::new();
    for outcome in &table.outcomes {
        let net = if outcome.least == outcome.most {
            figures::net(context.lang, outcome.least)
        } else {
            let least = Arg::Net(outcome.least);
            let most = Arg::Net(outcome.most);
            context.say(say!("odds-range", least = least, most = most))
        };
        rows.push([
            context.say(outcome.title.clone()),
            figures::grouped(outcome.ways),
            figures::percent(outcome.chance),
            net,
        ]);
    }
    columns(heading.map(|title| context.say(title)), rows)
}

fn moves(hand: &HandOdds, context: &Context) -> Vec<String> {
    let heading = [say!("odds-move"), say!("odds-per-won")];
    let mut rows = Vec::new();
    for &PlayMean { play, mean } in &hand.moves {
        rows.push([context.say(names::blackjack_play(play)), signed(mean)]);
    }
    let mut lines = columns(heading.map(|title| context.say(title)), rows);
    if let Some(best) = hand.best {
        lines.push(context.say(say!("odds-best", play = names::blackjack_play(best))));
    }
    if hand.peeked {
        lines.push(context.say(say!("odds-peeked")));
    }
    lines
}

fn mean(report: &OddsReport) -> Phrase {
    let mut mean = signed(report.ev);
    if let Some(fraction) = &report.fraction {
        mean += &format!(" ({})", figures::with_minus(fraction));
    }
    match report.pay_table {
        Some(_) => say!("odds-mean", mean = mean),
        None => say!("odds-mean-best", mean = mean),
    }
}

fn signed(mean: f64) -> String {
    figures::with_minus(&format!("{mean:+.6}"))
}
