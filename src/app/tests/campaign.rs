//! What the campaign's screens say, and when.

use super::player::Player;
use super::scenes::campaign::{collection, first_day};
use crate::rules::Mode;
use crate::text::{Lang, figures};
use crate::ui::panels::campaign::reputation;

#[test]
fn the_night_lasts_until_the_collector_has_gone() {
    for key in ["enter", "esc"] {
        let mut player = collection();
        let night = player.screen();
        assert!(night.contains("Day 7 of 30"), "{night}");
        assert!(night.contains("Sorry about the door"), "{night}");
        assert!(player.keys(key).screen().contains("Day 8 of 30"));
    }
}

#[test]
fn the_change_beside_the_cash_is_the_net_of_the_round() {
    let mut player = first_day().keys("1 enter enter");
    let net = player.app.run().unwrap().books().now().actual;
    let cash_row = player.screen().lines().nth(1).unwrap().to_owned();
    assert!(
        cash_row.contains(&figures::net(Lang::En, net).replace('₩', "")),
        "{net:?}: {cash_row}"
    );
}

#[test]
fn most_first_throws_have_a_win_for_the_regular_to_point_at() {
    let mut folds = 0;
    for seed in 1..=20 {
        let mut player = Player::in_town(Mode::Campaign, seed).keys("1 enter");
        folds += usize::from(player.screen().contains("No safe nudge"));
    }
    assert!((1..10).contains(&folds), "{folds} of 20");
}

#[test]
fn a_reputation_has_a_sign_only_below_nought() {
    let mut standing = first_day().seen().campaign().cloned().unwrap().standing;
    standing.tallies.goodwill = -2;
    standing.tallies.obligation = 0;
    let words = Lang::En.say(&reputation(&standing).unwrap());
    assert!(words.contains("goodwill −2, ties to Baek 0."), "{words}");
}
