use std::collections::BTreeSet;

use super::{Turns, cards};
use crate::rules::scoring::Tally;
use crate::rules::tables::poker::score::{self, PlayContext, StepSource};
use crate::rules::tables::poker::{
    Allowance, HandKind, HeldJoker, Joker, PokerRound, Scoring, reorder_jokers,
};

fn row(ids: &str) -> Vec<HeldJoker> {
    ids.split_whitespace()
        .map(|id| HeldJoker::new(Joker::named(id).unwrap()))
        .collect()
}

/// The second play of a round that opened with a pair, with one discard left and a queen and a club
/// kept.
fn scored(jokers: &[HeldJoker], played: &str) -> Scoring {
    let hand = cards(&format!("{played} Qd 6c"));
    score::play(
        &cards(played),
        &PlayContext {
            hand: &hand,
            plays: 3,
            discards: 1,
            deck: 30,
            jokers,
            played: &[HandKind::Pair],
        },
    )
}

#[test]
fn the_catalogue_is_read_whole() {
    let ids: BTreeSet<_> = Joker::all().map(Joker::id).collect();
    assert_eq!(
        ids.len(),
        include_str!("../../../assets/jokers.toml")
            .matches("[[joker]]")
            .count()
    );
    assert!(ids.len() >= 26);
    assert_eq!(
        Joker::all()
            .map(Joker::rarity)
            .collect::<BTreeSet<_>>()
            .len(),
        3
    );
}

#[test]
fn each_effect_scores_as_described() {
    for (jokers, played, chips, mult) in [
        ("gravedigger", "7s 7h 2s", 54, "2"),
        ("bouncer silent-partner", "7s 7c", 24, "8.4"),
        ("guarantor", "7s 7h 7d 7c", 88, "14"),
        ("double-books", "7s 7h 7d 7c", 88, "7"),
        ("double-books", "7s 7h 7d 2c 2s", 115, "9"),
        ("guarantor regular", "7s 7h", 24, "18"),
        ("regular guarantor", "7s 7h", 24, "11"),
        ("gabo", "Ks 8h As", 16, "3"),
        (
            "gabo lone-diner first-customer last-train empty-pockets",
            "Ks 7h As",
            16,
            "1",
        ),
        ("bibimbap", "7s 7h 2d 3c", 24, "2"),
        ("bibimbap company-dinner", "7s 7h 2d 3c", 53, "5"),
        ("freeloader miser wholesaler", "7s 7h 2d 3c", 119, "10"),
        ("encore eldest-son", "As", 27, "13"),
        ("carbon-paper yes-man bright-pair", "8s", 29, "3.37"),
        ("guarantor yes-man yes-man", "7s 7h", 24, "23"),
        ("yes-man guarantor", "7s 7h", 24, "9"),
    ] {
        let tally = scored(&row(jokers), played).tally;
        assert_eq!(
            (tally.chips, tally.mult.to_string().as_str()),
            (chips, mult),
            "{jokers} on {played}"
        );
    }
}

#[test]
fn cards_fire_first_and_then_jokers_from_the_left() {
    let scoring = scored(&row("guarantor encore gravedigger"), "Ks Kh 2s");
    let [king, other] = cards("Ks Kh")[..] else {
        unreachable!()
    };
    let digger = StepSource::Joker {
        slot: 2,
        card: Some(king),
    };
    let fired: Vec<_> = scoring
        .steps
        .iter()
        .map(|step| (step.source, step.tally.chips))
        .collect();
    let expected = [
        (StepSource::Card(king), 20),
        (
            StepSource::Retrigger {
                card: king,
                slot: 1,
            },
            30,
        ),
        (StepSource::Card(other), 40),
        (
            StepSource::Retrigger {
                card: other,
                slot: 1,
            },
            50,
        ),
        (
            StepSource::Joker {
                slot: 0,
                card: None,
            },
            50,
        ),
        (digger, 80),
        (digger, 110),
    ];
    assert_eq!((&fired[..], scoring.score), (&expected[..], 990));
}

#[test]
fn a_huge_score_stops_at_the_top_and_does_not_wrap() {
    let giant = HeldJoker {
        growth: u32::MAX,
        ..row("compound-interest")[0]
    };
    let scoring = scored(&[giant; 5], "As Ah Ad Ac");
    assert!(
        scoring
            .steps
            .iter()
            .map(|step| step.tally)
            .map(Tally::score)
            .is_sorted()
    );
    assert_eq!(scoring.score, u64::MAX);
}

#[test]
fn jokers_grow_reset_and_change_the_deal() {
    let mut turns = Turns::new(5);
    let mut jokers = row("savings-club compound-interest rag-picker overtime");
    jokers[1].growth = 4;
    turns.turn(|turn| {
        let mut round = PokerRound::deal(turn, u64::MAX, Allowance::new(&jokers, 0));
        assert_eq!((round.plays, round.discards), (6, 2));
        let faces: Vec<_> = round
            .view(&[])
            .hand
            .into_iter()
            .filter(|card| card.rank.number() > 10)
            .take(5)
            .collect();
        round.discard(turn, &faces, &mut jokers).unwrap();
        for _ in 0..2 {
            round
                .play(turn, &round.view(&[]).hand[..1], &mut jokers)
                .unwrap();
        }
        assert_eq!(
            jokers
                .iter()
                .map(|held| held.growth as usize)
                .collect::<Vec<_>>(),
            [1, 0, faces.len(), 0]
        );
    });
}

#[test]
fn reordering_moves_one_joker_and_keeps_the_rest_in_order() {
    let mut jokers = row("gabo miser encore");
    Turns::new(0).turn(|turn| {
        assert!(reorder_jokers(turn, &mut jokers, 0, 3).is_err());
        reorder_jokers(turn, &mut jokers, 0, 2).unwrap();
    });
    assert_eq!(jokers, row("miser encore gabo"));
}
