//! What an ability does, in words. A description is written from the data, so it cannot drift.

use super::figures::signed;
use super::{Lang, Phrase, names, say};
use crate::rules::cards::Rank;
use crate::rules::scoring::{
    Ability, Condition, Effect, Gain, Moment, Mult, PieceFilter, Shape, Trigger,
};

/// Whose abilities are described. Each may have its own wording of a message `NAME`, as
/// `joker-NAME` or `mark-NAME`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Subject {
    /// It speaks of plays and cards.
    Joker,
    /// It speaks of the one piece that bears it.
    Mark,
    /// Anything else: it speaks of rounds and pieces.
    Other,
}

/// "+30 chips", "×1.5 mult".
pub fn gain(gain: Gain) -> Phrase {
    match gain {
        Gain::Chips(amount) => say!("gain-chips", amount = amount),
        Gain::Mult(amount) => say!("gain-mult", amount = amount),
        Gain::Times(hundredths) => say!("gain-times", amount = Mult { hundredths }.to_string()),
    }
}

/// One of several gains that stack: a multiplier then adds only what it has beyond ×1.
pub fn stacking_gain(each: Gain) -> Phrase {
    let Gain::Times(times) = each else {
        return gain(each);
    };
    say!("gain-times-more", amount = beyond_one(times))
}

/// The same, where it is counted afresh for each round.
fn gain_for_each(each: Gain) -> Phrase {
    let Gain::Times(times) = each else {
        return gain(each);
    };
    say!("gain-times-each", amount = beyond_one(times))
}

fn beyond_one(times: u64) -> String {
    let sign = if times < 100 { '−' } else { '+' };
    let hundredths = times.abs_diff(100);
    format!("{sign}{}", Mult { hundredths })
}

/// One after another.
pub fn sentences(all: impl IntoIterator<Item = Phrase>) -> Phrase {
    joined("ability-sentences", all).unwrap_or_else(|| Phrase::verbatim(""))
}

pub(super) fn joined(key: &'static str, all: impl IntoIterator<Item = Phrase>) -> Option<Phrase> {
    let join = |first, second| Phrase::new(key).with("first", first).with("second", second);
    all.into_iter().reduce(join)
}

/// Whether its effects' own words say which pieces they are about.
fn names_its_piece(ability: &Ability) -> bool {
    let does = |effect: &Effect| matches!(effect, Effect::Again | Effect::Mute);
    ability.effects.iter().all(does)
}

/// Effects that name their piece cannot share a sentence with those that do not.
fn told_apart(ability: &Ability) -> impl Iterator<Item = Ability> {
    let effects = ability.effects.iter().cloned();
    let parts: (Vec<_>, Vec<_>) =
        effects.partition(|it| matches!(it, Effect::Again | Effect::Mute));
    let parts = [parts.0, parts.1].into_iter().filter(|it| !it.is_empty());
    parts.map(|effects| Ability {
        effects,
        ..ability.clone()
    })
}

impl Subject {
    /// Abilities that follow each other and differ only in their effects make one sentence.
    pub fn describe(self, abilities: &[Ability]) -> Phrase {
        let are_alike = |first: &Ability, second: &Ability| {
            first.trigger == second.trigger
                && first.trigger != Trigger::Always
                && first.conditions == second.conditions
                && first.per == second.per
                && names_its_piece(first) == names_its_piece(second)
        };
        let abilities = Vec::from_iter(abilities.iter().flat_map(told_apart));
        let groups = abilities.chunk_by(are_alike);
        sentences(groups.flat_map(|alike| self.sentences(alike)))
    }

    /// "when the round holds a pair", or `None` for no conditions.
    pub fn conditions(self, conditions: &[Condition]) -> Option<Phrase> {
        joined("when-both", conditions.iter().map(|it| self.condition(it)))
    }

    fn message(self, family: &str, name: &str) -> Phrase {
        let usual = Phrase::of(family, name);
        let own = match self {
            Self::Joker => Phrase::of("joker", usual.key()),
            Self::Mark => Phrase::of("mark", usual.key()),
            Self::Other => return usual,
        };
        if Lang::En.knows(&own) { own } else { usual }
    }

    /// One, or one for each of the rules and settings that hold all the time.
    fn sentences(self, alike: &[Ability]) -> Vec<Phrase> {
        let ability = &alike[0];
        let effects = alike.iter().flat_map(|ability| &ability.effects);
        let effects = effects.flat_map(|effect| self.effect(effect, ability));
        let parts: Vec<_> = if ability.trigger == Trigger::Always && self != Self::Joker {
            effects.collect()
        } else {
            Vec::from_iter(joined("ability-and", effects))
        };
        parts
            .into_iter()
            .map(|words| self.sentence(words, ability))
            .collect()
    }

