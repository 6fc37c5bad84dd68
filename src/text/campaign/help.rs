//! The campaign's rules in prose, with the figures that are in force now.

use crate::rules::modes::campaign::{RoundOutcome, Standing, TABLES, Wager, has_nudge, numbers};
use crate::rules::tables::rolled::{Face, RolledGame};
use crate::rules::{Percent, Table, Won};
use crate::text::abilities::{listed, sentences};
use crate::text::figures::EXAMPLE_STAKE;
use crate::text::{Arg, Phrase, names, say};

/// The whole street: hours, collections, limits, streaks and the nudge.
pub fn help(standing: &Standing) -> Vec<Phrase> {
    let mut paragraphs = vec![hours(standing)];
    paragraphs.extend(daily_rounds(standing));
    paragraphs.extend(collections());
    paragraphs.push(say!("help-campaign-debt"));
    paragraphs.extend(top_stakes(standing));
    paragraphs.push(say!("help-campaign-mornings"));
    let nudgeable: Vec<Table> = TABLES
        .into_iter()
        .filter(|table| has_nudge(*table))
        .collect();
    paragraphs.extend(help_tables(standing, &nudgeable));
    paragraphs
}

/// What the campaign adds to `tables`: the streak, the nudge, heat, the crowd and being caught.
pub fn help_tables(standing: &Standing, tables: &[Table]) -> Vec<Phrase> {
    let explain = |words: fn(&Standing, Table) -> Option<Phrase>| {
        by_table(tables, |table| words(standing, table))
    };
    let mut paragraphs = explain(streak);
    paragraphs.push(say!("help-nudge"));
    paragraphs.extend(explain(reach));
    paragraphs.extend(explain(heat));
    paragraphs.extend(explain(free_nudges));
    paragraphs.extend(explain(risk));
    paragraphs.extend(explain(crowd));
    paragraphs.extend(explain(penalty));
    if tables.contains(&Table::Chinchiro) {
        paragraphs.push(example(standing));
    }
    paragraphs.push(say!("help-in-force"));
    paragraphs
}

pub fn help_pawnshop(standing: &Standing) -> Vec<Phrase> {
    vec![
        say!(
            "help-pawnshop",
            shelf = standing.shop_terms().shelf_size(),
            slots = standing.shop_terms().slots()
        ),
        say!("help-pawnshop-prices", back = numbers().shop.buy_back),
        say!("help-pawnshop-order"),
    ]
}

/// Each thing that `words` says, once. What holds at only some of `tables` is said with their
/// names.
fn by_table(tables: &[Table], words: impl Fn(Table) -> Option<Phrase>) -> Vec<Phrase> {
    let mut groups: Vec<(Phrase, Vec<Table>)> = Vec::new();
    for &table in tables {
        let Some(said) = words(table) else { continue };
        match groups.iter_mut().find(|(other, _)| *other == said) {
            Some((_, alike)) => alike.push(table),
            None => groups.push((said, vec![table])),
        }
    }
    let mut paragraphs = Vec::new();
    for (said, alike) in groups {
        let is_everywhere = alike.len() == tables.len();
        paragraphs.push(match listed(alike.into_iter().map(names::table)) {
            Some(at) if !is_everywhere => say!("rule-at", at = at, does = said),
            _ => said,
        });
    }
    paragraphs
}

fn hours(standing: &Standing) -> Phrase {
    let takes = |table| numbers().table(table).hours;
    say!(
        "help-campaign-hours",
        hours = standing.rules().hours_in_day(),
        round = takes(Table::Chinchiro),
        poker = takes(Table::Poker),
        marble = takes(Table::Marble)
    )
}

fn daily_rounds(standing: &Standing) -> Option<Phrase> {
    let mut limits = Vec::new();
    for table in TABLES {
        if let Some(rounds) = standing.at(table).rounds_a_day() {
            let table = names::table(table);
            limits.push(say!("help-campaign-ration", table = table, rounds = rounds));
        }
    }
    Some(say!("help-campaign-daily", tables = listed(limits)?))
}

