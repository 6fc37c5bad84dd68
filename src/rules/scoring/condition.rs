//! What an ability can ask, and what it can count.

use serde::Deserialize;
use strum::IntoStaticStr;

use super::piece::{PieceFilter, Placed};
use super::round::{Facts, Round};
use super::shape::Shape;
use crate::rules::Table;
use crate::rules::cards::Suit;

/// Something that is true now, or not. One that asks about pieces is false when none are scored.
#[derive(Debug, Clone, PartialEq, Eq, Deserialize, IntoStaticStr)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Condition {
    // The shape.
    Holds(Shape),
    Lacks(Shape),
    Is(Shape),
    /// It has scored before tonight.
    Repeat,
    /// It has not.
    Novel,
    /// It ranks above that of the round before.
    Better,
    Worse,

    // The scoring pieces.
    Any(PieceFilter),
    All(PieceFilter),
    No(PieceFilter),
    /// The pips of the played pieces add up to a number that ends in this digit.
    SumEndsIn(u8),

    // The cheating.
    Risky,
    Honest,
    OneNudge,
    NudgedUp,
    NudgedDown,
    /// A trick or the cheat is in play.
    Tricked,

    // The moment.
    FirstRound,
    LastRound,
    Showdown,
    Short,
    Covered,
    /// The collector has been promised more than the instalment.
    Raised,
    At(Table),

    AtLeast(Count, u32),
    AtMost(Count, u32),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, IntoStaticStr, strum::VariantArray)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Count {
    // Of the pieces.
    Played,
    Scored,
    /// Played pieces that do not score.
    Kickers,
    Suits,
    Lines,
    /// The lowest number that scores.
    Lowest,
    Highest,
    /// Of the pips that score.
    Sum,
    /// How far the highest number that scores is above the lowest.
    Spread,
    Level,

    // Of the night.
    Nudges,
    Heat,
    Discards,
    Deck,
    RoundsPlayed,
    RoundsLeft,
    Getaways,
    NightsAway,
    /// The different ones that have scored tonight, with this round's.
    Shapes,

    // Of the run.
    Day,
    HeatElsewhere,
    Tips,
    Charms,
    RareCharms,
    FreeSlots,
    Tricks,
    Favours,
    Lessons,
    Doctorings,
    Tickets,
    Marks,
    TimesCaught,
    /// Those that the ability's own charm has left.
    Charges,
}

impl Condition {
    /// Whether it means anything only while a round is being scored.
    pub fn is_of_round(&self) -> bool {
        use Condition::*;
        match self {
            Holds(_) | Lacks(_) | Is(_) | Repeat | Novel | Better | Worse => true,
            Any(_) | All(_) | No(_) | SumEndsIn(_) => true,
            Risky | Honest | OneNudge | NudgedUp | NudgedDown => true,
            Tricked | FirstRound | LastRound | Showdown | Short | Covered | Raised | At(_) => false,
            AtLeast(count, _) | AtMost(count, _) => count.is_of_round(),
        }
    }
}

impl Count {
    /// The same.
    pub fn is_of_round(self) -> bool {
        use Count::*;
        let of_pieces = [
            Played, Scored, Kickers, Suits, Lines, Lowest, Highest, Sum, Spread,
        ];
        of_pieces.contains(&self) || matches!(self, Level | Nudges)
    }
}

/// All that one ability can see.
#[derive(Clone, Copy)]
pub(super) struct Situation<'a> {
    pub round: Option<&'a Round>,
    pub facts: &'a Facts,
    pub charges: u32,
}

