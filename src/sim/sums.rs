//! Adds up the maps that reports are made of.

use std::collections::BTreeMap;
use std::ops::AddAssign;

pub fn merge<K: Ord, V: Default + AddAssign>(all: &mut BTreeMap<K, V>, more: BTreeMap<K, V>) {
    for (key, value) in more {
        *all.entry(key).or_default() += value;
    }
}
