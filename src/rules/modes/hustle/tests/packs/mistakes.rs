//! Each mistake is told with its line and its cause.

use super::{pack, with};
use crate::rules::modes::hustle::Edition;
use crate::rules::modes::hustle::content::pack::{MOST_BYTES, Problem};

fn unknown(word: &str, nearest: &str) -> Problem {
    Problem::Unknown {
        word: word.to_owned(),
        nearest: vec![nearest.to_owned()],
    }
}

#[track_caller]
fn told(file: &str, text: &str) -> Vec<(usize, Problem)> {
    let mistakes = with(file, text).unwrap_err().into_iter();
    let mut told = Vec::from_iter(mistakes.map(|it| (it.line, it.problem)));
    told.sort_by_key(|(line, _)| *line);
    told
}

#[test]
fn every_misspelt_word_is_named_with_the_nearest_right_one() {
    let text = r#"[[entry]]
        id = "a"
        rarity = "comon"
        picture = "sojoo"
        abilities = [
            { on = "rond", do = [{ mult = 1 }] },
            { on = "round", if = ["riskey"], do = [{ mlut = 1 }] },
        ]
        [[entry]]
        id = "b"
        rarity = "rare"
        picture = "sojoo"
        abilities = [{ on = "always", do = [{ add = { save-heat = 1 } }] }]"#;
    let expected = [
        (3, unknown("comon", "common")),
        (6, unknown("rond", "round")),
        (7, unknown("mlut", "mult")),
        (7, unknown("riskey", "risky")),
        (12, unknown("sojoo", "soju")),
        (13, unknown("save-heat", "safe-heat")),
    ];
    assert_eq!(told("charms.toml", text), expected);
}

#[test]
fn an_ability_that_could_not_do_what_it_says_is_refused() {
    let never = |effect, needs| Problem::NeverActs { effect, needs };
    let cases = [
        (
            r#"on = "always", do = [{ mult = 2 }]"#,
            never("mult", "round, scored, kept"),
        ),
        (r#"on = "round", do = ["again"]"#, never("again", "scored")),
        (
            r#"on = "always", if = ["risky"], do = [{ carry = 1 }]"#,
            Problem::NoRound("risky"),
        ),
        (
            r#"on = { when = "sale" }, per = "scored", do = ["study"]"#,
            Problem::NoRound("scored"),
        ),
        (
            r#"on = "round", do = [{ times = 2 }]"#,
            Problem::NotHundredths,
        ),
        (
            r#"on = "round", do = [{ mutl = 2 }]"#,
            unknown("mutl", "mult"),
        ),
        (
            r#"on = "caught", do = ["study"]"#,
            unknown("caught", r#"{ when = "caught" }"#),
        ),
        (
            r#"on = "round", if = "risky", do = ["study"]"#,
            Problem::NeedsList,
        ),
        (
            r#"on = "round", do = [{ mult = "4" }]"#,
            Problem::NeedsNumber,
        ),
        (
            r#"on = "round", do = [{ mult = -4 }]"#,
            Problem::OutOfRange(0..=1_000_000),
        ),
        (r#"on = "round", do = ["spend"]"#, Problem::NeedsCharges),
        (
            r#"on = { when = "used" }, do = [{ tips = 1 }]"#,
            Problem::NeverUsed,
        ),
        (
            r#"on = { when = "sale" }, do = [{ gift = "charm" }]"#,
            Problem::EndlessGift,
        ),
        (r#"on = "round", do = [{ times = 1.5 }]"#, Problem::NotWhole),
        (
            r#"on = "round", do = [{ chips = 1, mult = 1 }]"#,
            Problem::OneAtATime,
        ),
        (
            r#"on = "round", do = ["mult"]"#,
            Problem::NeedsValue("mult".to_owned()),
        ),
        (r#"on = "round""#, Problem::Missing("do".to_owned())),
        (r#"on = "round", do = []"#, Problem::Length(1..=4)),
        (
            r#"on = "round", do = [{ mult = 1_000_001 }]"#,
            Problem::OutOfRange(0..=1_000_000),
        ),
        (
            r#"on = "always", do = [{ carry = 0 }]"#,
            Problem::OutOfRange(1..=13),
        ),
    ];
    for (ability, problem) in cases {
        let text = format!("[[entry]]\nid = 'a'\nrarity = 'rare'\nabilities = [{{ {ability} }}]");
        assert_eq!(told("charms.toml", &text), [(4, problem)], "{ability}");
    }
}

#[test]
fn a_challenge_names_only_what_there_is() {
    let text = r#"[[entry]]
        id = "9 lives"
        tier = 9
        background = "clark"
        charms = ["soju", "soju"]
        tables = []
        kit = { die = [1, 2, 3, 4, 7] }"#;
    let expected = [
        (2, Problem::BadId("9-lives".to_owned())),
        (3, Problem::OutOfRange(1..=8)),
        (4, unknown("clark", "clerk")),
        (5, Problem::Twice("soju".to_owned())),
        (6, Problem::Length(1..=5)),
        (7, Problem::OutOfRange(1..=6)),
    ];
    assert_eq!(told("challenges.toml", text), expected);
}

#[test]
fn each_wrong_number_is_told_on_its_own_line() {
    let text = "[month]\ninstalments = [1, 2]\nrisc = 3\ninterest-per = 0\n[settings]\nslots = { most = 70 }";
    let expected = [
        (2, Problem::Instalments),
        (3, unknown("risc", "risk")),
        (4, Problem::OutOfRange(1..=99)),
        (6, Problem::Fixed("most".to_owned())),
    ];
    assert_eq!(told("numbers.toml", text), expected);
    let too_many = told("numbers.toml", "\n[settings]\nslots = { usual = 70 }");
    assert_eq!(too_many, [(3, Problem::OutOfRange(1..=7))]);
}

#[test]
fn a_file_that_is_no_list_of_entries_is_refused() {
    assert_eq!(
        told("jobs.toml", "\n[entry]"),
        [(2, unknown("[entry]", "[[entry]]"))]
    );
    assert_eq!(told("jobs.toml", "[[job]]"), [(1, unknown("job", "entry"))]);
    assert!(matches!(
        told("jobs.toml", "\n\nid = ")[..],
        [(3, Problem::Syntax(_))]
    ));
    assert_eq!(
        told("jobs.toml", "id = 'a'\ntimes = 1"),
        [(1, Problem::NoHeading)]
    );
    let deep = format!("entry = {}", "[".repeat(100_000));
    assert!(matches!(
        told("jobs.toml", &deep)[..],
        [(1, Problem::Syntax(_))]
    ));
}

#[test]
fn there_is_a_limit_to_entries_to_bytes_and_to_packs() {
    let entries = "[[entry]]\n".repeat(201);
    assert_eq!(
        told("jobs.toml", &entries),
        [(201, Problem::Length(0..=200))]
    );

    let half = || pack(&[("jobs.toml", &"#".repeat(MOST_BYTES / 2 + 1))]);
    let refused = Edition::newest()
        .with_pack(half())
        .unwrap()
        .with_pack(half());
    assert_eq!(refused.unwrap_err()[0].problem, Problem::TooLarge);

    let stacked = |count| (0..count).try_fold(Edition::newest(), |all, _| all.with_pack(pack(&[])));
    assert!(stacked(8).is_ok());
    assert_eq!(
        stacked(9).unwrap_err()[0].problem,
        Problem::TooManyPacks { most: 8 }
    );
}
