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

const COLUMNS: u16 = 80;
const ROWS: u16 = 24;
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
        let picture = plan.film(lang)?.svg(COLUMNS, ROWS);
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

/// A seed, and the keys of the best nudge of its first dice and of its first reels.
struct Plan {
    seed: u64,
    dice: Vec<&'static str>,
    reels: Vec<&'static str>,
}

impl Plan {
    fn find() -> Result<Self> {
        for seed in 1..200 {
            let mut game = Recorder::open(&format!("--seed {seed} --lang en --speed instant"))?;
            game.off_camera(&[TO_TOWN, &["1", ENTER]].concat())?;
            if game.net()? >= 0 {
                continue;
            }
            let dice = game.best_nudge()?;
            if dice.net < LARGE_WIN {
                continue;
            }
            game.off_camera(&[&dice.keys[..], &[ENTER, ESC, "2", ENTER]].concat())?;
            return Ok(Self {
                seed,
                dice: dice.keys,
                reels: game.best_nudge()?.keys,
            });
        }
        bail!("no seed has such a roll")
    }

    /// The script. Each number is a pause in milliseconds, once the screen is at rest.
    fn film(&self, lang: &str) -> Result<Film> {
        let mut game = Recorder::open(&format!("--seed {} --lang {lang}", self.seed))?;
        game.play(&[""], 1_800)?;
        game.off_camera(TO_TOWN)?;
        game.play(&["", DOWN, DOWN, DOWN], 150)?;
        for (table, nudge) in [("1", &self.dice), ("2", &self.reels)] {
            game.play(&[table], 200)?;
            game.play(&[ENTER], 1_000)?;
            game.play(nudge, 400)?;
            game.play(&[ENTER], 1_300)?;
            game.off_camera(&[ESC])?;
        }
        game.off_camera(&["6"])?;
        game.play(&[ENTER], 1_200)?;
        game.play(&["s"], 1_800)?;
        Ok(game.film)
    }
}

struct Nudge {
    keys: Vec<&'static str>,
    /// What the roll pays after it.
    net: i64,
}

/// The game in a window, and what has been filmed of it.
struct Recorder {
    window: Window,
    film: Film,
    _home: TempDir,
}

impl Recorder {
    fn open(args: &str) -> Result<Self> {
        let home = tempfile::tempdir()?;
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

    /// Tries one step of each piece, and leaves them all as they were.
    fn best_nudge(&mut self) -> Result<Nudge> {
        let mut best = Nudge {
            keys: Vec::new(),
            net: self.net()?,
        };
        for piece in 0..3 {
            for (there, back) in [(UP, DOWN), (DOWN, UP)] {
                self.off_camera(&[there])?;
                let net = self.net()?;
                if net > best.net {
                    let mut keys = vec![RIGHT; piece];
                    keys.push(there);
                    best = Nudge { keys, net };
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
