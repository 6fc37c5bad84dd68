//! The narration that closes a run of free play, after the host has had the last word.

use super::Speaker::Narrator;
use super::Speech;
use crate::rules::{Event, Mode, Opponent, Seen, TableView};
use crate::text::Phrase;

pub fn speech(event: &Event, seen: &Seen) -> Option<Speech> {
    let (Event::Ended(ending), Mode::Free(table)) = (event, seen.mode) else {
        return None;
    };
    let shared = matches!(&seen.table_view, Some(TableView::Marble(game)) if game.opponent == Opponent::Human);
    let game = if shared { "shared" } else { table.name() };
    Some(
        Narrator.says(
            Phrase::of("end", ending.name())
                .with("game", game)
                .with("cash", seen.purse.cash),
        ),
    )
}
