//! The scenes of the story and the town.

mod easel;
mod endings;
mod faces;
mod market;
mod miniature;
mod outdoors;
mod rooms;
mod street;
#[cfg(test)]
mod tests;
mod title;

pub use faces::portrait;
pub use street::FIRST_SHOP;
pub use title::logo;

use crate::rules::Ending;
use crate::text::story::Speech;
use crate::ui::Place;
use crate::ui::draw::{Canvas, Rect};
use easel::Easel;

/// The sprite in that file of `assets/art`.
macro_rules! sprite {
    ($($path:literal),+) => {
        $crate::ui::draw::Sprite(include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/art/", $($path,)+ ".txt")))
    };
}
use sprite;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Picture {
    /// Behind the title menu.
    Skyline,
    /// The lender, with a contract.
    Office,
    /// The stock on its way up.
    Tip,
    Crash,
    /// What is left in the wallet.
    Fees,
    /// The town's street, with one door lit: the player's own if `lit` is the town itself.
    /// `progress` runs through a night, from one morning to the next.
    Street {
        lit: Place,
        alley: bool,
    },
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
                let told = key.strip_prefix("end-")?;
                let told = told.strip_suffix("-lender").unwrap_or(told);
                <Ending as strum::VariantArray>::VARIANTS
                    .iter()
                    .find(|ending| ending.name() == told)
                    .copied()
                    .map(Self::Ending)
            }
        }
    }

    /// Fills `area`. `progress` runs from 0 to 1 as the scene plays out, and stays at 1.
    pub fn draw(self, canvas: &mut Canvas, area: Rect, progress: f32) {
        if self == Self::Skyline {
            return title::skyline(canvas, area);
        }
        let mut easel = match self {
            // A large street shows more of the town before it shows anything larger.
            Self::Street { .. } => Easel::panorama(canvas, area),
            _ => Easel::new(canvas, area, self.focus()),
        };
        let (scene, progress) = (&mut easel, progress.clamp(0.0, 1.0));
        match self {
            Self::Skyline => {}
            Self::Street { lit, alley } => {
                street::street(scene, lit, alley, progress, canvas.look.reduced_motion)
            }
            Self::Tip => market::tip(scene, progress),
            Self::Crash => market::crash(scene, progress),
            _ if scene.height() < miniature::below(self) => miniature::draw(scene, self),
            Self::Office => rooms::office(scene),
            Self::Fees => market::fees(scene, progress),
            Self::LotteryShop => rooms::lottery_shop(scene),
            Self::Bank => rooms::bank(scene),
            Self::Pawnshop => rooms::pawnshop(scene),
            Self::Collector => rooms::doorway(scene, progress),
            Self::Ending(ending) => endings::draw(scene, ending, progress),
        }
        easel.show(canvas, area);
    }

    /// The row of the scene that a low area keeps in its middle.
    fn focus(self) -> i32 {
        match self {
            Self::Office | Self::LotteryShop | Self::Bank | Self::Pawnshop | Self::Collector => 9,
            Self::Ending(ending) => endings::focus(ending),
            _ => 12,
        }
    }
}
