//! The order of the charms.

use super::appraiser::Appraiser;
use super::strength::Strength;
use crate::rules::modes::hustle::HustleView;
use crate::rules::modes::hustle::state::HeldCharm;
use crate::sim::best::Best;

/// At how many of the best tables a place for a copy is tried.
const TABLES: usize = 1;

/// `view`'s charms in the order that pays most, as near as can be found quickly. Copies are placed
/// by scoring the plays of a build that is much `like` it. Without one, they stay where they are.
pub fn arranged(
    view: &HustleView,
    like: Option<&Strength>,
    appraiser: &mut Appraiser,
) -> Vec<HeldCharm> {
    let content = &view.content;
    let charms = view.build.charms.iter().copied();
    let (copies, mut row): (Vec<_>, Vec<_>) =
        charms.partition(|held| held.source(content).copies().is_some());
    row.sort_by_key(|held| (held.source(content).multiplies(), held.id));
    for copy in copies {
        let Some(strength) = like else {
            return view.build.charms.clone();
        };
        let mut best = Best::new();
        for slot in 0..=row.len() {
            row.insert(slot, copy);
            best.consider(appraiser.gain_with(view, strength, &row, TABLES), slot);
            row.remove(slot);
        }
        row.insert(best.choice().unwrap_or(0), copy);
    }
    row
}
