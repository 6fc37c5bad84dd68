use super::{Turns, assert_agrees_with_odds, cards, free_play};
use crate::rules::cards::Rank;
use crate::rules::tables::RoundStop;
use crate::rules::tables::blackjack::{
    BlackjackEvent, BlackjackPlay, BlackjackRefusal, BlackjackRound, BlackjackVariant,
    BlackjackView, Hand, HandTotal, Verdict, odds,
};
use crate::rules::{Action, Event, Refusal, Settlement, Table, TableView, Won};

const STAKE: Won = Won(1_000_000);
const PLENTY: Won = Won(100_000_000);

fn table(hand: &str, up: &str) -> BlackjackView {
    let hands = vec![Hand {
        cards: cards(hand),
        ..Hand::default()
    }];
    BlackjackView {
        hands,
        dealer: cards(up),
        ..BlackjackView::new(
            if up.is_empty() {
                BlackjackVariant::Duel
            } else {
                BlackjackVariant::Casino
            },
            STAKE,
        )
    }
}

/// Plays a round to its end, and returns it with its own events.
fn round(
    turns: &mut Turns,
    game: BlackjackVariant,
    choose: impl Fn(&BlackjackView) -> BlackjackPlay,
) -> (Settlement, Vec<BlackjackEvent>) {
    let (settlement, events) = turns.turn(|turn| {
        let mut round = BlackjackRound::deal(turn, game, STAKE);
        loop {
            match round.advance(turn) {
                RoundStop::Dealt => continue,
                RoundStop::Decide => {}
                RoundStop::Over(settlement) => return settlement,
            }
            assert!(round.is_possible());
            round.play(turn, choose(round.view())).unwrap();
        }
    });
    (
        settlement,
        events
            .into_iter()
            .filter_map(|event| {
                if let Event::Blackjack(own) = event {
                    Some(own)
                } else {
                    None
                }
            })
            .collect(),
    )
}

fn best(seen: &BlackjackView) -> BlackjackPlay {
    odds::advise(seen, PLENTY).best().unwrap()
}

#[test]
fn only_one_ace_counts_eleven() {
    for (hand, points, soft) in [
        ("5s As Ah 5h", 12, false),
        ("As Ah", 12, true),
        ("As Ah Ad Ac 7s", 21, true),
        ("As 6h", 17, true),
        ("As 6h Kd", 17, false),
        ("Ks Qh As Ah", 22, false),
    ] {
        let total = HandTotal::of(&cards(hand));
        assert_eq!(
            (total.points(), total.is_soft(), total.is_bust()),
            (points, soft, points > 21),
            "{hand}"
        );
    }
}

#[test]
fn best_play_has_its_known_mean() {
    assert!((odds::mean_per_won(BlackjackVariant::Casino) - -0.005_703_88).abs() < 5e-9);
    assert!((odds::mean_per_won(BlackjackVariant::Duel) - -0.124_367_94).abs() < 5e-9);
}

#[test]
fn single_moves_have_their_known_means() {
    for (hand, up, play, mean, right) in [
        (
            "10s 6h",
            "10d",
            BlackjackPlay::Stand,
            -0.540_430,
            BlackjackPlay::Hit,
        ),
        (
            "10s 6h",
            "Kd",
            BlackjackPlay::Hit,
            -0.539_826,
            BlackjackPlay::Hit,
        ),
        (
            "6s 5h",
            "6d",
            BlackjackPlay::Double,
            0.667_380,
            BlackjackPlay::Double,
        ),
        (
            "8s 8h",
            "10d",
            BlackjackPlay::Split,
            -0.489_488,
            BlackjackPlay::Split,
        ),
        (
            "As 7h",
            "9d",
            BlackjackPlay::Hit,
            -0.100_744,
            BlackjackPlay::Hit,
        ),
    ] {
        let advice = odds::advise(&table(hand, up), PLENTY);
        assert!(
            (advice.mean(play).unwrap() - mean).abs() < 5e-7,
            "{hand} against {up}: {advice:?}"
        );
        assert_eq!(advice.best(), Some(right));
    }
    assert_eq!(
        odds::advise(&table("10s 6h", "10d"), PLENTY).cost(BlackjackPlay::Stand, STAKE),
        Won(604)
    );
}

#[test]
fn the_odds_count_only_the_doubles_that_the_cash_covers() {
    let split =
        |stakes| odds::advise(&table("3s 3h", "6d"), STAKE * stakes).mean(BlackjackPlay::Split);
    assert_eq!(split(0), None);
    assert!(split(1) < split(2) && split(2) < split(3));
    assert_eq!(split(3), split(4));
    assert!(
        odds::forecast(BlackjackVariant::Casino, STAKE, Won::ZERO).mean
            < odds::forecast(BlackjackVariant::Casino, STAKE, PLENTY).mean
    );
}

#[test]
fn a_natural_pays_three_to_two_cut_toward_zero() {
    assert_eq!(Verdict::Natural.net(Won(101)), Won(151));
}

