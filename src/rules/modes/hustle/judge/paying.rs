//! Turns a score into won.

use crate::rules::scoring::Tally;
use crate::rules::{Percent, Won};

/// No round pays more, so that a month of them still adds up exactly.
const MOST_PAY: Won = Won(9_999_999_999_999_999);

/// Chips × mult × the crowd × a point's worth, cut down to a whole won once.
pub(super) fn pay(tally: Tally, crowd: Percent, point: u64) -> Won {
    let factors = [
        tally.chips,
        tally.mult.hundredths,
        crowd.on_top().0.into(),
        point,
    ];
    let product = factors
        .into_iter()
        .map(u128::from)
        .fold(1, u128::saturating_mul);
    let won = match u64::try_from(product) {
        Ok(product) => (product / 1_000_000).into(),
        Err(_) => product / 1_000_000,
    };
    Won(i64::try_from(won).unwrap_or(i64::MAX)).min(MOST_PAY)
}
