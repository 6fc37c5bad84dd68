use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::store::settings_key::SettingName;
use crate::text::hotkeys::{Hotkey, Shortcut};

fn with_file(bytes: impl AsRef<[u8]>) -> (TempDir, Store, PathBuf) {
    let (folder, store) = home();
    let path = folder.path().join("settings.toml");
    fs::write(&path, bytes).unwrap();
    (folder, store, path)
}

fn chosen() -> Settings {
    Settings {
        lang: Some(Lang::Ko),
        speed: Speed::Fast,
        reduced_motion: true,
        ..Settings::default()
    }
}

#[test]
fn a_hand_edited_file_reads_as_meant() {
    let clean = "lang = \"ko\"\nspeed = \"fast\"\nreduced_motion = true\n";
    let utf16 = |unit: fn(u16) -> [u8; 2]| {
        format!("\u{feff}{clean}")
            .encode_utf16()
            .flat_map(unit)
            .collect()
    };
    let files: [Vec<u8>; 11] = [
        format!("```toml\n{clean}```").into(),
        clean.into(),
        format!("\u{feff}{}", clean.replace('\n', "\r\n")).into(),
        clean.replace('\n', "\r").to_uppercase().into(),
        "[settings]\n\n\tLanguage: Korean # 모국어\nSpeed='Fast'\nreduced-motion = on".into(),
        "lang=ko_KR.UTF-8\nspeed = “fast”\nspeed = fast\nReduced Motion = Yes ; really".into(),
        "언어 = 한국어\n속도 = 빠르게\n\"reduced_motion\"\u{a0}= \"true\"".into(),
        [b"# \xbc\xb3\xc1\xa4\n", clean.as_bytes()].concat(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
        [utf16(u16::to_le_bytes), b"\n".to_vec()].concat(),
    ];
    for bytes in files {
        assert_eq!(
            with_file(&bytes).1.settings(),
            (chosen(), vec![]),
            "{}",
            String::from_utf8_lossy(&bytes)
        );
    }
}

#[test]
fn a_mistake_names_its_line_costs_one_setting_and_protects_the_file() {
    for (line, cause) in [
        ("theme = \"neon\u{1b}[2J\"", "theme can't be \"neon[2J\""),
        ("sped = 3", "\"sped\" is not a setting"),
        ("ascii", "this should look like"),
        ("speed = slow", "speed is already set"),
    ] {
        let text =
            format!("speed = \"fast\"\r\n\r\n{line}\r\nlang = \"ko\"\r\nreduced_motion = true");
        let (_folder, store, path) = with_file(&text);
        let (settings, notices) = store.settings();
        assert_eq!((&settings, notices.len()), (&chosen(), 1));
        assert!(
            in_english(notices[0].clone()).contains(&format!("line 3: {cause}")),
            "{notices:?}"
        );
        let refusal = store.save_settings(&settings, &Settings::default());
        assert_eq!(
            (refusal, fs::read_to_string(path).unwrap()),
            (Err(StoreError::SettingsMistake { line: 3 }), text)
        );
    }
}

#[test]
fn ascii_and_colours_follow_the_terminal_until_the_file_chooses() {
    for (text, ascii, colours) in [
        ("speed = fast", None, None),
        (
            "ascii = false\ncolours = 16",
            Some(false),
            Some(Depth::Sixteen),
        ),
        (
            "ascii = true\nColors: 24-bit",
            Some(true),
            Some(Depth::True),
        ),
        ("ascii = auto\ncolours = \"none\"", None, Some(Depth::None)),
        ("ascii = 자동\ncolours = auto", None, None),
    ] {
        let (settings, notices) = with_file(text).1.settings();
        assert_eq!(
            (settings.ascii, settings.colours, notices),
            (ascii, colours, vec![]),
            "{text}"
        );
    }
}

#[test]
fn only_what_changed_is_written_and_comments_stay() {
    let (_folder, store, path) = with_file("# mine\r\nSpeed = slow  # for now\r\nmouse = off");
    let flagged = Settings {
        ascii: Some(true),
        ..store.settings().0
    };
    let changed = Settings {
        speed: Speed::Instant,
        theme: ThemeName::HighContrast,
        ..flagged.clone()
    };
    store.save_settings(&flagged, &changed).unwrap();
    let expected =
        "# mine\r\nSpeed = \"instant\"  # for now\r\nmouse = off\r\ntheme = \"high-contrast\"\r\n";
    assert_eq!(fs::read_to_string(path).unwrap(), expected);
}

#[test]
fn every_setting_is_written_as_toml_and_read_back() {
    let (folder, _) = home();
    let store = Store::at(folder.path().join("new"));
    let usual = Settings::default();
    let other = Settings {
        ascii: Some(true),
        colours: Some(Depth::Indexed),
        theme: ThemeName::ColourBlind,
        mouse: false,
        coach: true,
        ..chosen()
    };
    for (before, after) in [(&usual, &other), (&other, &usual)] {
        store.save_settings(before, after).unwrap();
        assert_eq!(store.settings(), (after.clone(), vec![]));
        let text = fs::read_to_string(folder.path().join("new/settings.toml")).unwrap();
        assert_eq!(text.parse::<toml::Table>().unwrap().len(), 8);
    }
}

#[cfg(unix)]
#[test]
fn a_linked_file_stays_linked() {
    let (folder, store, path) = with_file("");
    let real = folder.path().join("dotfile");
    fs::rename(&path, &real).unwrap();
    std::os::unix::fs::symlink(&real, &path).unwrap();
    store
        .save_settings(&Settings::default(), &chosen())
        .unwrap();
    assert!(path.is_symlink() && fs::read_to_string(real).unwrap().contains("fast"));
}

#[test]
fn a_huge_file_is_refused_and_kept() {
    let (_folder, store, path) = with_file("");
    fs::File::create(&path).unwrap().set_len(1 << 32).unwrap();
    let problem = StoreError::Unsound {
        path,
        flaw: Flaw::TooLarge { mebibytes: 16 },
    };
    assert_eq!(
        store.settings(),
        (Settings::default(), vec![Notice::Problem(problem.clone())])
    );
    assert_eq!(
        store.save_settings(&Settings::default(), &chosen()),
        Err(problem)
    );
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 300,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_file_takes_a_change_or_is_left_as_it_was(
        text in "((speed ?[=:] ?\"?(slow|즉시)\"?|#.{0,5}|\\[x\\]|.)?[\r\n]{0,2}){0,3}",
    ) {
        let (_folder, store, path) = with_file(&text);
        let (before, notices) = store.settings();
        let after = Settings { speed: Speed::Fast, coach: true, ..before.clone() };
        prop_assert_eq!(store.save_settings(&before, &after).is_ok(), notices.is_empty());
        if notices.is_empty() {
            prop_assert_eq!(store.settings(), (after, vec![]));
        } else {
            prop_assert_eq!(fs::read_to_string(path).unwrap(), text);
        }
    }
}

fn with_keys(keys: &[(Hotkey, char)]) -> Settings {
    let mut settings = Settings::default();
    for &(hotkey, typed) in keys {
        let key = Shortcut::that_types(typed).unwrap();
        settings.keymap.bind(hotkey, key);
    }
    settings
}

#[test]
fn keys_read_as_meant_however_they_are_written() {
    let meant = with_keys(&[(Hotkey::WalkAway, 'e'), (Hotkey::Help, ';')]);
    for text in [
        "keys.walk_away = \"e\"\nkeys.help = \";\"",
        "[keys]\r\nWalk away: E # mine\r\nhelp = ';' ; mine too",
        "KEY_WALK_AWAY = ㄷ\n\nkey help = \";\"",
    ] {
        assert_eq!(with_file(text).1.settings(), (meant.clone(), vec![]));
    }
}

#[test]
fn every_key_that_is_written_is_toml_and_reads_back() {
    let keys = (' '..='~').chain(['\t']).filter_map(Shortcut::that_types);
    for key in keys {
        let mut settings = with_keys(&[(Hotkey::Pick, 'e')]);
        settings.keymap.bind(Hotkey::Delete, key);
        if settings.keymap.clash(Hotkey::Delete).is_some() {
            continue;
        }
        let (_folder, store, path) = with_file("");
        store
            .save_settings(&Settings::default(), &settings)
            .unwrap();
        assert_eq!(store.settings(), (settings, vec![]), "{key}");
        let text = fs::read_to_string(path).unwrap();
        assert!(text.parse::<toml::Table>().is_ok(), "{text}");
    }
}

#[test]
fn no_hotkey_has_the_name_of_a_setting() {
    for name in SettingName::all() {
        let bare = name.name().replace("keys.", "");
        assert_eq!(SettingName::read(&bare), Some(name));
    }
}

#[test]
fn keys_may_be_swapped_or_shared_where_they_never_meet() {
    let text = "keys.hit = s\nkeys.stand = h\nkeys.repay = s\n";
    let meant = [
        (Hotkey::Hit, 's'),
        (Hotkey::Stand, 'h'),
        (Hotkey::Repay, 's'),
    ];
    assert_eq!(with_file(text).1.settings(), (with_keys(&meant), vec![]));
}

#[test]
fn a_clash_names_its_line_and_costs_that_key_alone() {
    for (line, cause) in [
        (
            "keys.stand = e",
            "stand can't be on e, because hit is there",
        ),
        (
            "keys.quit = d",
            "quit can't be on d, because double is there",
        ),
        (
            "keys.up = w",
            "up can't be on w, because walk_away is there",
        ),
        ("keys.quit = enter", "keys.quit can't be \"enter\""),
        ("keys.quit = 7", "keys.quit can't be \"7\""),
        ("keys.quiet = u", "\"keys.quiet\" is not a setting"),
        ("volume = 150", "volume can't be \"150\""),
    ] {
        let text = format!("keys.hit = e\n\n{line}\nkeys.sleep = u\n");
        let (settings, notices) = with_file(text).1.settings();
        let kept = with_keys(&[(Hotkey::Hit, 'e'), (Hotkey::Sleep, 'u')]);
        assert_eq!((settings, notices.len()), (kept, 1), "{line}");
        let said = in_english(notices[0].clone());
        assert!(said.contains(&format!("line 3: {cause}")), "{said}");
    }
}

#[test]
fn a_key_that_is_put_back_may_uncover_another_clash() {
    let (settings, notices) = with_file("keys.hit = s\nkeys.stand = q").1.settings();
    assert_eq!((settings, notices.len()), (Settings::default(), 2));
}

#[test]
fn a_misspelt_name_is_answered_with_those_of_its_heading() {
    for (heading, wanted) in [("[Keys]", "sleep"), ("[settings]", "speed")] {
        let (_, notices) = with_file(format!("{heading}\nslep = u")).1.settings();
        assert!(in_english(notices[0].clone()).contains(wanted), "{heading}");
    }
}
