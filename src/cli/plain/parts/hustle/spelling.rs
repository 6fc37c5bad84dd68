//! Writes an action as a line that plays it.

use super::commands::COMMANDS;
use crate::rules::action::{HustleAction, Purchase, RoundPlay, TrickSource};
use crate::rules::modes::hustle::state::Stage;
use crate::rules::modes::hustle::{HustleView, Venue};
use crate::rules::{Nudges, Places, Table};
use crate::text::hustle::content;
use crate::text::{Lang, names, say};

pub fn line(action: HustleAction, view: &HustleView, lang: Lang) -> String {
    let word = word(command_name(action, view), lang);
    let line = format!("{word} {}", arguments(action, lang));
    line.trim_end().to_owned()
}

/// The command called `name`, as it is typed in `lang`.
pub fn word(name: &'static str, lang: Lang) -> &'static str {
    let command = COMMANDS.iter().find(|command| command.name == name);
    command.map_or(name, |command| command.word(lang))
}

/// The name of the command that plays `action` now.
pub fn command_name(action: HustleAction, view: &HustleView) -> &'static str {
    let venue = view.night().map(|night| night.venue);
    match action {
        HustleAction::Choose(_) if matches!(view.stage, Stage::Puzzle(_)) => "move",
        HustleAction::Choose(_) => "choose",
        HustleAction::Draw(_) => "draw",
        HustleAction::Sit(Table::Chinchiro) => "dice",
        HustleAction::Sit(table) => table.name(),
        HustleAction::Skip => "skip",
        HustleAction::Raise => "raise",
        HustleAction::Deal => "deal",
        HustleAction::Redraw(_) if venue == Some(Venue::Poker) => "discard",
        HustleAction::Redraw(_) => "rethrow",
        HustleAction::Posts(_) => "posts",
        HustleAction::Hit(_) => "hit",
        HustleAction::Double(_) => "double",
        HustleAction::Score(_) if venue == Some(Venue::Poker) => "play",
        HustleAction::Score(_) if venue == Some(Venue::Blackjack) => "stand",
        HustleAction::Score(_) => "score",
        HustleAction::Use { trick, .. } => match trick {
            TrickSource::Cheat => "cheat",
            TrickSource::Pocket(_) => "use",
        },
        HustleAction::Leave => "leave",
        HustleAction::Buy(_) => "buy",
        HustleAction::Pick(_) => "pick",
        HustleAction::Pass => "pass",
        HustleAction::Sell(_) => "sell",
        HustleAction::Drop(_) => "drop",
        HustleAction::Reorder { .. } => "reorder",
        HustleAction::Reroll => "reroll",
        HustleAction::Ticket(_) => "ticket",
        HustleAction::Sleep => "sleep",
        HustleAction::Endless => "endless",
    }
}

fn arguments(action: HustleAction, lang: Lang) -> String {
    match action {
        HustleAction::Choose(index) | HustleAction::Sell(index) | HustleAction::Drop(index) => {
            counted([index])
        }
        HustleAction::Draw(shifts) | HustleAction::Hit(shifts) | HustleAction::Double(shifts) => {
            clauses(Places::NONE, shifts, lang)
        }
        HustleAction::Score(RoundPlay { picks, nudges }) => clauses(picks, nudges, lang),
        HustleAction::Redraw(places) | HustleAction::Posts(places) => counted(places.iter()),
        HustleAction::Use { trick, piece } => match trick {
            TrickSource::Pocket(pocket) => counted([pocket].into_iter().chain(piece)),
            TrickSource::Cheat => counted(piece),
        },
        HustleAction::Buy(purchase) | HustleAction::Pick(purchase) => bought(purchase, lang),
        HustleAction::Reorder { from, to } => counted([from, to]),
        HustleAction::Ticket(Some(numbers)) => names::numbers(numbers),
        HustleAction::Ticket(None) => lang.say(&say!("plain-hustle-typed-auto")),
        HustleAction::Sit(_)
        | HustleAction::Skip
        | HustleAction::Raise
        | HustleAction::Deal
        | HustleAction::Leave
        | HustleAction::Pass
        | HustleAction::Reroll
        | HustleAction::Sleep
        | HustleAction::Endless => String::new(),
    }
}

/// `1 3`, for the indices 0 and 2.
fn counted(indices: impl IntoIterator<Item = usize>) -> String {
    let places = indices.into_iter().map(|index| (index + 1).to_string());
    places.collect::<Vec<_>>().join(" ")
}

/// `1 2 5, 5 down 2`
fn clauses(picks: Places, nudges: Nudges, lang: Lang) -> String {
    let mut clauses = Vec::new();
    if !picks.is_empty() {
        clauses.push(counted(picks.iter()));
    }
    for (index, by) in nudges.shifts() {
        let clause = if by > 0 {
            say!("plain-hustle-typed-up")
        } else {
            say!("plain-hustle-typed-down")
        };
        let clause = clause.with("place", index + 1);
        clauses.push(lang.say(&clause.with("steps", by.unsigned_abs())));
    }
    clauses.join(", ")
}

/// `3 dice 1 to 6`
fn bought(purchase: Purchase, lang: Lang) -> String {
    let offer = counted([purchase.offer]);
    let Some(target) = purchase.target else {
        return offer;
    };
    let set = lang.say(&content::set(target.set));
    let number = content::number(target.set, target.number);
    let numbers = match target.to {
        Some(to) => {
            let to = content::number(target.set, to);
            lang.say(&say!("plain-hustle-typed-to", number = number, to = to))
        }
        None => number,
    };
    format!("{offer} {set} {numbers}")
}
