//! The game's inner costs: `cargo bench --features bench --bench game`.

use std::cell::LazyCell;
use std::io::Write;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use criterion::{Criterion, SamplingMode, Throughput, criterion_group, criterion_main};
use lastwon::bench::{self, Hoard, Job};

fn go(job: &mut Job) {
    assert!(job().is_some(), "the game refused the benchmark's work");
}

fn frames(criterion: &mut Criterion) {
    for (width, height) in [(80, 24), (200, 60)] {
        for (name, mut job) in bench::frames(width, height) {
            criterion.bench_function(&format!("frame/{width}x{height}/{name}"), |timer| {
                timer.iter(|| go(&mut job))
            });
        }
    }
}

/// Times a job that is made only if its name is asked for.
fn time(criterion: &mut Criterion, group: &str, name: &str, things: u64, make: impl Fn() -> Job) {
    let (mut group, mut job) = (criterion.benchmark_group(group), None);
    group
        .sampling_mode(SamplingMode::Flat)
        .sample_size(10)
        .throughput(Throughput::Elements(things));
    group.bench_function(name, |timer| {
        let job = job.get_or_insert_with(&make);
        timer.iter(|| go(job));
    });
}

fn odds(criterion: &mut Criterion) {
    time(criterion, "odds", "coach-free", 1, || bench::coach(false));
    time(criterion, "odds", "coach-campaign", 1, || {
        bench::coach(true)
    });
    time(criterion, "odds", "marble-solved", 1, bench::marble);
    time(criterion, "poker", "every-hand", 2_598_960, bench::poker);
}

/// A run is saved afresh for every few moves timed, so that the 10th stays the 10th.
fn saving(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("save");
    group
        .sampling_mode(SamplingMode::Flat)
        .sample_size(10)
        .measurement_time(Duration::from_secs(1));
    for (moves, goes) in [(10, 5), (10_000, 5_000)] {
        let fresh = || {
            let home = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).ok()?;
            Some((bench::save(home.path(), moves - 1)?, home, 0))
        };
        let mut run = None;
        group.bench_function(format!("move-{moves}"), |timer| {
            let mut one = |_| {
                run = run
                    .take()
                    .filter(|(_, _, used)| *used < goes)
                    .or_else(fresh);
                assert!(run.is_some(), "no run could be saved");
                let (job, _, used) = run.as_mut()?;
                *used += 1;
                let start = Instant::now();
                go(job);
                Some(start.elapsed())
            };
            timer.iter_custom(|count| (0..count).filter_map(&mut one).sum());
        });
    }
}

/// What the store does for each screen, with ten times as many finished runs as unfinished ones.
fn many_runs(criterion: &mut Criterion) {
    for unfinished in [10, 100, 1_000] {
        let hoard = LazyCell::new(|| {
            Hoard::new(
                env!("CARGO_TARGET_TMPDIR").as_ref(),
                unfinished,
                10 * unfinished,
            )
        });
        let screens = [
            ("title", Hoard::title as fn(&Hoard) -> Job),
            ("continue", Hoard::resume),
            ("records", Hoard::records),
        ];
        for (name, job) in screens {
            let make = || hoard.as_ref().map_or(Box::new(|| None) as Job, job);
            time(criterion, "runs", &format!("{name}-{unfinished}"), 1, make);
        }
    }
}

fn line_mode(criterion: &mut Criterion) {
    const COMMANDS: u64 = 20_000;
    for (name, flags) in [("words", &[][..]), ("json", &["--json"])] {
        time(criterion, "line-mode", name, COMMANDS, || {
            let script = "yes\nborrow 40m\n".to_owned()
                + &"dice 100\nslots 100\n".repeat(COMMANDS as usize / 2 - 1);
            Box::new(move || {
                let mut game = Command::new(env!("CARGO_BIN_EXE_lastwon"));
                game.args(["plain", "--seed", "1", "--no-save", "--lang", "en"])
                    .args(flags);
                game.env("LASTWON_HOME", env!("CARGO_TARGET_TMPDIR"));
                let mut game = game
                    .stdin(Stdio::piped())
                    .stdout(Stdio::null())
                    .spawn()
                    .ok()?;
                game.stdin.take()?.write_all(script.as_bytes()).ok()?;
                game.wait().ok()?.success().then_some(())
            })
        });
    }
}

fn simulator(criterion: &mut Criterion) {
    const RUNS: u64 = 20;
    time(criterion, "simulator", "expert-campaigns", RUNS, || {
        bench::simulate(RUNS)
    });
}

criterion_group! {
    name = game;
    config = Criterion::default().warm_up_time(Duration::from_millis(300)).measurement_time(Duration::from_secs(2)).sample_size(20).nresamples(2_000);
    targets = frames, odds, saving, many_runs, line_mode, simulator
}
criterion_main!(game);
