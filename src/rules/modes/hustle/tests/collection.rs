//! The collector, raising and skipping, the last night, and the endings.

use super::scene::tips;
use super::{CONTENT, Scene, has, score};
use crate::rules::action::HustleAction::{Deal, Raise, Sit, Skip, Sleep};
use crate::rules::modes::hustle::HustleEvent::{Collected, Forfeited, Interest, PromiseKept};
use crate::rules::modes::hustle::state::{PrizeReason, Showdown, Standing};
use crate::rules::modes::hustle::{ByVenue, HustleEvent, TipReason, Venue};
use crate::rules::{Day, Ending, Refusal, Table, Won};

/// Ends the first stretch's showdown with this much in hand.
fn collect(scene: &mut Scene, cash: i64) -> Vec<HustleEvent> {
    scene.play(Sit(Table::Chinchiro));
    scene.purse().cash = Won(cash);
    scene.leave_with(0)
}

fn surplus_tips(events: &[HustleEvent]) -> u32 {
    let mut tips = tips(events).into_iter();
    let surplus = tips.find(|(reason, _)| *reason == TipReason::Surplus);
    surplus.map_or(0, |(_, count)| count)
}

#[test]
fn one_won_short_ends_the_run() {
    let mut scene = Scene::on(3);
    assert!(!has!(collect(&mut scene, 2_999), Collected(_)));
    assert_eq!(scene.run.ending(), Some(Ending::Defaulted));
    assert_eq!(scene.refusal(Sleep), Refusal::RunOver);
}

#[test]
fn the_collector_leaves_a_quarter_of_the_next_instalment_and_tips_for_the_rest() {
    // 3,000 is due, and a quarter of the next is 5,500.
    for (cash, left, interest, tips) in [
        (3_000, 0, 0, 0),
        (5_999, 2_999, 0, 0),
        (6_000, 3_000, 0, 1),
        (9_000, 5_500, 500, 2),
        (90_000, 5_500, 81_500, 3),
    ] {
        let mut scene = Scene::on(3);
        let events = collect(&mut scene, cash);
        let view = scene.view();
        assert_eq!((view.purse.cash.0, view.purse.debt.0), (left, 49_997_000));
        assert_eq!(events.contains(&Interest(Won(interest))), interest > 0);
        assert_eq!(surplus_tips(&events), tips, "with {cash}");
        let next = view.next_due();
        assert_eq!((next.day, next.short), (Day(6), Won(22_000 - left)));
    }
}

#[test]
fn skipping_needs_what_is_due_in_hand_and_earns_nothing() {
    let mut scene = Scene::new();
    scene.purse().cash = Won(2_999);
    assert_eq!(scene.refusal(Skip), Refusal::NotCovered);
    scene.purse().cash = Won(3_000);
    scene.game().heat[Venue::Slots] = 5;
    scene.play(Skip);
    let view = scene.view();
    assert_eq!(
        (view.day, view.tips, view.heat[Venue::Slots]),
        (Day(3), 0, 1)
    );
    assert_eq!(scene.refusal(Skip), Refusal::NotHere);
}

/// On the morning of `day`, with 4,000 in hand and a best night of 3,000.
fn covered(day: u8, build: &str) -> Scene {
    let mut scene = Scene::on(day).holding(build);
    scene.purse().cash = Won(4_000);
    scene.game().records = ByVenue([100, 3_000, 0, 0, 0].map(Won));
    scene
}

#[test]
fn a_raise_promises_half_of_the_best_take_for_each_night_left() {
    for (day, promised) in [(2, 7_000), (3, 5_500)] {
        let mut scene = covered(day, "plus");
        scene.play(Raise);
        assert_eq!(scene.view().due(), Won(promised));
        scene.purse().cash = Won(promised);
        assert_eq!(scene.refusal(Raise), Refusal::NoRaise);
    }
}

#[test]
fn a_raise_needs_the_instalment_in_hand_and_a_charm_to_stake() {
    assert_eq!(
        Scene::on(3).holding("plus").refusal(Raise),
        Refusal::NotCovered
    );
    assert_eq!(covered(3, "").refusal(Raise), Refusal::NoRaise);
}

#[test]
fn a_kept_promise_wins_a_prize_and_a_broken_one_costs_the_dearest_charm() {
    let mut kept = covered(3, "plus again");
    kept.play(Raise);
    let mut broken = kept.clone();
    let prizes = |scene: &Scene| Vec::from_iter(scene.view().prizes.iter().map(|it| it.reason));

    assert!(collect(&mut kept, 5_500).contains(&PromiseKept(Won(5_500))));
    assert_eq!(prizes(&kept), [PrizeReason::BossMissed, PrizeReason::Raise]);
    assert_eq!(kept.view().build.charms.len(), 2);
    assert_eq!(kept.view().next_due().amount, Won(22_000));

    let pledge = CONTENT.charms.named("again").unwrap();
    assert!(collect(&mut broken, 5_499).contains(&Forfeited(pledge)));
    assert_eq!(prizes(&broken), [PrizeReason::BossMissed]);
    let view = broken.view();
    assert_eq!((view.build.charms.len(), view.purse.cash), (1, Won(2_499)));
    assert_eq!(broken.run.ending(), None);
}

/// On the last morning, with the whole instalment in hand and one twist at every table.
fn last_night() -> Scene {
    let mut scene = Scene::on(30);
    scene.purse().cash = Won(21_350_000);
    scene.game().stretch.showdown = Showdown::Baek {
        twists: ByVenue([CONTENT.bosses.named("down").unwrap(); 5]),
        won: Won::ZERO,
        taken: Won::ZERO,
    };
    scene
}

