//! The stake at a table: an amount, and Enter to bet it.

use super::{AmountField, AmountRow, Step};
use crate::rules::{Action, Table, Verb, Won};
use crate::text::{Phrase, say};
use crate::ui::keys::{Key, Keys};
use crate::ui::{Command, Scene};

#[derive(Clone, Copy)]
pub enum Message {
    Bet,
    Step(Step),
}

pub struct StakeField {
    table: Table,
    pub amount: AmountField,
}

impl StakeField {
    pub fn new(table: Table) -> Self {
        let amount = AmountField::default();
        Self { table, amount }
    }

    /// Holds the nearest thing to `stake` that the table allows.
    pub fn hold(&mut self, stake: Won, scene: &Scene) {
        self.amount.hold(stake, scene.limits(Verb::Bet(self.table)));
    }

    /// The stake of the round that is open, or else the one in the field.
    pub fn value(&self, scene: &Scene) -> Won {
        match scene.seen.round {
            Some(round) => round.stake,
            None => self.amount.preview(scene.offer(Verb::Bet(self.table))),
        }
    }

    /// `bet` is the hint for Enter.
    pub fn keys(&self, bet: Phrase) -> Keys<Message> {
        Keys::new()
            .on(Key::Enter, bet, Message::Bet)
            .with(self.amount.keys(say!("hint-stake")), Message::Step)
            .with(self.amount.fine_keys(), Message::Step)
    }

    pub fn update(&mut self, message: Message, scene: &Scene) -> Command {
        let offer = scene.offer(Verb::Bet(self.table));
        match message {
            Message::Bet => match self.amount.read(offer) {
                Ok(stake) => Command::Play(Action::Bet(self.table, stake)),
                Err(why) => Command::Warn(why),
            },
            Message::Step(step) => {
                self.amount.step(step, offer);
                Command::None
            }
        }
    }

    pub fn row<'a>(&'a self, scene: &'a Scene) -> AmountRow<'a> {
        AmountRow {
            amount: &self.amount,
            label: say!("table-stake"),
            offer: scene.offer(Verb::Bet(self.table)),
            look: &scene.look,
        }
    }
}
