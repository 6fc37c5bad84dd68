//! Classic's opening, and the town's menu.

use super::player::Player;
use crate::app::Effect;
use crate::rules::{Day, Mode, Run, Seed, Setup};
use crate::text::Lang;
use crate::ui::Place;

const TERMS: &str = "Before you sign";

fn today(player: &Player) -> Day {
    player.seen().town.unwrap().day
}

#[test]
fn a_new_run_of_classic_tells_its_rules_before_the_question() {
    let mut player = Player::playing(Mode::Classic, 1);
    let screen = player.screen();
    for figure in [TERMS, "50 million", "100 million", "6 times", "8 times"] {
        assert!(screen.contains(figure), "{figure}\n{screen}");
    }
    let mut player = player.keys("enter");
    assert_eq!(player.played(), 0);
    assert!(player.screen().contains("Take the loan"));
}

#[test]
fn every_rule_is_whole_in_the_smallest_window() {
    for (lang, endings) in [
        (Lang::En, ["30.", "lottery.", "debt.", "100 million won."]),
        (
            Lang::Ko,
            ["밤까지입니다.", "가지입니다.", "됩니다.", "있습니다."],
        ),
    ] {
        let mut player = Player::playing(Mode::Classic, 1).speaking(lang);
        let screen = player.shot(40, 12).text();
        assert!(endings.iter().all(|end| screen.contains(end)), "{screen}");
    }
}

#[test]
fn the_rules_are_not_told_to_a_run_that_is_taken_up_or_to_the_campaign() {
    let unsigned = Run::new(Setup::new(Mode::Classic, Seed(1)));
    assert!(!Player::resuming(unsigned).screen().contains(TERMS));
    assert!(!Player::playing(Mode::Campaign, 1).screen().contains(TERMS));
}

#[test]
fn in_classic_five_sleeps_as_n_does() {
    let player = Player::in_town(Mode::Classic, 1).keys("5 n");
    assert_eq!(today(&player), Day(3));
}

#[test]
fn in_classic_six_asks_before_it_quits() {
    let player = Player::in_town(Mode::Classic, 1).keys("6 enter 6 n");
    assert!(!player.effects.contains(&Effect::Quit));
    assert_eq!(today(&player), Day::FIRST);
    assert!(player.keys("6 y").effects.contains(&Effect::Quit));
}

#[test]
fn in_the_campaign_five_and_six_are_tables() {
    for digit in ["5", "6"] {
        let player = Player::in_town(Mode::Campaign, 1).keys(digit);
        let place = player.app.world.play.unwrap().place;
        assert!(matches!(place, Place::Table(_)), "{place:?}");
    }
}

#[test]
fn the_town_counts_the_days_left_as_the_lender_does() {
    let mut player = Player::in_town(Mode::Classic, 1);
    assert_eq!(player.screen().matches("30 days left").count(), 2);
    let mut player = player.keys(&"n ".repeat(28));
    assert_eq!(player.screen().matches(" 2 days left").count(), 2);
}
