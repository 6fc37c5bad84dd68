use super::any_play::checked;
use super::{Turns, cards, free_play};
use crate::rules::cards::{Card, Rank};
use crate::rules::scoring::{Rule, Rules};
use crate::rules::tables::poker::hand::{self, ChipsAndMult};
use crate::rules::tables::poker::ladder::targets;
use crate::rules::tables::poker::score::{self, PlayContext};
use crate::rules::tables::poker::{
    self, Allowance, HandKind, PokerAction, PokerEvent, PokerRefusal, PokerRound, PokerView,
};
use crate::rules::{Action, Ending, Event, Run, Table, TableView};

fn seen(run: &Run) -> PokerView {
    let Some(TableView::Poker(seen)) = run.seen().table_view else {
        panic!("no poker on the table")
    };
    seen
}

#[test]
fn all_hands_fall_into_their_known_counts() {
    let deck: Vec<Card> = Card::all().collect();
    let mut counts = [0; 9];
    for a in 0..52 {
        for b in 0..a {
            for c in 0..b {
                for d in 0..c {
                    for e in 0..d {
                        let five = [deck[a], deck[b], deck[c], deck[d], deck[e]];
                        counts[hand::read(&five, Rules::default()).kind as usize] += 1;
                    }
                }
            }
        }
    }
    counts.reverse();
    assert_eq!(
        counts,
        [
            40, 624, 3_744, 5_108, 10_200, 54_912, 123_552, 1_098_240, 1_302_540
        ]
    );
}

#[test]
fn only_the_cards_that_make_the_hand_score() {
    for (hand, kind, chips, mult) in [
        ("As Ks Qs Js 10s", HandKind::StraightFlush, 151, 8),
        ("10s Jh Qd Kc", HandKind::HighCard, 15, 1),
        ("Qs Kh Ad 2c 3s", HandKind::HighCard, 16, 1),
        ("As 2h 3d 4c 5s", HandKind::Straight, 55, 4),
        ("2s 3s 4s 5s", HandKind::HighCard, 10, 1),
        ("7s 7h As Kd 2c", HandKind::Pair, 24, 2),
        ("7s 7h 2s 2d Ac", HandKind::TwoPair, 38, 2),
        ("7s 7h 7d Ac", HandKind::Trips, 51, 3),
        ("2h 5h 9h Jh Kh", HandKind::Flush, 71, 4),
        ("7s 7h 7d 2c 2s", HandKind::FullHouse, 65, 4),
        ("7s 7h 7d 7c As", HandKind::Quads, 88, 7),
        ("2c", HandKind::HighCard, 7, 1),
    ] {
        let held = cards(hand);
        let reading = hand::read(&held, Rules::default());
        assert_eq!(
            (reading.kind, reading.plain_score(&held)),
            (kind, ChipsAndMult { chips, mult }),
            "{hand}"
        );
        assert_eq!(
            score::play(&held, &PlayContext::default()).score,
            chips * mult,
            "{hand}"
        );
        assert_eq!(
            score::PlayScorer::new(PlayContext::default()).total(&held),
            chips * mult,
            "{hand}"
        );
    }
}

#[test]
fn bent_rules_read_hands_as_they_say() {
    use Rule::*;
    for (bends, hand, kind, scoring) in [
        (&[Short][..], "2s 3h 4d 5c Ks", HandKind::Straight, 4),
        (&[Short], "As 2h 3d 4c Ks", HandKind::Straight, 4),
        (&[Short], "10s Jh Qd Kc As", HandKind::Straight, 5),
        (&[Short], "2h 5h 9h Jh Ks", HandKind::Flush, 4),
        (&[Short], "2h 3h 4h 5s Kh", HandKind::Flush, 4),
        (&[Short], "2h 3h 4h 5h 5s", HandKind::StraightFlush, 4),
        (&[Wrap], "Qs Kh Ad 2c 3s", HandKind::Straight, 5),
        (&[Wrap, Short], "Ks Ah 2d 3c 4s", HandKind::Straight, 5),
        (&[Skip], "2s 4h 5d 7c 9s", HandKind::Straight, 5),
        (&[Skip], "2s 4h 5d 8c 9s", HandKind::HighCard, 1),
        (&[Skip], "Js Kh Ad 2c 4s", HandKind::HighCard, 1),
        (&[Skip, Wrap], "Js Kh 2d 4c 6s", HandKind::Straight, 5),
        (&[Colour], "2h 2d 9h Jd Kh", HandKind::Flush, 5),
        (&[Colour], "2h 3s 9h Jd Kh", HandKind::HighCard, 1),
        (&[Kickers], "2h 2s 9h Jd", HandKind::Pair, 4),
    ] {
        let reading = hand::read(
            &cards(hand),
            bends
                .iter()
                .fold(Rules::default(), |all, bend| all.with(*bend)),
        );
        assert_eq!(
            (
                reading.kind,
                (0..5).filter(|at| reading.scores(*at)).count()
            ),
            (kind, scoring),
            "{bends:?} {hand}"
        );
    }
}

