//! The Hustle's build and its bosses, for the screens and the notebook alike.

pub mod afterword;
mod piece_view;
mod symbol;

pub use piece_view::PieceView;
pub use symbol::{Symbol, SymbolState};

use std::collections::BTreeSet;

use crate::rules::action::PieceSet;
use crate::rules::modes::hustle::HustleView;
use crate::rules::modes::hustle::state::{Item, Showdown, Stretch};
use crate::rules::scoring::{Mark, Piece, Ware};
use crate::rules::{Seen, Won};
use crate::text::abilities::sentences;
use crate::text::hustle::content::{self, Described};
use crate::text::hustle::starts;
use crate::text::names;
use crate::text::story::Speaker;
use crate::ui::art::emblem::{self, Emblem};
use crate::ui::art::picture::Portrait;
use crate::ui::prelude::*;

/// This stretch's showdown, in words.
pub struct ShowdownWords {
    pub name: Phrase,
    /// When, and at which table.
    pub seat: Phrase,
    pub twist: Phrase,
    pub goal: Phrase,
    pub flavour: Phrase,
}

/// How a player stands who is `short` of Baek's book.
pub fn book_words(short: Won) -> (Phrase, Ink) {
    if short > Won::ZERO {
        (say!("hustle-book-short", amount = short), Ink::Accent)
    } else {
        (say!("hustle-book-won"), Ink::Gain)
    }
}

/// The limit on a table matters only until his share is won.
fn baeks_terms(view: &HustleView) -> Phrase {
    let tables = view.last_tables();
    let rounds = view.rounds_with_baek();
    let mut terms = vec![say!("hustle-baek-twist", tables = tables, rounds = rounds)];
    if view.owed_to_baek() != Some(Won::ZERO) {
        terms.push(say!("hustle-baek-limit", limit = view.table_limit()));
    }
    sentences(terms)
}

pub fn showdown_words(view: &HustleView) -> ShowdownWords {
    let day = view.stretch.last_day();
    match view.stretch.showdown {
        Showdown::Boss { boss, venue } => {
            let boss = content::boss(boss, &view.content);
            let table = names::table(venue.table());
            let target = view.target(view.purse).unwrap_or_default();
            ShowdownWords {
                name: boss.name,
                seat: say!("hustle-boss-seat", table = table, day = day),
                twist: boss.does,
                goal: say!("hustle-boss-goal", target = target),
                flavour: boss.flavour,
            }
        }
        Showdown::Baek { .. } => ShowdownWords {
            name: say!("hustle-baek"),
            seat: say!("hustle-baek-seat", day = day),
            twist: baeks_terms(view),
            goal: match view.owed_to_baek().unwrap_or_default() {
                Won::ZERO => say!("hustle-baek-paid"),
                owed => say!("hustle-baek-goal", amount = owed),
            },
            flavour: match view.short_of_the_book() {
                Some(short) => book_words(short).0,
                None => say!("hustle-baek-flavour"),
            },
        },
    }
}

pub fn showdown_rows(view: &HustleView) -> Vec<SheetRow> {
    let words = showdown_words(view);
    vec![
        SheetRow::Note(words.name, Ink::Warn.bold()),
        SheetRow::note(words.seat),
        SheetRow::Note(words.twist, Ink::Text.into()),
        SheetRow::Note(words.goal, Ink::Gold.into()),
    ]
}

/// The face of this stretch's boss, in the top left corner of its area.
pub struct BossPortrait<'a> {
    pub view: &'a HustleView,
    pub look: &'a Look,
}

impl Widget for BossPortrait<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { view, look } = self;
        let Showdown::Boss { boss, .. } = view.stretch.showdown else {
            return Portrait {
                speaker: Speaker::Lender,
                look,
            }
            .render(area, buf);
        };
        Emblem {
            sprite: emblem::boss(&view.content.bosses[boss]),
            ground: Ink::Maroon,
            look,
        }
        .render(area, buf);
    }
}

