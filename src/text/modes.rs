//! Where shared text finds the words that differ from mode to mode.

use super::wording::Wording;
use crate::rules::Seen;

/// The words of the mode that `seen` is a run of.
pub fn wording(seen: &Seen) -> &dyn Wording {
    match seen.campaign() {
        Some(campaign) => campaign,
        None => &NoWording,
    }
}

/// A mode that adds nothing to the shared text.
struct NoWording;

impl Wording for NoWording {}
