//! The lessons of a first run, which come as it brings each thing in.

use crate::rules::action::HustleVerb;
use crate::rules::modes::hustle::{HustleView, Venue};
use crate::rules::scoring::{Setting, Ware};
use crate::rules::seen::Stop;
use crate::rules::{Day, Seen};
use crate::ui::prelude::*;

/// By then everything has been met, or has its help page.
const LAST_LESSON: Day = Day(13);

pub fn has_lessons(seen: &Seen) -> bool {
    seen.hustle()
        .is_some_and(|view| view.start.is_first_run && view.day <= LAST_LESSON)
}

/// Those that fit this moment, the most pressing first.
pub fn lessons(seen: &Seen, place: Place) -> Vec<Phrase> {
    match (seen.hustle(), place) {
        (Some(view), Place::Led(Stop::Street)) => on_the_street(view),
        (Some(view), Place::Led(Stop::Table(_))) => at_a_table(view),
        (Some(view), Place::Led(Stop::Pawnshop)) => at_the_pawnshop(view),
        _ => Vec::new(),
    }
}

fn when<const COUNT: usize>(lessons: [(bool, Phrase); COUNT]) -> Vec<Phrase> {
    let fitting = lessons.into_iter().filter(|(fits, _)| *fits);
    fitting.map(|(_, lesson)| lesson).collect()
}

fn on_the_street(view: &HustleView) -> Vec<Phrase> {
    let book = view.book();
    let may_raise = view.may(HustleVerb::Raise);
    when([
        (view.day == Day(3), say!("hustle-teach-boss")),
        (
            view.day == Day(4),
            say!("hustle-teach-tables", stale = book.get(Setting::StalePay)),
        ),
        (view.day == Day(5), say!("hustle-teach-records")),
        (view.day == Day(7), say!("hustle-teach-jobs")),
        (may_raise, say!("hustle-teach-raise", key = Hotkey::Raise)),
    ])
}

fn at_a_table(view: &HustleView) -> Vec<Phrase> {
    let Some(night) = view.night() else {
        return Vec::new();
    };
    let book = view.book();
    let round = night.rounds_played.saturating_add(1);
    let safe = book.get(Setting::SafeHeat);
    if night.tabletop.is_none() {
        return when([
            (
                view.day == Day(1) && round == 2,
                say!("hustle-teach-take", amount = view.due()),
            ),
            (
                view.day >= Day(2) && night.tips > 0,
                say!("hustle-teach-tips"),
            ),
        ]);
    }
    let is_dice = night.venue == Venue::Chinchiro;
    let is_watched = book.get(Setting::Watched) > 0;
    when([
        (view.day == Day(1) && round == 1, say!("hustle-teach-nudge")),
        (
            view.day == Day(1) && round == 2,
            say!("hustle-teach-shapes", most = book.get(Setting::MostHeat)),
        ),
        (
            view.day == Day(2) && round == 1,
            say!("hustle-teach-heat", safe = safe),
        ),
        (view.day == Day(2) && round > 2, say!("hustle-teach-risk")),
        (
            !is_dice,
            Phrase::of("hustle-teach", night.venue.table().name())
                .with("hit", Hotkey::Hit)
                .with("discard", Hotkey::Discard),
        ),
        (
            is_watched && view.day <= Day(6),
            say!(
                "hustle-teach-watched",
                heat = 1 + book.get(Setting::WatchedHeat)
            ),
        ),
        (
            is_dice && book.facts.discards > 0 && view.day <= Day(9),
            say!("hustle-teach-rethrow", key = Hotkey::Pick),
        ),
        (
            !view.build.tricks.is_empty(),
            say!("hustle-teach-tricks", key = Hotkey::Tricks),
        ),
        (
            view.has_extras(),
            say!("hustle-teach-cheat", key = Hotkey::Tricks),
        ),
    ])
}

fn at_the_pawnshop(view: &HustleView) -> Vec<Phrase> {
    when([
        (
            view.day == Day(1),
            say!("hustle-teach-shop", key = Hotkey::Sleep),
        ),
        (
            view.build.charms.len() > 1 && view.day <= Day(6),
            say!("hustle-teach-order", key = Hotkey::Charms),
        ),
        (view.day == Day(4), say!("hustle-teach-lessons")),
        (
            view.has_ware(Ware::Doctoring),
            say!("hustle-teach-doctoring"),
        ),
    ])
}
