//! The town's menu: each place, and what is worth knowing about it before going in.

use crate::rules::seen::{Closed, TableStatus};
use crate::rules::tables::rolled::RolledGame;
use crate::rules::{Action, Refusal, Seen, Table, Verb, Won};
use crate::text::figures::EXAMPLE_STAKE;
use crate::text::{Arg, names};
use crate::ui::panels::heat;
use crate::ui::prelude::*;

/// One for each of [`Place::in_town`]. Where there are digits enough the whole menu goes by number,
/// and ends in a way out of the game.
pub fn entries(scene: &Scene) -> Vec<MenuItem> {
    let places = Place::in_town(&scene.seen);
    let way_out = char::from_digit(places.len() as u32 + 1, 10).map(|digit| quit().key(digit));
    let entry = |(digit, place)| match place {
        Place::Table(at) => table(scene, at).key(digit),
        Place::Lottery => lottery(&scene.seen).key(digit),
        Place::Bank => bank(&scene.seen).key(digit),
        Place::Pawnshop => pawnshop(scene).key(digit),
        Place::Town | Place::Opening | Place::Incident | Place::Led(_) | Place::Ending => {
            let bed = bed(&scene.seen);
            match way_out {
                Some(_) => bed.key(digit),
                None => bed.key(Hotkey::Sleep),
            }
        }
    };
    let mut entries: Vec<_> = ('1'..).zip(places).map(entry).collect();
    entries.extend(way_out);
    entries
}

fn table(scene: &Scene, table: Table) -> MenuItem {
    let entry = MenuItem::new(names::table(table), Command::Go(Place::Table(table)));
    if let Err(refusal) = scene.offer(Verb::Bet(table)) {
        return closed_table(entry, refusal);
    }
    match (scene.seen.in_force.status(table), RolledGame::at(table)) {
        (Some(status), _) => open_table(entry, status),
        (None, Some(game)) => {
            let chance = chance_of_winning(game);
            described(entry, say!("town-chance", chance = chance))
        }
        (None, None) => entry,
    }
}

fn chance_of_winning(game: RolledGame) -> Arg {
    let pays = game.pay_table(EXAMPLE_STAKE);
    let wins = pays.rows.iter().filter(|row| row.least > Won::ZERO);
    Arg::Chance(wins.map(|row| pays.chance(row).to_f64()).sum())
}

/// Says why the table would refuse a stake.
fn closed_table(entry: MenuItem, refusal: Refusal) -> MenuItem {
    let mark = Phrase::verbatim("✗");
    let (why, ink) = match refusal.closed() {
        Some(Closed::Barred { .. }) => (say!("seat-banned"), Ink::Loss),
        Some(Closed::NoRoundsLeft) => (say!("town-done"), Ink::Dim),
        Some(Closed::NoHours { needed }) => (say!("town-hours", hours = needed), Ink::Dim),
        Some(Closed::NoCash) => (say!("town-no-cash"), Ink::Dim),
        Some(Closed::Busy) | None => (mark.clone(), Ink::Dim),
    };
    entry.unless(Some(refusal)).detail(why, ink).brief(mark)
}

/// Gives the table's heat, or the matches left.
fn open_table(entry: MenuItem, status: TableStatus) -> MenuItem {
    let Some(heat) = status.heat else {
        return match status.rounds_left {
            Some(left) => entry.detail(say!("seat-matches", left = left), Ink::Dim),
            None => entry,
        };
    };
    let brief = Phrase::verbatim(match heat.now {
        0 => String::new(),
        now => format!("●{now}"),
    });
    let detail = say!("seat-heat", heat = heat.now);
    entry.detail(detail, heat::ink(heat)).brief(brief)
}

fn lottery(seen: &Seen) -> MenuItem {
    let entry = MenuItem::new(say!("name-lottery"), Command::Go(Place::Lottery));
    match &seen.town {
        Some(town) if town.lottery.prizes() > Won::ZERO => starred(entry, say!("town-prize")),
        Some(town) if town.day.next_draw().is_none() => described(entry, say!("town-sold-out")),
        _ => described(entry, say!("town-lottery")),
    }
}

fn bank(seen: &Seen) -> MenuItem {
    let entry = MenuItem::new(say!("name-bank"), Command::Go(Place::Bank));
    if seen.purse.clears_debt() {
        return starred(entry, say!("town-clears"));
    }
    described(entry, say!("town-bank"))
}

/// With a `detail` that a narrow menu does without.
fn described(entry: MenuItem, detail: Phrase) -> MenuItem {
    entry.detail(detail, Ink::Dim).brief(Phrase::verbatim(""))
}

/// With good `news`, which a narrow menu marks with a star.
fn starred(entry: MenuItem, news: Phrase) -> MenuItem {
    entry.detail(news, Ink::Gold).brief(Phrase::verbatim("★"))
}

fn pawnshop(scene: &Scene) -> MenuItem {
    let shop = scene.seen.pawnshop;
    let offers = 0..shop.map_or(0, |shop| shop.offers);
    let can_buy = |offer: &usize| scene.offer(Verb::Buy(*offer)).is_ok();
    let affordable = offers.filter(can_buy).count();
    let ink = if affordable > 0 { Ink::Gold } else { Ink::Dim };
    let detail = match shop {
        Some(shop) if !shop.has_free_slot => say!("town-slots-full"),
        _ => say!("town-affordable", count = affordable),
    };
    MenuItem::new(say!("name-pawnshop"), Command::Go(Place::Pawnshop)).detail(detail, ink)
}

fn bed(seen: &Seen) -> MenuItem {
    let days = seen.town.as_ref().map_or(0, |town| town.day.days_left());
    MenuItem::new(say!("town-sleep"), Command::Play(Action::Sleep))
        .detail(say!("town-days-left", days = days), Ink::Dim)
        .brief(say!("town-days-left-brief", days = days))
}

fn quit() -> MenuItem {
    let command = Command::Quit.after_asking(say!("ask-quit"));
    MenuItem::new(say!("town-quit"), command)
}
