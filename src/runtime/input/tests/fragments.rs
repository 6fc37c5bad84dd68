//! Escape sequences, whole, cut, joined and broken.

use chacha20::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use ratatui::layout::Position;

use super::Wire;
use crate::app::Arrival;
use crate::runtime::input::Input;
use crate::text::typed::LONGEST_LINE;
use crate::ui::keys::Key;

/// What an input stands for, however it arrived.
#[derive(Debug, Clone, Copy, PartialEq)]
enum Meant {
    Key(Key),
    Click(u16, u16),
}

const fn key(key: Key) -> Option<Meant> {
    Some(Meant::Key(key))
}

const ESC: Meant = Meant::Key(Key::Esc);

/// Sequences as terminals send them, each with all that it may do.
const SEQUENCES: &[(&[u8], Option<Meant>)] = &[
    (b"\x1b[A", key(Key::Up)),
    (b"\x1b[B", key(Key::Down)),
    (b"\x1b[C", key(Key::Right)),
    (b"\x1b[D", key(Key::Left)),
    (b"\x1bOD", key(Key::Left)),
    (b"\x1b[H", key(Key::Home)),
    (b"\x1bOH", key(Key::Home)),
    (b"\x1b[4~", key(Key::End)),
    (b"\x1b[3~", key(Key::Delete)),
    (b"\x1b[6~", key(Key::PageDown)),
    (b"\x1b[Z", key(Key::BackTab)),
    (b"\x1bOP", key(Key::F1)),
    (b"\x1b[[A", key(Key::F1)),
    (b"\x1b[1;2C", key(Key::Right)),
    (b"\x1b[1;5D", key(Key::Left)),
    (b"\x1b[27u", key(Key::Esc)),
    (b"\x1b[<0;12;5M", Some(Meant::Click(11, 4))),
    (b"\x1b[M nq", Some(Meant::Click(77, 80))),
    (b"\x1b[<65;1;1M", key(Key::Down)),
    // Releases, movement and the other buttons.
    (b"\x1b[<0;12;5m", None),
    (b"\x1b[<35;100;20M", None),
    (b"\x1b[M#d\xe9", None),
    (b"\x1b[M#s\0", None),
    (b"\x1b[35;14;2M", None),
    (b"\x1b[13;1:3u", None),
    // Keys that the game has no use for.
    (b"\x1bOS", None),
    (b"\x1b[[D", None),
    (b"\x1b[15~", None),
    (b"\x1b[d", None),
    (b"\x1b[2$", None),
    (b"\x1b[57441;2u", None),
    // Focus, and answers.
    (b"\x1b[I", None),
    (b"\x1b[O", None),
    (b"\x1b[0n", None),
    (b"\x1b[?62;22c", None),
    (b"\x1b[?2026;2$y", None),
    (b"\x1b]11;rgb:1d1d/2b2b/3c3c\x07", None),
    (b"\x1b]11;rgb:1d1d/2b2b/3c3c\x1b\\", None),
    (b"\x1b", key(Key::Esc)),
];

fn meant(inputs: Vec<Input>) -> Vec<Meant> {
    let meant = |input| match input {
        Input::Key(key, Arrival::AfterEsc) => vec![ESC, Meant::Key(key)],
        Input::Key(key, _) => vec![Meant::Key(key)],
        Input::Click(Position { x, y }, _) => vec![Meant::Click(x, y)],
        Input::NotHeld => Vec::new(),
        other => panic!("a fragment came as {other:?}"),
    };
    inputs.into_iter().flat_map(meant).collect()
}

/// What some sequences meant, and what came of sending them.
struct Delivery {
    sent: Vec<Meant>,
    came: Vec<Meant>,
}

/// Sends some sequences in random pieces, with one of `delays` after each piece.
fn cut_and_joined(seed: u64, delays: &[u64]) -> Delivery {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let sequences: Vec<_> = (0..8)
        .map(|_| SEQUENCES.choose(&mut rng).unwrap())
        .collect();
    let bytes: Vec<u8> = sequences
        .iter()
        .flat_map(|(bytes, _)| *bytes)
        .copied()
        .collect();
    let longest = *[1, 3, 8, 40].choose(&mut rng).unwrap();
    let mut wire = Wire::default();
    let mut rest = &bytes[..];
    while !rest.is_empty() {
        let length = rng.random_range(1..=longest.min(rest.len()));
        wire.send(rest.split_off(..length).unwrap());
        wire.wait(*delays.choose(&mut rng).unwrap());
    }
    wire.wait(5_000);
    let deadline = wire.interpreter.deadline();
    assert_eq!(deadline, None, "seed {seed} would wake a game at rest");
    Delivery {
        sent: sequences.iter().filter_map(|(_, meant)| *meant).collect(),
        came: meant(wire.take()),
    }
}

