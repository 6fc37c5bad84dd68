//! How each table makes a round out of the pieces that lie on it.

use smallvec::SmallVec;

use super::dealer::total;
use super::preview::Bonus;
use super::shapes::read_shape;
use crate::rules::Places;
use crate::rules::modes::hustle::content::Bonuses;
use crate::rules::modes::hustle::state::{Hustle, Night, TableState, Tabletop};
use crate::rules::scoring::{
    Gain, Piece, Pieces, Placed, Round, Rule, Rules, Shape, Shapes, Tally,
};
use crate::rules::tables::blackjack::BEST;

/// The places of the window's rows, and then of its diagonals.
const LINES: [[u8; 3]; 5] = [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 4, 8], [6, 4, 2]];
const DIAGONALS: usize = 2;

/// A round, and what its table adds to it.
#[derive(Debug, Clone)]
pub(super) struct Reading {
    pub round: Round,
    /// The shape of each line that pays, on the reels.
    line_shapes: SmallVec<[Shape; LINES.len()]>,
    pub bonuses: SmallVec<[(Bonus, Gain); 3]>,
    pub lines: SmallVec<[[u8; 3]; LINES.len()]>,
}

#[derive(Debug, Clone)]
pub(super) struct Reader<'a> {
    /// Each shape's chips and mult, and its level.
    shapes: [(Tally, u32); Shape::ALL.len()],
    bonuses: &'a Bonuses,
    rules: Rules,
    highest: u8,
    streak: u8,
}

impl<'a> Reader<'a> {
    pub fn new(game: &'a Hustle, night: &Night, rules: Rules) -> Self {
        let numbers = &game.content.numbers;
        let worth = |at: usize| {
            let level = game.build.level(Shape::ALL[at], &game.content);
            (numbers.base(Shape::ALL[at], level), level)
        };
        Self {
            shapes: std::array::from_fn(worth),
            bonuses: &numbers.bonuses,
            rules,
            highest: night.venue.highest(),
            streak: night.streak,
        }
    }

    /// Shows `each` every way that the pieces can score. Only more than three dice have several.
    pub fn read(
        &self,
        top: &Tabletop,
        lying: &[Placed],
        picks: Places,
        mut each: impl FnMut(Reading),
    ) {
        let reading = match &top.state {
            TableState::Dice { .. } => {
                for three in Places::subsets(lying.len()).filter(|places| places.len() == 3) {
                    each(self.dice(lying, three));
                }
                return;
            }
            TableState::Reels { .. } => self.reels(lying),
            TableState::Spread => None,
            TableState::Posts { spare } => self.posts(lying, spare),
            TableState::Blackjack { is_doubled, .. } => self.blackjack(lying, *is_doubled),
            TableState::Hand => Some(self.picked(lying, picks)),
        };
        if let Some(reading) = reading {
            each(reading);
        }
    }

    /// Gives the round the chips, mult and level that its shapes have now.
    pub fn set_base(&self, reading: &mut Reading) {
        let round = &mut reading.round;
        (round.base, round.level) = self.shapes[round.shape as usize];
        if reading.line_shapes.is_empty() {
            return;
        }
        let mut base = Tally::new(0, 0);
        for shape in &reading.line_shapes {
            let (worth, _) = self.shapes[*shape as usize];
            base.add(Gain::Chips(worth.chips));
            base.mult.hundredths = base.mult.hundredths.saturating_add(worth.mult.hundredths);
        }
        round.base = base;
    }

    /// With none of `played` yet scored or kept.
    fn begin(&self, shape: Shape, held: Shapes, played: Pieces) -> Reading {
        let (base, level) = self.shapes[shape as usize];
        Reading {
            round: Round {
                shape,
                held,
                base,
                level,
                lines: 1,
                played,
                scored: Pieces::new(),
                kept: Pieces::new(),
            },
            line_shapes: SmallVec::new(),
            bonuses: SmallVec::new(),
            lines: SmallVec::new(),
        }
    }

    /// The best shape among `picks`. All else is left out.
    fn picked(&self, lying: &[Placed], picks: Places) -> Reading {
        let played: Pieces = picks.iter().map(|at| lying[at]).collect();
        let shape = read_shape(&played, self.highest, self.rules);
        let mut reading = self.begin(shape.shape, shape.held, played);
        let mut nth = 0;
        for (at, piece) in lying.iter().enumerate() {
            if picks.has(at) && shape.scores(nth) {
                reading.round.scored.push(*piece);
            } else {
                reading.round.kept.push(*piece);
            }
            nth += usize::from(picks.has(at));
        }
        reading
    }

