//! Either side of a staked round that takes many moves: the stake before it, and the net after
//! it.

use crate::rules::nudge::Nudges;
use crate::rules::seen::{Prizes, RoundEvent};
use crate::rules::{Action, Event, Table, Verb, Won};
use crate::text::{Phrase, say};
use crate::ui::draw::{Align, Area, Canvas, Ink, Rect};
use crate::ui::keys::{Key, Keys};
use crate::ui::widgets::SheetTable;
use crate::ui::widgets::{AmountField, Field, Sheet, Step, lines};
use crate::ui::{Command, Scene};
use ratatui::widgets::Widget;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Phase {
    Staking,
    /// Free play is never in any other phase.
    Playing,
    /// The last move stays on the table until the player has seen what it came to.
    Over(Won),
}

pub enum Message {
    Stake,
    Step(Step),
    Clear,
}

pub struct BuyIn {
    table: Table,
    stake: AmountField,
    pub phase: Phase,
}

impl BuyIn {
    pub fn new(table: Table) -> Self {
        Self {
            table,
            stake: AmountField::default(),
            phase: Phase::Playing,
        }
    }

    fn verb(&self) -> Verb {
        Verb::Bet(self.table)
    }

    /// The open round's stake, or else the one in the field.
    pub fn amount(&self, scene: &Scene) -> Won {
        self.stake.at_stake(scene, self.verb())
    }

    pub fn field(&self) -> Option<&Field> {
        (self.phase == Phase::Staking).then_some(&self.stake.field)
    }

    pub fn field_mut(&mut self) -> Option<&mut Field> {
        (self.phase == Phase::Staking).then_some(&mut self.stake.field)
    }

    pub fn keys(&self, begin: Phrase) -> Keys<Message> {
        match self.phase {
            Phase::Playing => Keys::new(),
            Phase::Over(_) => Keys::new().on(Key::Enter, say!("hint-next"), Message::Clear),

            Phase::Staking => Keys::new()
                .on(Key::Enter, begin, Message::Stake)
                .with(self.stake.keys(say!("hint-stake")), Message::Step)
                .with(self.stake.fine_keys(), Message::Step),
        }
    }

    pub fn update(&mut self, message: Message, scene: &Scene) -> Command {
        let offer = scene.offer(self.verb());
        match message {
            Message::Stake => {
                return self
                    .stake
                    .read(offer)
                    .map(|stake| Command::Play(Action::Bet(self.table, stake)))
                    .into();
            }
            Message::Step(step) => self.stake.step(step, offer),

            Message::Clear => self.phase = Phase::Staking,
        }
        Command::None
    }

    pub fn shown(&mut self, event: &Event) {
        if let Event::Settled(settlement) = event {
            self.phase = Phase::Over(settlement.net);
        }
        match (event.in_round(), self.phase) {
            (Some(RoundEvent::Staked), _) => self.phase = Phase::Playing,
            (Some(RoundEvent::Fined(fine)), Phase::Over(net)) => {
                self.phase = Phase::Over(net - fine)
            }
            _ => {}
        }
    }

    pub fn refresh(&mut self, scene: &Scene) {
        self.stake
            .hold(scene.last_stake(self.table), scene.limits(self.verb()));
        if scene.seen.table_view.is_none() && self.phase == Phase::Playing {
            self.phase = Phase::Staking;
        }
    }

    /// What the round can come to after `nudges`. `None` if it is not played for money.
    pub fn prizes(&self, scene: &Scene, nudges: Nudges) -> Option<Prizes> {
        scene
            .seen
            .in_force
            .prizes(self.table, self.amount(scene), nudges)
    }

    /// Draws the `terms` and the stake field at the bottom of `area`, and returns the room above
    /// them.
    pub fn draw(&self, scene: &Scene, canvas: &mut Canvas, mut area: Rect, terms: &Sheet) -> Rect {
        let (offer, spaced) = (scene.offer(self.verb()), u16::from(area.height >= 16));
        let width = area.width.saturating_sub(2).min(40);
        let terms = SheetTable::new(&terms.rows, canvas.look, width);
        area.cut_bottom(spaced);
        if area.height >= terms.height() + 2 {
            let status = scene.seen.in_force.status(self.table);
            let hours = status.map_or(0, |status| status.hours);
            let (note, ink) = match offer {
                Ok(_) => (say!("buy-in-hours", hours = hours), Ink::Dim),
                Err(refusal) => (refusal.into(), Ink::Warn),
            };
            // The field itself says when it is closed, so a reason too long for the row can be left
            // out.
            let words = canvas.first_fitting(&[note, Phrase::verbatim("")], area.width);
            canvas.aligned(area.cut_bottom(1), Align::Center, &words, ink);
        }
        self.stake.draw(
            canvas,
            area.cut_bottom(1).pad(1, 0),
            &say!("table-stake"),
            offer,
        );
        area.cut_bottom(spaced);
        let place = area.cut_bottom(terms.height());
        // What must go is the grandest prize, never the loss.
        terms
            .keep_last(place.height)
            .render(place.middle(width, place.height), canvas.buf);
        area.cut_bottom(spaced);
        area
    }
}

/// The net of the round just over, on one row.
pub fn draw_net(canvas: &mut Canvas, row: Rect, net: Won) {
    let words = canvas.fitted(&say!("net", net = net), row.width.saturating_sub(2));
    let place = canvas.aligned(
        row,
        Align::Center,
        &format!(" {words} "),
        Ink::of(net).highlighted(),
    );
    canvas.hot(place, Key::Enter);
}
