//! Mini Marble: two tokens, a ring, and three moves to choose from.

mod board;
mod moves;

use std::time::Duration;

use board::Board;

use super::buy_in::{self, BuyIn, Phase};
use crate::rules::nudge::Nudges;
use crate::rules::seen::RoundEvent;
use crate::rules::tables::marble::{
    LAPS, MarbleEvent, MarblePosition, MarbleView, Match, REPEATS, SQUARES, STEPS, Side,
};
use crate::rules::{Action, Event, Opponent, Table, Verb};
use crate::text::modes::wording;
use crate::text::story::{Speaker, Speech};
use crate::text::{Phrase, names, say};
use crate::ui::draw::{Align, Area, Canvas, Ink, Rect};
use crate::ui::keys::{Key, Keys};
use crate::ui::widgets::{Field, Sheet, SheetRow, Value};
use crate::ui::{Command, Controls, Scene, Screen};

/// The choice after the moves, where a match can be given up.
const GIVE_UP: usize = STEPS.len();

pub struct Marble {
    /// The match as it is shown: its position follows the playback hop by hop.
    shown: MarbleView,
    /// Each side's latest move.
    moved: [Option<u8>; 2],
    at: usize,
    buy_in: BuyIn,
}

pub enum Message {
    Point(usize),
    Choose(usize),
    BuyIn(buy_in::Message),
}

fn choices(scene: &Scene) -> usize {
    STEPS.len() + usize::from(scene.offer(Verb::Leave).is_ok())
}

impl Marble {
    pub fn new() -> Self {
        let shown = Match::new(MarblePosition::default(), Opponent::Master).seen();
        Self {
            shown,
            moved: [None; 2],
            at: 0,
            buy_in: BuyIn::new(Table::Marble),
        }
    }

    fn name(&self, side: Side) -> Phrase {
        match (self.shown.opponent, side) {
            (Opponent::Human, _) => say!("marble-player", number = side.index() + 1),
            (_, Side::First) => say!("marble-you"),
            (_, Side::Second) => say!("marble-rival"),
        }
    }

    fn is_choosing(&self, scene: &Scene) -> bool {
        scene.playing.is_none()
            && self.buy_in.phase == Phase::Playing
            && self.shown.outcome.is_none()
    }

    /// What the next match, or the open one, is played for.
    fn terms(&self, scene: &Scene) -> Option<Sheet> {
        let prizes = self.buy_in.prizes(scene, Nudges::NONE)?;
        let rival = prizes.chosen?;
        let prize = prizes.wins.get(rival)?;
        let rows = vec![
            SheetRow::heading(rival_name(rival, prizes.wins.len())),
            SheetRow::new(
                say!("marble-terms-win", moves = prize.goal),
                Value::Net(prize.net),
            ),
            SheetRow::new(say!("marble-terms-lose"), Value::Net(prizes.loss)),
        ];
        Some(Sheet {
            title: say!("buy-in-terms"),
            rows,
        })
    }
}

fn rival_name(number: usize, rivals: usize) -> Phrase {
    say!("marble-challenger", number = number + 1, rivals = rivals)
        .with("name", say!("marble-challenger-name").wording(number))
}

impl Controls<Scene> for Marble {
    type Message = Message;

    fn keys(&self, scene: &Scene) -> Keys<Message> {
        if self.buy_in.phase != Phase::Playing {
            return Keys::new().with(self.buy_in.keys(say!("hint-challenge")), Message::BuyIn);
        }
        let count = choices(scene);
        let (before, after) = ((self.at + count - 1) % count, (self.at + 1) % count);
        let digits = STEPS
            .into_iter()
            .enumerate()
            .map(|(at, steps)| (Key::digit(steps.into()), Message::Choose(at)));
        Keys::new()
            .on(Key::Enter, say!("hint-go"), Message::Choose(self.at))
            .group(
                say!("hint-choose"),
                [
                    (Key::Left, Message::Point(before)),
                    (Key::Right, Message::Point(after)),
                ],
            )
            .also(Key::Up, Message::Point(before))
            .also(Key::Down, Message::Point(after))
            .group(say!("hint-squares"), digits)
            .when(count > GIVE_UP, |keys| {
                keys.on(
                    Key::Char('g'),
                    say!("hint-give-up"),
                    Message::Choose(GIVE_UP),
                )
            })
            .items(0..count, Message::Choose)
    }

