//! What the host of Joker poker says: one remark at most for an action.

use super::Speaker::Host;
use super::Speech;
use crate::rules::tables::poker::{self, HandKind, PokerEvent, PokerView};
use crate::rules::{Event, Seen, Table, TableView, Won};
use crate::text::{Phrase, say};

pub fn speech(event: &Event, seen: &Seen) -> Option<Speech> {
    let host = Host(Table::Poker);
    let phrase = match (event, &seen.table_view) {
        (Event::Settled(round), _) if round.table == Table::Poker => match round.net {
            net if net > round.stake => say!("poker-on-paid-well"),
            net if net > Won::ZERO => say!("poker-on-paid"),
            _ => say!("poker-on-kept"),
        },
        (Event::Ended(ending), _) if seen.lone_table() == Some(Table::Poker) => {
            return Some(host.says(Phrase::of("poker-on", ending.name())));
        }
        (Event::Poker(event), Some(TableView::Poker(round))) if seen.ending.is_none() => {
            in_round(event, round)?
        }
        _ => return None,
    };
    Some(host.remarks(phrase))
}

/// `round` is as it stands after the whole action.
fn in_round(event: &PokerEvent, round: &PokerView) -> Option<Phrase> {
    Some(match event {
        PokerEvent::Cleared { .. } if round.score / 2 >= round.target => say!("poker-on-overkill"),
        PokerEvent::Cleared { .. } if round.plays == 0 => say!("poker-on-scraped"),
        PokerEvent::Cleared { .. } => say!("poker-on-cleared"),
        PokerEvent::Played { total, .. } if *total >= round.target => match round.ladder {
            // On the ladder, the round is cleared and that has its own line.
            Some(_) => return None,
            None => say!("poker-on-more"),
        },
        PokerEvent::Played { .. } if round.plays == 1 => say!("poker-on-last-play"),
        PokerEvent::Played { scoring, .. } if scoring.kind == HandKind::HighCard => {
            say!("poker-on-high-card")
        }
        PokerEvent::Played { scoring, .. }
            if scoring.score >= round.target / u64::from(poker::PLAYS) =>
        {
            say!("poker-on-good")
        }
        PokerEvent::Played { .. } => say!("poker-on-weak"),
        PokerEvent::Discarded(_) if round.discards == 0 => say!("poker-on-last-discard"),
        PokerEvent::Discarded(_) => say!("poker-on-discard"),
        PokerEvent::Picked {
            replaced: Some(_), ..
        } => say!("poker-on-swapped"),
        PokerEvent::Picked { .. } => say!("poker-on-picked"),
        PokerEvent::Skipped => say!("poker-on-skipped"),
        _ => return None,
    })
}
