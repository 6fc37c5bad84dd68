//! Which poker hand some cards make. Nothing here allocates.

use serde::{Deserialize, Serialize};

use super::MOST_CARDS;
use crate::rules::cards::{Card, Rank, Suit};

/// Worst first.
#[derive(
    Debug,
    Clone,
    Copy,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum HandKind {
    HighCard,
    Pair,
    TwoPair,
    #[serde(rename = "three-of-a-kind")]
    #[strum(serialize = "three-of-a-kind")]
    Trips,
    Straight,
    Flush,
    FullHouse,
    #[serde(rename = "four-of-a-kind")]
    #[strum(serialize = "four-of-a-kind")]
    Quads,
    StraightFlush,
}

impl HandKind {
    pub const ALL: &[Self] = <Self as strum::VariantArray>::VARIANTS;

    pub fn name(self) -> &'static str {
        self.into()
    }

    /// The chips and the mult that a play starts from.
    pub fn base(self) -> ChipsAndMult {
        match self {
            Self::HighCard => ChipsAndMult::new(5, 1),
            Self::Pair => ChipsAndMult::new(10, 2),
            Self::TwoPair => ChipsAndMult::new(20, 2),
            Self::Trips => ChipsAndMult::new(30, 3),
            Self::Straight => ChipsAndMult::new(30, 4),
            Self::Flush => ChipsAndMult::new(35, 4),
            Self::FullHouse => ChipsAndMult::new(40, 4),
            Self::Quads => ChipsAndMult::new(60, 7),
            Self::StraightFlush => ChipsAndMult::new(100, 8),
        }
    }
}

/// The two halves of a score, before any joker.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct ChipsAndMult {
    pub chips: u64,
    pub mult: u64,
}

impl ChipsAndMult {
    fn new(chips: u64, mult: u64) -> Self {
        Self { chips, mult }
    }
}

/// What a scoring card adds.
pub fn chips(rank: Rank) -> u64 {
    if rank == Rank::ACE {
        11
    } else {
        rank.pips().into()
    }
}

/// A change to how hands are read.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Bend {
    /// Straights and flushes need one card fewer.
    Short,
    /// A straight may run from king through ace to two.
    Wrap,
    /// A straight may step over single ranks.
    Skip,
    /// For a flush, suits of one colour are one suit.
    Colour,
    /// Kickers score too.
    Kickers,
}

/// The default is the plain rules.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Bends(u8);

impl Bends {
    pub fn with(self, bend: Bend) -> Self {
        Self(self.0 | 1 << bend as u8)
    }

    fn has(self, bend: Bend) -> bool {
        self.with(bend) == self
    }

    /// How many cards make a straight or a flush.
    pub fn run_length(self) -> usize {
        MOST_CARDS - usize::from(self.has(Bend::Short))
    }
}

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

/// Reads one to five different cards. Inlined, it sheds the bends wherever there are none.
#[inline(always)]
pub fn read(cards: &[Card], bends: Bends) -> HandReading {
    let cards = &cards[..cards.len().min(MOST_CARDS)];
    let group = |suit: Suit| {
        if bends.has(Bend::Colour) {
            usize::from(suit.is_red())
        } else {
            suit as usize
        }
    };
    let (mut once, mut twice, mut thrice, mut four) = (0, 0, 0, 0);
    let mut suits = [0; Suit::ALL.len()];
    for card in cards {
        let rank = bit(*card);
        (four, thrice, twice, once) = (
            four | thrice & rank,
            thrice | twice & rank,
            twice | once & rank,
            once | rank,
        );
        suits[group(card.suit)] += 1;
    }
    let places = |test: &dyn Fn(Card) -> bool| {
        (0..)
            .zip(cards)
            .fold(0, |all, (at, card)| all | u8::from(test(*card)) << at)
    };
    let of_ranks = |ranks: Ranks| {
        (0..).zip(cards).fold(0, |all, (at, card)| {
            all | u8::from(bit(*card) & ranks != 0) << at
        })
    };
    let flush = suits.iter().position(|count| *count >= bends.run_length());
    let in_flush = |card: Card| Some(group(card.suit)) == flush;
    let straight = run(once, bends);
    let straight_flush = match flush {
        Some(_) => run(
            cards
                .iter()
                .filter(|card| in_flush(**card))
                .fold(0, |all, card| all | bit(*card)),
            bends,
        ),
        None => 0,
    };
    let two_pair = twice & twice.wrapping_sub(1) != 0;
    // In the order of `HandKind`.
    let holds = [
        true,
        twice != 0,
        two_pair,
        thrice != 0,
        straight != 0,
        flush.is_some(),
        thrice != 0 && two_pair,
        four != 0,
        straight_flush != 0,
    ];
    let held = holds
        .iter()
        .rfold(0u16, |all, holds| all << 1 | u16::from(*holds));
    let kind = HandKind::ALL[held.ilog2() as usize];
    let scoring = match kind {
        _ if bends.has(Bend::Kickers) => of_ranks(once),
        HandKind::HighCard => of_ranks(if once & ACE != 0 {
            ACE
        } else {
            1 << once.max(1).ilog2()
        }),
        HandKind::Straight => of_ranks(straight),
        HandKind::Flush => places(&in_flush),
        HandKind::StraightFlush => of_ranks(straight_flush) & places(&in_flush),
        _ => of_ranks(twice),
    };
    HandReading {
        kind,
        held,
        scoring,
    }
}

/// The ranks that make a straight, or none.
#[inline(always)]
fn run(ranks: Ranks, bends: Bends) -> Ranks {
    // The ace comes again above the king; with a wrap, so does everything.
    let line = ranks
        | if bends.has(Bend::Wrap) {
            ranks
        } else {
            ranks & ACE
        } << RANKS;
    let reach = 1 + u8::from(bends.has(Bend::Skip));
    let tops = (1..bends.run_length()).fold(line, |tops, _| (tops << 1 | tops << reach) & line);
    if tops == 0 {
        return 0;
    }
    let run = (1..MOST_CARDS).fold(tops, |run, _| run | (run >> 1 | run >> reach) & line);
    (run | run >> RANKS) & ranks
}
