//! The odds of one ticket.

use std::cmp::Reverse;

use super::ticket::{HIGHEST, Matches, PICKS, PRICE};
use crate::rules::Won;
use crate::rules::odds::{PayCase, PayTable};

/// A line of the lottery's pay table.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum LotteryLine {
    /// Reversed, so that five matches come first.
    Prize(Reverse<Matches>),
    Blank,
}

pub fn pay_table() -> PayTable<LotteryLine> {
    PayTable::tally((0..=PICKS as u8).map(Matches).map(case))
}

fn case(matches: Matches) -> PayCase<LotteryLine> {
    let drawn = PICKS as u64;
    let undrawn = u64::from(HIGHEST) - drawn;
    let hits = u64::from(matches.0);
    let line = if matches.prize() > Won::ZERO {
        LotteryLine::Prize(Reverse(matches))
    } else {
        LotteryLine::Blank
    };
    PayCase {
        line,
        ways: combinations(drawn, hits) * combinations(undrawn, drawn - hits),
        net: matches.prize() - PRICE,
    }
}

/// In how many ways `count` things can be chosen `from` so many.
fn combinations(from: u64, count: u64) -> u64 {
    let mut ways = 1;
    for taken in 0..count {
        ways = ways * (from - taken) / (taken + 1);
    }
    ways
}
