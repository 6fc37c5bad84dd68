//! Small pieces that the campaign's descriptions are put together with.

use crate::rules::Percent;
use crate::text::abilities::joined;
use crate::text::{Phrase, say};

/// `15%`, and unlike a chance it may pass 100.
pub fn percent(share: Percent) -> String {
    format!("{}%", share.0)
}

pub fn sentences(first: Phrase, second: Phrase) -> Phrase {
    say!("campaign-sentences", first = first, second = second)
}

/// "a, b, c", or `None` of nothing.
pub fn listed(items: impl IntoIterator<Item = Phrase>) -> Option<Phrase> {
    joined("campaign-list", items)
}
