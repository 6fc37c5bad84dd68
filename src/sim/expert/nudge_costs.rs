//! How many nudges it takes to turn one face, rank or roll into another.

use std::sync::OnceLock;

use crate::rules::Table;
use crate::rules::cards::Rank;
use crate::rules::modes::campaign::Standing;
use crate::rules::nudge::Nudges;
use crate::rules::tables::rolled::{Faces, RolledGame};

/// Plans look at rounds with fewer nudges than this.
pub const DEPTH: usize = 5;

/// How a piece can be moved at one table.
#[derive(Debug, Clone, Copy)]
pub struct NudgeCosts {
    /// The highest face or rank.
    highest: u8,
    /// How many steps one nudge makes.
    reach: u8,
    /// Whether the highest and the lowest are neighbours.
    wraps: bool,
}

/// A sorted roll, with the cost of reaching each sorted roll from it, in the same order.
pub struct RollCosts {
    pub faces: Faces,
    pub costs: Vec<u8>,
}

impl NudgeCosts {
    pub fn at(standing: &Standing, table: Table) -> Self {
        Self {
            highest: RolledGame::at(table).map_or(Rank::KING.number(), RolledGame::sides),
            reach: standing.at(table).reach(),
            wraps: standing.at(table).wraps(),
        }
    }

    /// The shortest way from one face or rank to another, in steps up.
    pub fn shift(self, from: u8, to: u8) -> i8 {
        let direct = to as i8 - from as i8;
        let circle = self.highest as i8;
        if self.wraps && direct.abs() * 2 > circle {
            direct - circle * direct.signum()
        } else {
            direct
        }
    }

    pub fn cost(self, from: u8, to: u8) -> u8 {
        self.shift(from, to).unsigned_abs().div_ceil(self.reach)
    }

    /// The nudges to every rank that a lone card could be moved to.
    pub fn card_candidates(self, rank: Rank) -> Vec<Nudges> {
        let from = rank.number();
        let mut candidates = Vec::new();
        for to in Rank::all().map(Rank::number) {
            if usize::from(self.cost(from, to)) < DEPTH {
                candidates.push(Nudges::NONE.moved(0, self.shift(from, to)));
            }
        }
        candidates
    }

    /// The cheapest nudges that make `from` into the sorted roll `to`, in any order.
    pub fn nudges_between(self, from: Faces, to: Faces) -> Nudges {
        let to = self.cheapest_order(from, to);
        let mut nudges = Nudges::NONE;
        for place in 0..from.len() {
            nudges = nudges.moved(place, self.shift(from[place].0, to[place].0));
        }
        nudges
    }

    fn roll_cost(self, from: Faces, to: Faces) -> u8 {
        from.iter()
            .zip(to)
            .map(|(from, to)| self.cost(from.0, to.0))
            .sum()
    }

    /// Of equally cheap orders, the one with the highest first face, which a charm may make stick.
    fn cheapest_order(self, from: Faces, to: Faces) -> Faces {
        let [low, middle, high] = to;
        let orders = [
            [high, middle, low],
            [high, low, middle],
            [middle, high, low],
            [middle, low, high],
            [low, high, middle],
            [low, middle, high],
        ];
        let cheapest = orders
            .into_iter()
            .min_by_key(|order| self.roll_cost(from, *order));
        cheapest.unwrap_or(to)
    }

    /// Each sorted roll of the game. They are worked out once.
    pub fn rolls(self, game: RolledGame) -> &'static [RollCosts] {
        // By game, by reach, and by whether faces wrap.
        static CACHE: [[[OnceLock<Vec<RollCosts>>; 2]; 8]; 2] =
            [const { [const { [const { OnceLock::new() }; _] }; _] }; _];
        let reach = usize::from(self.reach.min(self.highest));
        CACHE[game as usize][reach][usize::from(self.wraps)]
            .get_or_init(|| self.work_out_rolls(game))
    }

    fn work_out_rolls(self, game: RolledGame) -> Vec<RollCosts> {
        let rolls: Vec<Faces> = game.rolls().filter(|faces| faces.is_sorted()).collect();
        let mut all = Vec::new();
        for &faces in &rolls {
            let cost = |to: &Faces| self.roll_cost(faces, self.cheapest_order(faces, *to));
            all.push(RollCosts {
                faces,
                costs: rolls.iter().map(cost).collect(),
            });
        }
        all
    }
}
