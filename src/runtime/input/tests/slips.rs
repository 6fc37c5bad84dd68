//! Slips that must not move money, and quick play that must. Nothing is animated, so nothing else
//! is in the way.

use crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

use super::Wire;
use crate::app::tests::player::Player;
use crate::app::{Effect, Message};
use crate::rules::tables::blackjack::BlackjackPlay;
use crate::rules::{Action, Mode, Table, Won};
use crate::runtime::input::interpreter::Interpreter;
use crate::runtime::input::{Input, console};
use crate::store::Speed;

const ROLL: Action = Action::Bet(Table::Chinchiro, Won(1_000));
const HIT: Action = Action::Blackjack(BlackjackPlay::Hit);
const STAND: Action = Action::Blackjack(BlackjackPlay::Stand);

/// The app, with its keys coming through the input layer.
struct Rig {
    wire: Wire,
    player: Player,
}

impl Rig {
    fn of(mut player: Player) -> Self {
        player.configure(|settings| settings.speed = Speed::Instant);
        player.effects.clear();
        Self {
            wire: Wire::default(),
            player,
        }
    }

    /// In Classic, after `keys` from town.
    fn after(keys: &str) -> Self {
        Self::of(Player::in_town(Mode::Classic, 2).keys(keys))
    }

    fn mid_hand() -> Self {
        Self::of(Player::playing(Mode::Free(Table::Blackjack), 1).keys("enter"))
    }

    /// Sends `bytes` in one read, and lets that many milliseconds pass.
    fn send(mut self, bytes: &str, milliseconds: u64) -> Self {
        self.wire.send(bytes);
        self.wait(milliseconds)
    }

    fn wait(mut self, milliseconds: u64) -> Self {
        self.wire.wait(milliseconds);
        for input in self.wire.take() {
            let message = match input {
                Input::Key(key, arrival) => Some(Message::Key(key, arrival)),
                Input::NotHeld => Some(Message::NotHeld),
                Input::Paste(text) => Some(Message::Paste(text)),
                Input::Click(position, arrival) => self
                    .player
                    .shot(80, 24)
                    .clicks
                    .key_at(position)
                    .map(|key| Message::Key(key, arrival)),
                other => panic!("{other:?}"),
            };
            if let Some(message) = message {
                self.player.send(message);
            }
        }
        self
    }

    /// Sends each character on its own.
    fn type_in(mut self, text: &str, gap: u64) -> Self {
        for letter in text.chars() {
            self = self.send(&letter.to_string(), gap);
        }
        self
    }

    fn hold(self, key: &str, pause: u64, period: u64) -> Self {
        self.send(key, pause).type_in(&key.repeat(20), period)
    }

    /// An event of the Windows console.
    fn console(mut self, code: KeyCode, kind: KeyEventKind, milliseconds: u64) -> Self {
        let event = Event::Key(KeyEvent::new_with_kind(code, KeyModifiers::NONE, kind));
        console::feed(&mut self.wire.interpreter, event, self.wire.now);
        self.wait(milliseconds)
    }

    /// A press and a release of each key on the Windows console.
    fn tap(mut self, codes: &[KeyCode], gap: u64) -> Self {
        for &code in codes {
            self = self.console(code, KeyEventKind::Press, 0);
            self = self.console(code, KeyEventKind::Release, gap);
        }
        self
    }

    /// A press and a release of the left button on `label`.
    fn click_on(&mut self, label: &str) -> String {
        let screen = self.player.screen();
        let (row, line) = screen
            .lines()
            .enumerate()
            .skip(4)
            .find(|(_, line)| line.contains(label))
            .unwrap();
        let column = line[..line.find(label).unwrap()].chars().count();
        format!("\x1b[<0;{0};{1}M\x1b[<0;{0};{1}m", column + 1, row + 1)
    }

    fn shows(&mut self, words: &str) -> bool {
        self.player.screen().contains(words)
    }

    /// Every move made, once all has gone quiet.
    fn moves(self) -> Vec<Action> {
        let mut moves = Vec::new();
        for effect in self.wait(5_000).player.effects {
            if let Effect::Save(action) = effect {
                moves.push(action);
            }
        }
        moves
    }
}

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

#[test]
fn a_double_click_is_one_click() {
    for gap in [0, 80, 200, 450] {
        let mut rig = Rig::after("");
        let click = rig.click_on("Chinchiro");
        let mut rig = rig.send(&click, gap).send(&click, 1_000);
        assert!(rig.shows("Enter roll"));
        let click = rig.click_on("Enter roll");
        assert_eq!(
            rig.send(&click, gap)
                .send(&click, 600)
                .send(&click, 0)
                .moves(),
            [ROLL, ROLL],
            "{gap}"
        );
    }
}

#[test]
fn a_triple_click_is_one_click_too_and_a_first_click_buys_no_charm() {
    let mut rig = Rig::after("1");
    let click = rig.click_on("Enter roll");
    assert_eq!(
        rig.send(&click, 280)
            .send(&click, 280)
            .send(&click, 0)
            .moves(),
        [ROLL]
    );

    let clicks = |count| {
        let mut rig = Rig::of(Player::in_town(Mode::Campaign, 2).keys("x 9"));
        let click = rig.click_on("Matchmaker");
        for _ in 0..count {
            rig = rig.send(&click, 600);
        }
        rig.moves()
    };
    assert_eq!([clicks(1), clicks(2)], [vec![], vec![Action::Buy(0)]]);
}

#[test]
fn quick_clicks_on_an_arrow_or_on_different_things_all_count() {
    let mut rig = Rig::after("1");
    let raise = rig.click_on("▲");
    let roll = rig.click_on("Enter roll");
    let rig = rig.send(&raise, 100).send(&raise, 100).send(&roll, 0);
    assert_eq!(rig.moves(), [Action::Bet(Table::Chinchiro, Won(5_000))]);

    let mut rig = Rig::after("3");
    for label in ["08", "18", "28", "38", "48", "Buy"] {
        let click = rig.click_on(label);
        rig = rig.send(&click, if label == "48" { 600 } else { 250 });
    }
    assert_eq!(
        rig.moves(),
        [Action::Ticket(vec![8, 18, 28, 38, 48].try_into().ok())]
    );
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
