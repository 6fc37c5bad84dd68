//! Random keys, clicks, pastes, resizes and ticks, through `update` and `view`.

use chacha20::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use ratatui::layout::Size;
use rayon::prelude::*;

use super::hotkeys;
use super::player::Player;
use super::sizes::faults;
use crate::app::Message;
use crate::rules::Mode;
use crate::text::hotkeys::Hotkey;
use crate::ui::keys::Key::{self, *};

const GAMES: u64 = 200;
const INPUTS_EACH: usize = 500;
const RARE_KEYS: [Key; 13] = [
    Esc, Esc, Esc, Esc, Tab, BackTab, Backspace, Delete, Home, End, PageUp, PageDown, F1,
];

/// Whether Esc, and then the menu's way out, reach the title menu from here.
fn can_leave(mut player: Player) -> bool {
    player.shot(80, 24);
    for _ in 0..12 {
        player = player.settled();
        if player.app.run().is_none() && player.app.pages.len() == 1 {
            return true;
        }
        let title = Hot(Hotkey::Title);
        let is_offered = player.app.keys().bound().contains(&title);
        player = player.press(if is_offered { title } else { Esc });
    }
    false
}

fn play(seed: u64) -> Option<String> {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let mut player = match Mode::all()
        .chain([Mode::Campaign; 4])
        .chain([Mode::Hustle; 4])
        .nth(seed as usize % 19)
    {
        Some(mode @ (Mode::Classic | Mode::Campaign)) => Player::in_town(mode, seed),
        Some(mode) => Player::playing(mode, seed),
        None => Player::new(),
    };
    let mut size = Size::new(80, 24);
    let mut shot = player.shot(size.width, size.height);
    for step in 0..INPUTS_EACH {
        player = match rng.random_range(0..100) {
            0..22 => player.press(Enter),
            22..48 => player.press(*[Up, Down, Left, Right, Key::SPACE].choose(&mut rng)?),
            48..56 => player.press(*RARE_KEYS.choose(&mut rng)?),
            56..68 => player.press(Key::digit(rng.random_range(0..10))),
            68..78 => player.press(Char(rng.random_range('a'..='z'))),
            78..80 => player.press(Char(*['?', 'ㅜ', 'Y', ',', '<', '>'].choose(&mut rng)?)),
            80..81 => player.sent(Message::Paste(
                ["all\n", "\u{1b}[2J", "1 2 3 4 5", "99999999999999999"]
                    .choose(&mut rng)?
                    .to_string(),
            )),
            81..95 => {
                let x = rng.random_range(0..=size.width);
                let y = rng.random_range(0..=size.height);
                match shot.clicks.key_at((x, y).into()) {
                    Some(key) => player.press(key),
                    None => player,
                }
            }
            _ => {
                size = match rng.random_range(0..10) {
                    0 => Size::new(rng.random_range(0..50), rng.random_range(0..16)),
                    1 => Size::new(rng.random_range(100..170), rng.random_range(24..50)),
                    _ => Size::new(rng.random_range(40..90), rng.random_range(12..26)),
                };
                player
            }
        };
        player = player.after(*[16, 200, 700, 5_000].choose(&mut rng)?);
        shot = player.shot(size.width, size.height);
        let key_fault = hotkeys::fault(&player);
        if let Some(fault) = faults(&player, &shot).pop().or(key_fault) {
            return Some(format!(
                "seed {seed}, step {step}: {fault}\n{}",
                shot.text()
            ));
        }
    }
    let last = shot.text();
    (!can_leave(player)).then(|| format!("seed {seed}: no way out of\n{last}"))
}

#[test]
fn a_hundred_thousand_random_inputs_break_nothing_and_trap_no_one() {
    let failures: Vec<String> = (0..GAMES).into_par_iter().filter_map(play).collect();
    assert!(
        failures.is_empty(),
        "{} games failed:\n{}",
        failures.len(),
        failures[..failures.len().min(8)].join("\n")
    );
}
