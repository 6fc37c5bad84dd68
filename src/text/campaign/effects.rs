//! Rules as sentences: what happens, where, when and how often.

use super::{percent, sentences, source_name};
use crate::rules::Won;
use crate::rules::modes::campaign::{
    FiredRule, Percent, Rule, RuleCondition, RuleEffect, Scope, numbers,
};
use crate::rules::tables::poker::score::Mult;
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
    match fired.effect {
        _ if fired.amount != Won::ZERO => say!("fired-amount", amount = Arg::Net(fired.amount)),
        RuleEffect::Grow(more) => say!("fired-grow", more = percent(more)),
        RuleEffect::FreeNudge
        | RuleEffect::KeepStreak
        | RuleEffect::Pardon
        | RuleEffect::Grace
        | RuleEffect::Wrap
        | RuleEffect::Stick
        | RuleEffect::Peek
        | RuleEffect::Wage(_)
        | RuleEffect::Reach(_) => Phrase::of("fired", fired.effect.into()),
        other => effect(other),
    }
}

/// The tables are named once, for all the rules that hold there.
fn at_one_place(rules: &[Rule]) -> Option<Phrase> {
    let alike = |one: &Rule, next: &Rule| banned(one).is_some() && banned(next).is_some();
    let mut before: &[RuleCondition] = &[];
    let each = rules
        .chunk_by(alike)
        .filter_map(|run| sentence(run, std::mem::replace(&mut before, &run.first()?.when)));
    let does = each.reduce(sentences)?;
    let at = match rules.first()?.at {
        Scope::Everywhere => return Some(does),
        Scope::Rolled => say!("scope-rolled"),
        Scope::Cards => say!("scope-cards"),
        Scope::Only(table) => names::table(table),
    };
    Some(say!("rule-at", at = at, does = does))
}

/// The face that a rule keeps from ever landing.
fn banned(rule: &Rule) -> Option<String> {
    match rule.does {
        RuleEffect::Weight {
            face,
            percent: Percent::ZERO,
        } if rule.when.is_empty() => Some(face.0.to_string()),
        _ => None,
    }
}

/// One rule, or several that each ban a face. `before` is the conditions of the sentence before it.
fn sentence(run: &[Rule], before: &[RuleCondition]) -> Option<Phrase> {
    let rule = run.first()?;
    let faces = names::any_of(run.iter().filter_map(banned));
    let mut does = faces.map_or_else(
        || effect(rule.does),
        |faces| say!("does-weight-never", faces = faces),
    );
    if let Some(when) = conditions(&rule.when) {
        does = say!(
            "rule-when",
            does = does,
            when = if rule.when == before {
                say!("if-same")
            } else {
                when
            }
        );
    }
    if let Some(times) = rule.daily {
        does = say!("rule-daily", does = does, times = times);
    }
    Some(say!("rule-sentence", does = does))
}

/// `×1.5`
fn times(share: Percent) -> String {
    format!(
        "×{}",
        Mult {
            hundredths: share.0.into()
        }
    )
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

/// Korean ends a run of conditions with one verb, so the ways of playing a round have a form that
/// leads up to it.
fn conditions(all: &[RuleCondition]) -> Option<Phrase> {
    let is_manner = |when: &RuleCondition| {
        matches!(
            when,
            RuleCondition::Honest
                | RuleCondition::Nudged
                | RuleCondition::OneNudge
                | RuleCondition::Risky
                | RuleCondition::TopStake
        )
    };
    let (mut ordered, outcomes): (Vec<RuleCondition>, Vec<RuleCondition>) =
        all.iter().copied().partition(is_manner);
    ordered.extend(outcomes);
    let last = condition(ordered.pop()?);
    Some(ordered.into_iter().fold(last, |rest, when| {
        if is_manner(&when) {
            say!(
                "if-manner",
                manner = Phrase::of("manner", when.into()),
                rest = rest
            )
        } else {
            say!("if-both", first = condition(when), rest = rest)
        }
    }))
}

fn condition(when: RuleCondition) -> Phrase {
    let phrase = Phrase::of("if", when.into());
    match when {
        RuleCondition::Line(line) => phrase.with("line", names::line(line)),
        RuleCondition::Face(face) => phrase.with("face", face.0),
        RuleCondition::Nudges(count)
        | RuleCondition::Heat(count)
        | RuleCondition::Gap(count)
        | RuleCondition::Total(count)
        | RuleCondition::Cards(count)
        | RuleCondition::Rested(count) => phrase.with("count", count),
        _ => phrase,
    }
}
