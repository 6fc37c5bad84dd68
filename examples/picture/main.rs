//! Films the game for the README, as `docs/picture-en.svg` and `docs/picture-ko.svg`:
//! `cargo run --example picture`.
//!
//! It rehearses in line mode first, to find a Hustle with a full row of charms and a throw that is
//! worth a risk.

mod rehearsal;
mod row;
mod svg;
#[path = "../../benches/terminal/window.rs"]
mod window;

use std::path::Path;
use std::process::ExitCode;
use std::time::Duration;
use std::{env, fs};

use color_eyre::eyre::{Result, ensure};
use rehearsal::{AS_GAME, Rehearsal};
use svg::Film;
use tempfile::TempDir;
use window::{Window, command};

const COLUMNS: u16 = 80;
const ROWS: u16 = 24;
const MOST_BYTES: usize = 400_000;
const FRAME: Duration = Duration::from_millis(100);
/// A screen that stays as it is for this long has come to rest.
const STILL: Duration = Duration::from_millis(300);

const ENTER: &str = "\r";
const UP: &str = "\x1b[A";
const DOWN: &str = "\x1b[B";
const RIGHT: &str = "\x1b[C";

fn main() -> Result<ExitCode> {
    if env::var_os(AS_GAME).is_some() {
        return Ok(lastwon::main());
    }
    let rehearsal = Rehearsal::find()?;
    for lang in ["en", "ko"] {
        let picture = film(&rehearsal, lang)?.svg(COLUMNS, ROWS);
        let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("docs/picture-{lang}.svg"));
        ensure!(
            picture.len() <= MOST_BYTES,
            "the picture takes {} bytes: shorten the script",
            picture.len()
        );
        fs::write(&path, &picture)?;
        println!(
            "{}: seed {}, {} KB",
            path.display(),
            rehearsal.seed,
            picture.len() / 1000
        );
    }
    Ok(ExitCode::SUCCESS)
}

/// The script. Each number is a pause in milliseconds, once the screen is at rest.
fn film(rehearsal: &Rehearsal, lang: &str) -> Result<Film> {
    let home = tempfile::tempdir()?;
    rehearsal.save_in(home.path())?;
    let mut game = Recorder::open(&format!("--lang {lang}"), home)?;
    game.play(&[""], 1_500)?;
    game.off_camera(&["c", ENTER])?;
    game.play(&[DOWN], 1_800)?;
    game.play(&[ENTER], 900)?;
    game.play(&nudge_keys(&rehearsal.shifts), 500)?;
    game.play(&[""], 1_200)?;
    game.play(&[ENTER], 1_200)?;
    game.off_camera(&["w", "y"])?;
    game.play(&[DOWN], 2_500)?;
    Ok(game.film)
}

/// From the first die.
fn nudge_keys(shifts: &[i64]) -> Vec<&'static str> {
    let moved = shifts
        .iter()
        .rposition(|by| *by != 0)
        .map_or(0, |last| last + 1);
    let keys = |by: &i64| vec![if *by > 0 { UP } else { DOWN }; by.unsigned_abs() as usize];
    let each: Vec<_> = shifts[..moved].iter().map(keys).collect();
    each.join(&RIGHT)
}

/// The game in a window, and what has been filmed of it.
struct Recorder {
    window: Window,
    film: Film,
    _home: TempDir,
}

impl Recorder {
    fn open(args: &str, home: TempDir) -> Result<Self> {
        let mut command = command(&env::current_exe()?, args, home.path());
        command.env(AS_GAME, "1");
        let mut game = Self {
            window: Window::open(command, COLUMNS, ROWS)?,
            film: Film::default(),
            _home: home,
        };
        while !game.window.shows("q ") {
            ensure!(
                game.window.asked.elapsed() < Duration::from_secs(10),
                "the game did not start"
            );
            game.watch(FRAME);
        }
        Ok(game)
    }

    /// Whether the screen changed.
    fn watch(&mut self, time: Duration) -> bool {
        let chunks = self.window.listen(time);
        for chunk in &chunks {
            self.window.parser.process(&chunk.bytes);
        }
        !chunks.is_empty()
    }

    fn off_camera(&mut self, keys: &[&str]) -> Result<()> {
        for key in keys {
            self.window.send(key)?;
            while self.watch(2 * FRAME) {}
        }
        Ok(())
    }

    fn play(&mut self, keys: &[&str], pause: u64) -> Result<()> {
        for key in keys {
            self.window.send(key)?;
            let mut still = Duration::ZERO;
            while still < STILL {
                still = if self.watch(FRAME) {
                    Duration::ZERO
                } else {
                    still + FRAME
                };
                self.film.add(self.window.parser.screen(), FRAME);
            }
            self.film
                .add(self.window.parser.screen(), Duration::from_millis(pause));
        }
        Ok(())
    }
}
