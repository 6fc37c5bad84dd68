//! Why a key did nothing, or news from the disk.

use ratatui::widgets::{Block, Padding};

use crate::ui::prelude::*;

/// Covers at least its area, and grows upward from it until all of its words fit.
pub struct Warning<'a> {
    pub words: &'a Phrase,
    pub look: &'a Look,
}

impl Widget for Warning<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let style = Ink::Warn.bold();
        let rows = |margins| {
            self.look
                .height(self.words, area.width.saturating_sub(margins))
        };
        // In a small window, a border would cover the text that is to be corrected.
        let (block, height) = if area.height == 2 && rows(2) <= 4 {
            (Block::new(), rows(2))
        } else {
            let mark = Span::styled(" ! ", style);
            (rounded(Ink::Warn).caption_top(mark.into()), rows(4) + 2)
        };
        let height = height.clamp(area.height, area.bottom());
        let area = Rect::new(area.x, area.bottom() - height, area.width, height);
        let block = block.padding(Padding::horizontal(1));
        blank(Ink::Paper).render(area, buf);
        Words::new(self.look, self.words, style).render(block.inner(area), buf);
        block.render(area, buf);
    }
}
