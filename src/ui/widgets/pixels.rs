//! A picture being made, at two square pixels to a cell.

use ratatui::layout::Rect;

use super::Sprite;
use crate::ui::look::Ink;

/// Drawing past its edges is harmless. [`PixelArt`](super::PixelArt) puts it on the screen.
#[derive(Debug, Clone)]
pub struct Pixels {
    pub width: i32,
    pub height: i32,
    dots: Vec<Option<Ink>>,
}

impl Pixels {
    pub fn new(width: i32, height: i32) -> Self {
        let width = width.max(0);
        let height = height.max(0);
        Self {
            width,
            height,
            dots: vec![None; (width * height) as usize],
        }
    }

    /// A clear picture that covers `area`.
    pub fn covering(area: Rect) -> Self {
        Self::new(area.width.into(), 2 * i32::from(area.height))
    }

    pub fn get(&self, x: i32, y: i32) -> Option<Ink> {
        if x < 0 || y < 0 || x >= self.width || y >= self.height {
            return None;
        }
        self.dots[(y * self.width + x) as usize]
    }

    pub fn rect(&mut self, x: i32, y: i32, width: i32, height: i32, ink: Ink) {
        let left = x.clamp(0, self.width);
        let right = (x + width.max(0)).clamp(0, self.width);
        for row in y.max(0)..(y + height).min(self.height) {
            let start = row * self.width;
            self.dots[(start + left) as usize..(start + right) as usize].fill(Some(ink));
        }
    }

    /// A rectangle with `corner` pixels cut off each corner.
    pub fn rounded(&mut self, x: i32, y: i32, width: i32, height: i32, corner: i32, ink: Ink) {
        for cut in 0..=corner {
            let rise = corner - cut;
            self.rect(x + cut, y + rise, width - 2 * cut, height - 2 * rise, ink);
        }
    }

    /// A disc that fills the square of side `size` at `x`, `y`.
    pub fn disc(&mut self, x: i32, y: i32, size: i32, ink: Ink) {
        for row in 0..size {
            let half_chord = f64::from(size * size - (2 * row + 1 - size).pow(2)).sqrt() / 2.0;
            let gap = (f64::from(size) / 2.0 - half_chord).round() as i32;
            self.rect(x + gap, y + row, size - 2 * gap, 1, ink);
        }
    }

    pub fn stamp(&mut self, sprite: Sprite, x: i32, y: i32, scale: i32, own: Ink) {
        for (row, letters) in (0..).zip(sprite.rows()) {
            let mut left = x;
            for run in letters.chunk_by(u8::eq) {
                let width = run.len() as i32 * scale;
                if let Some(ink) = Sprite::paint(run[0], own) {
                    self.rect(left, y + row * scale, width, scale, ink);
                }
                left += width;
            }
        }
    }

    /// Copies what is painted in `other`, so that `other`'s edges clip it.
    pub fn paste(&mut self, other: &Self, x: i32, y: i32) {
        for row in 0..other.height {
            for column in 0..other.width {
                if let Some(ink) = other.get(column, row) {
                    self.rect(x + column, y + row, 1, 1, ink);
                }
            }
        }
    }
}
