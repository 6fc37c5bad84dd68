use super::report::Interval;
use super::simulation::play_out;
use super::strategy::BotView;
use super::*;
use crate::rules::modes::campaign::TABLES;
use crate::rules::{Action, Mode, Run, Seed, Setup, Table, Won};

fn simulation(mode: Mode, bot: Bot, runs: u64) -> Simulation {
    Simulation {
        setup: Setup::new(mode, Seed(1)),
        content: None,
        bot,
        runs,
        build: None,
        table: None,
    }
}

fn play(simulation: Simulation) -> SimReport {
    simulation
        .play(|| {})
        .unwrap_or_else(|stall| panic!("{simulation:?}: {stall:?}"))
}

#[test]
fn the_threads_make_no_difference() {
    let on = |threads| {
        let pool = rayon::ThreadPoolBuilder::new()
            .num_threads(threads)
            .build()
            .unwrap();
        pool.install(|| {
            [
                simulation(Mode::Campaign, Bot::Expert, 2),
                simulation(Mode::Campaign, Bot::Random, 40),
            ]
            .map(play)
        })
    };
    assert_eq!(on(1), on(3));
}

#[test]
fn every_bot_finishes_every_mode_that_it_plays() {
    for mode in Mode::all() {
        // The hunter plays dozens of runs to find its plan, and is tested apart.
        let plays = |bot: &&Bot| bot.plays(mode) && **bot != Bot::Hunter;
        for &bot in Bot::ALL.iter().filter(plays) {
            let is_quick = matches!(bot, Bot::Random | Bot::AllIn);
            let runs = if is_quick { 20 } else { 1 };
            assert_eq!(play(simulation(mode, bot, runs)).runs, runs);
        }
    }
}

#[test]
fn each_weaker_bot_lacks_what_it_is_said_to() {
    let report = |bot| play(simulation(Mode::Campaign, bot, 1));
    assert_eq!(report(Bot::Honest).nudges, 0);
    let safe = report(Bot::SafeOnly);
    assert!(safe.nudges > 0 && safe.caught == 0);
    let farm = play(Simulation {
        table: Some(Table::Slots),
        ..simulation(Mode::Campaign, Bot::Expert, 1)
    });
    assert!(farm.tables.keys().eq([&Table::Slots]));
    let no_shop = simulation(Mode::Campaign, Bot::NoShop, 1);
    let mut run = Run::new(no_shop.setup);
    play_out(&mut run, no_shop.strategy(Seed(1)).as_mut()).unwrap();
    assert_eq!(run.seen().campaign().unwrap().tallies.charms_bought, 0);
}

#[test]
fn the_report_agrees_with_the_runs_own_books() {
    use crate::rules::books::Account;
    let simulation = simulation(Mode::Campaign, Bot::Expert, 1);
    let mut run = Run::new(simulation.setup);
    let report = play_out(&mut run, simulation.strategy(Seed(1)).as_mut()).unwrap();
    let played = run
        .books()
        .totals
        .iter()
        .filter(|total| matches!(total.account, Account::Table(_) | Account::Fine));
    assert_eq!(
        report.tables.values().map(|table| table.won).sum::<i128>(),
        played.map(|total| total.net).sum::<Won>().0.into()
    );
    let tallies = run.seen().campaign().unwrap().tallies;
    assert_eq!(report.moves, run.played());
    assert_eq!(report.nudges, u64::from(tallies.nudges));
    assert_eq!(report.caught, u64::from(tallies.caught));
    assert!(report.tables.keys().eq(&TABLES) && run.verify().is_ok());
}

#[test]
fn borrowing_everything_and_spinning_once_wins_133_times_in_343() {
    let simulation = simulation(Mode::Classic, Bot::AllIn, 2_000);
    let mut run = Run::new(simulation.setup);
    let mut bot = simulation.strategy(Seed(1));
    for expected in [
        Action::Yes,
        Action::Borrow(Won(50_000_000)),
        Action::Bet(Table::Slots, Won(50_000_000)),
    ] {
        assert_eq!(bot.act(&BotView::of(&run)).as_ref(), Some(&expected));
        run.apply(&expected).unwrap();
    }
    let Interval { low, high } = play(simulation).interval();
    assert!((low..high).contains(&(133.0 / 343.0)), "{low} to {high}");
}

#[test]
fn the_interval_is_wilsons() {
    let interval = |wins, runs| {
        let report = SimReport {
            wins,
            runs,
            ..SimReport::default()
        };
        let Interval { low, high } = report.interval();
        [low, high].map(|end| (end * 1e4).round() / 1e4)
    };
    assert_eq!(
        [interval(50, 100), interval(0, 10), interval(10, 10)],
        [[0.4038, 0.5962], [0.0, 0.2775], [0.7225, 1.0]]
    );
}
