//! Hours and limits, and what the campaign adds to the card tables and Marble.

use super::nudges::{Caught, caught};
use super::*;
use crate::rules::cards::Rank;
use crate::rules::tables::blackjack::BlackjackPlay;
use crate::rules::tables::marble::solution::{PositionValue, Solution};
use crate::rules::tables::poker;
use crate::rules::tests::cards;

const STAKE: Won = Won(1_000);

#[test]
fn a_day_runs_out_of_hours_and_the_bank_takes_none() {
    let mut scene = StagedRun::new(1);
    for left in (0..numbers().hours).rev() {
        scene.play(Action::Bet(DICE, STAKE));
        scene.confirm(&[]);
        assert_eq!(scene.seen().today.hours, left);
    }
    scene.refuses(
        Action::Bet(DICE, STAKE),
        Refusal::NoHours { needed: 1, left: 0 },
    );
    scene.play(Action::Repay(STAKE));
    scene.play(Action::Ticket(None));
    assert_eq!(scene.next_day().seen().today.hours, numbers().hours);
}

#[test]
fn the_top_stake_follows_the_period() {
    for (period, table) in numbers()
        .periods
        .iter()
        .flat_map(|period| TABLES.map(|table| (period, table)))
    {
        let mut scene = StagedRun::new(1).day(period.last_day);
        let figures = numbers().table(table);
        let limits = Limits {
            least: figures.least,
            most: period.won(figures.top),
        };
        scene.refuses(
            Action::Bet(table, limits.most + Won(1)),
            Refusal::TooMuch {
                verb: Verb::Bet(table),
                limits,
            },
        );
        scene.play(Action::Bet(table, limits.most));
    }
    StagedRun::new(1).refuses(Action::Bet(Table::Duel, STAKE), Refusal::NotHere);
}

/// Stakes at Wolnam-ppong, with these three cards.
pub(super) fn wolnam(mut scene: StagedRun, three: &str) -> StagedRun {
    let three = cards(three);
    scene.play(Action::Bet(Table::Wolnam, STAKE));
    scene.edit(|campaign| {
        campaign["wolnam"]["pair"] = json!(three[..2]);
        campaign["wolnam"]["turned"]["card"] = json!(three[2]);
    })
}

#[test]
fn a_streak_doubles_twice_lasts_overnight_and_ends_with_a_loss() {
    let mut scene = StagedRun::new(1);
    for (third, stakes) in [
        ("7s", 1),
        ("7s", 2),
        ("7s", 4),
        ("7s", 4),
        ("Ks", -1),
        ("7s", 1),
    ] {
        scene = wolnam(scene.next_day().day(Day::FIRST), &format!("3h 9d {third}"));
        assert_eq!(settled(&scene.confirm(&[])), Some(STAKE * stakes));
    }
}

#[test]
fn the_third_card_can_be_nudged_between() {
    let mut scene = wolnam(StagedRun::new(1), "3h 9d 10s");
    assert_eq!(
        scene
            .seen()
            .preview(nudges(&[-1]))
            .unwrap()
            .payout
            .unwrap()
            .net,
        -STAKE
    );
    assert_eq!(settled(&scene.confirm(&[-2])), Some(STAKE));
    wolnam(StagedRun::new(1), "3h 9d Ks")
        .refuses(Action::Confirm(nudges(&[1])), Refusal::OffTheEnd);
}

#[test]
fn two_cards_stay_until_played_and_always_have_room_between_them() {
    let mut scene = StagedRun::new(1);
    for _ in 0..60 {
        let pair = scene.seen().wolnam.pair.unwrap();
        assert!(pair[0].rank.number().abs_diff(pair[1].rank.number()) > 1);
        scene = scene.next_day().day(Day::FIRST);
        scene.play(Action::Bet(DICE, STAKE));
        scene.confirm(&[]);
        assert_eq!(scene.seen().wolnam.pair, Some(pair));
        scene.play(Action::Bet(Table::Wolnam, STAKE));
        scene.confirm(&[]);
    }
}

/// Stakes at blackjack. The hand's last card is fresh, and the dealer has 19.
pub(super) fn blackjack(mut scene: StagedRun, hand: &str) -> StagedRun {
    scene.play(Action::Bet(Table::Blackjack, STAKE));
    scene.edit(|campaign| {
        let round = &mut campaign["round"]["blackjack"];
        round["table"]["hands"][0]["cards"] = json!(cards(hand));
        round["table"]["dealer"] = json!(["9c"]);
        round["hole"] = json!("Kc");
    })
}

#[test]
fn a_bust_waits_for_confirmation_and_can_be_nudged_to_21() {
    let bust = || blackjack(StagedRun::new(1), "Ks 6h 6d");
    bust().refuses(
        Action::Blackjack(BlackjackPlay::Stand),
        Refusal::ConfirmFirst,
    );
    assert_eq!(settled(&bust().confirm(&[])), Some(-STAKE));
    assert_eq!(settled(&bust().confirm(&[-1])), Some(STAKE));
    assert_eq!(
        settled(&blackjack(StagedRun::new(1), "Ks 2h").confirm(&[-1])),
        Some(STAKE * 3 / 2)
    );
}

