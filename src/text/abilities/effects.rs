//! An ability's effects, each as a clause.

use super::gains::{gain, stacking_gain};
use super::joining::joined;
use super::subject::Subject;
use crate::rules::scoring::{Ability, Effect, Gain, PieceFilter, Setting, Trigger};
use crate::text::{Phrase, say};

/// What it adds to a score, unless that is a cut.
fn boost(effect: &Effect) -> Option<Gain> {
    effect.gain().filter(|it| !matches!(it, Gain::Times(..100)))
}

/// Gives `words` the size of a change as `$count`, and its `$way`: `more` or `less`.
pub fn by_count(words: Phrase, change: i32) -> Phrase {
    let way = if change < 0 { "less" } else { "more" };
    words.with("count", change.unsigned_abs()).with("way", way)
}

impl Subject<'_> {
    /// Chips and mult come first, and share a clause.
    pub(super) fn effects(self, ability: &Ability) -> Vec<Phrase> {
        let written = match ability.per {
            Some(_) => stacking_gain,
            None => gain,
        };
        let boosts = ability.effects.iter().filter_map(boost).map(written);
        let boosts = joined("gain-both", boosts).map(|all| say!("effect-gains", gains = all));
        let others = ability.effects.iter().filter(|it| boost(it).is_none());
        let others = others.flat_map(|effect| self.effect(effect, ability));
        boosts.into_iter().chain(others).collect()
    }

    /// One clause, or one for each setting that it adds to.
    fn effect(self, effect: &Effect, ability: &Ability) -> Vec<Phrase> {
        let does = |name| self.message("effect", name);
        let piece = match &ability.trigger {
            Trigger::Scored(filter) => self.piece(filter),
            _ => self.piece(&PieceFilter::Any),
        };
        vec![match *effect {
            Effect::Times(0) => does("nothing"),
            Effect::Times(times @ ..100) => does("cut").with("percent", 100 - times),
            Effect::Chips(_) | Effect::Mult(_) | Effect::Times(_) => return Vec::new(),
            Effect::Again => does("again").with("piece", piece),
            Effect::Mute => does("mute").with("piece", piece),
            Effect::Grow(each) => does("grow").with("gain", stacking_gain(each)),
            Effect::Reset => does("reset"),
            Effect::Copy(neighbour) => self.message("effect-copy", neighbour.into()),
            Effect::Carry(number) => does("carry").with("number", number),
            Effect::Add(ref amounts) => {
                let add = |(setting, change): (&_, &_)| self.setting(*setting, *change, ability);
                return amounts.iter().map(add).collect();
            }
            Effect::Rule(rule) => self.message("bend", rule.into()),
            Effect::Tips(tips) => by_count(does("tips"), tips),
            Effect::Heat(heat) => by_count(does("heat"), heat.into()),
            Effect::HeatEverywhere(heat) => by_count(does("heat-everywhere"), heat.into()),
            Effect::Spend => does("spend"),
            Effect::Study => does("study"),
            Effect::Gift(ware) => self.message("effect-gift", ware.into()),
            Effect::Change(change) => self.message("effect-change", change.into()),
        }]
    }

    fn setting(self, setting: Setting, change: i32, ability: &Ability) -> Phrase {
        let name = match (setting, change) {
            (Setting::Crowd, ..=-100) => "crowd-gone",
            (Setting::Risk, 100) => "risk-doubled",
            _ => setting.into(),
        };
        let is_constant = ability.conditions.is_empty() && ability.per.is_none();
        let words = match self {
            Self::Start(values) if is_constant => {
                let value = values.get(&setting).copied().unwrap_or_default();
                self.message("setting", name).with("value", value)
            }
            Self::Start(_) => Self::Other.message("setting", name),
            _ => self.message("setting", name),
        };
        by_count(words, change)
    }
}
