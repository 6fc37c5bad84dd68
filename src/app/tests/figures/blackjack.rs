//! The coach, and the chances beside a hand.

use super::{campaign, find_row, help, row, watching};
use crate::rules::modes::campaign::tests::StagedRun;
use crate::rules::nudge::Nudges;
use crate::rules::tables::blackjack::{
    BEST, BlackjackEvent, BlackjackPlay, DEALER_STANDS, HandTotal, Recipient, Verdict,
};
use crate::rules::tests::long_run::{
    LongRun, STAKE, Trial, after, amount_in, chance_in, dealt, dealt_in_free_play, playing,
};
use crate::rules::tests::{edited, free_play};
use crate::rules::{Action, Event, Run, Table, Verb, Won};
use crate::text::{Lang, names};

fn at_the_deal(staged: StagedRun, hand: &str, up: &str) -> Run {
    dealt(&staged.staked(Table::Blackjack, STAKE).0, hand, up)
}

fn played(mut run: Run, action: Action) -> Run {
    run.apply(&action).unwrap();
    run
}

fn has_verdict(trial: &Trial, wanted: Verdict) -> bool {
    trial.events.iter().any(|event| match event {
        Event::Blackjack(BlackjackEvent::Judged { verdict, .. }) => *verdict == wanted,
        _ => false,
    })
}

/// The dealer's total at the end of a trial of `run`.
fn dealer_points(run: &Run, trial: &Trial) -> u8 {
    let mut cards = run.seen().blackjack().unwrap().dealer.clone();
    for event in &trial.events {
        match *event {
            Event::Blackjack(BlackjackEvent::Revealed(card)) => cards.push(card),
            Event::Blackjack(BlackjackEvent::Dealt {
                to: Recipient::Dealer,
                card,
            }) => cards.push(card),
            _ => {}
        }
    }
    HandTotal::of(&cards).points()
}

/// Holds the mean of every legal move, and the one under the cards.
#[track_caller]
fn assert_means(run: &Run) {
    let mut player = watching(run);
    let is_over = run.seen().blackjack().unwrap().is_hand_over();
    let is_legal = |play: &BlackjackPlay| {
        run.offer(Verb::Blackjack(*play)).is_ok() || is_over && *play == BlackjackPlay::Stand
    };
    let mut means = Vec::new();
    for play in BlackjackPlay::ALL.into_iter().filter(is_legal) {
        let name = Lang::En.say(&names::blackjack_play(play));
        let mean = amount_in(&row(&mut player, &name));
        LongRun::of(run, &[playing(run, play)]).assert_mean(mean);
        means.push(mean);
    }
    let screen = player.screen();
    let advice = screen
        .lines()
        .find(|line| line.contains("on average") && line.contains("Coach: "));
    let under_the_cards = match advice {
        Some(line) => after(line, "Coach: "),
        None => after(&screen, "This hand averages"),
    };
    assert_eq!(Some(amount_in(under_the_cards)), means.into_iter().max());
}

#[test]
fn at_the_deal_the_means_count_that_the_dealer_has_not_peeked() {
    for (hand, up) in [
        ("Ks Ah", "Ad"),
        ("Ks Ah", "Qd"),
        ("Ks 9h", "Ad"),
        ("Ks 9h", "10d"),
        ("8s 8h", "Ad"),
    ] {
        assert_means(&at_the_deal(campaign(&[]), hand, up));
    }
}

#[test]
fn once_he_has_peeked_they_no_longer_do() {
    let run = at_the_deal(campaign(&[]), "Ks 9h", "Ad");
    assert_means(&played(run, Action::Confirm(Nudges::NONE)));
    let run = at_the_deal(campaign(&[]), "2s 3h", "Ad");
    assert_means(&played(run, Action::Blackjack(BlackjackPlay::Hit)));
}

#[test]
fn the_means_count_the_streak_the_charms_and_the_house_rule() {
    let bent = |charms: &[&str]| {
        campaign(charms)
            .under("open-all-night")
            .seat(Table::Blackjack, |seat| seat.streak = 1)
    };
    let charms = ["dried-rose", "one-plus-one", "long-receipt"];
    assert_means(&at_the_deal(bent(&charms), "5s 6h", "Ad"));
    let charms = ["aunts-policy", "one-plus-one"];
    assert_means(&at_the_deal(bent(&charms), "9s 9h", "Kd"));
}

#[test]
fn the_means_hold_in_free_play_and_in_the_duel() {
    assert_means(&dealt_in_free_play(Table::Blackjack, "Ks 9h", "Ad"));
    assert_means(&dealt_in_free_play(Table::Blackjack, "As 7h", "10d"));
    assert_means(&dealt_in_free_play(Table::Duel, "10s 6h", ""));
}

