//! Rules as sentences: what happens, where, when and how often.

use super::{percent, sentences, source_name};
use crate::rules::Won;
use crate::rules::campaign::{Effect, Fired, Percent, Rule, Scope, When, numbers};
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
pub fn fired(fired: Fired) -> Phrase {
    say!(
        "fired",
        source = source_name(fired.source),
        did = fired_effect(fired)
    )
}

fn fired_effect(fired: Fired) -> Phrase {
    match fired.effect {
        _ if fired.amount != Won::ZERO => say!("fired-amount", amount = Arg::Net(fired.amount)),
        Effect::Grow(more) => say!("fired-grow", more = percent(more)),
        Effect::FreeNudge
        | Effect::KeepStreak
        | Effect::Pardon
        | Effect::Grace
        | Effect::Wrap
        | Effect::Stick
        | Effect::Peek
        | Effect::Wage(_)
        | Effect::Reach(_) => Phrase::of("fired", fired.effect.into()),
        other => effect(other),
    }
}

/// The tables are named once, for all the rules that hold there.
fn at_one_place(rules: &[Rule]) -> Option<Phrase> {
    let alike = |one: &Rule, next: &Rule| banned(one).is_some() && banned(next).is_some();
    let mut before: &[When] = &[];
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
        Effect::Weight {
            face,
            percent: Percent::ZERO,
        } if rule.when.is_empty() => Some(face.0.to_string()),
        _ => None,
    }
}

/// One rule, or several that each ban a face. `before` is the conditions of the sentence before it.
fn sentence(run: &[Rule], before: &[When]) -> Option<Phrase> {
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

fn effect(effect: Effect) -> Phrase {
    let does = Phrase::of("does", effect.into());
    match effect {
        Effect::Weight { face, percent } => does.with("face", face.0).with("times", times(percent)),
        Effect::Fine(Percent::ZERO) => say!("does-fine-none"),
        Effect::Payout(share)
        | Effect::Loss(share)
        | Effect::Limit(share)
        | Effect::Risk(share)
        | Effect::Fine(share)
        | Effect::Prices(share) => does.with("times", times(share)),
        Effect::Grow(more) | Effect::Crowd(more) => does.with("more", percent(more)),
        Effect::AtLeast(stakes) => does.with("count", u32::from(stakes)),
        Effect::Discards(count)
        | Effect::Streak(count)
        | Effect::Reach(count)
        | Effect::Cool(count)
        | Effect::Vent(count)
        | Effect::Refund(count)
        | Effect::Matches(count)
        | Effect::Shelf(count) => does.with("count", count),
        Effect::Safe(change)
        | Effect::Bar(change)
        | Effect::Hours(change)
        | Effect::Slots(change) => does.with("change", signed(change)),
        Effect::Wage(units) => {
            let mut wages = numbers()
                .periods
                .iter()
                .map(|period| period.unit * units.into());
            let first = wages.next().unwrap_or_default();
            does.with("first", first)
                .with("last", wages.next_back().unwrap_or(first))
        }
        Effect::Stick
        | Effect::Peek
        | Effect::KeepStreak
        | Effect::FreeNudge
        | Effect::Wrap
        | Effect::Pardon
        | Effect::Grace => does,
    }
}

/// Korean ends a run of conditions with one verb, so the ways of playing a round have a form that
/// leads up to it.
fn conditions(all: &[When]) -> Option<Phrase> {
    let is_manner = |when: &When| {
        matches!(
            when,
            When::Honest | When::Nudged | When::OneNudge | When::Risky | When::TopStake
        )
    };
    let (mut ordered, outcomes): (Vec<When>, Vec<When>) = all.iter().copied().partition(is_manner);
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

fn condition(when: When) -> Phrase {
    let phrase = Phrase::of("if", when.into());
    match when {
        When::Line(line) => phrase.with("line", names::line(line)),
        When::Face(face) => phrase.with("face", face.0),
        When::Nudges(count)
        | When::Heat(count)
        | When::Gap(count)
        | When::Total(count)
        | When::Cards(count)
        | When::Rested(count) => phrase.with("count", count),
        _ => phrase,
    }
}
