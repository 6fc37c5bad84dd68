//! The cards still to be drawn: a row for each suit, with gaps for those that have gone.

use ratatui::widgets::Widget;

use super::aces_first;
use crate::rules::cards::{Card, Rank, Suit};
use crate::rules::tables::poker::PokerView;
use crate::ui::art::card::{self, Facing, Highlight};
use crate::ui::draw::{Align, Area, Canvas, Ink, Rect, columns};
use crate::ui::keys::Key;

/// The columns that a suit's symbol and count take.
const COUNT: u16 = 5;

pub fn draw(canvas: &mut Canvas, area: Rect, round: &PokerView) {
    canvas.hot(area, Key::Esc);
    let mut ranks: Vec<Rank> = Rank::all().collect();
    ranks.sort_by_key(|rank| aces_first(*rank));
    let suits = Suit::ALL.len() as u16;
    let size = card::size(
        area.part(COUNT, 0, area.width, area.height / suits),
        ranks.len(),
    );
    let pitch = size.height + u16::from(area.height >= suits * (size.height + 1) - 1);
    let widest = if size.height == 1 { 4 } else { size.width + 1 };
    let width = area.width.min(COUNT + widest * ranks.len() as u16);
    let mut grid = area.middle(width, suits * pitch - (pitch - size.height));
    for suit in Suit::ALL {
        let mut row = grid.cut_top(pitch).part(0, 0, width, size.height);
        let (left, ink) = (
            round.deck.iter().filter(|card| card.suit == suit).count(),
            card::text_ink(suit),
        );
        let count = format!("{}{left:>2} ", card::symbol(suit));
        canvas.aligned(
            row.cut_left(COUNT).middle(COUNT, 1),
            Align::Right,
            &count,
            ink.bold(),
        );
        let (places, gap) = (
            card::row(row, size, ranks.len()),
            (row.width / ranks.len() as u16).saturating_sub(1),
        );
        for (&rank, place) in ranks.iter().zip(places) {
            let to_come = round.deck.contains(&Card { rank, suit });
            if size.height == 1 {
                let place = row.cut_left(columns(rank.label()) + gap.max(1));
                let (label, ink) = if to_come {
                    (rank.label(), ink)
                } else {
                    ("·", Ink::Dim)
                };
                canvas.aligned(place, Align::Right, label, ink);
            } else if to_come {
                card::PlayingCard::new(
                    Facing::Up(Card { rank, suit }),
                    Highlight::Plain,
                    canvas.look,
                )
                .render(place, canvas.buf);
            } else {
                canvas.fill(place, Ink::Felt);
                canvas.repeat(place.middle(1, 1), '·', Ink::Dim);
            }
        }
    }
}
