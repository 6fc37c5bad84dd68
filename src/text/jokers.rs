//! What the jokers are called, and what they do. A description is written from the joker's data, so
//! it cannot drift.

use super::figures::signed;
use super::{Phrase, names, say};
use crate::rules::cards::Rank;
use crate::rules::tables::poker::hand::Bends;
use crate::rules::tables::poker::joker::{Effect, Gain, When, Which};
use crate::rules::tables::poker::score::Mult;
use crate::rules::tables::poker::{Held, Joker};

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
            Effect::Scored { cards, gain: first },
            Effect::Scored {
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
            Effect::Play { when, gain: first },
            Effect::Play {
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
pub fn held(held: Held) -> Phrase {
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

fn effect(effect: &Effect) -> Phrase {
    match *effect {
        Effect::Play { when, gain: each } => {
            say!("effect-play", when = condition(when), gain = gain(each))
        }
        Effect::Scored {
            ref cards,
            gain: each,
        } => say!("effect-scored", cards = which(cards), gain = gain(each)),
        Effect::Kept {
            ref cards,
            gain: each,
        } => say!("effect-kept", cards = which(cards), gain = gain(each)),
        Effect::Each { count, gain: each } => {
            Phrase::of("effect-each", count.into()).with("gain", step(each))
        }
        Effect::Grow {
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
        Effect::Hoard {
            ref cards,
            gain: each,
        } => say!("effect-hoard", cards = which(cards), gain = step(each)),
        Effect::Retrigger {
            ref cards,
            when: When::Always,
        } => say!("effect-retrigger", cards = which(cards)),
        Effect::Retrigger { ref cards, when } => {
            say!(
                "effect-retrigger-when",
                cards = which(cards),
                when = condition(when)
            )
        }
        Effect::Echo => say!("effect-echo"),
        Effect::Bend { rule } => Phrase::of("effect-bend", rule.into())
            .with("count", Bends::default().with(rule).run_length()),
        Effect::Deal { plays, discards } => say!(
            "effect-deal",
            plays = signed(plays),
            discards = signed(discards)
        ),
    }
}

fn condition(when: When) -> Phrase {
    match when {
        When::Always => say!("when-always"),
        When::Holds(kind) => say!("when-holds", kind = Phrase::of("held", kind.name())),
        When::AtMost(count) => say!("when-at-most", count = count),
        When::Suits(count) => say!("when-suits", count = count),
        When::SumEndsIn(digit) => say!("when-sum-ends-in", digit = digit),
        When::FirstPlay => say!("when-first-play"),
        When::LastPlay => say!("when-last-play"),
        When::NoDiscards => say!("when-no-discards"),
        When::Repeat => say!("when-repeat"),
        When::Novel => say!("when-novel"),
    }
}

fn which(cards: &Which) -> Phrase {
    match cards {
        Which::Any => say!("cards-any"),
        Which::Suit(suit) => names::suit(*suit),
        Which::Ranks(ranks) => listed(ranks),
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
            lang.say(&held(Held {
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
