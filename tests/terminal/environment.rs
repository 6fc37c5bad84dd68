//! What `TERM`, the locale and their like make of the game.

use std::fs;

use crate::home::Home;
use crate::window::Window;

/// Runs the game with `variables`, written as a shell would take them.
fn open(home: &Home, variables: &str, args: &str) -> Window {
    let mut command = home.game(args);
    for (name, value) in variables
        .split_whitespace()
        .filter_map(|pair| pair.split_once('='))
    {
        command.env(name, value);
    }
    Window::open(command)
}

/// All that the game writes to show the town and leave.
fn town(variables: &str, settings: &str, args: &str) -> String {
    let home = Home::in_town();
    let path = home.path().join("settings.toml");
    fs::write(&path, settings).unwrap();
    let mut window = open(
        &home,
        variables,
        &format!("--continue --speed instant {args}"),
    );
    window.see("100,000");
    window.send("q");
    assert!(window.end().success());
    assert_eq!(fs::read_to_string(path).unwrap(), settings);
    String::from_utf8_lossy(&window.written).into_owned()
}

/// All that a command writes to a terminal.
fn printed(variables: &str, args: &str) -> String {
    let home = Home::new();
    let mut window = open(&home, variables, args);
    window.end();
    String::from_utf8_lossy(&window.written).into_owned()
}

fn has_hangul(text: &str) -> bool {
    text.contains(|letter| ('가'..='힣').contains(&letter))
}

/// The depth that `written` uses, as the setting names it.
fn depth(written: &str) -> &str {
    let marks = [("48;2;", "truecolor"), ("48;5;", "256"), ("40m", "16")];
    marks
        .into_iter()
        .find(|(mark, _)| written.contains(mark))
        .map_or("none", |(_, depth)| depth)
}

#[test]
fn each_terminal_gets_the_colours_that_it_has() {
    for (variables, expected) in [
        ("TERM=xterm-kitty", "truecolor"),
        ("TERM=alacritty", "truecolor"),
        ("TERM=foot", "truecolor"),
        ("TERM=xterm-ghostty", "truecolor"),
        ("TERM=wezterm CI=true", "truecolor"),
        ("TERM=xterm-direct", "truecolor"),
        ("TERM=tmux-256color COLORTERM=truecolor", "truecolor"),
        ("TERM=xterm-256color WT_SESSION=1", "truecolor"),
        ("TERM=screen-256color STY=1.pts COLORTERM=truecolor", "256"),
        ("TERM=xterm-256color", "256"),
        ("TERM=xterm-256color-italic", "256"),
        ("TERM=xterm", "16"),
        ("TERM=linux", "16"),
        ("TERM=", "16"),
        ("TERM=xterm-kitty NO_COLOR=please", "none"),
    ] {
        assert_eq!(depth(&town(variables, "", "")), expected, "{variables}");
    }
}

#[test]
fn the_colours_setting_overrides_the_terminal() {
    for (variables, chosen) in [
        ("TERM=xterm", "truecolor"),
        ("TERM=xterm-kitty", "16"),
        ("TERM=foot", "none"),
    ] {
        assert_eq!(
            depth(&town(variables, &format!("colours = {chosen}"), "")),
            chosen
        );
    }
}

#[test]
fn a_dumb_terminal_is_pointed_to_line_mode_which_works_there() {
    for term in [
        "TERM=dumb",
        "TERM=unknown",
        "TERM=dumb-emacs-ansi",
        "TERM=vt52",
    ] {
        let home = Home::new();
        let mut window = open(&home, term, "--mode classic");
        assert_eq!(window.end().exit_code(), 1);
        let written = String::from_utf8_lossy(&window.written);
        assert!(
            written.contains("lastwon plain") && !written.contains('\x1b'),
            "{term}: {written}"
        );

        let mut window = open(&home, term, "plain");
        window.press("y\n", "Day 1");
    }
}

#[test]
fn a_terminal_without_unicode_gets_ascii_and_english() {
    for variables in [
        "TERM=linux LANG=ko_KR.UTF-8",
        "TERM=screen.linux LANG=ko_KR.UTF-8",
        "TERM=vt100",
        "TERM=vt220-w LANGUAGE=ko",
        "LC_ALL=ko_KR.EUC-KR",
        "LANG=ko_KR.UTF-8 LC_CTYPE=ko_KR.eucKR",
        "LANG=en_US.ISO-8859-1",
    ] {
        assert!(town(variables, "", "").is_ascii(), "{variables}");
        for command in ["odds slots", "--help", "--seed x"] {
            assert!(
                printed(variables, command).is_ascii(),
                "{variables}: {command}"
            );
        }
    }
}

#[test]
fn a_locale_that_names_no_other_encoding_keeps_the_pictures() {
    for variables in [
        "LANG=",
        "LC_ALL=C",
        "LC_CTYPE=UTF-8",
        "LANG=ko_KR.EUC-KR LC_ALL=en_US.utf8",
        "TERM=vte",
    ] {
        assert!(town(variables, "", "").contains('─'), "{variables}");
    }
}

#[test]
fn a_flag_or_a_setting_overrides_what_the_terminal_seems_to_be() {
    for (settings, args, boxes, hangul) in [
        ("", "--lang ko", false, true),
        ("lang = \"ko\"", "", false, true),
        ("", "--no-ascii", true, false),
        ("ascii = false", "", true, false),
        ("ascii = false", "--ascii", false, false),
        ("ascii = true", "--ascii --no-ascii", true, false),
    ] {
        let written = town("TERM=linux", settings, args);
        assert_eq!(
            (written.contains('─'), has_hangul(&written)),
            (boxes, hangul),
            "{settings} {args}"
        );
    }
}

#[test]
fn json_is_the_same_in_any_terminal() {
    let command = "replay nothing --json";
    let usual = printed("LANG=ko_KR.UTF-8", command);
    assert!(has_hangul(&usual) || !cfg!(target_os = "linux"));
    assert_eq!(printed("TERM=linux LANG=ko_KR.EUC-KR", command), usual);
}
