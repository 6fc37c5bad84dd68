//! Blackjack and the duel: the keys, and following a round as it is played back. The picture is in
//! [`felt`].

mod coach;
mod felt;

use std::time::Duration;

use coach::Coach;
use felt::Showing;

use crate::rules::nudge::NudgeTarget;
use crate::rules::seen::RoundEvent;
use crate::rules::tables::blackjack::{
    self, BlackjackEvent, BlackjackPlay, BlackjackVariant, BlackjackView, DEALER_STANDS, Recipient,
    Verdict,
};
use crate::rules::{Action, Ending, Event, Verb, Won};
use crate::store::Settings;
use crate::text::story::{Speaker, Speech};
use crate::text::{Arg, Phrase, help, names, say};
use crate::ui::draw::{Align, Area, Canvas, Ink, Rect, columns};
use crate::ui::keys::{Key, Keys};
use crate::ui::widgets::{AmountField, Field, Nudger, Sheet, Step, nudge};
use crate::ui::{Command, Controls, Scene, Screen};

/// In the order of [`BlackjackPlay::ALL`].
const HOTKEYS: [char; 4] = ['h', 's', 'd', 'p'];

pub struct BlackjackTable {
    game: BlackjackVariant,
    stake: AmountField,
    /// The round as far as it has been shown. A finished one stays until the next deal.
    round: Option<BlackjackView>,
    verdicts: Vec<Verdict>,
    /// What the finished round came to.
    net: Option<Won>,
    cursor: BlackjackPlay,
    coach: Coach,
    nudger: Nudger,
}

pub enum Message {
    Deal,
    Step(Step),
    Point(BlackjackPlay),
    Play(BlackjackPlay),
    Coach,
    Nudge(nudge::Message),
}

impl BlackjackTable {
    pub fn new(game: BlackjackVariant) -> Self {
        let (stake, round, verdicts, net, coach, nudger) = Default::default();
        Self {
            game,
            stake,
            round,
            verdicts,
            net,
            cursor: BlackjackPlay::Stand,
            coach,
            nudger,
        }
    }

    /// The round as the nudge being tried would leave it, while its last card may
    /// be nudged.
    fn nudged(&self, scene: &Scene) -> Option<BlackjackView> {
        let preview = self
            .nudger
            .preview(scene)
            .filter(|_| scene.playing.is_none())?;
        if let NudgeTarget::Blackjack(round) = preview.nudge_target {
            Some(round)
        } else {
            None
        }
    }

    /// Whether nothing can be played until the last card is confirmed: it has been nudged, or it
    /// has ended the hand.
    fn must_confirm(&self, scene: &Scene) -> bool {
        self.nudged(scene)
            .is_some_and(|round| self.nudger.is_moved() || round.is_hand_over())
    }

    fn bet(&self) -> Verb {
        Verb::Bet(self.game.table())
    }

    fn plays(&self) -> impl DoubleEndedIterator<Item = BlackjackPlay> + Clone {
        BlackjackPlay::ALL
            .into_iter()
            .filter(|play| self.game == BlackjackVariant::Casino || !play.raises())
    }

    fn hand_keys(&self, scene: &Scene) -> Keys<Message> {
        let is_legal = |play: &BlackjackPlay| scene.offer(Verb::Blackjack(*play)).is_ok();
        let legal = self.plays().filter(is_legal);
        let before = legal
            .clone()
            .rfind(|play| (*play as u8) < self.cursor as u8)
            .unwrap_or(self.cursor);
        let after = legal
            .clone()
            .find(|play| *play as u8 > self.cursor as u8)
            .unwrap_or(self.cursor);
        let does = |play: BlackjackPlay| Phrase::of("hint-blackjack", play.name());
        let keys = Keys::new()
            .on(Key::Enter, does(self.cursor), Message::Play(self.cursor))
            .group(
                say!("hint-choose"),
                [
                    (Key::Left, Message::Point(before)),
                    (Key::Right, Message::Point(after)),
                ],
            );
        // The key of a move that is not allowed still answers, with the reason.
        BlackjackPlay::ALL.into_iter().zip(HOTKEYS).fold(
            keys,
            |keys, (play, letter)| match is_legal(&play) {
                true => keys.on(Key::Char(letter), does(play), Message::Play(play)),
                false => keys.also(Key::Char(letter), Message::Play(play)),
            },
        )
    }

    fn draw_buttons(&self, scene: &Scene, canvas: &mut Canvas, row: Rect) {
        let labels = |keyed: bool| -> Vec<String> {
            let label = |(play, letter)| {
                let name = canvas.look.words(&names::blackjack_play(play));
                if keyed {
                    format!(" {letter} {name} ")
                } else {
                    format!(" {name} ")
                }
            };
            self.plays().zip(HOTKEYS).map(label).collect()
        };
        let width =
            |labels: &[String]| labels.iter().map(|label| columns(label) + 1).sum::<u16>() - 1;
        let labels = Some(labels(true))
            .filter(|keyed| width(keyed) <= row.width)
            .unwrap_or_else(|| labels(false));
        let mut rest = row.middle(width(&labels), 1);
        for ((play, letter), label) in self.plays().zip(HOTKEYS).zip(labels) {
            let pen = match scene.offer(Verb::Blackjack(play)) {
                Ok(_) if play == self.cursor => Ink::Gold.highlighted(),
                Ok(_) => Ink::Text.on(Ink::Paper).bold(),
                Err(_) => Ink::Border.into(),
            };
            let button =
                canvas.aligned(rest.cut_left(columns(&label) + 1), Align::Left, &label, pen);
            canvas.hot(button, Key::Char(letter));
        }
    }

