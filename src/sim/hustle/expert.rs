//! The bot that weighs heat, what is due, and its build.

use super::days::{Shopper, answer, next_reorder, puzzle_move, street_move};
use super::nights::Sitting;
use super::plan::Plan;
use super::rounds::Luck;
use super::valuing::Forecaster;
use crate::rules::action::HustleAction;
use crate::rules::modes::hustle::HustleView;
use crate::rules::modes::hustle::state::Stage;
use crate::rules::{Action, Seed};
use crate::sim::strategy::{BotView, Strategy};

pub struct HustleExpert {
    luck: Luck,
    /// The one that it last moved in.
    stretch: Option<usize>,
    forecaster: Forecaster,
    shopper: Shopper,
    sitting: Option<Sitting>,
}

impl HustleExpert {
    pub fn new(plan: Plan, seed: Seed) -> Self {
        let mut luck = Luck::new(seed);
        Self {
            forecaster: Forecaster::new(plan, &mut luck),
            luck,
            stretch: None,
            shopper: Shopper::default(),
            sitting: None,
        }
    }

    fn choose(&mut self, view: &HustleView) -> Option<HustleAction> {
        if self.stretch.replace(view.stretch.index) != Some(view.stretch.index) {
            self.forecaster.begin_stretch(view, &mut self.luck);
            self.shopper = Shopper::default();
        }
        if view.prize().is_some() {
            return self.shopper.act(view, &mut self.forecaster, &mut self.luck);
        }
        match view.stage {
            Stage::Draw(balls) => Some(HustleAction::Draw(view.best_draw(balls))),
            Stage::Incident(id) => answer(view, id, &mut self.forecaster, &mut self.luck),
            Stage::Puzzle(puzzle) => puzzle_move(puzzle),
            Stage::Street => {
                next_reorder(view, self.forecaster.order(view)).or_else(|| self.go_out(view))
            }
            Stage::Night(_) => {
                let sitting = self.sitting.as_mut()?;
                sitting.act(view, &mut self.forecaster.appraiser, &mut self.luck)
            }
            Stage::Shop(_) => {
                let action = self.shopper.act(view, &mut self.forecaster, &mut self.luck);
                action.or(Some(HustleAction::Sleep))
            }
        }
    }

    fn go_out(&mut self, view: &HustleView) -> Option<HustleAction> {
        let forecaster = &mut self.forecaster;
        let strength = forecaster.strength(view);
        let forecast = forecaster.forecast(&strength);
        self.sitting = Some(Sitting::new(forecast, forecaster.growths(view)));
        self.shopper.leave();
        street_move(view, forecaster, &mut self.luck)
    }
}

impl Strategy for HustleExpert {
    fn act(&mut self, view: &BotView) -> Option<Action> {
        self.choose(view.seen.hustle()?).map(Action::Hustle)
    }
}
