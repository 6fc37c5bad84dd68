//! Text that is not a hotkey: pastes, input methods and other keyboard layouts.

use super::*;

#[test]
fn the_enter_that_makes_an_input_method_send_a_hotkey_does_nothing_more() {
    for (letter, lag) in [("ㄴ", 0), ("ㄴ", 60), ("\u{1102}", 0)] {
        let mut rig = Rig::mid_hand().send(letter, lag).send("\r", 50);
        assert!(rig.shows("Han/Eng"));
        assert_eq!(rig.moves(), [STAND]);
    }
    assert_eq!(Rig::mid_hand().send("ㄴ\r\n", 0).moves(), [STAND]);
    assert_eq!(
        Rig::mid_hand().send("ㄴ", 200).send("\r", 0).moves().len(),
        2
    );
    assert!(Rig::after("").send("누", 50).shows("Han/Eng"));
}

#[test]
fn the_enter_that_makes_an_input_method_send_a_word_submits_it() {
    for last in ["원\r", "\u{110b}\u{116f}\u{11ab}\r"] {
        let rig = Rig::after("1").send("만", 200).send(last, 0);
        assert_eq!(rig.moves(), [Action::Bet(Table::Chinchiro, Won(10_000))]);
    }
}

#[test]
fn a_burst_of_text_is_a_paste() {
    let sentence = "Not now, and not on Monday either: I am in the bank until noon.\r\n";
    for gap in [0, 1, 5] {
        let mut pasted = Rig::after("1").type_in("5000\r", gap).wait(100);
        assert!(pasted.shows("= ₩5,000") && pasted.shows("Press Enter"));
        assert_eq!(
            pasted.send("\r", 0).moves(),
            [Action::Bet(Table::Chinchiro, Won(5_000))]
        );
        for text in [sentence, "no", "n\n", "nnn", "ㅜㅜ", "1\r", "n\tn\r"] {
            assert_eq!(Rig::after("").type_in(text, gap).moves(), [], "{text}");
        }
    }
    assert!(Rig::after("").send(sentence, 500).shows("nowhere to paste"));
    for text in [
        "\r5000\r",
        "10k\r",
        "5000\x1b[A\r",
        "5000\x1b[0m\r",
        "5000\x7f\r",
    ] {
        assert_eq!(Rig::after("1").send(text, 0).moves(), [], "{text:?}");
    }
}

#[test]
fn the_last_packet_of_a_paste_is_no_key() {
    assert_eq!(
        Rig::after("")
            .send(&"a long way ".repeat(100), 150)
            .send("n", 0)
            .moves(),
        []
    );
    for rest in ["\r", "0\r", "\r\x1b[201~"] {
        assert_eq!(
            Rig::after("1")
                .send("\x1b[200~500", 600)
                .send(rest, 600)
                .send("\x1b[201~", 0)
                .moves(),
            []
        );
    }
}

#[test]
fn a_currency_whose_first_letter_is_a_hotkey_is_text() {
    for (text, gap) in [("KRW 50,000", 120), ("krw50000", 700), ("KRW 50,000", 0)] {
        for (keys, action) in [
            ("1", Action::Bet(Table::Chinchiro, Won(50_000))),
            ("4", Action::Borrow(Won(50_000))),
        ] {
            assert_eq!(
                Rig::after(keys)
                    .type_in(text, gap)
                    .wait(200)
                    .send("\r", 0)
                    .moves(),
                [action],
                "{text}"
            );
        }
    }
}

#[test]
fn hotkeys_work_on_other_layouts_but_a_brushed_quote_commits_to_nothing() {
    assert_eq!(
        Rig::after("").type_in("т&\r", 200).moves(),
        [Action::Sleep, ROLL]
    );
    assert!(Rig::after("").send("'", 50).shows("Enter borrow"));
    let starts = |keys: &str| {
        let rig = Rig::of(Player::new().keys("3")).type_in(keys, 400);
        rig.player.effects.contains(&Effect::Begin)
    };
    assert_eq!(["é", "'", "''"].map(starts), [true, false, true]);
}
