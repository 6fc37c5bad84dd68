//! Imagined rounds, which stand for those to come.
//!
//! What depends on the heat and the take is left open: the nudges, and a round's first draw. A draw
//! that has only one imagined fall is settled before it, so that nothing is gained by hindsight.

use std::collections::BTreeMap;

use super::chances::{DrawPile, Falls, all_turns, foreseen_throw, some_hands, throws};
use super::method::Effort;
use super::moves::{draws, further_draw, scoring_plays};
use super::reads::Reads;
use crate::rules::action::{HustleAction, RoundPlay};
use crate::rules::modes::hustle::judge::{Appraisal, Judge};
use crate::rules::modes::hustle::state::{Kit, TableState, Tabletop};
use crate::rules::modes::hustle::{HustleView, Venue};
use crate::rules::scoring::Shape;
use crate::rules::{Nudges, Places, Seed};
use crate::sim::hustle::rounds::{Luck, best_paying, habit};

/// The heat that a sample counts on spending as it picks a draw.
const REACH: u8 = 1;
/// The same for each of the first draws that it keeps open.
const FIRST_REACHES: [u8; 2] = [0, 2];
/// The most throws that it tries as it picks a rethrow, and how many of that it keeps.
const THROWS_TRIED: usize = 36;
const THROWS_KEPT: usize = 6;

pub struct Sample {
    pub top: Tabletop,
    /// The best for each amount of heat.
    pub plays: Vec<RoundPlay>,
    /// Each with what may come of it.
    pub draws: Vec<(HustleAction, Vec<(f64, Sample)>)>,
}

struct Sampler<'a> {
    /// Of a table that is a little cooler, since something may cool it.
    judge: Judge<'a>,
    kit: &'a Kit,
    reads: Reads,
    effort: Effort,
    luck: Luck,
    /// What a draw pays on average, by the heat counted on and the numbers that it keeps.
    draw_pay: BTreeMap<(u8, Vec<u8>), f64>,
}

/// Rounds that `view`, which is between rounds, may be dealt.
pub fn imagine(view: &HustleView, reads: Reads, effort: Effort, seed: Seed) -> Option<Vec<Sample>> {
    let mut judge = view.judge()?;
    judge.cheating.heat = judge.cheating.heat.saturating_sub(1);
    let mut sampler = Sampler {
        judge,
        kit: &view.build.kit,
        reads,
        effort,
        luck: Luck::new(seed),
        draw_pay: BTreeMap::new(),
    };
    // Where a deal has many falls, fewer deals are needed.
    let deals = match view.night()?.venue {
        Venue::Slots | Venue::Poker => effort.deals,
        Venue::Chinchiro => effort.deals.div_ceil(2),
        Venue::Wolnam | Venue::Blackjack => effort.deals.div_ceil(4),
    };
    let mut seeds = Luck::new(seed);
    let mut sample = || {
        sampler.luck = Luck::new(seeds.seed());
        let dealt = view.after(HustleAction::Deal, seeds.seed()).ok()?;
        Some(sampler.sample(dealt.tabletop()?.clone(), &DrawPile::of(&dealt)?, 0))
    };
    (0..deals).map(|_| sample()).collect()
}

fn mean_pay(appraisal: &Appraisal) -> f64 {
    appraisal.pays.0 as f64 * appraisal.win_chance
}

