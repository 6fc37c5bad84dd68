//! A rule's conditions as a clause: "on a pair with no nudge".

use crate::rules::modes::campaign::RuleCondition;
use crate::text::abilities::joined;
use crate::text::{Phrase, names};

/// The order that conditions come about in, which Korean keeps and English turns round.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum ConditionOrder {
    Time,
    Stake,
    Manner,
    Outcome,
}

impl ConditionOrder {
    fn of(when: RuleCondition) -> Self {
        use RuleCondition::*;
        match when {
            Fresh | Switched | Stayed | AfterLoss | LastHour | Behind | Unplayed | Rested(_) => {
                Self::Time
            }
            TopStake => Self::Stake,
            Honest | Nudged | OneNudge | Nudges(_) | Risky | Raised => Self::Manner,
            Heat(_) | Won | Lost | Caught | Line(_) | Face(_) | Run | Gap(_) | Total(_)
            | Cards(_) => Self::Outcome,
        }
    }
}

pub fn conditions(all: &[RuleCondition]) -> Option<Phrase> {
    let mut ordered = all.to_vec();
    ordered.sort_by_key(|when| ConditionOrder::of(*when));
    joined("if-both", ordered.into_iter().map(condition))
}

fn condition(when: RuleCondition) -> Phrase {
    use RuleCondition::*;
    let phrase = Phrase::of("if", when.into());
    match when {
        Line(line) => phrase.with("line", names::line(line)),
        Face(face) => phrase.with("face", face.0),
        Nudges(count) | Heat(count) | Gap(count) | Total(count) | Cards(count) | Rested(count) => {
            phrase.with("count", count)
        }
        Honest | Nudged | OneNudge | Risky | TopStake | Raised | Won | Lost | Caught | Run
        | Fresh | Switched | Stayed | AfterLoss | LastHour | Behind | Unplayed => phrase,
    }
}
