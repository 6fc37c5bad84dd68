//! Packs, through the real binary.

use std::fs;

use serde_json::{Value, json};

use super::Home;
use super::hustle::{greedy, play};

/// With the example pack in `mine`.
fn author() -> Home {
    let home = Home::new();
    assert_eq!(home.run("pack new mine", "").status, Some(0));
    home
}

fn rice_cake(home: &Home, lang: &str) -> Value {
    let all = home
        .run(&format!("codex --json --pack mine --lang {lang}"), "")
        .last();
    let mut entries = all.as_array().unwrap().iter();
    entries.find(|it| it["id"] == "rice-cake").unwrap().clone()
}

#[test]
fn the_example_is_sound_and_can_be_listed_played_and_measured() {
    let home = author();
    let checked = home.run("pack check mine", "");
    assert!(checked.status == Some(0) && checked.out.contains("+3 mult for each even piece"));
    assert_eq!(rice_cake(&home, "ko")["name"], "찹쌀떡");
    let opening = home
        .run("plain --json --pack mine --challenge try-it", "")
        .last();
    assert_eq!(opening["hustle"]["charms"][0]["name"], "Rice cake");
    assert_eq!(opening["hustle"]["packs"], json!(["mine"]));
    let measured = home.run(
        "sim --json --pack mine --challenge try-it --runs 2 --bot novice",
        "",
    );
    assert_eq!(measured.last()["runs"], 2);
}

#[test]
fn the_check_says_where_a_boss_sits_and_what_is_capped() {
    let home = author();
    let bosses = "[[entry]]\nid = 'welder'\nfrom = 1\nabilities = [\n\
                  { on = { scored = { suit = 'hearts' } }, do = ['mute', { chips = 1 }] },\n\
                  { on = 'always', do = [{ add = { plays = 1 } }] }]";
    fs::write(home.path("mine/bosses.toml"), bosses).unwrap();
    let checked = home.run("pack check mine", "").out;
    for note in [
        "sets nothing off. +1 chips for each",
        "only at: Wolnam-ppong, Blackjack, Joker poker",
        "`plays` is usually 4, and is kept from 1 to 4",
    ] {
        assert!(checked.contains(note), "{checked}");
    }
}

#[test]
fn nothing_is_written_over() {
    let home = author();
    fs::write(home.path("mine/en.ftl"), "# mine").unwrap();
    assert_eq!(home.run("pack new mine", "").status, Some(1));
    assert_eq!(
        fs::read_to_string(home.path("mine/en.ftl")).unwrap(),
        "# mine"
    );
}

#[test]
fn one_language_is_enough() {
    for (gone, left) in [("ko", "Rice cake"), ("en", "찹쌀떡")] {
        let home = author();
        fs::remove_file(home.path(&format!("mine/{gone}.ftl"))).unwrap();
        assert_eq!(rice_cake(&home, gone)["name"], left);
    }
}

#[test]
fn a_pack_saved_on_windows_reads_the_same() {
    let encodings: [fn(String) -> Vec<u8>; 3] = [
        String::into_bytes,
        |text| text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        |text| text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
    ];
    let clean = author().run("pack check mine --lang ko", "").out;
    for encode in encodings {
        let home = author();
        for name in ["charms.toml", "challenges.toml", "en.ftl", "ko.ftl"] {
            let text = fs::read_to_string(home.path(&format!("mine/{name}"))).unwrap();
            let text = format!(
                "\u{feff}{}",
                text.replace("\r\n", "\n").replace('\n', "\r\n")
            );
            fs::remove_file(home.path(&format!("mine/{name}"))).unwrap();
            fs::write(
                home.path(&format!("mine/{}", name.to_uppercase())),
                encode(text),
            )
            .unwrap();
        }
        assert_eq!(home.run("pack check mine --lang ko", "").out, clean);
    }
}

#[test]
fn so_does_one_whose_lines_end_in_bare_carriage_returns() {
    let home = author();
    let clean = home.run("pack check mine", "").out;
    for name in ["charms.toml", "challenges.toml", "en.ftl", "ko.ftl"] {
        let path = home.path(&format!("mine/{name}"));
        let text = fs::read_to_string(&path).unwrap();
        fs::write(path, Vec::from_iter(text.lines()).join("\r")).unwrap();
    }
    assert_eq!(home.run("pack check mine", "").out, clean);
}

