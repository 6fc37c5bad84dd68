//! The slot machine's pay table.

use super::rolled::{Faces, RollReading, RolledLine, sorted};
use crate::rules::money::Multiple;

pub fn read(faces: Faces) -> RollReading {
    let [low, middle, high] = sorted(faces).map(|face| face.0);
    let repeated = i64::from(middle);
    if [low, middle, high] == [7, 7, 7] {
        RollReading::new(RolledLine::Jackpot, high, Multiple::whole(100))
    } else if low == high {
        RollReading::new(RolledLine::Triple, high, Multiple::whole(3 * repeated))
    } else if low == middle || middle == high {
        RollReading::new(RolledLine::Pair, middle, Multiple::whole(2 * repeated))
    } else {
        RollReading::new(RolledLine::Nothing, high, Multiple::whole(-i64::from(high)))
    }
}
