use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};
use unicode_normalization::UnicodeNormalization;

use super::command::{Request, read};
use super::*;
use crate::cli::lines::InputLine;
use crate::rules::tables::poker::PokerAction;
use crate::rules::tests::Monkey;
use crate::rules::{Action, Seed, Setup, Table};
use crate::text::{Lang, names};

pub(super) fn session(mode: Mode, seed: u64, lang: Lang) -> Session {
    Session::new(
        Run::new(Setup::new(mode, Seed(seed))),
        None,
        Vec::new(),
        lang,
    )
}

pub(super) fn transcript(mut session: Session, input: impl AsRef<[u8]>, style: Style) -> String {
    let mut output = Vec::new();
    converse(&mut session, input.as_ref(), &mut output, style).unwrap();
    String::from_utf8(output).unwrap()
}

pub(super) fn objects(mode: Mode, input: impl AsRef<[u8]>) -> Vec<Value> {
    let output = transcript(session(mode, 1, Lang::En), input, Style::Json);
    output
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

/// The line that a player of `lang` would type for `action`.
pub(super) fn typed(action: &Action, run: &Run, lang: Lang) -> String {
    let rest = match action {
        Action::Ticket(numbers) => numbers.map_or("auto".to_owned(), names::numbers),
        Action::Poker(PokerAction::Play(cards) | PokerAction::Discard(cards)) => {
            script::Script::new(lang).cards(cards)
        }
        Action::Poker(PokerAction::Pick { offer, replace }) => {
            format!(
                "{} {}",
                offer + 1,
                replace.map_or(String::new(), |slot| (slot + 1).to_string())
            )
        }
        Action::Poker(PokerAction::Reorder { from, to }) => format!("{} {}", from + 1, to + 1),
        Action::Move(steps) => steps.to_string(),
        _ => action.amount().map_or(String::new(), |amount| {
            crate::text::figures::won(lang, amount)
        }),
    };
    format!(
        "{} {rest}",
        parts::command_for(action.verb(), &run.seen())
            .unwrap()
            .word(lang)
    )
}

#[test]
fn every_move_of_every_mode_can_be_typed_and_is_told_in_both_languages() {
    let modes = Mode::all().filter(|mode| matches!(mode, Mode::Classic | Mode::Free(_)));
    for (mode, seed) in modes.flat_map(|mode| (0..12).map(move |seed| (mode, seed))) {
        let lang = Lang::ALL[seed as usize % 2];
        let (mut run, mut monkey) = (Run::new(Setup::new(mode, Seed(seed))), Monkey::new(seed));
        let mut script = String::from("help\n");
        while let Some(action) = monkey.legal(&run).filter(|_| run.played() < 120) {
            let line = typed(&action, &run, lang);
            let request = read(&InputLine::Text(line.clone()), &run, &run.seen());
            assert_eq!(request, Some(Ok(Request::Act(action.clone()))), "{line}");
            run.apply(&action).unwrap();
            script += &format!("{line}\nstatus\n");
        }
        let spoken = transcript(
            session(mode, seed, lang),
            &script,
            Style::Words { ascii: true },
        );
        assert!(spoken.is_ascii() == (lang == Lang::En), "{spoken}");
        let output = transcript(session(mode, seed, lang), &script, Style::Json);
        let last: Value = serde_json::from_str(output.lines().last().unwrap()).unwrap();
        assert_eq!(output.lines().count(), 1 + script.lines().count());
        assert_eq!(
            (&last["cash"], &last["ending"]),
            (&json!(run.seen().purse.cash), &json!(run.ending()))
        );
    }
}

#[test]
fn no_spelling_means_two_things_in_one_mode() {
    for mode in Mode::all() {
        let mut words: Vec<&str> = parts::commands(mode)
            .flat_map(|command| command.words.split(' '))
            .collect();
        words.sort_unstable();
        assert_eq!(
            words.windows(2).find(|pair| pair[0] == pair[1]),
            None,
            "{mode:?}"
        );
    }
}

#[test]
fn the_json_keeps_its_names() {
    let mut reply = objects(Mode::Classic, "yes\nticket 45 3 11 24 37\ndice 1001")
        .pop()
        .unwrap();
    assert!(
        reply["message"]
            .take()
            .as_str()
            .unwrap()
            .contains("You win ₩39,039.")
    );
    let expected = json!({
        "ok": true, "error": null, "message": null, "day": 1, "cash": 138_039, "debt": 50_000_000, "ending": null,
        "events": [{"type": "settled", "table": "chinchiro", "stake": 1001, "net": 39_039, "faces": [4, 4, 4]}],
        "moves": ["dice", "slots", "ticket", "borrow", "repay", "sleep"],
        "tickets": [{"numbers": [3, 11, 24, 37, 45], "draw_day": 6, "last_day": 8, "matches": null}],
        "draw": null, "table": null,
    });
    assert_eq!(reply, expected);
    for (table, script, keys) in [
        (Table::Wolnam, "", "cards chance"),
        (Table::Blackjack, "bet 100", "hands dealer"),
        (Table::Poker, "", "hand target score plays discards jokers"),
        (Table::Marble, "move 1", "turn players"),
    ] {
        let reply = objects(Mode::Free(table), script).pop().unwrap();
        assert!(
            keys.split(' ').all(|key| !reply["table"][key].is_null()),
            "{reply}"
        );
    }
}

#[test]
fn the_dealers_hole_card_is_not_printed_until_it_is_turned() {
    let replies = objects(Mode::Free(Table::Blackjack), "bet 100\nstatus\nstand");
    let turned = replies[3]["events"]
        .as_array()
        .unwrap()
        .iter()
        .find(|event| event["type"] == "revealed")
        .unwrap();
    let hole = turned["card"].to_string();
    assert!(
        replies[..3]
            .iter()
            .all(|reply| !reply.to_string().contains(&hole))
    );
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
        "\u{feff}# mine\r\n\r\n  YES \r\nDice\t10,000 # all I dare\r\nTICKET  Auto\r\nborrow 50k\r\nSleep".into(),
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
            objects(Mode::Classic, &script),
            objects(Mode::Classic, clean),
            "{script:?}"
        );
    }
}

