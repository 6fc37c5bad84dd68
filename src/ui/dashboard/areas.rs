//! Where the dashboard's panels go in a window of any size.

use crate::ui::prelude::*;

/// From this, the left column and the chart join the dashboard.
const WIDE: Size = Size::new(120, 32);

/// A panel that the window has no room for is empty.
#[derive(Debug, Clone, Copy)]
pub struct Areas {
    pub status: Rect,
    pub left: Rect,
    pub stage: Rect,
    pub chart: Rect,
    pub right: Rect,
    pub dialogue: Rect,
}

impl Areas {
    /// Below this, a notice asks for more room.
    pub const SMALLEST: Size = Size::new(40, 12);

    pub fn fit_in(window: Size) -> bool {
        window.width >= Self::SMALLEST.width && window.height >= Self::SMALLEST.height
    }

    /// Those of `place`, before any panel has given its room to the stage.
    pub fn at(place: Place, window: Size) -> Self {
        match place {
            Place::Led(_) => Self::all_stage(window),
            _ => Self::new(window),
        }
    }

    /// No panel but a low dialogue box.
    fn all_stage(window: Size) -> Self {
        let dialogue = match window.height {
            ..30 => 2,
            30..40 => 4,
            40..48 => 5,
            48.. => 8,
        };
        let rows = Layout::vertical([Fill(1), Length(dialogue), Length(1)]);
        let [stage, dialogue, _hints] = rows.areas(window.into());
        Self {
            status: Rect::ZERO,
            left: Rect::ZERO,
            stage,
            chart: Rect::ZERO,
            right: Rect::ZERO,
            dialogue,
        }
    }

    pub fn new(window: Size) -> Self {
        let Size { width, height } = window;
        let status = if height < 20 || width < 64 { 2 } else { 4 };
        let dialogue = match height {
            ..15 => 2,
            15..24 => 4,
            24..36 => 5,
            36..48 => 6,
            48.. => 8,
        };
        let rows = Layout::vertical([Length(status), Fill(1), Length(dialogue), Length(1)]);
        let [status, body, dialogue, _hints] = rows.areas(window.into());

        let is_wide = width >= WIDE.width && height >= WIDE.height;
        let left = match width {
            _ if !is_wide => 0,
            ..160 => 26,
            160.. => 34,
        };
        let right = match width {
            _ if body.height < 11 => 0,
            ..76 => 0,
            76..100 => 28,
            100..160 => 34,
            160.. => 42,
        };
        let columns = Layout::horizontal([Length(left), Fill(1), Length(right)]);
        let [left, middle, right] = columns.areas(body);

        let chart = if is_wide {
            (middle.height * 3 / 10).max(7)
        } else {
            0
        };
        let [stage, chart] = Layout::vertical([Fill(1), Length(chart)]).areas(middle);
        Self {
            status,
            left,
            stage,
            chart,
            right,
            dialogue,
        }
    }
}
