//! What is left of the deck, for a player who counts cards.

use super::ranks::RankStrip;
use crate::rules::tables::wolnam::WolnamView;
use crate::ui::prelude::*;

/// A click anywhere on it closes it.
pub struct DeckCount<'a> {
    pub table: &'a WolnamView,
    pub look: &'a Look,
}

impl StatefulWidget for DeckCount<'_> {
    type State = Clicks;

    fn render(self, area: Rect, buf: &mut Buffer, clicks: &mut Clicks) {
        let Self { table, look } = self;
        clicks.add(area, Key::Esc);
        let [rank_rows, word_rows] = match area.height {
            ..8 => [area.height, 0],
            8..12 => [6, 2],
            12.. => [9, 2],
        };
        let all = middle(area, area.width, rank_rows + word_rows);
        let [ranks, words] = Layout::vertical([rank_rows, word_rows]).areas(all);
        let strip = RankStrip {
            table,
            third: None,
            is_lit: true,
            look,
        };
        strip.render(ranks, buf);
        let outs = say!(
            "wolnam-outs",
            outs = table.outs(),
            unseen = table.unseen.len()
        );
        let lines = [
            look.span(&outs, Ink::Text.bold()),
            look.span(&say!("wolnam-gone"), Ink::Dim),
        ];
        Lines(lines.map(Span::into_centered_line).into()).render(words, buf);
    }
}
