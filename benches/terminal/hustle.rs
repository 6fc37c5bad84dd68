//! A Hustle played by keys, with sound on, through its month and far into the endless loan.

use std::time::Duration;

use color_eyre::eyre::{Result, bail};

use crate::game::{self, runs};
use crate::keys::{DELETE, ENTER, ESC, RIGHT};
use crate::percentile::percentile;
use crate::probe::{IDLE, STILL};
use crate::window::{GAP, Window};

const PACK: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/terminal/long-run");
const MOST_KEYS: usize = 5_000;
/// Longer than a key is ever kept waiting.
const PATIENCE: Duration = Duration::from_millis(200);
/// Long enough for the last sound to end, and for the device to be let go.
const HUSH: Duration = Duration::from_secs(6);
/// The dice, the slots and poker, where every round scores. The bosses lead to the others.
const TABLES: [&str; 3] = ["1", "2", "5"];

pub fn play() -> Result<()> {
    let home = game::home()?;
    let flags = format!("--pack {PACK} --challenge long-run --seed 1 --speed instant --sound");
    let (window, _) = game::program(&flags, "Where tonight").start(home.path())?;
    let mut player = Player {
        window,
        nights: 0,
        round_times: Vec::new(),
    };
    println!("\n| day | ending | moves | peak MiB | wake-ups, bytes in {IDLE:?} idle |");
    println!("|---|---|---|---|---|");
    for _loan in ["the month", "the endless one"] {
        player.play_to_an_ending()?;
        let window = &mut player.window;
        window.settle(HUSH);
        let idle = window.idle()?;
        let run = &runs(home.path())?[0];
        println!(
            "| {} | {} | {} | {:.2} | {}, {} |",
            run["day"],
            run["ending"],
            run["moves"],
            window.peak_mebibytes()?,
            idle.wake_ups,
            idle.bytes
        );
        // It borrows again, if it may.
        window.press("b", STILL)?;
        window.press("y", STILL)?;
    }
    let times = &player.round_times;
    print!("\na round, saved, to its first frame: ");
    println!(
        "median {:.2} ms, p99 {:.2} ms, of {}",
        percentile(times, 50),
        percentile(times, 99),
        times.len()
    );
    Ok(())
}

struct Player {
    window: Window,
    nights: usize,
    round_times: Vec<Duration>,
}

impl Player {
    fn play_to_an_ending(&mut self) -> Result<()> {
        for _ in 0..MOST_KEYS {
            if self.window.shows(" r Again ") {
                return Ok(());
            }
            let screen = self.window.parser.screen().contents();
            let hints = screen.lines().last().unwrap_or_default();
            if hints.contains("Enter choose") && hints.contains("c charms") {
                self.nights += 1;
                self.press(TABLES[self.nights % TABLES.len()])?;
            } else if hints.contains("Enter select") {
                self.press(RIGHT)?;
            }
            let key = key_for(hints);
            // An Enter straight after an Enter would first wait to show that it is not held.
            self.window.press(DELETE, 2 * GAP)?;
            let time = self.press(key)?;
            let is_round = key == ENTER && hints.contains("nudge");
            self.round_times.extend(time.filter(|_| is_round));
        }
        bail!("no ending:\n{}", self.window.parser.screen().contents())
    }

    /// Goes on as soon as the key has had its frame.
    fn press(&mut self, key: &str) -> Result<Option<Duration>> {
        let mut time = self.window.press(key, GAP)?;
        while time.is_none() && self.window.asked.elapsed() < PATIENCE {
            let chunks = self.window.listen(GAP);
            time = self.window.show(&chunks);
        }
        Ok(time)
    }
}

fn key_for(hints: &str) -> &'static str {
    let shortcuts = [
        ("Esc skip", ESC),
        ("y/n answer", "y"),
        ("n sleep", "n"),
        ("p pass", "p"),
    ];
    let shortcut = shortcuts.iter().find(|(hint, _)| hints.contains(hint));
    shortcut.map_or(ENTER, |(_, key)| key)
}