fn win_at(scene: &mut Scene, table: Table, take: i64) {
    scene.play(Sit(table));
    scene.leave_with(take);
}

#[test]
fn the_last_night_has_two_rounds_under_a_twist_at_each_table_once() {
    let scene = last_night();
    assert_eq!(scene.refusal(Raise), Refusal::NoRaise);
    let mut scene = scene.dice("5 4 5");
    assert_eq!(scene.refusal(score(&[0, 1])), Refusal::WrongWay);
    scene.play(score(&[]));
    scene.play(Deal);
    scene.play(score(&[]));
    assert_eq!(scene.refusal(Deal), Refusal::NoRoundsLeft);
    scene.leave_with(0);
    assert_eq!(scene.refusal(Sit(Table::Chinchiro)), Refusal::PlayedTonight);
    assert_eq!(scene.view().tables_left_with_baek(), 2);
}

#[test]
fn no_cash_makes_up_for_what_must_be_won_from_baek() {
    let mut scene = last_night();
    scene.purse().cash = Won(99_000_000);
    win_at(&mut scene, Table::Slots, 3_000_000);
    win_at(&mut scene, Table::Poker, 3_000_000);
    let mut lucky = scene.clone();
    win_at(&mut scene, Table::Wolnam, 999_999);
    assert_eq!(scene.run.ending(), Some(Ending::Collected));
    win_at(&mut lucky, Table::Wolnam, 1_000_000);
    assert_eq!(lucky.run.ending(), Some(Ending::Ghost));
    let purse = lucky.view().purse;
    assert_eq!((purse.debt, purse.cash), (Won::ZERO, Won(84_650_000)));
}

#[test]
fn no_table_counts_for_more_than_half_of_baeks_share() {
    let mut scene = last_night();
    scene.play(Sit(Table::Slots));
    assert_eq!(scene.view().take_to_beat(), Some(Won(3_500_000)));
    scene.leave_with(90_000_000);
    assert_eq!(scene.view().owed_to_baek(), Some(Won(3_500_000)));
    assert_eq!(scene.view().purse.cash, Won(111_350_000));
    assert_eq!(scene.run.ending(), None);
}

#[test]
fn baek_stakes_his_book_against_twice_the_players_best_night() {
    let mut scene = last_night();
    scene.game().records[Venue::Poker] = Won(25_000_000);
    win_at(&mut scene, Table::Slots, 40_000_000);
    assert_eq!(scene.refusal(Skip), Refusal::NotHere);
    let mut at_once = scene.clone();
    win_at(&mut at_once, Table::Poker, 10_000_000);
    assert_eq!(at_once.run.ending(), Some(Ending::Feast));

    win_at(&mut scene, Table::Poker, 4_000_000);
    assert_eq!(scene.view().short_of_the_book(), Some(Won(6_000_000)));
    let [mut paid_up, mut short] = [scene.clone(), scene.clone()];
    paid_up.play(Skip);
    win_at(&mut short, Table::Wolnam, 5_999_999);
    win_at(&mut scene, Table::Wolnam, 6_000_000);
    let endings = [paid_up, short, scene].map(|it| it.run.ending().unwrap());
    assert_eq!(endings, [Ending::Ghost, Ending::Ghost, Ending::Feast]);
}

#[test]
fn a_risk_is_known_to_be_fatal_when_nothing_could_make_up_for_it() {
    let is_fatal = |scene: &Scene| scene.clone().dice("1 2 3").view().is_all_at_stake();
    assert!(!is_fatal(&Scene::on(2)));
    assert!(is_fatal(&Scene::on(3)));
    assert!(!is_fatal(&covered(3, "")));

    let [mut ahead, mut behind] = [last_night(), last_night()];
    assert!(!is_fatal(&ahead));
    win_at(&mut ahead, Table::Slots, 3_500_000);
    win_at(&mut behind, Table::Slots, 3_499_999);
    assert!(!is_fatal(&ahead) && is_fatal(&behind));
}

#[test]
fn being_caught_on_the_last_night_loses_only_that_tables_take() {
    let mut scene = last_night();
    win_at(&mut scene, Table::Slots, 3_500_000);
    let mut scene = scene.dice("2 2 5");
    scene.purse().staked = Won(9_000_000);
    scene.get_caught(score(&[0, 0, -3]));
    assert_eq!(scene.view().owed_to_baek(), Some(Won(3_500_000)));
    win_at(&mut scene, Table::Poker, 3_500_000);
    assert_eq!(scene.run.ending(), Some(Ending::Free));
}

#[test]
fn the_ending_goes_by_how_the_month_was_played() {
    let [mut won, lost] = [last_night(), Scene::on(3)];
    win_at(&mut won, Table::Slots, 3_500_000);
    win_at(&mut won, Table::Poker, 0);
    for (caught, goodwill, obligation, winning, losing) in [
        (0, 3, 2, Ending::Ghost, Ending::Hired),
        (1, 3, 2, Ending::Partner, Ending::Hired),
        (8, 3, 1, Ending::Feast, Ending::NightBoat),
        (8, 2, 1, Ending::Legend, Ending::Defaulted),
        (7, 2, 1, Ending::Free, Ending::Defaulted),
    ] {
        for (scene, take, ending) in [(&won, 3_500_000, winning), (&lost, 0, losing)] {
            let mut scene = scene.clone();
            scene.game().standing = Standing {
                caught,
                goodwill,
                obligation,
            };
            win_at(&mut scene, Table::Chinchiro, take);
            assert_eq!(scene.run.ending(), Some(ending));
        }
    }
}
