//! The solver, and all that it has worked out about one night.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::chances::DrawPile;
use super::firings::Firings;
use super::method::{Aim, Method};
use super::reads::{Reads, marks_at};
use super::samples::Sample;
use super::situations::{SituationId, Situations};
use super::tree::Tree;
use crate::rules::Won;
use crate::rules::modes::hustle::{HustleView, Venue};
use crate::rules::scoring::{Mark, Piece, Shape};

/// The work of playing a move by the real rules, in plays appraised.
pub const MOVE_WORK: usize = 25;
/// A round that is really on the table may lead to this many times as many variants.
const REAL_VARIANTS: usize = 3;

/// All that a round's end leaves behind, but for its pay.
#[derive(Debug, Clone, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Carryover {
    /// `None` for a round that is lost.
    pub shape: Option<Shape>,
    pub heat: u8,
    pub free_heat: u8,
    pub is_getaway: bool,
    pub firings: Firings,
}

/// Values the moves of one night. It is given only what the player sees, and a method that gives up
/// does so with `None`.
///
/// ```text
/// let mut solver = Solver::new(&view, Method::Exact { budget: 100_000 })?;
/// let alternatives = solver.alternatives(&view, moves)?;
/// let means = solver.worths(&alternatives, Aim::Mean)?;
/// ```
pub struct Solver {
    pub(super) method: Method,
    pub(super) venue: Venue,
    pub(super) reads: Reads,
    pub(super) marks: Vec<Mark>,
    /// The cards that the round on the table draws from.
    pub(super) pile: DrawPile,
    /// Whether the tree that is growing is of a round to come.
    pub(super) is_imagining: bool,
    pub(super) situations: Situations,
    pub(super) after_ends: BTreeMap<(SituationId, Carryover), Option<SituationId>>,
    pub(super) after_draws: BTreeMap<(SituationId, Firings), SituationId>,
    /// By the cards that are left in the hand.
    pub(super) samples: BTreeMap<Vec<Piece>, Rc<[Sample]>>,
    /// The next round from each situation. Its root is its last node.
    pub(super) rounds: BTreeMap<SituationId, Rc<Tree>>,
    /// What dealing it is worth.
    pub(super) worths: BTreeMap<(SituationId, Aim, Won), f64>,
    pub(super) work: usize,
}

impl Solver {
    /// `None` away from a table.
    pub fn new(view: &HustleView, method: Method) -> Option<Self> {
        let venue = view.night()?.venue;
        Some(Self {
            method,
            venue,
            reads: Reads::of(view, venue),
            marks: marks_at(&view.build.kit, venue),
            pile: DrawPile::default(),
            is_imagining: false,
            situations: Situations::default(),
            after_ends: BTreeMap::new(),
            after_draws: BTreeMap::new(),
            samples: BTreeMap::new(),
            rounds: BTreeMap::new(),
            worths: BTreeMap::new(),
            work: 0,
        })
    }

    pub(super) fn is_exact(&self) -> bool {
        matches!(self.method, Method::Exact { .. })
    }

    /// How much more work may be done.
    pub(super) fn work_left(&self) -> usize {
        match self.method {
            Method::Exact { budget } => budget.saturating_sub(self.work),
            Method::Sampled(..) => usize::MAX,
        }
    }

    /// `None` if that is more than is left.
    pub(super) fn spend(&mut self, work: usize) -> Option<()> {
        let is_affordable = work <= self.work_left();
        self.work = self.work.saturating_add(work);
        is_affordable.then_some(())
    }

    /// The situation of `view`, with any cards in the hand forgotten.
    pub(super) fn situation(&mut self, mut view: HustleView) -> Option<SituationId> {
        view.game.night_mut().ok()?.hand.clear();
        self.situation_with_hand(view)
    }

    pub(super) fn situation_with_hand(&mut self, view: HustleView) -> Option<SituationId> {
        let most = match self.method {
            Method::Exact { .. } => usize::MAX,
            Method::Sampled(effort, _) if self.is_imagining => effort.variants,
            Method::Sampled(effort, _) => effort.variants * REAL_VARIANTS,
        };
        self.situations.find(view, self.reads, most)
    }
}
