//! A save that was changed by hand, and is let in, can be shown and played.

use std::panic::{AssertUnwindSafe, catch_unwind};

use super::player::Player;
use crate::rules::tests::{Monkey, tampered};

#[test]
fn no_save_that_is_let_in_stops_the_game() {
    let (mut tried, mut stopped) = (0, Vec::new());
    for (note, run) in tampered() {
        tried += 1;
        let play = || {
            let (mut player, mut monkey) = (Player::resuming(run), Monkey::new(tried));
            player.shot(120, 32);
            for _ in 0..3 {
                let Some(action) = monkey.legal(player.app.run().unwrap()) else {
                    break;
                };
                player = player.act(action).settled();
            }
            player.shot(80, 24);
        };
        stopped.extend(
            catch_unwind(AssertUnwindSafe(play))
                .is_err()
                .then_some(note),
        );
    }
    assert!(
        tried > 1_000 && stopped.is_empty(),
        "of {tried}: {stopped:#?}"
    );
}
