//! The numbers of a climb of rounds with rising targets.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;

use crate::data::data_file;
use crate::rules::scoring::Rarity;

#[derive(Debug, Deserialize)]
struct LadderNumbers {
    targets: Vec<u64>,
    weights: BTreeMap<Rarity, usize>,
}

static NUMBERS: LazyLock<LadderNumbers> =
    LazyLock::new(|| data_file!("assets/ladder.toml").parse_toml());

/// The target of each round.
pub fn targets() -> &'static [u64] {
    &NUMBERS.targets
}

/// How often a joker of each rarity is offered between rounds.
pub fn weights() -> &'static BTreeMap<Rarity, usize> {
    &NUMBERS.weights
}
