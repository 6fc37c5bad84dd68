//! The campaign's nudge, at any table: choose a piece, move it, see what that pays and risks, then confirm.

use super::{Line, Row, Sheet, Value};
use crate::rules::campaign::{self, Nudges, Percent, Preview, Standing};
use crate::rules::{Action, Table, Won};
use crate::text::{self, Phrase, say};
use crate::ui::draw::{Align, Canvas, Ink, Rect};
use crate::ui::keys::{Key, Keys};
use crate::ui::{Command, Scene};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Message {
    Point(usize),
    Move(i8),
    Undo,
    Confirm,
}

/// Nudges that are being tried out. Nothing counts until they are confirmed. Reset it when the screen is refreshed.
#[derive(Debug, Clone, Copy, Default)]
pub struct Nudger {
    /// The piece that the arrows move.
    pub at: usize,
    pub nudges: Nudges,
}

impl Nudger {
    /// `None` when nothing can be nudged now.
    pub fn preview(self, scene: &Scene) -> Option<Preview> {
        scene.seen.campaign.as_ref()?.preview(self.nudges).ok()
    }

    pub fn is_moved(self) -> bool {
        self.nudges != Nudges::NONE
    }

    /// Enter, the arrows and Esc; and a click on a piece that the view marks as `Key::Item(place)`.
    pub fn keys(self, scene: &Scene, confirm: Phrase) -> Keys<Message> {
        let pieces = self.preview(scene).map_or(1, |preview| preview.lying.pieces().len().max(1));
        let across =
            [(Key::Left, pieces - 1), (Key::Right, 1)].map(|(key, by)| (key, Message::Point((self.at + by) % pieces)));
        arrows()
            .on(Key::Enter, confirm, Message::Confirm)
            .when(pieces > 1, |keys| keys.group(say!("hint-which"), across).items(0..pieces, Message::Point))
            .when(self.is_moved(), |keys| keys.on(Key::Esc, say!("hint-undo"), Message::Undo))
    }

    pub fn update(&mut self, message: Message, scene: &Scene) -> Command {
        match message {
            Message::Point(at) => self.at = at,
            Message::Undo => self.nudges = Nudges::NONE,
            Message::Confirm => return Command::Play(Action::Confirm(self.nudges)),
            Message::Move(by) => {
                let tried = self.nudges.moved(self.at, by);
                match scene.seen.campaign.as_ref().map(|campaign| campaign.preview(tried)) {
                    Some(Err(refusal)) => return refusal.into(),
                    _ => self.nudges = tried,
                }
            }
        }
        Command::None
    }

    /// One row: the table's heat as it would be, the risk, and what being caught would cost if there is room.
    pub fn draw_risk(self, scene: &Scene, canvas: &mut Canvas, row: Rect) {
        let (Some(campaign), Some(preview)) = (&scene.seen.campaign, self.preview(scene)) else { return };
        let heat = Line::of(canvas.look.words(&say!("nudge-heat")) + " ", Ink::Dim);
        let line = pips(heat, campaign, preview.wager.table, preview.heat_after).and("  ", Ink::Text);
        let (risk, loss) = (preview.risk.ratio(), preview.penalty.net - preview.penalty.fine);
        let (choices, ink) = match preview.risk {
            Percent::ZERO if preview.nudges == 0 => (vec![say!("nudge-none")], Ink::Dim),
            Percent::ZERO => (vec![say!("nudge-safe")], Ink::Gain),
            _ => (vec![say!("nudge-risk-of", risk = risk, loss = loss), say!("nudge-risk", risk = risk)], Ink::Warn),
        };
        let words = canvas.first_fitting(&choices, row.width.saturating_sub(line.width()));
        line.and(words, ink.bold()).draw(canvas, row, Align::Center);
    }

