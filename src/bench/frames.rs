//! Frames: `update`, `view`, and the bytes for the terminal.

use std::io;
use std::time::Duration;

use ratatui::Terminal;
use ratatui::layout::Size;

use super::{Job, LOAN, STAKE, begun};
use crate::app::{App, Arrival, Automatic, Message, update, view};
use crate::rules::action::HustleAction;
use crate::rules::{Action, Day, Mode, Run, Seed, Table};
use crate::runtime::TICK;
use crate::runtime::backend::FrameBackend;
use crate::sim::hustle::{HustleExpert, Plan};
use crate::sim::{Bot, BotView, Strategy};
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
    /// So many frames, and then the scene starts again, before the run or the night can end.
    frames: usize,
}

const LONG: usize = 2_000;
/// About two rounds of the Hustle, nearly all of which is their scoring.
const SHORT: usize = 400;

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

/// A Hustle that has just sat down at the reels, with the build that the expert has late in the
/// month.
fn hustler() -> Option<Run> {
    let mut run = begun(Mode::Hustle);
    let mut expert = HustleExpert::new(Plan::of(Bot::Expert), Seed(1));
    let sit = Action::Hustle(HustleAction::Sit(Table::Slots));
    while run.seen().town?.day < Day(22) || run.apply(&sit).is_err() {
        let action = expert.act(&BotView::of(&run))?;
        run.apply(&action).ok()?;
    }
    Some(run)
}

/// The busiest screens by name. A go is one frame.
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
                frames: LONG,
            },
        ),
        (
            "town",
            BusyScreen {
                run: Some(begun(Mode::Campaign)),
                way: &[],
                keys: &[Down],
                frames: LONG,
            },
        ),
        (
            "dice",
            BusyScreen {
                run: Some(veteran()),
                way: &[Char('1')],
                keys: &[Enter],
                frames: LONG,
            },
        ),
        (
            "slots",
            BusyScreen {
                run: Some(veteran()),
                way: &[Char('2')],
                keys: &[Enter],
                frames: LONG,
            },
        ),
        (
            "blackjack",
            BusyScreen {
                run: free(Table::Blackjack),
                way: &[],
                keys: &[Enter],
                frames: LONG,
            },
        ),
        (
            "poker",
            BusyScreen {
                run: free(Table::Poker),
                way: &[],
                keys: &[Right, Key::SPACE],
                frames: LONG,
            },
        ),
        (
            "marble",
            BusyScreen {
                run: free(Table::Marble),
                way: &[],
                keys: &[Right],
                frames: LONG,
            },
        ),
        (
            "hustle",
            BusyScreen {
                run: hustler(),
                way: &[],
                keys: &[Enter],
                frames: SHORT,
            },
        ),
    ];
    scenes
        .into_iter()
        .map(|(name, scene)| (name, scene.job(Size::new(width, height))))
        .collect()
}

/// In Korean and in 24-bit colour.
pub(super) fn fresh_app(size: Size) -> App {
    let automatic = Automatic {
        lang: Lang::Ko,
        depth: Depth::True,
        ascii: false,
    };
    App::new(Settings::default(), automatic, size, Seed(1))
}

impl BusyScreen {
    fn open(&self, size: Size) -> App {
        let mut app = fresh_app(size);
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
            if frames % self.frames == 0 {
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
