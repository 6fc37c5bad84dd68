//! Mini Marble: two tokens, a ring, and three moves to choose from.

mod board;
mod grid;
mod moves;
mod race;
mod sheets;
mod square;
mod token;

use std::time::Duration;

use super::buy_in::{self, BuyIn, BuyInPhase, NetButton, StakeForm};
use crate::rules::nudge::Nudges;
use crate::rules::seen::RoundEvent;
use crate::rules::tables::marble::{
    LAPS, MarbleEvent, MarblePosition, REPEATS, SQUARES, STEPS, Side,
};
use crate::rules::{Action, Event, Table, Verb};
use crate::text::modes::mode_text;
use crate::text::names;
use crate::text::story::{Speaker, Speech};
use crate::ui::Stat;
use crate::ui::prelude::*;
pub use board::Board;
use moves::{GIVE_UP, MoveMenu};
use race::Race;
use token::Versus;

pub struct Marble {
    race: Race,
    /// On one of the moves, or on [`GIVE_UP`].
    cursor: usize,
    buy_in: BuyIn,
}

#[derive(Clone, Copy)]
pub enum Message {
    Point(usize),
    Choose(usize),
    BuyIn(buy_in::Message),
}

fn can_give_up(scene: &Scene) -> bool {
    scene.offer(Verb::Leave).is_ok()
}

/// The board, and the panel that is under it or else beside it.
fn board_and_panel(area: Rect) -> [Rect; 2] {
    if area.height >= 14 && area.width < 48 {
        let rows = if area.height >= 24 { 8 } else { 5 };
        let [board, panel] = Layout::vertical([Fill(1), Length(rows)]).areas(area);
        [board, middle(panel, 20, rows)]
    } else {
        let columns = (area.width / 4).clamp(19, 26);
        Layout::horizontal([Fill(1), Length(columns)]).areas(area)
    }
}

impl Marble {
    pub fn new() -> Self {
        Self {
            race: Race::new(MarblePosition::default()),
            cursor: 0,
            buy_in: BuyIn::new(Table::Marble),
        }
    }

    fn render_match(&self, scene: &Scene, area: Rect, buf: &mut Buffer, clicks: &mut Clicks) {
        let look = &scene.look;
        let view = &self.race.view;
        let [board_area, panel] = board_and_panel(area);
        let mut board = Board::new(view.position, look);
        if let Some(playing) = &scene.playing
            && let Event::Marble(event) = playing.event
        {
            board.event = Some(event);
            board.timer = playing.timer;
        }
        let is_open = self.buy_in.phase == BuyInPhase::Playing && view.outcome.is_none();
        if is_open && scene.playing.is_none() {
            board.landings = &view.landings;
            board.cursor = self.cursor;
            let menu = MoveMenu {
                race: &self.race,
                cursor: self.cursor,
                is_puzzle: can_give_up(scene),
                look,
            };
            menu.render(panel, buf, clicks);
        } else {
            let [upper, lower] = Layout::vertical([1, 1]).areas(middle(panel, panel.width, 2));
            let mut commentary = self.race.commentary(board.event);
            if let BuyInPhase::Over(net) = self.buy_in.phase {
                // A match that is over, but neither won nor drawn, was given up.
                commentary.get_or_insert((say!("marble-given-up"), Ink::Loss));
                NetButton { net, look }.render(lower, buf, clicks);
            }
            if let Some((words, ink)) = commentary {
                Words::centered(look, &words, ink.bold()).render(upper, buf);
            }
        }
        board.render(board_area, buf, clicks);
    }
}

impl Controls<Scene> for Marble {
    type Message = Message;

    fn keys(&self, scene: &Scene) -> Keys<Message> {
        if self.buy_in.phase != BuyInPhase::Playing {
            return Keys::new().with(self.buy_in.keys(say!("hint-challenge")), Message::BuyIn);
        }
        let count = STEPS.len() + usize::from(can_give_up(scene));
        let previous = Message::Point(previous_of(self.cursor, count));
        let next = Message::Point(next_of(self.cursor, count));
        let arrows = [(Key::Up, previous), (Key::Down, next)];
        let digit = |choice: usize| (Key::digit(STEPS[choice].into()), Message::Choose(choice));
        let give_up = Message::Choose(GIVE_UP);
        Keys::new()
            .on(Key::Enter, say!("hint-go"), Message::Choose(self.cursor))
            .group(say!("hint-choose"), arrows)
            .also(Key::Left, previous)
            .also(Key::Right, next)
            .group(say!("hint-squares"), (0..STEPS.len()).map(digit))
            .when(can_give_up(scene), |keys| {
                keys.on(Hotkey::GiveUp, say!("hint-give-up"), give_up)
            })
            .items(0..count, Message::Choose)
    }

