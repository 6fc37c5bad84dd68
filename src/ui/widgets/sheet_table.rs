//! Lays the rows of a [`Sheet`](super::Sheet) out as a table.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::prelude::*;
use ratatui::widgets::{Cell, Row, Table};

use super::{SheetRow, Value, fit, justify};
use crate::rules::Won;
use crate::text::Phrase;
use crate::text::figures::{Figure, percent};
use crate::ui::look::{Ink, Look, columns};

/// It is laid out for one width, so that it can be measured before it is drawn.
pub struct SheetTable {
    rows: Vec<Row<'static>>,
    chance_width: u16,
}

impl SheetTable {
    pub fn new(sheet: &[SheetRow], look: &Look, width: u16) -> Self {
        let chance_width = sheet.iter().map(chance_width).max().unwrap_or(0);
        let across = |line| Row::new([Cell::new(fit(line, Size::new(width, 1))).column_span(2)]);
        let mut rows = Vec::new();
        for row in sheet {
            match row {
                SheetRow::Gap => rows.push(Row::new([""])),
                SheetRow::Note(words, style) => {
                    rows.extend(look.lines(words, width, *style).into_iter().map(across));
                }
                SheetRow::Figure {
                    label,
                    value,
                    chance,
                    marked,
                } => {
                    let room =
                        width.saturating_sub(if chance.is_some() { chance_width } else { 0 });
                    let mut lines = figure_lines(label, value, *marked, look, room);
                    let with_chance = chance.and_then(|chance| {
                        let ink = if *marked { Ink::Gold } else { Ink::Dim };
                        let chance = percent(chance).fg(ink).into_right_aligned_line();
                        Some(Row::new([fit(lines.pop()?, Size::new(room, 1)), chance]))
                    });
                    rows.extend(lines.into_iter().map(across).chain(with_chance));
                }
            }
        }
        Self { rows, chance_width }
    }

    pub fn height(&self) -> u16 {
        self.rows.len() as u16
    }

    /// Drops rows from the top until no more than `height` are left.
    pub fn keep_last(mut self, height: u16) -> Self {
        self.rows
            .drain(..self.rows.len().saturating_sub(height.into()));
        self
    }
}

impl Widget for SheetTable {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let table = Table::new(self.rows, [Fill(1), Length(self.chance_width)]);
        Widget::render(table.column_spacing(0), area, buf);
    }
}

fn chance_width(row: &SheetRow) -> u16 {
    match row {
        SheetRow::Figure {
            chance: Some(chance),
            ..
        } => columns(&percent(*chance)) + 1,
        _ => 0,
    }
}

/// A label with its value at the right: on the label's last line if it fits there, or else below.
fn figure_lines(
    label: &Phrase,
    value: &Value,
    marked: bool,
    look: &Look,
    width: u16,
) -> Vec<Line<'static>> {
    let mut lines = if marked {
        let label = Phrase::verbatim(format!("▸{}", look.words(label)));
        look.lines(&label, width, Ink::Gold.highlighted())
    } else {
        look.lines(label, width, Ink::Text)
    };
    let last = lines.pop().unwrap_or_default();
    let room = width.saturating_sub(last.width() as u16 + 1);
    let text = value.text(look, room, width);
    let mut below = look
        .lines(&Phrase::verbatim(text), width, value.ink())
        .into_iter()
        .peekable();
    let beside = below.next_if(|first| first.width() <= room.into());
    lines.push(justify(last, beside.unwrap_or_default(), width));
    lines.extend(below.map(Line::right_aligned));
    lines
}

impl Value {
    fn ink(&self) -> Ink {
        match *self {
            Self::Won(_) | Self::Words(_) => Ink::Text,
            Self::Net(net) => Ink::of(net),
            Self::Span(least, most) if least < Won::ZERO && most >= Won::ZERO => Ink::Text,
            Self::Span(_, most) => Ink::of(most),
        }
    }

    /// Rounded to fit `room` if it can be. A span that cannot goes on to a second line, of `width`.
    fn text(&self, look: &Look, room: u16, width: u16) -> String {
        let within = |figure: Figure, room: u16| figure.within(look.lang, room.into());
        match *self {
            Self::Won(amount) => within(Figure::won(amount), room),
            Self::Net(net) => within(Figure::net(net), room),
            Self::Words(ref words) => look.words(words),
            Self::Span(least, most) if least == most => within(Figure::net(most).bare(), room),
            Self::Span(least, most) => {
                let near = Figure::net(if most < Won::ZERO { most } else { least });
                let far = if most < Won::ZERO { least } else { most };
                let to = look.spelled("…".to_owned());
                let on_one_line = near.span_within(far, &to, look.lang, room.into());
                on_one_line.unwrap_or_else(|| {
                    let far = within(Figure::net(far).bare(), room.max(width / 2));
                    format!("{}\n{to}{far}", within(near.bare(), room))
                })
            }
        }
    }
}
