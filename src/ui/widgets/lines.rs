//! Text laid out ahead of drawing, so that a panel can be measured, cut to fit, or scrolled.

use crate::text::Phrase;
use crate::ui::draw::{Align, Area, Canvas, Ink, Look, Pen, Rect, columns};

/// One row of differently coloured pieces.
#[derive(Debug, Clone, Default)]
pub struct Line(pub Vec<(String, Pen)>);

impl Line {
    pub fn of(text: impl Into<String>, pen: impl Into<Pen>) -> Self {
        Self::default().and(text, pen)
    }

    pub fn and(mut self, text: impl Into<String>, pen: impl Into<Pen>) -> Self {
        self.0.push((text.into(), pen.into()));
        self
    }

    pub fn width(&self) -> u16 {
        self.0.iter().map(|(text, _)| columns(text)).sum()
    }

    /// Adds `text` so that it ends at column `end`.
    pub fn ending_at(self, end: u16, text: impl Into<String>, pen: impl Into<Pen>) -> Self {
        let text = text.into();
        let gap = end.saturating_sub(self.width() + columns(&text));
        self.and(" ".repeat(gap.into()), Ink::Text).and(text, pen)
    }

    /// Adds all of `rest` so that it ends at column `end`.
    pub fn right(self, end: u16, rest: Self) -> Self {
        let mut line = self.ending_at(end.saturating_sub(rest.width()), "", Ink::Text);
        line.0.extend(rest.0);
        line
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect, align: Align) {
        canvas.spans(area, align, &self.0);
    }
}

pub fn wrapped(look: &Look, phrase: &Phrase, width: u16, pen: impl Into<Pen>) -> Vec<Line> {
    let pen = pen.into();
    look.lines(phrase, width)
        .into_iter()
        .map(|line| Line::of(line, pen))
        .collect()
}

/// Paragraphs with an empty line between them.
pub fn prose(look: &Look, paragraphs: &[Phrase], width: u16, ink: Ink) -> Vec<Line> {
    let paragraphs: Vec<_> = paragraphs
        .iter()
        .map(|paragraph| wrapped(look, paragraph, width, ink))
        .collect();
    paragraphs.join(&Line::default())
}

/// Draws as many of `lines` as `area` has rows for.
pub fn draw(canvas: &mut Canvas, area: Rect, lines: &[Line]) {
    for (row, line) in (0..area.height).zip(lines) {
        line.draw(canvas, area.row(row), Align::Left);
    }
}
