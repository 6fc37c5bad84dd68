use ratatui::prelude::*;

use super::{Align, Area, Ink, Look, Pixels, columns};
use crate::text::Phrase;
use crate::ui::keys::Key;
use crate::ui::widgets::{Clicks, Label, PixelArt, blank, rounded};

pub struct Canvas<'a> {
    pub buf: &'a mut Buffer,
    pub look: &'a Look,
    pub clicks: &'a mut Clicks,
}

impl<'a> Canvas<'a> {
    pub fn new(buf: &'a mut Buffer, look: &'a Look, clicks: &'a mut Clicks) -> Self {
        Self { buf, look, clicks }
    }

    pub fn window(&self) -> Rect {
        self.buf.area
    }

    pub fn hot(&mut self, area: Rect, key: Key) {
        self.clicks.add(area, key);
    }

    pub fn fill(&mut self, area: Rect, paper: Ink) {
        blank(paper).render(area, self.buf);
    }

    pub fn pixels(&mut self, area: Rect, pixels: &Pixels) {
        PixelArt::new(pixels, self.look).render(area, self.buf);
    }

    pub fn has_words(&self, area: Rect) -> bool {
        area.positions().any(|position| {
            self.buf
                .cell(position)
                .is_some_and(|cell| cell.symbol().starts_with(char::is_alphanumeric))
        })
    }

    pub fn put(&mut self, x: u16, y: u16, symbol: char, pen: impl Into<Style>) {
        Span::styled(symbol.to_string(), pen).render(Rect::new(x, y, 2, 1), self.buf);
    }

    pub fn repeat(&mut self, area: Rect, symbol: char, pen: impl Into<Style>) {
        ratatui::widgets::Fill::new(symbol.to_string())
            .style(pen)
            .render(area, self.buf);
    }

    pub fn border(&mut self, area: Rect, pen: impl Into<Style>) -> Rect {
        if area.width >= 2 && area.height >= 2 {
            rounded(pen).render(area, self.buf);
        }
        area.pad(1, 1)
    }

    pub fn border_of(&mut self, area: Rect, strokes: [char; 6], pen: impl Into<Style>) -> Rect {
        let (pen, mut inside) = (pen.into(), area);
        if area.width < 2 || area.height < 2 {
            return area.pad(1, 1);
        }
        for (mut edge, corners) in [
            (inside.cut_top(1), &strokes[..2]),
            (inside.cut_bottom(1), &strokes[2..4]),
        ] {
            self.repeat(edge.cut_left(1), corners[0], pen);
            self.repeat(edge.cut_right(1), corners[1], pen);
            self.repeat(edge, strokes[4], pen);
        }
        self.repeat(inside.cut_left(1), strokes[5], pen);
        self.repeat(inside.cut_right(1), strokes[5], pen);
        inside
    }

    pub fn panel(&mut self, area: Rect, title: &Phrase, border: Ink) -> Rect {
        let inside = self.border(area, border);
        self.caption(area.row(0), Align::Left, title, Ink::Accent.bold());
        inside
    }

    pub fn caption(
        &mut self,
        edge: Rect,
        align: Align,
        words: &Phrase,
        pen: impl Into<Style>,
    ) -> Rect {
        let room = edge.pad(2, 0);
        let words = self.fitted(words, room.width.saturating_sub(2));
        self.aligned(room, align, &format!(" {words} "), pen)
    }

    pub fn fitted(&self, phrase: &Phrase, width: u16) -> String {
        self.look.fitted(phrase, width)
    }

    pub fn first_fitting(&self, choices: &[Phrase], width: u16) -> String {
        self.look.first_fitting(choices, width)
    }

    pub fn text(&mut self, area: Rect, text: &str, pen: impl Into<Style>) -> Rect {
        self.aligned(area, Align::Left, text, pen);
        let mut rest = area.row(0);
        rest.cut_left(columns(text));
        rest
    }

    pub fn aligned(&mut self, area: Rect, align: Align, text: &str, pen: impl Into<Style>) -> Rect {
        let label = Label::new(Line::from(Span::styled(text, pen)).alignment(align));
        let place = label.area(area);
        label.render(area, self.buf);
        place
    }

    pub fn say(
        &mut self,
        area: Rect,
        align: Align,
        phrase: &Phrase,
        pen: impl Into<Style>,
    ) -> Rect {
        let words = self.fitted(phrase, area.width);
        self.aligned(area, align, &words, pen)
    }

    pub fn spans(&mut self, area: Rect, align: Align, spans: &[(String, Style)]) {
        let line: Line = spans
            .iter()
            .map(|(text, pen)| Span::styled(text, *pen))
            .collect();
        Label::new(line.alignment(align)).render(area, self.buf);
    }

    pub fn paragraph(
        &mut self,
        mut area: Rect,
        align: Align,
        phrase: &Phrase,
        pen: impl Into<Style>,
    ) -> Rect {
        for line in self.look.lines(phrase, area.width, pen) {
            Label::new(line.alignment(align)).render(area.cut_top(1), self.buf);
        }
        area
    }
}
