//! The drawing calls of the screens that are not yet widgets.

use ratatui::widgets::{StatefulWidget, Widget};

use super::nudge::NudgeArrows;
use super::{AmountField, AmountRow, ButtonRow, Field, Label, Menu, MenuItem, MenuList, Nudger};
use crate::rules::{Move, Refusal};
use crate::text::Phrase;
use crate::ui::Scene;
use crate::ui::draw::{Align, Area, Canvas, Look, Pen, Rect, columns};
use crate::ui::keys::Key;

#[derive(Debug, Clone, Default)]
pub struct Line(pub Vec<(String, Pen)>);

impl From<ratatui::text::Line<'_>> for Line {
    fn from(line: ratatui::text::Line) -> Self {
        Self(
            line.into_iter()
                .map(|span| (span.content.into(), span.style))
                .collect(),
        )
    }
}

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

    pub fn ending_at(self, end: u16, text: impl Into<String>, pen: impl Into<Pen>) -> Self {
        let text = text.into();
        let gap = end.saturating_sub(self.width() + columns(&text));
        self.and(" ".repeat(gap.into()), Pen::new()).and(text, pen)
    }

    pub fn right(self, end: u16, rest: Self) -> Self {
        let mut line = self.ending_at(end.saturating_sub(rest.width()), "", Pen::new());
        line.0.extend(rest.0);
        line
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect, align: Align) {
        canvas.spans(area, align, &self.0);
    }
}

pub fn wrapped(look: &Look, phrase: &Phrase, width: u16, pen: impl Into<Pen>) -> Vec<Line> {
    look.lines(phrase, width, pen)
        .into_iter()
        .map(Line::from)
        .collect()
}

pub fn draw(canvas: &mut Canvas, area: Rect, lines: &[Line]) {
    for (row, line) in (0..area.height).zip(lines) {
        line.draw(canvas, area.row(row), Align::Left);
    }
}

pub fn draw_arrows(canvas: &mut Canvas, card: Rect, stage: Rect) {
    NudgeArrows { card }.render(stage, canvas.buf, canvas.clicks);
}

impl Menu {
    pub fn draw(self, canvas: &mut Canvas, area: Rect, items: &[MenuItem]) {
        MenuList::new(self, items, canvas.look).render(area, canvas.buf, canvas.clicks);
    }

    pub fn draw_from(self, canvas: &mut Canvas, area: Rect, items: &[MenuItem], first: usize) {
        MenuList::new(self, items, canvas.look)
            .starting_at(first)
            .render(area, canvas.buf, canvas.clicks);
    }

    pub fn draw_row(self, canvas: &mut Canvas, area: Rect, items: &[MenuItem]) {
        ButtonRow::new(self, items, canvas.look).render(area, canvas.buf, canvas.clicks);
    }
}

impl MenuItem {
    pub fn draw(&self, canvas: &mut Canvas, area: Rect, index: usize, chosen: bool) {
        Label::new(self.line(canvas.look, chosen, false)).render(area, canvas.buf);
        canvas.hot(area, Key::Item(index));
    }
}

impl Field {
    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        self.render(area.row(0), canvas.buf, canvas.clicks);
    }
}

impl AmountField {
    pub fn draw(
        &self,
        canvas: &mut Canvas,
        area: Rect,
        label: &Phrase,
        offer: Result<Move, Refusal>,
    ) {
        AmountRow {
            amount: self,
            label: label.clone(),
            offer,
            look: canvas.look,
        }
        .render(area.row(0), canvas.buf, canvas.clicks);
    }
}

impl Nudger {
    pub fn draw_risk(self, scene: &Scene, canvas: &mut Canvas, row: Rect) {
        self.risk_label(scene, row.width).render(row, canvas.buf);
    }
}
