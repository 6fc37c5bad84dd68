//! The slot machine's pay table.

use super::rolled::RolledLine;
use crate::rules::money::Multiple;

/// Reads three reels, given in rising order.
pub fn read(low: u8, middle: u8, high: u8) -> (RolledLine, Multiple) {
    let face = i64::from(middle);
    match (low, middle, high) {
        (7, 7, 7) => (RolledLine::Jackpot, Multiple::whole(100)),
        _ if low == high => (RolledLine::Triple, Multiple::whole(3 * face)),
        _ if low == middle || middle == high => (RolledLine::Pair, Multiple::whole(2 * face)),
        _ => (RolledLine::Nothing, Multiple::whole(-i64::from(high))),
    }
}
