//! All that the player has bought and won.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::item::Item;
use super::kit::Kit;
use crate::rules::Refusal;
use crate::rules::action::Target;
use crate::rules::modes::hustle::content::{Charm, Content, Id, Trick, Upgrade};
use crate::rules::scoring::{Shape, Source};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Build {
    /// In the order that they fire.
    pub charms: Vec<HeldCharm>,
    pub tricks: Vec<Id<Trick>>,
    pub favours: Vec<Id<Upgrade>>,
    /// How many times each lesson has been taken.
    pub lessons: BTreeMap<Shape, u32>,
    pub kit: Kit,
    /// How many times that has been doctored.
    pub doctorings: u32,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct HeldCharm {
    pub id: Id<Charm>,
    pub growth: u32,
    pub charges: u32,
}

impl HeldCharm {
    pub fn new(id: Id<Charm>, content: &Content) -> Self {
        Self {
            id,
            growth: 0,
            charges: content.charms[id].charges,
        }
    }

    pub fn source(self, content: &Content) -> Source<'_> {
        Source {
            abilities: &content.charms[self.id].abilities,
            growth: self.growth,
            charges: self.charges,
        }
    }

    /// The tips that it sells for.
    pub fn resale(self, content: &Content) -> u32 {
        Item::Charm(self.id).usual_price(content) / 2
    }
}

impl Build {
    pub fn new(kit: Kit) -> Self {
        Self {
            charms: Vec::new(),
            tricks: Vec::new(),
            favours: Vec::new(),
            lessons: BTreeMap::new(),
            kit,
            doctorings: 0,
        }
    }

    /// How many lessons have raised `shape`.
    pub fn level(&self, shape: Shape, content: &Content) -> u32 {
        let lesson = content.numbers.shapes[&shape].lesson;
        self.lessons.get(&lesson).copied().unwrap_or(0)
    }

    /// The slot of the dearest charm. Of equals, it is the leftmost.
    pub fn dearest(&self, content: &Content) -> Option<usize> {
        let rarity = |slot: &usize| content.charms[self.charms[*slot].id].rarity;
        (0..self.charms.len()).rev().max_by_key(rarity)
    }

    /// Whether it has this charm or favour, of which nobody has two.
    pub fn has(&self, item: Item) -> bool {
        match item {
            Item::Charm(id) => self.charms.iter().any(|held| held.id == id),
            Item::Favour(id) => self.favours.contains(&id),
            Item::Trick(_) | Item::Lesson(_) | Item::Doctoring(_) => false,
        }
    }

    /// Adds `item`, whether or not there is room. If it is refused, nothing has changed.
    pub fn add(
        &mut self,
        item: Item,
        target: Option<Target>,
        content: &Content,
    ) -> Result<(), Refusal> {
        match item {
            Item::Charm(id) => self.charms.push(HeldCharm::new(id, content)),
            Item::Trick(id) => self.tricks.push(id),
            Item::Lesson(shape) => self.study(shape, content),
            Item::Doctoring(doctoring) => {
                let target = target.ok_or(Refusal::NeedsTarget)?;
                self.kit = self.kit.doctored(doctoring, target, &content.numbers)?;
                self.doctorings = self.doctorings.saturating_add(1);
            }
            Item::Favour(id) => self.favours.push(id),
        }
        Ok(())
    }

    /// Takes the lesson that raises `shape`.
    pub fn study(&mut self, shape: Shape, content: &Content) {
        let lesson = content.numbers.shapes[&shape].lesson;
        let level = self.lessons.entry(lesson).or_default();
        *level = level.saturating_add(1);
    }
}
