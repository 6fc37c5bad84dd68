//! Wolnam-ppong, blackjack and the duel.

use super::{NamedScene, Player};
use crate::rules::tables::blackjack::{BlackjackPlay, BlackjackView};
use crate::rules::tests::free_play;
use crate::rules::{Action, Mode, Table, Won};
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

pub const SCENES: &[NamedScene] = &[
    ("wolnam", wolnam),
    ("wolnam-turned", || wolnam().press(Key::Enter).after(1_200)),
    ("wolnam-dealing", || wolnam().press(Key::Enter).after(2_300)),
    ("wolnam-late", || {
        wolnam().keys(&"enter ".repeat(9)).keys("up")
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
    ("duel-over", || duel().keys("s")),
];
