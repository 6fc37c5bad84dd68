//! The five tables, the night at one of them, and what lies there.

use std::collections::BTreeMap;

use super::{described, hundredths, piece, pieces, places, share, wares};
use crate::cli::plain::json::{Object, object};
use crate::rules::modes::hustle::content::{Boss, Id, Job};
use crate::rules::modes::hustle::judge::{Judge, total};
use crate::rules::modes::hustle::state::{JobProgress, Night, TableState, Tabletop};
use crate::rules::modes::hustle::{HustleView, Venue};
use crate::rules::scoring::{Piece, Setting, Shape};
use crate::text::Lang;
use crate::text::hustle::content;

pub fn boss(id: Id<Boss>, view: &HustleView, lang: Lang) -> Object {
    let content = &view.content;
    described(&content.bosses[id].id, &content::boss(id, content), lang)
}

fn job(id: Id<Job>, view: &HustleView, lang: Lang) -> Object {
    let job = &view.content.jobs[id];
    let terms = object!(times = job.times, tips = job.tips, gift = job.gift);
    described(&job.id, &content::job(id, &view.content), lang).and(terms)
}

pub fn tables(view: &HustleView, lang: Lang) -> BTreeMap<Venue, Object> {
    let table = |venue: Venue| {
        let tonight = view.night().filter(|night| night.venue == venue);
        let night = tonight.cloned().unwrap_or_else(|| view.night_at(venue));
        let judge = Judge::new(view, view.purse, &night);
        let cheating = &judge.cheating;
        let heats = || 0..=cheating.most_heat;
        let twist = view.stretch.showdown.twist_at(venue);
        let json = object!(
            open = view.check_seat(venue).is_ok(),
            heat = view.heat[venue],
            safe_heat = cheating.safe_heat,
            most_heat = cheating.most_heat,
            risks = Vec::from_iter(heats().map(|heat| share(cheating.risk_at(heat)))),
            crowds = Vec::from_iter(heats().map(|heat| share(cheating.crowd_at(heat)))),
            cooling = judge.book.get(Setting::Cooling),
            rounds = judge.book.get(Setting::Plays),
            point = hundredths(judge.point),
            stale = view.is_stale(venue),
            record = view.records[venue],
            taken = view.stretch.takes[venue],
            job = view.jobs[venue].map(|id| job(id, view, lang)),
            twist = twist.map(|id| boss(id, view, lang))
        );
        (venue, json)
    };
    Venue::ALL.map(table).into()
}

pub fn night(view: &HustleView, night: &Night, lang: Lang) -> Object {
    let judge = Judge::new(view, view.purse, night);
    let rounds_left = judge.book.facts.rounds_left;
    let progress = |progress: JobProgress| {
        let terms = &view.content.jobs[progress.id];
        job(progress.id, view, lang).and(object!(
            count = progress.count,
            done = progress.is_done(terms, rounds_left),
            failed = progress.is_failed(terms, rounds_left)
        ))
    };
    let scored = Shape::ALL.iter().filter(|it| night.shapes_scored.has(**it));
    let tricks = night.tricks.iter().map(|it| wares::trick_id(*it, view));
    let mut pile = night.pile.cards.clone();
    pile.sort_unstable();
    object!(
        rounds_played = night.rounds_played,
        rounds_left = rounds_left,
        redraws_left = judge.book.facts.discards,
        free_heat = judge.cheating.free_heat,
        unseen_heat = judge.cheating.unseen_heat,
        tips = night.tips,
        lost_if_caught = view.lost_if_caught(view.purse),
        streak = night.streak,
        shapes_scored = Vec::from_iter(scored),
        tricks = Vec::from_iter(tricks),
        job = night.job.map(progress),
        hand = pieces(&night.hand, view),
        pile = pieces(&pile, view),
        next_card = night.pile.next.map(|card| piece(card, view))
    )
}

/// `None` between rounds.
pub fn tabletop(view: &HustleView) -> Option<Object> {
    let top = view.tabletop()?;
    let cheating = view.judge()?.cheating;
    let lying = |(index, each): (usize, Piece)| {
        let is_loose = cheating.check_loose(top, index).is_ok();
        piece(each, view).and(object!(
            fresh = top.pieces[index].is_fresh,
            nudge_heat = is_loose.then(|| cheating.cost(top, index, 1))
        ))
    };
    let lying = view.pieces().into_iter().enumerate().map(lying);
    let common = object!(
        pieces = Vec::from_iter(lying),
        watched = places(top.watched.iter())
    );
    Some(common.and(own(top, view)))
}

/// What only this table has.
fn own(top: &Tabletop, view: &HustleView) -> Object {
    match &top.state {
        TableState::Dice { next } => object!(next = (!next.is_empty()).then(|| pieces(next, view))),
        TableState::Reels { stops, .. } => {
            let row = |offset| [0, 1, 2].map(|reel| piece(top.symbol(reel, offset), view));
            object!(rows = [-1, 0, 1].map(row), stops = stops)
        }
        TableState::Spread => object!(spare = None::<()>),
        TableState::Posts { spare } => object!(spare = pieces(spare, view)),
        TableState::Blackjack { up, is_doubled, .. } => {
            let hand = total(view.pieces());
            object!(
                total = hand.points(),
                soft = hand.is_soft(),
                dealer = [up],
                doubled = is_doubled
            )
        }
        TableState::Hand => Object::default(),
    }
}
