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
        let lines = entries
            .take(room.rows)
            .map(|entry| line(entry, look, room.width));
        let mut lines: Vec<Line> = lines.collect();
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

fn line(entry: &LedgerEntry, look: &Look, width: u16) -> Line<'static> {
    let day = match entry.day {
        _ if width < 30 => String::new(),
        Some(day) => format!("{:2} ", day.0),
        // The stock fell on the eve of day 1.
        None if entry.account == Account::Stock => " 0 ".to_owned(),
        None => String::new(),
    };
    let label = day.fg(Ink::Dim) + look.span(&names::account(entry.account), Ink::Text);
    let room = usize::from(width).saturating_sub(label.width() + 1);
    let amount = Figure::net(entry.amount).within(look.lang, room);
    let ink = if entry.account.is_transfer() {
        Ink::Accent
    } else {
        Ink::of(entry.amount)
    };
    justify(label, amount.fg(ink), width)
}
