//! What happens in a round.

use super::{BlackjackPlay, BlackjackVariant, Verdict};
use crate::rules::Won;
use crate::rules::cards::Card;

/// Who is dealt a card.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Recipient {
    /// One of the player's hands, counted from 0.
    Hand(usize),
    Dealer,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum BlackjackEvent {
    Opened {
        game: BlackjackVariant,
        stake: Won,
    },
    Dealt {
        to: Recipient,
        card: Card,
    },
    /// The dealer's second card, face down.
    HoleDealt,
    /// The dealer looked under an ace or a ten for a natural.
    Peeked,
    /// `cost` is how far the mean result of `play` falls short of `best`'s.
    Played {
        hand: usize,
        play: BlackjackPlay,
        best: BlackjackPlay,
        cost: Won,
    },
    Revealed(Card),
    Judged {
        hand: usize,
        verdict: Verdict,
        net: Won,
    },
}
