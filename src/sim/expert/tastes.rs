//! What each charm adds to the expert's earnings, in percent. `appraisal.rs` measures it.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;

use super::style::Nerve;
use crate::data::{DataFile, data_file};
use crate::rules::modes::campaign::{Charm, Family};

const FILE: DataFile = data_file!("src/sim/expert/tastes.toml");

static TASTES: LazyLock<Tastes> = LazyLock::new(|| FILE.parse_toml());

#[derive(Deserialize)]
struct Tastes {
    charms: BTreeMap<String, Taste>,
    pairs: BTreeMap<String, Taste>,
}

/// The file has each as an array, in this order.
#[derive(Deserialize)]
struct Taste {
    measured: f32,
    safe: f32,
    honest: f32,
}

pub fn of_charm(charm: Charm, nerve: Nerve) -> f32 {
    look_up(&TASTES.charms, charm.name(), nerve)
}

/// What each pair of charms of this family adds, beyond the charms themselves.
pub fn of_pair(family: Family, nerve: Nerve) -> f32 {
    look_up(&TASTES.pairs, family.name(), nerve)
}

fn look_up(tastes: &BTreeMap<String, Taste>, name: &str, nerve: Nerve) -> f32 {
    let Some(taste) = tastes.get(name) else {
        FILE.fail(0, format_args!("{name} is not listed"));
    };
    match nerve {
        Nerve::Measured | Nerve::Heedless => taste.measured,
        Nerve::Safe => taste.safe,
        Nerve::Honest => taste.honest,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_expert_has_a_taste_for_every_charm_and_family() {
        for charm in Charm::all() {
            assert!(of_charm(charm, Nerve::Measured).is_finite());
            assert!(of_pair(charm.family(), Nerve::Measured).is_finite());
        }
    }
}
