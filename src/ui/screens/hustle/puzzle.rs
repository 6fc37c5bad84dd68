//! Bomi's puzzle: a game of Marble that can be won in so many moves.

use std::time::Duration;

use super::surround::Surround;
use crate::rules::action::HustleAction;
use crate::rules::modes::hustle::HustleEvent;
use crate::rules::modes::hustle::state::{Puzzle, Stage};
use crate::rules::tables::marble::{LAPS, MarbleEvent, MarblePosition, SQUARES, STEPS};
use crate::rules::{Event, Table};
use crate::text::hustle::content;
use crate::text::names;
use crate::ui::prelude::*;
use crate::ui::screens::marble::Board;
use crate::ui::widgets::menu::Message;

#[derive(Default)]
pub struct PuzzleScreen {
    menu: LateMenu,
    /// As far as the moves have been shown.
    position: MarblePosition,
}

fn puzzle(scene: &Scene) -> Option<Puzzle> {
    let Stage::Puzzle(puzzle) = scene.seen.hustle()?.stage else {
        return None;
    };
    Some(puzzle)
}

fn moves() -> Vec<MenuItem> {
    let item = |(choice, steps): (usize, u8)| {
        let label = say!("hustle-squares", count = steps);
        MenuItem::new(label, HustleAction::Choose(choice).into()).key(char::from(b'0' + steps))
    };
    STEPS.into_iter().enumerate().map(item).collect()
}

fn goal(scene: &Scene) -> Option<Phrase> {
    let tips = content::tips(scene.seen.hustle()?.content.numbers.puzzle.tips);
    Some(say!(
        "hustle-puzzle-goal",
        count = puzzle(scene)?.moves_left,
        tips = tips
    ))
}

impl Controls<Scene> for PuzzleScreen {
    type Message = Message;

    fn keys(&self, _: &Scene) -> Keys<Message> {
        self.menu
            .touch_keys(&moves(), STEPS.len())
            .and(self.menu.keys(&moves(), 0))
    }

    fn update(&mut self, message: Message, _: &Scene) -> Command {
        self.menu.update(message, &moves())
    }
}

impl Screen for PuzzleScreen {
    fn title(&self, _: &Scene) -> Phrase {
        names::table(Table::Marble)
    }

    fn help(&self, scene: &Scene) -> Vec<Phrase> {
        let [least, .., most] = STEPS;
        let race = say!(
            "marble-help",
            squares = SQUARES,
            laps = LAPS,
            least = least,
            most = most
        );
        let rules = [race, say!("hustle-puzzle-rules", laps = LAPS)];
        goal(scene).into_iter().chain(rules).collect()
    }

    fn duration(&self, event: &Event) -> Duration {
        match event {
            Event::Hustle(HustleEvent::PuzzleMoved(..)) => Duration::from_millis(600),
            Event::Hustle(HustleEvent::PuzzleEnded { .. }) => Duration::from_millis(700),
            _ => Duration::ZERO,
        }
    }

    fn shown(&mut self, event: &Event) {
        if let Event::Hustle(HustleEvent::PuzzleMoved(_, landing)) = event {
            self.position = landing.after;
        }
    }

    fn refresh(&mut self, scene: &Scene) {
        self.position = puzzle(scene).map_or(self.position, |puzzle| puzzle.position);
    }

    fn render(&self, scene: &Scene, area: Rect, buf: &mut Buffer, clicks: &mut Clicks) {
        let Some(view) = scene.seen.hustle() else {
            return;
        };
        let look = &scene.look;
        let surround = Surround::new(scene, view, self.title(scene));
        let inside = surround.render_with_border(area, buf, clicks);
        let panel = (inside.width * 2 / 5).clamp(17, 34);
        let [left, panel] = Layout::horizontal([Fill(1), Length(panel)]).areas(inside);

        let moves = moves();
        let landings = self.position.landings();
        let mut board = Board::new(self.position, look);
        match &scene.playing {
            Some(playing) => {
                if let Event::Hustle(HustleEvent::PuzzleMoved(side, landing)) = playing.event {
                    board.event = Some(MarbleEvent::Hopped {
                        side,
                        square: landing.square,
                    });
                    board.timer = playing.timer;
                }
            }
            None => {
                board.landings = &landings;
                board.cursor = self.menu.index(&moves).unwrap_or(moves.len());
            }
        }
        board.render(left, buf, clicks);

        let mut words = goal(scene)
            .map(|goal| look.lines(&goal, panel.width, Ink::Gold.bold()))
            .unwrap_or_default();
        let rules = look.lines(
            &say!("hustle-puzzle-rules", laps = LAPS),
            panel.width,
            Ink::Dim,
        );
        let list = moves.len() as u16;
        if words.len() + rules.len() < usize::from(panel.height - list) {
            words.extend(rules);
            words.push(Line::default());
        }
        let rows = words.len() as u16;
        let panel = middle(panel, panel.width, rows + list);
        let [above, below] = Layout::vertical([Fill(1), Length(list)]).areas(panel);
        Lines(words).render(above, buf);
        MenuList::late(self.menu, &moves, look).render(below, buf, clicks);
    }
}
