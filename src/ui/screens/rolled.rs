//! Chinchiro and the slots: a stake, three faces, perhaps a nudge, and what it all came to.

use std::time::Duration;

use crate::rules::nudge::NudgeTarget;
use crate::rules::odds::PayTable;
use crate::rules::seen::RoundEvent;
use crate::rules::tables::rolled::{Face, Faces, RolledGame, RolledLine};
use crate::rules::{Action, Event, ShownPieces, Verb, Won};
use crate::text::figures::signed;
use crate::text::story::{Speaker, Speech};
use crate::text::{Phrase, help, names, say};
use crate::ui::art::{Showing, dice, glow, reels};
use crate::ui::draw::{Align, Area, Canvas, Ink, Rect};
use crate::ui::keys::{Key, Keys};
use crate::ui::widgets::{AmountField, Field, Nudger, Sheet, Step, nudge};
use crate::ui::{Command, Controls, Scene, Screen};

pub struct RolledTable {
    game: RolledGame,
    /// Whether the faces land first and are settled by a second action.
    nudgeable: bool,
    stake: AmountField,
    nudger: Nudger,
    /// The round just played.
    last: Option<Throw>,
    caught: bool,
}

#[derive(Debug, Clone, Copy)]
struct Throw {
    faces: Faces,
    net: Won,
}

pub enum Message {
    Play,
    Step(Step),
    Nudge(nudge::Message),
}

fn settled(event: &Event) -> Option<Throw> {
    let Event::Settled(settlement) = event else {
        return None;
    };
    if let ShownPieces::Faces(faces) = settlement.shown {
        Some(Throw {
            faces,
            net: settlement.net,
        })
    } else {
        None
    }
}

impl RolledTable {
    pub fn new(game: RolledGame, scene: &Scene) -> Self {
        let (stake, nudger) = Default::default();
        Self {
            game,
            nudgeable: scene.seen.has_nudge(game.table()),
            stake,
            nudger,
            last: None,
            caught: false,
        }
    }

    fn verb(&self) -> Verb {
        Verb::Bet(self.game.table())
    }

    /// The faces that `event` sets rolling.
    fn thrown(&self, event: &Event) -> Option<Faces> {
        match event.in_round() {
            Some(RoundEvent::Landed(faces)) => Some(faces),
            _ => settled(event)
                .filter(|_| !self.nudgeable)
                .map(|throw| throw.faces),
        }
    }

    /// The round that has landed and waits, as the nudges being tried would leave it.
    fn pending(&self, scene: &Scene) -> Option<Throw> {
        let preview = self.nudger.preview(scene)?;
        let NudgeTarget::Faces(_, faces) = preview.nudge_target else {
            return None;
        };
        Some(Throw {
            faces,
            net: preview.net?,
        })
    }

    fn pay_table(&self, scene: &Scene) -> PayTable<RolledLine> {
        scene
            .seen
            .in_force
            .pay_table(self.game, self.stake.at_stake(scene, self.verb()))
    }

    /// The faces at rest and what they come to. `None` while they roll, and before the first round.
    fn at_rest(&self, scene: &Scene) -> Option<Throw> {
        self.pending(scene)
            .or(self.last.filter(|_| scene.playing.is_none()))
    }

    /// Whether the faces at rest are those of a round lost by being caught.
    fn shows_caught(&self, scene: &Scene) -> bool {
        self.caught && self.pending(scene).is_none()
    }

