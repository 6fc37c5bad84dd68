//! Unlocks, the daily run, borrowing again and practice, on screen.

use crate::app::tests::player::Player;
use crate::app::tests::scenes::beyond::{daily_ending, endless, records_with, reviewed, won};
use crate::app::{Effect, Message};
use crate::rules::modes::hustle::content::Feats;
use crate::rules::modes::hustle::{Edition, HustleStart};
use crate::rules::{Day, Seed};

fn start(player: &Player) -> HustleStart {
    player.app.run().unwrap().setup().hustle.unwrap()
}

fn at_the_menu(feats: &[&str]) -> Player {
    Player::new()
        .keys("1")
        .sent(Message::Records(records_with(feats)))
}

#[test]
fn a_run_from_the_menu_leaves_out_what_is_locked() {
    let all = Edition::newest();
    let undone = start(&at_the_menu(&["black-eye"]).keys("1 1")).undone;
    let is_locked = |name| undone.locks_charm(all.charms.named(name).unwrap(), &all);
    assert!(is_locked("phoenix") && !is_locked("sour-grapes") && !is_locked("soju"));
}

#[test]
fn a_background_waits_for_its_feat() {
    let mut locked = at_the_menu(&[]).keys("4");
    assert_eq!(locked.app.pages.len(), 2);
    assert!(locked.screen().contains("The prodigal returns"));
    assert_eq!(
        start(&at_the_menu(&["prodigal"]).keys("4 1"))
            .background
            .index(),
        3
    );
}

#[test]
fn the_setting_and_a_chosen_seed_each_open_everything() {
    let mut by_setting = at_the_menu(&[]);
    by_setting.configure(|settings| settings.unlock_all = true);
    let started = start(&by_setting.keys("8 8"));
    assert_eq!((started.undone, started.tier_number()), (Feats::NONE, 8));

    let by_seed = at_the_menu(&[])
        .sent(Message::SeedChosen(Seed(5)))
        .keys("8 1");
    assert_eq!(start(&by_seed).undone, Feats::NONE);
}

#[test]
fn the_ending_tells_only_of_feats_that_are_new() {
    let mut first = won(&[]);
    assert!(first.screen().contains("★ Face to face"));
    assert!(!won(&["long-way-round"]).screen().contains("Face to face"));
}

#[test]
fn a_win_can_be_borrowed_on_and_that_move_is_saved() {
    let mut player = endless();
    assert!(matches!(player.effects.last(), Some(Effect::Save(_))));
    assert_eq!(player.seen().town.unwrap().day, Day(31));
    let screen = player.screen();
    assert!(screen.contains("Day 31 · Endless"), "{screen}");
}

#[test]
fn a_daily_runs_ending_is_shared_and_going_again_is_no_daily_run() {
    assert!(
        Player::new()
            .keys("5")
            .effects
            .contains(&Effect::BeginDaily)
    );
    let player = daily_ending();
    let lines = "Last Won, daily run 2027-03-01\n✗ · · · · · · · · ·\nFell on day 3. Never caught.";
    assert!(player.effects.contains(&Effect::Share(lines.to_owned())));
    assert!(!start(&player.keys("r")).is_daily);
}
