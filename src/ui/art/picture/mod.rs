//! The pictures of the story and the town.

mod artwork;
mod endings;
mod faces;
mod icon;
mod market;
mod miniature;
mod outdoors;
mod rooms;
mod shop;
mod street;
#[cfg(test)]
mod tests;
mod title;
mod view;

pub use faces::Portrait;
pub use icon::Icon;
pub use street::{FIRST_SHOP, Street};
pub use title::{Logo, Skyline};
pub use view::PictureView;

use strum::VariantArray;

use crate::rules::Ending;
use crate::text::story::Speech;

/// The sprite in that file of `assets/art`.
macro_rules! sprite {
    ($($path:literal),+) => {
        $crate::ui::widgets::Sprite(include_str!(
            concat!(env!("CARGO_MANIFEST_DIR"), "/assets/art/", $($path,)+ ".txt")
        ))
    };
}
use sprite;

/// A room, or a moment of the story. [`PictureView`] draws it.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Picture {
    /// The lender, with a contract.
    Office,
    /// The stock on its way up.
    Tip,
    Crash,
    /// What is left in the wallet.
    Fees,
    LotteryShop,
    Bank,
    Pawnshop,
    /// In the player's doorway.
    Collector,
    Ending(Ending),
}

impl Picture {
    /// The picture that takes the stage while `speech` is told.
    pub fn illustrating(speech: &Speech) -> Option<Self> {
        match speech.phrase.key() {
            "story-tip" => Some(Self::Tip),
            "story-crash" => Some(Self::Crash),
            "story-fees" => Some(Self::Fees),
            "hustle-collected" => Some(Self::Collector),
            key if key.starts_with("collector-") => Some(Self::Collector),
            key => {
                let name = key.strip_prefix("end-")?.trim_end_matches("-lender");
                let ending = Ending::VARIANTS.iter().find(|it| it.name() == name)?;
                Some(Self::Ending(*ending))
            }
        }
    }
}
