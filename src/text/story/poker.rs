//! What the host of Joker poker says: one remark at most for an action.

use super::Speaker::Host;
use super::Speech;
use crate::rules::tables::poker::{self, Event as Deal, Kind};
use crate::rules::{Event, Felt, Mode, Seen, Table, Won};
use crate::text::{Phrase, say};

pub fn speech(event: &Event, seen: &Seen) -> Option<Speech> {
    let phrase = match (event, &seen.felt) {
        (Event::Settled(round), _) if round.table == Table::Poker => match round.net {
            net if net > round.stake => say!("poker-on-paid-well"),
            net if net > Won::ZERO => say!("poker-on-paid"),
            _ => say!("poker-on-kept"),
        },
        (Event::Ended(ending), _) if seen.mode == Mode::Free(Table::Poker) => {
            Phrase::of("poker-on", ending.name())
        }
        (Event::Poker(deal), Some(Felt::Poker(round))) if seen.ending.is_none() => {
            in_round(deal, round)?
        }
        _ => return None,
    };
    Some(Host(Table::Poker).says(phrase))
}

/// `round` is as it stands after the whole action.
fn in_round(deal: &Deal, round: &poker::Seen) -> Option<Phrase> {
    Some(match deal {
        Deal::Cleared { .. } if round.score / 2 >= round.target => say!("poker-on-overkill"),
        Deal::Cleared { .. } if round.plays == 0 => say!("poker-on-scraped"),
        Deal::Cleared { .. } => say!("poker-on-cleared"),
        Deal::Played { total, .. } if *total >= round.target => {
            round.ladder.is_none().then(|| say!("poker-on-more"))?
        }
        Deal::Played { .. } if round.plays == 1 => say!("poker-on-last-play"),
        Deal::Played { scoring, .. } if scoring.kind == Kind::HighCard => {
            say!("poker-on-high-card")
        }
        Deal::Played { scoring, .. } if scoring.score >= round.target / u64::from(poker::PLAYS) => {
            say!("poker-on-good")
        }
        Deal::Played { .. } => say!("poker-on-weak"),
        Deal::Discarded(_) if round.discards == 0 => say!("poker-on-last-discard"),
        Deal::Discarded(_) => say!("poker-on-discard"),
        Deal::Picked {
            replaced: Some(_), ..
        } => say!("poker-on-swapped"),
        Deal::Picked { .. } => say!("poker-on-picked"),
        Deal::Skipped => say!("poker-on-skipped"),
        _ => return None,
    })
}