/// The collections still to come. `None` in another mode, and once the run is over.
pub fn instalments(seen: &Seen) -> Option<Sheet> {
    let view = seen.hustle().filter(|_| seen.ending.is_none())?;
    let next = view.next_due();
    let mut rows = vec![SheetRow::Gap];
    let mut amounts = view.instalments().to_vec();
    if view.is_endless() {
        amounts.extend(&view.content.numbers.endless.bills);
    }
    for (index, amount) in amounts.into_iter().enumerate() {
        let day = Stretch::last_day_of(index);
        let amount = if day == next.day { next.amount } else { amount };
        let row = SheetRow::new(say!("day", day = day), Value::Won(amount));
        rows.extend((day >= next.day).then(|| row.marked_if(day == next.day)));
    }
    Some(Sheet::new(say!("panel-calendar"), rows))
}

/// Everything that is in play, with what it does. `None` in another mode.
pub fn build_sheet(seen: &Seen) -> Option<Sheet> {
    let view = seen.hustle()?;
    let all = &view.content;
    let build = &view.build;
    let mut rows = Vec::new();
    let charms = build.charms.iter().map(|held| content::held(*held, all));
    add_section(&mut rows, content::ware(Ware::Charm), charms.collect());
    let tricks = build
        .tricks
        .iter()
        .map(|id| content::item(Item::Trick(*id), all));
    add_section(&mut rows, content::ware(Ware::Trick), tricks.collect());
    let favours = build
        .favours
        .iter()
        .map(|id| content::item(Item::Favour(*id), all));
    add_section(&mut rows, content::ware(Ware::Favour), favours.collect());

    rows.push(SheetRow::heading(say!("hustle-kit")));
    for set in PieceSet::ALL {
        rows.push(SheetRow::Note(content::set(set), Ink::Text.bold()));
        rows.extend(
            kit_lines(view, set)
                .into_iter()
                .map(|line| SheetRow::note(Phrase::verbatim(line))),
        );
    }
    rows.push(SheetRow::Gap);
    add_section(&mut rows, say!("hustle-marks-heading"), marks_in_use(view));

    let mut start = vec![starts::own_background(view.start, all)];
    start.extend(view.start.challenge.map(|id| starts::challenge(id, all)));
    let tiers = all.tiers.ids().filter(|id| *id <= view.start.tier);
    start.extend(tiers.map(|id| starts::tier_rule(id, all)));
    for &(id, choice) in &view.answers {
        start.extend(content::lasting_answer(&all.incidents[id], choice));
    }
    add_section(&mut rows, say!("hustle-this-month"), start);
    rows.extend(starts::packs(all).map(SheetRow::note));
    Some(Sheet::new(say!("tab-build"), rows))
}

fn add_section(rows: &mut Vec<SheetRow>, heading: Phrase, things: Vec<Described>) {
    if things.is_empty() {
        return;
    }
    rows.push(SheetRow::heading(heading));
    for thing in things {
        rows.extend([
            SheetRow::Note(thing.name, Ink::Text.bold()),
            SheetRow::note(thing.does),
        ]);
    }
    rows.push(SheetRow::Gap);
}

/// One die; each strip; or each number of the deck as often as it is there.
fn kit_lines(view: &HustleView, set: PieceSet) -> Vec<String> {
    let rows = view.build.kit.distinct_rows(set);
    let label = |piece: &Piece| {
        let mark = if piece.mark.is_some() { "◆" } else { "" };
        content::number(set, piece.number) + mark
    };
    let line = |row: &Vec<Piece>| row.iter().map(label).collect::<Vec<_>>().join(" ");
    rows.iter().map(line).collect()
}

fn marks_in_use(view: &HustleView) -> Vec<Described> {
    let pieces = PieceSet::ALL
        .into_iter()
        .flat_map(|set| view.build.kit.rows(set))
        .flatten();
    let marks: BTreeSet<Mark> = pieces.filter_map(|piece| piece.mark).collect();
    marks
        .into_iter()
        .map(|mark| content::mark(mark, &view.content))
        .collect()
}
