//! What walking away from tonight's table is worth, for each take and each amount of heat.

use super::prospects::{Forecast, HEAT_ON_TAKE, Prospects};
use super::worth::Worth;
use crate::rules::modes::hustle::state::Showdown;
use crate::rules::modes::hustle::{HustleView, Venue};
use crate::rules::scoring::Setting;
use crate::sim::hustle::plan::{Plan, share};

/// What a point of heat that is left on a table costs, in tips.
const HEAT_LEFT: f32 = 0.25;

/// What hangs on one night.
#[derive(Debug, Clone, Copy)]
pub struct Stakes {
    prospects: Prospects,
    /// What the showdown will pay after tonight, in parts of the usual, and what heat takes off.
    ease: f32,
    cooling: u8,
    heat_on_showdown: f32,
    /// The take that earns tips if it is passed, and how many.
    record: f32,
    record_tips: f32,
}

impl Stakes {
    pub fn new(view: &HustleView, plan: &Plan, forecast: &Forecast, venue: Venue) -> Self {
        let book = view.book();
        let nights = view.day.until(view.stretch.last_day());
        let is_needed = match view.stretch.showdown {
            Showdown::Boss { venue: theirs, .. } => f32::from(theirs == venue),
            Showdown::Baek { .. } => {
                let all: f32 = forecast.showdown.0.iter().sum();
                forecast.showdown[venue] / all.max(1.0)
            }
        };
        let record = view.record_to_break(view.purse, venue);
        let staleness = 1.0 - share(book.percent(Setting::StalePay));
        let cooling = book.get_u8(Setting::Cooling) * nights.saturating_sub(1);
        Self {
            prospects: Prospects::new(view, plan, forecast, Some(venue)),
            ease: 1.0 - is_needed * staleness * f32::from(nights == 1),
            cooling: cooling + book.get_u8(Setting::OwnCooling),
            heat_on_showdown: is_needed * HEAT_ON_TAKE * f32::from(nights > 0),
            record: record.map_or(f32::INFINITY, |it| it.0 as f32),
            record_tips: book.get(Setting::RecordTips) as f32,
        }
    }

    /// Of walking away with `take`, from a table that is this hot.
    pub fn worth(&self, take: f32, heat: u8) -> Worth {
        let left = f32::from(heat.saturating_sub(self.cooling));
        let ease = self.ease * (1.0 - left * self.heat_on_showdown);
        let worth = self.prospects.worth(take, ease);
        let for_record = self.record_tips * f32::from(take > self.record);
        worth.with_tips(for_record - HEAT_LEFT * f32::from(heat))
    }
}
