//! A save that was changed by hand, and is let in, can be shown and played.

use std::panic::{AssertUnwindSafe, catch_unwind};

use super::player::Player;
use crate::rules::tests::{Monkey, tampered};

#[test]
fn no_save_that_is_let_in_stops_the_game() {
    let mut tried = 0;
    let mut stopped = Vec::new();
    for (note, run) in tampered() {
        tried += 1;
        let play = || {
            let mut player = Player::resuming(run);
            let mut monkey = Monkey::new(tried);
            player.shot(120, 32);
            for _ in 0..3 {
                let Some(action) = monkey.legal(player.app.run().unwrap()) else {
                    break;
                };
                player = player.act(action).settled();
            }
            player.shot(80, 24);
        };
        if catch_unwind(AssertUnwindSafe(play)).is_err() {
            stopped.push(note);
        }
    }
    assert!(
        tried > 1_000 && stopped.is_empty(),
        "of {tried}: {stopped:#?}"
    );
}
