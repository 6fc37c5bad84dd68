//! Where the board's squares are: eight of them, round a ninth that counts the laps.

use crate::rules::tables::marble::SQUARES;
use crate::ui::prelude::*;

/// From this height, the board's squares are tall enough to be named.
pub const NAMED_HEIGHT: u16 = 9;

/// Each square's column, and its row. The ring runs clockwise from the top left.
const COLUMNS: [u16; SQUARES as usize] = [0, 1, 2, 2, 2, 1, 0, 0];
const ROWS: [u16; SQUARES as usize] = [0, 0, 0, 1, 2, 2, 2, 1];

#[derive(Clone, Copy)]
pub struct Grid {
    /// The top left square. The others are the same size.
    pub first: Rect,
    /// From the corner of one square to the corner of the next.
    pitch: Size,
}

impl Grid {
    pub fn new(area: Rect) -> Self {
        let down = if area.height < NAMED_HEIGHT || area.width < 27 {
            2
        } else {
            // Tall squares have a gap under them, which the last row can do without.
            let height = area.height + u16::from(area.height >= 26);
            (height / 3).min(area.width / 6).min(16)
        };
        let across = (area.width / 3).min(3 * down + 6);
        let square = match down {
            ..=2 => Size::new(across.saturating_sub(1), 1),
            3..9 => Size::new(across - 1, down),
            9.. => Size::new(across - 2, down - 1),
        };
        let ring = middle(area, 2 * across + square.width, 2 * down + square.height);
        Self {
            first: ring.resize(square),
            pitch: Size::new(across, down),
        }
    }

    pub fn square(self, square: u8) -> Rect {
        let index = usize::from(square % SQUARES);
        self.cell(COLUMNS[index], ROWS[index])
    }

    pub fn center(self) -> Rect {
        self.cell(1, 1)
    }

    fn cell(self, column: u16, row: u16) -> Rect {
        Rect {
            x: self.first.x + column * self.pitch.width,
            y: self.first.y + row * self.pitch.height,
            ..self.first
        }
    }
}
