//! Signals, job control, and what the shell is left with.

use std::time::Duration;

use rustix::process::Signal;

use crate::home::Home;
use crate::window::{CTRL_C, CTRL_Z, Window};

#[test]
fn every_way_of_stopping_gives_the_terminal_back() {
    let stops: [fn(&mut Window); 6] = [
        |window| window.signal(Signal::TERM),
        |window| window.signal(Signal::INT),
        |window| window.signal(Signal::QUIT),
        |window| window.signal(Signal::HUP),
        |window| window.send(CTRL_C),
        |window| window.send("q"),
    ];
    for (which, stop) in stops.into_iter().enumerate() {
        let home = Home::in_town();
        let mut window = home.resume();
        assert!(!window.is_cooked() && !window.is_given_back());
        stop(&mut window);
        assert!(
            window.end().success() && window.is_cooked() && window.is_given_back(),
            "way {which}"
        );
        assert_eq!(window.text().trim(), "[ended]");
    }
}

#[test]
fn with_no_second_screen_the_prompt_still_finds_a_clean_one() {
    let home = Home::in_town();
    let mut window = home.resume();
    window.send("q");
    window.end();
    let mut single_screen = vt100::Parser::new(24, 80, 0);
    single_screen.process(
        String::from_utf8_lossy(&window.written)
            .replace("?1049", "?9999")
            .as_bytes(),
    );
    assert_eq!(single_screen.screen().contents(), "[ended]");
}

#[test]
fn a_signal_ends_a_game_whose_terminal_has_stopped_reading() {
    let home = Home::in_town();
    let mut window = home.resume();
    window.stop_reading();
    window.send("n");
    window.until("the move saved", |_| home.saved()["day"] == 2);
    window.signal(Signal::TERM);
    window.until("the end of the program", Window::has_ended);
    assert!(window.is_cooked());
    assert!(home.run("plain --continue", "").status.success());
}

#[test]
fn a_game_that_ends_with_moves_unsaved_says_how_many() {
    let home = Home::in_town();
    let mut command = home.command("sh");
    command.args(["-c", "ulimit -f 0; exec $GAME --continue --speed instant"]);
    let mut window = Window::open(command);
    window.see("Sleep");
    window.press("n", "Day 2");
    window.lift_finger();
    window.press("n", "Day 3");
    window.send(CTRL_C);
    window.end();
    assert!(
        window
            .screen()
            .contents()
            .contains("The last 2 moves were not saved."),
        "{}",
        window.text()
    );
}

#[test]
fn the_keypad_is_put_back_to_digits_on_entry() {
    let home = Home::in_town();
    let mut command = home.command("sh");
    command.args(["-c", "printf '\\033='; exec $GAME --continue"]);
    let mut window = Window::open(command);
    window.see("Sleep");
    assert!(window.has_written("\x1b=") && !window.screen().application_keypad());
}

#[test]
fn a_terminal_that_reports_wide_symbols_gets_ascii_and_never_wraps() {
    for (report, is_wide) in [
        ("\x1b[2;4R", false),
        ("\x1b[2;5R", true),
        ("\x1b[2;7R", true),
    ] {
        let home = Home::in_town();
        let mut window = home.resume();
        assert!(window.has_written("\x1b[2;1H─▀●\x1b[6n") && window.has_written("\x1b[?7l"));
        window.send(report);
        window.catch_up();
        assert_eq!(window.text().is_ascii(), is_wide, "{}", window.text());
    }
}

#[test]
fn closing_the_window_ends_the_game_even_if_no_signal_reaches_it() {
    // Only the shell leads the session in the last, and it passes nothing on.
    for script in [
        "exec $GAME $0",
        "trap '' HUP; exec $GAME $0",
        "trap '' HUP; $GAME $0; exit $?",
    ] {
        for (args, words) in [
            ("--continue --speed=instant", "Sleep"),
            ("--mode=classic --speed=slow", "Before you sign"),
        ] {
            let home = Home::in_town();
            let mut command = home.command("sh");
            command.args(["-c", script, args]);
            let mut window = Window::open(command);
            window.see(words);
            window.close();
            assert!(window.end().success(), "{script} {args}");
        }
    }
}

