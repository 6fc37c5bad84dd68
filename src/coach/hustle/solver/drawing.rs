//! What a draw does to the night, and which of its falls are looked at.

use super::chances::{Falls, all_throws, all_turns, foreseen_throw, some_hands, throws};
use super::method::{Effort, Method};
use super::seat::Seat;
use super::situations::SituationId;
use super::state::{MOVE_WORK, Solver};
use crate::rules::Seed;
use crate::rules::action::HustleAction;
use crate::rules::modes::hustle::state::{TableState, Tabletop};
use crate::rules::scoring::{Occasion, Pieces, Rule};
use crate::sim::hustle::rounds::Luck;

/// Every throw of three plain dice.
const PLAIN_THROWS: usize = 216;
/// How many throws an estimate tries for a second rethrow.
const SECOND_THROWS: usize = 4;

/// An estimate can afford every throw of three dice that may be neither nudged nor thrown again.
fn most_throws(seat: &Seat, top: &Tabletop, effort: Effort, depth: usize) -> usize {
    let book = &seat.judge.book;
    let is_final = book.facts.discards == 0 && !book.rules.has(Rule::LooseRethrow);
    match depth {
        0 if is_final && top.pieces.len() == 3 => PLAIN_THROWS,
        0 => effort.throws,
        _ => SECOND_THROWS,
    }
}

impl Solver {
    pub(super) fn situation_after_draw(
        &mut self,
        seat: &Seat,
        top: &Tabletop,
        draw: HustleAction,
    ) -> Option<SituationId> {
        let mut thrown = Pieces::new();
        if let HustleAction::Redraw(places) = draw {
            let lying = seat.judge.lying(top);
            thrown.extend(places.iter().map(|place| lying[place]));
        }
        let facts = &seat.judge.book.facts;
        let key = (
            seat.situation,
            seat.lasting.firings(Occasion::Discarded(&thrown), facts),
        );
        if let Some(known) = self.after_draws.get(&key) {
            return Some(*known);
        }
        self.spend(MOVE_WORK)?;
        let Ok(after) = seat.with(top)?.after(draw, Seed(0)) else {
            // A sample may draw where the night has come to forbid it.
            return (!self.is_exact()).then_some(seat.situation);
        };
        let situation = self.situation(after)?;
        self.after_draws.insert(key, situation);
        Some(situation)
    }

    /// `seat` is as it is after `draw`.
    pub(super) fn falls(
        &self,
        seat: &Seat,
        top: &Tabletop,
        draw: HustleAction,
        depth: usize,
    ) -> Option<Falls> {
        let kit = &seat.view.build.kit;
        let Method::Sampled(effort, seed) = self.method else {
            return self.exact_falls(seat, top, draw);
        };
        // The first draws of all moves meet the same luck.
        let mut luck = Luck::new(Seed(!seed.0 ^ (depth * self.work) as u64));
        let level = depth.min(1);
        let pile = || match depth {
            0 => self.pile.clone(),
            _ => self.pile.without(top),
        };
        Some(match (&top.state, draw) {
            (TableState::Dice { .. }, HustleAction::Redraw(places)) => foreseen_throw(top, places)
                .unwrap_or_else(|| {
                    throws(
                        kit,
                        top,
                        places,
                        most_throws(seat, top, effort, depth),
                        &mut luck,
                    )
                }),
            (_, HustleAction::Redraw(places)) => {
                let count = effort.discards[level];
                some_hands(&pile(), top, places, count, &mut luck)
            }
            _ => all_turns(&pile(), top, draw, false),
        })
    }

    fn exact_falls(&self, seat: &Seat, top: &Tabletop, draw: HustleAction) -> Option<Falls> {
        let book = &seat.judge.book;
        match (&top.state, draw) {
            (TableState::Dice { .. }, HustleAction::Redraw(places)) => {
                let sees_more = book.rules.has(Rule::Peek) && book.facts.discards > 0;
                let thrown = || all_throws(&seat.view.build.kit, top, places);
                (!sees_more).then(|| foreseen_throw(top, places).unwrap_or_else(thrown))
            }
            (TableState::Spread, _) => {
                let by_suit = self.reads.suits || self.reads.unknown;
                Some(all_turns(&self.pile, top, draw, by_suit))
            }
            _ => None,
        }
    }
}
