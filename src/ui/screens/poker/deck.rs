//! The cards still to be drawn: a row for each suit, with gaps for those that have gone.

use super::round::aces_first;
use crate::rules::cards::{Card, Rank, Suit};
use crate::ui::art::card::{self, Facing, Highlight, PlayingCard};
use crate::ui::prelude::*;

const SUITS: u16 = 4;
const RANKS: u16 = 13;
/// The columns that a suit's symbol and count take.
const COUNT_WIDTH: u16 = 5;

/// A click anywhere on it closes it.
pub struct DeckGrid<'a> {
    pub deck: &'a [Card],
    pub look: &'a Look,
}

impl DeckGrid<'_> {
    fn render_cards(&self, cards: &[Card], size: Size, row: Rect, buf: &mut Buffer) {
        for (&card, place) in cards.iter().zip(card::row(row, size, cards.len())) {
            if self.deck.contains(&card) {
                PlayingCard::new(Facing::Up(card), Highlight::Plain, self.look).render(place, buf);
            } else {
                blank(Ink::Felt).render(place, buf);
                repeat("·", Ink::Dim).render(middle(place, 1, 1), buf);
            }
        }
    }

    /// The ranks alone, each after `gap` spaces.
    fn ranks(&self, cards: &[Card], gap: u16) -> Line<'static> {
        let mut line = Line::default();
        for card in cards {
            let rank = card.rank.label();
            let width = usize::from(gap) + rank.len();
            line.push_span(if self.deck.contains(card) {
                format!("{rank:>width$}").fg(card::text_ink(card.suit))
            } else {
                format!("{:>width$}", "·").fg(Ink::Dim)
            });
        }
        line
    }
}

impl StatefulWidget for DeckGrid<'_> {
    type State = Clicks;

    fn render(self, area: Rect, buf: &mut Buffer, clicks: &mut Clicks) {
        clicks.add(area, Key::Esc);
        let room = Size::new(area.width.saturating_sub(COUNT_WIDTH), area.height / SUITS);
        let size = card::size(room, RANKS.into());
        let gap = u16::from(area.height >= SUITS * size.height + SUITS - 1);
        let pitch = (room.width.saturating_sub(2) / RANKS).clamp(2, 4);
        let width = match size.height {
            // The ten takes one column more than the other ranks.
            1 => COUNT_WIDTH + RANKS * pitch + 1,
            _ => COUNT_WIDTH + RANKS * (size.width + 1),
        };
        let grid = middle(area, width, SUITS * size.height + (SUITS - 1) * gap);
        let rows = Layout::vertical(Suit::ALL.map(|_| size.height)).spacing(gap);
        for (suit, row) in Suit::ALL.into_iter().zip(grid.layout_vec(&rows)) {
            let [head, row] = Layout::horizontal([Length(COUNT_WIDTH), Fill(1)]).areas(row);
            let left = self.deck.iter().filter(|card| card.suit == suit).count();
            let count = format!("{}{left:>2} ", card::symbol(suit));
            let count = Span::styled(count, card::text_ink(suit).bold());
            Label::right(count).render(middle(head, COUNT_WIDTH, 1), buf);

            let mut cards: Vec<Card> = Rank::all().map(|rank| Card { rank, suit }).collect();
            cards.sort_by_key(|card| aces_first(card.rank));
            if size.height == 1 {
                Label::new(self.ranks(&cards, pitch - 1)).render(row, buf);
            } else {
                self.render_cards(&cards, size, row, buf);
            }
        }
    }
}
