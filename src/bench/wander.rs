//! Every kind of frame, timed one by one: random keys, from places all through a bot's run.

use std::io;
use std::time::{Duration, Instant};

use ratatui::Terminal;
use ratatui::layout::Size;

use super::frames::fresh_app;
use crate::app::{Arrival, Message, update, view};
use crate::rules::generator::Generator;
use crate::rules::{Mode, Run, Seed, Setup};
use crate::runtime::backend::FrameBackend;
use crate::sim::{Bot, BotView, Simulation};
use crate::ui::keys::Key::{self, Down, Enter, Esc, Left, Right, Tab, Up};

/// The bot plays this many moves between one place and the next.
const STRIDE: usize = 9;
const MOST_MOVES: usize = 600;
const FRAMES_FROM_EACH: usize = 40;
/// Long enough to get through an animation in a few frames.
const LONG_TICK: Duration = Duration::from_millis(250);
const KEYS: [Key; 12] = [
    Enter,
    Enter,
    Enter,
    Enter,
    Up,
    Down,
    Down,
    Left,
    Right,
    Key::SPACE,
    Tab,
    Esc,
];

/// For each mode by name, how long each frame took: `update`, `view`, and the terminal's bytes.
pub fn wander(width: u16, height: u16) -> Option<Vec<(&'static str, Vec<Duration>)>> {
    let size = Size::new(width, height);
    let mut generator = Generator::new(1, 0);
    let mut all = Vec::new();
    for mode in Mode::all() {
        let mut times = Vec::new();
        for place in places(mode) {
            times.extend(frames_from(place, size, &mut generator)?);
        }
        all.push((mode.name(), times));
    }
    Some(all)
}

/// A run that ends early is followed by another.
fn places(mode: Mode) -> impl Iterator<Item = Run> {
    let count = match mode {
        Mode::Hustle | Mode::Campaign => 60,
        Mode::Classic | Mode::Free(_) => 10,
    };
    let runs = (1..).flat_map(move |seed| places_in(Setup::new(mode, Seed(seed))));
    runs.take(count)
}

fn places_in(setup: Setup) -> Vec<Run> {
    let simulation = Simulation {
        setup,
        content: None,
        bot: match setup.mode {
            Mode::Hustle | Mode::Campaign => Bot::Expert,
            Mode::Classic | Mode::Free(_) => Bot::Random,
        },
        runs: 1,
        build: None,
        table: None,
    };
    let mut bot = simulation.strategy(setup.seed);
    let mut run = Run::new(setup);
    let mut places = vec![run.clone()];
    for moves in 1..MOST_MOVES {
        let action = bot.act(&BotView::of(&run));
        if action.is_none_or(|action| run.apply(&action).is_err()) {
            break;
        }
        if moves % STRIDE == 0 {
            places.push(run.clone());
        }
    }
    places
}

fn frames_from(place: Run, size: Size, generator: &mut Generator) -> Option<Vec<Duration>> {
    let mut app = fresh_app(size);
    let mut terminal = Terminal::new(FrameBackend::new(io::sink(), size)).ok()?;
    let mut message = Message::Opened(Box::new(place), Vec::new());
    let mut times = Vec::new();
    for _ in 0..FRAMES_FROM_EACH {
        let start = Instant::now();
        update(&mut app, message.clone());
        terminal.draw(|frame| _ = view(&app, frame)).ok()?;
        times.push(start.elapsed());
        message = if app.is_moving() {
            Message::Tick(LONG_TICK)
        } else {
            Message::Key(generator.choose(&KEYS)?, Arrival::Pressed)
        };
    }
    Some(times)
}
