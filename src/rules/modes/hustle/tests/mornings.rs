//! The lottery, morning events, and Bomi's puzzle.

use super::scene::tips;
use super::{CONTENT, Scene, has, nudges};
use crate::rules::action::HustleAction::{Choose, Draw, Sit, Skip, Sleep, Ticket};
use crate::rules::lottery::TicketNumbers;
use crate::rules::modes::hustle::HustleEvent::{BallsDrawn, LotteryDecided, PuzzleEnded};
use crate::rules::modes::hustle::state::{Item, Stage};
use crate::rules::modes::hustle::{HustleEvent, TipReason};
use crate::rules::{Day, Percent, Refusal, Table};

fn numbers(all: [u64; 5]) -> TicketNumbers {
    TicketNumbers::try_from(all.to_vec()).unwrap()
}

#[test]
fn a_ticket_costs_a_tip_and_three_are_the_most() {
    let mut scene = Scene::new().shopping("", 5);
    for _ in 0..3 {
        scene.play(Ticket(None));
    }
    assert_eq!(scene.view().tips, 2);
    assert_eq!(
        scene.refusal(Ticket(None)),
        Refusal::EnoughTickets { most: 3 }
    );
    let late = Scene::on(27).shopping("", 5);
    assert_eq!(late.refusal(Ticket(None)), Refusal::NoMoreDraws);
}

#[test]
fn saturday_has_a_draw_for_whoever_holds_a_ticket_and_skipping_stops_for_it() {
    let mut scene = Scene::on(19);
    scene.purse().cash = scene.view().due();
    let mut without = scene.clone();
    assert!(!has!(without.play(Skip), BallsDrawn(_)));
    assert_eq!(without.view().day, Day(21));

    scene.game().tickets.push(numbers([3, 11, 24, 37, 45]));
    assert!(has!(scene.play(Skip), BallsDrawn(_)));
    assert_eq!(scene.view().day, Day(20));
    assert_eq!(scene.refusal(Sit(Table::Slots)), Refusal::DrawFirst);
}

fn draw(balls: [u64; 5]) -> Scene {
    let mut scene = Scene::new();
    scene.game().tickets.push(numbers([3, 11, 24, 37, 45]));
    scene.game().stage = Stage::Draw(numbers(balls));
    scene
}

#[test]
fn six_nudges_move_the_balls_and_the_matches_decide_the_prize() {
    let scene = draw([1, 10, 21, 30, 50]);
    let too_many = Refusal::TooManyNudges { most: 6 };
    assert_eq!(scene.refusal(Draw(nudges(&[2, 1, 3, 1]))), too_many);
    assert_eq!(scene.refusal(Draw(nudges(&[-1]))), Refusal::OffTheEnd);
    assert_eq!(
        scene.refusal(Draw(nudges(&[0, 0, 0, 0, 1]))),
        Refusal::OffTheEnd
    );

    assert_eq!(tips(&scene.clone().play(Draw(nudges(&[2])))), []);
    let two = scene.clone().play(Draw(nudges(&[2, 1])));
    assert_eq!(tips(&two), [(TipReason::Lottery, 1)]);

    let mut three = scene.clone();
    three.play(scene.view().choices()[0].action);
    let view = three.view();
    assert!(matches!(view.prize().unwrap().items[0], Item::Trick(_)));
    assert!(view.tickets.is_empty());
}

#[test]
fn two_balls_on_one_number_match_once() {
    let events = draw([10, 12, 20, 30, 40]).play(Draw(nudges(&[1, -1])));
    let (balls, matches) = ([11, 11, 20, 30, 40], vec![1]);
    assert_eq!(events, [LotteryDecided { balls, matches }]);
}

/// On the morning of day 5, when the puzzle has this chance.
fn woken(puzzle: Percent, seed: u64) -> Scene {
    let scene = Scene::on(4).with_content(|content| content.numbers.puzzle.chance = puzzle);
    let mut scene = scene.reseeded(seed).shopping("", 1);
    scene.play(Sleep);
    scene
}

#[test]
fn an_event_waits_for_an_answer_that_can_be_paid_for() {
    let mut scene = woken(Percent::ZERO, 1);
    assert_eq!(scene.refusal(Sit(Table::Slots)), Refusal::ChooseFirst);
    assert_eq!(scene.refusal(Choose(0)), Refusal::NoTips { needed: 2 });
    assert_eq!(
        scene.refusal(Choose(3)),
        Refusal::NoSuchChoice { choices: 3 }
    );
    scene.game().tips = 3;
    scene.play(Choose(0));
    let view = scene.view();
    assert_eq!((view.tips, view.standing.goodwill), (1, 1));
    assert!(view.prize().is_some());
}

#[test]
fn an_answer_may_hold_for_the_month_and_its_event_never_comes_again() {
    let mut scene = woken(Percent::ZERO, 1);
    scene.play(Choose(1));
    scene.idle_until(13);
    let view = scene.view();
    assert_eq!(
        view.answers,
        [(CONTENT.incidents.named("pedlar").unwrap(), 1)]
    );
    assert_eq!(view.standing.obligation, 1);
    scene.game().last_played = Default::default();
    assert_eq!(scene.dice("5 5 1").pays(), (20 + 100) * 2);
}

/// Whether some moves from here win the puzzle, and its tips.
fn can_win(scene: &Scene, choice: usize) -> bool {
    let mut scene = scene.clone();
    let events: Vec<HustleEvent> = scene.play(Choose(choice));
    if has!(events, PuzzleEnded { .. }) {
        let is_won = has!(events, PuzzleEnded { is_won: true });
        assert_eq!(tips(&events) == [(TipReason::Puzzle, 4)], is_won);
        return is_won;
    }
    (0..3).any(|next| can_win(&scene, next))
}

#[test]
fn exactly_one_first_move_wins_the_puzzle() {
    for seed in 0..12 {
        let scene = woken(Percent::WHOLE, seed);
        assert_eq!((0..3).filter(|first| can_win(&scene, *first)).count(), 1);
    }
}
