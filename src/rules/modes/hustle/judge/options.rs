//! The ways to play a round that are worth a look.

use super::appraising::Judge;
use super::preview::Appraisal;
use crate::rules::modes::hustle::state::{TableState, Tabletop};
use crate::rules::{Nudges, Places};

/// Keeps the play that is worth most for each shape and each amount of cheating.
#[derive(Default)]
pub(super) struct Shortlist(pub Vec<Appraisal>);

impl Shortlist {
    /// Returns whether `new` was kept.
    pub fn consider(&mut self, new: Appraisal) -> bool {
        let class = |it: &Appraisal| (it.shape, it.heat, it.free_heat, it.risk);
        let merit = |it: &Appraisal| (it.pays.0 as f64 * it.win_chance, -i16::from(it.nudges));
        match self.0.iter_mut().find(|old| class(old) == class(&new)) {
            Some(old) if merit(&new) > merit(old) => *old = new,
            Some(_) => return false,
            None => self.0.push(new),
        }
        true
    }
}

impl Judge<'_> {
    /// The best-paying play for each shape and each amount of heat, coolest first. Every nudge is
    /// tried, except at poker: see [`Self::search_hand`].
    pub fn options(&self, top: &Tabletop) -> Vec<Appraisal> {
        self.options_within(top, self.cheating.allowance())
    }

    /// The same, among the plays whose nudges come to no more heat than `allowance`.
    pub fn options_within(&self, top: &Tabletop, allowance: u8) -> Vec<Appraisal> {
        let mut shortlist = Shortlist::default();
        if top.state == TableState::Hand {
            self.search_hand(top, allowance, &mut shortlist);
        } else if top.state != TableState::Spread {
            let baseline = self.baseline(top, Places::NONE);
            for nudges in self.all_nudges(top, allowance) {
                if let Ok(attempt) = self.attempt(top, nudges.into(), &mut || baseline) {
                    shortlist.consider(attempt.appraisal);
                }
            }
        }
        let mut options = shortlist.0;
        options.sort_by_key(|it| (it.heat, it.free_heat, it.risk, std::cmp::Reverse(it.pays)));
        options
    }

    /// Every set of nudges that is allowed, and comes to no more heat than `allowance`.
    pub fn all_nudges(&self, top: &Tabletop, allowance: u8) -> Vec<Nudges> {
        let settled = top.settled_nudges();
        let spent = settled
            .shifts()
            .map(|(place, by)| self.cheating.cost(top, place, by));
        let allowance = allowance
            .min(self.cheating.allowance())
            .saturating_sub(spent.sum());
        let mut all = vec![(Nudges::NONE, allowance)];
        for place in 0..top.pieces.len() {
            let shifts = self.shifts(top, place, allowance);
            for at in 0..all.len() {
                let (nudges, left) = all[at];
                for &(by, cost) in shifts.iter().filter(|(_, cost)| *cost <= left) {
                    all.push((nudges.moved(place, by), left - cost));
                }
            }
        }
        all.into_iter().map(|(nudges, _)| nudges).collect()
    }

    /// How far the piece at `place` may be moved for no more heat than `allowance`, and the heat of
    /// each.
    fn shifts(&self, top: &Tabletop, place: usize, allowance: u8) -> Vec<(i8, u8)> {
        let mut shifts = Vec::new();
        for way in [1, -1] {
            for by in (1..i8::MAX).map(|steps| steps * way) {
                let cost = self.cheating.cost(top, place, by);
                if cost > allowance || self.cheating.check(top, place, by).is_err() {
                    break;
                }
                shifts.push((by, cost));
            }
        }
        shifts
    }
}
