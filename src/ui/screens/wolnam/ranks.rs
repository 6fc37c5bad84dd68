//! The thirteen ranks in a row, with the winning ones lit.

use crate::rules::cards::{Card, Rank, Suit};
use crate::rules::tables::wolnam::{WolnamLine, WolnamView};
use crate::store::Depth;
use crate::ui::art::card;
use crate::ui::prelude::*;

/// In an area of five rows or more, under each rank is what the deck still has of it.
pub struct RankStrip<'a> {
    pub table: &'a WolnamView,
    /// The third card, once it is face up.
    pub third: Option<Card>,
    /// Whether the pair and the third card are marked on it.
    pub is_lit: bool,
    pub look: &'a Look,
}

#[derive(Clone, Copy, PartialEq)]
enum RankState {
    /// The third card's rank, which won or lost.
    Won,
    Lost,
    /// Any other: between the pair, on one of the pair, or else outside it or all gone.
    Between,
    Post,
    Outside,
}

impl Widget for RankStrip<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let pitch = (area.width / u16::from(Rank::KING.number())).min(8);
        let widths = Rank::all().map(|rank| pitch.max(columns(rank.label()) + 1));
        let area = middle(area, widths.clone().sum(), area.height);
        let tile_rows = if matches!(area.height, 3 | 9..) { 3 } else { 1 };
        for (rank, mut column) in Rank::all().zip(area.layout_vec(&Layout::horizontal(widths))) {
            column.width -= u16::from(pitch > 4);
            let [tile, below] = Layout::vertical([Length(tile_rows), Fill(1)]).areas(column);
            self.render_tile(rank, tile, buf);
            self.render_unseen(rank, below, buf);
        }
    }
}

impl RankStrip<'_> {
    fn mark(&self, rank: Rank) -> RankState {
        let has_turned = self.third.is_some_and(|card| card.rank == rank);
        match self.table.line(rank) {
            _ if !self.is_lit => RankState::Outside,
            Some(WolnamLine::Between) if has_turned => RankState::Won,
            _ if has_turned => RankState::Lost,
            Some(WolnamLine::Between) if self.table.left(rank) == 0 => RankState::Outside,
            Some(WolnamLine::Between) => RankState::Between,
            Some(WolnamLine::Post) => RankState::Post,
            Some(WolnamLine::Outside) | None => RankState::Outside,
        }
    }

    fn render_tile(&self, rank: Rank, area: Rect, buf: &mut Buffer) {
        let mark = self.mark(rank);
        // Without colour, only the winning ranks may be lit.
        let is_crossed = mark == RankState::Lost && self.look.palette.depth == Depth::None;
        let (style, border) = match mark {
            RankState::Won => (Ink::Gold.highlighted(), Ink::Gold),
            RankState::Lost if is_crossed => (Ink::Loss.bold(), Ink::Loss),
            RankState::Lost => (Ink::Loss.highlighted(), Ink::Loss),
            RankState::Between => (Ink::Gain.highlighted(), Ink::Gain),
            RankState::Post => (Ink::Text.bold(), Ink::Text),
            RankState::Outside => (Ink::Dim.into(), Ink::Border),
        };
        let label = if is_crossed { "✗" } else { rank.label() };
        let mut face = area;
        if area.height > 1 {
            let block = rounded(border);
            face = block.inner(area);
            block.render(area, buf);
        }
        repeat(" ", style).render(face, buf);
        // A narrow tile's label covers its border.
        Label::centered(Span::styled(label, style)).render(middle(area, area.width, 1), buf);
    }

    /// The cards of `rank` that may still come: a row for each suit, and then how many they are.
    fn render_unseen(&self, rank: Rank, area: Rect, buf: &mut Buffer) {
        let mut marks = Vec::new();
        for suit in Suit::ALL {
            marks.push(if self.table.unseen.contains(&Card { rank, suit }) {
                card::symbol(suit).fg(card::text_ink(suit))
            } else {
                "·".fg(Ink::Dim)
            });
        }
        let wins = matches!(self.mark(rank), RankState::Won | RankState::Between);
        let ink = if wins { Ink::Gain } else { Ink::Dim };
        marks.push(Span::styled(self.table.left(rank).to_string(), ink.bold()));
        Lines(marks.into_iter().map(Span::into_centered_line).collect()).render(area, buf);
    }
}
