//! A situation, ready to judge plays.

use super::chances::{DiceKey, dice_key};
use super::firings::LastingAbilities;
use super::situations::SituationId;
use super::state::Solver;
use crate::rules::Places;
use crate::rules::modes::hustle::HustleView;
use crate::rules::modes::hustle::judge::Judge;
use crate::rules::modes::hustle::state::{TableState, Tabletop};
use crate::rules::scoring::{Ability, Effect, Rule};

pub struct Seat<'a> {
    pub situation: SituationId,
    pub view: &'a HustleView,
    pub judge: Judge<'a>,
    pub lasting: LastingAbilities<'a>,
    /// Whether the night ends with this round, however that is played.
    pub is_last: bool,
    /// Whether it can matter which die is where.
    has_order: bool,
}

impl Seat<'_> {
    /// The night with `top` on the table.
    pub fn with(&self, top: &Tabletop) -> Option<HustleView> {
        let mut view = self.view.clone();
        view.game.night_mut().ok()?.tabletop = Some(top.clone());
        Some(view)
    }

    /// Whether `top` is of dice that come to the same in any order.
    pub fn are_dice_alike(&self, top: &Tabletop) -> bool {
        // Of two readings of four dice that pay the same, the first leaves its shape behind.
        are_unseen_dice(top) && !self.has_order && (self.is_last || top.pieces.len() == 3)
    }

    /// `None` unless `top` is of dice whose next faces have not been shown.
    pub fn dice_key(&self, top: &Tabletop, thrown: Places) -> Option<DiceKey> {
        are_unseen_dice(top).then(|| dice_key(top, thrown, self.are_dice_alike(top)))
    }
}

fn are_unseen_dice(top: &Tabletop) -> bool {
    matches!(&top.state, TableState::Dice { next } if next.is_empty())
}

impl Solver {
    pub(super) fn seat<'a>(
        &self,
        situation: SituationId,
        view: &'a HustleView,
    ) -> Option<Seat<'a>> {
        let judge = view.judge()?;
        Some(Seat {
            situation,
            view,
            lasting: LastingAbilities::new(&judge, &view.content, &self.marks, self.reads),
            is_last: judge.book.facts.rounds_left <= 1 && !self.reads.rounds,
            has_order: self.has_order(view, &judge),
            judge,
        })
    }

    /// Marks fire from left to right, a short run takes the first of two dice that would do, and a
    /// weld holds the second.
    fn has_order(&self, view: &HustleView, judge: &Judge) -> bool {
        let is_of_mult = |effect: &Effect| matches!(effect, Effect::Mult(_) | Effect::Times(_));
        let changes_mult = |ability: &&Ability| ability.effects.iter().any(is_of_mult);
        let marks = self.marks.iter();
        let abilities = marks.flat_map(|mark| view.content.mark_abilities(*mark));
        let rules = judge.book.rules;
        let dice = &view.build.kit.dice;
        abilities.filter(changes_mult).count() > 1
            || rules.has(Rule::Short)
            || rules.has(Rule::Welded)
            || self.reads.unknown
            || dice.iter().any(|die| *die != dice[0])
    }
}
