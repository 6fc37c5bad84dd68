//! The charms that the player holds.

use std::ops::Deref;

use serde::{Deserialize, Serialize};

use crate::rules::modes::campaign::charm::{Charm, HeldCharm};
use crate::rules::tables::poker::HeldJoker;
use crate::rules::{Percent, Refusal, Won};

/// Left to right. It derefs to a slice of them.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct CharmRow(pub Vec<HeldCharm>);

impl Deref for CharmRow {
    type Target = [HeldCharm];
    fn deref(&self) -> &[HeldCharm] {
        &self.0
    }
}

impl CharmRow {
    pub fn holds(&self, charm: Charm) -> bool {
        self.iter().any(|held| held.charm == charm)
    }

    /// The jokers among the charms, in order. Poker's own events and actions count slots in this
    /// list.
    pub fn jokers(&self) -> Vec<HeldJoker> {
        self.iter().filter_map(|held| held.joker()).collect()
    }

    /// What the pawnshop would give for all the charms.
    pub fn resale(&self) -> Won {
        self.iter().map(|held| held.resale).sum()
    }

    pub fn in_slot(&self, slot: usize) -> Result<HeldCharm, Refusal> {
        let held = self.len();
        self.get(slot).copied().ok_or(Refusal::NoSuchCharm { held })
    }

    pub fn add(&mut self, charm: Charm, resale: Won) {
        self.0.push(HeldCharm {
            charm,
            resale,
            growth: 0,
        });
    }

    pub fn remove(&mut self, charm: Charm) {
        self.0.retain(|held| held.charm != charm);
    }

    pub fn take(&mut self, slot: usize) -> Result<HeldCharm, Refusal> {
        self.in_slot(slot)?;
        Ok(self.0.remove(slot))
    }

    /// Of several that are as cheap, it takes the leftmost.
    pub fn take_cheapest(&mut self) -> Option<HeldCharm> {
        let slot = (0..self.len()).min_by_key(|slot| self[*slot].resale)?;
        Some(self.0.remove(slot))
    }

    pub fn reorder(&mut self, from: usize, to: usize) -> Result<(), Refusal> {
        self.in_slot(to)?;
        let moved = self.take(from)?;
        self.0.insert(to, moved);
        Ok(())
    }

    pub fn grow(&mut self, charm: Charm, more: Percent) {
        for held in &mut self.0 {
            if held.charm == charm {
                held.growth = held.growth.saturating_add(more.0);
            }
        }
    }

    /// Takes back [`Self::jokers`] after poker has grown or reordered them. They fill the slots
    /// that jokers had, and each keeps its resale price.
    pub fn set_jokers(&mut self, jokers: &[HeldJoker]) {
        let before = self.clone();
        let slots = self.0.iter_mut().filter(|held| held.joker().is_some());
        for (slot, joker) in slots.zip(jokers) {
            let charm = Charm::Joker(joker.joker);
            if let Some(old) = before.iter().find(|held| held.charm == charm) {
                *slot = *old;
                slot.growth = joker.growth;
            }
        }
    }
}
