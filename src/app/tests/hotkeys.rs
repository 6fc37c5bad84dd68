//! Hotkeys on keys of the player's own.

use strum::VariantArray;

use super::player::Player;
use super::scenes;
use crate::rules::Mode;
use crate::text::hotkeys::{Hotkey, Keymap, Shortcut};
use crate::ui::keys::Key;

fn key(typed: char) -> Shortcut {
    Shortcut::that_types(typed).unwrap()
}

fn rebound(mut player: Player, hotkey: Hotkey, typed: char) -> Player {
    player.configure(|settings| settings.keymap.bind(hotkey, key(typed)));
    player
}

/// What is wrong with the keys that work now: a letter that cannot be moved, or two hotkeys that
/// could be put on one key with no word of a clash.
pub fn fault(player: &Player) -> Option<String> {
    if player.app.pages.iter().any(|page| page.takes_every_key()) {
        return None;
    }
    let mut hotkeys = Vec::new();
    for bound in player.app.keys().bound() {
        match bound {
            Key::Hot(hotkey) => hotkeys.push(hotkey),
            Key::Char(fixed) if !fixed.is_ascii_digit() => {
                return Some(format!("{fixed:?} is fixed"));
            }
            _ => {}
        }
    }
    let shared = key('~');
    for &one in &hotkeys {
        for &other in hotkeys.iter().filter(|other| **other != one) {
            let mut keymap = Keymap::default();
            keymap.bind(one, shared);
            keymap.bind(other, shared);
            if keymap.clash(one).is_none() {
                return Some(format!("{one:?} and {other:?} meet"));
            }
        }
    }
    None
}

#[test]
fn the_usual_keys_do_not_clash() {
    for &hotkey in Hotkey::VARIANTS {
        assert_eq!(Keymap::default().clash(hotkey), None, "{hotkey:?}");
    }
}

#[test]
fn every_letter_can_be_moved_and_every_clash_is_known() {
    let scenes = scenes::all().into_iter();
    let faults: Vec<_> = scenes
        .filter_map(|(name, scene)| Some((name, fault(&scene().settled())?)))
        .collect();
    assert_eq!(faults, []);
}

#[test]
fn a_hotkey_leaves_its_old_key_and_the_hints_the_menu_and_the_help_follow() {
    let town = rebound(Player::in_town(Mode::Campaign, 1), Hotkey::Sleep, 'u');
    let mut town = town.keys("x n");
    assert_eq!(town.played(), 1);
    let screen = town.screen();
    assert!(
        screen.contains("u sleep") && !screen.contains("n sleep"),
        "{screen}"
    );
    town = town.keys("?");
    assert!(town.shot(120, 60).text().contains("u  sleep"));
    // In Hangul mode.
    assert_eq!(town.keys("esc ㅕ").played(), 2);
}

#[test]
fn two_hotkeys_can_swap_keys() {
    let player = rebound(Player::new(), Hotkey::Settings, 'a');
    let mut player = rebound(player, Hotkey::About, 's');
    assert!(player.screen().contains("a Settings"));
    assert!(player.keys("a").screen().contains("Reduced motion"));
}

#[test]
fn the_arrows_work_beside_letters_of_the_players_own() {
    let on = |mut player: Player| player.screen().contains("▸2 Classic");
    let player = || rebound(Player::new(), Hotkey::Down, 'e');
    assert!(on(player().keys("e")) && on(player().keys("down")));
    assert!(!on(player().keys("j")));
    // It takes the place of another arrow's usual letter.
    assert!(on(rebound(Player::new(), Hotkey::Down, 'k').keys("k")));
}

#[test]
fn the_page_takes_a_key_refuses_a_clash_and_puts_a_key_back() {
    let help = |player: &Player| player.app.settings().keymap.key(Hotkey::Help);
    let mut player = Player::new().keys("s up enter enter q");
    assert!(player.screen().contains("q is taken by “Quit”"));
    player = player.keys("7");
    assert!(player.screen().contains("a use of its own"));
    assert_eq!(help(&player), key('?'));

    player = player.keys("!");
    assert_eq!(help(&player), key('!'));
    assert!(player.screen().contains("! help"));
    assert_eq!(help(&player.keys("backspace")), key('?'));
}

#[test]
fn while_an_amount_is_typed_a_hotkeys_letter_is_text() {
    let dice = rebound(Player::in_town(Mode::Classic, 1), Hotkey::Help, 'o');
    let mut dice = dice.keys("1 5won");
    let screen = dice.screen();
    assert!(
        screen.contains("5won") && screen.contains("F1 help"),
        "{screen}"
    );
}

#[test]
fn a_hotkey_on_the_first_letter_of_an_amount_gives_way_once_typing_has_begun() {
    let dice = || rebound(Player::in_town(Mode::Classic, 1), Hotkey::Mute, 'm').keys("1");
    assert!(dice().keys("m").app.settings().sound);
    let mut typed = dice().press(Key::Erase).keys("max");
    assert!(typed.screen().contains("[max") && !typed.app.settings().sound);
}

#[test]
fn a_hotkey_on_tab_works_on_a_page_with_tabs() {
    let town = rebound(Player::in_town(Mode::Classic, 1), Hotkey::Notebook, 'e');
    let player = rebound(town, Hotkey::Mute, '\t').keys("e tab");
    assert!(player.app.settings().sound);
}
