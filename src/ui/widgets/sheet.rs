//! A titled table of labels and figures: pay tables, summaries, records.

use super::{Line, lines};
use crate::rules::Won;
use crate::rules::odds::PayTable;
use crate::text::figures::{Figure, percent};
use crate::text::{Phrase, say};
use crate::ui::draw::{Ink, Look, Pen, columns};

#[derive(Debug, Clone)]
pub enum Value {
    Won(Won),
    Net(Won),
    /// A net from one amount to another, without the currency sign.
    Span(Won, Won),
    Words(Phrase),
}

#[derive(Debug, Clone)]
pub enum Row {
    /// `chance` goes in a last column of its own; a `marked` row is the one that just came up.
    Figure {
        label: Phrase,
        value: Value,
        chance: Option<f64>,
        marked: bool,
    },
    /// Wrapped to the width.
    Note(Phrase, Pen),
    Gap,
}

impl Row {
    pub fn new(label: Phrase, value: Value) -> Self {
        Self::Figure {
            label,
            value,
            chance: None,
            marked: false,
        }
    }

    pub fn note(words: Phrase) -> Self {
        Self::Note(words, Ink::Dim.into())
    }

    pub fn heading(words: Phrase) -> Self {
        Self::Note(words, Ink::Accent.bold())
    }
}

#[derive(Debug, Clone)]
pub struct Sheet {
    pub title: Phrase,
    pub rows: Vec<Row>,
}

impl Sheet {
    /// Each line with its net and its chance, the line just `hit` marked, and the mean below.
    pub fn of_odds<L: Copy + Ord>(
        title: Phrase,
        table: &PayTable<L>,
        name: impl Fn(L) -> Phrase,
        hit: Option<L>,
    ) -> Self {
        let lines = table.rows.iter().map(|row| Row::Figure {
            label: name(row.line),
            value: Value::Span(row.least, row.most),
            chance: Some(table.chance(row).to_f64()),
            marked: hit == Some(row.line),
        });
        Self {
            title,
            rows: lines
                .chain([Row::new(
                    say!("odds-average"),
                    Value::Net(table.forecast().mean),
                )])
                .collect(),
        }
    }

    pub fn lines(&self, look: &Look, width: u16) -> Vec<Line> {
        let chances = self.rows.iter().filter_map(|row| match row {
            Row::Figure { chance, .. } => chance.map(|chance| columns(&percent(chance)) + 1),
            _ => None,
        });
        let chance_width = chances.max();
        let mut all = Vec::new();
        for row in &self.rows {
            match row {
                Row::Gap => all.push(Line::default()),
                Row::Note(words, pen) => all.extend(lines::wrapped(look, words, width, *pen)),
                Row::Figure {
                    label,
                    value,
                    chance,
                    marked,
                } => {
                    let end = width.saturating_sub(chance.and(chance_width).unwrap_or(0));
                    let mark = if *marked { "▸" } else { "" };
                    let label = Phrase::verbatim(format!("{mark}{}", look.words(label)));
                    let mut rows = lines::wrapped(
                        look,
                        &label,
                        end,
                        if *marked {
                            Ink::Gold.reversed()
                        } else {
                            Ink::Text.into()
                        },
                    );
                    let line = value.set(look, &mut rows, end);
                    rows.push(match chance {
                        Some(chance) => line.ending_at(
                            width,
                            percent(*chance),
                            if *marked { Ink::Gold } else { Ink::Dim },
                        ),
                        None => line,
                    });
                    all.extend(rows);
                }
            }
        }
        all
    }
}

impl Value {
    /// Sets the value to end at column `end`: on the last of the label's `rows` if it fits there,
    /// else on rows of its own. Takes the row that it ends on out of `rows`, and returns it.
    fn set(&self, look: &Look, rows: &mut Vec<Line>, end: u16) -> Line {
        let line = rows.pop().unwrap_or_default();
        let room = end.saturating_sub(line.width() + 1);
        let within = |figure: Figure, room: u16| figure.within(look.lang, room.into());
        let (text, ink) = match *self {
            Self::Won(amount) => (within(Figure::won(amount), room), Ink::Text),
            Self::Net(net) => (within(Figure::net(net), room), Ink::of(net)),
            Self::Span(least, most) if least == most => {
                (within(Figure::net(most).bare(), room), Ink::of(most))
            }
            Self::Span(least, most) => {
                let [near, far] = if most < Won::ZERO {
                    [most, least]
                } else {
                    [least, most]
                };
                let ink = if (least < Won::ZERO) == (most < Won::ZERO) {
                    Ink::of(far)
                } else {
                    Ink::Text
                };
                let to = look.spelled("…".to_owned());
                let Some(span) = Figure::net(near).span_within(far, &to, look.lang, room.into())
                else {
                    rows.push(line.ending_at(end, within(Figure::net(near).bare(), room), ink));
                    let far = within(Figure::net(far).bare(), room.max(end / 2));
                    return Line::default().ending_at(end, to + &far, ink);
                };
                (span, ink)
            }
            Self::Words(ref words) => (look.words(words), Ink::Text),
        };
        if columns(&text) <= room {
            return line.ending_at(end, text, ink);
        }
        rows.push(line);
        let own = look.lines(&Phrase::verbatim(text), end);
        rows.extend(
            own.into_iter()
                .map(|text| Line::default().ending_at(end, text, ink)),
        );
        rows.pop().unwrap_or_default()
    }
}
