//! The game's start and its keys, beside those of other terminal games.

use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, fs};

use color_eyre::eyre::{OptionExt, Result, ensure};
use serde_json::Value;
use tempfile::TempDir;

use crate::game::{self, run};
use crate::keys::{DOWN, LEFT, RIGHT};
use crate::percentile::percentile;
use crate::probe::{IDLE, Program, STILL};
use crate::window::Window;

const FINISHED_RUNS: usize = 10_000;
const ROUNDS: usize = 5;

/// The programs take turns, so that a busy moment on the machine falls on them all.
pub fn compare() -> Result<()> {
    let finished = many_finished_runs()?;
    let town = game::home()?;
    run(town.path(), "plain --mode campaign --seed 1", "yes\n")?;

    let mut entrants = vec![Entrant::ours()];
    entrants.extend(Entrant::peer("minesweep", "-r 4", "quit"));
    entrants.extend(Entrant::peer("balatro_tui", "", "Ante"));
    println!(
        "| program | first frame, ms | key, ms | key p99, ms \
         | wake-ups, bytes in {IDLE:?} idle | peak MiB | file MiB |"
    );
    println!("|---|---|---|---|---|---|---|");
    for round in 1..=ROUNDS {
        for entrant in &mut entrants {
            entrant.time_starts(finished.path())?;
            let mut window = entrant.time_keys(town.path())?;
            if round == ROUNDS {
                entrant.print_row(&mut window)?;
            }
        }
    }
    Ok(())
}

/// Copies of one run. Finishing one more rebuilds the records from them all.
fn many_finished_runs() -> Result<TempDir> {
    let home = game::home()?;
    run(home.path(), "plain", "no\n")?;
    let shelf = home.path().join("finished");
    let first = fs::read_dir(&shelf)?.next().ok_or_eyre("no run")??.path();
    for number in 2..FINISHED_RUNS {
        let folder = shelf.join(format!("copy-{number}"));
        fs::create_dir(&folder)?;
        fs::copy(first.join("save.json"), folder.join("save.json"))?;
    }
    fs::remove_file(home.path().join("records.json"))?;
    run(home.path(), "plain", "no\n")?;
    let records: Value = serde_json::from_slice(&fs::read(home.path().join("records.json"))?)?;
    let recorded = records["body"]["history"].as_array().map_or(0, Vec::len);
    ensure!(recorded == FINISHED_RUNS, "{recorded} runs are recorded");
    Ok(home)
}

struct Entrant {
    name: &'static str,
    /// Its start is timed.
    opening: Program,
    /// The screen on which keys are timed.
    playing: Program,
    keys: &'static [&'static str],
    start_times: Vec<Duration>,
    key_times: Vec<Duration>,
}

impl Entrant {
    fn ours() -> Self {
        Self {
            name: "lastwon",
            opening: game::program("", "Settings"),
            playing: game::program("--continue", "Sleep"),
            keys: &[DOWN],
            start_times: Vec::new(),
            key_times: Vec::new(),
        }
    }

    /// `None` if it is not installed.
    fn peer(name: &'static str, args: &str, ready: &'static str) -> Option<Self> {
        let program = Program {
            path: on_path(name)?,
            args: args.to_owned(),
            ready,
        };
        Some(Self {
            name,
            opening: program.clone(),
            playing: program,
            keys: &[RIGHT, LEFT],
            start_times: Vec::new(),
            key_times: Vec::new(),
        })
    }

    fn time_starts(&mut self, home: &Path) -> Result<()> {
        for _ in 0..10 {
            let (_window, time) = self.opening.start(home)?;
            self.start_times.push(time);
        }
        Ok(())
    }

    /// Leaves the program running in the window that it returns.
    fn time_keys(&mut self, home: &Path) -> Result<Window> {
        let (mut window, _) = self.playing.start(home)?;
        window.settle(STILL);
        for key in self.keys.iter().cycle().take(40) {
            let time = window.press(key, Duration::from_millis(30))?;
            self.key_times.extend(time);
        }
        Ok(window)
    }

    fn print_row(&self, window: &mut Window) -> Result<()> {
        window.settle(STILL);
        let idle = window.idle()?;
        let peak = window.peak_mebibytes()?;
        let start = percentile(&self.start_times, 50);
        let key = percentile(&self.key_times, 50);
        let slow = percentile(&self.key_times, 99);
        let size = fs::metadata(&self.opening.path)?.len() as f64 / f64::from(1 << 20);
        println!(
            "| {} | {start:.2} | {key:.3} | {slow:.2} | {}, {} | {peak:.1} | {size:.2} |",
            self.name, idle.wake_ups, idle.bytes
        );
        Ok(())
    }
}

fn on_path(name: &str) -> Option<PathBuf> {
    env::split_paths(&env::var_os("PATH")?)
        .map(|folder| folder.join(name))
        .find(|path| path.is_file())
}
