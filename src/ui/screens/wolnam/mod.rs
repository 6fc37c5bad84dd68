//! Wolnam-ppong: the keys, and following a round as it is played back.

mod deck;
mod ranks;
mod tabletop;

use std::time::Duration;

use deck::DeckCount;
use tabletop::{Motion, WolnamAreas, WolnamTabletop};

use crate::rules::cards::Card;
use crate::rules::nudge::NudgeTarget;
use crate::rules::seen::RoundEvent;
use crate::rules::tables::wolnam::{self, WolnamEvent, WolnamLine};
use crate::rules::{Event, Percent, ShownPieces, Table, Won};
use crate::text::story::{Speaker, Speech};
use crate::text::{Arg, help, names};
use crate::ui::art::card;
use crate::ui::prelude::*;
use crate::ui::widgets::nudge::{self, NudgeArrows, Nudger};

const TURN: Duration = Duration::from_millis(900);
/// How long a finished round lies there before it is cleared away.
const LINGER: Duration = Duration::from_millis(1100);
const DEAL: Duration = Duration::from_millis(700);

pub struct WolnamTable {
    stake: StakeField,
    nudger: Nudger,
    /// The third card, from when it has turned until the next deal.
    third: Option<Card>,
    last: Option<TurnedRound>,
    /// Whether the last round was lost by being caught, whatever its cards.
    was_caught: bool,
    /// Whether what is left of the deck has the table's place.
    is_counting: bool,
}

#[derive(Clone, Copy)]
struct TurnedRound {
    pair: [Card; 2],
    third: Card,
    net: Won,
}

impl TurnedRound {
    fn line(self) -> WolnamLine {
        WolnamLine::of(self.pair.map(|card| card.rank), self.third.rank)
    }
}

pub enum Message {
    Stake(stake::Message),
    Nudge(nudge::Message),
    ToggleDeck,
}

impl WolnamTable {
    pub fn new() -> Self {
        Self {
            stake: StakeField::new(Table::Wolnam),
            nudger: Nudger::default(),
            third: None,
            last: None,
            was_caught: false,
            is_counting: false,
        }
    }

    /// The round whose third card has turned and waits, as the nudge being tried would leave it.
    fn pending(&self, scene: &Scene) -> Option<TurnedRound> {
        let preview = self.nudger.preview(scene)?;
        let net = preview.net?;
        match preview.nudge_target {
            NudgeTarget::Wolnam { pair, third } if self.last.is_none() => {
                Some(TurnedRound { pair, third, net })
            }
            _ => None,
        }
    }

    /// The round whose three cards lie face up: it waits, or it is about to be cleared away.
    fn on_table(&self, scene: &Scene) -> Option<TurnedRound> {
        if self.third.is_some() && scene.playing.is_some() && self.motion(scene).is_none() {
            return self.pending(scene).or(self.last);
        }
        self.pending(scene)
    }

    fn linger(&self) -> Duration {
        self.third.map_or(Duration::ZERO, |_| LINGER)
    }

    fn motion(&self, scene: &Scene) -> Option<Motion> {
        let playing = scene.playing.as_ref()?;
        match playing.event {
            Event::Wolnam(WolnamEvent::Turned(card)) => {
                Some(Motion::Turning(card, playing.timer.progress()))
            }
            Event::Wolnam(WolnamEvent::Dealt(pair)) => {
                let dealing = playing.timer.elapsed.checked_sub(self.linger())?;
                Some(Motion::Dealing(pair, dealing.div_duration_f32(DEAL)))
            }
            _ => None,
        }
    }

    /// The result as it lands, and a reminder of it afterwards; or the third card, if a charm shows
    /// it before the stake is in.
    fn result_line(&self, scene: &Scene, width: u16) -> Option<Span<'static>> {
        let look = &scene.look;
        if let Some(card) = scene.seen.between_rounds.peeked
            && scene.seen.round.is_none()
            && scene.playing.is_none()
        {
            let peek = say!("wolnam-peek", card = card::label(card));
            return Some(look.span(&peek, Ink::Gold.bold()));
        }
        let outcome = self.pending(scene).or(self.last)?;
        let mut style = Style::from(Ink::of(outcome.net));
        let mut wordings = Vec::new();
        if self.on_table(scene).is_some() {
            let called = if self.was_caught {
                say!("nudge-was-caught")
            } else {
                Phrase::of("wolnam-called", outcome.line().into())
            };
            wordings.push(say!("table-result", called = called));
            style = style.bold();
        } else if let Some(Motion::Turning(..)) = self.motion(scene) {
            return None;
        } else {
            let [low, high] = tabletop::in_order(outcome.pair).map(card::label);
            let third = card::label(outcome.third);
            let cards = format!("{low} [{third}] {high}");
            wordings.push(say!("wolnam-last", cards = cards));
            wordings.push(say!("wolnam-last-short", card = third));
        }
        wordings.push(say!("net"));
        let with_net = |words: Phrase| words.with("net", Arg::Net(outcome.net));
        let wordings: Vec<_> = wordings.into_iter().map(with_net).collect();
        Some(Span::styled(look.first_fitting(&wordings, width), style))
    }
}

impl Controls<Scene> for WolnamTable {
    type Message = Message;

    fn keys(&self, scene: &Scene) -> Keys<Message> {
        if self.is_counting {
            Keys::new()
                .on(Key::Esc, say!("hint-close"), Message::ToggleDeck)
                .also(Key::Enter, Message::ToggleDeck)
                .also(Hotkey::Deck, Message::ToggleDeck)
        } else if self.pending(scene).is_some() {
            Keys::new().with(
                self.nudger.keys(scene, say!("hint-confirm")),
                Message::Nudge,
            )
        } else {
            Keys::new()
                .with(self.stake.keys(say!("hint-turn-card")), Message::Stake)
                .when(!self.stake.amount.field.is_typing(), |keys| {
                    keys.on(Hotkey::Deck, say!("hint-cards-left"), Message::ToggleDeck)
                })
        }
    }

