//! A gauge with two levels.

use ratatui::prelude::*;
use ratatui::widgets::LineGauge;

use super::repeat;
use crate::ui::look::Ink;

/// How far along a bar something has got, from 0 to 1, and its colour.
#[derive(Debug, Clone, Copy)]
pub struct Level(pub f64, pub Ink);

/// Solid as far as `done`, and shaded as far as `within_reach`. Its first column stays empty.
pub struct ProgressBar {
    pub done: Level,
    pub within_reach: Level,
}

impl Widget for ProgressBar {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Level(reach, reach_ink) = self.within_reach;
        LineGauge::default()
            .label("")
            .ratio(reach.clamp(0.0, 1.0))
            .filled_symbol("▒")
            .filled_style(reach_ink)
            .unfilled_symbol("░")
            .unfilled_style(Ink::Border)
            .render(area, buf);
        let Level(done, done_ink) = self.done;
        let width = f64::from(area.width.saturating_sub(1)) * done.clamp(0.0, 1.0);
        let solid = Rect::new(area.x + 1, area.y, width as u16, area.height.min(1));
        repeat("█", done_ink).render(solid, buf);
    }
}
