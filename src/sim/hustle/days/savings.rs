//! What tips in hand are worth: more while they earn interest, and less as the month runs out.

use crate::rules::modes::hustle::HustleView;
use crate::rules::scoring::Setting;
use crate::sim::hustle::valuing::nights_left;

/// For how many nights a tip that is spent is missed from the interest.
const MISSED: f32 = 4.0;
/// How many tips can be spent well on one visit.
const SPENDING: f32 = 5.0;
/// What a tip is worth when there are more than can be spent well.
const SPARE: f32 = 0.5;

/// The tips that are worth keeping tonight.
pub fn savings(view: &HustleView) -> f32 {
    let most = view.book().get(Setting::Interest) * view.content.numbers.month.interest_per;
    (most as f32).min(visits_left(view) * SPENDING)
}

/// What the player gives up by going from the tips in hand to `left`.
pub fn cost_of_leaving(view: &HustleView, left: u32) -> f32 {
    let visits = visits_left(view);
    let savings = savings(view);
    let each = view.content.numbers.month.interest_per;
    let worth = |tips: u32| {
        let earning = ((tips - tips % each) as f32 + tips as f32) / 2.0;
        let interest = earning.min(savings) / each as f32;
        let spare = (tips as f32 - savings - SPENDING).max(0.0);
        let kept = tips as f32 - spare * (1.0 - SPARE) + interest * visits.min(MISSED);
        kept * (visits / 2.0).min(1.0)
    };
    worth(view.tips) - worth(left)
}

/// To the pawnshop, after today's.
fn visits_left(view: &HustleView) -> f32 {
    (nights_left(view) - 1.0).max(0.0)
}