/// An interactive shell that has started the game with `line`, and got the terminal back through
/// Ctrl-Z.
fn suspended(home: &Home, line: &str) -> Window {
    let mut command = home.command("sh");
    command.arg("-i");
    command.env("PS1", "shell> ");
    let mut window = Window::open(command);
    window.see("shell>");
    window.press(&format!("{line}\n"), "Sleep");
    window.press(CTRL_Z, "Stopped");
    window.see("\nshell>\n");
    window.press("echo $((6 * 7))\n", "\n42\nshell>\n");
    assert!(
        window.is_given_back() && window.text().contains("echo $((6 * 7))"),
        "{}",
        window.text()
    );
    window
}

#[test]
fn ctrl_z_gives_a_working_shell_and_fg_redraws_at_the_new_size() {
    for line in [
        "$GAME --continue --speed instant",
        "sh -c '$GAME --continue --speed instant; true'",
    ] {
        let home = Home::in_town();
        let mut window = suspended(&home, line);
        window.settle_at(100, 30);
        window.press("fg\n", "Sleep");
        window.until("the whole width", |window| {
            window.screen().cell(0, 99).unwrap().has_contents()
        });
        window.press("n", "Day 2");
        window.press(CTRL_Z, "Stopped");
        window.until("a prompt", |window| {
            window.text().trim_end().ends_with("shell>")
        });
        window.press("fg\n", "Day 2");
        window.send("q");
        window.until("the terminal given back", |window| {
            window.text().contains("shell>") && window.is_given_back()
        });
    }
}

#[test]
fn with_no_shell_to_go_back_to_ctrl_z_does_nothing() {
    let home = Home::in_town();
    let mut window = home.resume();
    window.send(CTRL_Z);
    window.press("n", "Day 2");
    assert!(!window.is_given_back());
}

#[test]
fn a_suspended_game_can_be_ended_from_the_shell() {
    let home = Home::in_town();
    let mut window = suspended(
        &home,
        "sh -c 'echo $$ > pid; exec $GAME --continue --speed instant'",
    );
    // This is what `kill %1` does in bash. Nothing is typed meanwhile: a job that reads in the
    // background is stopped.
    let wait = "while kill -0 $p 2>/dev/null; do sleep 0.05; done; echo $((8 * 9))";
    window.press(
        &format!("p=$(cat pid); kill -TERM $p; kill -CONT $p; {wait}\n"),
        "\n72\n",
    );
    assert!(window.is_given_back());
}

#[test]
fn a_game_sent_to_the_background_leaves_the_shell_alone_until_fg() {
    let home = Home::in_town();
    let mut window = suspended(&home, "$GAME --continue --speed instant");
    window.press("bg; sleep 0.3; echo $((7 * 8))\n", "\n56\nshell>\n");
    assert!(window.is_given_back());
    window.press("fg\n", "Sleep");
    window.press("n", "Day 2");
}

#[cfg(target_os = "linux")]
#[test]
fn at_rest_it_neither_wakes_nor_writes() {
    let home = Home::in_town();
    for (args, words) in [("", "Quit"), ("--continue", "Sleep")] {
        let mut window = home.open(args);
        window.see(words);
        let threads = format!("/proc/{}/task", window.pid().as_raw_nonzero());
        // Whether each thread is asleep, and how often it has run.
        let work = || -> Vec<String> {
            let read = |thread: std::fs::DirEntry| {
                let status = std::fs::read_to_string(thread.path().join("status")).unwrap();
                status
                    .lines()
                    .filter(|line| line.starts_with("State") || line.contains("ctxt"))
                    .collect::<String>()
            };
            std::fs::read_dir(&threads)
                .unwrap()
                .flatten()
                .map(read)
                .collect()
        };
        window.until("a whole second of rest", |window| {
            let before = work();
            let asleep = before.iter().all(|thread| thread.contains("sleeping"));
            window.watch(Duration::from_secs(1)) == 0 && asleep && work() == before
        });
    }
}

#[test]
fn without_a_terminal_it_says_so_and_exits() {
    let output = Home::new().run("--mode classic", "y");
    assert_eq!((output.status.code(), output.stdout), (Some(1), vec![]));
    assert!(
        String::from_utf8(output.stderr)
            .unwrap()
            .contains("needs a terminal")
    );
}
