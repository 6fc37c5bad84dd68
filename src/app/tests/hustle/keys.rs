//! What the keys do.

use crate::app::tests::player::Player;
use crate::app::tests::scenes::hustle::{
    at, changed, draw, first_run, morning, pawnshop, puzzle, risky_round, with_cash,
};
use crate::rules::modes::hustle::HustleView;
use crate::rules::modes::hustle::state::Stage;
use crate::rules::seen::Stop;
use crate::rules::{Day, Mode, Table, Won};
use crate::store::Speed;
use crate::ui::Place;
use crate::ui::keys::Key;

fn view(player: &Player) -> HustleView {
    player.seen().hustle().unwrap().clone()
}

#[test]
fn the_title_menu_leads_with_the_hustle_and_keeps_its_old_keys() {
    let started = |keys| Player::new().keys(keys).app.run().unwrap().setup();
    assert!(started("enter enter").is_first_run());
    let chosen = started("1 2 3").hustle.unwrap();
    assert_eq!(
        (
            chosen.background.index(),
            chosen.tier_number(),
            chosen.is_first_run
        ),
        (1, 3, false)
    );
    assert!(Player::new().keys("1 1 4").app.run().is_none());
    assert_eq!(started("2").mode, Mode::Classic);
    assert_eq!(started("4 1 1").mode, Mode::Campaign);
}

#[test]
fn a_routine_round_takes_two_keys() {
    let player = at(Table::Chinchiro).keys("enter enter enter enter");
    let view = view(&player);
    assert_eq!(view.night().unwrap().rounds_played, 2);
    assert!(view.tabletop().is_some());
}

#[test]
fn the_first_lesson_leads_to_a_safe_triple() {
    let mut player = first_run().keys("esc enter");
    assert!(player.screen().contains("Move to the 4"));
    let screen = player.keys("right up").screen();
    assert!(
        screen.contains("▸Triple") && screen.contains("Safe."),
        "{screen}"
    );
}

#[test]
fn an_enter_left_over_from_the_screen_before_decides_nothing() {
    for player in [
        Player::resuming(morning(1, 10)),
        pawnshop(),
        draw(),
        puzzle(),
    ] {
        let before = player.played();
        assert_eq!(player.keys("enter").played(), before);
    }
}

#[test]
fn a_digit_points_at_a_ware_and_a_second_buys_it() {
    let player = pawnshop().keys("4");
    assert!(view(&player).build.lessons.is_empty());
    assert_eq!(view(&player.keys("4")).build.lessons.len(), 1);
}

#[test]
fn doctoring_costs_nothing_until_it_is_confirmed() {
    let player = pawnshop().keys("3 enter enter esc esc");
    assert_eq!(view(&player).tips, 9);
    let view = view(&player.keys("enter enter left left enter"));
    let faces: Vec<u8> = view.build.kit.dice[0]
        .iter()
        .map(|face| face.number)
        .collect();
    assert_eq!(faces, [2, 3, 4, 5, 6, 6]);
}

#[test]
fn charms_are_reordered_at_a_table_and_sold_only_away_from_it() {
    let held = |player: &Player| view(player).game.build.charms;
    let before = held(&at(Table::Slots));
    let mut player = at(Table::Slots).keys("c right s");
    assert_eq!(held(&player)[..2], [before[1], before[0]]);
    assert!(player.screen().contains("Finish the night"));
    assert_eq!(held(&pawnshop().keys("c s y")), before[1..4]);
}

#[test]
fn a_nudge_that_is_refused_says_why_and_moves_nothing() {
    let mut player = at(Table::Chinchiro).keys("space enter");
    let before = player.screen();
    player = player.keys("up");
    assert!(player.screen().contains("A rethrown die cannot be nudged"));
    assert_eq!(player.keys("1").screen(), before);
}