    fn dice(&self, lying: &[Placed], three: Places) -> Reading {
        let mut reading = self.picked(lying, three);
        let mut faces = [0, 1, 2].map(|at| reading.round.played[at].piece.number);
        faces.sort_unstable();
        match faces {
            [1, 1, 1] => reading.add(Bonus::Pinzoro, self.bonuses.pinzoro, 1),
            [4, 5, 6] => reading.add(Bonus::Shigoro, self.bonuses.shigoro, 1),
            _ => {}
        }
        reading
    }

    fn reels(&self, window: &[Placed]) -> Option<Reading> {
        let closed = if self.rules.has(Rule::Diagonals) {
            0
        } else {
            DIAGONALS
        };
        let mut reading = self.begin(Shape::Single, Shapes::default(), Pieces::new());
        let mut jackpots = 0;
        for places in &LINES[..LINES.len() - closed] {
            let line = places.map(|place| window[usize::from(place)]);
            let shape = read_shape(&line, self.highest, self.rules);
            if shape.shape == Shape::Single && !self.rules.has(Rule::SinglesPay) {
                continue;
            }
            reading.line_shapes.push(shape.shape);
            let round = &mut reading.round;
            round.held = round.held.and(shape.held);
            round.played.extend(line);
            round
                .scored
                .extend((0..3).filter(|at| shape.scores(*at)).map(|at| line[at]));
            reading.lines.push(*places);
            jackpots += u8::from(
                line.iter()
                    .all(|symbol| symbol.piece.number == self.highest),
            );
        }
        let round = &mut reading.round;
        round.shape = round.held.best()?;
        round.lines = reading.lines.len() as u8;
        let is_left_out = |symbol: &&Placed| !round.scored.contains(symbol);
        round.kept = window.iter().filter(is_left_out).copied().collect();
        self.set_base(&mut reading);
        reading.add(Bonus::Jackpot, self.bonuses.jackpot, jackpots);
        Some(reading)
    }

    fn posts(&self, lying: &[Placed], spare: &[Piece]) -> Option<Reading> {
        let [left, turned, right] = [0, 1, 2].map(|at| lying[at].piece.number);
        let (low, high) = (left.min(right), left.max(right));
        let mut reading = if turned == low || turned == high {
            let pair_rules = if self.rules.has(Rule::Kickers) {
                Rules::default().with(Rule::Kickers)
            } else {
                Rules::default()
            };
            let plain = Self {
                rules: pair_rules,
                ..*self
            };
            plain.picked(lying, (0..3).collect())
        } else if low < turned && turned < high {
            let held = Shapes::default().with(Shape::Single).with(Shape::Run);
            let mut reading = self.begin(Shape::Run, held, lying.into());
            reading.round.scored = lying.into();
            reading.add(Bonus::Gap, self.bonuses.gap(low, high).hundredths, 1);
            reading.add(Bonus::Streak, self.bonuses.streak, self.streak);
            reading
        } else {
            return None;
        };
        reading
            .round
            .kept
            .extend(spare.iter().copied().map(Placed::from));
        Some(reading)
    }

    fn blackjack(&self, cards: &[Placed], is_doubled: bool) -> Option<Reading> {
        let hand = total(cards.iter().map(|card| card.piece));
        if hand.is_bust() {
            return None;
        }
        let shape = read_shape(cards, self.highest, self.rules);
        let mut reading = self.begin(shape.shape, shape.held, cards.into());
        reading.round.scored = cards.into();
        reading.add(
            Bonus::LongHand,
            self.bonuses.long_hand,
            cards.len() as u8 - 2,
        );
        reading.add(
            Bonus::TwentyOne,
            self.bonuses.twenty_one,
            (hand.points() == BEST).into(),
        );
        reading.add(Bonus::Double, self.bonuses.double, is_doubled.into());
        Some(reading)
    }
}

impl Reading {
    /// Adds `count` of a bonus that multiplies by `times` hundredths.
    fn add(&mut self, bonus: Bonus, times: u64, count: u8) {
        let gain = Gain::Times(times).stacked(count.into());
        if !gain.is_nothing() {
            self.bonuses.push((bonus, gain));
        }
    }
}
