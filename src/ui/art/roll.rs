//! What dice and reels have in common: three faces in a row that come to rest, left to right.

use std::time::Duration;

use crate::rules::tables::rolled::Faces;
use crate::ui::motion::Timer;
use crate::ui::prelude::*;

/// Three dice or reels at one moment.
#[derive(Debug, Clone, Copy)]
pub struct Roll {
    pub faces: Faces,
    /// While they are still coming to rest on `faces`.
    pub motion: Option<Timer>,
    /// Which of the three are picked out: a winning line, or the one being nudged.
    pub lit: [bool; 3],
}

/// When each of the three comes to rest, in milliseconds.
pub struct Stops(pub [u64; 3]);

impl Stops {
    /// How much longer the last one keeps the player waiting when the first two match.
    const SUSPENSE: u64 = 450;

    /// How long it takes for all three to come to rest on `faces`.
    pub fn duration(&self, [first, second, _]: Faces) -> Duration {
        let suspense = if first == second { Self::SUSPENSE } else { 0 };
        Duration::from_millis(self.0[2] + suspense)
    }

    /// When `piece` comes to rest, in a roll that lasts as long as `timer`.
    pub fn of(&self, piece: usize, timer: Timer) -> Duration {
        match piece {
            0 | 1 => Duration::from_millis(self.0[piece]),
            _ => timer.length,
        }
    }

    /// When each comes to rest, in a roll of `faces`.
    pub fn all(&self, faces: Faces) -> [Duration; 3] {
        let timer = Timer::new(self.duration(faces));
        [0, 1, 2].map(|piece| self.of(piece, timer))
    }
}

/// A face as a digit in a box, for windows with no room for a picture.
pub struct Tile {
    pub face: u8,
    pub is_lit: bool,
    pub is_moving: bool,
}

impl Tile {
    pub const SIZE: Size = Size::new(5, 3);

    /// In an area too low for its box, it has one row.
    pub fn size(area: Rect) -> Size {
        if area.height < Self::SIZE.height {
            return Size::new(Self::SIZE.width, 1);
        }
        Self::SIZE
    }

    pub fn places(area: Rect) -> [Rect; 3] {
        let Size { width, height } = Self::size(area);
        let row = middle(area, 3 * width + 2, height);
        Layout::horizontal([width; 3]).spacing(1).areas(row)
    }
}

impl Widget for Tile {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let (border, digit) = if self.is_moving {
            (Ink::Dim, Ink::Dim.into())
        } else {
            (Ink::Text, Ink::Text.bold())
        };
        if area.height < 3 {
            let ink = if self.is_lit { Ink::Gold } else { Ink::Dim };
            Label::centered("[   ]".fg(ink)).render(area, buf);
        } else if self.is_lit {
            double(Ink::Gold).render(area, buf);
        } else {
            rounded(border).render(area, buf);
        }
        let digit = Span::styled(self.face.to_string(), digit);
        Label::new(digit).render(middle(area, 1, 1), buf);
    }
}