    fn update(&mut self, message: Message, scene: &Scene) -> Command {
        match message {
            Message::BuyIn(message) => self.buy_in.update(message, scene),
            Message::Point(choice) => {
                self.cursor = choice;
                Command::None
            }
            Message::Choose(choice) => {
                self.cursor = choice;
                let steps = STEPS.get(choice).copied();
                Command::Play(steps.map_or(Action::Leave, Action::Move))
            }
        }
    }
}

impl Screen for Marble {
    fn title(&self, _: &Scene) -> Phrase {
        names::table(Table::Marble)
    }

    fn help(&self, scene: &Scene) -> Vec<Phrase> {
        let [least, .., most] = STEPS;
        let race = say!("marble-help", squares = SQUARES, laps = LAPS);
        let mut help = vec![
            race.with("least", least).with("most", most),
            say!("marble-help-capture", repeats = REPEATS),
            say!("marble-help-example", most = most),
        ];
        help.extend(mode_text(&scene.seen).rounds_help(Table::Marble));
        help
    }

    fn greeting(&self, scene: &Scene) -> Option<Speech> {
        let usual = Phrase::of("marble-greeting", self.race.view.opponent.name());
        let greeting = mode_text(&scene.seen).greeting(Table::Marble);
        Some(Speaker::Host(Table::Marble).says(greeting.unwrap_or(usual)))
    }

    fn field(&self, _: &Scene) -> Option<&Field> {
        self.buy_in.field()
    }

    fn field_mut(&mut self, _: &Scene) -> Option<&mut Field> {
        self.buy_in.field_mut()
    }

    fn stats(&self, _: &Scene) -> Vec<Stat> {
        self.race.stats()
    }

    fn side_sheet(&self, scene: &Scene) -> Option<Sheet> {
        Some(match self.buy_in.prizes(scene, Nudges::NONE) {
            Some(prizes) if self.buy_in.phase != BuyInPhase::Playing => sheets::ladder(&prizes),
            prizes => sheets::standings(&self.race, prizes.as_ref()),
        })
    }

    fn duration(&self, event: &Event) -> Duration {
        let Event::Marble(event) = *event else {
            return Duration::ZERO;
        };
        let is_computer = |side| side == Side::Second && !self.race.is_between_people();
        Duration::from_millis(match event {
            MarbleEvent::Moved { side, .. } if is_computer(side) => 400,
            MarbleEvent::Moved { .. } | MarbleEvent::Repeated { .. } => 0,
            MarbleEvent::Hopped { .. } => 210,
            MarbleEvent::Lapped { .. } => 400,
            MarbleEvent::Captured { .. } => 950,
        })
    }

    fn shown(&mut self, event: &Event) {
        self.buy_in.shown(event);
        if let Some(RoundEvent::Challenged(position)) = event.in_round() {
            self.race = Race::new(position);
            self.cursor = 0;
        }
        if let Event::Marble(event) = *event {
            self.race.follow(event);
        }
    }

    fn refresh(&mut self, scene: &Scene) {
        self.buy_in.refresh(scene);
        if let Some(view) = scene.seen.marble() {
            self.race.view = view.clone();
        }
    }

    fn render(&self, scene: &Scene, area: Rect, buf: &mut Buffer, clicks: &mut Clicks) {
        let prizes = self.buy_in.prizes(scene, Nudges::NONE);
        let terms = prizes.as_ref().and_then(sheets::terms);
        let (BuyInPhase::Staking, Some(terms)) = (self.buy_in.phase, terms) else {
            return self.render_match(scene, area, buf, clicks);
        };
        let form = StakeForm::new(&self.buy_in, &terms, scene, area);
        let [above, below] = Layout::vertical([Fill(1), Length(form.height())]).areas(area);
        form.render(below, buf, clicks);
        if above.height < grid::NAMED_HEIGHT {
            Versus(&scene.look).render(above, buf);
        } else {
            let board = Board::new(MarblePosition::default(), &scene.look);
            board.render(above.inner(Margin::new(1, 0)), buf, clicks);
        }
    }
}
