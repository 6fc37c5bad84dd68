//! The ways in which one expert bot differs from another.

use crate::rules::modes::campaign::Family;
use crate::rules::{Percent, Table};

#[derive(Debug, Clone, Copy)]
pub struct ExpertStyle {
    pub nerve: Nerve,
    pub shops: bool,
    pub exploit: Option<Exploit>,
    /// The only family of charms that it buys.
    pub build: Option<Family>,
    /// The only table that it plays.
    pub table: Option<Table>,
}

/// How far a bot will go with a nudge.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Nerve {
    /// Whenever the gain outweighs the risk.
    Measured,
    /// Never with any risk.
    Safe,
    /// Never.
    Honest,
    /// With no thought for the risk, or for tomorrow.
    Heedless,
}

impl Nerve {
    /// The chance of being caught that it reckons with. `None` if it will not nudge at that risk.
    pub fn assumed_risk(self, risk: Percent) -> Option<f32> {
        match self {
            Self::Measured => Some(risk.0 as f32 / Percent::WHOLE.0 as f32),
            Self::Safe => (risk == Percent::ZERO).then_some(0.0),
            Self::Honest => None,
            Self::Heedless => Some(0.0),
        }
    }
}

/// An exploit that the bot tries, to show that it does not pay.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Exploit {
    /// Buys charms only to sell them back.
    Trade,
    /// Walks away from a bad deal at Wolnam-ppong.
    Dodge,
}
