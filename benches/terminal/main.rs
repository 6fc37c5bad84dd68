//! How the real binary feels in a pseudo-terminal, beside any peers on `PATH`:
//! `cargo bench --bench terminal`. Words after `--` choose among the parts: `peers`, `bets`,
//! `output` and `memory`.

mod probe;
mod window;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{env, fs};

use color_eyre::eyre::{OptionExt, Result, ensure};
use probe::{IDLE, Program, busiest_second, percentile};
use serde_json::Value;
use tempfile::TempDir;

const GAME: &str = env!("CARGO_BIN_EXE_lastwon");
const ENTER: &str = "\r";
const ESC: &str = "\x1b";
const END: &str = "\x1b[F";
const DOWN: &str = "\x1b[B";
const RIGHT: &str = "\x1b[C";
const LEFT: &str = "\x1b[D";

/// Longer than the game waits to see whether a key is being held.
const BEAT: Duration = Duration::from_millis(160);
const STILL: Duration = Duration::from_millis(300);
const USUAL_MOVES: usize = 300;

fn main() -> Result<()> {
    let chosen: Vec<String> = env::args()
        .skip(1)
        .filter(|arg| !arg.starts_with('-'))
        .collect();
    let parts = [
        ("peers", peers as fn() -> Result<()>),
        ("bets", bets),
        ("output", output),
        ("memory", memory),
    ];
    let mut wanted = parts
        .into_iter()
        .filter(|(name, _)| chosen.is_empty() || chosen.iter().any(|word| word == name));
    wanted.try_for_each(|(_, part)| part())
}

/// On the disk that holds the build, since the system's temporary folder may be in memory.
fn home() -> Result<TempDir> {
    Ok(tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR"))?)
}

fn game(args: &str, ready: &'static str) -> Program {
    Program {
        path: GAME.into(),
        args: format!("{args} --lang en"),
        ready,
    }
}

/// Runs a command of the game's with no terminal, and returns what it printed if it was given no
/// input.
fn run(home: &Path, args: &str, input: &str) -> Result<Vec<u8>> {
    let mut command = Command::new(GAME);
    command
        .args(args.split_whitespace())
        .env("LASTWON_HOME", home)
        .stdin(Stdio::piped());
    let mut child = command
        .stdout(if input.is_empty() {
            Stdio::piped()
        } else {
            Stdio::null()
        })
        .spawn()?;
    child
        .stdin
        .take()
        .ok_or_eyre("no input")?
        .write_all(input.as_bytes())?;
    let ended = child.wait_with_output()?;
    ensure!(ended.status.success(), "lastwon {args} failed");
    Ok(ended.stdout)
}

fn runs(home: &Path) -> Result<Vec<Value>> {
    Ok(serde_json::from_slice(&run(home, "runs --json", "")?)?)
}

fn on_path(name: &str) -> Option<PathBuf> {
    env::split_paths(&env::var_os("PATH")?)
        .map(|folder| folder.join(name))
        .find(|path| path.is_file())
}

struct Entrant {
    name: &'static str,
    /// Its start is timed.
    opening: Program,
    /// The screen on which keys are timed.
    playing: Program,
    keys: &'static [&'static str],
    starts: Vec<Duration>,
    answers: Vec<Duration>,
}

/// The programs take turns, so that a busy moment on the machine falls on them all.
fn peers() -> Result<()> {
    const FINISHED: usize = 1_000;
    const ROUNDS: usize = 5;
    let folder = home()?;
    let home = folder.path();
    (0..FINISHED).try_for_each(|_| run(home, "plain", "no\n").map(drop))?;
    ensure!(
        runs(home)?
            .iter()
            .filter(|run| run["ending"].is_string())
            .count()
            == FINISHED,
        "runs are missing"
    );
    let town = self::home()?;
    run(town.path(), "plain --mode campaign --seed 1", "yes\n")?;

    let entrant = |name, opening, playing, keys| Entrant {
        name,
        opening,
        playing,
        keys,
        starts: vec![],
        answers: vec![],
    };
    let peer = |name, args: &str, ready| {
        let program = || {
            Some(Program {
                path: on_path(name)?,
                args: args.to_owned(),
                ready,
            })
        };
        Some(entrant(name, program()?, program()?, &[RIGHT, LEFT][..]))
    };
    let ours = entrant(
        "lastwon",
        game("", "Campaign"),
        game("--continue", "Next day"),
        &[DOWN],
    );
    let others = [
        peer("minesweep", "-r 4", "quit"),
        peer("balatro_tui", "", "Ante"),
    ];
    let mut entrants: Vec<Entrant> = [ours]
        .into_iter()
        .chain(others.into_iter().flatten())
        .collect();
    println!(
        "| program | first frame, ms | key, ms | key p99, ms | wake-ups, bytes in {IDLE:?} idle | peak MiB | file MiB |"
    );
    println!("|---|---|---|---|---|---|---|");
    for round in 1..=ROUNDS {
        for Entrant {
            name,
            opening,
            playing,
            keys,
            starts,
            answers,
        } in &mut entrants
        {
            (0..10).try_for_each(|_| opening.start(home).map(|(_, time)| starts.push(time)))?;
            let (mut window, _) = playing.start(town.path())?;
            window.settle(STILL);
            for key in keys.iter().cycle().take(40) {
                answers.extend(window.press(key, Duration::from_millis(30))?);
            }
            if round == ROUNDS {
                window.settle(STILL);
                let ((wakings, bytes), peak) = (window.idle()?, window.peak_mebibytes()?);
                let [start, key, slow] = [
                    percentile(starts, 50),
                    percentile(answers, 50),
                    percentile(answers, 99),
                ];
                let size = fs::metadata(&opening.path)?.len() as f64 / f64::from(1 << 20);
                println!(
                    "| {name} | {start:.2} | {key:.3} | {slow:.2} | {wakings}, {bytes} | {peak:.1} | {size:.2} |"
                );
            }
        }
    }
    Ok(())
}

