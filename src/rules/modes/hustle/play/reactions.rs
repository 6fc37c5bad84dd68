//! What abilities do besides scoring: growing, wearing out, tips, heat and gifts.

use crate::rules::modes::hustle::event::{HustleEvent, HustleTurn, TipReason};
use crate::rules::modes::hustle::rulebook::Owner;
use crate::rules::modes::hustle::state::{Hustle, PrizeReason};
use crate::rules::modes::hustle::venue::Venue;
use crate::rules::scoring::{Ability, Effect, Facts, Moment, Occasion, Placed, Setting, Source};

/// No effect counts more often than this at once.
const MOST_TIMES: u64 = 1_000;
/// Nobody holds more, so the price of a reroll outgrows any purse in the end.
const MOST_TIPS: i64 = 999;

struct Reaction {
    owner: Owner,
    effect: Effect,
    times: u32,
}

fn add_reactions(
    all: &mut Vec<Reaction>,
    owner: Owner,
    source: Source,
    occasion: Occasion,
    facts: &Facts,
) {
    for (effect, times) in source.reactions(occasion, facts) {
        if effect.gain().is_none() {
            all.push(Reaction {
                owner,
                effect: effect.clone(),
                times: times.min(MOST_TIMES) as u32,
            });
        }
    }
}

impl Hustle {
    pub(super) fn tip(&mut self, turn: &mut HustleTurn, reason: TipReason, tips: u32) {
        if tips > 0 {
            self.change_tips(tips.into());
            turn.tell(HustleEvent::Tips(reason, tips));
        }
    }

    /// Returns whether that changed anything.
    pub(super) fn change_tips(&mut self, by: i64) -> bool {
        let before = self.tips;
        self.tips = (i64::from(before) + by).clamp(0, MOST_TIPS) as u32;
        self.tips != before
    }

    pub(super) fn react_to(&mut self, turn: &mut HustleTurn, moment: Moment) {
        let facts = self.rulebook(*turn.purse).facts;
        self.react(turn, Occasion::Moment(moment), &facts);
    }

    pub(super) fn react(&mut self, turn: &mut HustleTurn, occasion: Occasion, facts: &Facts) {
        let mut all = Vec::new();
        if let Occasion::Scored(round) = occasion {
            for placed in &round.scored {
                all.extend(self.mark_reactions(*placed, occasion, facts));
            }
        }
        for (owner, source) in self.rulebook(*turn.purse).sources {
            add_reactions(&mut all, owner, source, occasion, facts);
        }
        self.carry_out(turn, all);
    }

    /// What the mark on a piece that has scored does, if it has one.
    fn mark_reactions(&self, placed: Placed, occasion: Occasion, facts: &Facts) -> Vec<Reaction> {
        let Some(mark) = placed.piece.mark else {
            return Vec::new();
        };
        let is_set_off = |ability: &&Ability| occasion.sets_off_mark(ability, placed, facts);
        let reaction = |effect: &Effect| Reaction {
            owner: Owner::Mark(mark),
            effect: effect.clone(),
            times: 1,
        };
        let abilities = self.content.mark_abilities(mark).iter();
        abilities
            .filter(is_set_off)
            .flat_map(|ability| &ability.effects)
            .map(reaction)
            .collect()
    }

    /// Does what `abilities` do as they are used.
    pub(super) fn use_now(&mut self, turn: &mut HustleTurn, owner: Owner, abilities: &[Ability]) {
        let facts = self.rulebook(*turn.purse).facts;
        let mut all = Vec::new();
        add_reactions(
            &mut all,
            owner,
            Source::new(abilities),
            Occasion::Moment(Moment::Used),
            &facts,
        );
        self.carry_out(turn, all);
    }

    fn carry_out(&mut self, turn: &mut HustleTurn, reactions: Vec<Reaction>) {
        for reaction in reactions {
            if self.take_effect(turn, &reaction) {
                let Reaction {
                    owner,
                    effect,
                    times,
                } = reaction;
                let charm = owner.slot().map(|slot| self.build.charms[slot].id);
                turn.tell(HustleEvent::Reacted {
                    owner,
                    charm,
                    effect,
                    times,
                });
            }
        }
        let charms = &self.content.charms;
        self.build.charms.retain(|held| {
            let is_worn_out = held.charges == 0 && charms[held.id].charges > 0;
            if is_worn_out {
                turn.tell(HustleEvent::WornOut(held.id));
            }
            !is_worn_out
        });
    }

    /// Returns whether it changed anything.
    fn take_effect(&mut self, turn: &mut HustleTurn, reaction: &Reaction) -> bool {
        let times = reaction.times;
        let held = reaction
            .owner
            .slot()
            .map(|slot| &mut self.build.charms[slot]);
        match (&reaction.effect, held) {
            (Effect::Grow(_), Some(held)) => held.growth = held.growth.saturating_add(times),
            (Effect::Reset, Some(held)) if held.growth > 0 => held.growth = 0,
            (Effect::Spend, Some(held)) => held.charges = held.charges.saturating_sub(times),
            (Effect::Tips(tips), _) => {
                return self.change_tips(i64::from(*tips) * i64::from(times));
            }
            (Effect::Heat(by), _) => {
                let venue = self.night().map(|night| night.venue);
                return self.change_heat(turn, venue.as_slice(), i32::from(*by) * times as i32);
            }
            (Effect::HeatEverywhere(by), _) => {
                return self.change_heat(turn, &Venue::ALL, i32::from(*by) * times as i32);
            }
            (Effect::Study, _) => {
                for _ in 0..times {
                    self.build.study(self.last_shape, &self.content);
                }
            }
            (Effect::Gift(ware), _) => self.give(turn, PrizeReason::Gift, *ware),
            _ => return false,
        }
        true
    }

    /// Returns whether any table's heat changed.
    fn change_heat(&mut self, turn: &HustleTurn, venues: &[Venue], by: i32) -> bool {
        let most = self.rulebook(*turn.purse).get_u8(Setting::MostHeat);
        let before = self.heat;
        for &venue in venues {
            let heat = self.heat[venue];
            self.heat[venue] = (i32::from(heat) + by).clamp(0, most.max(heat).into()) as u8;
        }
        self.heat != before
    }
}
