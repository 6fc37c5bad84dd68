//! Wolnam-ppong, blackjack and the duel.

use super::{NamedScene, Player};
use crate::rules::cards::Card;
use crate::rules::tables::blackjack::{
    BEST, BlackjackEvent, BlackjackPlay, BlackjackView, HandTotal, Recipient,
};
use crate::rules::tests::free_play;
use crate::rules::{Action, Event, Mode, Run, Table, Won};
use crate::ui::keys::Key;

pub fn wolnam() -> Player {
    Player::playing(Mode::Free(Table::Wolnam), 1)
}

/// Resumed after a deal and `plays`, on the first seed that then leaves a `wanted` hand to play.
pub fn mid_hand(
    table: Table,
    stake: i64,
    plays: &[BlackjackPlay],
    wanted: fn(&BlackjackView) -> bool,
) -> Player {
    let played = |seed| {
        let mut run = free_play(table, seed);
        run.apply(&Action::Bet(table, Won(stake))).ok()?;
        for play in plays {
            run.apply(&Action::Blackjack(*play)).ok()?;
        }
        wanted(run.seen().blackjack()?).then_some(run)
    };
    Player::resuming((0..100_000).find_map(played).unwrap())
}

pub fn on_twenty() -> Player {
    mid_hand(Table::Blackjack, 1_000, &[], |round| {
        round.hands[0].total().points() == 20 && !round.hands[0].total().is_soft()
    })
}

fn blackjack() -> Player {
    Player::playing(Mode::Free(Table::Blackjack), 1)
}

fn split() -> Player {
    let plays = [BlackjackPlay::Split, BlackjackPlay::Hit];
    mid_hand(Table::Blackjack, 25_000, &plays, |round| round.active == 0)
}

fn duel() -> Player {
    mid_hand(Table::Duel, 1_000, &[], |_| true)
}

/// Just after the hit that makes 21.
pub fn drawing_to_21(table: Table) -> Player {
    let drawn = |seed| {
        let mut run = free_play(table, seed);
        run.apply(&Action::Bet(table, Won(1_000))).ok()?;
        let mut cards = run.seen().blackjack()?.hands[0].cards.clone();
        let hit = Action::Blackjack(BlackjackPlay::Hit);
        cards.extend(dealt_to_player(&run.clone().apply(&hit).ok()?));
        (HandTotal::of(&cards).points() == BEST).then_some(run)
    };
    Player::resuming((0..1_000).find_map(drawn).unwrap()).press(Key::Char('h'))
}

/// Just after the bet that is dealt a blackjack.
pub fn dealt_21() -> Player {
    let bet = Action::Bet(Table::Blackjack, Won(1_000));
    let is_natural = |run: &Run| {
        let cards = dealt_to_player(&run.clone().apply(&bet).unwrap());
        HandTotal::of(&cards).points() == BEST
    };
    let mut runs = (0..1_000).map(|seed| free_play(Table::Blackjack, seed));
    Player::resuming(runs.find(is_natural).unwrap()).act(bet)
}

fn dealt_to_player(events: &[Event]) -> Vec<Card> {
    let dealt = |event: &Event| match *event {
        Event::Blackjack(BlackjackEvent::Dealt { to, card }) if to != Recipient::Dealer => {
            Some(card)
        }
        _ => None,
    };
    events.iter().filter_map(dealt).collect()
}

pub const SCENES: &[NamedScene] = &[
    ("wolnam", wolnam),
    ("wolnam-turned", || wolnam().press(Key::Enter).after(1_200)),
    ("wolnam-dealing", || wolnam().press(Key::Enter).after(2_300)),
    ("wolnam-late", || {
        wolnam().keys(&"enter ".repeat(9)).keys("up")
    }),
    ("wolnam-deck", || {
        wolnam().keys(&"enter ".repeat(9)).keys("v")
    }),
    ("blackjack", blackjack),
    ("blackjack-dealing", || {
        blackjack().press(Key::Enter).after(600)
    }),
    ("blackjack-soft", || {
        let is_soft = |round: &BlackjackView| round.hands[0].total().is_soft();
        mid_hand(Table::Blackjack, 5_000, &[], is_soft).keys("c")
    }),
    ("blackjack-long", || {
        mid_hand(Table::Blackjack, 1_000, &[BlackjackPlay::Hit; 5], |_| true)
    }),
    ("blackjack-slip", || on_twenty().keys("c d")),
    ("blackjack-split", split),
    ("blackjack-split-over", || split().keys("s s")),
    ("duel", duel),
    ("duel-21", || drawing_to_21(Table::Duel).after(900)),
    ("blackjack-natural", || dealt_21().after(1_400)),
    ("duel-over", || duel().keys("s")),
];
