//! What the hosts of Wolnam-ppong and blackjack say, and how free play at a money table ends.

use super::Speaker::Host;
use super::Speech;
use crate::rules::cards::Rank;
use crate::rules::tables::blackjack::{self, BlackjackEvent, BlackjackView, Recipient};
use crate::rules::tables::wolnam::{self, WolnamLine};
use crate::rules::{Event, Seen, Settlement, ShownPieces, Table, TableView};
use crate::text::{Phrase, say};

/// From this many ranks between the two cards, a gap is wide; up to [`NARROW`], it is narrow.
const WIDE: u8 = 8;
const NARROW: u8 = 3;

pub fn speech(event: &Event, seen: &Seen) -> Option<Speech> {
    let (table, phrase) = match (event, seen.lone_table()) {
        (Event::Settled(round), _) if round.table == Table::Wolnam => {
            (round.table, at_wolnam(round)?)
        }
        (Event::Blackjack(event), Some(table)) => (table, at_blackjack(*event, seen)?),
        (Event::Blackjack(event), _) => (Table::Blackjack, at_blackjack(*event, seen)?),

        _ => return None,
    };
    Some(Host(table).says(phrase))
}

fn at_wolnam(round: &Settlement) -> Option<Phrase> {
    let ShownPieces::Cards(cards) = &round.shown else {
        return None;
    };
    let &[first, second, third] = &cards[..] else {
        return None;
    };
    let gap = wolnam::gap([first.rank, second.rank]);
    Some(
        match WolnamLine::of([first.rank, second.rank], third.rank) {
            _ if gap == 0 => say!("wolnam-no-gap"),
            WolnamLine::Between if gap <= NARROW => say!("wolnam-won-narrow"),
            WolnamLine::Between => say!("wolnam-won"),
            WolnamLine::Post => say!("wolnam-post"),
            WolnamLine::Outside if gap >= WIDE => say!("wolnam-lost-wide"),
            WolnamLine::Outside => say!("wolnam-lost"),
        },
    )
}

fn at_blackjack(event: BlackjackEvent, seen: &Seen) -> Option<Phrase> {
    match (event, &seen.table_view) {
        // One remark a round is enough, so a second hand's verdict is left to the felt.
        (
            BlackjackEvent::Judged {
                hand: 0, verdict, ..
            },
            _,
        ) => Some(Phrase::of("blackjack-on", verdict.name())),
        (_, Some(TableView::Blackjack(round))) if leaves_a_decision(event, round) => call(round),
        _ => None,
    }
}

/// Whether `event` is the last before the player must choose. Said any sooner, a call would give
/// the rest away.
fn leaves_a_decision(event: BlackjackEvent, round: &BlackjackView) -> bool {
    let Some(hand) = round.hand().filter(|_| !round.fresh) else {
        return false;
    };
    let is_opening = round.hole && !round.is_split() && hand.cards.len() == 2;
    match event {
        BlackjackEvent::Peeked => true,
        BlackjackEvent::HoleDealt => !round.dealer_peeks(),
        BlackjackEvent::Dealt { to, card } => {
            !is_opening && to == Recipient::Hand(round.active) && hand.cards.last() == Some(&card)
        }
        _ => false,
    }
}

/// The dealer calls the player's total.
fn call(round: &BlackjackView) -> Option<Phrase> {
    let hand = round.hand()?;
    let total = hand.total();
    let phrase = match total.points() {
        _ if round.is_split() && round.active == 0 && hand.cards.len() == 2 => {
            return Some(say!("blackjack-on-split"));
        }
        _ if total.is_soft() => say!("blackjack-call-soft"),
        blackjack::DEALER_STANDS.. => say!("blackjack-call-made"),
        _ if total.plus(Rank::KING).is_bust() => say!("blackjack-call-stiff"),
        _ => say!("blackjack-call-low"),
    };
    Some(phrase.with("points", total.points()))
}