#[test]
fn nothing_gives_being_caught_away_before_the_verdict() {
    let (run, action) = risky_round(true);
    let mut player = Player::resuming(run).act(action);
    while !player.screen().contains("Heads turn") {
        assert!(!player.screen().contains("CAUGHT"));
        player = player.after(100);
    }
    let player = player.press(Key::Char('z')).settled();
    assert_eq!(view(&player).standing.caught, 1);
}

#[test]
fn a_whole_day_leads_back_to_the_street_with_the_take_in_hand() {
    let player = Player::resuming(morning(1, 10))
        .keys("1")
        .keys(&"enter ".repeat(8));
    let take = view(&player).take();
    assert!(take > Won::ZERO);
    let view = view(&player.keys("enter n"));
    assert_eq!((view.day, view.purse.cash), (Day(11), Won(120_000) + take));
    assert!(!matches!(view.stage, Stage::Night(_) | Stage::Shop(_)));
}

#[test]
fn no_amount_of_cash_covers_what_must_be_won_from_baek() {
    let rich = with_cash(&morning(1, 30), Won(90_000_000));
    let screen = Player::resuming(rich).screen();
    assert!(screen.contains("₩6,000,000 short"), "{screen}");
}

#[test]
fn every_line_of_the_farewell_has_something_above_it() {
    let mut player = Player::resuming(morning(1, 27)).keys("enter enter enter w y");
    let mut pages = 0;
    while player.app.world.play.as_ref().unwrap().place != Place::Led(Stop::Ending) {
        assert!(pages < 50, "it never ends");
        let screen = player.screen();
        assert!(
            screen.lines().take(10).any(|it| !it.trim().is_empty()),
            "{screen}"
        );
        player = player.keys("enter");
        pages += 1;
    }
    assert!(pages > 2);
    assert_eq!(player.screen(), player.after(0).screen());
}

#[test]
fn a_risk_that_could_end_the_run_says_so() {
    for (cash, is_fatal) in [(1, true), (900_000, false)] {
        let run = changed(&morning(1, 12), |game| game.heat.0.fill(3));
        let mut player = Player::resuming(with_cash(&run, Won(cash))).keys("1 1 up");
        let screen = player.screen();
        assert!(screen.contains("CAUGHT"), "{screen}");
        assert_eq!(screen.contains("the run ends"), is_fatal, "{screen}");
    }
}

#[test]
fn one_key_picks_every_die_to_be_rethrown() {
    let view = view(&at(Table::Chinchiro).keys("a enter"));
    assert!(
        view.tabletop()
            .unwrap()
            .pieces
            .iter()
            .all(|die| die.is_fresh)
    );
}

#[test]
fn a_collection_that_is_paid_is_not_still_shown_as_due() {
    let rich = with_cash(&morning(1, 12), Won(900_000));
    let mut player = Player::resuming(rich).keys("enter enter enter w y esc");
    let screen = player.screen();
    assert!(screen.contains("Due in 3 nights"), "{screen}");
}

#[test]
fn being_caught_in_a_showdown_stays_on_screen_until_the_collector_comes() {
    let (run, action) = risky_round(true);
    let mut player = Player::resuming(changed(&run, |game| game.day = Day(12)))
        .act(action)
        .settled();
    let screen = player.screen();
    assert!(
        screen.contains("CAUGHT!") && !screen.contains("rounds left"),
        "{screen}"
    );
}

#[test]
fn being_caught_waits_for_a_key_even_with_no_animation() {
    let (run, action) = risky_round(true);
    let mut player = Player::resuming(run);
    player.configure(|settings| settings.speed = Speed::Instant);
    player = player.act(action);
    assert!(player.screen().contains("CAUGHT!"));
    let screen = player.keys("enter").screen();
    assert!(
        screen.contains("Pawnshop") && screen.contains("on the table"),
        "{screen}"
    );
}

#[test]
fn a_trick_on_one_die_keeps_the_nudge_of_another() {
    let mut player = Player::resuming(risky_round(false).0).keys("up right t enter");
    assert_eq!(view(&player).night().unwrap().cheats_used, 1);
    assert!(player.screen().contains("CAUGHT"), "{}", player.screen());
}