/// At instant speed, so that the first frame is the whole result and the next bet can follow.
fn bets() -> Result<()> {
    let (home, mut times) = (home()?, Vec::new());
    run(home.path(), "plain --seed 1", "yes\nborrow 10m\n")?;
    let (mut window, _) = game("--continue --speed instant", "Next day").start(home.path())?;
    window.press("2", STILL)?;
    for _ in 0..USUAL_MOVES {
        // An Enter straight after an Enter would first wait to show that it is not held.
        window.press(END, window::GAP)?;
        times.push(
            window
                .press(ENTER, BEAT)?
                .ok_or_eyre("a bet had no answer")?,
        );
    }
    ensure!(
        runs(home.path())?[0]["moves"] == USUAL_MOVES + 2,
        "some bets were not saved"
    );
    let [median, slow] = [50, 99].map(|percent| percentile(&times, percent));
    println!(
        "\na bet, saved, to its first frame: median {median:.2} ms, p99 {slow:.2} ms, of {USUAL_MOVES}"
    );
    Ok(())
}

/// Each key is pressed as soon as the screen is still.
fn output() -> Result<()> {
    let table = [ENTER; 4];
    let scenes: [(&str, &str, &[&str]); 7] = [
        ("opening", "classic", &["y", ENTER, ENTER, ENTER]),
        (
            "nights",
            "classic",
            &["y", ESC, "n", "n", "n", "n", "n", "n"],
        ),
        ("dice", "chinchiro", &table),
        ("slots", "slots", &table),
        ("blackjack", "blackjack", &table),
        ("poker", "poker", &["1", "2", "3", "4", "5", ENTER]),
        ("marble", "marble", &table),
    ];
    println!("\n| animation | KB in its busiest second |\n|---|---|");
    for (name, mode, keys) in scenes {
        let (home, mut chunks) = (home()?, Vec::new());
        let (mut window, _) = game(&format!("--seed 1 --mode {mode}"), "╰").start(home.path())?;
        window.settle(STILL);
        for key in keys {
            window.send(key)?;
            chunks.extend(window.settle(BEAT));
        }
        println!("| {name} | {:.1} |", busiest_second(&chunks) as f64 / 1e3);
    }
    Ok(())
}

/// A held key plays no bets, so the moves are stepped through as a replay, which draws them just
/// the same.
fn memory() -> Result<()> {
    println!();
    for moves in [USUAL_MOVES, 10 * USUAL_MOVES] {
        let home = home()?;
        let script =
            "yes\nborrow 10m\n".to_owned() + &"dice 100\nslots 100\n".repeat(moves / 2 - 1);
        run(home.path(), "plain --seed 1", &script)?;
        let id = runs(home.path())?[0]["id"]
            .as_str()
            .ok_or_eyre("no run")?
            .to_owned();
        let (mut window, _) =
            game(&format!("replay {id} --speed instant"), "╰").start(home.path())?;
        for _ in 0..=moves {
            window.send(RIGHT)?;
            std::thread::sleep(Duration::from_millis(1));
        }
        window.settle(STILL);
        ensure!(window.shows("Replay over"), "the replay did not end");
        println!(
            "peak memory after {moves} moves: {:.2} MiB",
            window.peak_mebibytes()?
        );
    }
    Ok(())
}
