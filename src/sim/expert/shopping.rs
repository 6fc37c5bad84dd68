//! What to buy, and how much of the collector's money to spend on it.

use super::style::ExpertStyle;
use super::tastes;
use crate::rules::modes::campaign::{Charm, RuleEffect, Standing, numbers};
use crate::rules::purse::Purse;
use crate::rules::scoring::Rarity;
use crate::rules::{Action, Day, Won};
use crate::sim::best::Best;

/// The share of its usual earnings that the bot counts on when it spends ahead of a collection.
const PRUDENCE: f32 = 0.7;
/// How many more of a family it expects to find over a whole month, once it holds two.
const FAMILY_TO_COME: f32 = 0.5;
/// What a reroll is expected to turn up, on the scale of the tastes.
const FRESH_SHELF: f32 = 22.0;

pub struct Shopper<'a> {
    pub standing: &'a Standing,
    pub style: ExpertStyle,
    pub purse: Purse,
    /// In units a day.
    pub earnings: f32,
}

#[derive(Clone, Copy)]
struct Replaced {
    slot: usize,
    appeal: f32,
    refund: Won,
}

impl Shopper<'_> {
    /// What `charm` adds to the earnings of the charms held, in percent, if the one in slot
    /// `without` were sold.
    fn appeal(&self, charm: Charm, has_grown: bool, without: Option<usize>) -> f32 {
        let family = charm.family();
        if self.style.build.is_some_and(|build| build != family) {
            return 0.0;
        }
        let mut of_family: f32 = 0.0;
        for (slot, held) in self.standing.charms.iter().enumerate() {
            if Some(slot) != without && held.charm != charm && held.charm.family() == family {
                of_family += 1.0;
            }
        }
        let month_left =
            f32::from(self.standing.today.day.until(Day::LAST)) / f32::from(Day::LAST.0);
        let grows = charm
            .rules()
            .iter()
            .any(|rule| matches!(rule.does, RuleEffect::Grow(_)));
        let mut taste = tastes::of_charm(charm, self.style.nerve);
        if grows {
            taste *= if has_grown { 1.3 } else { month_left };
        }
        let pairs = of_family + FAMILY_TO_COME * month_left * of_family.min(1.0);
        taste + pairs * tastes::of_pair(family, self.style.nerve)
    }

    /// What one percent of the rest of the month's earnings comes to.
    fn won_per_percent(&self) -> f32 {
        let units = Day::all()
            .filter(|day| *day >= self.standing.today.day)
            .map(|day| numbers().period(day).unit.0 as f32);
        units.sum::<f32>() * self.earnings / 100.0
    }

    /// What can be spent and the next collection still be met.
    fn spare(&self) -> f32 {
        let period = self.standing.today.period();
        let for_stakes = period.unit * 20;
        let cash = (self.purse.cash - for_stakes).0;
        if period.last_day == Day::LAST {
            return cash as f32;
        }
        let days = f32::from(self.standing.today.day.until(period.last_day) + 1);
        let to_earn = days * self.earnings * period.unit.0 as f32;
        let surplus = (self.purse.worth() + period.mark).0 as f32 + to_earn * PRUDENCE;
        cash.min(surplus as i64) as f32
    }

    /// The charm that would have to be sold before another is bought.
    fn to_replace(&self) -> Option<Replaced> {
        if self.standing.shop_terms().has_free_slot() {
            return None;
        }
        let mut weakest: Option<Replaced> = None;
        for (slot, held) in self.standing.charms.iter().enumerate() {
            let appeal = self.appeal(held.charm, held.growth > 0, None);
            if weakest.is_none_or(|weakest| appeal < weakest.appeal) {
                weakest = Some(Replaced {
                    slot,
                    appeal,
                    refund: held.resale,
                });
            }
        }
        weakest
    }

    /// The next thing to do at the pawnshop, if any.
    pub fn act(&self) -> Option<Action> {
        let standing = self.standing;
        let won_per_percent = self.won_per_percent();
        let spare = self.spare();
        let replaced = self.to_replace();
        let slot = replaced.map(|replaced| replaced.slot);
        let given_up = replaced.map_or(0.0, |replaced| replaced.appeal);
        let refund = replaced.map_or(Won::ZERO, |replaced| replaced.refund);
        let mut best = Best::new();
        for (at, offer) in standing.shop.shelf.iter().enumerate() {
            let cost = (standing.shop_terms().price(*offer) - refund).0 as f32;
            let better = self.appeal(offer.charm, false, slot) - given_up;
            // Something better may turn up, so only part of the gain is counted on.
            let gain = (better - 1.0) * won_per_percent * 0.6 - cost;
            if !offer.sold && better > 1.0 && cost <= spare {
                best.consider(gain, at);
            }
        }
        if let Some(at) = best.choice_above(0.0) {
            return Some(match slot {
                Some(slot) => Action::Sell(slot),
                None => Action::Buy(at),
            });
        }
        let price = standing.shop_terms().reroll_price().0 as f32;
        let hoped = (FRESH_SHELF - given_up).max(0.0) * won_per_percent * 0.05;
        let typical = standing
            .today
            .won(numbers().shop.stock(Rarity::Uncommon).price)
            .0 as f32;
        (hoped > price && price * 4.0 + typical <= spare).then_some(Action::Reroll)
    }

    /// Buys something only to sell it back, in the hope of a profit.
    pub fn trade(&self, bought: &mut bool) -> Option<Action> {
        let standing = self.standing;
        if std::mem::take(bought) {
            return Some(Action::Sell(standing.charms.len() - 1));
        }
        if !standing.shop_terms().has_free_slot() {
            return None;
        }
        let at = standing.shop.shelf.iter().position(|offer| {
            !offer.sold && standing.shop_terms().price(*offer).0 as f32 <= self.spare()
        })?;
        *bought = true;
        Some(Action::Buy(at))
    }
}