#[test]
fn an_illegal_move_is_refused_with_its_reason() {
    let mut split = table("8s 8h", "6d");
    split.hands.push(Hand {
        cards: cards("8d"),
        ..Hand::default()
    });
    for (seen, play, cash, refusal) in [
        (
            table("6s 5h", "6d"),
            BlackjackPlay::Double,
            STAKE - Won(1),
            Refusal::NoCash { needed: STAKE },
        ),
        (
            table("2s 4h 5d", "6d"),
            BlackjackPlay::Double,
            PLENTY,
            BlackjackRefusal::DoubleOnTwo.into(),
        ),
        (
            table("9s 10h", "6d"),
            BlackjackPlay::Split,
            PLENTY,
            BlackjackRefusal::NotAPair.into(),
        ),
        (
            table("8s 8h", ""),
            BlackjackPlay::Split,
            PLENTY,
            BlackjackRefusal::HitOrStand.into(),
        ),
        (
            split,
            BlackjackPlay::Split,
            PLENTY,
            BlackjackRefusal::OneSplit.into(),
        ),
    ] {
        assert_eq!(seen.offer(play, cash), Err(refusal));
    }
    assert_eq!(
        table("Ks 10h", "6d").offer(BlackjackPlay::Split, STAKE),
        Ok(())
    );
}

#[test]
fn long_runs_at_best_play_agree_with_the_odds() {
    for game in [BlackjackVariant::Casino, BlackjackVariant::Duel] {
        let mut turns = Turns::new(7);
        assert_agrees_with_odds(
            &(0..30_000)
                .map(|_| round(&mut turns, game, best).0)
                .collect::<Vec<_>>(),
        );
    }
}

#[test]
fn mistakes_are_forecast_rather_than_put_down_to_luck() {
    let mut turns = Turns::new(8);
    let rounds: Vec<_> = (0..10_000)
        .map(|_| {
            round(&mut turns, BlackjackVariant::Casino, |_| {
                BlackjackPlay::Stand
            })
            .0
        })
        .collect();
    let share = |each: fn(&Settlement) -> Won| {
        rounds.iter().map(each).sum::<Won>().0 as f64 / (STAKE * 10_000).0 as f64
    };
    let actual = share(|round| round.net);
    let forecast = share(|round| round.forecast.mean);
    assert!(
        forecast < -0.14 && (actual - forecast).abs() < 0.035,
        "{actual} against {forecast}"
    );
}

#[test]
fn the_events_retell_a_round_that_keeps_the_rules() {
    let eager = |seen: &BlackjackView| {
        if seen.offer(BlackjackPlay::Split, PLENTY).is_ok() {
            BlackjackPlay::Split
        } else {
            best(seen)
        }
    };
    let mut turns = Turns::new(9);
    let mut split_aces = 0;
    let mut split_21s = 0;
    for game in [BlackjackVariant::Casino, BlackjackVariant::Duel]
        .into_iter()
        .cycle()
        .take(8_000)
    {
        let (settlement, events) = round(&mut turns, game, eager);
        let mut seen = BlackjackView::new(game, Won::ZERO);
        for event in &events {
            seen.follow(*event);
        }
        assert_eq!((settlement.stake, seen.hole), (seen.staked(), false));
        let goal = if game == BlackjackVariant::Casino {
            17
        } else {
            seen.hands[0].total().points()
        };
        if seen.dealer.len() > 2 {
            assert!(HandTotal::of(&seen.dealer[..seen.dealer.len() - 1]).points() < goal);
        }
        for event in events {
            let BlackjackEvent::Judged { hand, verdict, .. } = event else {
                continue;
            };
            let hand = &seen.hands[hand];
            let two_card_21 = hand.cards.len() == 2 && hand.total().points() == 21;
            if verdict == Verdict::Natural {
                assert!(two_card_21 && !seen.is_split() && game == BlackjackVariant::Casino);
            } else if matches!(verdict, Verdict::Win | Verdict::Lose) {
                assert!(seen.dealer_total().points() >= goal);
            }
            if seen.is_split() && hand.cards[0].rank == Rank::ACE {
                assert_eq!(hand.cards.len(), 2);
                split_aces += 1;
            }
            split_21s += usize::from(two_card_21 && seen.is_split());
        }
    }
    assert!(split_aces > 0 && split_21s > 0);
}

#[test]
fn a_bust_waits_while_its_card_can_still_be_changed() {
    let mut turns = Turns::new(2);
    let mut rescued = 0;
    for _ in 0..50 {
        turns.turn(|turn| {
            let mut round = BlackjackRound::deal(turn, BlackjackVariant::Duel, STAKE);
            round.set_fresh(Rank::KING);
            if round.advance(turn) == RoundStop::Decide
                && round.view().hands[0].total().points() < 20
            {
                assert_eq!(round.fresh(), None);
                round.play(turn, BlackjackPlay::Hit).unwrap();
                round.set_fresh(Rank::KING);
                assert!(round.view().hands[0].total().is_bust() && round.is_possible());
                round.set_fresh(Rank::ACE);
                assert_eq!(round.advance(turn), RoundStop::Decide);
                rescued += 1;
            }
        });
    }
    assert!(rescued > 0);
}

#[test]
fn the_hole_card_is_in_nothing_seen_or_told_until_the_hand_is_over() {
    for seed in 0..20 {
        let mut run = free_play(Table::Blackjack, seed);
        let events = run.apply(&Action::Bet(Table::Blackjack, Won(100))).unwrap();
        if let Some(TableView::Blackjack(seen)) = run.seen().table_view {
            assert_eq!(format!("{events:?}").matches("Card {").count(), 3);
            assert_eq!(format!("{:?}", run.seen()).matches("Card {").count(), 3);
            assert!(seen.hole);
            assert_eq!(
                run.apply(&Action::Leave),
                Err(BlackjackRefusal::HandInPlay.into())
            );
        }
    }
}