    fn showing(&self, scene: &Scene) -> Showing {
        if let Some((beat, faces)) = scene
            .playing
            .as_ref()
            .and_then(|beat| Some((beat, self.thrown(&beat.event)?)))
        {
            return Showing {
                faces,
                motion: Some(beat.timer),
                lit: [false; 3],
            };
        }
        if let Some(Throw { faces, .. }) = self.pending(scene) {
            return Showing {
                faces,
                motion: None,
                lit: [0, 1, 2].map(|piece| piece == self.nudger.at),
            };
        }
        let unplayed = if self.game == RolledGame::Slots {
            [7, 7, 7]
        } else {
            [4, 5, 6]
        }
        .map(Face);
        let Throw { faces, net } = self.last.unwrap_or(Throw {
            faces: unplayed,
            net: Won::ZERO,
        });
        let reading = self.game.read(faces);
        let lit = faces.map(|face| {
            net > Won::ZERO && (reading.line != RolledLine::Pair || face == reading.face)
        });
        Showing {
            faces,
            motion: None,
            lit,
        }
    }

    /// The stake field, over the worst that it could come to.
    fn draw_stake(&self, scene: &Scene, canvas: &mut Canvas, mut rows: Rect) {
        let offer = scene.offer(self.verb());
        self.stake.draw(
            canvas,
            rows.cut_top(1).pad(1, 0),
            &say!("table-stake"),
            offer,
        );
        let worst = say!("table-worst", worst = self.pay_table(scene).worst());
        if offer.is_ok() {
            canvas.say(rows, Align::Center, &worst, Ink::Dim);
        }
    }

    /// What the faces come to: on one row, or the net over the name on two.
    fn draw_result(&self, scene: &Scene, canvas: &mut Canvas, area: Rect) {
        let Some(Throw { faces, net }) = self.at_rest(scene) else {
            return;
        };
        let called = match self.shows_caught(scene) {
            true => say!("nudge-was-caught"),
            false => names::reading(self.game, scene.seen.in_force.reading(self.game, faces)),
        };
        if area.height < 2 {
            canvas.say(
                area,
                Align::Center,
                &say!("table-result", called = called, net = net),
                Ink::of(net).bold(),
            );
        } else {
            canvas.say(
                area.row(0),
                Align::Center,
                &say!("net", net = net),
                Ink::of(net).bold(),
            );
            canvas.say(area.row(1), Align::Center, &called, Ink::Text);
        }
    }

    /// Under each piece, how far it has been moved; and arrows under the one that the keys move.
    fn draw_marks(&self, canvas: &mut Canvas, y: u16, places: [Rect; 3]) {
        for (piece, place) in places.into_iter().enumerate() {
            let (under, by) = (
                Rect {
                    y,
                    height: 1,
                    ..place
                },
                self.nudger.nudges.at(piece),
            );
            let moved = if by == 0 { "  ".to_owned() } else { signed(by) };
            canvas.hot(place, Key::Item(piece));
            if piece == self.nudger.at {
                let mut arrows = canvas.aligned(
                    under,
                    Align::Center,
                    &format!("▲{moved}▼"),
                    Ink::Gold.bold(),
                );
                canvas.hot(arrows.cut_left(2), Key::Up);
                canvas.hot(arrows, Key::Down);
            } else {
                canvas.aligned(under, Align::Center, &moved, Ink::Accent.bold());
            }
        }
    }
}

impl Controls<Scene> for RolledTable {
    type Message = Message;

    fn keys(&self, scene: &Scene) -> Keys<Message> {
        if self.pending(scene).is_some() {
            return Keys::new().with(self.nudger.keys(scene, say!("hint-settle")), Message::Nudge);
        }
        let play = if self.game == RolledGame::Slots {
            say!("hint-spin")
        } else {
            say!("hint-roll")
        };
        Keys::new()
            .on(Key::Enter, play, Message::Play)
            .with(self.stake.keys(say!("hint-stake")), Message::Step)
            .with(self.stake.fine_keys(), Message::Step)
    }

    fn update(&mut self, message: Message, scene: &Scene) -> Command {
        let (offer, table) = (scene.offer(self.verb()), self.game.table());
        match message {
            Message::Play => self
                .stake
                .read(offer)
                .map(|stake| Command::Play(Action::Bet(table, stake)))
                .into(),
            Message::Nudge(message) => self.nudger.update(message, scene),
            Message::Step(step) => {
                self.stake.step(step, offer);
                Command::None
            }
        }
    }
}

