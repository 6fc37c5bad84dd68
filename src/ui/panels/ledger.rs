//! Every won in and out, newest first.

use super::{Panel, Room};
use crate::rules::books::{Account, LedgerEntry};
use crate::text::figures::Figure;
use crate::text::names;
use crate::ui::prelude::*;

pub struct Ledger(Lines<'static>);

impl Ledger {
    /// A line for each entry that there is room for.
    pub fn panel<'a>(
        entries: impl Iterator<Item = &'a LedgerEntry>,
        look: &Look,
        room: Room,
    ) -> Panel {
        let entries: Vec<_> = entries.take(room.rows).collect();
        let lines_in = |notation| -> Vec<Line> {
            let line = |entry: &&LedgerEntry| line(entry, notation, look, room.width);
            entries.iter().map(line).collect()
        };
        let fits = |line: &Line| line.width() <= room.width.into();
        let mut lines = Notation::first_fitting(lines_in, |lines| lines.iter().all(fits));
        if lines.is_empty() {
            lines = look.lines(&say!("ledger-empty"), room.width, Ink::Dim);
        }
        Panel::new(say!("panel-ledger"), lines.len() as u16, Self(Lines(lines)))
    }
}

impl Widget for Ledger {
    fn render(self, area: Rect, buf: &mut Buffer) {
        self.0.render(area, buf);
    }
}

fn line(entry: &LedgerEntry, notation: Notation, look: &Look, width: u16) -> Line<'static> {
    let day = match entry.day {
        _ if width < 30 => String::new(),
        Some(day) => format!("{:2} ", day.0),
        // The stock fell on the eve of day 1.
        None if entry.account == Account::Stock => " 0 ".to_owned(),
        None => String::new(),
    };
    let label = day.fg(Ink::Dim) + look.span(&names::account(entry.account), Ink::Text);
    let amount = notation.write(Figure::net(entry.amount), look);
    let ink = if entry.account.is_transfer() {
        Ink::Accent
    } else {
        Ink::of(entry.amount)
    };
    justify(label + Span::raw(" "), amount.fg(ink), width)
}
