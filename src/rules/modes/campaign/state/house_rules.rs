//! The month's house rules.

use serde::{Deserialize, Serialize};

use crate::rules::Day;
use crate::rules::chance::Chance;
use crate::rules::modes::campaign::charm::HouseRule;
use crate::rules::modes::campaign::numbers::numbers;

/// One for each period, all known from the signing on.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct HouseRules(pub Vec<HouseRule>);

impl HouseRules {
    /// All different, with a gentle one first.
    pub fn draw(chance: &mut Chance) -> Self {
        let mut drawn = Vec::new();
        for period in 0..numbers().periods.len() {
            let fitting: Vec<HouseRule> = HouseRule::all()
                .filter(|rule| (rule.gentle || period > 0) && !drawn.contains(rule))
                .collect();
            drawn.extend(chance.choose(&fitting));
        }
        Self(drawn)
    }

    /// `None` before the signing.
    pub fn on(&self, day: Day) -> Option<HouseRule> {
        self.0.get(numbers().period_index(day)).copied()
    }
}
