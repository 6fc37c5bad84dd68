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
    if let [first, second] = joker.effects()
        && let Some(sentence) = as_one_sentence(first, second)
    {
        return sentence;
    }
    let sentences = joker.effects().iter().map(effect);
    sentences
        .reduce(join)
        .unwrap_or_else(|| Phrase::verbatim(""))
}

/// Two gains that have the same trigger.
fn as_one_sentence(first: &JokerEffect, second: &JokerEffect) -> Option<Phrase> {
    let both = |first, second| say!("gain-both", first = gain(first), second = gain(second));
    if let JokerEffect::Scored { cards, gain } = first
        && let JokerEffect::Scored {
            cards: same,
            gain: more,
        } = second
        && cards == same
    {
        let cards = card_filter(cards);
        let gain = both(*gain, *more);
        return Some(say!("effect-scored", cards = cards, gain = gain));
    }
    if let JokerEffect::Play { when, gain } = first
        && let JokerEffect::Play {
            when: same,
            gain: more,
        } = second
        && when == same
    {
        let when = condition(*when);
        let gain = both(*gain, *more);
        return Some(say!("effect-play", when = when, gain = gain));
    }
    None
}

/// The description, and what the joker has grown to if it grows.
pub fn held(held: HeldJoker) -> Phrase {
    let description = description(held.joker);
    match held.grown() {
        Some(now) => join(description, say!("joker-grown", gain = gain(now))),
        None => description,
    }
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
fn stacking_gain(each: Gain) -> Phrase {
    match each {
        Gain::Times(times) => {
            let hundredths = times.saturating_sub(100);
            say!("gain-times-more", amount = Mult { hundredths }.to_string())
        }
        Gain::Chips(_) | Gain::Mult(_) => gain(each),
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
        } => say!(
            "effect-scored",
            cards = card_filter(cards),
            gain = gain(each)
        ),
        JokerEffect::Kept {
            ref cards,
            gain: each,
        } => say!("effect-kept", cards = card_filter(cards), gain = gain(each)),
        JokerEffect::Each { count, gain: each } => {
            Phrase::of("effect-each", count.into()).with("gain", stacking_gain(each))
        }
        JokerEffect::Grow {
            when,
            gain: each,
            resets,
        } => {
            let grows = say!(
                "effect-grow",
                when = condition(when),
                gain = stacking_gain(each)
            );
            if resets {
                join(grows, say!("effect-resets"))
            } else {
                grows
            }
        }
        JokerEffect::Hoard {
            ref cards,
            gain: each,
        } => say!(
            "effect-hoard",
            cards = card_filter(cards),
            gain = stacking_gain(each)
        ),
        JokerEffect::Retrigger {
            ref cards,
            when: JokerCondition::Always,
        } => say!("effect-retrigger", cards = card_filter(cards)),
        JokerEffect::Retrigger { ref cards, when } => {
            say!(
                "effect-retrigger-when",
                cards = card_filter(cards),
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

fn card_filter(cards: &CardFilter) -> Phrase {
    match cards {
        CardFilter::Any => say!("cards-any"),
        CardFilter::Suit(suit) => names::suit(*suit),
        CardFilter::Ranks(ranks) => rank_list(ranks),
    }
}

/// `A, J, Q or K`, or `2–5` for a longer run.
fn rank_list(ranks: &[Rank]) -> Phrase {
    let mut labels = Vec::new();
    for run in ranks.chunk_by(|low, high| low.number() + 1 == high.number()) {
        if let [first, _, _, .., last] = run {
            labels.push(format!("{}–{}", first.label(), last.label()));
        } else {
            labels.extend(run.iter().map(|rank| rank.label().to_string()));
        }
    }
    names::any_of(labels).unwrap_or_else(|| say!("cards-any"))
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::text::Lang;

    #[test]
    fn every_joker_has_its_own_name_flavour_and_description() {
        for lang in Lang::ALL {
            for text in [name, flavour, description] {
                let all: BTreeSet<_> = Joker::all().map(|joker| lang.say(&text(joker))).collect();
                assert_eq!(all.len(), Joker::all().count());
            }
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
            "Grows by +0.2 ×mult when the play holds a pair. Any other play resets it. \
             Now ×1.6 mult."
        );
    }
}
