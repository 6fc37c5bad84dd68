//! Things that can be bought or won.

use serde::{Deserialize, Serialize};

use crate::rules::modes::hustle::content::{Charm, Content, Id, Trick, Upgrade};
use crate::rules::scoring::{Mark, Shape, Ware};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Item {
    Charm(Id<Charm>),
    Trick(Id<Trick>),
    Lesson(Shape),
    Doctoring(Doctoring),
    Favour(Id<Upgrade>),
}

impl Item {
    pub fn ware(self) -> Ware {
        match self {
            Self::Charm(_) => Ware::Charm,
            Self::Trick(_) => Ware::Trick,
            Self::Lesson(_) => Ware::Lesson,
            Self::Doctoring(_) => Ware::Doctoring,
            Self::Favour(_) => Ware::Favour,
        }
    }

    /// As the data and the JSON spell it. No two of one ware have the same.
    pub fn name(self, content: &Content) -> &str {
        match self {
            Self::Charm(id) => &content.charms[id].id,
            Self::Trick(id) => &content.tricks[id].id,
            Self::Lesson(shape) => shape.name(),
            Self::Doctoring(Doctoring::Renumber) => "renumber",
            Self::Doctoring(Doctoring::Copy) => "copy",
            Self::Doctoring(Doctoring::Remove) => "remove",
            Self::Doctoring(Doctoring::Mark(mark)) => {
                content.marks.get(mark.0.into()).map_or("", |it| &it.id)
            }
            Self::Favour(id) => &content.favours[id].id,
        }
    }

    /// In tips, before anything changes prices.
    pub fn usual_price(self, content: &Content) -> u32 {
        let shop = &content.numbers.shop;
        match self {
            Self::Charm(id) => shop.charm_prices[&content.charms[id].rarity],
            Self::Trick(id) => content.tricks[id].price,
            Self::Lesson(_) => shop.lesson_price,
            Self::Doctoring(_) => shop.doctoring_price,
            Self::Favour(_) => shop.favour_price,
        }
    }

    /// Every item of one kind.
    pub fn all(ware: Ware, content: &Content) -> Vec<Self> {
        match ware {
            Ware::Charm => content.charms.ids().map(Self::Charm).collect(),
            Ware::Trick => content.tricks.ids().map(Self::Trick).collect(),
            Ware::Lesson => {
                let lessons = content.numbers.lessons.keys();
                lessons.copied().map(Self::Lesson).collect()
            }
            Ware::Doctoring => {
                let marks = (0..content.marks.len()).map(|at| Doctoring::Mark(Mark(at as u8)));
                let changes = [Doctoring::Renumber, Doctoring::Copy, Doctoring::Remove];
                changes
                    .into_iter()
                    .chain(marks)
                    .map(Self::Doctoring)
                    .collect()
            }
            Ware::Favour => content.favours.ids().map(Self::Favour).collect(),
        }
    }
}

/// A lasting change to some of the player's pieces.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Doctoring {
    Renumber,
    Copy,
    Remove,
    Mark(Mark),
}

/// What the pawnshop has tonight.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shelf {
    /// `None` where an item has been bought. The stretch's favour, if any, is last.
    pub offers: Vec<Option<Item>>,
    pub rerolls: u32,
}

/// A pick of one from several items.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Prize {
    pub reason: PrizeReason,
    pub items: Vec<Item>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum PrizeReason {
    BossBeaten,
    BossMissed,
    Raise,
    Job,
    Lottery,
    Gift,
}