    /// The whole of the preview, for beside the stage. `None` until something has been moved.
    pub fn sheet(self, scene: &Scene) -> Option<Sheet> {
        let preview = self.preview(scene).filter(|_| self.is_moved())?;
        let as_it_lies = Self::default().preview(scene).and_then(|plain| plain.payout);
        let mut rows = Vec::new();
        rows.extend(as_it_lies.map(|payout| Row::new(say!("nudge-before"), Value::Net(payout.net))));
        let (risk, loss) = (preview.risk.ratio().to_f64(), preview.penalty.net - preview.penalty.fine);
        let chance = |label, net, chance| Row::Figure {
            label,
            value: Value::Span(net, net),
            chance: Some(chance),
            marked: false,
        };
        rows.extend(preview.payout.as_ref().map(|payout| chance(say!("nudge-after"), payout.net, 1.0 - risk)));
        if preview.risk > Percent::ZERO && preview.penalty.pardon.is_some() {
            rows.push(Row::note(say!("nudge-pardon", risk = preview.risk.ratio())));
        } else if preview.risk > Percent::ZERO {
            rows.push(chance(say!("nudge-caught"), loss, risk));
            let mean = |net: Won| {
                (net * i64::from(100 - preview.risk.0.min(100)) + loss * i64::from(preview.risk.0.min(100))) / 100
            };
            rows.extend(
                preview.payout.as_ref().map(|payout| Row::new(say!("odds-average"), Value::Net(mean(payout.net)))),
            );
            rows.push(Row::Note(say!("nudge-barred", days = preview.penalty.barred_days), Ink::Warn.into()));
        }
        if preview.crowd > Percent::ZERO {
            rows.push(Row::Note(say!("nudge-crowd", bonus = preview.crowd.ratio()), Ink::Gold.into()));
        }
        let mut fired: Vec<_> =
            preview.fired.iter().chain(preview.payout.iter().flat_map(|payout| &payout.fired)).collect();
        fired.dedup();
        rows.extend(fired.into_iter().map(|fired| Row::Note(text::campaign::fired(*fired), Ink::Accent.into())));
        Some(Sheet { title: say!("nudge-title"), rows })
    }
}

/// Adds a pip for each step of heat at `table`, were it at `heat`. Pips that carry a risk differ in shape too.
pub fn pips(line: Line, standing: &Standing, table: Table, heat: u8) -> Line {
    let (now, safe) = (standing.seat(table).heat, standing.safe_pips(table));
    (1..=campaign::numbers().heat.most).fold(line, |line, pip| {
        let (symbol, ink) = match (pip <= heat, pip <= safe) {
            (true, true) => ("●", Ink::Gold),
            (true, false) => ("▲", Ink::Loss),
            (false, true) => ("○", Ink::Dim),
            (false, false) => ("·", Ink::Dim),
        };
        line.and(symbol, if pip > now && pip <= heat { ink.reversed() } else { ink.into() })
    })
}

/// Up and Down alone, for a table whose other keys go on working until something has been moved.
pub fn arrows() -> Keys<Message> {
    Keys::new().group(say!("hint-nudge"), [(Key::Up, Message::Move(1)), (Key::Down, Message::Move(-1))])
}

/// Marks a card as the one that Up and Down move, at its right edge but within `stage`.
pub fn draw_arrows(canvas: &mut Canvas, card: Rect, stage: Rect) {
    let (across, below) = if card.height < 3 { (1, 0) } else { (0, card.height - 1) };
    let x = card.right().min(stage.right().saturating_sub(1 + across));
    let (up, down) = (Rect::new(x, card.y, 1, 1), Rect::new(x + across, card.y + below, 1, 1));
    for (place, arrow, key) in [(up, '▲', Key::Up), (down, '▼', Key::Down)] {
        canvas.repeat(place, arrow, Ink::Gold.bold());
        canvas.hot(place, key);
    }
}

/// A table's help, with the nudge explained after it in the campaign.
pub fn explained(mut help: Vec<Phrase>, scene: &Scene) -> Vec<Phrase> {
    if scene.seen.campaign.is_some() {
        help.extend(text::campaign::help_nudge());
        help.push(say!("help-plain-figures"));
    }
    help
}
