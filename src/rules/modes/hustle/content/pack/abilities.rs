//! Refuses an ability that would not do what its description says.

use super::document::{Document, Value, field, items};
use super::mistake::Problem;
use crate::rules::scoring::{Ability, Effect, Gain, Moment, Trigger};

/// What has an ability.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Holder {
    Charm { has_charges: bool },
    Trick,
    Other,
}

pub fn check_abilities(
    document: &mut Document,
    written: &[Value],
    abilities: &[Ability],
    holder: Holder,
) {
    for (written, ability) in written.iter().zip(abilities) {
        if ability.acts_when_used() && holder != Holder::Trick {
            document.refuse(field(written, "on"), Problem::NeverUsed);
        }
        if let Some(word) = first_about_round(ability).filter(|_| !has_round(ability)) {
            document.refuse(written, Problem::NoRound(word));
        }
        for (place, effect) in items(written, "do").iter().zip(&ability.effects) {
            if let Some(problem) = problem_with(effect, &ability.trigger, holder) {
                document.refuse(place, problem);
            }
        }
    }
}

/// Why the game would not do what the effect's description says, if it would not.
fn problem_with(effect: &Effect, trigger: &Trigger, holder: Holder) -> Option<Problem> {
    let is_charms = matches!(
        effect,
        Effect::Grow(_) | Effect::Reset | Effect::Spend | Effect::Copy(_)
    );
    let can_repeat = matches!(trigger, Trigger::When(Moment::Sale | Moment::Pass));
    let (acts, needs) = fit(effect, trigger);
    if !acts {
        let effect = effect.into();
        Some(Problem::NeverActs { effect, needs })
    } else if is_charms && !matches!(holder, Holder::Charm { .. }) {
        Some(Problem::CharmsOnly(effect.into()))
    } else if *effect == Effect::Spend && holder == (Holder::Charm { has_charges: false }) {
        Some(Problem::NeedsCharges)
    } else if matches!(effect.gain().or(effect.growth()), Some(Gain::Times(1..10))) {
        Some(Problem::NotHundredths)
    } else if matches!(effect, Effect::Gift(_)) && can_repeat {
        Some(Problem::EndlessGift)
    } else {
        None
    }
}

/// Whether `effect` acts on `trigger`, and the triggers that it does act on, as they are written.
fn fit(effect: &Effect, trigger: &Trigger) -> (bool, &'static str) {
    match effect {
        Effect::Chips(_) | Effect::Mult(_) | Effect::Times(_) => (
            matches!(
                trigger,
                Trigger::Round | Trigger::Scored(_) | Trigger::Kept(_)
            ),
            "round, scored, kept",
        ),
        Effect::Again | Effect::Mute => (matches!(trigger, Trigger::Scored(_)), "scored"),
        Effect::Copy(_) | Effect::Carry(_) | Effect::Add(_) | Effect::Rule(_) => {
            (*trigger == Trigger::Always, "always")
        }
        Effect::Change(_) => (
            *trigger == Trigger::When(Moment::Used),
            r#"{ when = "used" }"#,
        ),
        Effect::Grow(_)
        | Effect::Reset
        | Effect::Tips(_)
        | Effect::Heat(_)
        | Effect::HeatEverywhere(_)
        | Effect::Spend
        | Effect::Study
        | Effect::Gift(_) => (
            *trigger != Trigger::Always,
            "round, scored, kept, discarded, when",
        ),
    }
}

/// A copy is asked about as each round is scored.
fn has_round(ability: &Ability) -> bool {
    let is_copy = |effect: &Effect| matches!(effect, Effect::Copy(_));
    match ability.trigger {
        Trigger::Round | Trigger::Scored(_) | Trigger::Kept(_) => true,
        Trigger::Always => ability.effects.iter().all(is_copy),
        Trigger::Discarded(_) | Trigger::When(_) => false,
    }
}

fn first_about_round(ability: &Ability) -> Option<&'static str> {
    let condition = ability.conditions.iter().find(|it| it.is_of_round());
    let count = ability.per.filter(|it| it.is_of_round());
    condition.map(Into::into).or(count.map(Into::into))
}
