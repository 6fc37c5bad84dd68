//! Where the dashboard's panels go in a window of any size.

use super::draw::{Area, Rect, Size};

/// Below this, a notice asks for more room.
pub const LEAST: Size = Size::new(40, 12);
/// From this, the town, the chart and the ledger join the dashboard.
const WIDE: Size = Size::new(120, 32);

/// A panel that the window has no room for is empty.
#[derive(Debug, Clone, Copy)]
pub struct Layout {
    pub status: Rect,
    pub left: Rect,
    pub stage: Rect,
    pub chart: Rect,
    pub right: Rect,
    pub dialogue: Rect,
}

pub fn fits(size: Size, least: Size) -> bool {
    size.width >= least.width && size.height >= least.height
}

impl Layout {
    pub fn new(size: Size) -> Self {
        let mut rest = Rect::new(0, 0, size.width, size.height);
        // The last row is the hint bar.
        rest.cut_bottom(1);
        let status = rest.cut_top(if size.height < 20 || size.width < 64 {
            2
        } else {
            4
        });
        let dialogue = rest.cut_bottom(match size.height {
            ..15 => 2,
            15..24 => 4,
            24..36 => 5,
            36..48 => 6,
            48.. => 8,
        });
        let wide = fits(size, WIDE);
        let right = rest.cut_right(match size.width {
            _ if rest.height < 11 => 0,
            ..76 => 0,
            76..100 => 28,
            100..160 => 34,
            160.. => 42,
        });
        let left = rest.cut_left(match size.width {
            _ if !wide => 0,
            ..160 => 26,
            160.. => 34,
        });
        let chart = rest.cut_bottom(if wide {
            (rest.height * 3 / 10).max(7)
        } else {
            0
        });
        Self {
            status,
            left,
            stage: rest,
            chart,
            right,
            dialogue,
        }
    }

    /// Whether the dialogue box has a border, with the speaker's name in it.
    pub fn dialogue_is_boxed(self) -> bool {
        self.dialogue.height > 2
    }

    /// Where the speaker's portrait goes, and where the words go.
    pub fn dialogue_parts(self) -> (Rect, Rect) {
        let mut words = self.dialogue.pad(0, self.dialogue_is_boxed().into());
        words.cut_left(if self.dialogue_is_boxed() { 2 } else { 1 });
        words.cut_right(if self.dialogue_is_boxed() { 3 } else { 2 });
        let portrait = words.cut_left(if words.height >= 6 && words.width >= 80 {
            14
        } else {
            0
        });
        // Longer lines than this are hard to read.
        (portrait, words.cut_left(120))
    }
}
