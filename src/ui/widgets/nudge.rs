//! The nudge, at any table: choose a piece, move it, see what that pays and risks, then confirm.

use ratatui::prelude::*;

use super::{Clicks, Label, Sheet, SheetRow, Value};
use crate::rules::nudge::Nudges;
use crate::rules::seen::{Heat, NudgeOdds, NudgePreview};
use crate::rules::{Action, Percent, Table, Won};
use crate::text::modes::mode_text;
use crate::text::{Phrase, say};
use crate::ui::keys::{Key, Keys};
use crate::ui::look::Ink;
use crate::ui::{Command, Scene};

/// A narrower line gives the heat in figures alone.
const GAUGED: u16 = 46;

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
        let seen = &scene.seen;
        seen.in_force.nudge_odds(self.nudges, seen.purse.cash)
    }

    pub fn risk(self, scene: &Scene) -> Percent {
        let preview = self.preview(scene);
        preview.map_or(Percent::ZERO, |preview| preview.risk)
    }

    pub fn is_moved(self) -> bool {
        self.nudges != Nudges::NONE
    }

    /// Enter, the arrows and Esc; and a click on a piece that the view marks as `Key::Item(place)`.
    pub fn keys(self, scene: &Scene, confirm: Phrase) -> Keys<Message> {
        let preview = self.preview(scene);
        let pieces = preview.map_or(0, |preview| preview.nudge_target.pieces().len());
        let mut keys = arrows().on(Key::Enter, confirm, Message::Confirm);
        if pieces > 1 {
            let previous = (Key::Left, Message::Point((self.at + pieces - 1) % pieces));
            let next = (Key::Right, Message::Point((self.at + 1) % pieces));
            keys = keys.group(say!("hint-which"), [previous, next]);
            keys = keys.items(0..pieces, Message::Point);
        }
        if self.is_moved() {
            keys = keys.on(Key::Esc, say!("hint-undo"), Message::Undo);
        }
        keys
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

    /// The whole of the preview, for beside the stage. `None` until something has been moved.
    pub fn sheet(self, scene: &Scene) -> Option<Sheet> {
        if !self.is_moved() {
            return None;
        }
        let preview = self.preview(scene)?;
        let mut rows = self.money_rows(scene, &preview);
        let mut note = |words, ink: Ink| rows.push(SheetRow::Note(words, ink.into()));
        if preview.punishment_risk() > Percent::ZERO {
            note(say!("nudge-barred", days = preview.barred_days), Ink::Warn);
        } else if preview.risk > Percent::ZERO {
            note(say!("nudge-pardon", risk = preview.risk.ratio()), Ink::Dim);
        }
        if preview.crowd > Percent::ZERO {
            let bonus = preview.crowd.ratio();
            note(say!("nudge-crowd", bonus = bonus), Ink::Gold);
        }
        for words in mode_text(&scene.seen).nudge_notes(self.nudges) {
            note(words, Ink::Accent);
        }
        let title = say!("nudge-title");
        Some(Sheet { title, rows })
    }

    /// For beside the net, once something has been moved: what it was, and the crowd's part in it.
    pub fn notes(self, scene: &Scene) -> Vec<Phrase> {
        let Some(preview) = self.preview(scene).filter(|_| self.is_moved()) else {
            return Vec::new();
        };
        let before = Self::default().preview(scene).and_then(|lying| lying.net);
        let mut notes = Vec::from_iter(before.map(|net| say!("nudge-instead", net = net)));
        if preview.crowd > Percent::ZERO && preview.net > Some(Won::ZERO) {
            notes.push(say!("nudge-crowd", bonus = preview.crowd.ratio()));
        }
        notes
    }

    /// `pay_table`, which stays in sight while a nudge is tried. The preview then takes the place
    /// of its last row, the mean of a round that has yet to land.
    pub fn under(self, mut pay_table: Sheet, scene: &Scene) -> Sheet {
        if let Some(preview) = self.sheet(scene) {
            pay_table.rows.pop();
            pay_table.rows.push(SheetRow::heading(preview.title));
            pay_table.rows.extend(preview.rows);
        }
        pay_table
    }

    /// The round without the nudges, each way that it can go with them, and their mean.
    fn money_rows(self, scene: &Scene, preview: &NudgePreview) -> Vec<SheetRow> {
        let risk = preview.punishment_risk().ratio().to_f64();
        let caught = outcome_row(say!("nudge-caught"), preview.caught_net, risk);
        let Some((before, after)) = Self::default().odds(scene).zip(self.odds(scene)) else {
            return if risk > 0.0 { vec![caught] } else { Vec::new() };
        };
        let mean = |label, odds: NudgeOdds| SheetRow::new(label, Value::Net(odds.mean));
        let mut rows = Vec::new();
        if preview.net.is_none() {
            rows.push(SheetRow::note(say!("nudge-averages")));
        }
        rows.push(mean(say!("nudge-before"), before));
        if risk > 0.0 {
            let unnoticed = outcome_row(say!("nudge-unnoticed"), after.unpunished, 1.0 - risk);
            rows.extend([unnoticed, caught, mean(say!("odds-average"), after)]);
        } else {
            rows.push(mean(say!("nudge-after"), after));
        }
        rows
    }
}

fn outcome_row(label: Phrase, net: Won, chance: f64) -> SheetRow {
    SheetRow::Figure {
        label,
        value: Value::Net(net),
        chance: Some(chance),
        marked: false,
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

/// Up and Down alone, for a table whose other keys go on working until something has been moved.
pub fn arrows() -> Keys<Message> {
    let arrows = [(Key::Up, Message::Move(1)), (Key::Down, Message::Move(-1))];
    Keys::new().group(say!("hint-nudge"), arrows)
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
    help.extend(mode_text(&scene.seen).table_help(table));
    help
}
