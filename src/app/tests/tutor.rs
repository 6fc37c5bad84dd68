//! The campaign's first day, for a player who does as the regular says.

use rayon::prelude::*;

use super::player::Player;
use super::scenes::campaign::first_day;
use crate::rules::nudge::NudgeTarget;
use crate::rules::tables::rolled::worst_loss;
use crate::rules::tests::long_run::{after, amount_in};
use crate::rules::{Day, Mode, Table, Won};
use crate::text::Lang;
use crate::text::story::Speaker;
use crate::ui::Play;

const OPENING_CASH: Won = Won(100_000);

fn play(player: &Player) -> &Play {
    player.app.world.play.as_ref().unwrap()
}

/// Reads on to the end of what is being said, and returns the regular's last words.
fn listen(mut player: Player) -> (Player, Option<String>) {
    while play(&player).dialogue.is_reading() {
        player = player.keys("enter");
    }
    let speech = play(&player).dialogue.current();
    let advice = speech.filter(|speech| speech.speaker == Speaker::Regular);
    let words = advice.map(|speech| Lang::En.say(&speech.phrase));
    (player, words)
}

/// The arrows that turn what has landed into `wanted`, which begins like `4-4-4`.
fn arrows(player: &Player, wanted: &str) -> String {
    let Some(NudgeTarget::Faces(_, faces)) = player.seen().campaign().unwrap().nudge_target else {
        panic!("nothing has landed");
    };
    let mut keys = String::new();
    for (face, digit) in faces.iter().zip(wanted.bytes().step_by(2)) {
        let up = i32::from(digit - b'0') - i32::from(face.0);
        // Past three steps, he means round the end of a reel that wraps.
        let up = if up.abs() > 3 {
            up - 7 * up.signum()
        } else {
            up
        };
        keys += &if up > 0 { "up " } else { "down " }.repeat(up.unsigned_abs() as usize);
        keys += "right ";
    }
    keys
}

/// The keys that `words` ask for.
fn asked_for(player: &Player, words: &str) -> String {
    let lower = words.to_lowercase();
    if lower.contains("make it ") {
        return arrows(player, after(&lower, "make it ")) + "enter";
    }
    if lower.contains("press ") {
        let key = after(&lower, "press ").split([' ', ',', '.']).next();
        return key.unwrap().to_owned();
    }
    assert!(lower.contains("sleep"), "nothing to do: {words}");
    "n".to_owned()
}

/// The player on the second morning.
fn obedient(seed: u64) -> Player {
    let mut player = Player::in_town(Mode::Campaign, seed);
    for _ in 0..60 {
        let words;
        (player, words) = listen(player);
        let words = words.unwrap_or_else(|| panic!("seed {seed}, no advice:\n{}", player.screen()));
        let keys = asked_for(&player, &words);
        player = player.keys(&keys);
        if player.seen().town.unwrap().day > Day::FIRST {
            return player;
        }
    }
    panic!("seed {seed}: the day never ends");
}

#[test]
fn doing_as_the_regular_says_wins_by_a_nudge_and_keeps_the_money() {
    let evening = |seed| {
        let player = obedient(seed);
        let seen = player.seen();
        assert!(seen.campaign().unwrap().tallies.nudges > 0, "seed {seed}");
        assert!(!play(&player).is_teaching(), "seed {seed}");
        seen.purse.cash
    };
    let mut cash: Vec<Won> = (1..=200).into_par_iter().map(evening).collect();
    cash.sort();
    let ahead = cash.iter().filter(|cash| **cash >= OPENING_CASH).count();
    let figures = format!("least {:?}, median {:?}, {ahead} ahead", cash[0], cash[100]);
    println!("{figures}");
    assert!(cash[0] >= Won(85_000), "{figures}");
    assert!(cash[100] >= Won(110_000), "{figures}");
    assert!(ahead >= 160, "{figures}");
}

#[test]
fn the_regular_stays_past_the_first_day_until_a_nudge_has_won() {
    let mut player = Player::in_town(Mode::Campaign, 1).keys("n");
    while player.seen().must_stay.is_some() {
        player = listen(player).0.keys("2");
    }
    assert_eq!(player.seen().town.unwrap().day, Day(2));
    for _ in 0..20 {
        let words;
        (player, words) = listen(player);
        let Some(words) = words else { break };
        let keys = asked_for(&player, &words);
        player = player.keys(&keys);
    }
    assert!(player.seen().campaign().unwrap().tallies.nudges > 0);
    assert!(!play(&player).is_teaching());
}

#[test]
fn no_table_opens_at_a_stake_that_could_lose_a_twentieth_of_the_cash() {
    let tables = [
        ("1", Table::Chinchiro),
        ("2", Table::Slots),
        ("5", Table::Wolnam),
        ("6", Table::Blackjack),
        ("7", Table::Poker),
        ("8", Table::Marble),
    ];
    for (key, table) in tables {
        let player = first_day().keys(key);
        let Play { screen, scene, .. } = play(&player);
        let stake = amount_in(screen.field(scene).unwrap().text());
        assert!(worst_loss(table, stake) < OPENING_CASH / 20, "{table:?}");
    }
}
