//! Keys and pastes as real keyboards and terminals send them.

use std::time::{Duration, Instant};

use crate::home::Home;
use crate::window::{CTRL_C, ENTER, ESC, Window};

/// At the dice, with a stake of 100 that only wants Enter. The run has made one move.
fn at_the_dice(home: &Home) -> Window {
    let mut window = home.resume();
    window.press("1", "Enter roll");
    window.press("100", "[100 ");
    window
}

#[test]
fn a_flood_of_enters_stakes_once() {
    for flood in [ENTER.repeat(100), "\r\n".repeat(100), ENTER.repeat(3_000)] {
        let home = Home::in_town();
        let mut window = at_the_dice(&home);
        window.send(&flood);
        window.catch_up();
        assert_eq!(home.saved()["moves"], 2);
    }
}

#[test]
fn enter_held_down_stakes_once_and_again_only_when_let_go() {
    let home = Home::in_town();
    let mut window = at_the_dice(&home);
    let mut stumbles = 0;
    for _ in 0..30 {
        let sent = Instant::now();
        window.send(ENTER);
        window.watch(Duration::from_millis(20));
        // On a busy machine this test may itself let go of the key.
        stumbles += u64::from(sent.elapsed() > Duration::from_millis(75));
    }
    window.catch_up();
    let moves = home.saved()["moves"].as_u64().unwrap();
    assert!((2..=2 + stumbles).contains(&moves), "{moves} moves");
    window.lift_finger();
    window.send(ENTER);
    window.catch_up();
    assert_eq!(home.saved()["moves"], moves + 1);
}

#[test]
fn no_piece_of_a_sequence_is_a_hotkey() {
    let home = Home::new();
    home.run("plain --mode blackjack --seed 1", "bet 1000");
    let mut window = home.open("--continue --speed instant");
    window.see("double");
    window.press("\x1b\x1b[D", "Paused");
    for pieces in [
        ["\x1b", "[D"],
        ["\x1b[", "D"],
        ["\x1b[<0;1", ";1m"],
        ["\x1b", "OS"],
    ] {
        window.send(pieces[0]);
        window.lift_finger();
        window.send(pieces[1]);
    }
    window.catch_up();
    assert_eq!(home.saved()["moves"], 1);
}

#[test]
fn what_never_ends_does_not_swallow_the_way_out() {
    for (begun, way_out) in [
        ("\x1b[200~abc", CTRL_C),
        ("\x1b[200~abc", "q"),
        ("\x1b[?", "q"),
        ("\x1b[<", CTRL_C),
    ] {
        let home = Home::in_town();
        let mut window = home.resume();
        window.send(begun);
        window.until("the end of the program", |window| {
            window.lift_finger();
            window.send(way_out);
            window.has_ended()
        });
    }
}

#[test]
fn a_paste_with_no_marks_does_not_stake() {
    let home = Home::in_town();
    let mut window = home.resume();
    window.press("not now, nor on Monday", "nowhere to paste");
    window.press("1", "Enter roll");
    window.press("5000\r", "[5000 ");
    window.catch_up();
    assert_eq!(home.saved()["moves"], 1);
}

#[test]
fn a_key_release_is_not_a_press() {
    let home = Home::in_town();
    let mut window = at_the_dice(&home);
    window.send("\x1b[13;1:3u");
    window.catch_up();
    assert_eq!(home.saved()["moves"], 1);
    window.send("\x1b[13;1:1u");
    window.catch_up();
    assert_eq!(home.saved()["moves"], 2);
}

#[test]
fn a_paste_neither_stakes_nor_fires_a_hotkey() {
    let paste = |text: &str| format!("\x1b[200~{text}\x1b[201~");
    let home = Home::in_town();
    let mut window = home.resume();
    assert!(window.screen().bracketed_paste());
    window.send(&paste("n\r1\rq\x03\n"));
    window.press("1", "Enter roll");
    window.press(&paste("5,000\r\n"), "[5,000 ");
    window.press(&paste("\x1b]0;owned\x07q\r"), "owned");
    window.send(&paste(&"9\n".repeat(50_000)));
    window.catch_up();
    assert_eq!(home.saved()["moves"], 1);
    assert!(!window.written.windows(2).any(|bytes| bytes == b"\x1b]"));
}

#[test]
fn hotkeys_work_with_caps_lock_and_in_hangul_mode() {
    for [yes, next, quit] in [["Y", "N", "Q"], ["ㅛ", "ㅜ", "ㅂ"], ["ｙ", "ｎ", "ｑ"]] {
        let home = Home::new();
        let mut window = home.open("--mode classic --speed instant");
        window.see("Before you sign");
        window.press(yes, "Esc skip");
        window.press(ESC, "Sleep");
        window.press(next, "Day 2");
        window.send(quit);
        assert!(window.end().success());
    }
}

#[test]
fn hangul_that_arrives_decomposed_reads_the_same() {
    // 천원 begins with the letter that is the hotkey `c`, and 백원 with `q`.
    let spellings = [
        (
            "\u{110e}\u{1165}\u{11ab}\u{110b}\u{116f}\u{11ab}",
            "천원",
            139_000,
        ),
        (
            "\u{1107}\u{1162}\u{11a8}\u{110b}\u{116f}\u{11ab}",
            "백원",
            103_900,
        ),
    ];
    for (letters, word, cash) in spellings {
        let home = Home::in_town();
        let mut window = home.resume();
        window.press("1", "Enter roll");
        window.press(letters, &format!("[{word} "));
        window.send(ENTER);
        window.catch_up();
        assert_eq!(home.saved()["cash"], cash);
    }
}

#[test]
fn esc_and_a_key_that_arrive_together_are_both_taken() {
    let home = Home::in_town();
    let mut window = home.resume();
    window.press("1", "Enter roll");
    window.press(&format!("{ESC}2"), "Enter spin");
    window.send(&format!("{ESC}{ENTER}"));
    window.catch_up();
    assert_eq!(home.saved()["moves"], 1);
}

#[test]
fn a_click_chooses_what_is_under_it() {
    let home = Home::in_town();
    let mut window = home.resume();
    let text = window.text();
    let (row, line) = text
        .lines()
        .enumerate()
        .find(|(_, line)| line.contains("2 Slots"))
        .unwrap();
    let column = line.split("Slots").next().unwrap().chars().count();
    window.press(
        &format!("\x1b[<0;{};{}M", column + 1, row + 1),
        "Enter spin",
    );
}
