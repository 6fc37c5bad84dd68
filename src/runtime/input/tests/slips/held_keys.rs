//! A key that is held down acts once; one that is pressed quickly acts each time.

use super::*;

#[test]
fn a_held_key_acts_once_on_any_keyboard() {
    // As X11, Windows, macOS and the Linux console come, and then as people set them.
    for (pause, period) in [
        (660, 40),
        (500, 33),
        (500, 83),
        (250, 92),
        (160, 15),
        (1_000, 100),
    ] {
        let mut entered = Rig::after("").hold("\r", pause, period);
        assert!(entered.shows("Enter roll"));
        assert_eq!(entered.moves(), [], "{pause} {period}");
        assert_eq!(Rig::after("1").hold("\r", pause, period).moves(), [ROLL]);
        assert_eq!(
            Rig::after("").hold("n", pause, period).moves(),
            [Action::Sleep]
        );
        assert_eq!(
            Rig::after("").hold("ㅜ", pause, period).moves(),
            [Action::Sleep]
        );
        assert_eq!(
            Rig::after("3").hold("a", pause, period).moves(),
            [Action::Ticket(None)]
        );
        assert_eq!(Rig::mid_hand().hold("h", pause, period).moves(), [HIT]);
    }
}

#[test]
fn a_held_key_stays_held_over_a_link_that_stalls_and_acts_again_once_let_go() {
    let rig = Rig::after("1")
        .hold("\r", 500, 33)
        .wait(300)
        .send(&"\r".repeat(9), 33)
        .type_in("\r\r\r", 33);
    assert_eq!(rig.wait(200).send("\r", 0).moves(), [ROLL, ROLL]);
}

#[test]
fn the_enter_that_started_the_game_does_not_play_it() {
    let launched = || {
        let mut rig = Rig::mid_hand();
        rig.wire.interpreter = Interpreter::at_launch();
        rig
    };
    for (first, period) in [(10, 33), (480, 33), (60, 83), (480, 83)] {
        assert_eq!(
            launched()
                .wait(first)
                .type_in(&"\r".repeat(12), period)
                .moves(),
            [],
            "{first} {period}"
        );
    }
    assert_eq!(launched().wait(10).send("\r", 0).moves(), [HIT]);
}

#[test]
fn repeats_whose_pause_was_never_seen_are_found_out() {
    let few = Rig::after("1").type_in(&"\r".repeat(20), 83).moves();
    assert_eq!(Rig::after("1").type_in(&"\r".repeat(60), 83).moves(), few);
    let mut bunched = Rig::after("").send("\r", 500);
    for _ in 0..5 {
        bunched = bunched.send("\r\r\r\r", 150);
    }
    assert_eq!(bunched.moves(), []);
}

#[test]
fn the_repeats_of_a_key_do_not_follow_it_to_another_screen() {
    let mut rig = Rig::after("").hold("2", 500, 33).wait(200);
    assert!(rig.shows("held key"));
    assert_eq!(
        rig.send("\r", 0).moves(),
        [Action::Bet(Table::Slots, Won(1_000))]
    );
    assert_eq!(
        Rig::after("").type_in("2200\r", 300).moves(),
        [Action::Bet(Table::Slots, Won(200))]
    );
    assert!(Rig::after("").type_in("11", 20).shows("[1 "));
}

#[test]
fn a_held_arrow_goes_on_stepping() {
    let rig = Rig::after("1")
        .send("\x1b[A", 500)
        .send("\x1b[A", 33)
        .send("\x1b[A", 33)
        .send("\r", 0);
    assert_eq!(rig.moves(), [Action::Bet(Table::Chinchiro, Won(10_000))]);
}

#[test]
fn every_press_of_a_quick_player_acts() {
    for gap in [50, 80, 100, 120, 140, 160, 200, 350, 500, 900, 1_500] {
        assert_eq!(
            Rig::after("").type_in("\r\r\r\r", gap).moves(),
            [ROLL; 3],
            "{gap}"
        );
        assert_eq!(
            Rig::after("").type_in("nnnnn", gap).moves(),
            [const { Action::Sleep }; 5],
            "{gap}"
        );
    }
    // A double tap after a pause, and a press that another key follows at once.
    assert_eq!(
        Rig::after("").send("\r", 500).type_in("\r\r", 80).moves(),
        [ROLL, ROLL]
    );
    let rig = Rig::after("")
        .send("\r", 500)
        .send("\r", 20)
        .send("\x1b", 50)
        .send("n", 0);
    assert_eq!(rig.moves(), [ROLL, Action::Sleep]);
    for gap in [10, 25, 60] {
        let rig = Rig::after("").type_in("1300\r", gap);
        assert_eq!(
            rig.moves(),
            [Action::Bet(Table::Chinchiro, Won(300))],
            "{gap}"
        );
    }
    assert_eq!(
        Rig::after("1").send("\x1b[A\r", 0).moves(),
        [Action::Bet(Table::Chinchiro, Won(2_000))]
    );
}

#[test]
fn a_key_in_doubt_waits_only_if_it_would_move_money() {
    let rig = Rig::after("1").send("\r", 500).send("\r", 0);
    assert_eq!(rig.player.played(), 2);
    assert_eq!(rig.wait(110).player.played(), 3);
    assert!(Rig::after("1").send("5", 500).send("5", 8).shows("[55 "));
}

#[test]
fn a_terminal_that_tells_of_repeats_and_releases_is_believed() {
    assert_eq!(
        Rig::after("")
            .send("\x1b[13u", 2_000)
            .send("\x1b[13;1:2u", 0)
            .moves(),
        []
    );
    let tapped = Rig::after("1")
        .send("\x1b[13u", 60)
        .send("\x1b[13;1:3u", 400)
        .send("\x1b[13u", 0);
    assert_eq!(tapped.player.played(), 3);
}

#[test]
fn the_windows_console_has_the_same_guards() {
    let paste = Vec::from_iter("5000".chars().map(KeyCode::Char).chain([KeyCode::Enter]));
    let mut pasted = Rig::after("1").tap(&paste, 0).wait(100);
    assert!(pasted.shows("[5000 "));
    assert_eq!(pasted.moves(), []);
    // Over SSH, each repeat comes as a press and a release.
    let held = Rig::after("").tap(&[KeyCode::Enter], 500);
    assert_eq!(held.tap(&[KeyCode::Enter; 3], 33).moves(), []);
    let cut = [KeyCode::Esc, KeyCode::Char('['), KeyCode::Char('D')];
    assert_eq!(Rig::mid_hand().tap(&cut, 60).moves(), []);
    assert_eq!(Rig::after("1").tap(&[KeyCode::Enter], 0).moves(), [ROLL]);
}