#[test]
fn half_a_byte_order_mark_spoils_only_its_own_line() {
    for script in [b"\xff\nyes", b"\xfe\nyes"] {
        let replies = objects(Mode::Classic, script);
        let errors: Vec<_> = replies
            .iter()
            .map(|reply| reply["error"].as_str())
            .collect();
        assert_eq!(errors, [None, Some("not-utf8"), None]);
    }
}

#[test]
fn a_refused_command_has_its_code_and_changes_nothing() {
    let long = format!("dice 100{}", " ".repeat(20_000));
    let (classic, poker) = (
        (Mode::Classic, "yes", "dice 100"),
        (Mode::Free(Table::Poker), "status", "status"),
    );
    let marble = (Mode::Free(Table::Marble), "move 1", "move 2");
    for ((mode, before, after), line, code, cause) in [
        (
            classic,
            "slep".as_bytes(),
            "unknown-command",
            "Did you mean sleep?",
        ),
        (
            classic,
            b"xyzzy\x1b[2J",
            "unknown-command",
            "\"xyzzy[2j\" is not a command. Type help",
        ),
        (classic, b"yess", "unknown-command", "Type help"),
        (classic, b"dice 10.000", "bad-amount", "two things"),
        (classic, b"dice", "bad-amount", "Type an amount"),
        (classic, b"borrow -5", "bad-amount", "negative"),
        (classic, b"dice 99", "too-little", "₩100 to ₩100,000"),
        (classic, b"dice 100001", "too-much", "₩100 to ₩100,000"),
        (classic, b"ticket 1 2 3 4", "bad-ticket", "not 4"),
        (classic, b"sleep 5", "extra-words", "\"5\""),
        (classic, b"buy dice 5000", "bad-number", "\"dice\""),
        (classic, b"play next", "not-here", "here"),
        (classic, b"hit", "not-here", "here"),
        (classic, b"\xc0\xda\xb1\xe2", "not-utf8", "UTF-8"),
        (classic, long.as_bytes(), "line-too-long", "4096"),
        (poker, b"play 1x", "bad-cards", "\"1x\""),
        (marble, b"move 257", "bad-steps", "1 to 3"),
        (marble, b"move -1", "bad-number", "\"-1\""),
        (marble, b"move 1 2", "bad-number", "such as move 2"),
    ] {
        let mut replies = objects(
            mode,
            [before.as_bytes(), line, after.as_bytes()].join(&b'\n'),
        );
        let refusal = replies.remove(2);
        assert_eq!(
            (&refusal["ok"], &refusal["error"]),
            (&json!(false), &json!(code))
        );
        assert!(
            refusal["message"].as_str().unwrap().contains(cause),
            "{refusal}"
        );
        assert_eq!(replies, objects(mode, format!("{before}\n{after}")));
    }
}

#[test]
fn an_ending_refuses_moves_and_quit_ends_the_reading() {
    let replies = objects(Mode::Classic, "no\nsleep\nstatus\nquit\nstatus");
    let errors: Vec<_> = replies
        .iter()
        .map(|reply| reply["error"].as_str())
        .collect();
    assert_eq!(errors, [None, None, Some("run-over"), None, None]);
    assert_eq!(
        (&replies[4]["ending"], &replies[4]["moves"]),
        (&json!("declined"), &json!([]))
    );
}

#[test]
fn a_line_without_end_is_refused_at_once() {
    let mut lines = LineReader::new(io::BufReader::new(io::repeat(b'1')));
    assert_eq!(lines.next().unwrap(), Some(InputLine::TooLong));
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 600, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default()
    })]

    #[test]
    fn any_input_is_answered_without_a_panic_or_an_escape_code(
        mode: prop::sample::Index,
        text in "((yes|dice|bet|ticket|play|pick|move|주사위|갚기|.) ?(.{0,6}|[0-9]{1,21}|[\\x00-\\x1f])\n){0,5}",
        bytes: Vec<u8>,
    ) {
        let mode = *mode.get(&Mode::all().collect::<Vec<_>>());
        for input in [text.as_bytes(), &bytes] {
            let output = transcript(session(mode, 1, Lang::Ko), input, Style::Words { ascii: false });
            prop_assert!(!output.contains(|letter: char| letter.is_control() && letter != '\n'));
        }
    }
}
