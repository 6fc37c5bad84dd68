//! The game's inner costs: `cargo bench --features bench --bench game`.

use std::cell::LazyCell;
use std::io::Write;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use criterion::{Criterion, SamplingMode, Throughput, criterion_group, criterion_main};
use lastwon::bench::{self, Job, LargeStore};
use tempfile::TempDir;

fn run_job(job: &mut Job) {
    assert!(job().is_some(), "the game refused the benchmark's work");
}

fn frames(criterion: &mut Criterion) {
    for (width, height) in [(80, 24), (200, 60)] {
        for (name, mut job) in bench::frames(width, height) {
            criterion.bench_function(&format!("frame/{width}x{height}/{name}"), |timer| {
                timer.iter(|| run_job(&mut job))
            });
        }
    }
}

/// Times a job that is made only if its name is asked for.
fn time(criterion: &mut Criterion, group: &str, name: &str, elements: u64, make: impl Fn() -> Job) {
    let mut group = criterion.benchmark_group(group);
    let mut job = None;
    group
        .sampling_mode(SamplingMode::Flat)
        .sample_size(10)
        .throughput(Throughput::Elements(elements));
    group.bench_function(name, |timer| {
        let job = job.get_or_insert_with(&make);
        timer.iter(|| run_job(job));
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

fn hustle(criterion: &mut Criterion) {
    for (name, mut job) in bench::hustle() {
        criterion.bench_function(&format!("hustle/{name}"), |timer| {
            timer.iter(|| run_job(&mut job))
        });
    }
}

/// A saved run, and how many of its moves have been timed.
struct TimedRun {
    job: Job,
    timed: u64,
    _home: TempDir,
}

impl TimedRun {
    fn new(moves: u64) -> Option<Self> {
        let home = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).ok()?;
        Some(Self {
            job: bench::save(home.path(), moves)?,
            timed: 0,
            _home: home,
        })
    }

    fn time_move(&mut self) -> Duration {
        self.timed += 1;
        let start = Instant::now();
        run_job(&mut self.job);
        start.elapsed()
    }
}

/// A new run is made after every few moves timed, so that what is timed stays near the 10th move,
/// or the 10,000th.
fn saving(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("save");
    group
        .sampling_mode(SamplingMode::Flat)
        .sample_size(10)
        .measurement_time(Duration::from_secs(1));
    for (moves, most_timed) in [(10, 5), (10_000, 5_000)] {
        let mut run: Option<TimedRun> = None;
        group.bench_function(format!("move-{moves}"), |timer| {
            timer.iter_custom(|count| {
                let mut total = Duration::ZERO;
                for _ in 0..count {
                    if run.as_ref().is_none_or(|run| run.timed >= most_timed) {
                        drop(run.take());
                        run = TimedRun::new(moves - 1);
                    }
                    assert!(run.is_some(), "no run could be saved");
                    total += run.as_mut().map_or(Duration::ZERO, TimedRun::time_move);
                }
                total
            });
        });
    }
}

/// What the store does for each screen, with ten times as many finished runs as unfinished ones.
fn many_runs(criterion: &mut Criterion) {
    for unfinished in [10, 100, 1_000] {
        let store = LazyCell::new(|| {
            LargeStore::new(
                env!("CARGO_TARGET_TMPDIR").as_ref(),
                unfinished,
                10 * unfinished,
            )
        });
        let screens = [
            ("title", LargeStore::title as fn(&LargeStore) -> Job),
            ("continue", LargeStore::resume),
            ("records", LargeStore::records),
        ];
        for (name, job) in screens {
            let make = || store.as_ref().map_or(Box::new(|| None) as Job, job);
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
            Box::new(move || play_script(&script, flags))
        });
    }
}

fn play_script(script: &str, flags: &[&str]) -> Option<()> {
    let mut game = Command::new(env!("CARGO_BIN_EXE_lastwon"))
        .args(["plain", "--seed", "1", "--no-save", "--lang", "en"])
        .args(flags)
        .env("LASTWON_HOME", env!("CARGO_TARGET_TMPDIR"))
        .stdin(Stdio::piped())
        .stdout(Stdio::null())
        .spawn()
        .ok()?;
    game.stdin.take()?.write_all(script.as_bytes()).ok()?;
    game.wait().ok()?.success().then_some(())
}

fn simulator(criterion: &mut Criterion) {
    const RUNS: u64 = 20;
    time(criterion, "simulator", "expert-campaigns", RUNS, || {
        bench::simulate(RUNS)
    });
}

fn config() -> Criterion {
    Criterion::default()
        .warm_up_time(Duration::from_millis(300))
        .measurement_time(Duration::from_secs(2))
        .sample_size(20)
        .nresamples(2_000)
}

criterion_group! {
    name = game;
    config = config();
    targets = frames, odds, hustle, saving, many_runs, line_mode, simulator
}
criterion_main!(game);
