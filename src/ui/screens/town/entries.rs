//! The town's menu: each place, and what is worth knowing about it before going in.

use crate::rules::seen::{Closed, TableStatus};
use crate::rules::tables::rolled::RolledGame;
use crate::rules::{Action, Day, Refusal, Seen, Table, Verb, Won};
use crate::text::names;
use crate::ui::panels::heat;
use crate::ui::prelude::*;

/// The places in the order of their hotkeys. The town itself stands for going to bed.
pub fn places(seen: &Seen) -> Vec<Place> {
    let is_on_street = |table: &Table| RolledGame::at(*table).is_some();
    let (street, alley): (Vec<_>, Vec<_>) = seen.tables.iter().copied().partition(is_on_street);
    let mut places: Vec<Place> = street.into_iter().map(Place::Table).collect();
    places.extend([Place::Lottery, Place::Bank]);
    places.extend(alley.into_iter().map(Place::Table));
    if seen.pawnshop.is_some() {
        places.push(Place::Pawnshop);
    }
    places.push(Place::Town);
    places
}

/// One for each of the [`places`].
pub fn entries(scene: &Scene) -> Vec<MenuItem> {
    let entry = |(digit, place)| match place {
        Place::Table(at) => table(scene, at).key(digit),
        Place::Lottery => lottery(&scene.seen).key(digit),
        Place::Bank => bank(&scene.seen).key(digit),
        Place::Pawnshop => pawnshop(scene).key(digit),
        Place::Town | Place::Opening | Place::Incident | Place::Led(_) | Place::Ending => {
            bed(&scene.seen).key('n')
        }
    };
    ('1'..).zip(places(&scene.seen)).map(entry).collect()
}

fn table(scene: &Scene, table: Table) -> MenuItem {
    let entry = MenuItem::new(names::table(table), Command::Go(Place::Table(table)));
    if let Err(refusal) = scene.offer(Verb::Bet(table)) {
        return closed_table(entry, refusal);
    }
    match scene.seen.in_force.status(table) {
        Some(status) => open_table(entry, status),
        None => entry.detail(Phrase::of("town", table.name()), Ink::Dim),
    }
}

/// Says why the table would refuse a stake.
fn closed_table(entry: MenuItem, refusal: Refusal) -> MenuItem {
    let mark = Phrase::verbatim("✗");
    let (why, ink) = match refusal.closed() {
        Some(Closed::Barred { until }) => (heat::barred(until), Ink::Loss),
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
    let pips = Phrase::verbatim(nudge::pips(heat, heat.now).to_string());
    let (brief, ink) = match heat.now {
        0 => ("○".to_owned(), Ink::Dim),
        now if now < heat.safe => (format!("●{now}"), Ink::Gold),
        now => (format!("●{now}"), Ink::Loss),
    };
    entry.detail(pips, ink).brief(Phrase::verbatim(brief))
}

fn lottery(seen: &Seen) -> MenuItem {
    let (detail, ink) = match &seen.town {
        Some(town) if town.lottery.prizes() > Won::ZERO => (say!("town-prize"), Ink::Gold),
        Some(town) if town.day.next_draw().is_none() => (say!("lottery-closed"), Ink::Dim),
        _ => (say!("town-lottery"), Ink::Dim),
    };
    MenuItem::new(say!("name-lottery"), Command::Go(Place::Lottery)).detail(detail, ink)
}

fn bank(seen: &Seen) -> MenuItem {
    let entry = MenuItem::new(say!("name-bank"), Command::Go(Place::Bank));
    if seen.purse.clears_debt() {
        return entry.detail(say!("town-clears"), Ink::Gold);
    }
    entry.detail(say!("town-bank"), Ink::Dim)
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
    let town = seen.town.as_ref();
    let left = town.map_or(0, |town| town.day.until(Day::LAST));
    MenuItem::new(say!("town-sleep"), Command::Play(Action::Sleep))
        .detail(say!("town-nights", left = left), Ink::Dim)
}
