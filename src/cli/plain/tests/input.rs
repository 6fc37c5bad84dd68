//! What line mode makes of input that is odd, wrong or not text at all.

use std::io;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};
use unicode_normalization::UnicodeNormalization;

use super::{message, new_run, replies_to, request, transcript};
use crate::cli::lines::{InputLine, LineReader};
use crate::cli::plain::command::Request;
use crate::cli::plain::conversation::ReplyFormat;
use crate::rules::{Action, Mode, Table, Won};
use crate::text::Lang;

fn error_codes(replies: &[Value]) -> Vec<Option<&str>> {
    replies
        .iter()
        .map(|reply| reply["error"].as_str())
        .collect()
}

#[test]
fn a_script_reads_the_same_however_it_was_typed_or_saved() {
    let clean = "yes\ndice 10000\nticket auto\nborrow 50000\nsleep\n";
    let korean = "네\n주사위만원\n복권 자동\n오만원 빌리기\n다음 날";
    let utf16 = |unit: fn(u16) -> [u8; 2]| {
        format!("\u{feff}{korean}")
            .encode_utf16()
            .flat_map(unit)
            .collect()
    };
    let scripts: [Vec<u8>; 10] = [
        "\u{feff}# mine\r\n\r\n  YES \r\nDice\t10,000 # all I dare\r\n\
         TICKET  Auto\r\nborrow 50k\r\nSleep"
            .into(),
        "Yes.\rdice: ten thousand won\r\"ticket auto\"\rloan=₩50,000;\rnext day!\r".into(),
        "ｙｅｓ\ndice10k\nlottery random\nborrow　５００００\nsleep".into(),
        [b"# \xbc\xb3\xc1\xa4\n", clean.as_bytes()].concat(),
        "yes\nplay dice 10000\nbuy a lottery ticket auto\nborrow 50000\ngo to bed".into(),
        "예\n만원을 굴리기\n복권을 자동 구매\n오만원을 빌리기\n자기".into(),
        korean.into(),
        korean.nfd().collect::<String>().into(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
    ];
    for script in scripts {
        assert_eq!(
            replies_to(Mode::Classic, &script),
            replies_to(Mode::Classic, clean),
            "{script:?}"
        );
    }
}

#[test]
fn the_glossarys_words_ask_for_the_same_as_the_english_commands() {
    let mut campaign = new_run(Mode::Campaign, 1);
    campaign.apply(&Action::Yes).unwrap();
    assert_eq!(
        request("잠자기", &campaign),
        Ok(Request::Act(Action::Sleep))
    );
    campaign
        .apply(&Action::Bet(Table::Chinchiro, Won(1_000)))
        .unwrap();
    let hustle = new_run(Mode::Hustle, 1);
    for (run, command, lines) in [
        (
            &campaign,
            "nudge 4 4 4",
            "밀기 4 4 4|4 4 4 밀기|손대기 4 4 4|손기술 4 4 4",
        ),
        (&campaign, "status", "의심|heat"),
        (&campaign, "odds", "족보|배당"),
        (&hustle, "status", "의심|heat"),
        (&hustle, "shapes", "족보|수련"),
    ] {
        let meant = request(command, run).unwrap();
        for line in lines.split('|') {
            assert_eq!(request(line, run).as_ref(), Ok(&meant), "{line}");
        }
    }
}

#[test]
fn half_a_byte_order_mark_spoils_only_its_own_line() {
    for input in [b"\xff\nyes", b"\xfe\nyes"] {
        let replies = replies_to(Mode::Classic, input);
        assert_eq!(error_codes(&replies), [None, Some("not-utf8"), None]);
    }
}

/// Two good commands, for a bad one to be typed between.
struct Between {
    mode: Mode,
    before: &'static str,
    after: &'static str,
}

impl Between {
    /// Asserts that `line` is refused with `code`, in words that mention `cause`, and that the run
    /// goes on as if it had not been typed.
    #[track_caller]
    fn refuses(&self, line: impl AsRef<[u8]>, code: &str, cause: &str) {
        let Self {
            mode,
            before,
            after,
        } = *self;
        let input = [before.as_bytes(), line.as_ref(), after.as_bytes()].join(&b'\n');
        let mut replies = replies_to(mode, input);
        let refusal = replies.remove(2);
        assert_eq!(refusal["ok"], false);
        assert_eq!(refusal["error"], code);
        assert!(message(&refusal).contains(cause), "{refusal}");
        assert_eq!(replies, replies_to(mode, format!("{before}\n{after}")));
    }
}

#[test]
fn a_refused_command_has_its_code_and_changes_nothing() {
    let classic = Between {
        mode: Mode::Classic,
        before: "yes",
        after: "dice 100",
    };
    classic.refuses("slep", "unknown-command", "Did you mean sleep?");
    classic.refuses(
        "xyzzy\x1b[2J",
        "unknown-command",
        "\"xyzzy[2j\" is not a command. Type help",
    );
    classic.refuses("yess", "unknown-command", "Type help");
    classic.refuses("dice 10.000", "bad-amount", "two things");
    classic.refuses("dice", "bad-amount", "Type an amount");
    classic.refuses("borrow -5", "bad-amount", "negative");
    classic.refuses("dice 99", "too-little", "₩100 to ₩100,000");
    classic.refuses("dice 100001", "too-much", "₩100 to ₩100,000");
    classic.refuses("ticket 1 2 3 4", "bad-ticket", "not 4");
    classic.refuses("sleep 5", "extra-words", "\"5\"");
    classic.refuses("buy dice 5000", "bad-number", "\"dice\"");
    classic.refuses("play next", "not-here", "here");
    classic.refuses("hit", "not-here", "here");
    classic.refuses(b"\xc0\xda\xb1\xe2", "not-utf8", "UTF-8");
    let long = format!("dice 100{}", " ".repeat(20_000));
    classic.refuses(long, "line-too-long", "4096");

    let poker = Between {
        mode: Mode::Free(Table::Poker),
        before: "status",
        after: "status",
    };
    poker.refuses("play 1x", "bad-cards", "\"1x\"");

    let marble = Between {
        mode: Mode::Free(Table::Marble),
        before: "move 1",
        after: "move 2",
    };
    marble.refuses("move 257", "bad-steps", "1 to 3");
    marble.refuses("move -1", "bad-number", "\"-1\"");
    marble.refuses("move 1 2", "bad-number", "such as move 2");
}

#[test]
fn an_ending_refuses_moves_and_quit_ends_the_reading() {
    let replies = replies_to(Mode::Classic, "no\nsleep\nstatus\nquit\nstatus");
    assert_eq!(
        error_codes(&replies),
        [None, None, Some("run-over"), None, None]
    );
    assert_eq!(replies[4]["ending"], "declined");
    assert_eq!(replies[4]["moves"], json!([]));
}

#[test]
fn a_line_without_end_is_refused_at_once() {
    let mut lines = LineReader::new(io::BufReader::new(io::repeat(b'1')));
    assert_eq!(lines.next().unwrap(), Some(InputLine::TooLong));
}

/// Up to five lines: a command or any letter, then any text, a number or a control character.
const NEARLY_COMMANDS: &str = concat!(
    "((yes|dice|bet|ticket|play|pick|move|주사위|갚기|.) ?",
    "(.{0,6}|[0-9]{1,21}|[\\x00-\\x1f])\n){0,5}",
);

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 600,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_input_is_answered_without_a_panic_or_an_escape_code(
        mode: prop::sample::Index,
        text in NEARLY_COMMANDS,
        bytes: Vec<u8>,
    ) {
        let run = new_run(*mode.get(&Mode::all().collect::<Vec<_>>()), 1);
        for input in [text.as_bytes(), &bytes] {
            let output = transcript(&run, Lang::Ko, input, ReplyFormat::Words { ascii: false, is_terminal: false });
            prop_assert!(!output.contains(|letter: char| letter.is_control() && letter != '\n'));
        }
    }
}
