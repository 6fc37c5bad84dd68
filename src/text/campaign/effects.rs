//! Rules as sentences: what happens, where, when and how often.

use super::conditions::conditions;
use super::{percent, sentences, source_name};
use crate::rules::modes::campaign::{FiredRule, Rule, RuleCondition, RuleEffect, Scope, numbers};
use crate::rules::scoring::Mult;
use crate::rules::{Percent, Won};
use crate::text::figures::signed;
use crate::text::{Arg, Phrase, names, say};

pub fn rules_description(rules: &[Rule]) -> Phrase {
    let each = rules
        .chunk_by(|one, next| one.at == next.at)
        .filter_map(at_one_place);
    each.reduce(sentences)
        .unwrap_or_else(|| Phrase::verbatim(""))
}

/// "Nail polish: +₩3,000", "Brass bell: Heat −2".
pub fn fired(fired: FiredRule) -> Phrase {
    say!(
        "fired",
        source = source_name(fired.source),
        did = fired_effect(fired)
    )
}

fn fired_effect(fired: FiredRule) -> Phrase {
    use RuleEffect::*;
    if fired.amount != Won::ZERO {
        return say!("fired-amount", amount = Arg::Net(fired.amount));
    }
    match fired.effect {
        Grow(more) => say!("fired-grow", more = percent(more)),
        FreeNudge | KeepStreak | Pardon | Grace | Wrap | Stick | Peek | Wage(_) | Reach(_) => {
            Phrase::of("fired", fired.effect.into())
        }
        // These are told in the words of their description.
        Weight { .. }
        | Discards(_)
        | AtLeast(_)
        | Payout(_)
        | Loss(_)
        | Streak(_)
        | Limit(_)
        | Safe(_)
        | Risk(_)
        | Crowd(_)
        | Cool(_)
        | Vent(_)
        | Fine(_)
        | Bar(_)
        | Hours(_)
        | Refund(_)
        | Matches(_)
        | Prices(_)
        | Shelf(_)
        | Slots(_) => effect(fired.effect),
    }
}

/// The tables are named once, for all the rules that hold there.
fn at_one_place(rules: &[Rule]) -> Option<Phrase> {
    let alike = |one: &Rule, next: &Rule| banned_face(one).is_some() && banned_face(next).is_some();
    let mut before: &[RuleCondition] = &[];
    let mut each = Vec::new();
    for run in rules.chunk_by(alike) {
        each.extend(sentence(run, before));
        before = &run.first()?.when;
    }
    let does = each.into_iter().reduce(sentences)?;
    let at = match rules.first()?.at {
        Scope::Everywhere => return Some(does),
        Scope::Rolled => say!("scope-rolled"),
        Scope::Cards => say!("scope-cards"),
        Scope::Only(table) => names::table(table),
    };
    Some(say!("rule-at", at = at, does = does))
}

/// The face that a rule keeps from ever landing.
fn banned_face(rule: &Rule) -> Option<String> {
    let RuleEffect::Weight { face, percent } = rule.does else {
        return None;
    };
    (percent == Percent::ZERO && rule.when.is_empty()).then(|| face.0.to_string())
}

/// One rule, or several that each ban a face. `before` is the conditions of the sentence before it.
fn sentence(run: &[Rule], before: &[RuleCondition]) -> Option<Phrase> {
    let rule = run.first()?;
    let faces = names::any_of(run.iter().filter_map(banned_face));
    let mut does = match faces {
        Some(faces) => say!("does-weight-never", faces = faces),
        None => effect(rule.does),
    };
    if let Some(mut when) = conditions(&rule.when) {
        if rule.when == before {
            when = say!("if-same");
        }
        does = say!("rule-when", does = does, when = when);
    }
    if let Some(times) = rule.daily {
        does = say!("rule-daily", does = does, times = times);
    }
    Some(say!("rule-sentence", does = does))
}

/// `×1.5`
fn times(share: Percent) -> String {
    let hundredths = share.0.into();
    format!("×{}", Mult { hundredths })
}

fn effect(effect: RuleEffect) -> Phrase {
    let does = Phrase::of("does", effect.into());
    match effect {
        RuleEffect::Weight { face, percent } => {
            does.with("face", face.0).with("times", times(percent))
        }
        RuleEffect::Fine(Percent::ZERO) => say!("does-fine-none"),
        RuleEffect::Payout(share)
        | RuleEffect::Loss(share)
        | RuleEffect::Limit(share)
        | RuleEffect::Risk(share)
        | RuleEffect::Fine(share)
        | RuleEffect::Prices(share) => does.with("times", times(share)),
        RuleEffect::Grow(more) | RuleEffect::Crowd(more) => does.with("more", percent(more)),
        RuleEffect::AtLeast(stakes) => does.with("count", u32::from(stakes)),
        RuleEffect::Discards(count)
        | RuleEffect::Streak(count)
        | RuleEffect::Reach(count)
        | RuleEffect::Cool(count)
        | RuleEffect::Vent(count)
        | RuleEffect::Refund(count)
        | RuleEffect::Matches(count)
        | RuleEffect::Shelf(count) => does.with("count", count),
        RuleEffect::Safe(change)
        | RuleEffect::Bar(change)
        | RuleEffect::Hours(change)
        | RuleEffect::Slots(change) => does.with("change", signed(change)),
        RuleEffect::Wage(units) => {
            let mut wages = numbers()
                .periods
                .iter()
                .map(|period| period.unit * units.into());
            let first = wages.next().unwrap_or_default();
            does.with("first", first)
                .with("last", wages.next_back().unwrap_or(first))
        }
        RuleEffect::Stick
        | RuleEffect::Peek
        | RuleEffect::KeepStreak
        | RuleEffect::FreeNudge
        | RuleEffect::Wrap
        | RuleEffect::Pardon
        | RuleEffect::Grace => does,
    }
}
