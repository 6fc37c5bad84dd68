//! Putting the charms in order, raising, and choosing a table.

use super::comparing::prospects;
use crate::rules::action::HustleAction;
use crate::rules::modes::hustle::state::HeldCharm;
use crate::rules::modes::hustle::{HustleView, Venue};
use crate::sim::best::Best;
use crate::sim::hustle::nights::look_ahead;
use crate::sim::hustle::plan::{Seating, share};
use crate::sim::hustle::rounds::Luck;
use crate::sim::hustle::valuing::{Forecaster, Strength};

/// What a table that is liked twice as much is worth more, in tips.
const LEANING: f32 = 4.0;
/// A table with no job is not thought of if it pays less than this part of what the best does.
const POOR_TABLE: f32 = 0.3;

/// The next step toward the `wanted` order.
pub fn next_reorder(view: &HustleView, wanted: &[HeldCharm]) -> Option<HustleAction> {
    let held = &view.build.charms;
    let to = held
        .iter()
        .zip(wanted)
        .position(|(one, other)| one.id != other.id)?;
    let from = held.iter().position(|it| it.id == wanted[to].id)?;
    Some(HustleAction::Reorder { from, to })
}

pub fn street_move(
    view: &HustleView,
    forecaster: &mut Forecaster,
    luck: &mut Luck,
) -> Option<HustleAction> {
    let strength = forecaster.strength(view);
    if let Ok(raised) = view.after(HustleAction::Raise, luck.seed()) {
        let worth = |view| prospects(view, forecaster, &strength).worth(0.0, 1.0);
        if worth(&raised).tips > worth(view).tips {
            return Some(HustleAction::Raise);
        }
    }
    let venue = best_table(view, forecaster, &strength)?;
    Some(HustleAction::Sit(venue.table()))
}

fn best_table(
    view: &HustleView,
    forecaster: &mut Forecaster,
    strength: &Strength,
) -> Option<Venue> {
    let forecast = forecaster.forecast(strength);
    let appraiser = &mut forecaster.appraiser;
    let mut open = Venue::ALL.to_vec();
    open.retain(|venue| view.check_seat(*venue).is_ok());
    if let [only] = open[..] {
        return Some(only);
    }
    let most = open
        .iter()
        .map(|it| strength.takes[*it])
        .fold(0.0, f32::max);
    open.retain(|it| view.jobs[*it].is_some() || strength.takes[*it] >= most * POOR_TABLE);
    let mut best = Best::new();
    for venue in open {
        let worth = match appraiser.plan.seating {
            Seating::Favourite => strength.takes[venue],
            Seating::Anywhere => {
                let ahead = look_ahead(view, &view.night_at(venue), appraiser, &forecast);
                let leaning = LEANING * share(appraiser.plan.leanings[venue]).log2();
                ahead.outlook.dealing().with_tips(leaning).tips
            }
        };
        best.consider(worth, venue);
    }
    best.choice()
}
