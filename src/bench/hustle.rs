//! What the Hustle works out while a key is down, under a build that makes it slow.

use std::hint::black_box;

use super::Job;
use crate::rules::action::{HustleAction, PieceSet, RoundPlay};
use crate::rules::modes::hustle::content::Content;
use crate::rules::modes::hustle::odds::shape_odds;
use crate::rules::modes::hustle::state::{HeldCharm, TableState};
use crate::rules::modes::hustle::{HustleView, Venue};
use crate::rules::scoring::{Ability, Effect, Mark, Rule, Setting, Source, Trigger};
use crate::rules::tables::poker::MOST_CARDS;
use crate::rules::{Mode, Run, Seed, Setup};

/// How many deals each job goes through, one for each call.
const DEALS: u64 = 16;

/// For each table, a preview and the list of options; and the odds of the shapes.
pub fn hustle() -> Vec<(String, Job)> {
    let mut jobs = Vec::new();
    for venue in Venue::ALL {
        let table = venue.table().name();
        jobs.push((format!("preview-{table}"), job(venue, preview)));
        jobs.push((format!("options-{table}"), job(venue, options)));
    }
    jobs.push(("odds".to_owned(), job(Venue::Poker, odds)));
    jobs
}

fn job(venue: Venue, work: fn(&HustleView) -> Option<()>) -> Job {
    let rounds: Vec<_> = (0..DEALS)
        .map(|seed| heavy_round(venue, Seed(seed)))
        .collect();
    let mut calls = 0;
    Box::new(move || {
        calls += 1;
        work(rounds[calls % rounds.len()].as_ref()?)
    })
}

fn preview(view: &HustleView) -> Option<()> {
    let top = view.tabletop()?;
    let mut play = RoundPlay::default();
    if top.state == TableState::Hand {
        play.picks = (0..MOST_CARDS).collect();
    }
    black_box(view.judge()?.preview(top, play)).ok().map(drop)
}

fn options(view: &HustleView) -> Option<()> {
    let options = black_box(view.judge()?.options(view.tabletop()?));
    (!options.is_empty()).then_some(())
}

fn odds(view: &HustleView) -> Option<()> {
    for set in PieceSet::ALL {
        black_box(shape_odds(&view.build.kit, set, view.book().rules));
    }
    Some(())
}

/// With every favour, a mark on every piece, and as many of the slowest charms as can be held.
fn heavy_round(venue: Venue, luck: Seed) -> Option<HustleView> {
    let run = Run::new(Setup::new(Mode::Hustle, luck));
    let mut view = run.seen().hustle()?.clone();
    let content = view.content.clone();
    let build = &mut view.game.build;
    build.favours = content.favours.ids().collect();
    build.charms = slowest_charms(&content);
    let kit = &mut build.kit;
    let pieces = kit.dice.iter_mut().chain(&mut kit.strips).flatten();
    for (nth, piece) in pieces.chain(&mut kit.deck).enumerate() {
        piece.mark = Some(Mark((nth % content.marks.len()) as u8));
    }
    let view = view.after(HustleAction::Sit(venue.table()), luck).ok()?;
    let posts = HustleAction::Posts([0, 4].into_iter().collect());
    Some(view.after(posts, luck).unwrap_or(view))
}

/// First those that allow more nudges, and then those that fire most often.
fn slowest_charms(content: &Content) -> Vec<HeldCharm> {
    let widens = |effect: &Effect| {
        let more_heat = [Setting::MostHeat, Setting::FreeHeat, Setting::UnseenHeat];
        matches!(effect.rule(), Some(Rule::LongNudge | Rule::Diagonals))
            || more_heat
                .iter()
                .any(|setting| effect.added_to(*setting) > 0)
    };
    let is_for_each_piece = |ability: &Ability| matches!(ability.trigger, Trigger::Scored(_));
    let mut ids: Vec<_> = content.charms.ids().collect();
    ids.sort_by_key(|id| {
        let abilities = &content.charms[*id].abilities;
        let source = Source::new(abilities);
        let repeats = source.effects().any(|effect| *effect == Effect::Again);
        (
            source.effects().any(widens),
            repeats,
            abilities.iter().any(is_for_each_piece),
        )
    });
    let slots = content.numbers.settings[&Setting::Slots].most as usize;
    let slowest = ids.into_iter().rev().take(slots);
    slowest.map(|id| HeldCharm::new(id, content)).collect()
}
