//! Draws a [`Picture`] as well as its area allows.

use super::artwork::Artwork;
use super::{Picture, endings, market, miniature, rooms};
use crate::ui::prelude::*;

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
        let mut art = Artwork::new(area, focus(self.picture), self.look);
        match self.picture {
            low if art.height() < least_height(low) => miniature::draw(&mut art, low),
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

/// The row that a low area keeps in its middle.
fn focus(picture: Picture) -> i32 {
    match picture {
        Picture::Office | Picture::Collector => 9,
        Picture::LotteryShop | Picture::Bank | Picture::Pawnshop => 9,
        Picture::Tip | Picture::Crash | Picture::Fees => 12,
        Picture::Ending(ending) => endings::focus(ending),
    }
}

/// The fewest rows of pixels in which `picture` can be made out. A face bears more cropping than a
/// view, and a chart takes any height.
fn least_height(picture: Picture) -> i32 {
    match picture {
        Picture::Tip | Picture::Crash => 0,
        Picture::LotteryShop | Picture::Bank | Picture::Pawnshop => 10,
        Picture::Office | Picture::Fees | Picture::Collector | Picture::Ending(_) => 14,
    }
}