#[test]
fn a_move_lets_the_last_card_stand_and_it_can_be_nudged_only_once() {
    assert_eq!(
        settled(
            &blackjack(StagedRun::new(1), "Ks Qh").play(Action::Blackjack(BlackjackPlay::Stand))
        ),
        Some(STAKE)
    );
    let mut scene = blackjack(StagedRun::new(1), "Ks 8h");
    assert_eq!(settled(&scene.confirm(&[1])), None);
    scene.refuses(Action::Confirm(nudges(&[1])), Refusal::NothingToNudge);
    assert_eq!(
        settled(&scene.play(Action::Blackjack(BlackjackPlay::Stand))),
        Some(Won::ZERO)
    );
}

#[test]
fn being_caught_after_a_double_loses_both_stakes() {
    let doubled = |seed| {
        let mut scene = blackjack(
            StagedRun::new(seed).heat(Table::Blackjack, numbers().heat.most - 1),
            "5s 6h",
        );
        scene.play(Action::Blackjack(BlackjackPlay::Double));
        scene.edit(|campaign| {
            campaign["round"]["blackjack"]["table"]["hands"][0]["cards"][2] = json!("9s")
        })
    };
    let Caught { scene, events, .. } = caught(doubled, &[1]);
    assert_eq!(
        (settled(&events), scene.purse().staked),
        (Some(STAKE * -2), Won::ZERO)
    );
}

fn poker_round(score: u64, plays: u8, hand: &str) -> StagedRun {
    let mut scene = StagedRun::new(1);
    let hand = cards(hand);
    scene.play(Action::Bet(Table::Poker, STAKE));
    scene.edit(|campaign| {
        let round = &mut campaign["round"]["poker"];
        round["deck"] = json!(
            Card::all()
                .filter(|card| !hand.contains(card))
                .collect::<Vec<_>>()
        );
        round["hand"] = json!(hand);
        round["score"] = score.into();
        round["plays"] = plays.into();
    })
}

const HAND: &str = "2s 3s 5h 7d 9c Jh Jd Kc";
/// What the 2 of that hand scores alone.
const DEUCE: u64 = 7;

fn play_deuce(scene: &mut StagedRun) -> Option<Won> {
    settled(&scene.play(Action::Poker(poker::PokerAction::Play(cards("2s")))))
}

#[test]
fn a_poker_round_plays_on_past_its_target_and_pays_by_the_prize_reached() {
    let target = numbers().periods[0].poker_target;
    let mut below = -STAKE;
    assert_eq!(play_deuce(&mut poker_round(target, 2, HAND)), None);
    for prize in &numbers().poker_prizes {
        assert_eq!(
            play_deuce(&mut poker_round(prize.score(target) - DEUCE - 1, 1, HAND)),
            Some(below)
        );
        below = STAKE.times(prize.pays.into());
        assert_eq!(
            play_deuce(&mut poker_round(prize.score(target) - DEUCE, 1, HAND)),
            Some(below)
        );
    }
    let mut scene = poker_round(
        numbers().poker_prizes.last().unwrap().score(target) - DEUCE,
        4,
        HAND,
    );
    assert_eq!(
        play_deuce(&mut scene),
        Some(below),
        "the top prize ends the round"
    );
    scene.refuses(Action::Bet(Table::Poker, STAKE), Refusal::NoMoreMatches);
}

#[test]
fn a_poker_card_is_never_nudged_into_one_already_held() {
    let mut scene = poker_round(0, 4, HAND);
    scene.refuses(
        Action::Confirm(nudges(&[1])),
        poker::PokerRefusal::AlreadyInHand(cards("3s")[0]),
    );
    scene.refuses(
        Action::Confirm(nudges(&[2, 1])),
        poker::PokerRefusal::AlreadyInHand(cards("4s")[0]),
    );
    scene.refuses(Action::Confirm(Nudges::NONE), Refusal::NoNudgeGiven);
    scene.confirm(&[0, 0, 0, 0, 2]);
    assert_eq!(
        scene.seen().nudge_target.unwrap().cards()[4].rank,
        Rank::new(11).unwrap()
    );
    assert_eq!(scene.seen().seats.get(Table::Poker).heat, 2);
}

#[test]
fn each_marble_rival_is_deeper_and_best_play_beats_them_all() {
    let mut scene = StagedRun::new(3);
    for rival in numbers().rivals.iter().chain(numbers().rivals.last()) {
        let mut events = scene.play(Action::Bet(Table::Marble, STAKE));
        for left in (1..=rival.moves).rev() {
            let Some(TableView::Marble(game)) = scene.0.seen().table_view else {
                panic!("the match ended early")
            };
            assert_eq!(
                Solution::get().value(game.position),
                PositionValue::Win(2 * left - 1)
            );
            let best = game
                .landings
                .into_iter()
                .max_by_key(|landing| Solution::get().of_move(landing).merit());
            events = scene.play(Action::Move(best.unwrap().steps));
        }
        assert_eq!(settled(&events), Some(STAKE.times(rival.pays.into())));
        scene.refuses(Action::Bet(Table::Marble, STAKE), Refusal::NoMoreMatches);
        scene = scene.next_day();
    }
    scene.play(Action::Bet(Table::Marble, STAKE));
    scene.refuses(Action::Confirm(Nudges::NONE), Refusal::NothingToNudge);
    assert_eq!(settled(&scene.play(Action::Leave)), Some(-STAKE));
    assert_eq!(scene.seen().seats.rival, numbers().rivals.len() - 2);
}