    /// The line under the cards: what is happening, what it came to, or the coach's advice.
    fn draw_news(&self, scene: &Scene, canvas: &mut Canvas, row: Rect) {
        let playing = scene.playing.as_ref().map(|beat| &beat.event);
        let (choices, pen) = match (
            self.net,
            &self.verdicts[..],
            playing,
            scene.seen.blackjack(),
        ) {
            (_, _, Some(Event::Blackjack(BlackjackEvent::Peeked)), _) => {
                (vec![say!("blackjack-peeking")], Ink::Dim.into())
            }
            (Some(net), verdicts, ..) => {
                let full = match verdicts {
                    // Only being caught settles a round with no hand judged.
                    [] => say!("table-result", called = say!("nudge-was-caught")),
                    [only] => say!("table-result", called = names::blackjack_verdict(*only)),
                    _ => say!("blackjack-both"),
                };
                let result = [full, say!("net")].map(|words| words.with("net", Arg::Net(net)));
                let told = self.coach.slip().filter(|_| coach::reviews(scene));
                let with_slip = told.iter().flat_map(|slip| {
                    result.iter().map(|result| {
                        say!("coach-after", result = result.clone(), slip = slip.clone())
                    })
                });
                (
                    with_slip.chain(result.clone()).collect(),
                    Ink::of(net).bold(),
                )
            }
            (_, _, None, Some(_)) if self.must_confirm(scene) => {
                (coach::worth(scene, self.nudger), Ink::Text.bold())
            }
            (_, _, None, Some(round)) if scene.settings.coach => {
                (coach::advice(round, scene), Ink::Accent.into())
            }
            _ => {
                let at_stake = self
                    .round
                    .iter()
                    .map(|round| say!("blackjack-at-stake", stake = round.staked()));
                let welcome = (self.round.is_none() && playing.is_none())
                    .then(|| say!("blackjack-place-stake"));
                (at_stake.chain(welcome).collect(), Ink::Dim.into())
            }
        };
        let words = canvas.first_fitting(&choices, row.width);
        canvas.aligned(row, Align::Center, &words, pen);
    }
}

impl Controls<Scene> for BlackjackTable {
    type Message = Message;

    fn keys(&self, scene: &Scene) -> Keys<Message> {
        let keys = match scene.seen.blackjack() {
            Some(_) if self.must_confirm(scene) => {
                Keys::new().with(self.nudger.keys(scene, say!("hint-keep")), Message::Nudge)
            }
            Some(_) if self.nudged(scene).is_some() => Keys::new()
                .with(nudge::arrows(), Message::Nudge)
                .with(self.hand_keys(scene), |message| message),
            Some(_) => self.hand_keys(scene),
            None => Keys::new()
                .on(Key::Enter, say!("hint-deal"), Message::Deal)
                .with(self.stake.keys(say!("hint-stake")), Message::Step)
                .with(self.stake.fine_keys(), Message::Step),
        };
        keys.when(!self.stake.field.is_typing(), |keys| {
            keys.on(Key::Char('c'), say!("hint-coach"), Message::Coach)
        })
    }

    fn update(&mut self, message: Message, scene: &Scene) -> Command {
        let (table, offer) = (self.game.table(), scene.offer(self.bet()));
        match message {
            Message::Deal => {
                return self
                    .stake
                    .read(offer)
                    .map(|stake| Command::Play(Action::Bet(table, stake)))
                    .into();
            }
            Message::Play(play) => {
                return scene
                    .offer(Verb::Blackjack(play))
                    .map(|_| Command::Play(Action::Blackjack(play)))
                    .into();
            }
            Message::Coach => {
                return Command::Configure(Settings {
                    coach: !scene.settings.coach,
                    ..scene.settings.clone()
                });
            }
            Message::Nudge(message) => return self.nudger.update(message, scene),
            Message::Step(step) => self.stake.step(step, offer),
            Message::Point(play) => self.cursor = play,
        }
        Command::None
    }
}

impl Screen for BlackjackTable {
    fn title(&self, _: &Scene) -> Phrase {
        names::table(self.game.table())
    }

    fn help(&self, scene: &Scene) -> Vec<Phrase> {
        nudge::explained(
            help::blackjack(self.game, &scene.seen),
            self.game.table(),
            scene,
        )
    }

    fn greeting(&self, _: &Scene) -> Option<Speech> {
        Some(
            Speaker::Host(self.game.table()).says(Phrase::of("greeting", self.game.table().name())),
        )
    }

