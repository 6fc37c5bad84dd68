//! One symbol of a reel, in pixels if there is room.

use crate::rules::scoring::Piece;
use crate::ui::art::{face_ink, font};
use crate::ui::prelude::*;

/// One symbol at one moment.
pub struct Symbol<'a> {
    pub piece: Piece,
    pub state: SymbolState,
    pub look: &'a Look,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum SymbolState {
    Spinning,
    Idle,
    Scoring,
    Firing,
}

impl Widget for Symbol<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { piece, state, look } = self;
        let (ink, paper) = match state {
            SymbolState::Spinning => (Ink::Grey, Ink::White),
            SymbolState::Idle => (face_ink(piece.number), Ink::White),
            SymbolState::Scoring => (face_ink(piece.number), Ink::Yellow),
            SymbolState::Firing => (Ink::Black, Ink::Orange),
        };
        let style = match state {
            _ if !look.is_plain() => ink.on(paper).bold(),
            SymbolState::Spinning => Ink::Dim.into(),
            SymbolState::Idle => Ink::Text.into(),
            SymbolState::Scoring | SymbolState::Firing => Ink::Gold.highlighted(),
        };
        repeat(" ", style).render(area, buf);
        let digit = piece.number.to_string();
        let mut pixels = Pixels::covering(area);
        if pixels.height > font::BOLD_HEIGHT {
            let x = (pixels.width - font::BOLD_WIDTH) / 2;
            pixels.stamp(font::bold_digit(piece.number), x, 1, 1, ink);
        } else if pixels.height > font::SMALL_HEIGHT {
            let x = (pixels.width - font::width(&digit)) / 2;
            font::write(&mut pixels, &digit, x, 1, 1, ink);
        } else if look.is_plain() {
            Label::centered(Span::styled(format!("[ {digit} ]"), style)).render(area, buf);
        } else {
            Label::centered(Span::styled(digit, style)).render(area, buf);
        }
        PixelArt::new(&pixels, look).render(area, buf);
        if piece.mark.is_some() {
            Label::right(Span::styled("◆", style)).render(area, buf);
        }
    }
}
