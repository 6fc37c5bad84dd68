//! Sound: with no device, and through a real server. Those that need PulseAudio installed run with
//! `cargo test --test terminal sound -- --ignored`.

use std::fs;
use std::time::Duration;

use rustix::process::Signal;

use crate::home::Home;
use crate::pulse::{self, Pulse};
use crate::window::Window;

const SILENCE: &str = "No sound device";

fn at_the_dice(home: &Home, flags: &str) -> Window {
    let mut command = home.game(&format!("--mode chinchiro --seed 3 --lang en {flags}"));
    command.env("PULSE_SERVER", pulse::address(home));
    let mut window = Window::open(command);
    window.see("roll");
    window
}

/// Plays a round, and waits until it has been shown.
fn roll(window: &mut Window, home: &Home) {
    let saved = || home.run("runs --json", "").stdout;
    let before = saved();
    window.lift_finger();
    window.send("\r");
    window.until("the move", |_| saved() != before);
    window.until("stillness", |window| {
        window.watch(Duration::from_millis(400)) == 0
    });
}

/// How often the game's threads have been given the processor.
fn wake_ups(window: &Window) -> Vec<String> {
    let threads = fs::read_dir(format!("/proc/{}/task", window.pid())).unwrap();
    let status = threads.map(|it| fs::read_to_string(it.unwrap().path().join("status")).unwrap());
    let status: String = status.collect();
    let switches = status.lines().filter(|line| line.contains("ctxt_switches"));
    switches.map(String::from).collect()
}

#[test]
fn with_no_device_the_game_says_so_once_and_plays_on() {
    let home = Home::new();
    let mut window = at_the_dice(&home, "--sound --speed instant");
    roll(&mut window, &home);
    window.see(SILENCE);
    for _ in 0..2 {
        roll(&mut window, &home);
        assert!(!window.text().contains(SILENCE));
    }
}

#[test]
fn sound_is_offered_on_the_first_title_menu_alone() {
    let home = Home::new();
    for is_first in [true, false] {
        let mut window = home.open("--lang en");
        window.see("Settings");
        window.catch_up();
        assert_eq!(window.text().contains("z turns it on"), is_first);
    }
}

#[test]
#[ignore = "needs PulseAudio"]
fn nothing_is_heard_until_the_key_is_pressed_and_that_is_remembered() {
    let home = Home::new();
    let pulse = Pulse::start(&home);
    let mut window = at_the_dice(&home, "");
    roll(&mut window, &home);
    assert_eq!(pulse.peak(), 0);
    window.press("z", "Sound is on");
    window.until("a sound", |_| pulse.peak() > 1000);
    let settings = fs::read_to_string(home.path().join("settings.toml"));
    assert_eq!(settings.unwrap(), "sound = true\n");
}

#[test]
#[ignore = "needs PulseAudio"]
fn the_volume_is_that_of_the_setting() {
    let [quiet, loud] = ["50%", "100"].map(|volume| {
        let home = Home::new();
        let settings = format!("Volume: {volume}");
        fs::write(home.path().join("settings.toml"), settings).unwrap();
        let pulse = Pulse::start(&home);
        let mut window = at_the_dice(&home, "");
        window.send("z");
        window.until("a sound", |_| pulse.peak() > 0);
        window.until("the end", |_| pulse.list("sink-inputs").is_empty());
        f32::from(pulse.peak())
    });
    // It is 4 to 1, but the recording may miss the first instant of a sound.
    assert!((2.5..6.5).contains(&(loud / quiet)), "{quiet} and {loud}");
}

#[test]
#[ignore = "needs PulseAudio"]
fn after_a_sound_an_idle_game_lets_the_device_go_and_never_wakes() {
    let home = Home::new();
    let pulse = Pulse::start(&home);
    let mut window = at_the_dice(&home, "--sound");
    roll(&mut window, &home);
    window.until("a sound", |_| pulse.peak() > 1000);
    window.until("the end", |_| !pulse.list("clients").contains("Last Won"));
    window.watch(Duration::from_millis(500));
    let before = wake_ups(&window);
    assert_eq!(window.watch(Duration::from_secs(2)), 0);
    assert_eq!(wake_ups(&window), before);
}

#[test]
#[ignore = "needs PulseAudio"]
fn a_server_or_a_device_that_goes_is_told_of_once_and_heard_when_it_is_back() {
    let losses: [fn(&Pulse); 3] = [
        |pulse| pulse.signal(Signal::KILL),
        |pulse| pulse.signal(Signal::STOP),
        Pulse::remove_the_device,
    ];
    for lose in losses {
        let home = Home::new();
        let pulse = Pulse::start(&home);
        let mut window = at_the_dice(&home, "--sound");
        window.send("\r");
        window.until("a sound", |_| pulse.peak() > 1000);
        lose(&pulse);
        // The dice land whatever the server does, and on a slow machine they have landed already.
        window.until("stillness", |window| {
            window.watch(Duration::from_millis(400)) == 0
        });
        if !window.text().contains(SILENCE) {
            roll(&mut window, &home);
        }
        window.see(SILENCE);
        roll(&mut window, &home);
        assert!(!window.text().contains(SILENCE));

        drop(pulse);
        let pulse = Pulse::start(&home);
        roll(&mut window, &home);
        window.until("a sound", |_| pulse.peak() > 1000);
    }
}
