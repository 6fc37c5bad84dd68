//! A rule's conditions as a clause: "on a pair with no nudge".

use crate::rules::modes::campaign::RuleCondition;
use crate::text::{Phrase, names, say};

/// Korean ends a run of conditions with one verb, so the ways of playing a round have a form that
/// leads up to it.
pub fn conditions(all: &[RuleCondition]) -> Option<Phrase> {
    let mut ordered = all.to_vec();
    // The manners come first, so that the clause is ended by something else if it can be.
    ordered.sort_by_key(|when| !is_manner(*when));
    let mut rest = condition(ordered.pop()?);
    for when in ordered {
        rest = if is_manner(when) {
            let manner = Phrase::of("manner", when.into());
            say!("if-manner", manner = manner, rest = rest)
        } else {
            say!("if-both", first = condition(when), rest = rest)
        };
    }
    Some(rest)
}

/// Whether it is about how the round was played, rather than how it came out.
fn is_manner(when: RuleCondition) -> bool {
    use RuleCondition::*;
    matches!(when, Honest | Nudged | OneNudge | Risky | TopStake)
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
