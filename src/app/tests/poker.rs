//! Joker poker, through its keys.

use serde_json::json;

use super::figures::campaign;
use super::player::Player;
use super::scenes::poker::{dealt, greedy, offered, round, staked, with_jokers};
use crate::rules::Table;
use crate::rules::cards::Card;
use crate::rules::modes::campaign::{PokerPrize, numbers};
use crate::rules::tables::poker::{DISCARDS, Joker, PLAYS, SLOTS};
use crate::rules::tests::long_run::STAKE;
use crate::text::jokers::name;
use crate::text::{Lang, figures};
use crate::ui::keys::Key;

fn jokers(player: &Player) -> Vec<Joker> {
    let held = round(player.seen()).jokers;
    held.iter().map(|held| held.joker).collect()
}

#[test]
fn digits_space_and_arrows_choose_the_same_cards() {
    let after = |keys| round(dealt().keys(keys).seen());
    assert_eq!(after("1 3 enter").plays, PLAYS - 1);
    assert_eq!(after("space right right space enter"), after("3 1 enter"));
    assert_eq!(after("1 3 d").discards, DISCARDS - 1);
    assert_eq!(after("up right right up down enter"), after("1 3 d"));
}

#[test]
fn nothing_is_played_without_a_card_and_a_sixth_is_refused() {
    assert_eq!(dealt().keys("enter d 1 1 enter 2 esc enter").played(), 0);
    let mut player = dealt().keys("1 2 3 4 5 6");
    assert!(player.screen().contains("not 6"));
    assert_eq!(
        player.keys("enter").seen(),
        dealt().keys("1 2 3 4 5 enter").seen()
    );
}

#[test]
fn sorting_keeps_the_cards_chosen() {
    assert_eq!(
        dealt().keys("2 5 s enter").seen(),
        dealt().keys("2 5 enter").seen()
    );
}

#[test]
fn the_score_shown_before_a_play_is_the_score_it_makes() {
    let mut player = with_jokers().keys("1 2 3 4");
    let before = player.screen();
    let score = figures::grouped(round(player.keys("enter").seen()).score);
    assert!(
        before.contains(&format!("=  {score} ")),
        "{score}\n{before}"
    );
}

#[test]
fn the_total_waits_for_the_playback() {
    let mut player = dealt();
    let action = greedy(&round(player.seen()));
    player = player.act(action).after(400);
    assert!(player.screen().contains("Score 0/"));
    assert!(!player.settled().screen().contains("Score 0/"));
}

#[test]
fn a_joker_is_carried_to_another_slot_or_put_back() {
    let before = jokers(&with_jokers());
    assert_eq!(
        jokers(&with_jokers().keys("o enter right right esc esc")),
        before
    );
    let after = jokers(&with_jokers().keys("down right right right enter enter right right enter"));
    assert_eq!(after[..3], [before[1], before[2], before[0]]);
}

#[test]
fn with_full_slots_the_player_chooses_which_joker_goes() {
    let player = offered(SLOTS);
    let offer = round(player.seen()).ladder.unwrap().offers[1];
    let mut expected = jokers(&player);
    expected[2] = offer;
    let mut player = player.keys("right enter right right");
    assert!(player.screen().contains(&Lang::En.say(&name(offer))));
    assert_eq!(jokers(&player.keys("enter")), expected);
}

#[test]
fn a_click_on_a_card_chooses_that_card() {
    let card = round(dealt().seen()).hand[3];
    let hand = round(dealt().press(Key::Item(3)).keys("enter").seen()).hand;
    assert!(!hand.contains(&card));
}

#[test]
fn a_nudge_moves_the_card_under_the_cursor() {
    let before = round(staked().seen()).hand;
    let place_on_screen = |card: &Card| ((14 - card.rank.number()) % 13, card.suit);
    let lowest = before.iter().copied().max_by_key(place_on_screen).unwrap();
    let after = round(staked().keys("n left down enter").seen()).hand;
    let pairs = before.iter().zip(&after);
    let changed: Vec<_> = pairs.filter(|(was, now)| was != now).collect();
    let [(was, now)] = changed[..] else {
        panic!("one card should change: {changed:?}")
    };
    assert_eq!(*was, lowest);
    assert_eq!(now.rank.number() + 1, was.rank.number());
    assert_eq!(
        round(staked().keys("n left down esc esc").seen()).hand,
        before
    );
}

#[test]
fn after_a_nudge_every_digit_points_where_it_did() {
    let hand = ["Qs", "10h", "9s", "9d", "7c", "5h", "3d", "2c"];
    let scene = campaign(&[])
        .staked(Table::Poker, STAKE)
        .edit(|save| save["round"]["poker"]["hand"] = json!(hand));
    let played = |keys: &str| {
        let player = Player::resuming(scene.0.clone())
            .keys("n 4 up up enter")
            .keys(keys);
        let before = round(player.seen()).hand;
        let after = round(player.keys("enter").seen()).hand;
        let gone = before.iter().find(|card| !after.contains(card));
        gone.unwrap().to_string()
    };
    assert_eq!(
        ["1", "2", "3", "4", "5"].map(played),
        ["Qs", "10h", "9s", "Jd", "7c"]
    );
    assert_eq!(played("s s 2"), "Jd");
}

#[test]
fn a_staked_round_shows_its_net_and_then_leads_out_of_the_closed_table() {
    let mut player = staked();
    let stake = player.seen().purse.staked;
    player = player.keys("8 enter 8 enter 8 enter 8 enter");
    assert!(player.screen().contains(&figures::net(Lang::En, -stake)));
    assert!(!player.screen().contains("Fall short"));
    player = player.keys("enter");
    assert!(player.screen().contains("▸7 Joker poker"));
    assert_eq!(player.seen().table_view, None);
}

#[test]
fn a_nudge_shows_the_prizes_that_it_would_leave() {
    let prizes = |player: &Player| {
        let campaign = player.seen().campaign().cloned().unwrap();
        let prize = |prize: &PokerPrize| {
            campaign
                .at(Table::Poker)
                .prize(campaign.wager.unwrap().stake, prize.pays)
        };
        let nets = numbers().poker_prizes.iter().map(prize);
        nets.map(|net| figures::net(Lang::En, net))
            .collect::<Vec<_>>()
    };
    let mut player = staked().keys("n left down right right down right down");
    let before = prizes(&player);
    let screen = player.shot(200, 60).text();
    let after = prizes(&player.keys("enter"));
    assert!(
        after != before && after.iter().all(|prize| screen.contains(prize)),
        "{after:?}\n{screen}"
    );
}
