//! Puts effects together with when they happen.

use super::joining::{joined, one_clause, sentence, sentences};
use super::subject::Subject;
use crate::rules::scoring::{Ability, Condition, Effect, Moment, Trigger};
use crate::text::{Phrase, say};

/// Whether its own words say which pieces it is about.
fn names_its_piece(effect: &Effect) -> bool {
    matches!(effect, Effect::Again | Effect::Mute)
}

/// Whether it makes something happen besides a score. English then says first when it does.
fn is_event(ability: &Ability) -> bool {
    let is_score = |effect: &Effect| effect.gain().or(effect.growth()).is_some();
    match ability.trigger {
        Trigger::When(_) => true,
        Trigger::Round => !ability.effects.iter().all(is_score),
        _ => false,
    }
}

/// Effects that name their piece cannot share a clause with those that do not.
fn told_apart(ability: &Ability) -> impl Iterator<Item = Ability> {
    let effects = ability.effects.iter().cloned();
    let (naming, others): (Vec<_>, Vec<_>) = effects.partition(names_its_piece);
    let parts = [naming, others].into_iter().filter(|it| !it.is_empty());
    parts.map(|effects| Ability {
        effects,
        ..ability.clone()
    })
}

/// Abilities that follow each other and differ only in their effects become one.
fn merged(abilities: &[Ability]) -> Vec<Ability> {
    let is_naming = |ability: &Ability| ability.effects.iter().any(names_its_piece);
    let are_alike = |first: &Ability, second: &Ability| {
        first.trigger == second.trigger
            && first.conditions == second.conditions
            && first.per == second.per
            && is_naming(first) == is_naming(second)
    };
    let merge = |alike: &[Ability]| Ability {
        effects: alike.iter().flat_map(|it| it.effects.clone()).collect(),
        ..alike[0].clone()
    };
    let parts = Vec::from_iter(abilities.iter().flat_map(told_apart));
    parts.chunk_by(are_alike).map(merge).collect()
}

impl Subject<'_> {
    pub fn describe(self, abilities: &[Ability]) -> Phrase {
        sentences(self.clauses(abilities).into_iter().map(sentence))
    }

    /// Each could be a sentence.
    pub fn clauses(self, abilities: &[Ability]) -> Vec<Phrase> {
        let mut clauses = Vec::new();
        for ability in merged(abilities) {
            let effects = self.effects(&ability);
            let parts = if ability.trigger == Trigger::Always {
                // There may be many, and they need have nothing to do with each other.
                let pairs = effects.chunks(2).map(<[_]>::to_vec);
                pairs.filter_map(one_clause).collect()
            } else {
                Vec::from_iter(joined("ability-and", effects))
            };
            clauses.extend(parts.into_iter().map(|does| self.clause(does, &ability)));
        }
        clauses
    }

    fn clause(self, mut does: Phrase, ability: &Ability) -> Phrase {
        if let Some(count) = ability.per {
            let per = self.message("per", count.into());
            does = say!("ability-clause", does = does, clause = per);
        }
        match self.when(ability) {
            Some(when) if is_event(ability) => {
                say!("ability-clause-first", does = does, clause = when)
            }
            Some(when) => say!("ability-clause", does = does, clause = when),
            None => does,
        }
    }

    fn when(self, ability: &Ability) -> Option<Phrase> {
        match (self.trigger(ability), self.conditions(&ability.conditions)) {
            (Some(trigger), Some(conditions)) => {
                let is_counted = self != Self::Mark
                    && !matches!(ability.trigger, Trigger::Round | Trigger::When(_));
                let words = if is_counted {
                    say!("when-for-each")
                } else {
                    say!("when-at-moment")
                };
                Some(
                    words
                        .with("trigger", trigger)
                        .with("conditions", conditions),
                )
            }
            (trigger, conditions) => trigger.or(conditions),
        }
    }

    /// `None` where it goes without saying, or the effect says it.
    fn trigger(self, ability: &Ability) -> Option<Phrase> {
        let on = |name, filter| self.message("on", name).with("piece", self.piece(filter));
        Some(match &ability.trigger {
            Trigger::Always | Trigger::When(Moment::Used) => return None,
            Trigger::Round => return self.round(ability),
            Trigger::Scored(_) if ability.effects.iter().all(names_its_piece) => return None,
            Trigger::Scored(filter) => on("scored", filter),
            Trigger::Kept(filter) => on("kept", filter),
            Trigger::Discarded(filter) => on("discarded", filter),
            Trigger::When(moment) => self.message("on", moment.into()),
        })
    }

    fn round(self, ability: &Ability) -> Option<Phrase> {
        let is_implied = self == Self::OneRound
            || ability.per.is_some()
            || ability.conditions.iter().any(Condition::is_of_round);
        let only_gains = ability.effects.iter().all(|effect| effect.gain().is_some());
        match (is_implied, only_gains) {
            (false, false) => Some(self.message("on", "round")),
            (false, true) if ability.conditions.is_empty() => {
                Some(self.message("on", "every-round"))
            }
            _ => None,
        }
    }
}
