//! The nudge, at any table: choose a piece, move it, see what that pays and risks, then
//! confirm.

use ratatui::prelude::*;

use super::{Clicks, Label, Sheet, SheetRow, Value};
use crate::rules::nudge::Nudges;
use crate::rules::seen::{Heat, NudgeOdds, NudgePreview};
use crate::rules::{Action, Percent, Table};
use crate::text::modes::wording;
use crate::text::{Phrase, say};
use crate::ui::keys::{Key, Keys};
use crate::ui::look::Ink;
use crate::ui::{Command, Scene};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Message {
    Point(usize),
    Move(i8),
    Undo,
    Confirm,
}

/// Nudges that are being tried out. Nothing counts until they are confirmed. Reset it when the
/// screen is refreshed.
#[derive(Debug, Clone, Copy, Default)]
pub struct Nudger {
    /// The piece that the arrows move.
    pub at: usize,
    pub nudges: Nudges,
}

impl Nudger {
    /// `None` when nothing can be nudged now.
    pub fn preview(self, scene: &Scene) -> Option<NudgePreview> {
        scene.seen.in_force.nudge_preview(self.nudges).ok()
    }

    /// What the round is worth with these nudges. `None` at poker too.
    pub fn odds(self, scene: &Scene) -> Option<NudgeOdds> {
        scene
            .seen
            .in_force
            .nudge_odds(self.nudges, scene.seen.purse.cash)
    }

    pub fn is_moved(self) -> bool {
        self.nudges != Nudges::NONE
    }

    /// Enter, the arrows and Esc; and a click on a piece that the view marks as `Key::Item(place)`.
    pub fn keys(self, scene: &Scene, confirm: Phrase) -> Keys<Message> {
        let pieces = self
            .preview(scene)
            .map_or(1, |preview| preview.nudge_target.pieces().len().max(1));
        let across = [(Key::Left, pieces - 1), (Key::Right, 1)]
            .map(|(key, by)| (key, Message::Point((self.at + by) % pieces)));
        arrows()
            .on(Key::Enter, confirm, Message::Confirm)
            .when(pieces > 1, |keys| {
                keys.group(say!("hint-which"), across)
                    .items(0..pieces, Message::Point)
            })
            .when(self.is_moved(), |keys| {
                keys.on(Key::Esc, say!("hint-undo"), Message::Undo)
            })
    }

