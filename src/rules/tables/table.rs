//! The names of the tables.

use serde::{Deserialize, Serialize};

use crate::rules::Won;

pub const LEAST_STAKE: Won = Won(100);
pub const TOP_STAKE: Won = Won(1_000_000_000);

/// A table's place in this list numbers its random stream, so new ones go last.
#[derive(
    Debug,
    Clone,
    Copy,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Table {
    Chinchiro,
    Slots,
    Wolnam,
    Blackjack,
    Duel,
    Poker,
    Marble,
}

impl Table {
    pub const ALL: &[Self] = <Self as strum::VariantArray>::VARIANTS;

    pub fn name(self) -> &'static str {
        self.into()
    }
}
