//! The bank: borrow or repay, with what that would leave shown first.

use ratatui::widgets::Widget;

use crate::rules::purse::Purse;
use crate::rules::{Action, Refusal, Verb, Won, bank};
use crate::text::story::{Speaker, Speech};
use crate::text::{Phrase, help, say};
use crate::ui::art::picture::{Picture, PictureView};
use crate::ui::draw::{Align, Area, Canvas, Ink, Rect};
use crate::ui::keys::{Key, Keys};
use crate::ui::widgets::{AmountField, Field, Menu, MenuItem, Sheet, SheetRow, Step, Value};
use crate::ui::{Command, Controls, Scene, Screen};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Counter {
    Borrow,
    Repay,
}

impl Counter {
    const ALL: [Self; 2] = [Self::Borrow, Self::Repay];

    fn verb(self) -> Verb {
        self.action(Won::ZERO).verb()
    }

    fn action(self, amount: Won) -> Action {
        if self == Self::Borrow {
            Action::Borrow(amount)
        } else {
            Action::Repay(amount)
        }
    }

    fn label(self) -> Phrase {
        if self == Self::Borrow {
            say!("bank-borrow")
        } else {
            say!("bank-repay")
        }
    }
}

pub struct Bank {
    counter: Counter,
    amount: AmountField,
}

pub enum Message {
    Submit,
    Step(Step),
    Switch(Counter),
}

impl Bank {
    pub fn new(scene: &Scene) -> Self {
        let repaying = scene.seen.purse.clears_debt() || scene.offer(Verb::Borrow).is_err();
        Self {
            counter: if repaying {
                Counter::Repay
            } else {
                Counter::Borrow
            },
            amount: AmountField::default(),
        }
    }

    /// The purse as the amount in the field would leave it.
    fn after(&self, scene: &Scene) -> Option<Purse> {
        let (purse, verb) = (scene.seen.purse, self.counter.verb());
        let amount = scene
            .limits(verb)?
            .clamp(self.amount.read(scene.offer(verb)).ok()?);
        let change = if self.counter == Counter::Borrow {
            amount
        } else {
            -amount
        };
        Some(Purse {
            cash: purse.cash + change,
            debt: purse.debt + change,
            ..purse
        })
    }
}

impl Controls<Scene> for Bank {
    type Message = Message;

    fn keys(&self, _: &Scene) -> Keys<Message> {
        let (borrow, repay) = (
            || Message::Switch(Counter::Borrow),
            || Message::Switch(Counter::Repay),
        );
        let submit = if self.counter == Counter::Borrow {
            say!("hint-borrow")
        } else {
            say!("hint-repay")
        };
        Keys::new()
            .on(Key::Enter, submit, Message::Submit)
            .when(!self.amount.field.is_typing(), |keys| {
                keys.group(
                    say!("hint-switch"),
                    [(Key::Left, borrow()), (Key::Right, repay())],
                )
            })
            .with(self.amount.keys(say!("hint-amount")), Message::Step)
            .also(Key::Char('b'), borrow())
            .also(Key::Char('r'), repay())
            .items(0..Counter::ALL.len(), |item| {
                Message::Switch(Counter::ALL[item])
            })
    }

    fn update(&mut self, message: Message, scene: &Scene) -> Command {
        let offer = scene.offer(self.counter.verb());
        match message {
            Message::Submit => {
                return self
                    .amount
                    .read(offer)
                    .map(|amount| Command::Play(self.counter.action(amount)))
                    .into();
            }
            Message::Step(step) => self.amount.step(step, offer),
            Message::Switch(counter) => {
                self.counter = counter;
                self.refresh(scene);
            }
        }
        Command::None
    }
}

impl Screen for Bank {
    fn title(&self, _: &Scene) -> Phrase {
        say!("name-bank")
    }

    fn help(&self, scene: &Scene) -> Vec<Phrase> {
        help::bank(&scene.seen)
    }

