//! Pieces at rest, for showing them away from a table.

use super::symbol::{Symbol, SymbolState};
use crate::rules::action::PieceSet;
use crate::rules::scoring::Piece;
use crate::ui::art::card::{self, Facing, Highlight, PlayingCard};
use crate::ui::art::{Die, DieView};
use crate::ui::prelude::*;

/// A die, a reel's symbol or a card, in one of [`PieceView::places`].
pub struct PieceView<'a> {
    pub piece: Piece,
    pub set: PieceSet,
    pub is_lit: bool,
    pub look: &'a Look,
}

impl PieceView<'_> {
    /// The fewest rows in which every kind is a picture.
    pub const HEIGHT: u16 = 5;

    /// Where a row of `count` goes, as large as fits. Cards may overlap, so draw from the left.
    pub fn places(set: PieceSet, count: u16, area: Rect, look: &Look) -> Vec<Rect> {
        match set {
            PieceSet::Dice => Die::places(area, count, look),
            PieceSet::Deck => card::row(area, card::size(area, count.into()), count.into()),
            PieceSet::Reels => {
                let width = ((area.width + 1) / count - 1).min(11);
                let height = if look.is_plain() { 1 } else { Self::HEIGHT };
                let row = middle(area, count * (width + 1) - 1, height);
                row.layout_vec(&Layout::horizontal(vec![width; count.into()]).spacing(1))
            }
        }
    }

    /// The columns of each place that the next does not cover.
    pub fn uncovered(places: &[Rect]) -> Vec<Rect> {
        let uncovered = |(at, place): (usize, &Rect)| {
            let next = places.get(at + 1).map_or(place.right(), |next| next.x);
            Rect {
                width: place.width.min(next - place.x),
                ..*place
            }
        };
        places.iter().enumerate().map(uncovered).collect()
    }
}

impl Widget for PieceView<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { piece, look, .. } = self;
        if let Some(card) = piece.card() {
            let highlight = if self.is_lit {
                Highlight::Selected
            } else {
                Highlight::Plain
            };
            PlayingCard::new(Facing::Up(card), highlight, look).render(area, buf);
        } else if self.set == PieceSet::Dice {
            let die = Die::at_rest(piece.number, self.is_lit);
            let ceiling = area.y;
            DieView { die, ceiling, look }.render(area, buf);
        } else {
            let state = if self.is_lit {
                SymbolState::Scoring
            } else {
                SymbolState::Idle
            };
            Symbol { piece, state, look }.render(area, buf);
        }
    }
}
