//! Unlocks, the daily run, borrowing again and practice, on screen.

use crate::app::tests::player::Player;
use crate::app::tests::scenes::beyond::{
    daily_ending, endless, recording, records_with, reviewed, won,
};
use crate::app::{Effect, Message};
use crate::rules::modes::hustle::content::Feats;
use crate::rules::modes::hustle::{Edition, HustleStart};
use crate::rules::{Action, Day, Seed};
use crate::ui::keys::Key;
use crate::ui::{Command, PageId};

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
    let mut first = won(&[]).keys("f");
    assert!(first.screen().contains("★ Face to face"));
    assert!(
        !won(&["long-way-round"])
            .keys("f")
            .screen()
            .contains("Face to face")
    );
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

fn is_saving(player: &Player) -> bool {
    let mut effects = player.effects.iter();
    effects.any(|effect| matches!(effect, Effect::Save(_) | Effect::Begin))
}

#[test]
fn a_mistake_is_taken_over_at_its_position_and_nothing_is_saved() {
    assert!(won(&[]).keys("c").effects.contains(&Effect::Review));
    let player = reviewed();
    let coaching = player.app.world.coaching.as_ref().unwrap();
    let mistake = coaching.review.as_ref().unwrap().mistakes[0].clone();
    let mut player = player.keys("1 enter");
    assert_eq!(player.seen().hustle().unwrap().game, mistake.view.game);
    assert!(player.screen().contains("Practice"));

    player = player.act(Action::Hustle(mistake.better)).settled();
    assert_eq!(player.played(), mistake.moves_before as u64 + 1);
    assert!(player.effects.contains(&Effect::LetGo) && !is_saving(&player));
    player.app.execute(Command::Open(PageId::Pause));
    assert!(player.keys("c").screen().contains("costliest"));
}

#[test]
fn a_replay_is_taken_over_where_it_stands() {
    let watching = Player::new().sent(Message::Watch(recording()));
    let player = watching.press(Key::Right).press(Key::Right).keys("t");
    assert_eq!(player.app.run(), Some(&recording().after(2).unwrap().run));
    let choice = player.seen().hustle().unwrap().choices()[0];
    let player = player.act(Action::Hustle(choice.action));
    assert!(player.played() == 3 && !player.app.is_unsaved() && !is_saving(&player));
}
