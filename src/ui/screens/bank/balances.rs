//! The cash and the debt, before and after a loan or a repayment.

use crate::rules::Won;
use crate::rules::purse::Purse;
use crate::ui::prelude::*;

const BOX_WIDTH: u16 = 23;

/// In two boxes where there are rows for them, or else a line each.
pub struct Balances<'a> {
    pub before: Purse,
    pub after: Purse,
    pub notation: Notation,
    pub look: &'a Look,
}

struct Balance {
    name: Phrase,
    before: Span<'static>,
    after: Span<'static>,
    ink: Ink,
}

impl Balance {
    fn line(&self, look: &Look, width: u16) -> Line<'static> {
        let change = self.before.clone() + self.after.clone();
        justify(
            look.span(&self.name, self.ink) + Span::raw(" "),
            change,
            width,
        )
    }
}

impl Balances<'_> {
    pub const BOXED_HEIGHT: u16 = 4;
    pub const LEAST_HEIGHT: u16 = 2;

    /// What it takes as lines.
    pub fn width(&self) -> u16 {
        let lines = self.balances().map(|balance| balance.line(self.look, 0));
        lines.iter().map(Line::width).max().unwrap_or(0) as u16
    }

    fn balances(&self) -> [Balance; 2] {
        let written = |amount: Won| self.notation.amount(amount, self.look);
        let balance = |name, before, after, ink: Ink| Balance {
            name,
            before: written(before).fg(Ink::Dim),
            after: Span::styled(format!(" → {}", written(after)), ink.bold()),
            ink,
        };
        let Self { before, after, .. } = self;
        let is_cleared = after.debt == Won::ZERO;
        let debt_ink = if is_cleared { Ink::Gain } else { Ink::Loss };
        [
            balance(say!("status-cash"), before.cash, after.cash, Ink::Gold),
            balance(say!("status-debt"), before.debt, after.debt, debt_ink),
        ]
    }
}

impl Widget for Balances<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let look = self.look;
        if area.height < Self::BOXED_HEIGHT {
            let width = self.width();
            let lines = self.balances().map(|balance| balance.line(look, width));
            return Lines(lines.into()).render(middle(area, width, area.height), buf);
        }
        let area = middle(area, 2 * BOX_WIDTH + 1, Self::BOXED_HEIGHT);
        let places = Layout::horizontal([Fill(1); 2]).spacing(1).split(area);
        for (balance, &place) in self.balances().into_iter().zip(places.iter()) {
            let name = caption(look, &balance.name, balance.ink.bold(), place.width);
            let block = rounded(balance.ink).caption_top(name);
            let figures = [balance.before, balance.after].map(Span::into_right_aligned_line);
            Lines(figures.into()).render(place.inner(Margin::new(2, 1)), buf);
            block.render(place, buf);
        }
    }
}