    fn field(&self, scene: &Scene) -> Option<&Field> {
        scene
            .seen
            .blackjack()
            .is_none()
            .then_some(&self.stake.field)
    }

    fn field_mut(&mut self, scene: &Scene) -> Option<&mut Field> {
        scene
            .seen
            .blackjack()
            .is_none()
            .then_some(&mut self.stake.field)
    }

    fn duration(&self, event: &Event) -> Duration {
        use blackjack::BlackjackEvent::*;
        let cards = self.round.as_ref().map_or(0, |round| {
            round.hands.iter().map(|hand| hand.cards.len()).sum()
        });
        Duration::from_millis(match event {
            // The opening deal is brisk. A card that can decide the round takes its time.
            Event::Blackjack(Dealt { .. }) if cards < 2 => 260,
            Event::Blackjack(Dealt {
                to: Recipient::Hand(_),
                ..
            }) => 400,
            Event::Blackjack(Dealt {
                to: Recipient::Dealer,
                ..
            }) => 560,
            Event::Blackjack(HoleDealt) => 200,
            Event::Blackjack(Peeked) => 650,
            Event::Blackjack(Revealed(_)) => 450,
            Event::Blackjack(Judged { .. }) => 200,
            Event::Ended(Ending::Broke) => 1800,
            _ => 0,
        })
    }

    fn shown(&mut self, event: &Event) {
        match event.in_round() {
            Some(RoundEvent::Nudged {
                nudge_target: NudgeTarget::Blackjack(round),
                ..
            }) => self.round = Some(round.clone()),
            Some(RoundEvent::Fined(fine)) => self.net = self.net.map(|net| net - fine),
            _ => {}
        }
        match *event {
            Event::Blackjack(event) => {
                self.round
                    .get_or_insert_with(|| BlackjackView::new(self.game, Won::ZERO))
                    .follow(event);
                self.coach.follow(event);
                match event {
                    BlackjackEvent::Opened { .. } => (self.verdicts, self.net) = Default::default(),
                    BlackjackEvent::Judged { verdict, .. } => self.verdicts.push(verdict),
                    _ => {}
                }
            }

            Event::Settled(ref round) => self.net = Some(round.net),

            _ => {}
        }
    }

    fn refresh(&mut self, scene: &Scene) {
        self.nudger = Nudger::default();
        self.stake.hold(
            scene.last_stake(self.game.table()),
            scene.limits(self.bet()),
        );
        if let Some(round) = scene.seen.blackjack() {
            // One Enter too many then never draws to a made hand, nor puts down a second stake.
            let made = round
                .hand()
                .is_some_and(|hand| hand.total().points() >= DEALER_STANDS);
            (self.round, self.cursor) = (
                Some(round.clone()),
                if made {
                    BlackjackPlay::Stand
                } else {
                    BlackjackPlay::Hit
                },
            );
        }
    }

    fn side_sheet(&self, scene: &Scene) -> Option<Sheet> {
        let mut sheet = match (self.nudger.sheet(scene), scene.seen.blackjack()) {
            (Some(nudged), _) => nudged,
            (_, Some(round)) => coach::hand_sheet(round, scene),
            (_, None) => coach::stake_sheet(
                self.game,
                self.stake.preview(scene.offer(self.bet())),
                scene,
            ),
        };
        if !self.nudger.is_moved() && (coach::reviews(scene) || !scene.settings.coach) {
            sheet.rows.extend(self.coach.rows(scene.settings.coach));
        }
        Some(sheet)
    }

    fn view(&self, scene: &Scene, canvas: &mut Canvas, area: Rect) {
        let (offer, mut area) = (scene.offer(self.bet()), area.middle(140, 34));
        area.cut_bottom(u16::from(area.height >= 33));
        let (controls, news) = (area.cut_bottom(1), area.cut_bottom(1));
        match (&scene.playing, scene.seen.blackjack()) {
            (Some(_), _) => {}
            (None, Some(_)) if self.must_confirm(scene) => {
                self.nudger.draw_risk(scene, canvas, controls)
            }
            (None, Some(_)) => self.draw_buttons(scene, canvas, controls),
            (None, None) => {
                self.stake
                    .draw(canvas, controls.pad(1, 0), &say!("table-stake"), offer);
                canvas.hot(area, Key::Enter);
            }
        }
        self.draw_news(scene, canvas, news);
        let motion = scene.playing.as_ref().and_then(|beat| match beat.event {
            Event::Blackjack(event) => Some((event, beat.timer.progress())),
            _ => None,
        });
        let empty = BlackjackView::new(self.game, self.stake.preview(offer));
        let nudged = self.nudged(scene);
        let round = nudged.as_ref().or(self.round.as_ref()).unwrap_or(&empty);
        let last_card = felt::draw(
            canvas,
            area,
            &Showing {
                round,
                verdicts: &self.verdicts,
                motion,
            },
        );
        if let Some(card) = last_card.filter(|_| nudged.is_some()) {
            crate::ui::widgets::lines::draw_arrows(canvas, card, area);
        }
    }
}
