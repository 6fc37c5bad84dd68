//! Wolnam-ppong: the keys, and following a round as it is played back. The picture is in [`felt`].

mod felt;

use std::time::Duration;

use felt::{Motion, Showing};

use crate::rules::cards::{Card, Suit};
use crate::rules::nudge::NudgeTarget;
use crate::rules::seen::RoundEvent;
use crate::rules::tables::wolnam::{self, WolnamEvent, WolnamLine, WolnamView};
use crate::rules::{Action, Event, ShownPieces, Table, Verb, Won};
use crate::text::story::{Speaker, Speech};
use crate::text::{Arg, Phrase, help, names, say};
use crate::ui::art::card;
use crate::ui::draw::{Align, Area, Canvas, Ink, Rect};
use crate::ui::keys::{Key, Keys};
use crate::ui::widgets::{AmountField, Field, Nudger, Sheet, SheetRow, Step, nudge};
use crate::ui::{Command, Controls, Scene, Screen};

const BET: Verb = Verb::Bet(Table::Wolnam);
const TURN: Duration = Duration::from_millis(900);
/// How long a finished round lies there before it is cleared away.
const LINGER: Duration = Duration::from_millis(1100);
const DEAL: Duration = Duration::from_millis(700);

#[derive(Default)]
pub struct WolnamTable {
    stake: AmountField,
    nudger: Nudger,
    /// The third card, from when it has turned until the next deal.
    third: Option<Card>,
    last: Option<Finished>,
    /// Whether the last round was lost by being caught, whatever its cards.
    caught: bool,
}

#[derive(Clone, Copy)]
struct Finished {
    cards: [Card; 3],
    net: Won,
}

pub enum Message {
    Turn,
    Step(Step),
    Nudge(nudge::Message),
}

fn table(scene: &Scene) -> Option<&WolnamView> {
    scene.seen.wolnam_table()
}

/// The third card, if a charm shows it before the stake is in.
fn peeked(scene: &Scene) -> Option<Card> {
    if scene.seen.round.is_some() || scene.playing.is_some() {
        return None;
    }
    scene.seen.between_rounds.peeked
}

impl WolnamTable {
    /// The third card that has turned and waits, as the nudge being tried would
    /// leave it, with its net.
    fn pending(&self, scene: &Scene) -> Option<Finished> {
        let preview = self.nudger.preview(scene).filter(|_| self.last.is_none())?;
        let NudgeTarget::Wolnam {
            pair: [first, second],
            third,
        } = preview.nudge_target
        else {
            return None;
        };
        Some(Finished {
            cards: [first, second, third],
            net: preview.net?,
        })
    }
    fn linger(&self) -> Duration {
        if self.third.is_some() {
            LINGER
        } else {
            Duration::ZERO
        }
    }

    fn motion(&self, scene: &Scene) -> Option<Motion> {
        let beat = scene.playing.as_ref()?;
        match beat.event {
            Event::Wolnam(WolnamEvent::Turned(card)) => {
                Some(Motion::Turning(card, beat.timer.progress()))
            }
            Event::Wolnam(WolnamEvent::Dealt(pair)) => {
                let dealing = beat.timer.elapsed.checked_sub(self.linger())?;
                Some(Motion::Dealing(pair, dealing.div_duration_f32(DEAL)))
            }
            _ => None,
        }
    }

    /// What the round comes to, while it lies on the table.
    fn verdict(&self, scene: &Scene) -> Option<(WolnamLine, Won)> {
        let nudge_target =
            self.third.is_some() && self.motion(scene).is_none() && scene.playing.is_some();
        let Finished {
            cards: [first, second, third],
            net,
        } = self.pending(scene).or(self.last.filter(|_| nudge_target))?;
        Some((WolnamLine::of([first.rank, second.rank], third.rank), net))
    }

    /// The result as it lands, and a reminder of it afterwards.
    fn draw_result(&self, scene: &Scene, canvas: &mut Canvas, row: Rect) {
        if let Some(card) = peeked(scene) {
            canvas.say(
                row,
                Align::Center,
                &say!("wolnam-peek", card = card::label(card)),
                Ink::Gold.bold(),
            );
            return;
        }
        let Some(Finished {
            cards: [first, second, third],
            net,
        }) = self.pending(scene).or(self.last)
        else {
            return;
        };
        if let Some((line, _)) = self.verdict(scene) {
            let called = if self.caught {
                say!("nudge-was-caught")
            } else {
                Phrase::of("wolnam-called", line.into())
            };
            let called = say!("table-result", called = called, net = Arg::Net(net));
            let words =
                canvas.first_fitting(&[called, say!("net", net = Arg::Net(net))], row.width);
            canvas.aligned(row, Align::Center, &words, Ink::of(net).bold());
        } else if !matches!(self.motion(scene), Some(Motion::Turning(..))) {
            let [low, high] = felt::in_order([first, second]).map(card::label);
            let cards = format!("{low} [{}] {high}", card::label(third));
            let choices = [
                say!("wolnam-last", cards = cards),
                say!("wolnam-last-short", card = card::label(third)),
                say!("net"),
            ];
            let words = canvas.first_fitting(
                &choices.map(|words| words.with("net", Arg::Net(net))),
                row.width,
            );
            canvas.aligned(row, Align::Center, &words, Ink::of(net));
        }
    }
}

impl Controls<Scene> for WolnamTable {
    type Message = Message;

    fn keys(&self, scene: &Scene) -> Keys<Message> {
        if self.pending(scene).is_some() {
            return Keys::new().with(self.nudger.keys(scene, say!("hint-settle")), Message::Nudge);
        }
        let keys = Keys::new().on(Key::Enter, say!("hint-turn-card"), Message::Turn);
        keys.with(
            self.stake
                .keys(say!("hint-stake"))
                .with(self.stake.fine_keys(), |step| step),
            Message::Step,
        )
    }

