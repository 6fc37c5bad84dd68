//! A field for a stake, a loan or a repayment: typed, or stepped with the arrows alone.

use super::Field;
use crate::rules::seen::Closed;
use crate::rules::{Day, Limits, Move, Refusal, Verb, Won};
use crate::text::figures::grouped;
use crate::text::typed::amount;
use crate::text::{Phrase, say};
use crate::ui::Scene;
use crate::ui::draw::{Align, Area, Canvas, Ink, Rect, columns};
use crate::ui::keys::{Key, Keys};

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

    /// The stake of the round that is open, or else the one in the field.
    pub fn at_stake(&self, scene: &Scene, bet: Verb) -> Won {
        match scene.seen.round {
            Some(round) => round.stake,
            None => self.preview(scene.offer(bet)),
        }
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

    /// Draws the label and the field in the middle of a row and, while the player types, how the
    /// text reads. Where no amount will do, it draws the reason instead.
    pub fn draw(
        &self,
        canvas: &mut Canvas,
        area: Rect,
        label: &Phrase,
        offer: Result<Move, Refusal>,
    ) {
        const FIELD: u16 = 16;
        if let Err(refusal) = offer
            && let Some(closed) = refusal.closed()
        {
            let brief = match closed {
                Closed::Barred { until } if until <= Day::LAST => {
                    say!("seat-barred-until", day = until)
                }
                Closed::NoHours { .. } => say!("seat-no-hours"),
                _ => say!("table-closed"),
            };
            let why = canvas.first_fitting(&[refusal.into(), brief], area.width);
            canvas.aligned(area, Align::Center, &why, Ink::Warn);
            return;
        }
        let label = canvas.look.words(label) + " ";
        let spare = area.width.saturating_sub(columns(&label) + FIELD);
        let mut row = area.row(0);
        row.cut_left((spare / 2).min(spare.saturating_sub(17)));
        let mut rest = canvas.text(row, &label, Ink::Text.bold());
        self.field.draw(canvas, rest.cut_left(FIELD));
        rest.cut_left(1);
        let Some(limits) = offer.ok().and_then(|offer| offer.limits) else {
            return;
        };
        let most = say!("amount-most", most = limits.most);
        if !self.field.is_typing() {
            for (arrow, key) in [('▲', Key::Up), ('▼', Key::Down)] {
                let button = rest.cut_left(2);
                canvas.repeat(button.part(0, 0, 1, 1), arrow, Ink::Dim);
                canvas.hot(button, key);
            }
            // It says why Up does nothing.
            if self.held == limits.most {
                canvas.say(rest, Align::Left, &say!("amount-top"), Ink::Dim);
            }
            return;
        }
        let (reading, ink) = match (
            amount::read(self.field.text()).map(|amount| amount.resolve(limits)),
            self.read(offer),
        ) {
            (Ok(amount), Ok(_)) => (say!("amount-reads", amount = amount), Ink::Accent),
            (Ok(amount), _)
                if amount > limits.most
                    && columns(&canvas.fitted(&most, rest.width)) <= rest.width =>
            {
                (most, Ink::Warn)
            }
            (Ok(amount), _) => (say!("amount-reads", amount = amount), Ink::Warn),
            (Err(_), _) => (Phrase::verbatim("= ?"), Ink::Warn),
        };
        canvas.say(rest, Align::Left, &reading, ink);
    }
}
