//! What the settings that no sample round shows are worth.

use crate::rules::modes::hustle::Rulebook;
use crate::rules::scoring::{Rule, Setting};

/// What a slot, a use of the cheat and seeing what comes next each raise income by.
const SLOT: f32 = 0.9;
const CHEAT: f32 = 0.1;
const PEEK: f32 = 0.12;

/// What they raise income by, as a logarithm.
pub fn gain(book: &Rulebook) -> f32 {
    let of = |setting, each: f32| book.get(setting) as f32 * each;
    let peek = f32::from(book.rules.has(Rule::Peek)) * PEEK;
    peek + of(Setting::Slots, SLOT)
        + of(Setting::Cheats, CHEAT)
        + of(Setting::Change, 0.006)
        + of(Setting::StalePay, 0.001)
        + of(Setting::DoubleCost, -0.000_5)
}

/// What they bring or save each night, in tips.
pub fn tips(book: &Rulebook) -> f32 {
    let of = |setting, each: f32| book.get(setting) as f32 * each;
    of(Setting::NightTips, 1.0)
        + of(Setting::RecordTips, 0.4)
        + of(Setting::Interest, 0.3)
        + of(Setting::Jobs, 0.35)
        + of(Setting::Pockets, 0.1)
        + of(Setting::ShelfCharms, 0.7)
        + of(Setting::ShelfOthers, 0.5)
        + of(Setting::Prices, -1.4)
        + of(Setting::RerollPrice, -0.6)
        + of(Setting::Prizes, 0.3)
        + of(Setting::LotteryNudges, 0.08)
        + of(Setting::Target, -0.015)
}
