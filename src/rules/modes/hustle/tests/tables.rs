//! What each table pays with no build, and its own moves.

use super::{Scene, has, nudges, pieces, places, play_cards, score};
use crate::rules::action::HustleAction::{Deal, Double, Hit, Posts, Redraw, Sit};
use crate::rules::modes::hustle::HustleEvent::{DealerDrew, Settled};
use crate::rules::modes::hustle::state::TableState;
use crate::rules::modes::hustle::{HustleEvent, Venue};
use crate::rules::tables::blackjack::HandTotal;
use crate::rules::{Nudges, Percent, Refusal, Won};

#[test]
fn every_throw_of_the_dice_pays_as_the_rules_say() {
    let mut scene = Scene::new().dice("1 1 1");
    for throw in 0..216 {
        let thrown = [throw % 6 + 1, throw / 6 % 6 + 1, throw / 36 + 1];
        let mut sorted = thrown;
        sorted.sort_unstable();
        let expected = match sorted {
            [1, 1, 1] => (30 + 3) * 4 * 2,
            [4, 5, 6] => (20 + 15) * 3 * 2,
            [low, _, high] if low == high => (30 + 3 * low) * 4,
            [low, mid, high] if low == mid || mid == high => (10 + 2 * mid) * 2,
            [low, mid, high] if high - low == 2 => (20 + 3 * mid) * 3,
            [_, _, high] => 5 + high,
        };
        scene.lay(&thrown.map(|face: i64| face.to_string()).join(" "));
        assert_eq!(scene.pays(), expected, "{thrown:?}");
    }
}

#[test]
fn each_round_has_one_rethrow_and_a_rethrown_die_cannot_be_nudged() {
    let mut scene = Scene::new().dice("3 3 4");
    scene.play(Redraw(places(&[2])));
    assert_eq!(scene.numbers()[..2], [3, 3]);
    assert_eq!(scene.refusal(Redraw(places(&[0]))), Refusal::NoRedraws);
    assert_eq!(scene.refusal(score(&[0, 0, 1])), Refusal::Rethrown);
    scene.play(score(&[1]));
    scene.play(Deal);
    scene.play(Redraw(places(&[0])));
}

#[test]
fn of_four_dice_the_best_three_score() {
    let mut scene = Scene::new().holding("die");
    scene.play(Sit(Venue::Chinchiro.table()));
    assert_eq!(scene.numbers().len(), 4);
    scene.lay("3 4 5 6");
    assert_eq!(scene.pays(), 35 * 3 * 2);
}

/// Each reel is given from the top of the window, and goes on below it.
fn reels(scene: Scene, reels: [&str; 3]) -> Scene {
    let middle = reels.map(|reel| reel.split(' ').nth(1).unwrap());
    let mut scene = scene.at(Venue::Slots, &middle.join(" "));
    scene.top().state = TableState::Reels {
        strips: reels.map(pieces),
        stops: [1; 3],
    };
    scene
}

#[test]
fn the_lines_of_the_reels_add_up_and_a_nudge_rolls_a_whole_reel() {
    // The rows are 2 2 5, 1 2 3 and 1 4 7.
    let scene = reels(Scene::new(), ["2 1 1 6", "2 2 4 6", "5 3 7 4"]);
    assert_eq!(scene.pays(), (10 + 4 + 20 + 6) * (2 + 3));
    // 2 2 3, 1 2 7 and 1 4 4.
    let up = scene.appraise(score(&[0, 0, 1]));
    assert_eq!(up.pays, Won((10 + 4 + 10 + 8) * (2 + 2)));
    // 2 2 4, 1 2 5 and 1 4 3: the strip is a loop.
    assert_eq!(scene.appraise(score(&[0, 0, -1])).pays, Won(14 * 2));
}

#[test]
fn singles_pay_nothing_on_the_reels_and_diagonals_need_a_charm() {
    let window = ["7 1 2 3", "1 7 4 3", "4 5 7 3"];
    assert_eq!(reels(Scene::new(), window).pays(), 0);
    let opened = reels(Scene::new().holding("diagonals"), window);
    assert_eq!(opened.pays(), (30 + 21) * 4 * 2);
}

/// Deals a spread with these two posts at its ends, and turns `card`.
fn turn(scene: &mut Scene, [low, card, high]: [&str; 3]) {
    scene.lay(&format!("{low} 8c 8d 8h {high}"));
    scene.stack(card);
    scene.play(Posts(places(&[0, 4])));
}

