//! What abilities do besides scoring, added up.

use crate::rules::modes::hustle::content::Content;
use crate::rules::modes::hustle::{HustleView, Owner, Rulebook};
use crate::rules::scoring::{Effect, Facts, Occasion, Rarity, Round, Source, Ware};

/// More than any row of charms holds.
pub const SLOTS: usize = 10;
/// What a point of heat costs, in tips.
const HEAT: f32 = 0.8;
/// The same at every table, of which a few are warm.
const HEAT_EVERYWHERE: f32 = 1.4;
/// What a point less is worth at a table that may not be played for some nights.
const COOLING: f32 = 0.3;
/// What a lesson in the shape that scored last is worth, beside its price.
const STUDY: f32 = 1.6;

/// How often things happen to one charm.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct CharmChange {
    pub grows: f32,
    pub resets: f32,
    pub wears: f32,
}

#[derive(Debug, Clone, Copy, Default)]
pub struct SideEffects {
    /// Tips, and what heat, lessons and gifts are worth in tips.
    pub tips: f32,
    /// By slot.
    pub charms: [CharmChange; SLOTS],
}

/// The few sources that have any.
#[derive(Clone)]
pub struct Reacting<'a> {
    content: &'a Content,
    sources: Vec<(Owner, Source<'a>)>,
}

impl<'a> Reacting<'a> {
    pub fn new(book: &Rulebook<'a>, content: &'a Content) -> Self {
        let mut sources = book.sources.clone();
        sources.retain(|(_, source)| source.effects().any(is_side_effect));
        Self { content, sources }
    }
}

impl SideEffects {
    /// Counts what `occasion` sets off, `weight` times.
    pub fn add(&mut self, reacting: &Reacting, occasion: Occasion, facts: &Facts, weight: f32) {
        let content = reacting.content;
        for (owner, source) in &reacting.sources {
            for (effect, times) in source.reactions(occasion, facts) {
                self.count(*owner, effect, content, times as f32 * weight);
            }
        }
        if let Occasion::Scored(round) = occasion {
            self.tips += weight * marks_worth(round, content, facts);
        }
    }

    /// Adds `weight` times as much as `more`.
    pub fn add_all(&mut self, more: &Self, weight: f32) {
        self.tips += more.tips * weight;
        for (all, more) in self.charms.iter_mut().zip(&more.charms) {
            all.grows += more.grows * weight;
            all.resets += more.resets * weight;
            all.wears += more.wears * weight;
        }
    }

    fn count(&mut self, owner: Owner, effect: &Effect, content: &Content, times: f32) {
        let charm = owner.slot().and_then(|slot| self.charms.get_mut(slot));
        match (effect, charm) {
            (Effect::Grow(_), Some(charm)) => charm.grows += times,
            (Effect::Reset, Some(charm)) => charm.resets += times,
            (Effect::Spend, Some(charm)) => charm.wears += times,
            _ => self.tips += times * effect_worth(effect, content),
        }
    }
}

/// A pick of several of a kind.
pub fn gift_worth(ware: Ware, content: &Content) -> f32 {
    let shop = &content.numbers.shop;
    match ware {
        Ware::Charm => shop.charm_prices[&Rarity::Common] as f32,
        Ware::Trick => 1.5,
        Ware::Lesson => shop.lesson_price as f32 * STUDY,
        Ware::Doctoring => shop.doctoring_price as f32,
        Ware::Favour => shop.favour_price as f32,
    }
}

/// The tips, lessons, gifts and cooling that have come between `before` and `after`.
pub fn side_gains(before: &HustleView, after: &HustleView) -> f32 {
    let lessons = |view: &HustleView| view.build.lessons.values().sum::<u32>() as f32;
    let heat = |view: &HustleView| view.heat.0.iter().map(|it| f32::from(*it)).sum::<f32>();
    let gifts = after.prizes.iter().skip(before.prizes.len());
    let gifts = gifts.filter_map(|prize| prize.items.first());
    (after.tips as f32 - before.tips as f32)
        + (lessons(after) - lessons(before)) * gift_worth(Ware::Lesson, &after.content)
        + (heat(before) - heat(after)) * COOLING
        + gifts
            .map(|item| gift_worth(item.ware(), &after.content))
            .sum::<f32>()
}

fn is_side_effect(effect: &Effect) -> bool {
    effect.gain().is_none()
        && !matches!(
            effect,
            Effect::Add(_) | Effect::Rule(_) | Effect::Again | Effect::Copy(_)
        )
}

fn effect_worth(effect: &Effect, content: &Content) -> f32 {
    match *effect {
        Effect::Tips(tips) => tips as f32,
        Effect::Heat(by) => -f32::from(by) * HEAT,
        Effect::HeatEverywhere(by) => -f32::from(by) * HEAT_EVERYWHERE,
        Effect::Study => gift_worth(Ware::Lesson, content),
        Effect::Gift(ware) => gift_worth(ware, content),
        _ => 0.0,
    }
}

fn marks_worth(round: &Round, content: &Content, facts: &Facts) -> f32 {
    let mut worth = 0.0;
    for &placed in &round.scored {
        let Some(mark) = placed.piece.mark else {
            continue;
        };
        for ability in content.mark_abilities(mark) {
            if Occasion::Scored(round).sets_off_mark(ability, placed, facts) {
                let effects = ability.effects.iter();
                worth += effects.map(|it| effect_worth(it, content)).sum::<f32>();
            }
        }
    }
    worth
}
