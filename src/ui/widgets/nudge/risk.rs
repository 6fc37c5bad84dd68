//! The heat and the risk of the nudges that are being tried, on one row.

use ratatui::prelude::*;

use super::Nudger;
use crate::rules::Percent;
use crate::rules::seen::Heat;
use crate::text::say;
use crate::ui::Scene;
use crate::ui::look::Ink;
use crate::ui::widgets::Label;

/// A narrower line gives the heat in figures alone.
const GAUGED: u16 = 46;

impl Nudger {
    /// The table's heat as it would be, the risk, and what being caught would cost if `width`
    /// allows.
    pub fn risk_label(self, scene: &Scene, width: u16) -> Label<'static> {
        let Some(preview) = self.preview(scene) else {
            return Label::new("");
        };
        let status = scene.seen.in_force.status(preview.table);
        let Some(heat) = status.and_then(|status| status.heat) else {
            return Label::new("");
        };
        let figures = match preview.heat {
            after if after == heat.now => say!("seat-heat", heat = after),
            after => say!("nudge-heat", now = heat.now, after = after),
        };
        let mut line = scene.look.span(&figures, Ink::Text) + " ".into();
        if width >= GAUGED {
            line.extend(gauge(heat, preview.heat));
            line.push_span(" ");
        }
        line.push_span(" ");
        let risk = say!("nudge-risk", risk = preview.risk.ratio());
        let (mut choices, ink) = match preview.risk {
            Percent::ZERO if preview.nudges == 0 => {
                let below = heat.safe.checked_sub(heat.now);
                let safe = below.map_or(0, |below| below.saturating_add(heat.free_nudges));
                (vec![say!("nudge-none", count = safe)], Ink::Dim)
            }
            Percent::ZERO => (vec![say!("nudge-safe")], Ink::Gain),
            _ if preview.is_pardoned => (vec![risk], Ink::Warn),
            chance => {
                let loss = preview.caught_net;
                let with_loss = say!("nudge-risk-of", risk = chance.ratio(), loss = loss);
                (vec![with_loss, risk], Ink::Warn)
            }
        };
        let free = heat.free_nudges.saturating_sub(preview.nudges);
        if free > 0 {
            let with_free = say!("nudge-free", words = choices[0].clone(), count = free);
            choices.insert(0, with_free);
        }
        let room = width.saturating_sub(line.width() as u16);
        Label::centered(line + Span::styled(scene.look.first_fitting(&choices, room), ink.bold()))
    }
}

/// A mark for each step of a table's `heat`, were it raised to `after`. Steps that carry a risk
/// differ in shape too.
pub fn gauge(heat: Heat, after: u8) -> Line<'static> {
    let mut line = Line::default();
    for step in 1..=heat.most {
        let is_filled = step <= after;
        let is_safe = step <= heat.safe;
        let (symbol, ink) = match (is_filled, is_safe) {
            (true, true) => ("●", Ink::Gold),
            (true, false) => ("▲", Ink::Loss),
            (false, true) => ("○", Ink::Dim),
            (false, false) => ("·", Ink::Dim),
        };
        if is_filled && step > heat.now {
            line.push_span(Span::styled(symbol, ink.highlighted()));
        } else {
            line.push_span(Span::styled(symbol, ink));
        }
    }
    line
}