#[test]
fn wolnam_pays_a_run_between_the_posts_and_a_pair_on_one() {
    for (cards, expected) in [
        (["2h", "5c", "9s"], (20 + 16) * 3),
        (["4h", "5c", "6s"], (20 + 15) * 3 * 3),
        (["4h", "5c", "8s"], (20 + 17) * 3 * 2),
        (["Ah", "5c", "Ks"], (20 + 11 + 5 + 10) * 3),
        (["2h", "9c", "9s"], (10 + 18) * 2),
        (["7h", "7c", "7s"], (30 + 21) * 4),
        (["2h", "10c", "9s"], 0),
        (["4h", "6c", "5s"], 0),
    ] {
        let mut scene = Scene::new().at(Venue::Wolnam, "2c 3c");
        assert_eq!(scene.refusal(score(&[])), Refusal::PostsFirst);
        turn(&mut scene, cards);
        assert_eq!(scene.pays(), expected, "{cards:?}");
    }
}

#[test]
fn wins_in_a_row_between_the_posts_multiply_until_one_misses() {
    let mut scene = Scene::new().at(Venue::Wolnam, "2c 3c");
    let mut paid = Vec::new();
    for card in ["5c", "5c", "Kc", "5c"] {
        turn(&mut scene, ["2h", card, "9s"]);
        paid.push(scene.pays());
        scene.play(score(&[]));
    }
    assert_eq!(paid, [108, 135, 0, 108]);
}

#[test]
fn the_chance_between_two_posts_counts_the_cards_not_yet_dealt() {
    let mut scene = Scene::new().at(Venue::Wolnam, "4h 9c 7s");
    scene.game().night_mut().unwrap().pile.cards = pieces("4c 5c 6c 6d 7c Kc Ac 2c");
    let chance = scene.view().post_odds(places(&[0, 2])).unwrap().between;
    assert_eq!(chance.to_f64(), 3.0 / 8.0);
}

fn blackjack(hand: &str, dealer: &str) -> Scene {
    let mut scene = Scene::new().at(Venue::Blackjack, hand);
    if let TableState::Blackjack { up, .. } = &mut scene.top().state {
        *up = pieces(dealer)[0].card().unwrap();
    }
    scene
}

#[test]
fn every_card_of_a_blackjack_hand_scores() {
    for (hand, expected) in [
        ("10h Ks", 5 + 20),
        ("Ah Ks", (5 + 21) * 2),
        ("9h 9s", (10 + 18) * 2),
        ("7h 7s 7c", (30 + 21) * 4 * 2 * 3 / 2),
        ("2h 3s 4c 9d", (20 + 18) * 3 * 2),
        ("10h 9s 5c", 0),
    ] {
        assert_eq!(blackjack(hand, "6c").pays(), expected, "{hand}");
    }
}

/// The figures are those published for an infinite deck, where the dealer stands on soft 17.
#[test]
fn a_low_hand_wins_as_often_as_the_dealer_busts() {
    for (dealer, busts) in [
        ("2c", 0.3536),
        ("6c", 0.4232),
        ("Kc", 0.2121),
        ("Ac", 0.1153),
    ] {
        let chance = blackjack("10h 5s", dealer).appraise(score(&[])).win_chance;
        assert!((chance - busts).abs() < 0.0001, "{dealer}: {chance}");
    }
}

#[test]
fn only_a_hand_that_beats_the_dealer_scores_and_as_often_as_was_said() {
    let scene = blackjack("10h 9s", "9c");
    let mut wins = 0;
    for seed in 0..2_000 {
        let events = scene.reseeded(seed).play(score(&[]));
        let [DealerDrew(cards), Settled { net, .. }] = &events[..] else {
            panic!("{events:?}");
        };
        let dealer = HandTotal::of(cards).points();
        let is_won = !(19..=21).contains(&dealer);
        assert!(dealer >= 17);
        assert_eq!(*net, Won(if is_won { 5 + 19 } else { 0 }));
        wins += u32::from(is_won);
    }
    let said = scene.appraise(score(&[])).win_chance;
    assert!((f64::from(wins) / 2_000.0 - said).abs() < 0.035, "{wins}");
}