#[test]
fn after_a_split_the_means_are_for_both_hands() {
    let free = dealt_in_free_play(Table::Blackjack, "7s 7h", "10d");
    let short_of_cash = edited(&free, |save| save["purse"]["cash"] = (STAKE * 2).0.into());
    let charmed = at_the_deal(campaign(&["one-plus-one"]), "7s 7h", "10d");
    for run in [short_of_cash, charmed] {
        let first_hand = played(run, Action::Blackjack(BlackjackPlay::Split));
        assert_means(&first_hand);
        let second_hand = played(first_hand, Action::Blackjack(BlackjackPlay::Double));
        assert_means(&second_hand);
    }
}

#[test]
fn what_a_slip_cost_is_the_gap_between_two_means() {
    let run = dealt_in_free_play(Table::Blackjack, "5s 6h", "6d");
    let standing = amount_in(&row(&mut watching(&run), "Stand"));
    let screen = watching(&run).keys("s").screen();
    let cost = amount_in(after(&screen, "Double was better by"));
    LongRun::of(&run, &[Action::Blackjack(BlackjackPlay::Double)]).assert_mean(standing + cost);
}

#[test]
fn the_chances_beside_a_hand_hold_before_and_after_the_peek() {
    let unpeeked = |up| at_the_deal(campaign(&[]), "10s 6h", up);
    let peeked = dealt_in_free_play(Table::Blackjack, "10s 6h", "Ad");
    for run in [unpeeked("Ad"), unpeeked("Kd"), unpeeked("6d"), peeked] {
        let mut player = watching(&run);
        let standing = LongRun::of(&run, &[Action::Blackjack(BlackjackPlay::Stand)]);
        let is_natural = |trial: &Trial| has_verdict(trial, Verdict::DealerNatural);
        let natural = find_row(&mut player, "dealer blackjack").map_or(0.0, |row| chance_in(&row));
        standing.assert_chance(natural, is_natural);
        let busts = chance_in(&row(&mut player, "dealer busts"));
        standing.assert_chance(busts, |trial| has_verdict(trial, Verdict::DealerBust));
        for points in DEALER_STANDS..=BEST {
            let shown = chance_in(&row(&mut player, &format!("dealer makes {points}")));
            standing.assert_chance(shown, |trial| {
                !is_natural(trial) && dealer_points(&run, trial) == points
            });
        }
        assert_bust_chance(&run);
    }
    assert_bust_chance(&dealt_in_free_play(Table::Duel, "10s 6h", ""));
}

/// For a hand of 16, which stands on any card that does not bust it.
#[track_caller]
fn assert_bust_chance(run: &Run) {
    let shown = chance_in(&row(&mut watching(run), "a hit busts you"));
    LongRun::of(run, &[Action::Blackjack(BlackjackPlay::Hit)])
        .assert_chance(shown, |trial| has_verdict(trial, Verdict::Bust));
}

#[test]
fn a_hand_that_the_dealer_will_not_draw_against_shows_no_chance_of_his_busting() {
    for hand in ["Ks Ah", "Ks 6h 9d"] {
        let mut player = watching(&at_the_deal(campaign(&[]), hand, "6d"));
        assert_eq!(find_row(&mut player, "dealer busts"), None);
        assert_eq!(find_row(&mut player, "a hit busts you"), None);
    }
}

#[test]
fn before_the_deal_free_play_shows_the_mean_of_a_round() {
    for table in [Table::Blackjack, Table::Duel] {
        let run = free_play(table, 1);
        let mut player = watching(&run);
        let rounds = LongRun::repeating(20_000, &run, &[Action::Bet(table, STAKE)]);
        rounds.assert_mean(amount_in(&row(&mut player, "on average")));
        rounds.assert_mean(amount_in(after(&help(&player), "that stake comes to")));
    }
}

#[test]
fn before_the_deal_the_campaign_shows_what_each_result_pays() {
    let staged =
        || campaign(&["dried-rose", "gold-card"]).seat(Table::Blackjack, |seat| seat.streak = 1);
    let mut player = watching(&staged().0).keys("6 1000");
    let paid = |hand| {
        let run = at_the_deal(staged(), hand, "Kd");
        let run = played(run.clone(), playing(&run, BlackjackPlay::Stand));
        run.books().ledger.back().unwrap().amount
    };
    for (label, hand) in [
        ("blackjack", "Ks Ah"),
        ("win", "Ks 9h"),
        ("push", "Ks 7h"),
        ("loss", "Ks 6h"),
    ] {
        assert_eq!(amount_in(&row(&mut player, label)), paid(hand), "{label}");
    }
    let natural = amount_in(after(&help(&player), "is a blackjack, and brings"));
    assert_eq!(natural, Won(5_250));
}
