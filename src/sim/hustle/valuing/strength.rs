//! What a build is expected to earn.

use std::rc::Rc;

use super::rehearsal::{Played, Yield};
use super::samples::Batch;
use super::side_effects::CharmChange;
use crate::rules::modes::hustle::ByVenue;
use crate::rules::modes::hustle::content::Content;
use crate::rules::modes::hustle::state::HeldCharm;

#[derive(Debug, Clone)]
pub struct Strength {
    /// A night's, at each table.
    pub takes: ByVenue<f32>,
    /// The part of the nights that each table would get.
    pub shares: ByVenue<f32>,
    /// A night's take, over all the tables.
    pub income: f32,
    /// The logarithm of that, with what will grow and wear out in the nights to come.
    pub level: f32,
    /// A night's tips, and whatever else is counted in them.
    pub tips: f32,
    pub(super) rehearsed: Rc<ByVenue<Rehearsed>>,
}

/// The nights that were rehearsed at one table.
#[derive(Debug, Default)]
pub struct Rehearsed {
    pub night: Yield,
    pub(super) batch: Batch,
    pub(super) played: Vec<Played>,
}

/// `held` after so many `nights` of `change`, unless it will have worn out.
pub(super) fn aged(
    held: HeldCharm,
    change: CharmChange,
    nights: f32,
    content: &Content,
) -> Option<HeldCharm> {
    let kept = (-change.resets * nights).exp();
    let growing_nights = if change.resets > 0.01 {
        (1.0 - kept) / change.resets
    } else {
        nights
    };
    let growth = held.growth as f32 * kept + change.grows * growing_nights;
    let charges = (held.charges as f32 - change.wears * nights).round();
    let lasts = charges > 0.0 || content.charms[held.id].charges == 0;
    lasts.then_some(HeldCharm {
        growth: growth.round() as u32,
        charges: charges as u32,
        ..held
    })
}
