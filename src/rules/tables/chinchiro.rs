//! Chinchiro's pay table.

use super::rolled::{Faces, RollReading, RolledLine, sorted};
use crate::rules::money::Multiple;

pub fn read(faces: Faces) -> RollReading {
    let [low, middle, high] = sorted(faces).map(|face| face.0);
    let repeated = i64::from(middle);
    if [low, middle, high] == [1, 1, 1] {
        RollReading::new(RolledLine::Pinzoro, high, Multiple::whole(50))
    } else if low == high {
        RollReading::new(RolledLine::Triple, high, Multiple::whole(10 * repeated))
    } else if [low, middle, high] == [4, 5, 6] {
        RollReading::new(RolledLine::Shigoro, high, Multiple::whole(5))
    } else if low == middle || middle == high {
        RollReading::new(
            RolledLine::Pair,
            middle,
            Multiple::percent(100 - 50 * repeated),
        )
    } else {
        RollReading::new(RolledLine::Nothing, high, Multiple::whole(-5))
    }
}