#[test]
fn a_double_takes_one_card_and_if_lost_costs_half_the_take() {
    let mut scene = blackjack("5h 6s", "Kc");
    scene.purse().staked = Won(1_001);
    scene.stack("9d");
    scene.play(Double(Nudges::NONE));
    assert_eq!(scene.refusal(Hit(Nudges::NONE)), Refusal::NoMoreCards);
    assert_eq!(scene.pays(), (5 + 20) * 2 * 3 / 2);
    let is_lost = |event: &HustleEvent| matches!(event, Settled { is_won: false, .. });
    let events = scene.play_until(score(&[]), is_lost);
    assert!(has!(events, Settled { net: Won(-500), .. }));
    assert_eq!(scene.view().take(), Won(501));
}

#[test]
fn only_the_card_just_dealt_is_nudged_and_an_earlier_nudge_stands() {
    let mut scene = blackjack("10h 6s", "Kc");
    scene.stack("8d");
    scene.play(Hit(nudges(&[0, -1])));
    assert_eq!(scene.numbers(), [10, 5, 8]);
    assert_eq!(scene.refusal(Hit(Nudges::NONE)), Refusal::Bust);
    assert_eq!(scene.refusal(Double(Nudges::NONE)), Refusal::DoubleTooLate);
    assert_eq!(scene.refusal(score(&[-2])), Refusal::NotJustDealt);
    let saved = scene.appraise(score(&[0, 0, -2]));
    assert_eq!((saved.nudges, saved.heat, saved.risk), (3, 3, Percent(5)));
    // 21 in three cards is 78, and the crowd adds a quarter.
    assert_eq!(saved.pays, Won(97));
}

#[test]
fn poker_pays_each_shape_for_the_cards_that_make_it() {
    for (cards, expected) in [
        ("Qh Ks Ac", 5 + 11),
        ("3h 3s Kc", (10 + 6) * 2),
        ("3h 3s Qc Qd 9d", (15 + 26) * 2),
        ("Ah 2s 3c 9d", (20 + 16) * 3),
        ("5h 6s 7c 8d 9d", (20 + 35) * 3),
        ("Jh Js Jc 2d", (30 + 30) * 4),
        ("2h 5h 7h 9h Kh", (30 + 33) * 4),
        ("4h 4s 4c 9d 9h", (35 + 30) * 4),
        ("8h 8s 8c 8d Ah", (40 + 32) * 5),
        ("5h 6h 7h 8h 9h", (60 + 35) * 6),
    ] {
        let scene = Scene::new().at(Venue::Poker, cards);
        let all = Vec::from_iter(0..pieces(cards).len());
        let played = scene.appraise(play_cards(&all, &[]));
        assert_eq!(played.pays, Won(expected), "{cards}");
    }
}

#[test]
fn poker_keeps_the_unplayed_cards_and_has_three_discards_a_night() {
    let mut scene = Scene::new().at(Venue::Poker, "As 3h 3d 7c 9h 10h Qh Ks");
    assert_eq!(scene.refusal(play_cards(&[1, 2], &[1])), Refusal::NotPlayed);
    let six = Refusal::PickBetween { least: 1, most: 5 };
    assert_eq!(scene.refusal(play_cards(&[0, 1, 2, 3, 4, 5], &[])), six);
    scene.play(play_cards(&[1, 2], &[]));
    scene.play(Deal);
    let hand = scene.view().pieces();
    assert_eq!(hand.len(), 8);
    assert!(
        pieces("As 7c 9h 10h Qh Ks")
            .iter()
            .all(|it| hand.contains(it))
    );

    scene.play(Redraw(places(&[0, 1])));
    scene.play(play_cards(&[0], &[]));
    scene.play(Deal);
    scene.play(Redraw(places(&[0])));
    scene.play(Redraw(places(&[0])));
    assert_eq!(scene.refusal(Redraw(places(&[0]))), Refusal::NoRedraws);
    let dealt = 8 + 2 + 2 + 1 + 1 + 1;
    assert_eq!(scene.view().night().unwrap().pile.len(), 52 - dealt);
}

#[test]
fn a_point_is_worth_the_tables_figure_and_the_pay_is_rounded_once() {
    let mut scene = Scene::new().with_content(|content| {
        content.numbers.points.insert(Venue::Chinchiro, 350);
    });
    scene = scene.dice("1 3 6");
    assert_eq!(scene.pays(), 38);
    // 6 6 6 from 6 6 3 is 192 points; with the crowd 240; at three and a half won, 840.
    scene.lay("6 6 3");
    assert_eq!(scene.appraise(score(&[0, 0, 3])).pays, Won(840));
}