    fn update(&mut self, message: Message, scene: &Scene) -> Command {
        match message {
            Message::BuyIn(message) => self.buy_in.update(message, scene),
            Message::Point(at) => {
                self.at = at;
                Command::None
            }
            Message::Choose(at) => {
                self.at = at;
                Command::Play(
                    STEPS
                        .get(at)
                        .map_or(Action::Leave, |steps| Action::Move(*steps)),
                )
            }
        }
    }
}

impl Screen for Marble {
    fn title(&self, _: &Scene) -> Phrase {
        names::table(Table::Marble)
    }

    fn help(&self, scene: &Scene) -> Vec<Phrase> {
        let (least, most) = (STEPS[0], STEPS[STEPS.len() - 1]);
        let staked = wording(&scene.seen).rounds_help(Table::Marble);
        let rules = [
            say!(
                "marble-help",
                least = least,
                most = most,
                squares = SQUARES,
                laps = LAPS
            ),
            say!("marble-help-capture", repeats = REPEATS),
            say!("marble-help-example", most = most),
        ];
        rules.into_iter().chain(staked).collect()
    }

    fn greeting(&self, scene: &Scene) -> Option<Speech> {
        let usual = Phrase::of("marble-greeting", self.shown.opponent.name());
        let greeting = wording(&scene.seen).greeting(Table::Marble);
        Some(Speaker::Host(Table::Marble).says(greeting.unwrap_or(usual)))
    }

    fn field(&self, _: &Scene) -> Option<&Field> {
        self.buy_in.field()
    }

    fn field_mut(&mut self, _: &Scene) -> Option<&mut Field> {
        self.buy_in.field_mut()
    }

    fn stats(&self, _: &Scene) -> Vec<crate::ui::Stat> {
        let lap = |side| {
            let laps = self.shown.position.token(side).laps;
            let lap = if laps < LAPS {
                say!("marble-lap", lap = laps + 1, laps = LAPS)
            } else {
                say!("marble-home")
            };
            (self.name(side), lap)
        };
        let level = (self.shown.opponent != Opponent::Human)
            .then(|| (say!("marble-level"), names::opponent(self.shown.opponent)));
        [lap(Side::First), lap(Side::Second)]
            .into_iter()
            .chain(level)
            .map(|(label, value)| crate::ui::Stat::new(label, value))
            .collect()
    }

    fn side_sheet(&self, scene: &Scene) -> Option<Sheet> {
        if self.buy_in.phase != Phase::Playing
            && let Some(prizes) = self.buy_in.prizes(scene, Nudges::NONE)
        {
            let rivals = prizes
                .wins
                .iter()
                .enumerate()
                .map(|(number, prize)| SheetRow::Figure {
                    label: say!("marble-challenger-name").wording(number),
                    value: Value::Net(prize.net),
                    chance: None,
                    marked: prizes.chosen == Some(number),
                });
            let rows = rivals
                .chain([SheetRow::Gap, SheetRow::note(say!("marble-ladder-note"))])
                .collect();
            return Some(Sheet {
                title: say!("marble-ladder"),
                rows,
            });
        }
        let mut rows = self.terms(scene).map_or_else(Vec::new, |terms| terms.rows);
        for side in [Side::First, Side::Second] {
            let left = (LAPS * SQUARES).saturating_sub(self.shown.position.token(side).progress());
            let token = Phrase::verbatim(board::symbol(side).to_string());
            let name = say!("effect-both", first = token, second = self.name(side));
            rows.push(SheetRow::new(
                name,
                Value::Words(say!("marble-to-go", squares = left)),
            ));
            rows.extend(
                self.moved[side.index()]
                    .map(|steps| SheetRow::note(say!("marble-last-move", steps = steps))),
            );
        }
        if self.shown.times > 1 {
            rows.push(SheetRow::Note(
                say!("marble-repeated", times = self.shown.times, most = REPEATS),
                Ink::Warn.into(),
            ));
        }
        Some(Sheet {
            title: say!("marble-race"),
            rows,
        })
    }

