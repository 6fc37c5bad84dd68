//! How the real binary feels in a pseudo-terminal, beside any peers on `PATH`:
//! `cargo bench --bench terminal`. Words after `--` choose among the parts: `peers`, `bets`,
//! `output` and `memory`.

mod game;
mod keys;
mod peers;
mod probe;
mod window;

use std::env;
use std::time::Duration;

use color_eyre::eyre::{OptionExt, Result, ensure};
use game::{home, run, runs};
use keys::{END, ENTER, ESC, RIGHT};
use probe::{STILL, busiest_second, percentile};

/// Longer than the game waits to see whether a key is being held.
const BEAT: Duration = Duration::from_millis(160);
const USUAL_MOVES: usize = 300;

fn main() -> Result<()> {
    let chosen: Vec<String> = env::args()
        .skip(1)
        .filter(|arg| !arg.starts_with('-'))
        .collect();
    let is_wanted = |part: &str| chosen.is_empty() || chosen.iter().any(|word| word == part);
    if is_wanted("peers") {
        peers::compare()?;
    }
    if is_wanted("bets") {
        bets()?;
    }
    if is_wanted("output") {
        output()?;
    }
    if is_wanted("memory") {
        memory()?;
    }
    Ok(())
}

/// At instant speed, so that the first frame is the whole result and the next bet can follow.
fn bets() -> Result<()> {
    let home = home()?;
    let mut times = Vec::new();
    run(home.path(), "plain --seed 1", "yes\nborrow 10m\n")?;
    let (mut window, _) =
        game::program("--continue --speed instant", "Sleep").start(home.path())?;
    window.press("2", STILL)?;
    for _ in 0..USUAL_MOVES {
        // An Enter straight after an Enter would first wait to show that it is not held.
        window.press(END, window::GAP)?;
        let time = window.press(ENTER, BEAT)?;
        times.push(time.ok_or_eyre("a bet had no answer")?);
    }
    ensure!(
        runs(home.path())?[0]["moves"] == USUAL_MOVES + 2,
        "some bets were not saved"
    );
    let median = percentile(&times, 50);
    let slow = percentile(&times, 99);
    print!("\na bet, saved, to its first frame: ");
    println!("median {median:.2} ms, p99 {slow:.2} ms, of {USUAL_MOVES}");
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
        let home = home()?;
        let mut chunks = Vec::new();
        let (mut window, _) =
            game::program(&format!("--seed 1 --mode {mode}"), "╰").start(home.path())?;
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
            game::program(&format!("replay {id} --speed instant"), "╰").start(home.path())?;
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
