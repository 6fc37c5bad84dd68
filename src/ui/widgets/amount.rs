//! A field for a stake, a loan or a repayment: typed, or stepped with the arrows alone.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::prelude::*;

use super::{Clicks, Field, Label, Words};
use crate::rules::seen::Closed;
use crate::rules::{Day, Limits, Move, Refusal, Won};
use crate::text::figures::grouped;
use crate::text::typed::amount;
use crate::text::{Phrase, say};
use crate::ui::keys::{Key, Keys};
use crate::ui::look::{Ink, Look, columns};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Step {
    /// Along 1,000, 2,000, 5,000, 10,000 and so on.
    Raise,
    Lower,
    /// By one in the second digit.
    More,
    Less,
}

#[derive(Debug, Clone)]
pub struct AmountField {
    pub field: Field,
    held: Won,
}

impl Default for AmountField {
    fn default() -> Self {
        Self {
            field: Field::for_words(),
            held: Won::ZERO,
        }
    }
}

impl AmountField {
    /// Holds the nearest thing to `amount` that `limits` allow.
    pub fn hold(&mut self, amount: Won, limits: Option<Limits>) {
        self.held = limits.map_or(amount, |limits| limits.clamp(amount));
        self.field.preset(grouped(self.held.0.unsigned_abs()));
    }

    /// The amount in the field, if `offer` accepts it; or else why not, with the range allowed.
    pub fn read(&self, offer: Result<Move, Refusal>) -> Result<Won, Phrase> {
        let offer = offer?;
        let limits = offer.limits.ok_or(Refusal::NotHere)?;
        let amount = amount::read(self.field.text())
            .map_err(|why| why.against(limits))?
            .resolve(limits);
        offer.admit(amount)?;
        Ok(amount)
    }

    /// The amount to show odds for: what is typed if that will do, else what was held before.
    pub fn preview(&self, offer: Result<Move, Refusal>) -> Won {
        self.read(offer).unwrap_or(self.held)
    }

    pub fn keys(&self, what: Phrase) -> Keys<Step> {
        Keys::new().group(what, [(Key::Up, Step::Raise), (Key::Down, Step::Lower)])
    }

    pub fn fine_keys(&self) -> Keys<Step> {
        let fine = [(Key::Left, Step::Less), (Key::Right, Step::More)];
        Keys::new().when(!self.field.is_typing(), |keys| {
            keys.group(say!("hint-fine"), fine)
        })
    }

    pub fn step(&mut self, step: Step, offer: Result<Move, Refusal>) {
        let now = self.preview(offer);
        let rungs = (0..18).flat_map(|power| [1, 2, 5].map(|digit| Won(digit * 10i64.pow(power))));
        let grain = |amount: Won| 10i64.pow(amount.0.max(10).ilog10() - 1);
        let below = now - Won(1);
        let next = match step {
            Step::Raise => rungs.filter(|rung| *rung > now).min().unwrap_or(now),
            Step::Lower => rungs.filter(|rung| *rung < now).max().unwrap_or(now),
            Step::More => (now / grain(now) + Won(1)) * grain(now),
            Step::Less => below / grain(below) * grain(below),
        };
        self.hold(next, offer.ok().and_then(|offer| offer.limits));
    }
}

/// An [`AmountField`] with its label and, while the player types, how the text reads. Where no
/// amount will do, it is the reason instead.
pub struct AmountRow<'a> {
    pub amount: &'a AmountField,
    pub label: Phrase,
    pub offer: Result<Move, Refusal>,
    pub look: &'a Look,
}

impl AmountRow<'_> {
    fn reading(&self, limits: Limits, width: u16) -> (Phrase, Ink) {
        let Ok(typed) = amount::read(self.amount.field.text()) else {
            return (Phrase::verbatim("= ?"), Ink::Warn);
        };
        let amount = typed.resolve(limits);
        let reads = say!("amount-reads", amount = amount);
        let most = say!("amount-most", most = limits.most);
        if self.amount.read(self.offer).is_ok() {
            (reads, Ink::Accent)
        } else if amount > limits.most && columns(&self.look.fitted(&most, width)) <= width {
            (most, Ink::Warn)
        } else {
            (reads, Ink::Warn)
        }
    }
}

fn in_brief(closed: Closed) -> Phrase {
    match closed {
        Closed::Barred { until } if until <= Day::LAST => say!("seat-barred-until", day = until),
        Closed::NoHours { .. } => say!("seat-no-hours"),
        _ => say!("table-closed"),
    }
}

impl StatefulWidget for AmountRow<'_> {
    type State = Clicks;

    fn render(self, area: Rect, buf: &mut Buffer, clicks: &mut Clicks) {
        const FIELD: u16 = 16;
        const READING: u16 = 17;
        let look = self.look;
        if let Err(refusal) = self.offer
            && let Some(closed) = refusal.closed()
        {
            let why = look.first_fitting(&[refusal.into(), in_brief(closed)], area.width);
            return Label::centered(why.fg(Ink::Warn)).render(area, buf);
        }
        let name = look.span(&self.label, Ink::Text.bold());
        let name_width = name.width() as u16 + 1;
        // In the middle, unless that leaves too little room for the reading.
        let spare = area.width.saturating_sub(name_width + FIELD);
        let indent = (spare / 2).min(spare.saturating_sub(READING));
        let widths = [
            Length(indent),
            Length(name_width),
            Length(FIELD),
            Length(1),
            Fill(1),
        ];
        let [_, label, field, _, rest] = Layout::horizontal(widths).areas(area);
        Label::new(name).render(label, buf);
        self.amount.field.render(field, buf, clicks);

        let Some(limits) = self.offer.ok().and_then(|offer| offer.limits) else {
            return;
        };
        if self.amount.field.is_typing() {
            let (reading, ink) = self.reading(limits, rest.width);
            return Words::new(look, &reading, ink).render(rest, buf);
        }
        let [up, down, note] = Layout::horizontal([Length(2), Length(2), Fill(1)]).areas(rest);
        for (arrow, key, button) in [("▲", Key::Up, up), ("▼", Key::Down, down)] {
            arrow.fg(Ink::Dim).render(button, buf);
            clicks.add(button, key);
        }
        // It says how far Up can go, or why it does nothing.
        let (words, ink) = if self.amount.held == limits.most {
            (say!("amount-top"), Ink::Gold)
        } else {
            (say!("amount-most", most = limits.most), Ink::Dim)
        };
        let words = look.span(&words, ink);
        if words.width() <= note.width.into() {
            Label::new(words).render(note, buf);
        }
    }
}
