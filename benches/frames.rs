//! The slowest frames of each mode: `cargo bench --features bench --bench frames`.

use color_eyre::eyre::{OptionExt, Result};

fn main() -> Result<()> {
    println!("| window | mode | frames | median, ms | p99, ms | slowest, ms |");
    println!("|---|---|---|---|---|---|");
    for (width, height) in [(80, 24), (200, 60)] {
        let modes = lastwon::bench::wander(width, height).ok_or_eyre("a frame failed")?;
        for (mode, mut times) in modes {
            times.sort();
            let count = times.len();
            let [median, slow, slowest] =
                [50, 99, 100].map(|percent| times[(count - 1) * percent / 100].as_secs_f64() * 1e3);
            println!(
                "| {width}x{height} | {mode} | {count} | {median:.2} | {slow:.2} | {slowest:.2} |"
            );
        }
    }
    Ok(())
}