#[test]
fn sequences_cut_and_joined_with_short_delays_mean_what_they_meant_whole() {
    for seed in 0..3_000 {
        let Delivery { sent, came } = cut_and_joined(seed, &[0, 1, 5, 20, 30]);
        assert_eq!(came, sent, "seed {seed}");
    }
}

/// A sequence whose `ESC` comes long before the rest can only be taken for the Esc key.
#[test]
fn however_long_the_delays_no_fragment_acts() {
    for seed in 0..3_000 {
        let Delivery { sent, came } = cut_and_joined(seed, &[0, 20, 50, 120, 400, 900]);
        let mut unmatched = sent.iter();
        for meant in came.iter().filter(|meant| **meant != ESC) {
            assert!(
                unmatched.any(|sent| sent == meant),
                "seed {seed}: {came:?} came of {sent:?}"
            );
        }
    }
}

#[test]
fn the_rest_of_a_sequence_is_no_key_even_a_minute_later() {
    for (first, rest) in [
        ("\x1b", "[D"),
        ("\x1b", "OD"),
        ("\x1b[", "d"),
        ("\x1b[0", "n"),
        ("\x1b[<0;1", "2;5m"),
    ] {
        let mut wire = Wire::default();
        wire.send(first);
        wire.wait(60_000);
        wire.take();
        wire.send(rest);
        wire.wait(1_000);
        assert_eq!(wire.take(), [], "{first:?} {rest}");
    }
}

#[test]
fn a_character_cut_in_two_is_still_one_and_bytes_that_are_not_text_are_dropped() {
    let mut wire = Wire::default();
    for piece in [
        &"ㅜ".as_bytes()[..1],
        &"ㅜ".as_bytes()[1..],
        b"\xb0\xa1\xff\xc2\x9b\xe3y",
    ] {
        wire.send(piece);
        wire.wait(300);
    }
    assert_eq!(
        meant(wire.take()),
        ['ㅜ', 'y'].map(|letter| Meant::Key(Key::Char(letter)))
    );
}

#[test]
fn the_player_can_get_out_of_anything_that_never_ends() {
    for begun in [
        "\x1b[200~abc",
        "\x1b[200~abc\x1b[20",
        "\x1b[",
        "\x1b[?",
        "\x1b[<",
        "\x1b[1;",
        "\x1b]11;",
        "\x1bP1$r",
    ] {
        for (way_out, delay) in [("q", 300), ("ㅂ", 1_500), ("\x03", 50)] {
            let mut wire = Wire::default();
            wire.send(begun);
            wire.wait(delay);
            wire.send(way_out);
            wire.wait(50);
            let quits = match wire.take().pop() {
                Some(Input::Key(key, _)) => key.on_keyboard() == Key::Char('q'),
                last => last == Some(Input::Quit),
            };
            assert!(quits, "{begun:?} {way_out:?}");
        }
    }
}

#[test]
fn a_marked_paste_is_one_text_wherever_it_is_cut() {
    let text = "n\r1\x1b[20\x1b\x1b[A\x03만원q";
    let bytes = format!("\x1b[200~{text}\x1b[201~").into_bytes();
    for cut in 1..bytes.len() {
        let mut wire = Wire::default();
        wire.send(&bytes[..cut]);
        wire.wait(30);
        wire.send(&bytes[cut..]);
        assert_eq!(wire.take(), [Input::Paste(text.to_owned())], "cut at {cut}");
    }
}

#[test]
fn of_an_endless_paste_only_enough_is_kept_to_refuse_it() {
    for mark in ["\x1b[200~", ""] {
        let mut wire = Wire::default();
        wire.send(mark);
        for _ in 0..100 {
            wire.send("12".repeat(2_000));
        }
        wire.wait(1_000);
        assert!(matches!(&wire.take()[..], [Input::Paste(text)] if text.len() == LONGEST_LINE + 1));
    }
}

#[test]
fn a_keypad_in_application_mode_types_its_keys() {
    let mut wire = Wire::default();
    for sequence in ["\x1bOs", "\x1bOp", "\x1bOy", "\x1bOl", "\x1bOM"] {
        wire.send(sequence);
        wire.wait(200);
    }
    let keys = [
        Key::digit(3),
        Key::digit(0),
        Key::digit(9),
        Key::Char(','),
        Key::Enter,
    ];
    assert_eq!(meant(wire.take()), keys.map(Meant::Key));
}

#[test]
fn arrows_and_enter_wait_for_nothing_and_letters_and_esc_for_no_time_that_shows() {
    for (bytes, key, wait) in [
        ("\x1b[A", Key::Up, 0),
        ("\r", Key::Enter, 0),
        ("n", Key::Char('n'), 8),
        ("\x1b", Key::Esc, 35),
    ] {
        let mut wire = Wire::default();
        wire.send(bytes);
        wire.wait(wait);
        assert_eq!(wire.take(), [Input::Key(key, Arrival::Pressed)]);
    }
}
