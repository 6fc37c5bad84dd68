//! What closes a run of free play: the host's last word, and then the narration.

use super::Speaker::{Host, Narrator};
use super::Speech;
use crate::rules::modes::free;
use crate::rules::{Ending, Event, Mode, Opponent, Seen, Table};
use crate::text::Phrase;

/// At the card tables. The hosts of poker and Marble have their last word in their own files.
pub fn farewell(event: &Event, seen: &Seen) -> Option<Speech> {
    let (Event::Ended(ending), Mode::Free(table)) = (event, seen.mode) else {
        return None;
    };
    let host = match table {
        Table::Wolnam => "wolnam",
        Table::Blackjack | Table::Duel => "blackjack",
        Table::Chinchiro | Table::Slots | Table::Poker | Table::Marble => return None,
    };
    let how = if *ending == Ending::Broke {
        "end-broke"
    } else if seen.purse.cash > free::opening_cash(table)? {
        "end-ahead"
    } else {
        "end-behind"
    };
    Some(Host(table).says(Phrase::of(host, how).with("cash", seen.purse.cash)))
}

pub fn speech(event: &Event, seen: &Seen) -> Option<Speech> {
    let (Event::Ended(ending), Mode::Free(table)) = (event, seen.mode) else {
        return None;
    };
    let is_two_player = seen
        .marble()
        .is_some_and(|game| game.opponent == Opponent::Human);
    let game = if is_two_player {
        "shared"
    } else {
        table.name()
    };
    let phrase = Phrase::of("end", ending.name())
        .with("game", game)
        .with("cash", seen.purse.cash);
    Some(Narrator.says(phrase))
}