impl Sampler<'_> {
    /// `top` is as it lies after `depth` draws.
    fn sample(&mut self, top: Tabletop, pile: &DrawPile, depth: usize) -> Sample {
        let mut draws = Vec::new();
        for draw in self.open_draws(&top, pile, depth) {
            let falls = self.kept_falls(&top, pile, draw, depth).into_iter();
            let sample = |(chance, top): (f64, Tabletop)| {
                let pile = pile.without(&top);
                (chance, self.sample(top, &pile, depth + 1))
            };
            draws.push((draw, falls.map(sample).collect()));
        }
        // At poker, another round may have used the discards up.
        let may_score = depth == 0 || draws.is_empty() || top.state == TableState::Hand;
        let plays = may_score.then(|| self.shortlist(&top));
        Sample {
            top,
            plays: plays.unwrap_or_default(),
            draws,
        }
    }

    fn shortlist(&self, top: &Tabletop) -> Vec<RoundPlay> {
        let by_shape = self.reads.shapes_scored || self.reads.last_shape;
        let mut best: BTreeMap<(u8, Option<Shape>), Appraisal> = BTreeMap::new();
        let most = match top.state {
            TableState::Posts { .. } => self.effort.plays * 2,
            _ => self.effort.plays * 4,
        };
        let plays = scoring_plays(&self.judge, top, most);
        self.judge.try_each(top, plays, |attempt| {
            let new = attempt.appraisal;
            let class = (attempt.cost(), new.shape.filter(|_| by_shape));
            let old = best.entry(class).or_insert(new);
            if mean_pay(&new) > mean_pay(old) {
                *old = new;
            }
        });
        best.retain(|(cost, _), it| *cost == 0 || it.shape.is_some());
        best.into_values().map(|it| it.play).collect()
    }

    fn open_draws(&mut self, top: &Tabletop, pile: &DrawPile, depth: usize) -> Vec<HustleAction> {
        let may_redraw = depth < self.judge.book.facts.discards.into();
        let mut open = Vec::new();
        match top.state {
            TableState::Hand if may_redraw => open.extend(habit(&self.judge, top)),
            TableState::Dice { .. } if may_redraw && depth > 0 => {
                open.extend(self.best_draw(top, pile, REACH));
            }
            TableState::Dice { .. } | TableState::Spread if depth == 0 => {
                open.extend(
                    FIRST_REACHES
                        .iter()
                        .filter_map(|it| self.best_draw(top, pile, *it)),
                );
                open.dedup();
            }
            TableState::Blackjack { .. } if depth == 0 => {
                open.push(HustleAction::Hit(Nudges::NONE));
                open.push(HustleAction::Double(Nudges::NONE));
            }
            TableState::Blackjack { .. } => open.extend(further_draw(&self.judge, top, depth)),
            _ => {}
        }
        if depth > 0 && top.state != TableState::Hand {
            let standing = self.pay(top, REACH);
            open.retain(|draw| self.pay_after(top, pile, *draw, REACH) > standing);
        }
        open
    }

    fn kept_falls(
        &mut self,
        top: &Tabletop,
        pile: &DrawPile,
        draw: HustleAction,
        depth: usize,
    ) -> Falls {
        let luck = &mut self.luck;
        match (&top.state, draw) {
            (TableState::Hand, HustleAction::Redraw(places)) => {
                some_hands(pile, top, places, 1, luck)
            }
            (_, HustleAction::Redraw(places)) => {
                let most = if depth == 0 { THROWS_KEPT } else { 1 };
                foreseen_throw(top, places)
                    .unwrap_or_else(|| throws(self.kit, top, places, most, luck))
            }
            _ if depth == 0 => all_turns(pile, top, draw, false),
            _ => all_turns(&pile.with_next_picked(luck), top, draw, false),
        }
    }

    fn best_draw(&mut self, top: &Tabletop, pile: &DrawPile, reach: u8) -> Option<HustleAction> {
        let rated = draws(&self.judge, top)
            .into_iter()
            .map(|draw| (self.pay_after(top, pile, draw, reach), draw));
        let best = rated.max_by(|one, other| one.0.total_cmp(&other.0));
        best.map(|(_, draw)| draw)
    }

    fn pay(&self, top: &Tabletop, reach: u8) -> f64 {
        best_paying(&self.judge, top, reach).map_or(0.0, |best| mean_pay(&best.appraisal))
    }

    fn pay_after(&mut self, top: &Tabletop, pile: &DrawPile, draw: HustleAction, reach: u8) -> f64 {
        let key = kept_numbers(top, pile, draw).map(|numbers| (reach, numbers));
        if let Some(known) = key.as_ref().and_then(|key| self.draw_pay.get(key)) {
            return *known;
        }
        let mut top = top.clone();
        if key.is_some() {
            top.watched = Places::NONE;
        }
        let falls = match draw {
            HustleAction::Redraw(places) => foreseen_throw(&top, places)
                .unwrap_or_else(|| throws(self.kit, &top, places, THROWS_TRIED, &mut self.luck)),
            _ => all_turns(pile, &top, draw, false),
        };
        let pays = falls
            .iter()
            .map(|(chance, top)| chance * self.pay(top, reach));
        let pay = pays.sum();
        self.draw_pay.extend(key.map(|key| (key, pay)));
        pay
    }
}

/// The dice or the posts that `draw` leaves, if what it pays hangs on little else.
fn kept_numbers(top: &Tabletop, pile: &DrawPile, draw: HustleAction) -> Option<Vec<u8>> {
    let kept: Places = match (&top.state, draw) {
        (TableState::Dice { next }, HustleAction::Redraw(places)) if next.is_empty() => {
            (0..top.pieces.len())
                .filter(|at| !places.has(*at))
                .collect()
        }
        (_, HustleAction::Posts(places)) if pile.next.is_none() => places,
        _ => return None,
    };
    let mut numbers: Vec<u8> = kept.iter().map(|at| top.pieces[at].piece.number).collect();
    numbers.sort_unstable();
    Some(numbers)
}
