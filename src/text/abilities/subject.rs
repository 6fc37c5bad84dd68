//! Whose abilities are described, and what that makes their pieces called.

use std::collections::BTreeMap;

use crate::rules::cards::Rank;
use crate::rules::scoring::{PieceFilter, Setting};
use crate::text::{Lang, Phrase, names, say};

/// Each may have its own wording of a message `NAME`, such as `joker-NAME` or `mark-NAME`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Subject<'a> {
    /// It speaks of plays and cards.
    Joker,
    /// It speaks of the one piece that bears it.
    Mark,
    /// Its conditions say how to score.
    Job,
    /// It lasts for one round, so it does not speak of each.
    OneRound,
    /// It begins a run with these settings, and tells them rather than what it adds to them.
    Start(&'a BTreeMap<Setting, i32>),
    /// Anything else: it speaks of rounds and pieces.
    Other,
}

impl Subject<'_> {
    pub(super) fn message(self, family: &str, name: &str) -> Phrase {
        let usual = Phrase::of(family, name);
        let voice = match self {
            Self::Joker => "joker",
            Self::Mark => "mark",
            Self::Job => "job",
            Self::Start(_) => "start",
            Self::OneRound | Self::Other => return usual,
        };
        let own = Phrase::of(voice, usual.key());
        if Lang::En.knows(&own) { own } else { usual }
    }

    pub(super) fn piece(self, filter: &PieceFilter) -> Phrase {
        match filter {
            PieceFilter::Suit(suit) => names::suit(*suit),
            PieceFilter::Numbers(numbers) => self.numbers(numbers),
            _ => self.message("piece", filter.into()),
        }
    }

    /// `A, J, Q or K`, or `2–5` for a longer run. Away from the cards, an ace is a 1.
    fn numbers(self, numbers: &[u8]) -> Phrase {
        let label = |number: &u8| match Rank::new(*number) {
            Some(rank) if rank != Rank::ACE || self == Self::Joker => rank.label().to_owned(),
            _ => number.to_string(),
        };
        let is_run = numbers.is_sorted_by(|low, high| low.checked_add(1) == Some(*high));
        match numbers {
            [] => self.piece(&PieceFilter::Any),
            [only] => Phrase::verbatim(label(only)),
            [first, second] => say!("piece-either", first = label(first), second = label(second)),
            [first, _, _, .., last] if is_run => {
                say!("piece-range", first = label(first), last = label(last))
            }
            [others @ .., last] => {
                let others = Vec::from_iter(others.iter().map(label)).join(", ");
                say!("any-of", others = others, last = label(last))
            }
        }
    }
}