#[test]
fn each_mistake_is_named_by_file_and_line_and_no_run_begins() {
    let home = author();
    let charms = "[[entry]]\nid = 'rice-cake'\nrarity = 'rar'\nabilities = []\n";
    fs::write(home.path("mine/charms.toml"), charms).unwrap();
    fs::write(
        home.path("mine/ko.ftl"),
        "\nhustle-charm-ricecake = 떡\n???",
    )
    .unwrap();
    let checked = home.run("pack check mine", "");
    assert_eq!(checked.status, Some(1));
    for told in [
        "charms.toml:3: `rar` means nothing here. Did you mean `rare`?",
        "ko.ftl:2: `hustle-charm-ricecake` means nothing here. Did you mean `hustle-charm-rice-cake`?",
        "ko.ftl:3: This can't be read",
    ] {
        assert!(checked.out.contains(told), "{}", checked.out);
    }
    let refused = home.run("plain --pack mine", "");
    assert_eq!((refused.status, refused.err), (Some(1), checked.out));
}

#[test]
fn a_file_that_is_huge_or_no_text_or_endlessly_nested_is_refused() {
    let nested = format!("hustle-charm-soju = {}", "{".repeat(200_000));
    let cases = [
        ("charms.toml", vec![b'#'; 300_000], "256 KiB"),
        (
            "ko.ftl",
            b"hustle-charm-soju = \xbc\xd2\xc1\xd6".to_vec(),
            "UTF-8",
        ),
        ("ko.ftl", nested.into_bytes(), "Too long"),
        ("charm.toml", Vec::new(), "`charms.toml`"),
    ];
    for (file, bytes, cause) in cases {
        let home = author();
        fs::write(home.path(&format!("mine/{file}")), bytes).unwrap();
        let checked = home.run("pack check mine", "");
        assert!(
            checked.status == Some(1) && checked.out.contains(cause),
            "{checked:?}"
        );
    }
}

#[test]
fn its_text_stays_text() {
    let home = author();
    let words = "hustle-charm-rice-cake = \x1b]0;a\x07{\"{\"}$x\nhustle-challenge-try-it = t";
    fs::write(home.path("mine/en.ftl"), words).unwrap();
    assert_eq!(rice_cake(&home, "en")["name"], "]0;a{$x");
}

#[test]
fn a_run_goes_on_without_its_pack_and_replays_for_a_friend() {
    let home = author();
    let begun = home.run(
        "plain --json --pack mine --challenge try-it --seed 1",
        "dice\n",
    );
    fs::remove_dir_all(home.path("mine")).unwrap();
    let continued = home.run("plain --json --continue", "score\n");
    let opening: Value = serde_json::from_str(continued.out.lines().next().unwrap()).unwrap();
    assert_eq!(opening["hustle"], begun.last()["hustle"]);
    assert_eq!(continued.last()["ok"], true);

    home.run(
        &format!("replay {} --export run.json", home.latest_id()),
        "",
    );
    let friend = Home::new();
    fs::copy(home.path("run.json"), friend.path("run.json")).unwrap();
    assert_eq!(friend.run("replay run.json --json", "").last()["moves"], 2);
    assert_eq!(friend.run("review run.json", "").status, Some(0));
}

#[test]
fn a_win_with_a_pack_does_no_feats_and_borrowing_again_leaves_it_recorded() {
    let home = author();
    let rich = "[points]\nchinchiro = 1_000_000_000\nslots = 1_000_000_000\nwolnam = 1_000_000_000\n\
                blackjack = 1_000_000_000\npoker = 1_000_000_000\n[month]\nrisk = 0";
    fs::write(home.path("mine/numbers.toml"), rich).unwrap();
    let mut script = String::new();
    let ending = play(
        &home,
        "--pack mine --seed 1 --no-save",
        greedy,
        |choice, _, _| {
            script += &format!("{}\n", choice["command"].as_str().unwrap());
        },
    );
    assert_eq!(ending["moves"], json!(["endless"]));
    let replies = home.run("plain --json --pack mine --seed 1", &(script + "endless\n"));
    assert!(replies.out.contains(r#""new":[]"#));
    assert_eq!(replies.last()["day"], 31);

    let runs = home.run("runs --json", "").last();
    assert_eq!(
        (&runs[0]["ending"], &runs[1]["ending"]),
        (&Value::Null, &ending["ending"])
    );
    assert_eq!(home.run("plain --json --continue", "").last()["day"], 31);
    let replayed = home
        .run(&format!("replay {} --json", home.latest_id()), "")
        .last();
    assert_eq!(replayed["day"], 31);
}

#[test]
fn a_copy_of_a_file_that_cannot_be_changed_is_not_taken_for_a_slip() {
    let home = author();
    fs::write(home.path("mine/Feats.toml"), "").unwrap();
    let checked = home.run("pack check mine", "");
    assert!(
        checked.out.contains("can't change `feats.toml`"),
        "{checked:?}"
    );
}

#[test]
fn an_entry_with_no_flavour_leaves_no_gap_for_one() {
    let opening = author().run("plain --pack mine --challenge try-it", "").out;
    assert!(opening.contains("\nYou start with Rice cake."), "{opening}");
}
