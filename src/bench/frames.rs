//! Frames: `update`, `view`, and the bytes for the terminal.

use std::io;
use std::time::Duration;

use ratatui::Terminal;
use ratatui::layout::Size;

use super::{Job, LOAN, STAKE, begun};
use crate::app::{App, Arrival, Automatic, Message, update, view};
use crate::rules::{Action, Mode, Run, Seed, Table};
use crate::runtime::TICK;
use crate::runtime::backend::FrameBackend;
use crate::store::{Depth, Settings, UnfinishedCount};
use crate::text::Lang;
use crate::ui::keys::Key;

/// A screen that is kept busy.
struct BusyScreen {
    /// `None` is the title menu.
    run: Option<Run>,
    /// The keys that lead there.
    way: &'static [Key],
    /// Pressed in turn, each once the screen is at rest.
    keys: &'static [Key],
}

/// So many frames, and then the scene starts again, before the run can end.
const FRAMES: usize = 2_000;

/// Classic with its chart and its ledger full.
fn veteran() -> Run {
    let mut run = begun(Mode::Classic);
    let bets = std::iter::repeat_n(Action::Bet(Table::Slots, STAKE), 1_000);
    [Action::Borrow(LOAN)]
        .into_iter()
        .chain(bets)
        .for_each(|action| drop(run.apply(&action)));
    run
}

/// The busiest screens by name, in Korean and in 24-bit colour. A go is one frame.
pub fn frames(width: u16, height: u16) -> Vec<(&'static str, Job)> {
    use Key::{Char, Down, Enter, Right};
    let free = |table| Some(begun(Mode::Free(table)));
    let scenes = [
        (
            "title",
            BusyScreen {
                run: None,
                way: &[],
                keys: &[Down],
            },
        ),
        (
            "town",
            BusyScreen {
                run: Some(begun(Mode::Campaign)),
                way: &[],
                keys: &[Down],
            },
        ),
        (
            "dice",
            BusyScreen {
                run: Some(veteran()),
                way: &[Char('1')],
                keys: &[Enter],
            },
        ),
        (
            "slots",
            BusyScreen {
                run: Some(veteran()),
                way: &[Char('2')],
                keys: &[Enter],
            },
        ),
        (
            "blackjack",
            BusyScreen {
                run: free(Table::Blackjack),
                way: &[],
                keys: &[Enter],
            },
        ),
        (
            "poker",
            BusyScreen {
                run: free(Table::Poker),
                way: &[],
                keys: &[Right, Key::SPACE],
            },
        ),
        (
            "marble",
            BusyScreen {
                run: free(Table::Marble),
                way: &[],
                keys: &[Right],
            },
        ),
    ];
    scenes
        .into_iter()
        .map(|(name, scene)| (name, scene.job(Size::new(width, height))))
        .collect()
}

impl BusyScreen {
    fn open(&self, size: Size) -> App {
        let settings = Settings::default();
        let automatic = Automatic {
            lang: Lang::Ko,
            depth: Depth::True,
            ascii: false,
        };
        let mut app = App::new(settings, automatic, size, Seed(1));
        update(
            &mut app,
            self.run
                .clone()
                .map_or(Message::Counted(UnfinishedCount::Exactly(0)), |run| {
                    Message::Opened(Box::new(run), Vec::new())
                }),
        );
        for key in self.way {
            update(&mut app, Message::Tick(Duration::MAX));
            update(&mut app, Message::Key(*key, Arrival::Pressed));
        }
        app
    }

    fn job(self, size: Size) -> Job {
        let mut app = self.open(size);
        let mut terminal = Terminal::new(FrameBackend::new(io::sink(), size));
        let mut frames = 0;
        let mut presses = 0;
        Box::new(move || {
            frames += 1;
            if frames % FRAMES == 0 {
                app = self.open(size);
            }
            let message = if app.is_moving() {
                Message::Tick(TICK)
            } else {
                presses += 1;
                Message::Key(self.keys[presses % self.keys.len()], Arrival::Pressed)
            };
            update(&mut app, message);
            let terminal = terminal.as_mut().ok()?;
            terminal.draw(|frame| _ = view(&app, frame)).ok()?;
            let is_over = app.run().is_some_and(|run| run.ending().is_some());
            (!is_over).then_some(())
        })
    }
}
