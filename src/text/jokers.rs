//! What the jokers are called, and what they do. A description is written from the joker's data, so
//! it cannot drift.

use super::figures::signed;
use super::{Phrase, names, say};
use crate::rules::cards::Rank;
use crate::rules::tables::poker::hand::Bends;
use crate::rules::tables::poker::joker::{CardFilter, Gain, JokerCondition, JokerEffect};
use crate::rules::tables::poker::score::Mult;
use crate::rules::tables::poker::{HeldJoker, Joker};

pub fn name(joker: Joker) -> Phrase {
    Phrase::of("joker", joker.id())
}

pub fn flavour(joker: Joker) -> Phrase {
    Phrase::new(format!("joker-{}-flavour", joker.id()))
}

pub fn description(joker: Joker) -> Phrase {
    let both = |first, second| say!("gain-both", first = gain(first), second = gain(second));
    match joker.effects() {
        // Two gains on one trigger read as one sentence.
        [
            JokerEffect::Scored { cards, gain: first },
            JokerEffect::Scored {
                cards: same,
                gain: second,
            },
        ] if cards == same => {
            say!(
                "effect-scored",
                cards = which(cards),
                gain = both(*first, *second)
            )
        }
        [
            JokerEffect::Play { when, gain: first },
            JokerEffect::Play {
                when: same,
                gain: second,
            },
        ] if when == same => {
            say!(
                "effect-play",
                when = condition(*when),
                gain = both(*first, *second)
            )
        }
        effects => effects
            .iter()
            .map(effect)
            .reduce(join)
            .unwrap_or_else(|| Phrase::verbatim("")),
    }
}

/// The description, and what the joker has grown to if it grows.
pub fn held(held: HeldJoker) -> Phrase {
    held.grown()
        .map(|now| say!("joker-grown", gain = gain(now)))
        .into_iter()
        .fold(description(held.joker), join)
}

/// "+30 chips", "×1.5 mult".
pub fn gain(gain: Gain) -> Phrase {
    match gain {
        Gain::Chips(amount) => say!("gain-chips", amount = amount),
        Gain::Mult(amount) => say!("gain-mult", amount = amount),
        Gain::Times(hundredths) => say!("gain-times", amount = Mult { hundredths }.to_string()),
    }
}

/// One of several gains that stack: a multiplier then adds only what it has above ×1.
fn step(each: Gain) -> Phrase {
    match each {
        Gain::Times(times) => {
            say!(
                "gain-times-more",
                amount = Mult {
                    hundredths: times.saturating_sub(100)
                }
                .to_string()
            )
        }
        _ => gain(each),
    }
}

fn join(first: Phrase, second: Phrase) -> Phrase {
    say!("effect-both", first = first, second = second)
}

fn effect(effect: &JokerEffect) -> Phrase {
    match *effect {
        JokerEffect::Play { when, gain: each } => {
            say!("effect-play", when = condition(when), gain = gain(each))
        }
        JokerEffect::Scored {
            ref cards,
            gain: each,
        } => say!("effect-scored", cards = which(cards), gain = gain(each)),
        JokerEffect::Kept {
            ref cards,
            gain: each,
        } => say!("effect-kept", cards = which(cards), gain = gain(each)),
        JokerEffect::Each { count, gain: each } => {
            Phrase::of("effect-each", count.into()).with("gain", step(each))
        }
        JokerEffect::Grow {
            when,
            gain: each,
            resets,
        } => {
            let grows = say!("effect-grow", when = condition(when), gain = step(each));
            if resets {
                join(grows, say!("effect-resets"))
            } else {
                grows
            }
        }
        JokerEffect::Hoard {
            ref cards,
            gain: each,
        } => say!("effect-hoard", cards = which(cards), gain = step(each)),
        JokerEffect::Retrigger {
            ref cards,
            when: JokerCondition::Always,
        } => say!("effect-retrigger", cards = which(cards)),
        JokerEffect::Retrigger { ref cards, when } => {
            say!(
                "effect-retrigger-when",
                cards = which(cards),
                when = condition(when)
            )
        }
        JokerEffect::Echo => say!("effect-echo"),
        JokerEffect::Bend { rule } => Phrase::of("effect-bend", rule.into())
            .with("count", Bends::default().with(rule).run_length()),
        JokerEffect::Deal { plays, discards } => say!(
            "effect-deal",
            plays = signed(plays),
            discards = signed(discards)
        ),
    }
}

fn condition(when: JokerCondition) -> Phrase {
    match when {
        JokerCondition::Always => say!("when-always"),
        JokerCondition::Holds(kind) => say!("when-holds", kind = Phrase::of("held", kind.name())),
        JokerCondition::AtMost(count) => say!("when-at-most", count = count),
        JokerCondition::Suits(count) => say!("when-suits", count = count),
        JokerCondition::SumEndsIn(digit) => say!("when-sum-ends-in", digit = digit),
        JokerCondition::FirstPlay => say!("when-first-play"),
        JokerCondition::LastPlay => say!("when-last-play"),
        JokerCondition::NoDiscards => say!("when-no-discards"),
        JokerCondition::Repeat => say!("when-repeat"),
        JokerCondition::Novel => say!("when-novel"),
    }
}

fn which(cards: &CardFilter) -> Phrase {
    match cards {
        CardFilter::Any => say!("cards-any"),
        CardFilter::Suit(suit) => names::suit(*suit),
        CardFilter::Ranks(ranks) => listed(ranks),
    }
}

/// `A, J, Q or K`, or `2–5` for a longer run.
fn listed(ranks: &[Rank]) -> Phrase {
    let runs = ranks
        .chunk_by(|low, high| low.number() + 1 == high.number())
        .flat_map(|run| match run {
            [first, _, _, .., last] => vec![format!("{}–{}", first.label(), last.label())],
            _ => run.iter().map(|rank| rank.label().to_string()).collect(),
        });
    names::any_of(runs).unwrap_or_else(|| say!("cards-any"))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::Lang;

    #[test]
    fn every_joker_has_its_own_name_flavour_and_description() {
        for (lang, text) in Lang::ALL
            .iter()
            .flat_map(|lang| [name, flavour, description].map(|text| (lang, text)))
        {
            let all: std::collections::BTreeSet<_> =
                Joker::all().map(|joker| lang.say(&text(joker))).collect();
            assert_eq!(all.len(), Joker::all().count());
        }
    }

    #[test]
    fn a_description_carries_the_figures_of_the_data() {
        let said = |lang: Lang, id, growth| {
            lang.say(&held(HeldJoker {
                joker: Joker::named(id).unwrap(),
                growth,
            }))
        };
        assert_eq!(
            said(Lang::En, "interns", 0),
            "+15 chips and +2 mult for each 2–5 scored."
        );
        assert_eq!(
            said(Lang::Ko, "night-bus", 0),
            "낸 패에 스트레이트가 있으면 배수 ×2.5."
        );
        assert_eq!(
            said(Lang::En, "compound-interest", 3),
            "Grows by +0.2 ×mult when the play holds a pair. Any other play resets it. Now ×1.6 mult."
        );
    }
}
