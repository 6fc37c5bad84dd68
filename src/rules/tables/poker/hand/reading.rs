//! Reads a hand. Bots read millions, so sets of ranks and of cards are bits, and nothing allocates.

use super::{ChipsAndMult, HandKind, chips};
use crate::rules::cards::{Card, Rank, Suit};
use crate::rules::scoring::{Rule, Rules, Shapes};
use crate::rules::tables::poker::MOST_CARDS;

/// Sets of ranks, with the ace as bit 0.
type Ranks = u32;
const RANKS: u8 = Rank::KING.number();
const ACE: Ranks = 1;

fn bit(card: Card) -> Ranks {
    1 << (card.rank.number() - 1)
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct HandReading {
    pub kind: HandKind,
    /// A bit for each kind that the cards hold.
    held: u16,
    /// A bit for each card that scores.
    scoring: u8,
}

impl HandReading {
    /// Whether the cards contain `kind`: three of a kind holds a pair, but two pair needs two
    /// ranks.
    pub fn holds(self, kind: HandKind) -> bool {
        self.held & 1 << kind as u8 != 0
    }

    /// All that the cards contain, as abilities call it.
    pub fn shapes(self) -> Shapes {
        let held = HandKind::ALL.iter().filter(|kind| self.holds(**kind));
        held.map(|kind| kind.shape()).collect()
    }

    /// Whether the card at `place` is part of the hand.
    pub fn scores(self, place: usize) -> bool {
        place < MOST_CARDS && self.scoring & 1 << place != 0
    }

    /// The chips and mult of `cards`, which this was read from, with no joker.
    pub fn plain_score(self, cards: &[Card]) -> ChipsAndMult {
        let mut score = self.kind.base();
        for (at, card) in cards.iter().enumerate() {
            score.chips += u64::from(self.scores(at)) * chips(card.rank);
        }
        score
    }
}

/// How many cards make a straight or a flush.
pub fn run_length(rules: Rules) -> usize {
    MOST_CARDS - usize::from(rules.has(Rule::Short))
}

/// Reads one to five different cards. It is inlined so that a caller with no rules pays for none.
#[inline(always)]
pub fn read(cards: &[Card], rules: Rules) -> HandReading {
    let cards = &cards[..cards.len().min(MOST_CARDS)];
    let mut ranks = RankCounts::default();
    let mut suits = [0; Suit::ALL.len()];
    for card in cards {
        ranks.add(bit(*card));
        suits[flush_group(card.suit, rules)] += 1;
    }
    let flush = suits.iter().position(|count| *count >= run_length(rules));
    let is_in_flush = |card: Card| Some(flush_group(card.suit, rules)) == flush;
    let straight = straight_among(ranks.once, rules);
    let mut straight_flush = 0;
    if flush.is_some() {
        let mut flush_ranks = 0;
        for card in cards.iter().filter(|card| is_in_flush(**card)) {
            flush_ranks |= bit(*card);
        }
        straight_flush = straight_among(flush_ranks, rules);
    }

    // Clearing the lowest bit leaves another only if there are two.
    let two_pair = ranks.twice & ranks.twice.wrapping_sub(1) != 0;
    let held = kind_bit(HandKind::HighCard, true)
        | kind_bit(HandKind::Pair, ranks.twice != 0)
        | kind_bit(HandKind::TwoPair, two_pair)
        | kind_bit(HandKind::Trips, ranks.thrice != 0)
        | kind_bit(HandKind::Straight, straight != 0)
        | kind_bit(HandKind::Flush, flush.is_some())
        | kind_bit(HandKind::FullHouse, ranks.thrice != 0 && two_pair)
        | kind_bit(HandKind::Quads, ranks.four_times != 0)
        | kind_bit(HandKind::StraightFlush, straight_flush != 0);
    let kind = HandKind::ALL[held.ilog2() as usize];

    let of_ranks = |wanted: Ranks| places(cards, |card| bit(card) & wanted != 0);
    let scoring = if rules.has(Rule::Kickers) {
        of_ranks(ranks.once)
    } else {
        match kind {
            HandKind::HighCard => of_ranks(highest(ranks.once)),
            HandKind::Straight => of_ranks(straight),
            HandKind::Flush => places(cards, is_in_flush),
            HandKind::StraightFlush => of_ranks(straight_flush) & places(cards, is_in_flush),
            HandKind::Pair
            | HandKind::TwoPair
            | HandKind::Trips
            | HandKind::FullHouse
            | HandKind::Quads => of_ranks(ranks.twice),
        }
    };
    HandReading {
        kind,
        held,
        scoring,
    }
}

/// The ranks that come at least so many times.
#[derive(Default)]
struct RankCounts {
    once: Ranks,
    twice: Ranks,
    thrice: Ranks,
    four_times: Ranks,
}

impl RankCounts {
    fn add(&mut self, rank: Ranks) {
        self.four_times |= self.thrice & rank;
        self.thrice |= self.twice & rank;
        self.twice |= self.once & rank;
        self.once |= rank;
    }
}

/// Suits of one group make a flush together.
fn flush_group(suit: Suit, rules: Rules) -> usize {
    if rules.has(Rule::Colour) {
        usize::from(suit.is_red())
    } else {
        suit as usize
    }
}

fn kind_bit(kind: HandKind, is_held: bool) -> u16 {
    u16::from(is_held) << kind as u8
}

/// A bit for each card that passes `test`.
fn places(cards: &[Card], test: impl Fn(Card) -> bool) -> u8 {
    let mut places = 0;
    for (at, card) in cards.iter().enumerate() {
        places |= u8::from(test(*card)) << at;
    }
    places
}

/// The ace counts as high.
fn highest(ranks: Ranks) -> Ranks {
    if ranks & ACE != 0 {
        ACE
    } else {
        1 << ranks.max(1).ilog2()
    }
}

/// The ranks that make a straight, or none.
#[inline(always)]
fn straight_among(ranks: Ranks, rules: Rules) -> Ranks {
    // The ace comes again above the king; with a wrap, so does everything.
    let repeated = if rules.has(Rule::Wrap) {
        ranks
    } else {
        ranks & ACE
    };
    let row = ranks | repeated << RANKS;
    let longest_step = 1 + u8::from(rules.has(Rule::Skip));
    // Each pass keeps the ranks that end a run one card longer.
    let mut tops = row;
    for _ in 1..run_length(rules) {
        tops = (tops << 1 | tops << longest_step) & row;
    }
    if tops == 0 {
        return 0;
    }
    // Walk back down from those, to gather the rest of the run.
    let mut run = tops;
    for _ in 1..MOST_CARDS {
        run |= (run >> 1 | run >> longest_step) & row;
    }
    (run | run >> RANKS) & ranks
}
