//! Choosing what to doctor.

use super::doctoring_view::{DoctoringView, FIRST_SET};
use crate::rules::Refusal;
use crate::rules::action::{PieceSet, Purchase, Target};
use crate::rules::modes::hustle::HustleView;
use crate::rules::modes::hustle::state::{Doctoring, Item, Kit};
use crate::text::hustle::content;
use crate::ui::prelude::*;

pub struct DoctoringPicker {
    offer: usize,
    doctoring: Doctoring,
    /// While `to` is set, the cursor is on that.
    target: Target,
}

#[derive(Clone, Copy)]
pub enum Message {
    Set(PieceSet),
    Number(u8),
    Confirm,
    Back,
}

pub enum Picked {
    Purchase(Purchase),
    Nothing,
}

impl DoctoringPicker {
    pub fn new(offer: usize, doctoring: Doctoring) -> Self {
        let target = Target {
            set: PieceSet::Dice,
            number: 1,
            to: None,
        };
        Self {
            offer,
            doctoring,
            target,
        }
    }

    pub fn name(&self, view: &HustleView) -> Phrase {
        content::item(Item::Doctoring(self.doctoring), &view.content).name
    }

    fn cursor(&self) -> u8 {
        self.target.to.unwrap_or(self.target.number)
    }

    fn needs_second_number(&self) -> bool {
        self.doctoring == Doctoring::Renumber && self.target.to.is_none()
    }

    /// What is asked, unless there is something to know about the number under the cursor.
    fn heading(&self, view: &HustleView, after: Result<&Kit, &Refusal>) -> (Phrase, Ink) {
        let kit = &view.build.kit;
        let Target { set, number, to } = self.target;
        let pieces = kit.rows(set).iter().flatten();
        let mark = pieces
            .filter(|it| it.number == number)
            .find_map(|it| it.mark);
        let mark = mark.map(|mark| content::mark(mark, &view.content).name);
        let marks = |kit: &Kit| kit.marks(kit.dice.len());
        let is_marking = matches!(self.doctoring, Doctoring::Mark(_));
        match (after, mark) {
            (Err(refusal), _) if !self.needs_second_number() => (Phrase::from(*refusal), Ink::Warn),
            _ if to.is_some() => {
                let number = content::number(set, number);
                (say!("hustle-doctor-to", number = number), Ink::Text)
            }
            (Ok(after), Some(mark)) if is_marking && marks(after) == marks(kit) => {
                (say!("hustle-doctor-replaces", mark = mark), Ink::Warn)
            }
            (_, Some(mark)) => (say!("hustle-doctor-marked", mark = mark), Ink::Text),
            (_, None) => (say!("hustle-doctor-which"), Ink::Text),
        }
    }

    pub fn keys(&self) -> Keys<Message> {
        let top = self.target.set.highest();
        let sets = PieceSet::ALL;
        let set =
            |steps: usize| Message::Set(sets[(self.target.set as usize + steps) % sets.len()]);
        let across = [
            (
                Key::Left,
                Message::Number((self.cursor() + top - 2) % top + 1),
            ),
            (Key::Right, Message::Number(self.cursor() % top + 1)),
        ];
        let does = if self.needs_second_number() {
            say!("hint-choose")
        } else {
            say!("hint-confirm")
        };
        Keys::new()
            .on(Key::Enter, does, Message::Confirm)
            .group(say!("hint-number"), across)
            .group(
                say!("hint-set"),
                [(Key::Up, set(sets.len() - 1)), (Key::Down, set(1))],
            )
            .on(Key::Esc, say!("hint-back"), Message::Back)
            .items(1..=top.into(), |number| Message::Number(number as u8))
            .items(FIRST_SET..FIRST_SET + sets.len(), |item| {
                Message::Set(sets[item - FIRST_SET])
            })
    }

    /// `None` while the player is still choosing.
    pub fn update(&mut self, message: Message) -> Option<Picked> {
        let target = &mut self.target;
        match message {
            Message::Set(set) => {
                *target = Target {
                    set,
                    number: target.number.min(set.highest()),
                    to: None,
                }
            }
            Message::Number(number) if target.to.is_some() => target.to = Some(number),
            Message::Number(number) => target.number = number,
            Message::Back if target.to.is_some() => target.to = None,
            Message::Back => return Some(Picked::Nothing),
            Message::Confirm if self.needs_second_number() => {
                self.target.to = Some(self.target.number % self.target.set.highest() + 1);
            }
            Message::Confirm => {
                let target = Some(self.target);
                return Some(Picked::Purchase(Purchase {
                    offer: self.offer,
                    target,
                }));
            }
        }
        None
    }

    pub fn render(
        &self,
        view: &HustleView,
        look: &Look,
        area: Rect,
        buf: &mut Buffer,
        clicks: &mut Clicks,
    ) {
        let kit = &view.build.kit;
        let after = kit.doctored(self.doctoring, self.target, &view.content.numbers);
        let (question, ink) = self.heading(view, after.as_ref());
        let picker = DoctoringView {
            doctoring: self.doctoring,
            target: self.target,
            after: after.as_ref().unwrap_or(kit),
            question,
            ink,
            view,
            look,
        };
        picker.render(area, buf, clicks);
    }
}