    fn update(&mut self, message: Message, scene: &Scene) -> Command {
        match message {
            Message::Turn => self
                .stake
                .read(scene.offer(BET))
                .map(|stake| Command::Play(Action::Bet(Table::Wolnam, stake)))
                .into(),
            Message::Nudge(message) => self.nudger.update(message, scene),
            Message::Step(step) => {
                self.stake.step(step, scene.offer(BET));
                Command::None
            }
        }
    }
}

impl Screen for WolnamTable {
    fn title(&self, _: &Scene) -> Phrase {
        names::table(Table::Wolnam)
    }

    fn help(&self, scene: &Scene) -> Vec<Phrase> {
        nudge::explained(help::wolnam(&scene.seen), Table::Wolnam, scene)
    }

    fn greeting(&self, _: &Scene) -> Option<Speech> {
        Some(Speaker::Host(Table::Wolnam).says(say!("greeting-wolnam")))
    }

    fn field(&self, scene: &Scene) -> Option<&Field> {
        self.pending(scene).is_none().then_some(&self.stake.field)
    }

    fn field_mut(&mut self, _: &Scene) -> Option<&mut Field> {
        Some(&mut self.stake.field)
    }

    fn duration(&self, event: &Event) -> Duration {
        match event {
            Event::Wolnam(WolnamEvent::Turned(_)) => TURN,
            Event::Wolnam(WolnamEvent::Dealt(_)) => self.linger() + DEAL,
            Event::Ended(_) => self.linger() * 2,
            _ => Duration::ZERO,
        }
    }

    fn shown(&mut self, event: &Event) {
        match event.in_round() {
            Some(RoundEvent::Caught { is_pardoned }) => self.caught = !is_pardoned,
            Some(RoundEvent::Fined(fine)) => self.last.iter_mut().for_each(|last| last.net -= fine),
            _ => {}
        }
        match event {
            Event::Wolnam(WolnamEvent::Turned(card)) => {
                (self.third, self.last, self.caught) = (Some(*card), None, false)
            }

            Event::Settled(round) => {
                let ShownPieces::Cards(cards) = &round.shown else {
                    return;
                };
                self.last = cards[..].try_into().ok().map(|cards| Finished {
                    cards,
                    net: round.net,
                });
                self.third = cards.last().copied();
            }
            _ => {}
        }
    }

    /// Against the odds the stake drops to the least, so that a slip never repeats a big bet on a
    /// hopeless pair.
    fn refresh(&mut self, scene: &Scene) {
        self.third = table(scene).and_then(|table| table.third);
        self.nudger = Nudger::default();

        self.stake.hold(
            if scene.seen.is_wolnam_favoured() {
                scene.last_stake(Table::Wolnam)
            } else {
                wolnam::LEAST_STAKE
            },
            scene.limits(BET),
        );
    }

    fn side_sheet(&self, scene: &Scene) -> Option<Sheet> {
        let table = table(scene)?;
        if let Some(sheet) = self
            .nudger
            .sheet(scene)
            .filter(|_| self.pending(scene).is_some())
        {
            return Some(sheet);
        }
        let stake = self.stake.at_stake(scene, BET);
        let odds = scene.seen.in_force.wolnam_pay_table(table, stake);
        let hit = self
            .verdict(scene)
            .filter(|_| !self.caught)
            .map(|(line, _)| line);
        let mut sheet = Sheet::of_odds(say!("odds-title"), &odds, names::wolnam_line, hit);
        let is_gone = |card: &Card| {
            !table.unseen.contains(card) && table.pair.is_none_or(|pair| !pair.contains(card))
        };
        let gone = Suit::ALL.into_iter().filter_map(|suit| {
            let ranks: Vec<_> = Card::all()
                .filter(|card| card.suit == suit)
                .filter(is_gone)
                .map(|card| card.rank.label())
                .collect();
            let words = Phrase::verbatim(format!("{} {}", card::symbol(suit), ranks.join(" ")));
            (!ranks.is_empty()).then(|| SheetRow::Note(words, card::text_ink(suit).into()))
        });
        let gone: Vec<_> = gone.collect();
        sheet.rows.extend(
            (!gone.is_empty())
                .then(|| SheetRow::heading(say!("wolnam-gone")))
                .into_iter()
                .chain(gone),
        );
        Some(sheet)
    }

    fn view(&self, scene: &Scene, canvas: &mut Canvas, area: Rect) {
        let (offer, mut area) = (scene.offer(BET), area.middle(140, 34));
        area.cut_bottom(u16::from(area.height >= 16));
        let (pending, controls) = (self.pending(scene), area.cut_bottom(1));
        match pending {
            Some(_) => self.nudger.draw_risk(scene, canvas, controls),
            None => self
                .stake
                .draw(canvas, controls.pad(1, 0), &say!("table-stake"), offer),
        }
        let Some(table) = table(scene) else { return };
        let third = pending.map(|round| round.cards[2]).or(self.third);
        let showing = Showing {
            table,
            third,
            peeked_chance: scene.seen.peeked_chance(),
            motion: self.motion(scene),
            stake: self.stake.at_stake(scene, BET),
        };
        let places = felt::draw(canvas, area, &showing);
        canvas.hot(places.third, Key::Enter);
        if pending.is_some() {
            crate::ui::widgets::lines::draw_arrows(canvas, places.third, area);
        }
        self.draw_result(scene, canvas, places.result);
    }
}
