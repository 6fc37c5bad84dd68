//! Chinchiro's pay table.

use super::rolled::RolledLine;
use crate::rules::money::Multiple;

/// Reads three dice, given in rising order.
pub fn read(low: u8, middle: u8, high: u8) -> (RolledLine, Multiple) {
    let face = i64::from(middle);
    match (low, middle, high) {
        (1, 1, 1) => (RolledLine::Pinzoro, Multiple::whole(50)),
        _ if low == high => (RolledLine::Triple, Multiple::whole(10 * face)),
        (4, 5, 6) => (RolledLine::Shigoro, Multiple::whole(5)),
        _ if low == middle || middle == high => {
            (RolledLine::Pair, Multiple::percent(100 - 50 * face))
        }
        _ => (RolledLine::Nothing, Multiple::whole(-5)),
    }
}
