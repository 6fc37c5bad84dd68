use super::novice::MOST_RISK;
use super::*;
use crate::rules::action::HustleAction;
use crate::rules::modes::hustle::judge::Appraisal;
use crate::rules::modes::hustle::{Edition, HustleEvent, HustleView, Venue};
use crate::rules::{Action, Day, Event, Mode, Percent, Run, Seed, Setup};
use crate::sim::strategy::BotView;
use crate::sim::{Bot, Simulation};

/// One move of a run, and what was seen before it.
struct Step {
    view: HustleView,
    action: HustleAction,
    events: Vec<Event>,
}

fn simulation(bot: Bot, seed: u64) -> Simulation {
    Simulation {
        setup: Setup::new(Mode::Hustle, Seed(seed)),
        content: None,
        bot,
        runs: 1,
        build: None,
        table: None,
    }
}

/// On the first tier, where runs are long. A move that is refused fails the test.
fn steps(bot: Bot, seed: u64) -> Vec<Step> {
    let simulation = simulation(bot, seed);
    let mut run = Run::new(simulation.setup);
    let mut strategy = simulation.strategy(Seed(seed));
    let mut steps = Vec::new();
    while run.ending().is_none() {
        let view = BotView::of(&run);
        let Some(Action::Hustle(action)) = strategy.act(&view) else {
            panic!("{bot:?} has no move");
        };
        let view = view.seen.hustle().unwrap().clone();
        let events = run.apply(&Action::Hustle(action)).unwrap();
        steps.push(Step {
            view,
            action,
            events,
        });
    }
    steps
}

fn scored(step: &Step) -> Option<Appraisal> {
    step.events.iter().find_map(|event| match event {
        Event::Hustle(
            HustleEvent::Settled { preview, .. } | HustleEvent::Caught { preview, .. },
        ) => Some(preview.appraisal),
        _ => None,
    })
}

fn most_risk(steps: &[Step]) -> Option<Percent> {
    steps.iter().filter_map(scored).map(|it| it.risk).max()
}

fn last_spending(steps: &[Step]) -> Option<Day> {
    use HustleAction::{Buy, Reroll, Ticket};
    let spends = |step: &&Step| matches!(step.action, Buy(_) | Reroll | Ticket(_));
    steps.iter().rfind(spends).map(|step| step.view.day)
}

#[test]
fn a_seed_gives_the_same_moves_each_time() {
    let actions = |seed| -> Vec<_> {
        let steps = steps(Bot::Expert, seed);
        steps.iter().map(|step| step.action).collect()
    };
    assert_eq!(actions(3), actions(3));
}

#[test]
fn the_expert_plays_any_background_on_any_tier_and_a_first_run() {
    let content = Edition::newest();
    let tiers = content.tiers.ids().collect::<Vec<_>>();
    let starts = content.backgrounds.ids().zip(tiers.into_iter().rev());
    for (background, tier) in starts {
        let mut simulation = simulation(Bot::Expert, 1);
        let start = simulation.setup.hustle.as_mut().unwrap();
        start.background = background;
        start.tier = tier;
        start.is_first_run = background.index() == 1;
        assert_eq!(simulation.play(|| {}).map(|report| report.runs), Ok(1));
    }
}

#[test]
fn each_bot_keeps_to_its_own_limit_of_risk() {
    assert_eq!(most_risk(&steps(Bot::SafeOnly, 1)), Some(Percent::ZERO));
    assert_eq!(most_risk(&steps(Bot::Novice, 1)), Some(MOST_RISK));
    assert!(most_risk(&steps(Bot::Expert, 1)) > Some(Percent::ZERO));
}

#[test]
fn greedy_takes_the_most_that_each_spin_can_pay_and_never_leaves_early() {
    let mut spins = 0;
    for step in (1..=2).flat_map(|seed| steps(Bot::Greedy, seed)) {
        let Some(judge) = step.view.judge() else {
            continue;
        };
        if step.action == HustleAction::Leave {
            assert_eq!(judge.book.facts.rounds_left, 0);
        }
        if let (Some(played), Some(top)) = (scored(&step), step.view.tabletop())
            && step.view.night().unwrap().venue == Venue::Slots
        {
            let most = judge.options(top).iter().map(|option| option.pays).max();
            assert_eq!(Some(played.pays), most);
            spins += 1;
        }
    }
    assert!(spins > 0);
}

#[test]
fn each_bot_stops_shopping_when_its_name_says() {
    assert_eq!(last_spending(&steps(Bot::NoShop, 1)), None);
    let early = steps(Bot::EarlyShop, 1);
    assert!(early.last().unwrap().view.day > Day(13));
    assert!((Some(Day(10))..=Some(Day(12))).contains(&last_spending(&early)));
    assert!(last_spending(&steps(Bot::Expert, 1)) > Some(LATE));
}

#[test]
fn one_table_goes_back_to_last_nights_table_and_the_expert_seldom_does() {
    let returns = |bot| {
        let steps = steps(bot, 1);
        let seats = steps.iter().filter(|step| !step.view.is_showdown());
        let is_stale = seats.filter_map(|step| match step.action {
            HustleAction::Sit(table) => Some(step.view.is_stale(Venue::of(table)?)),
            _ => None,
        });
        let is_stale: Vec<_> = is_stale.collect();
        is_stale.iter().filter(|it| **it).count() as f64 / is_stale.len() as f64
    };
    assert!(returns(Bot::OneTable) > 0.4 && returns(Bot::Expert) < 0.2);
}

#[test]
fn the_report_agrees_with_the_moves() {
    let steps = steps(Bot::Novice, 2);
    let count = |test: fn(&Step) -> bool| steps.iter().filter(|step| test(step)).count() as u64;
    let all = simulation(Bot::Novice, 2).play(|| {}).unwrap();
    let report = &all.hustle;
    let last = &steps.last().unwrap().view;
    assert_eq!(report.all_nights(), u64::from(last.day.0));
    assert_eq!(
        report.rounds,
        count(|it| matches!(it.action, HustleAction::Score(_)))
    );
    assert_eq!(
        report.risky_rounds,
        count(|it| scored(it).is_some_and(|it| it.risk.0 > 0))
    );
    assert_eq!(
        report.purchases,
        count(|it| matches!(it.action, HustleAction::Buy(_)))
    );
    let is_covered = |step: &Step| {
        let is_working =
            matches!(step.action, HustleAction::Sit(_)) && !step.view.day.0.is_multiple_of(3);
        is_working && step.view.short().0 == 0
    };
    assert_eq!(report.covered_nights, count(is_covered));
    assert_eq!(report.lost_at[last.stretch.index] + all.wins, 1);
}

#[test]
fn the_hunter_finds_the_plan_that_loses_least_and_never_plays_a_seed_in_two_laps() {
    let laps = std::cell::RefCell::new(Vec::new());
    let found = hunt(8, |plan, runs| {
        laps.borrow_mut().push(runs);
        let mut report = HustleReport::default();
        let leans = plan.leanings[Venue::Wolnam] > Percent::WHOLE;
        report.lost_at[0] = 2 - u64::from(leans) - u64::from(plan.thrift == Percent(70));
        Ok::<_, ()>(report)
    });
    let found = found.unwrap();
    assert!(found.leanings[Venue::Wolnam] > Percent::WHOLE);
    assert_eq!((found.thrift, found.caution), (Percent(70), Percent::WHOLE));
    let mut laps = laps.into_inner();
    laps.dedup();
    assert!(laps.windows(2).all(|pair| pair[0].end <= pair[1].start));
}
