//! How the real binary feels in a pseudo-terminal, beside any peers on `PATH`:
//! `cargo bench --bench terminal`. Words after `--` choose among the parts: `peers`, `hustle`
//! and `output`.

#[path = "../../tests/shared/binary.rs"]
mod binary;
mod game;
mod hustle;
mod keys;
mod peers;
#[path = "../shared/percentile.rs"]
mod percentile;
mod probe;
mod window;

use std::env;
use std::time::Duration;

use color_eyre::eyre::Result;
use game::home;
use keys::{ENTER, ESC};
use probe::{STILL, busiest_second};

/// Longer than the game waits to see whether a key is being held.
const BEAT: Duration = Duration::from_millis(160);

fn main() -> Result<()> {
    let chosen: Vec<String> = env::args()
        .skip(1)
        .filter(|arg| !arg.starts_with('-'))
        .collect();
    let is_wanted = |part: &str| chosen.is_empty() || chosen.iter().any(|word| word == part);
    if is_wanted("peers") {
        peers::compare()?;
    }
    if is_wanted("hustle") {
        hustle::play()?;
    }
    if is_wanted("output") {
        output()?;
    }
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
