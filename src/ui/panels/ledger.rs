//! Every won in and out, newest first.

use crate::rules::books::{Account, LedgerEntry};
use crate::text::figures::Figure;
use crate::text::{names, say};
use crate::ui::draw::{Ink, Look};
use crate::ui::widgets::{Line, lines};

/// A line for each entry.
pub fn lines<'a>(
    entries: impl Iterator<Item = &'a LedgerEntry>,
    look: &Look,
    width: u16,
) -> Vec<Line> {
    let all: Vec<Line> = entries.map(|entry| line(entry, look, width)).collect();
    if all.is_empty() {
        lines::wrapped(look, &say!("ledger-empty"), width, Ink::Dim)
    } else {
        all
    }
}

fn line(entry: &LedgerEntry, look: &Look, width: u16) -> Line {
    // The stock fell on the eve of day 1.
    let day = entry
        .day
        .map(|day| day.0)
        .or((entry.account == Account::Stock).then_some(0));
    let day = day.filter(|_| width >= 30).map(|day| format!("{day:2} "));
    let line = Line::of(day.unwrap_or_default(), Ink::Dim)
        .and(look.words(&names::account(entry.account)), Ink::Text);
    let amount =
        Figure::net(entry.amount).within(look.lang, width.saturating_sub(line.width() + 1).into());
    line.ending_at(
        width,
        amount,
        if entry.account.is_transfer() {
            Ink::Accent
        } else {
            Ink::of(entry.amount)
        },
    )
}
