//! Esc and Alt, joined to another key or cut from one.

use super::*;

#[test]
fn esc_then_an_arrow_is_those_two_keys() {
    let mut rig = Rig::mid_hand().send("\x1b\x1b[D", 100);
    assert!(rig.shows("Paused"));
    assert_eq!(rig.moves(), []);
    for delay in [0, 20, 60, 600, 3_000] {
        for rest in ["[D", "OD", "[H", "OS", "[<0;1;1m"] {
            assert_eq!(
                Rig::mid_hand().send("\x1b", delay).send(rest, 0).moves(),
                [],
                "{delay} {rest}"
            );
        }
    }
}

#[test]
fn a_chord_in_a_field_edits_or_does_nothing() {
    let harmless = [
        "\x1bb",
        "\x1bf",
        "\x1bd",
        "\x1br",
        "\x1bn",
        "\x1b\r",
        "\x1b\x1b[D",
        "\x1b[1;3D",
        "\x1b[1;5C",
        "\x02",
    ];
    for chord in harmless {
        let rig = Rig::after("4 right 50000").send(chord, 200).send("\r", 0);
        assert_eq!(rig.moves(), [Action::Repay(Won(50_000))], "{chord:?}");
    }
    let stepped = Rig::after("4 right").send("\r", 0).moves();
    for chord in ["\x1bb", "\x1b\x7f", "\x1b[1;3D"] {
        assert_eq!(
            Rig::after("4 right").send(chord, 200).send("\r", 0).moves(),
            stepped,
            "{chord:?}"
        );
    }
    let edited = Rig::after("4 right 700")
        .send("\x1b\x7f", 200)
        .send("500", 200)
        .send("\x1bb", 200)
        .send("2", 200);
    assert_eq!(edited.send("\r", 0).moves(), [Action::Repay(Won(2_500))]);
}

#[test]
fn esc_and_a_new_amount_that_tmux_has_joined_replace_the_old_one() {
    let rig = Rig::after("4 5000")
        .send("\x1b2", 100)
        .type_in("0000\r", 100);
    assert_eq!(rig.moves(), [Action::Borrow(Won(20_000))]);
}

#[test]
fn a_key_with_alt_never_moves_money() {
    for chord in ["\x1bn", "\x1b\r", "\x1b[110;3u"] {
        for keys in ["", "1", "esc"] {
            assert_eq!(
                Rig::after(keys).send(chord, 0).moves(),
                [],
                "{keys} {chord:?}"
            );
        }
    }
}
