//! What the hosts of Wolnam-ppong and blackjack say.

use super::Speaker::Host;
use super::Speech;
use crate::rules::cards::Rank;
use crate::rules::tables::blackjack::{self, BlackjackEvent, BlackjackView, Recipient};
use crate::rules::tables::wolnam::{self, WolnamLine};
use crate::rules::{Event, Seen, Settlement, ShownPieces, Table};
use crate::text::{Phrase, say};

/// From this many ranks between the two cards, a gap is wide; up to [`NARROW`], it is narrow.
const WIDE: u8 = 8;
const NARROW: u8 = 3;

pub fn speech(event: &Event, seen: &Seen) -> Option<Speech> {
    match event {
        Event::Settled(round) if round.table == Table::Wolnam => {
            Some(Host(Table::Wolnam).remarks(at_wolnam(round)?))
        }
        Event::Blackjack(event) => {
            // The duel has a host of its own.
            let table = seen.lone_table().unwrap_or(Table::Blackjack);
            Some(Host(table).remarks(at_blackjack(*event, seen)?))
        }
        _ => None,
    }
}

fn at_wolnam(round: &Settlement) -> Option<Phrase> {
    let ShownPieces::Cards(cards) = &round.shown else {
        return None;
    };
    let &[first, second, third] = &cards[..] else {
        return None;
    };
    let gap = wolnam::gap([first.rank, second.rank]);
    if gap == 0 {
        return Some(say!("wolnam-no-gap"));
    }
    let line = WolnamLine::of([first.rank, second.rank], third.rank);
    Some(match line {
        WolnamLine::Between if gap <= NARROW => say!("wolnam-won-narrow"),
        WolnamLine::Between => say!("wolnam-won"),
        WolnamLine::Post => say!("wolnam-post"),
        WolnamLine::Outside if gap >= WIDE => say!("wolnam-lost-wide"),
        WolnamLine::Outside => say!("wolnam-lost"),
    })
}

fn at_blackjack(event: BlackjackEvent, seen: &Seen) -> Option<Phrase> {
    // One remark a round is enough, so a second hand's verdict is only shown on the table.
    if let BlackjackEvent::Judged {
        hand: 0, verdict, ..
    } = event
    {
        return Some(Phrase::of("blackjack-on", verdict.name()));
    }
    let round = seen.blackjack()?;
    if leaves_a_decision(event, round) {
        call(round)
    } else {
        None
    }
}

/// Whether `event` is the last before the player must choose. Said any sooner, a call would give
/// the rest away.
fn leaves_a_decision(event: BlackjackEvent, round: &BlackjackView) -> bool {
    let Some(hand) = round.hand() else {
        return false;
    };
    if round.fresh {
        return false;
    }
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
    if round.is_split() && round.active == 0 && hand.cards.len() == 2 {
        return Some(say!("blackjack-on-split"));
    }
    let phrase = if total.is_soft() {
        say!("blackjack-call-soft")
    } else if total.points() >= blackjack::DEALER_STANDS {
        say!("blackjack-call-made")
    } else if total.plus(Rank::KING).is_bust() {
        say!("blackjack-call-stiff")
    } else {
        say!("blackjack-call-low")
    };
    Some(phrase.with("points", total.points()))
}
