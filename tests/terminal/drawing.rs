//! What ends up on the glass.

use crate::home::Home;
use crate::window::{CTRL_L, ENTER, ESC, F1, Window};

/// Holds that the screen, built up by changes, is what a fresh drawing of it would be.
#[track_caller]
fn assert_nothing_left_behind(window: &mut Window) {
    let built_up = window.text();
    window.wipe();
    window.send(CTRL_L);
    window.until("a fresh drawing", |window| !window.text().trim().is_empty());
    assert_eq!(built_up, window.text());
}

/// Holds that the box whose top border has `title` in it is closed on both sides.
#[track_caller]
fn assert_boxed(window: &Window, title: &str) {
    let (rows, columns) = window.screen().size();
    let at = |row, column| {
        window
            .screen()
            .cell(row, column)
            .unwrap()
            .contents()
            .to_owned()
    };
    let top = window
        .text()
        .lines()
        .position(|line| line.contains(title))
        .unwrap() as u16;
    let start = (0..columns).find(|from| {
        !window
            .screen()
            .contents_between(top, *from, top, columns)
            .contains(title)
    });
    let left = (0..start.unwrap())
        .rfind(|column| at(top, *column) == "╭")
        .unwrap();
    let right = (left..columns)
        .find(|column| at(top, *column) == "╮")
        .unwrap();
    let bottom = (top + 1..rows).find(|row| at(*row, left) != "│").unwrap();
    let closed = (top + 1..bottom).all(|row| at(row, right) == "│");
    assert!(
        closed && (at(bottom, left) + &at(bottom, right)) == "╰╯",
        "{}",
        window.text()
    );
}

#[test]
fn a_popup_over_hangul_keeps_its_border_and_leaves_no_half_glyph() {
    // Neighbouring widths put a popup's edge on either half of a syllable.
    for (columns, rows) in [(80, 24), (81, 24), (82, 24), (83, 24), (47, 14)] {
        let home = Home::in_town();
        let mut window = home.open("--continue --speed instant --lang ko");
        window.settle_at(columns, rows);
        window.until("the new size", |window| {
            window.screen().cell(0, columns - 1).unwrap().has_contents()
                && window.text().contains("은행")
        });
        for (key, title) in [(ESC, "─ 멈춤"), (F1, "─ 도움말")] {
            window.press(key, title);
            assert_boxed(&window, title);
            assert_nothing_left_behind(&mut window);
            window.send(ESC);
            window.until("the popup close", |window| !window.text().contains(title));
            assert_nothing_left_behind(&mut window);
        }
        window.send("4");
        window.until("the bank", |window| !window.text().contains("친치로"));
        assert_nothing_left_behind(&mut window);
    }
}

#[test]
fn a_storm_of_resizes_ends_on_a_right_screen() {
    for (columns, rows) in [(80, 24), (120, 32), (40, 12)] {
        let (calm_home, home) = (Home::in_town(), Home::in_town());
        let (mut calm, mut window) = (calm_home.resume(), home.resume());
        calm.settle_at(columns, rows);
        calm.press(CTRL_L, "Sleep");
        for step in 0..300u16 {
            window.resize(step * 37 % 200, step * 11 % 60);
            window.watch(std::time::Duration::from_micros(u64::from(step % 3)));
        }
        window.settle_at(columns, rows);
        window.until(&calm.text(), |window| window.text() == calm.text());
        window.press("n", "Day 2");
    }
}

#[test]
fn a_terminal_that_tells_no_size_still_shows_the_game() {
    let home = Home::in_town();
    let mut window = home.resume();
    window.wipe();
    window.resize(0, 0);
    window.see("Sleep");
}

/// Goes through the town's screens with their animations, and returns the window once the game has
/// ended.
fn tour(home: &Home, args: &str, no_colour: bool) -> Window {
    let mut command = home.game(&format!("--continue --speed fast {args}"));
    command.env("COLORTERM", "truecolor");
    command.env("NO_COLOR", if no_colour { "1" } else { "" });
    let mut window = Window::open(command);
    window.see("Sleep");
    for (key, hint) in [("1", "Enter roll"), ("2", "Enter spin")] {
        window.press(key, hint);
        let before = home.saved()["cash"].clone();
        window.lift_finger();
        window.send(ENTER);
        window.until("the round", |_| home.saved()["cash"] != before);
        let cash = home.saved()["cash"].to_string();
        window.until("its result", |window| {
            window.text().replace(',', "").contains(&cash)
        });
        window.see("Esc town");
        window.press(ESC, "Sleep");
    }
    window.press("3", "auto");
    window.catch_up();
    window.press(ESC, "Sleep");
    window.press("4", "Borrow");
    window.send("q");
    window.end();
    window
}

/// Whether any `ESC [ … m` in `written` sets a colour.
fn has_colour(written: &[u8]) -> bool {
    let text = String::from_utf8_lossy(written);
    let styles = text
        .split("\x1b[")
        .filter_map(|code| Some(code.split_once('m')?.0));
    let numbers = styles.filter(|style| {
        style
            .chars()
            .all(|mark| mark.is_ascii_digit() || mark == ';')
    });
    let mut numbers = numbers
        .flat_map(|style| style.split(';'))
        .filter_map(|number| number.parse::<u8>().ok());
    numbers.any(|number| matches!(number, 30..=38 | 40..=48 | 58 | 90..=97 | 100..=107))
}

#[test]
fn ascii_in_english_writes_nothing_but_ascii() {
    let window = tour(&Home::in_town(), "--ascii", false);
    let stray: String = String::from_utf8_lossy(&window.written)
        .chars()
        .filter(|letter| !letter.is_ascii())
        .collect();
    assert_eq!((stray.as_str(), has_colour(&window.written)), ("", true));
}

#[test]
fn no_color_writes_no_colour() {
    let window = tour(&Home::in_town(), "", true);
    assert!(!has_colour(&window.written) && !window.written.is_ascii());
}
