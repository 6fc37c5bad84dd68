//! The pictures of the story and the town.

mod artwork;
mod endings;
mod faces;
mod market;
mod miniature;
mod outdoors;
mod rooms;
mod shop;
mod street;
#[cfg(test)]
mod tests;
mod title;

pub use faces::Portrait;
pub use street::{FIRST_SHOP, Street};
pub use title::{Logo, Skyline};

use ratatui::prelude::*;
use strum::VariantArray;

use crate::rules::Ending;
use crate::text::story::Speech;
use crate::ui::look::Look;
use artwork::Artwork;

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
            key if key.starts_with("collector-") => Some(Self::Collector),
            key => {
                let name = key.strip_prefix("end-")?.trim_end_matches("-lender");
                let ending = Ending::VARIANTS.iter().find(|it| it.name() == name)?;
                Some(Self::Ending(*ending))
            }
        }
    }

    /// The row that a low area keeps in its middle.
    fn focus(self) -> i32 {
        match self {
            Self::Office | Self::LotteryShop | Self::Bank | Self::Pawnshop | Self::Collector => 9,
            Self::Tip | Self::Crash | Self::Fees => 12,
            Self::Ending(ending) => endings::focus(ending),
        }
    }

    /// The fewest rows of pixels in which it can be made out. A face bears more cropping than a
    /// view, and a chart takes any height.
    fn least_height(self) -> i32 {
        match self {
            Self::Tip | Self::Crash => 0,
            Self::LotteryShop | Self::Bank | Self::Pawnshop => 10,
            Self::Office | Self::Fees | Self::Collector | Self::Ending(_) => 14,
        }
    }
}

/// Fills its area with a picture.
pub struct PictureView<'a> {
    picture: Picture,
    progress: f32,
    look: &'a Look,
}

impl<'a> PictureView<'a> {
    /// The picture at rest, once it has played out.
    pub fn new(picture: Picture, look: &'a Look) -> Self {
        Self {
            picture,
            progress: 1.0,
            look,
        }
    }

    /// How far it has played out, from 0 to 1.
    pub fn progress(self, progress: f32) -> Self {
        Self { progress, ..self }
    }
}

impl Widget for PictureView<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let mut art = Artwork::new(area, self.picture.focus(), self.look);
        match self.picture {
            low if art.height() < low.least_height() => miniature::draw(&mut art, low),
            Picture::Office => rooms::office(&mut art),
            Picture::Tip => market::tip(&mut art, self.progress),
            Picture::Crash => market::crash(&mut art, self.progress),
            Picture::Fees => market::fees(&mut art, self.progress),
            Picture::LotteryShop => rooms::lottery_shop(&mut art),
            Picture::Bank => rooms::bank(&mut art),
            Picture::Pawnshop => rooms::pawnshop(&mut art),
            Picture::Collector => rooms::doorway(&mut art, self.progress),
            Picture::Ending(ending) => endings::draw(&mut art, ending, self.progress),
        }
        art.render(area, buf);
    }
}
