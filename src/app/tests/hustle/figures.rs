//! The figures on screen, against what then happens.

use crate::app::tests::player::Player;
use crate::app::tests::scenes::hustle::{morning, played, risky_round};
use crate::rules::action::HustleAction;
use crate::rules::modes::hustle::HustleEvent;
use crate::rules::scoring::Shape;
use crate::rules::tests::long_run::{LongRun, after, chance_in};
use crate::rules::{Action, Event, Nudges, Run, Table};
use crate::text::{Lang, figures};

fn has(events: &[Event], wanted: fn(&HustleEvent) -> bool) -> bool {
    events
        .iter()
        .any(|event| matches!(event, Event::Hustle(event) if wanted(event)))
}

fn seated(table: Table) -> Run {
    played(morning(1, 10), HustleAction::Sit(table))
}

/// The chance that the line with `words` in it begins with.
fn chance_before(screen: &str, words: &str) -> f64 {
    chance_in(screen.lines().find(|line| line.contains(words)).unwrap())
}

#[test]
fn the_take_grows_by_the_amount_previewed() {
    let mut player = Player::resuming(risky_round(false).0).keys("up");
    let previewed = player.shot(40, 12).text();
    let take = player.keys("enter").seen().purse.staked;
    assert!(
        previewed.contains(&format!("= {}", figures::won(Lang::En, take))),
        "{previewed}"
    );
}

#[test]
fn a_nudge_is_caught_as_often_as_it_says() {
    let (run, action) = risky_round(false);
    let screen = Player::resuming(run.clone()).keys("up").screen();
    LongRun::of(&run, &[action]).assert_chance(chance_before(&screen, "CAUGHT"), |trial| {
        has(&trial.events, |event| {
            matches!(event, HustleEvent::Caught { .. })
        })
    });
}

#[test]
fn standing_wins_as_often_as_it_says() {
    let run = seated(Table::Blackjack);
    let screen = Player::resuming(run.clone()).screen();
    let stand = Action::Hustle(HustleAction::Score(Nudges::NONE.into()));
    LongRun::of(&run, &[stand]).assert_chance(
        chance_in(after(&screen, "Standing wins")),
        |trial| {
            has(&trial.events, |event| {
                matches!(event, HustleEvent::Settled { is_won: true, .. })
            })
        },
    );
}

#[test]
fn the_card_falls_between_the_posts_as_often_as_it_says() {
    let run = seated(Table::Wolnam);
    let screen = Player::resuming(run.clone())
        .keys("1 4")
        .shot(60, 19)
        .text();
    let moves = [
        HustleAction::Posts([0, 3].into_iter().collect()),
        HustleAction::Score(Nudges::NONE.into()),
    ];
    let is_between = |event: &HustleEvent| match event {
        HustleEvent::Settled { preview, .. } => preview.appraisal.shape == Some(Shape::Run),
        _ => false,
    };
    let chance = chance_before(&screen, "falls between");
    let trials = LongRun::of(&run, &moves.map(Action::Hustle));
    trials.assert_chance(chance, |trial| has(&trial.events, is_between));
}
