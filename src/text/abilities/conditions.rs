//! An ability's conditions, as one clause.

use super::joining::joined;
use super::subject::Subject;
use crate::rules::scoring::{Condition, Count};
use crate::text::{Phrase, names};

/// The order that conditions are told in, which is the order that they come about in.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum ConditionOrder {
    /// Where and when, and how things stand.
    Scene,
    /// How the round is played.
    Manner,
    /// What scores.
    Outcome,
}

impl ConditionOrder {
    fn of(condition: &Condition) -> Self {
        use Condition::*;
        match condition {
            Risky | Honest | OneNudge | NudgedUp | NudgedDown => Self::Manner,
            AtLeast(Count::Nudges, _) | AtMost(Count::Nudges, _) => Self::Manner,
            _ if condition.is_of_round() => Self::Outcome,
            _ => Self::Scene,
        }
    }
}

impl Subject<'_> {
    /// "in a night's last round if you risk being caught", or `None` for no conditions.
    pub fn conditions(self, conditions: &[Condition]) -> Option<Phrase> {
        let ways = [Condition::NudgedUp, Condition::NudgedDown];
        let is_both_ways = ways.iter().all(|way| conditions.contains(way));
        let mut ordered = Vec::from_iter(conditions);
        ordered.sort_by_key(|condition| ConditionOrder::of(condition));
        let each = ordered.into_iter().filter_map(|condition| match condition {
            Condition::NudgedUp if is_both_ways => Some(self.message("when", "nudged-both-ways")),
            Condition::NudgedDown if is_both_ways => None,
            _ => Some(self.condition(condition)),
        });
        joined("when-both", each)
    }

    fn condition(self, condition: &Condition) -> Phrase {
        let when = self.message("when", condition.into());
        match *condition {
            Condition::Holds(shape) | Condition::Lacks(shape) | Condition::Is(shape) => {
                when.with("shape", self.message("held", shape.name()))
            }
            Condition::Any(ref filter) | Condition::All(ref filter) | Condition::No(ref filter) => {
                when.with("piece", self.piece(filter))
            }
            Condition::SumEndsIn(digit) => when.with("digit", digit),
            Condition::At(table) => when.with("table", names::table(table)),
            Condition::AtLeast(count, least) => {
                self.message("least", count.into()).with("count", least)
            }
            Condition::AtMost(count, most) => {
                self.message("most", count.into()).with("count", most)
            }
            _ => when,
        }
    }
}