    pub fn update(&mut self, message: Message, scene: &Scene) -> Command {
        match message {
            Message::Point(at) => self.at = at,
            Message::Undo => self.nudges = Nudges::NONE,
            Message::Confirm => return Command::Play(Action::Confirm(self.nudges)),
            Message::Move(by) => {
                let tried = self.nudges.moved(self.at, by);
                if let Err(refusal) = scene.seen.in_force.nudge_preview(tried) {
                    return refusal.into();
                }
                self.nudges = tried;
            }
        }
        Command::None
    }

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
        let mut line = scene.look.span(&say!("nudge-heat"), Ink::Dim) + " ".into();
        line.extend(pips(heat, preview.heat));
        line.push_span("  ");
        let risk = say!("nudge-risk", risk = preview.risk.ratio());
        let (mut choices, ink) = match preview.risk {
            Percent::ZERO if preview.nudges == 0 => (vec![say!("nudge-none")], Ink::Dim),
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

    /// The whole of the preview, for beside the stage. `None` until something has been moved.
    pub fn sheet(self, scene: &Scene) -> Option<Sheet> {
        let preview = self.preview(scene).filter(|_| self.is_moved())?;
        let mut rows = self.money_rows(scene, &preview);
        if preview.punishment_risk() > Percent::ZERO {
            rows.push(SheetRow::Note(
                say!("nudge-barred", days = preview.barred_days),
                Ink::Warn.into(),
            ));
        } else if preview.risk > Percent::ZERO {
            rows.push(SheetRow::note(say!(
                "nudge-pardon",
                risk = preview.risk.ratio()
            )));
        }
        if preview.crowd > Percent::ZERO {
            rows.push(SheetRow::Note(
                say!("nudge-crowd", bonus = preview.crowd.ratio()),
                Ink::Gold.into(),
            ));
        }
        for note in wording(&scene.seen).nudge_notes(self.nudges) {
            rows.push(SheetRow::Note(note, Ink::Accent.into()));
        }
        Some(Sheet {
            title: say!("nudge-title"),
            rows,
        })
    }

    /// The round without the nudges, each way that it can go with them, and their mean.
    fn money_rows(self, scene: &Scene, preview: &NudgePreview) -> Vec<SheetRow> {
        let risk = preview.punishment_risk().ratio().to_f64();
        let outcome = |label, net, chance| SheetRow::Figure {
            label,
            value: Value::Span(net, net),
            chance: Some(chance),
            marked: false,
        };
        let caught = (risk > 0.0).then(|| outcome(say!("nudge-caught"), preview.caught_net, risk));
        let (Some(before), Some(after)) = (Self::default().odds(scene), self.odds(scene)) else {
            return caught.into_iter().collect();
        };
        let mut rows = Vec::new();
        // With no payout the round goes on, and its figures are means.
        if preview.net.is_none() {
            rows.push(SheetRow::new(
                say!("blackjack-mean-before"),
                Value::Net(before.mean),
            ));
            rows.push(SheetRow::new(
                say!("blackjack-mean-after"),
                Value::Net(after.mean),
            ));
            if let Some(caught) = caught {
                rows.push(outcome(
                    say!("nudge-unnoticed"),
                    after.unpunished,
                    1.0 - risk,
                ));
                rows.push(caught);
            }
        } else {
            rows.push(SheetRow::new(say!("nudge-before"), Value::Net(before.mean)));
            rows.push(outcome(say!("nudge-after"), after.unpunished, 1.0 - risk));
            if let Some(caught) = caught {
                rows.push(caught);
                rows.push(SheetRow::new(say!("odds-average"), Value::Net(after.mean)));
            }
        }
        rows
    }
}

/// A pip for each step of a table's `heat`, were it raised to `after`. Pips that carry a risk differ in
/// shape too.
pub fn pips(heat: Heat, after: u8) -> Line<'static> {
    let pip = |pip| {
        let (symbol, ink) = match (pip <= after, pip <= heat.safe) {
            (true, true) => ("●", Ink::Gold),
            (true, false) => ("▲", Ink::Loss),
            (false, true) => ("○", Ink::Dim),
            (false, false) => ("·", Ink::Dim),
        };
        let is_added = pip > heat.now && pip <= after;
        Span::styled(
            symbol,
            if is_added {
                ink.highlighted()
            } else {
                ink.into()
            },
        )
    };
    (1..=heat.most).map(pip).collect()
}

/// Up and Down alone, for a table whose other keys go on working until something has been moved.
pub fn arrows() -> Keys<Message> {
    Keys::new().group(
        say!("hint-nudge"),
        [(Key::Up, Message::Move(1)), (Key::Down, Message::Move(-1))],
    )
}

/// Marks a card as the one that Up and Down move, at its right edge but within the area.
pub struct NudgeArrows {
    pub card: Rect,
}

impl StatefulWidget for NudgeArrows {
    type State = Clicks;

    fn render(self, area: Rect, buf: &mut Buffer, clicks: &mut Clicks) {
        let card = self.card;
        // Beside a card that is one row high, they go side by side.
        let across = u16::from(card.height < 3);
        let x = card.right().min(area.right().saturating_sub(1 + across));
        let below = if card.height < 3 { 0 } else { card.height - 1 };
        let up = Rect::new(x, card.y, 1, 1);
        let down = Rect::new(x + across, card.y + below, 1, 1);
        for (place, arrow, key) in [(up, "▲", Key::Up), (down, "▼", Key::Down)] {
            Span::styled(arrow, Ink::Gold.bold()).render(place, buf);
            clicks.add(place, key);
        }
    }
}

/// A table's help, followed by what the mode adds to it.
pub fn explained(mut help: Vec<Phrase>, table: Table, scene: &Scene) -> Vec<Phrase> {
    help.extend(wording(&scene.seen).table_help(table));
    help
}
