//! How the expert means to play. The weaker bots and the hunter's finds are other plans.

use crate::rules::modes::hustle::content::{Charm, Id};
use crate::rules::modes::hustle::judge::Appraisal;
use crate::rules::modes::hustle::{ByVenue, Venue};
use crate::rules::{Day, Percent};
use crate::sim::bot::Bot;

/// The last day on which `early-shop` buys.
const EARLY_SHOPPING: Day = Day(12);

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Plan {
    pub nerve: Nerve,
    pub seating: Seating,
    /// The last day on which it buys anything. Prizes are always taken.
    pub shops_until: Option<Day>,
    /// Charms that it rates above what they earn.
    pub wishes: Vec<Id<Charm>>,
    /// How much it thinks of each table's pay.
    pub leanings: ByVenue<Percent>,
    /// How much it minds a missed collection, beside tips.
    pub caution: Percent,
    /// How much it wants for a tip.
    pub thrift: Percent,
}

impl Default for Plan {
    fn default() -> Self {
        Self {
            nerve: Nerve::Measured,
            seating: Seating::Anywhere,
            shops_until: Some(Day::LAST),
            wishes: Vec::new(),
            leanings: ByVenue([Percent::WHOLE; Venue::ALL.len()]),
            caution: Percent::WHOLE,
            thrift: Percent::WHOLE,
        }
    }
}

impl Plan {
    /// The hunter starts from the expert's.
    pub fn of(bot: Bot) -> Self {
        let mut plan = Self::default();
        match bot {
            Bot::SafeOnly => plan.nerve = Nerve::Safe,
            Bot::Greedy => plan.nerve = Nerve::Heedless,
            Bot::NoShop => plan.shops_until = None,
            Bot::EarlyShop => plan.shops_until = Some(EARLY_SHOPPING),
            Bot::OneTable => plan.seating = Seating::Favourite,
            _ => {}
        }
        plan
    }

    pub fn shops_on(&self, day: Day) -> bool {
        self.shops_until.is_some_and(|last| day <= last)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Nerve {
    /// Never runs a risk.
    Safe,
    Measured,
    /// Takes the most that each round can pay, and plays every round.
    Heedless,
}

impl Nerve {
    pub fn allows(self, appraisal: &Appraisal) -> bool {
        self != Self::Safe || appraisal.risk == Percent::ZERO
    }
}

/// Where it sits when it may choose.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Seating {
    Anywhere,
    /// Where its build pays most, however hot or stale that is.
    Favourite,
}

/// 1 for 100%.
pub fn share(percent: Percent) -> f32 {
    percent.0 as f32 / Percent::WHOLE.0 as f32
}

/// What a play pays on average, if the player is not caught.
pub fn mean_pay(appraisal: &Appraisal) -> f32 {
    appraisal.pays.0 as f32 * appraisal.win_chance as f32
}
