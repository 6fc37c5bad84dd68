//! The nudge, at any table: choose a piece, move it, see what that pays and risks, then confirm.

mod risk;
mod sheet;

use ratatui::prelude::*;

use super::{Clicks, next_of, previous_of};
use crate::rules::nudge::Nudges;
use crate::rules::seen::NudgePreview;
use crate::rules::{Action, Percent, Table};
use crate::text::modes::mode_text;
use crate::text::{Phrase, say};
use crate::ui::keys::{Key, Keys};
use crate::ui::look::Ink;
use crate::ui::{Command, Scene};

pub use risk::gauge;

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
            let previous = (Key::Left, Message::Point(previous_of(self.at, pieces)));
            let next = (Key::Right, Message::Point(next_of(self.at, pieces)));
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