impl Situation<'_> {
    pub fn meets(self, conditions: &[Condition]) -> bool {
        conditions.iter().all(|condition| self.holds(condition))
    }

    fn holds(self, condition: &Condition) -> bool {
        let facts = self.facts;
        let of_round = |test: &dyn Fn(&Round) -> bool| self.round.is_some_and(test);
        let matching = |filter: &PieceFilter, round: &Round| {
            let has = |placed: &&Placed| filter.has(**placed, facts.highest);
            round.scored.iter().filter(has).count()
        };
        match condition {
            Condition::Holds(shape) => of_round(&|round| round.held.has(*shape)),
            Condition::Lacks(shape) => of_round(&|round| !round.held.has(*shape)),
            Condition::Is(shape) => of_round(&|round| round.shape == *shape),
            Condition::Repeat => of_round(&|round| facts.shapes_scored.has(round.shape)),
            Condition::Novel => of_round(&|round| !facts.shapes_scored.has(round.shape)),
            Condition::Better => {
                of_round(&|round| facts.last_shape.is_some_and(|last| round.shape > last))
            }
            Condition::Worse => {
                of_round(&|round| facts.last_shape.is_some_and(|last| round.shape < last))
            }
            Condition::Any(filter) => of_round(&|round| matching(filter, round) > 0),
            Condition::All(filter) => {
                of_round(&|round| matching(filter, round) == round.scored.len())
            }
            Condition::No(filter) => of_round(&|round| matching(filter, round) == 0),
            Condition::SumEndsIn(digit) => {
                of_round(&|round| pips(&round.played) % 10 == usize::from(*digit))
            }
            Condition::Risky => facts.is_risky,
            Condition::Honest => self.count(Count::Nudges) == 0,
            Condition::OneNudge => self.count(Count::Nudges) == 1,
            Condition::NudgedUp => facts.nudges_up > 0,
            Condition::NudgedDown => facts.nudges_down > 0,
            Condition::Tricked => facts.is_tricked,
            Condition::FirstRound => facts.rounds_played == 0,
            Condition::LastRound => facts.rounds_left == 1,
            Condition::Showdown => facts.is_showdown,
            Condition::Short => facts.is_short,
            Condition::Covered => !facts.is_short,
            Condition::Raised => facts.is_raised,
            Condition::At(table) => facts.table == Some(*table),
            Condition::AtLeast(count, least) => self.count(*count) >= u64::from(*least),
            Condition::AtMost(count, most) => self.count(*count) <= u64::from(*most),
        }
    }

    /// How many times an ability's effects count, given what it counts them `per`.
    pub fn times(self, per: Option<Count>) -> u64 {
        per.map_or(1, |count| self.count(count))
    }

    fn count(self, count: Count) -> u64 {
        let facts = self.facts;
        let of_round = |count: fn(&Round) -> usize| self.round.map_or(0, count) as u64;
        match count {
            Count::Played => of_round(|round| round.played.len()),
            Count::Scored => of_round(|round| round.scored.len()),
            Count::Kickers => {
                of_round(|round| round.played.len().saturating_sub(round.scored.len()))
            }
            Count::Suits => of_round(suits),
            Count::Lines => of_round(|round| round.lines.into()),
            Count::Lowest => of_round(lowest),
            Count::Highest => of_round(highest),
            Count::Sum => of_round(|round| pips(&round.scored)),
            Count::Spread => of_round(|round| highest(round) - lowest(round)),
            Count::Level => of_round(|round| round.level as usize),
            Count::Nudges => u64::from(facts.nudges_up) + u64::from(facts.nudges_down),
            Count::Heat => facts.heat.into(),
            Count::Discards => facts.discards.into(),
            Count::Deck => facts.deck as u64,
            Count::RoundsPlayed => facts.rounds_played.into(),
            Count::RoundsLeft => facts.rounds_left.into(),
            Count::Getaways => facts.getaways.into(),
            Count::NightsAway => facts.nights_away.into(),
            Count::Shapes => {
                let shape = self.round.map(|round| round.shape);
                facts.shapes_scored.and(shape.into_iter().collect()).count()
            }
            Count::Day => facts.day.into(),
            Count::HeatElsewhere => facts.heat_elsewhere.into(),
            Count::Tips => facts.tips.into(),
            Count::Charms => facts.charms.into(),
            Count::FreeSlots => facts.free_slots.into(),
            Count::Tricks => facts.tricks.into(),
            Count::RareCharms => facts.rare_charms.into(),
            Count::Favours => facts.favours.into(),
            Count::Lessons => facts.lessons.into(),
            Count::Doctorings => facts.doctorings.into(),
            Count::Tickets => facts.tickets.into(),
            Count::Marks => facts.marks.into(),
            Count::TimesCaught => facts.times_caught.into(),
            Count::Charges => self.charges.into(),
        }
    }
}

fn pips(pieces: &[Placed]) -> usize {
    let pips = pieces.iter().map(|placed| placed.piece.pips());
    pips.map(usize::from).sum()
}

fn suits(round: &Round) -> usize {
    let is_scored = |suit: &&Suit| round.scored.iter().any(|it| it.piece.suit == Some(**suit));
    Suit::ALL.iter().filter(is_scored).count()
}

fn numbers(round: &Round) -> impl Iterator<Item = usize> {
    round.scored.iter().map(|placed| placed.piece.number.into())
}

fn lowest(round: &Round) -> usize {
    numbers(round).min().unwrap_or(0)
}

fn highest(round: &Round) -> usize {
    numbers(round).max().unwrap_or(0)
}