impl Screen for RolledTable {
    fn title(&self, scene: &Scene) -> Phrase {
        let name = names::table(self.game.table());
        scene.seen.round.map_or(name.clone(), |round| {
            say!("table-staked", table = name, stake = round.stake)
        })
    }

    fn help(&self, scene: &Scene) -> Vec<Phrase> {
        nudge::explained(
            help::rolled(self.game, &scene.seen),
            self.game.table(),
            scene,
        )
    }

    fn greeting(&self, _: &Scene) -> Option<Speech> {
        let table = self.game.table();
        Some(Speaker::Host(table).says(Phrase::of("greeting", table.name())))
    }

    fn field(&self, scene: &Scene) -> Option<&Field> {
        self.pending(scene).is_none().then_some(&self.stake.field)
    }

    fn field_mut(&mut self, _: &Scene) -> Option<&mut Field> {
        Some(&mut self.stake.field)
    }

    fn duration(&self, event: &Event) -> Duration {
        self.thrown(event).map_or(
            Duration::ZERO,
            if self.game == RolledGame::Slots {
                reels::length
            } else {
                dice::length
            },
        )
    }

    fn shown(&mut self, event: &Event) {
        match event.in_round() {
            Some(RoundEvent::Staked) => self.caught = false,
            Some(RoundEvent::Caught { is_pardoned }) => self.caught = !is_pardoned,
            Some(RoundEvent::Fined(fine)) => self.last.iter_mut().for_each(|last| last.net -= fine),
            _ => self.last = settled(event).or(self.last),
        }
    }

    fn refresh(&mut self, scene: &Scene) {
        self.nudger = Nudger::default();
        self.stake.hold(
            scene.last_stake(self.game.table()),
            scene.limits(self.verb()),
        );
    }

    fn side_sheet(&self, scene: &Scene) -> Option<Sheet> {
        let hit = self
            .at_rest(scene)
            .filter(|_| !self.shows_caught(scene))
            .map(|throw| scene.seen.in_force.reading(self.game, throw.faces).line);
        self.nudger.sheet(scene).or_else(|| {
            Some(Sheet::of_odds(
                say!("odds-title"),
                &self.pay_table(scene),
                names::line,
                hit,
            ))
        })
    }

    fn view(&self, scene: &Scene, canvas: &mut Canvas, area: Rect) {
        let (roomy, nudging) = (area.height >= 8, self.pending(scene).is_some());
        let mut area = area.middle(area.width, 30);
        area.cut_bottom(u16::from(area.height >= 16));
        // While nudging, the rows under the art hold the marks, the result and the risk, so the art
        // stays put.
        let mut below = area.cut_bottom(if roomy {
            3 + u16::from(area.height >= 13)
        } else {
            2
        });
        let beside = area
            .cut_right(if roomy {
                0
            } else {
                area.width.saturating_sub(19)
            })
            .middle(u16::MAX, 2);
        area.cut_left(glow::shake(scene.glow, canvas.look.reduced_motion));
        let draw = if self.game == RolledGame::Slots {
            reels::draw
        } else {
            dice::draw
        };
        let places = draw(canvas, area, self.showing(scene));
        if nudging {
            let row = if places[0].bottom() < area.bottom() {
                places[0].bottom()
            } else {
                below.cut_top(1).y
            };
            self.draw_marks(canvas, row, places);
        }
        self.draw_result(scene, canvas, if roomy { below.cut_top(1) } else { beside });
        if nudging {
            self.nudger.draw_risk(scene, canvas, below.cut_bottom(1));
        } else {
            self.draw_stake(scene, canvas, below.cut_bottom(2));
            places
                .into_iter()
                .for_each(|place| canvas.hot(place, Key::Enter));
        }
    }
}
