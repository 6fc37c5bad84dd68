//! The slowest frames of each mode: `cargo bench --features bench --bench frames`.

#[path = "shared/percentile.rs"]
mod percentile;

use std::time::Duration;

use color_eyre::eyre::{OptionExt, Result};
use percentile::percentile;

/// At 60 frames a second.
const FRAME: Duration = Duration::from_millis(16);

fn main() -> Result<()> {
    println!("| window | mode | frames | median, ms | p99, ms | slowest, ms | over {FRAME:?} |");
    println!("|---|---|---|---|---|---|---|");
    for (width, height) in [(80, 24), (200, 60)] {
        let modes = lastwon::bench::wander(width, height).ok_or_eyre("a frame failed")?;
        for (mode, times) in modes {
            let count = times.len();
            let late = times.iter().filter(|time| **time > FRAME).count();
            let [median, slow, slowest] = [50, 99, 100].map(|percent| percentile(&times, percent));
            println!(
                "| {width}x{height} | {mode} | {count} | {median:.2} | {slow:.2} | {slowest:.2} | {late} |"
            );
        }
    }
    Ok(())
}