    fn update(&mut self, message: Message, scene: &Scene) -> Command {
        match message {
            Message::Stake(message) => self.stake.update(message, scene),
            Message::Nudge(message) => self.nudger.update(message, scene),
            Message::ToggleDeck => {
                self.is_counting = !self.is_counting;
                Command::None
            }
        }
    }
}

impl Screen for WolnamTable {
    fn title(&self, scene: &Scene) -> Phrase {
        match scene.seen.wolnam_table() {
            Some(table) if self.is_counting => say!("poker-title-deck", cards = table.unseen.len()),
            _ => names::table(Table::Wolnam),
        }
    }

    fn help(&self, scene: &Scene) -> Vec<Phrase> {
        nudge::explained(help::wolnam(&scene.seen), Table::Wolnam, scene)
    }

    fn greeting(&self, _: &Scene) -> Option<Speech> {
        Some(Speaker::Host(Table::Wolnam).says(say!("greeting-wolnam")))
    }

    fn field(&self, scene: &Scene) -> Option<&Field> {
        let is_staking = self.pending(scene).is_none() && !self.is_counting;
        is_staking.then_some(&self.stake.amount.field)
    }

    fn field_mut(&mut self, _: &Scene) -> Option<&mut Field> {
        Some(&mut self.stake.amount.field)
    }

    fn duration(&self, event: &Event) -> Duration {
        match event {
            Event::Wolnam(WolnamEvent::Turned(_)) => TURN,
            Event::Wolnam(WolnamEvent::Dealt(_)) => self.linger() + DEAL,
            Event::Ended(_) => self.linger() * 2,
            _ => Duration::ZERO,
        }
    }

    fn risk(&self, scene: &Scene) -> Percent {
        self.nudger.risk(scene)
    }

    fn shown(&mut self, event: &Event) {
        match (event.in_round(), &mut self.last) {
            (Some(RoundEvent::Caught { is_pardoned }), _) => self.was_caught = !is_pardoned,
            (Some(RoundEvent::Fined(fine)), Some(last)) => last.net -= fine,
            _ => {}
        }
        if let Event::Wolnam(WolnamEvent::Turned(card)) = event {
            self.third = Some(*card);
            self.last = None;
            self.was_caught = false;
        } else if let Event::Settled(round) = event
            && let ShownPieces::Cards(cards) = &round.shown
            && let [first, second, third] = cards[..]
        {
            let pair = [first, second];
            let net = round.net;
            self.third = Some(third);
            self.last = Some(TurnedRound { pair, third, net });
        }
    }

    fn refresh(&mut self, scene: &Scene) {
        self.third = scene.seen.wolnam_table().and_then(|table| table.third);
        self.nudger = Nudger::default();
        if scene.seen.is_wolnam_favoured() {
            self.stake.hold(scene.last_stake(Table::Wolnam), scene);
        } else {
            // So that a slip never repeats a big bet on a hopeless pair.
            self.stake.hold(wolnam::LEAST_STAKE, scene);
        }
    }

    fn side_sheet(&self, scene: &Scene) -> Option<Sheet> {
        let table = scene.seen.wolnam_table()?;
        let stake = self.stake.value(scene);
        let odds = scene.seen.in_force.wolnam_pay_table(table, stake);
        let hit = match self.on_table(scene) {
            Some(outcome) if !self.was_caught => Some(outcome.line()),
            _ => None,
        };
        let mut rows = SheetRow::pay_lines(&odds, names::wolnam_line, hit);
        // The one chance that matters is on the table. The others come with the count.
        for row in &mut rows {
            if let SheetRow::Figure { chance, .. } = row {
                chance.take_if(|_| !self.is_counting);
            }
        }
        rows.extend(self.nudger.under_pay_table(odds.forecast().mean, scene));
        Some(Sheet::new(say!("odds-title"), rows))
    }

    fn render(&self, scene: &Scene, area: Rect, buf: &mut Buffer, clicks: &mut Clicks) {
        let area = middle(area, 140, 34);
        if self.is_counting
            && let Some(table) = scene.seen.wolnam_table()
        {
            let look = &scene.look;
            return DeckCount { table, look }.render(area, buf, clicks);
        }
        let margin = u16::from(area.height >= 16);
        let rows = [Fill(1), Length(1), Length(margin)];
        let [above, controls, _] = Layout::vertical(rows).areas(area);

        let pending = self.pending(scene);
        if pending.is_some() {
            let risk = self.nudger.risk_label(scene, controls.width);
            risk.render(controls, buf);
        } else {
            let field = controls.inner(Margin::new(1, 0));
            self.stake.row(scene).render(field, buf, clicks);
        }

        let Some(table) = scene.seen.wolnam_table() else {
            return;
        };
        let tabletop = WolnamTabletop {
            table,
            third: pending.map(|outcome| outcome.third).or(self.third),
            peeked_chance: scene.seen.peeked_chance(),
            motion: self.motion(scene),
            stake: self.stake.value(scene),
            look: &scene.look,
        };
        tabletop.render(above, buf);
        let areas = WolnamAreas::new(above);
        let [_, third, _] = areas.card_places();
        clicks.add(third, Key::Enter);
        if pending.is_some() {
            NudgeArrows { card: third }.render(above, buf, clicks);
        }
        if let Some(result) = self.result_line(scene, areas.result.width) {
            Label::centered(result).render(areas.result, buf);
        }
    }
}
