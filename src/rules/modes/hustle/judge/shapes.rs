//! Which shape some pieces make. It is the same at every table, and sets of numbers are bits.

use crate::rules::cards::Suit;
use crate::rules::scoring::{Placed, Rule, Rules, Shape, Shapes};

const RUN: u32 = 3;
const FLUSH: usize = 5;

/// A set of numbers, with 1 as bit 0.
type Numbers = u32;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct ShapeReading {
    pub shape: Shape,
    pub held: Shapes,
    /// A bit for each piece that is part of the shape.
    scoring: u16,
}

impl ShapeReading {
    pub fn scores(self, at: usize) -> bool {
        self.scoring >> at & 1 == 1
    }
}

/// The best shape among one to eight pieces, whose numbers go up to `highest`.
pub fn read_shape(pieces: &[Placed], highest: u8, rules: Rules) -> ShapeReading {
    // The numbers that come at least once, twice, and so on.
    let [mut once, mut twice, mut thrice, mut four_times]: [Numbers; 4] = [0; 4];
    for number in pieces.iter().map(bit) {
        four_times |= thrice & number;
        thrice |= twice & number;
        twice |= once & number;
        once |= number;
    }
    let fewer = rules.has(Rule::Short);
    let run = run_among(once, RUN - u32::from(fewer), highest, rules);
    let flush = flush_among(pieces, FLUSH - usize::from(fewer), rules);
    let mut straight_flush = 0;
    if flush != 0 {
        let suited = (0..pieces.len()).filter(|at| flush >> at & 1 == 1);
        let numbers = suited.fold(0, |numbers, at| numbers | bit(&pieces[at]));
        straight_flush = run_among(numbers, FLUSH as u32 - u32::from(fewer), highest, rules);
    }
    let two_pair = twice.count_ones() > 1;
    let held = Shapes::default()
        .with(Shape::Single)
        .with_if(Shape::Pair, twice != 0)
        .with_if(Shape::TwoPair, two_pair)
        .with_if(Shape::Run, run != 0)
        .with_if(Shape::Triple, thrice != 0)
        .with_if(Shape::Flush, flush != 0)
        .with_if(Shape::FullHouse, thrice != 0 && two_pair)
        .with_if(Shape::FourOfAKind, four_times != 0)
        .with_if(Shape::StraightFlush, straight_flush != 0);
    let shape = held.best().unwrap_or(Shape::Single);

    let showing = |numbers: Numbers| places(pieces, |piece| bit(piece) & numbers != 0);
    let scoring = match shape {
        _ if rules.has(Rule::Kickers) => showing(once),
        Shape::Single => best_single(pieces),
        Shape::Run => one_of_each(pieces, run),
        Shape::Flush | Shape::StraightFlush => flush,
        Shape::Pair | Shape::TwoPair | Shape::Triple | Shape::FullHouse | Shape::FourOfAKind => {
            showing(twice)
        }
    };
    ShapeReading {
        shape,
        held,
        scoring,
    }
}

fn bit(placed: &Placed) -> Numbers {
    1 << (placed.piece.number - 1)
}

/// A bit for each piece that passes `test`.
fn places(pieces: &[Placed], mut test: impl FnMut(&Placed) -> bool) -> u16 {
    let mut places = 0;
    for (at, piece) in pieces.iter().enumerate() {
        places |= u16::from(test(piece)) << at;
    }
    places
}

fn best_single(pieces: &[Placed]) -> u16 {
    let worth = |at: &usize| (pieces[*at].piece.chips(), pieces[*at].piece.number);
    (0..pieces.len()).max_by_key(worth).map_or(0, |at| 1 << at)
}

fn one_of_each(pieces: &[Placed], mut wanted: Numbers) -> u16 {
    places(pieces, |piece| {
        let is_wanted = wanted & bit(piece) != 0;
        wanted &= !bit(piece);
        is_wanted
    })
}

/// The numbers that are part of a run at least `length` long.
fn run_among(numbers: Numbers, length: u32, highest: u8, rules: Rules) -> Numbers {
    if numbers.count_ones() < length {
        return 0;
    }
    let row = if rules.has(Rule::Wrap) {
        numbers | numbers << highest
    } else {
        numbers
    };
    let longest_step = 1 + u8::from(rules.has(Rule::Skip));
    // Each pass keeps the numbers that end a run one piece longer.
    let mut run = row;
    for _ in 1..length {
        run = (run << 1 | run << longest_step) & row;
    }
    // Walk back down from those, to gather the rest of it.
    for _ in 1..length {
        run |= (run >> 1 | run >> longest_step) & row;
    }
    (run | run >> highest) & numbers
}

/// A bit for each card of a flush at least `length` long.
fn flush_among(pieces: &[Placed], length: usize, rules: Rules) -> u16 {
    if pieces.len() < length {
        return 0;
    }
    let by_colour = rules.has(Rule::Colour);
    let matches =
        |suit: Suit, other: Suit| suit == other || (by_colour && suit.is_red() == other.is_red());
    let of_suit = |suit| {
        places(pieces, |it| {
            it.piece.suit.is_some_and(|own| matches(suit, own))
        })
    };
    let mut flushes = Suit::ALL.into_iter().map(of_suit);
    flushes
        .find(|flush| flush.count_ones() as usize >= length)
        .unwrap_or(0)
}
