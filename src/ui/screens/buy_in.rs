//! Before and after a staked round that takes many moves: choosing the stake, and reading the net.

use crate::rules::nudge::Nudges;
use crate::rules::seen::{Prizes, RoundEvent};
use crate::rules::{Event, Table, Won};
use crate::ui::prelude::*;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum BuyInPhase {
    Staking,
    /// Free play is never in any other phase.
    Playing,
    /// The last move stays on the table until the player has seen what it came to.
    Over(Won),
}

#[derive(Clone, Copy)]
pub enum Message {
    Stake(stake::Message),
    NextRound,
}

pub struct BuyIn {
    table: Table,
    stake: StakeField,
    pub phase: BuyInPhase,
}

impl BuyIn {
    pub fn new(table: Table) -> Self {
        Self {
            table,
            stake: StakeField::new(table),
            phase: BuyInPhase::Playing,
        }
    }

    pub fn field(&self) -> Option<&Field> {
        (self.phase == BuyInPhase::Staking).then_some(&self.stake.amount.field)
    }

    pub fn field_mut(&mut self) -> Option<&mut Field> {
        (self.phase == BuyInPhase::Staking).then_some(&mut self.stake.amount.field)
    }

    pub fn keys(&self, begin: Phrase) -> Keys<Message> {
        match self.phase {
            BuyInPhase::Staking => Keys::new().with(self.stake.keys(begin), Message::Stake),
            BuyInPhase::Playing => Keys::new(),
            BuyInPhase::Over(_) => {
                Keys::new().on(Key::Enter, say!("hint-next"), Message::NextRound)
            }
        }
    }

    pub fn update(&mut self, message: Message, scene: &Scene) -> Command {
        match message {
            Message::Stake(message) => return self.stake.update(message, scene),
            Message::NextRound => self.phase = BuyInPhase::Staking,
        }
        Command::None
    }

    pub fn shown(&mut self, event: &Event) {
        if let Event::Settled(settlement) = event {
            self.phase = BuyInPhase::Over(settlement.net);
        }
        self.phase = match (event.in_round(), self.phase) {
            (Some(RoundEvent::Staked), _) => BuyInPhase::Playing,
            (Some(RoundEvent::Fined(fine)), BuyInPhase::Over(net)) => BuyInPhase::Over(net - fine),
            (_, unchanged) => unchanged,
        };
    }

    pub fn refresh(&mut self, scene: &Scene) {
        self.stake.hold(scene.last_stake(self.table), scene);
        if scene.seen.table_view.is_none() && self.phase == BuyInPhase::Playing {
            self.phase = BuyInPhase::Staking;
        }
    }

    /// What the open round, or else the next, can come to after `nudges`. `None` if it is not
    /// played for money.
    pub fn prizes(&self, scene: &Scene, nudges: Nudges) -> Option<Prizes> {
        let stake = self.stake.value(scene);
        scene.seen.in_force.prizes(self.table, stake, nudges)
    }
}

/// The terms of the next round, the stake field, and the hours that the round takes.
pub struct StakeForm<'a> {
    buy_in: &'a BuyIn,
    scene: &'a Scene,
    terms: SheetTable,
    terms_width: u16,
    /// The empty rows above, between and below.
    gap: u16,
}

impl<'a> StakeForm<'a> {
    pub fn new(buy_in: &'a BuyIn, terms: &[SheetRow], scene: &'a Scene, stage: Rect) -> Self {
        let terms_width = stage.width.saturating_sub(2).min(40);
        Self {
            buy_in,
            scene,
            terms: SheetTable::new(terms, &scene.look, terms_width),
            terms_width,
            gap: u16::from(stage.height >= 16),
        }
    }

    pub fn height(&self) -> u16 {
        self.terms.height() + 2 + 3 * self.gap
    }
}

impl StatefulWidget for StakeForm<'_> {
    type State = Clicks;

    fn render(self, area: Rect, buf: &mut Buffer, clicks: &mut Clicks) {
        let look = &self.scene.look;
        let stake = self.buy_in.stake.row(self.scene);
        let offer = stake.offer;
        let note_height = u16::from(area.height >= self.height());
        let layout = Layout::vertical([Fill(1), Length(self.gap), Length(1), Length(note_height)]);
        let [terms, _, field, note] = layout.vertical_margin(self.gap).areas(area);

        // If a row must go, it is the top prize and never the loss.
        let terms = middle(terms, self.terms_width, terms.height);
        self.terms.keep_last(terms.height).render(terms, buf);

        stake.render(field.inner(Margin::new(1, 0)), buf, clicks);

        let status = self.scene.seen.in_force.status(self.buy_in.table);
        let hours = status.map_or(0, |status| status.hours);
        let words = match offer {
            Ok(_) => look.span(&say!("buy-in-hours", hours = hours), Ink::Dim),
            Err(refusal) => look.span(&refusal.into(), Ink::Warn),
        };
        // The field itself says when it is closed, so a reason that is too long can be left out.
        if !note.is_empty() && words.width() <= note.width.into() {
            Label::centered(words).render(note, buf);
        }
    }
}

/// The net of the round just over. A click on it goes on to the next.
pub struct NetButton<'a> {
    pub net: Won,
    pub look: &'a Look,
}

impl StatefulWidget for NetButton<'_> {
    type State = Clicks;

    fn render(self, area: Rect, buf: &mut Buffer, clicks: &mut Clicks) {
        let Self { net, look } = self;
        let words = look.fitted(&say!("net", net = net), area.width.saturating_sub(2));
        let style = Ink::of(net).highlighted();
        let label = Label::centered(Span::styled(format!(" {words} "), style));
        clicks.add(label.area(area), Key::Enter);
        label.render(area, buf);
    }
}