    fn background(&self) -> Ink {
        Ink::Paper
    }

    fn greeting(&self, scene: &Scene) -> Option<Speech> {
        Some(Speaker::Teller.says(if scene.seen.purse.clears_debt() {
            say!("greeting-clears")
        } else {
            say!("greeting-bank")
        }))
    }

    fn field(&self, scene: &Scene) -> Option<&Field> {
        scene
            .offer(self.counter.verb())
            .is_ok()
            .then_some(&self.amount.field)
    }

    fn field_mut(&mut self, _: &Scene) -> Option<&mut Field> {
        Some(&mut self.amount.field)
    }

    fn refresh(&mut self, scene: &Scene) {
        let purse = scene.seen.purse;
        let clearing = self.counter == Counter::Repay && purse.clears_debt();
        self.amount.hold(
            if clearing {
                purse.debt
            } else {
                bank::LEAST_LOAN
            },
            scene.limits(self.counter.verb()),
        );
    }

    fn side_sheet(&self, scene: &Scene) -> Option<Sheet> {
        let most = |verb| Value::Won(scene.limits(verb).map_or(Won::ZERO, |limits| limits.most));
        let mut rows = vec![
            SheetRow::new(say!("bank-credit"), most(Verb::Borrow)),
            SheetRow::new(say!("bank-repayable"), most(Verb::Repay)),
            SheetRow::new(say!("bank-worth"), Value::Net(scene.seen.purse.worth())),
        ];
        if let Some(due) = scene.seen.due(scene.seen.purse) {
            rows.push(SheetRow::new(say!("bank-due"), Value::Won(due.amount)));
        }
        if let Some(due) = self.after(scene).and_then(|after| scene.seen.due(after)) {
            rows.push(SheetRow::new(
                say!("bank-due-after"),
                Value::Won(due.amount),
            ));
        }
        rows.push(SheetRow::note(say!("bank-interest")));
        Some(Sheet {
            title: say!("bank-terms"),
            rows,
        })
    }

    fn view(&self, scene: &Scene, canvas: &mut Canvas, mut area: Rect) {
        let offer = scene.offer(self.counter.verb());
        let mut form = area.cut_bottom(5).pad(1, 0);
        if area.height >= 3 {
            area.cut_bottom(u16::from(area.height > 7));
            PictureView::new(Picture::Bank, canvas.look).render(area, canvas.buf);
        }
        let tab = |counter: Counter, letter| {
            MenuItem::new(counter.label(), Command::None)
                .key(letter)
                .unless(scene.offer(counter.verb()).err())
        };
        let tabs = [tab(Counter::Borrow, 'b'), tab(Counter::Repay, 'r')];
        Menu {
            at: self.counter as usize,
        }
        .draw_row(canvas, form.cut_top(1), &tabs);
        if offer.is_ok() {
            self.amount
                .draw(canvas, form.cut_top(1), &say!("bank-amount"), offer);
        }
        match offer.map(|offer| offer.limits) {
            Ok(Some(limits)) => drop(canvas.say(
                form.cut_top(1),
                Align::Center,
                &say!("bank-range", least = limits.least, most = limits.most),
                Ink::Dim,
            )),
            Ok(None) | Err(Refusal::RunOver) => {}
            Err(refusal) => drop(canvas.paragraph(form, Align::Center, &refusal.into(), Ink::Warn)),
        }
        if let Some(after) = self.after(scene) {
            canvas.say(
                form.cut_top(1),
                Align::Center,
                &say!("bank-cash-after", cash = after.cash),
                Ink::Text,
            );
            let ink = if after.debt == Won::ZERO {
                Ink::Gain
            } else {
                Ink::Text
            };
            canvas.say(
                form.cut_top(1),
                Align::Center,
                &say!("bank-debt-after", debt = after.debt),
                ink,
            );
        }
    }
}
