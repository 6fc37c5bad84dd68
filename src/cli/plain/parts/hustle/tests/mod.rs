//! These play the built-in content, since only that has words. None depends on what it holds.

mod months;
mod tampered;
mod typing;

use crate::cli::plain::tests::new_run;
use crate::rules::action::HustleAction;
use crate::rules::modes::hustle::state::{Dealt, Item, Shelf, Stage};
use crate::rules::modes::hustle::tests::pieces;
use crate::rules::modes::hustle::{HustleView, Venue};
use crate::rules::{Action, Mode, Places, Run};

fn view(run: &Run) -> HustleView {
    run.seen().hustle().unwrap().clone()
}

/// A first round at `venue`, with these pieces on the table and none of them watched.
fn seated(venue: Venue, lying: &str) -> Run {
    let mut run = new_run(Mode::Hustle, 1);
    let sit = HustleAction::Sit(venue.table());
    run.apply(&Action::Hustle(sit)).unwrap();
    let night = run.hustle_mut().0.night_mut().unwrap();
    let top = night.tabletop.as_mut().unwrap();
    top.pieces = pieces(lying).into_iter().map(Dealt::from).collect();
    top.watched = Places::NONE;
    run
}

/// At a pawnshop that has these, with tips enough for any.
fn shopping(items: &[Item]) -> Run {
    let mut run = new_run(Mode::Hustle, 1);
    let (game, _) = run.hustle_mut();
    game.tips = 50;
    game.stage = Stage::Shop(Shelf {
        offers: items.iter().copied().map(Some).collect(),
        rerolls: 0,
    });
    run
}
