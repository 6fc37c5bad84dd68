//! Films the game for the README, as `docs/picture-en.svg` and `docs/picture-ko.svg`:
//! `cargo run --example picture`.
//!
//! It rehearses first, to find the first seed whose first roll loses until a nudge makes it a large
//! win.

mod row;
mod svg;
#[path = "../../benches/terminal/window.rs"]
mod window;

use std::path::Path;
use std::process::ExitCode;
use std::time::Duration;
use std::{env, fs};

use color_eyre::eyre::{OptionExt, Result, bail, ensure};
use svg::Film;
use tempfile::TempDir;
use window::{Window, command};

const SIZE: (u16, u16) = (80, 24);
const MOST_BYTES: usize = 400_000;
const FRAME: Duration = Duration::from_millis(100);
/// A screen that stays as it is for this long has come to rest.
const STILL: Duration = Duration::from_millis(300);
const LARGE_WIN: i64 = 20_000;

const ENTER: &str = "\r";
const ESC: &str = "\x1b";
const UP: &str = "\x1b[A";
const DOWN: &str = "\x1b[B";
const RIGHT: &str = "\x1b[C";

/// From the title to the campaign's town: the first start, the loan, no story and no lessons.
const TO_TOWN: &[&str] = &["1", "1", "1", "y", ESC, "x"];

/// Set when this program has started itself, to be the game.
const AS_GAME: &str = "LASTWON_PICTURE_AS_GAME";

fn main() -> Result<ExitCode> {
    if env::var_os(AS_GAME).is_some() {
        return Ok(lastwon::main());
    }
    let plan = Plan::find()?;
    for lang in ["en", "ko"] {
        let picture = plan.shoot(lang)?.svg(SIZE);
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
            plan.seed,
            picture.len() / 1000
        );
    }
    Ok(ExitCode::SUCCESS)
}

struct Plan {
    seed: u64,
    dice: Vec<&'static str>,
    reels: Vec<&'static str>,
}

impl Plan {
    fn find() -> Result<Self> {
        for seed in 1..200 {
            let mut set = Set::open(&format!("--seed {seed} --lang en --speed instant"))?;
            set.off_camera(&[TO_TOWN, &["1", ENTER]].concat())?;
            if set.net()? >= 0 {
                continue;
            }
            let (dice, LARGE_WIN..) = set.best_nudge()? else {
                continue;
            };
            set.off_camera(&[&dice[..], &[ENTER, ESC, "2", ENTER]].concat())?;
            return Ok(Self {
                seed,
                dice,
                reels: set.best_nudge()?.0,
            });
        }
        bail!("no seed has such a roll")
    }

    /// The script. Each number is a pause in milliseconds, once the screen is at rest.
    fn shoot(&self, lang: &str) -> Result<Film> {
        let mut set = Set::open(&format!("--seed {} --lang {lang}", self.seed))?;
        set.play(&[""], 1_800)?;
        set.off_camera(TO_TOWN)?;
        set.play(&["", DOWN, DOWN, DOWN], 150)?;
        for (table, nudge) in [("1", &self.dice), ("2", &self.reels)] {
            set.play(&[table], 200)?;
            set.play(&[ENTER], 1_000)?;
            set.play(nudge, 400)?;
            set.play(&[ENTER], 1_300)?;
            set.off_camera(&[ESC])?;
        }
        set.off_camera(&["6"])?;
        set.play(&[ENTER], 1_200)?;
        set.play(&["s"], 1_800)?;
        Ok(set.film)
    }
}

struct Set {
    window: Window,
    film: Film,
    _home: TempDir,
}

impl Set {
    fn open(args: &str) -> Result<Self> {
        let home = tempfile::tempdir()?;
        let mut game = command(&env::current_exe()?, args, home.path());
        game.env(AS_GAME, "1");
        let mut set = Self {
            window: Window::open(game, SIZE.0, SIZE.1)?,
            film: Film::default(),
            _home: home,
        };
        while !set.window.shows("q ") {
            ensure!(
                set.window.asked.elapsed() < Duration::from_secs(10),
                "the game did not start"
            );
            set.watch(FRAME);
        }
        Ok(set)
    }

    /// Whether the screen changed.
    fn watch(&mut self, time: Duration) -> bool {
        let chunks = self.window.listen(time);
        chunks
            .iter()
            .for_each(|chunk| self.window.parser.process(&chunk.bytes));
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

    /// What the English screen says that the dice or the reels pay as they lie, as in "Pair of
    /// fours: −₩2,000".
    fn net(&self) -> Result<i64> {
        let screen = self.window.parser.screen().contents().replace('−', "-");
        let figures = screen
            .split(": ")
            .skip(1)
            .filter_map(|rest| rest.split_whitespace().next());
        let mut signed = figures.filter(|figure| figure.starts_with(['+', '-']) || *figure == "₩0");
        signed
            .find_map(|figure| figure.replace(['₩', ','], "").parse().ok())
            .ok_or_eyre(format!("no net in\n{screen}"))
    }

    /// Tries one step of each piece, and returns the keys of the best, with its net. It leaves all
    /// as it was.
    fn best_nudge(&mut self) -> Result<(Vec<&'static str>, i64)> {
        let lying = self.net()?;
        let mut best = (Vec::new(), lying);
        for piece in 0..3 {
            for (there, back) in [(UP, DOWN), (DOWN, UP)] {
                self.off_camera(&[there])?;
                if self.net()? > best.1 {
                    best = ([vec![RIGHT; piece], vec![there]].concat(), self.net()?);
                }
                // A piece that cannot go that way has stayed where it was.
                if self.window.shows("Esc undo") {
                    self.off_camera(&[back])?;
                }
            }
            self.off_camera(&[RIGHT])?;
        }
        Ok(best)
    }
}
