//! A titled list of labels and figures: pay tables, summaries, records.

use ratatui::style::Style;

use crate::rules::Won;
use crate::rules::odds::PayTable;
use crate::text::{Phrase, say};
use crate::ui::look::Ink;

#[derive(Debug, Clone)]
pub enum Value {
    Won(Won),
    Net(Won),
    /// A net from one amount to another, as in a pay table. A sheet that has one drops its
    /// currency signs.
    Span(Won, Won),
    Words(Phrase),
}

#[derive(Debug, Clone)]
pub enum SheetRow {
    /// `chance` goes in a last column of its own; a `marked` row is the one that just came up.
    Figure {
        label: Phrase,
        value: Value,
        chance: Option<f64>,
        marked: bool,
    },
    /// Wrapped to the width.
    Note(Phrase, Style),
    Gap,
}

impl SheetRow {
    pub fn new(label: Phrase, value: Value) -> Self {
        Self::Figure {
            label,
            value,
            chance: None,
            marked: false,
        }
    }

    /// Each line of a pay table with its net and its chance, and the line just `hit` marked.
    pub fn pay_lines<L: Copy + Ord>(
        table: &PayTable<L>,
        name: fn(L) -> Phrase,
        hit: Option<L>,
    ) -> Vec<Self> {
        let lines = table.rows.iter().map(|row| Self::Figure {
            label: name(row.line),
            value: Value::Span(row.least, row.most),
            chance: Some(table.chance(row).to_f64()),
            marked: hit == Some(row.line),
        });
        lines.collect()
    }

    pub fn average(mean: Won) -> Self {
        Self::new(say!("odds-average"), Value::Net(mean))
    }

    pub fn marked_if(mut self, is_marked: bool) -> Self {
        if let Self::Figure { marked, .. } = &mut self {
            *marked = is_marked;
        }
        self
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
    pub rows: Vec<SheetRow>,
}

impl Sheet {
    pub fn new(title: Phrase, rows: Vec<SheetRow>) -> Self {
        Self { title, rows }
    }
}
