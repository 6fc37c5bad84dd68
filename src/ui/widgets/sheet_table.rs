//! Lays the rows of a [`Sheet`](super::Sheet) out as a table.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::prelude::*;
use ratatui::widgets::{Cell, Row, Table};

use super::{Notation, SheetRow, Value, fit, justify};
use crate::rules::Won;
use crate::text::Phrase;
use crate::text::figures::{Figure, percent};
use crate::ui::look::{Ink, Look, columns};

/// It is laid out for one width, so that it can be measured before it is drawn. All of its amounts
/// are in one [`Notation`].
pub struct SheetTable {
    rows: Vec<Row<'static>>,
    chance_width: u16,
}

impl SheetTable {
    pub fn new(sheet: &[SheetRow], look: &Look, width: u16) -> Self {
        let chance_width = sheet.iter().map(chance_width).max().unwrap_or(0);
        let across = |line| Row::new([Cell::new(fit(line, Size::new(width, 1))).column_span(2)]);
        let room = |chance: &Option<f64>| width.saturating_sub(chance.map_or(0, |_| chance_width));
        let notation = Notation::fullest(|notation| {
            sheet.iter().all(|row| match row {
                SheetRow::Figure {
                    label,
                    value,
                    chance,
                    ..
                } => value.suits(notation, label, look, room(chance)),
                SheetRow::Note(..) | SheetRow::Gap => true,
            })
        });
        let mut rows = Vec::new();
        for row in sheet {
            match row {
                SheetRow::Gap => rows.push(Row::new([""])),
                SheetRow::Note(words, style) => {
                    let words = notation.phrase(words, look);
                    rows.extend(look.lines(&words, width, *style).into_iter().map(across));
                }
                SheetRow::Figure {
                    label,
                    value,
                    chance,
                    marked,
                } => {
                    let room = room(chance);
                    let label = notation.phrase(label, look);
                    let mut lines = label_lines(&label, *marked, look, room);
                    let text = Phrase::verbatim(value.text(notation, look));
                    add_value(&mut lines, look.lines(&text, room, value.ink()), room);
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

fn label_lines(label: &Phrase, marked: bool, look: &Look, width: u16) -> Vec<Line<'static>> {
    if !marked {
        return look.lines(label, width, Ink::Text);
    }
    let label = Phrase::verbatim(format!("▸{}", look.words(label)));
    look.lines(&label, width, Ink::Gold.highlighted())
}

/// Puts `value` at the right: on the label's last line if it fits there, or else below.
fn add_value(label: &mut Vec<Line<'static>>, value: Vec<Line<'static>>, width: u16) {
    let last = label.pop().unwrap_or_default();
    let mut below = value.into_iter().peekable();
    let beside = below.next_if(|first| last.width() + first.width() < width.into());
    label.push(justify(last, beside.unwrap_or_default(), width));
    label.extend(below.map(Line::right_aligned));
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

    fn text(&self, notation: Notation, look: &Look) -> String {
        match *self {
            Self::Won(amount) => notation.write(Figure::won(amount), look),
            Self::Net(net) => notation.write(Figure::net(net), look),
            Self::Span(least, most) if least == most => notation.write(Figure::net(most), look),
            Self::Span(least, most) => notation.range(least, most, look),
            Self::Words(ref words) => notation.words(words, look),
        }
    }

    /// Whether it fits a row of `width` when it is written so. An amount has the room beside its
    /// label, or half the row under a long one. A range may take a line to itself.
    fn suits(&self, notation: Notation, label: &Phrase, look: &Look, width: u16) -> bool {
        // A column is kept for the mark, so that marking a row changes no figure.
        let beside = width.saturating_sub(columns(&look.words(label)) + 2);
        let room = match *self {
            Self::Words(_) => return true,
            Self::Span(..) if notation == Notation::Full => return false,
            Self::Span(least, most) if least != most => width,
            Self::Won(_) | Self::Net(_) | Self::Span(..) => beside.max(width / 2),
        };
        columns(&self.text(notation, look)) <= room
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::tables::rolled::RolledGame;
    use crate::text::{Lang, names};
    use crate::ui::testing::{draw, look};

    fn pay_table(game: RolledGame, stake: i64, lang: Lang, width: u16) -> Vec<String> {
        let look = Look { lang, ..look() };
        let odds = game.pay_table(Won(stake));
        let mut rows = SheetRow::pay_lines(&odds, names::line, None);
        rows.push(SheetRow::average(odds.forecast().mean));
        let table = SheetTable::new(&rows, &look, width);
        draw(width, table.height(), |area, buf| table.render(area, buf))
    }

    fn has_large_unit(row: &str) -> bool {
        let mut pairs = row.chars().zip(row.chars().skip(1));
        pairs.any(|(digit, unit)| digit.is_ascii_digit() && "kMBT만억조".contains(unit))
    }

    #[test]
    fn a_pay_table_writes_its_amounts_one_way_and_breaks_no_range() {
        let stakes = (2..11).flat_map(|power| [100, 167, 501].map(|x| x * 10i64.pow(power) / 100));
        let mut scaled = 0;
        for stake in stakes {
            for game in [RolledGame::Chinchiro, RolledGame::Slots] {
                for (lang, width) in Lang::ALL.iter().flat_map(|&lang| [(lang, 24), (lang, 30)]) {
                    let rows = pay_table(game, stake, lang, width);
                    let all = rows.join("\n");
                    let is_scaled = rows.iter().any(|row| has_large_unit(row));
                    assert!(!(is_scaled && all.contains(',')), "{all}");
                    assert!(!all.contains(['₩', '원']), "{all}");
                    assert!(!all.contains(" …") && !all.contains("…\n"), "{all}");
                    assert!(!(is_scaled && stake < 10_000), "{all}");
                    scaled += usize::from(is_scaled);
                }
            }
        }
        assert!(scaled > 0);
    }

    #[test]
    fn one_amount_that_needs_large_units_takes_the_rest_with_it() {
        let row = |net| SheetRow::new(Phrase::verbatim("Best"), Value::Net(Won(net)));
        let drawn = |rows: &[SheetRow]| {
            let table = SheetTable::new(rows, &look(), 16);
            draw(16, 2, |area, buf| table.render(area, buf))
        };
        let small = [row(120_000), row(-5_000)];
        assert_eq!(drawn(&small), ["Best   +₩120,000", "Best     −₩5,000"]);
        let large = [row(1_227_400_000), row(-5_000)];
        assert_eq!(drawn(&large), ["Best     ~+1.23B", "Best         −5k"]);
    }
}
