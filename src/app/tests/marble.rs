//! Mini Marble, through its keys.

use super::scenes::marble::{against, challenged};
use crate::rules::{Ending, Opponent};
use crate::ui::keys::Key;

#[test]
fn arrows_digits_and_clicks_make_the_same_move() {
    let moved = against(Opponent::Human).keys("3").seen();
    assert_ne!(moved, against(Opponent::Human).seen());
    assert_eq!(against(Opponent::Human).keys("left enter").seen(), moved);
    assert_eq!(against(Opponent::Human).press(Key::Item(2)).seen(), moved);
}

#[test]
fn the_moves_are_a_list_at_every_size_and_the_hint_names_up_and_down() {
    for (width, height) in [(80, 24), (120, 32), (200, 60)] {
        let screen = against(Opponent::Human).shot(width, height).text();
        let row_of = |words| screen.lines().position(|row| row.contains(words)).unwrap();
        assert!(row_of("1 Noodles") < row_of("2 Sauna"), "{screen}");
        assert!(screen.contains("↑↓ choose"), "{screen}");
    }
}

#[test]
fn a_capture_is_foretold_and_then_shown() {
    let mut player = against(Opponent::Human).keys("2");
    assert!(player.screen().contains("catches rival"));
    player = player.press(Key::Char('2')).after(600);
    assert!(player.screen().contains("CAUGHT!"));
}

#[test]
fn the_move_that_would_draw_says_so() {
    let mut player = against(Opponent::Human).keys("1 1 1");
    assert!(!player.screen().contains("forces a draw"));
    player = player.keys("1");
    assert!(player.screen().contains("forces a draw"));
    assert_eq!(player.keys("1").seen().ending, Some(Ending::Drawn));
}

#[test]
fn giving_up_is_asked_about_first() {
    let declined = challenged().keys("left enter enter");
    assert!(declined.seen().table_view.is_some());
    assert_eq!(challenged().keys("g y").seen().table_view, None);
}
