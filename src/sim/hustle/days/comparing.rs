//! What it is worth to have one build in place of another.

use crate::rules::modes::hustle::HustleView;
use crate::sim::hustle::valuing::{Forecaster, Prospects, Strength, nights_left, tip_gain};

/// For how many nights a build's own tips are counted, at most.
const TIP_NIGHTS: f32 = 8.0;
/// How much the collection that is coming counts, on top of all the later ones.
const URGENCY: f32 = 1.0;

/// In tips, for a player who stands as in `view`. Only differences between these mean anything.
pub fn build_worth(view: &HustleView, forecaster: &Forecaster, strength: &Strength) -> f32 {
    let plan = &forecaster.appraiser.plan;
    let tip_nights = (nights_left(view) - 2.0).clamp(0.0, TIP_NIGHTS);
    strength.level / tip_gain(view, plan)
        + strength.tips * tip_nights
        + URGENCY * prospects(view, forecaster, strength).log_worth()
}

/// For the collection that comes next.
pub fn prospects(view: &HustleView, forecaster: &Forecaster, strength: &Strength) -> Prospects {
    let plan = &forecaster.appraiser.plan;
    let forecast = forecaster.forecast(strength);
    if view.played_today.is_empty() {
        Prospects::of_morning(view, plan, &forecast)
    } else if view.is_showdown() {
        Prospects::of_next(view, plan, &forecast)
    } else {
        Prospects::new(view, plan, &forecast, None)
    }
}