#[test]
fn bad_cards_are_refused_with_the_reason() {
    let mut run = free_play(Table::Poker, 1);
    let PokerView { hand, deck, .. } = seen(&run);
    assert!(deck.is_sorted() && deck.len() == 44);
    for (chosen, refusal) in [
        (hand[..6].to_vec(), PokerRefusal::CardCount(6)),
        (vec![], PokerRefusal::CardCount(0)),
        (vec![hand[0], hand[0]], PokerRefusal::CardTwice(hand[0])),
        (vec![hand[0], deck[0]], PokerRefusal::NotInHand(deck[0])),
    ] {
        assert_eq!(
            run.apply(&Action::Poker(PokerAction::Play(chosen))),
            Err(refusal.into())
        );
    }
    let discard = |run: &mut Run| {
        run.apply(&Action::Poker(PokerAction::Discard(
            seen(run).hand[..5].to_vec(),
        )))
        .err()
    };
    assert_eq!(
        [(); 4].map(|()| discard(&mut run)),
        [None, None, None, Some(PokerRefusal::NoDiscards.into())]
    );
}

#[test]
fn a_changed_card_is_never_held_twice() {
    let (mut round, _) =
        Turns::new(4).turn(|turn| PokerRound::deal(turn, 300, Allowance::new(&[], 0)));
    let dealt = round.clone();
    let hand = round.view(&[]).hand;
    for (card, rank) in hand
        .iter()
        .flat_map(|card| Rank::all().map(move |rank| (*card, rank)))
    {
        match round.set_rank(card, rank) {
            Ok(changed) => {
                assert!(round.is_possible() && round.set_rank(changed, card.rank) == Ok(card))
            }
            Err(refusal) => assert_eq!(refusal, PokerRefusal::AlreadyInHand(Card { rank, ..card })),
        }
        assert_eq!(round, dealt);
    }
}

/// Plays the best hand there is, first throwing away what does not score if that falls short of the
/// pace.
fn sensible(table: &PokerView) -> PokerAction {
    if table
        .ladder
        .as_ref()
        .is_some_and(|ladder| !ladder.offers.is_empty())
    {
        return PokerAction::Pick {
            offer: 0,
            replace: None,
        };
    }
    let best = table
        .preview(&score::PlayScorer::new(table.context()).best().unwrap())
        .unwrap();
    if table.discards > 0 && table.score + best.score * u64::from(table.plays) < table.target {
        PokerAction::Discard(
            table
                .hand
                .iter()
                .filter(|card| !best.scored.contains(card))
                .take(5)
                .copied()
                .collect(),
        )
    } else {
        PokerAction::Play(best.cards)
    }
}

#[test]
fn the_ladder_scores_as_previewed_and_is_won_or_lost() {
    assert_eq!((targets().len(), targets()[0]), (12, 300));
    assert!(targets().is_sorted());
    let mut furthest = 0;
    for seed in 0..20 {
        let mut run = free_play(Table::Poker, seed);
        while run.ending().is_none() {
            let table = seen(&run);
            let mut trial = run.clone();
            let action = sensible(&table);
            if let PokerAction::Play(cards) = &action {
                let scoring = table.preview(cards).unwrap();
                let played = PokerEvent::Played {
                    total: table.score + scoring.score,
                    scoring,
                };
                assert_eq!(
                    trial.apply(&Action::Poker(action.clone())).unwrap()[0],
                    Event::Poker(played)
                );
            }
            assert!(checked(&mut run, &Action::Poker(action)));
            let after = seen(&run);
            assert!(
                after
                    .ladder
                    .unwrap()
                    .offers
                    .iter()
                    .all(|offer| after.jokers.iter().all(|held| held.joker != *offer))
            );
        }
        let table = seen(&run);
        let round = table.ladder.unwrap().round;
        assert_eq!(table.jokers.len(), (round - 1).min(poker::SLOTS));
        assert_eq!(
            run.ending(),
            Some(if round == 12 && table.score >= table.target {
                Ending::Won
            } else {
                Ending::Lost
            })
        );
        furthest = furthest.max(round);
    }
    assert!(furthest > poker::SLOTS + 1, "no run had to replace a joker");
}
