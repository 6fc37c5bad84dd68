//! A sample round, with its few best plays already read.

use crate::rules::Seed;
use crate::rules::action::{HustleAction, RoundPlay};
use crate::rules::chance::{Stream, Streams};
use crate::rules::modes::hustle::judge::{Appraisal, Attempt, Judge};
use crate::rules::modes::hustle::state::{Night, TableState, Tabletop};
use crate::rules::modes::hustle::{HustleView, Venue, deal};
use crate::rules::scoring::{Piece, Pieces, Setting};
use crate::sim::hustle::plan::mean_pay;
use crate::sim::hustle::rounds::{Luck, after_draw, habit, plays};

/// How many rounds are dealt for each table.
const SAMPLES: usize = 8;
/// The most heat that a sample's plays come to.
const REACH: u8 = 3;
/// How many plays are kept for each amount of heat.
const KEPT: [usize; REACH as usize + 1] = [2, 2, 2, 1];

/// A round that has been drawn to its end.
pub struct Sample {
    pub top: Tabletop,
    pub discarded: Pieces,
    /// Wolnam-ppong's, before it.
    streak: u8,
    /// Coolest first. The first has no nudge.
    pub attempts: Vec<Attempt>,
}

impl Sample {
    /// Shows `each` the place, the cost and the new figures of every attempt that is allowed.
    pub fn retry(&mut self, judge: &Judge, mut each: impl FnMut(usize, u8, &Appraisal)) {
        let mut plain = None;
        for (nth, attempt) in self.attempts.iter_mut().enumerate() {
            let Some(appraisal) = judge.retry(attempt, plain.as_ref()) else {
                break;
            };
            each(nth, attempt.cost(), &appraisal);
            plain.get_or_insert(appraisal);
        }
    }
}

/// Night after night at a cold table, until there are enough rounds.
pub fn deal_nights(view: &HustleView, venue: Venue, luck: Seed) -> Vec<Sample> {
    let view = cooled(view, venue);
    let mut seeds = Luck::new(Seed(luck.0.wrapping_add(venue as u64)));
    let mut night = view.night_at(venue);
    let mut samples = Vec::new();
    while samples.len() < SAMPLES {
        if night.rounds_played == view.content.numbers.settings[&Setting::Plays].usual as u8 {
            night = view.night_at(venue);
        }
        samples.push(deal_round(&view, &mut night, seeds.seed()));
    }
    samples
}

/// The same rounds and plays, with the marks that the player's pieces have now.
pub fn marked_anew(view: &HustleView, venue: Venue, samples: &[Sample]) -> Vec<Sample> {
    let view = cooled(view, venue);
    let kit = &view.build.kit;
    let rows = kit.rows(venue.set());
    let again = |old: &Sample| {
        let mut top = old.top.clone();
        for (place, dealt) in top.pieces.iter_mut().enumerate() {
            let Piece { number, suit, .. } = dealt.piece;
            let row = rows[place % rows.len()].iter();
            let twins = row.filter(|it| it.number == number && it.suit == suit);
            dealt.piece.mark = twins.filter_map(|it| it.mark).next();
        }
        if let TableState::Reels { strips, .. } = &mut top.state {
            strips.clone_from(&kit.strips);
        }
        let night = Night {
            streak: old.streak,
            ..Night::new(venue)
        };
        let plays = old.attempts.iter().map(|it| it.appraisal.play).collect();
        Sample {
            attempts: shortlist(&Judge::new(&view, view.purse, &night), &top, plays),
            top,
            discarded: old.discarded.clone(),
            streak: old.streak,
        }
    };
    samples.iter().map(again).collect()
}

fn cooled(view: &HustleView, venue: Venue) -> HustleView {
    let mut view = view.clone();
    view.game.heat[venue] = 0;
    view
}

fn deal_round(view: &HustleView, night: &mut Night, luck: Seed) -> Sample {
    let kit = &view.build.kit;
    let mut streams = Streams::default();
    let mut chance = streams.open(luck, Stream::Rival);
    let mut judge = Judge::new(view, view.purse, night);
    let mut top = deal(night, kit, &judge.book, &mut chance);
    let mut discarded = Pieces::new();
    while let Some(draw) = habit(&judge, &top) {
        if let HustleAction::Redraw(places) = draw {
            let lying = judge.lying(&top);
            discarded.extend(places.iter().map(|place| lying[place]));
            night.redraws += 1;
            judge.book.facts.discards -= 1;
        }
        top = after_draw(&top, draw, |place| match night.venue {
            Venue::Chinchiro => kit.dice[place][chance.index(kit.dice[place].len())],
            _ => night.pile.draw(&kit.deck, &mut chance),
        });
    }
    let attempts = shortlist(&judge, &top, plays(&judge, &top, REACH));
    let streak = night.streak;
    let modest = attempts.iter().rev().find(|attempt| attempt.cost() <= 1);
    let play = modest.map(|attempt| attempt.appraisal.play);
    if let Ok(preview) = judge.preview(&top, play.unwrap_or_default()) {
        night.tabletop = Some(top.clone());
        night.end_round(&preview, true, &view.content);
    }
    Sample {
        top,
        discarded,
        streak,
        attempts,
    }
}

/// The best few for each amount of heat, of as many shapes as can be.
fn shortlist(judge: &Judge, top: &Tabletop, plays: Vec<RoundPlay>) -> Vec<Attempt> {
    let pay = |attempt: &Attempt| mean_pay(&attempt.appraisal);
    let mut best: Vec<Attempt> = Vec::new();
    judge.try_each(top, plays, |new| {
        let class = |it: &Attempt| (it.cost(), it.appraisal.shape);
        match best.iter_mut().find(|old| class(old) == class(new)) {
            Some(old) if pay(new) > pay(old) => old.clone_from(new),
            None if new.cost() == 0 || pay(new) > 0.0 => best.push(new.clone()),
            _ => {}
        }
    });
    best.sort_by(|one, other| {
        let by_cost = one.cost().cmp(&other.cost());
        by_cost.then(pay(other).total_cmp(&pay(one)))
    });
    let mut room = KEPT;
    best.retain(|attempt| {
        let room = &mut room[usize::from(attempt.cost().min(REACH))];
        let left = room.checked_sub(1);
        *room = left.unwrap_or(0);
        left.is_some()
    });
    best
}
