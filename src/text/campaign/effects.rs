//! Rules as sentences: what happens, where, when and how often.

use super::conditions::conditions;
use super::source_name;
use crate::rules::modes::campaign::{FiredRule, Rule, RuleEffect, Scope, numbers};
use crate::rules::scoring::Mult;
use crate::rules::{Percent, Won};
use crate::text::abilities::{by_count, joined, one_clause, sentence, sentences};
use crate::text::{Arg, Phrase, names, say};

pub fn rules_description(rules: &[Rule]) -> Phrase {
    sentences(rules_clauses(rules).map(sentence))
}

/// One for each place that the rules hold at.
pub(super) fn rules_clauses(rules: &[Rule]) -> impl Iterator<Item = Phrase> {
    rules
        .chunk_by(|one, next| one.at == next.at)
        .filter_map(at_one_place)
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
        Grow(more) => say!("fired-grow", more = more),
        Crowd(more) => say!("fired-crowd", more = more),
        Vent(count) => say!("fired-vent", count = count),
        Refund(count) => say!("fired-refund", count = count),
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
        | Cool(_)
        | Fine(_)
        | Bar(_)
        | Hours(_)
        | Matches(_)
        | Prices(_)
        | Shelf(_)
        | Slots(_) => say!("fired-rule", does = effect(fired.effect)),
    }
}

/// The tables are named once, for all the rules that hold there.
fn at_one_place(rules: &[Rule]) -> Option<Phrase> {
    let alike = |one: &Rule, next: &Rule| {
        let are_bans = banned_face(one).is_some() && banned_face(next).is_some();
        are_bans || (!one.when.is_empty() && one.when == next.when)
    };
    let does = one_clause(rules.chunk_by(alike).filter_map(clause))?;
    let at = match rules.first()?.at {
        Scope::Everywhere => return Some(does),
        Scope::Rolled => say!("scope-rolled"),
        Scope::Cards => say!("scope-cards"),
        Scope::Only(table) => names::table(table),
    };
    Some(say!("rule-place", at = at, does = does))
}

/// The face that a rule keeps from ever landing.
fn banned_face(rule: &Rule) -> Option<String> {
    let RuleEffect::Weight { face, percent } = rule.does else {
        return None;
    };
    (percent == Percent::ZERO && rule.when.is_empty()).then(|| face.0.to_string())
}

/// Rules that each ban a face, or that have the same conditions.
fn clause(alike: &[Rule]) -> Option<Phrase> {
    if let Some(faces) = names::any_of(alike.iter().filter_map(banned_face)) {
        return Some(say!("does-weight-never", faces = faces));
    }
    let does = joined("ability-and", alike.iter().map(with_daily_limit))?;
    let Some(when) = conditions(&alike.first()?.when) else {
        return Some(does);
    };
    let words = match alike {
        [_] => say!("rule-when"),
        _ => say!("rule-when-several"),
    };
    Some(words.with("does", does).with("when", when))
}

fn with_daily_limit(rule: &Rule) -> Phrase {
    let does = effect(rule.does);
    match rule.daily {
        Some(times) if rule.does == RuleEffect::FreeNudge => {
            say!("does-free-nudges", times = times)
        }
        Some(times) => say!("rule-daily", does = does, times = times),
        None => does,
    }
}

/// Gives `words` a factor as people say it: an `$amount` that is so many `times`, or so many
/// percent `more` or `less`, which is its `$way`.
fn by_factor(words: Phrase, share: Percent) -> Phrase {
    let hundredths = u64::from(share.0);
    let (way, amount) = match hundredths {
        ..100 => ("less", Arg::from(100 - hundredths)),
        100..200 => ("more", Arg::from(hundredths - 100)),
        200.. if hundredths % 100 == 0 => ("times", Arg::from(hundredths / 100)),
        200.. => ("times", Arg::from(Mult { hundredths }.to_string())),
    };
    words.with("way", way).with("amount", amount)
}

fn effect(effect: RuleEffect) -> Phrase {
    let does = Phrase::of("does", effect.into());
    match effect {
        RuleEffect::Weight { face, percent } => by_factor(does.with("face", face.0), percent),
        RuleEffect::Fine(Percent::ZERO) => say!("does-fine-none"),
        RuleEffect::Payout(share)
        | RuleEffect::Loss(share)
        | RuleEffect::Limit(share)
        | RuleEffect::Risk(share)
        | RuleEffect::Fine(share)
        | RuleEffect::Prices(share) => by_factor(does, share),
        RuleEffect::Grow(more) => does.with("more", more),
        RuleEffect::Crowd(more) => does.with("more", more).with("safe", numbers().heat.safe),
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
        | RuleEffect::Slots(change) => by_count(does, change.into()),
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