fn collections() -> Option<Phrase> {
    let periods = numbers().periods.iter();
    let marks = periods.map(|period| {
        say!(
            "help-campaign-mark",
            day = period.last_day,
            mark = period.mark
        )
    });
    Some(say!("help-campaign-collections", marks = listed(marks)?))
}

fn top_stakes(standing: &Standing) -> Option<Phrase> {
    let ahead = numbers()
        .periods
        .iter()
        .filter(|period| period.last_day >= standing.today.day);
    let tops = ahead.map(|period| {
        say!(
            "help-campaign-top",
            top = standing.top_stake_in(*period, Table::Chinchiro),
            day = period.last_day
        )
    });
    Some(say!("help-campaign-limits", tops = listed(tops)?))
}

fn streak(standing: &Standing, table: Table) -> Option<Phrase> {
    let steps = standing.at(table).streak_steps();
    if steps == 0 {
        return None;
    }
    let grows = say!("help-streak", most = 2u32.saturating_pow(steps.into()));
    let ends = if standing.at(table).keeps_streak() {
        say!("help-streak-halves")
    } else {
        say!("help-streak-ends")
    };
    Some(sentences([grows, ends]))
}

fn reach(standing: &Standing, table: Table) -> Option<Phrase> {
    let reach = standing.at(table).reach();
    (reach > 1).then(|| say!("help-nudge-reach", count = reach))
}

fn heat(standing: &Standing, table: Table) -> Option<Phrase> {
    Some(say!(
        "help-nudge-heat",
        most = numbers().heat.most,
        cooling = standing.at(table).cooling()
    ))
}

fn free_nudges(standing: &Standing, table: Table) -> Option<Phrase> {
    let count = standing.at(table).free_nudges();
    (count > 0).then(|| say!("help-nudge-free", count = count))
}

/// Every step is listed, because a risk is cut to a whole percent and so need not rise evenly.
fn risk(standing: &Standing, table: Table) -> Option<Phrase> {
    let safe = standing.at(table).safe_pips();
    let risky = (safe + 1)..=numbers().heat.most;
    let steps = risky.map(|heat| {
        say!(
            "help-nudge-step",
            heat = heat,
            risk = standing.at(table).risk(heat)
        )
    });
    Some(match listed(steps) {
        Some(steps) => say!("help-nudge-risk", safe = safe, steps = steps),
        None => say!("help-nudge-no-risk"),
    })
}

fn crowd(standing: &Standing, table: Table) -> Option<Phrase> {
    let unwatched = numbers().heat.safe;
    Some(say!(
        "help-nudge-crowd",
        safe = unwatched,
        crowd = standing.at(table).crowd(unwatched + 1)
    ))
}

fn penalty(standing: &Standing, table: Table) -> Option<Phrase> {
    let penalty = standing.at(table).penalty(EXAMPLE_STAKE);
    let fine = match penalty.fine {
        Won::ZERO => say!("help-nudge-no-fine"),
        fine => say!("help-nudge-fine", fine = fine, stake = EXAMPLE_STAKE),
    };
    Some(sentences([
        say!("help-nudge-caught", days = penalty.barred_days),
        fine,
    ]))
}

/// One nudge at the dice, on a cold table and on one that has just drawn a crowd.
fn example(standing: &Standing) -> Phrase {
    const DICE: Table = Table::Chinchiro;
    let stake = standing.at(DICE).stakes().clamp(EXAMPLE_STAKE);
    let outcome =
        |numbers: [u8; 3]| RoundOutcome::of_faces(RolledGame::Chinchiro, numbers.map(Face), stake);
    let nudged = |heat| {
        let wager = Wager {
            nudges: 1,
            risky: standing.at(DICE).risk(heat) > Percent::ZERO,
            ..Wager::new(DICE, stake)
        };
        let payout_rules = standing.at(DICE).payout_rules();
        Arg::Net(payout_rules.net(wager, heat, outcome([4, 4, 4])))
    };
    let hot = numbers().heat.safe + 1;
    say!(
        "help-nudge-example",
        stake = stake,
        before = Arg::Net(standing.at(DICE).honest_net(stake, outcome([4, 4, 5]))),
        after = nudged(1),
        heat = hot,
        cheered = nudged(hot),
        risk = standing.at(DICE).risk(hot)
    )
}