    fn duration(&self, event: &Event) -> Duration {
        let Event::Marble(step) = event else {
            return Duration::ZERO;
        };
        Duration::from_millis(match step {
            MarbleEvent::Moved {
                side: Side::Second, ..
            } if self.shown.opponent != Opponent::Human => 400,
            MarbleEvent::Moved { .. } | MarbleEvent::Repeated { .. } => 0,
            MarbleEvent::Hopped { .. } => 210,
            MarbleEvent::Lapped { .. } => 400,
            MarbleEvent::Captured { .. } => 950,
        })
    }

    fn shown(&mut self, event: &Event) {
        self.buy_in.shown(event);
        if let Some(RoundEvent::Challenged(position)) = event.in_round() {
            self.shown = Match::new(position, Opponent::Master).seen();
            self.moved = [None; 2];
            self.at = 0;
        }
        let position = &mut self.shown.position;
        match *event {
            Event::Marble(MarbleEvent::Moved { side, steps }) => {
                (position.turn, self.moved[side.index()], self.shown.times) =
                    (side, Some(steps), 1);
            }
            Event::Marble(MarbleEvent::Hopped { side, square }) => {
                let token = &mut position.players[side.index()];
                (token.square, token.laps) = (square, token.laps + u8::from(square == 0));
            }
            Event::Marble(MarbleEvent::Captured { side, .. }) => {
                position.players[side.index()].square = 0
            }
            Event::Marble(MarbleEvent::Repeated { times }) => self.shown.times = times,
            _ => {}
        }
    }

    fn refresh(&mut self, scene: &Scene) {
        self.buy_in.refresh(scene);
        if let Some(seen) = scene.seen.marble() {
            self.shown = seen.clone();
        }
    }

    fn view(&self, scene: &Scene, canvas: &mut Canvas, mut area: Rect) {
        if let Some(terms) = self
            .terms(scene)
            .filter(|_| self.buy_in.phase == Phase::Staking)
        {
            let above = self.buy_in.draw(scene, canvas, area, &terms);
            if above.height < board::NAMED_HEIGHT {
                board::versus(canvas, above);
            } else {
                Board {
                    position: MarblePosition::default(),
                    step: None,
                    landings: &[],
                    at: 0,
                }
                .draw(canvas, above.pad(1, 0));
            }
            return;
        }
        let step = scene.playing.as_ref().and_then(|beat| match beat.event {
            Event::Marble(step) => Some((step, beat.timer)),
            _ => None,
        });
        let landings = if self.is_choosing(scene) {
            &self.shown.landings[..]
        } else {
            &[]
        };
        let mut panel = match area.height {
            17.. if area.width >= 54 => area
                .cut_bottom(if area.height >= 30 { 5 } else { 2 })
                .pad(1, 0),
            14.. if area.width < 48 => area
                .cut_bottom(if area.height >= 24 { 8 } else { 5 })
                .middle(20, u16::MAX),
            _ => area.cut_right((area.width * 2 / 5).clamp(18, 30)),
        };
        Board {
            position: self.shown.position,
            step,
            landings,
            at: self.at,
        }
        .draw(canvas, area);
        if self.is_choosing(scene) {
            return moves::draw(canvas, panel, self, choices(scene));
        }
        panel = panel.middle(panel.width, 2);
        if let Some((words, ink)) = moves::commentary(self, step.map(|(step, _)| step)) {
            canvas.say(panel.cut_top(1), Align::Center, &words, ink.bold());
        }
        if let Phase::Over(net) = self.buy_in.phase {
            buy_in::draw_net(canvas, panel, net);
        }
    }
}