    fn sentence(self, mut words: Phrase, ability: &Ability) -> Phrase {
        let clauses = [
            ability.per.map(|count| self.message("per", count.into())),
            self.trigger(ability),
            self.conditions(&ability.conditions),
        ];
        for clause in clauses.into_iter().flatten() {
            words = say!("ability-clause", does = words, clause = clause);
        }
        say!("ability-sentence", words = words)
    }

    /// `None` where it goes without saying, or the effect says it.
    fn trigger(self, ability: &Ability) -> Option<Phrase> {
        let all = |test: fn(&Effect) -> bool| ability.effects.iter().all(test);
        let on = |name, filter| self.message("on", name).with("piece", self.piece(filter));
        Some(match &ability.trigger {
            Trigger::Always | Trigger::When(Moment::Used) => return None,
            Trigger::Round if all(|effect| effect.gain().is_some()) => return None,
            Trigger::Round if !ability.conditions.is_empty() || ability.per.is_some() => {
                return None;
            }
            Trigger::Round => self.message("on", "round"),
            Trigger::Scored(_) if names_its_piece(ability) => return None,
            Trigger::Scored(filter) => on("scored", filter),
            Trigger::Kept(filter) => on("kept", filter),
            Trigger::Discarded(filter) => on("discarded", filter),
            Trigger::When(moment) => self.message("on", moment.into()),
        })
    }

    /// One phrase, or one for each setting that it adds to.
    fn effect(self, effect: &Effect, ability: &Ability) -> Vec<Phrase> {
        let does = |name| self.message("effect", name);
        let each = |amount| match ability.per {
            Some(_) => gain_for_each(amount),
            None => gain(amount),
        };
        let piece = match &ability.trigger {
            Trigger::Scored(filter) => self.piece(filter),
            _ => self.piece(&PieceFilter::Any),
        };
        vec![match *effect {
            Effect::Chips(chips) => each(Gain::Chips(chips)),
            Effect::Mult(mult) => each(Gain::Mult(mult)),
            Effect::Times(0) => does("nothing"),
            Effect::Times(times) => each(Gain::Times(times)),
            Effect::Again => does("again").with("piece", piece),
            Effect::Mute => does("mute").with("piece", piece),
            Effect::Grow(by) => does("grow").with("gain", stacking_gain(by)),
            Effect::Reset => does("reset"),
            Effect::Copy(neighbour) => self.message("effect-copy", neighbour.into()),
            Effect::Carry(number) => does("carry").with("number", number),
            Effect::Add(ref amounts) => {
                let add = |(setting, by): (&_, &i32)| {
                    let name = <&str>::from(setting);
                    self.message("setting", name).with("by", signed(*by))
                };
                return amounts.iter().map(add).collect();
            }
            Effect::Rule(rule) => self.message("bend", rule.into()),
            Effect::Tips(tips) => does("tips")
                .with("by", signed(tips))
                .with("count", tips.abs()),
            Effect::Heat(heat) => does("heat").with("by", signed(heat)),
            Effect::HeatEverywhere(heat) => does("heat-everywhere").with("by", signed(heat)),
            Effect::Spend => does("spend"),
            Effect::Study => does("study"),
            Effect::Gift(ware) => self.message("effect-gift", ware.into()),
            Effect::Change(change) => self.message("effect-change", change.into()),
        }]
    }

    fn condition(self, condition: &Condition) -> Phrase {
        let when = self.message("when", condition.into());
        match *condition {
            Condition::Holds(shape) | Condition::Lacks(shape) | Condition::Is(shape) => {
                when.with("shape", self.shape(shape))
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

    fn shape(self, shape: Shape) -> Phrase {
        self.message("held", shape.name())
    }

    fn piece(self, filter: &PieceFilter) -> Phrase {
        match filter {
            PieceFilter::Suit(suit) => names::suit(*suit),
            PieceFilter::Numbers(numbers) => self.numbers(numbers),
            _ => self.message("piece", filter.into()),
        }
    }

    /// `A, J, Q or K`, or `2–5` for a longer run. Away from the cards, an ace is a 1.
    fn numbers(self, numbers: &[u8]) -> Phrase {
        let label = |number: &u8| match Rank::new(*number) {
            Some(rank) if rank != Rank::ACE || self == Self::Joker => rank.label().to_owned(),
            _ => number.to_string(),
        };
        let mut labels = Vec::new();
        for run in numbers.chunk_by(|low, high| low.checked_add(1) == Some(*high)) {
            if let [first, _, _, .., last] = run {
                labels.push(format!("{}–{}", label(first), label(last)));
            } else {
                labels.extend(run.iter().map(label));
            }
        }
        names::any_of(labels).unwrap_or_else(|| self.piece(&PieceFilter::Any))
    }
}
