//! What to buy, and how much of the collector's money to spend on it.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;

use super::{Nerve, Style, best_of};
use crate::data::data_file;
use crate::rules::modes::campaign::{Charm, HeldCharm, RuleEffect, Standing, numbers};
use crate::rules::purse::Purse;
use crate::rules::tables::poker::joker::Rarity;
use crate::rules::{Action, Day, Won};

/// The share of its usual earnings that the bot counts on when it spends ahead of a collection.
const PRUDENCE: f32 = 0.7;
/// How many more of a family it expects to find over a whole month, once it holds two.
const KIN_TO_COME: f32 = 0.5;
/// What a reroll is expected to turn up, on the scale of the tastes.
const FRESH_SHELF: f32 = 22.0;

/// For each nerve in turn, what a charm adds to earnings, in percent.
#[derive(Deserialize)]
struct Tastes {
    charms: BTreeMap<String, [f32; 3]>,
    /// What each pair of one family adds beyond that.
    pairs: BTreeMap<String, [f32; 3]>,
}

// A test holds that every charm is listed.
static TASTES: LazyLock<Tastes> =
    LazyLock::new(|| data_file!("src/sim/expert/tastes.toml").parse_toml());

pub fn taste(charm: Charm, nerve: Nerve) -> Option<f32> {
    TASTES
        .charms
        .get(charm.name())
        .map(|tastes| tastes[nerve.column()])
}

pub struct Shopper<'a> {
    pub standing: &'a Standing,
    pub style: Style,
    pub purse: Purse,
    /// In units a day.
    pub earnings: f32,
}

impl Shopper<'_> {
    /// What `charm` adds to the charms held, but for the one in slot `without`.
    fn appeal(&self, charm: Charm, grown: Option<HeldCharm>, without: Option<usize>) -> f32 {
        let (nerve, family) = (self.style.nerve, charm.family());
        let others = self
            .standing
            .charms
            .iter()
            .enumerate()
            .filter(|(slot, held)| Some(*slot) != without && held.charm != charm);
        let kin = others
            .filter(|(_, held)| held.charm.family() == family)
            .count() as f32;
        let pair = TASTES
            .pairs
            .get(family.name())
            .map_or(0.0, |pairs| pairs[nerve.column()]);
        let grows = charm
            .rules()
            .iter()
            .any(|rule| matches!(rule.does, RuleEffect::Grow(_)));
        let time = f32::from(self.standing.day.until(Day::LAST)) / f32::from(Day::LAST.0);
        let ripeness = match grown {
            _ if !grows => 1.0,
            Some(held) if held.growth > 0 => 1.3,
            _ => time,
        };
        let wanted = self.style.build.is_none_or(|build| build == family);
        if wanted {
            taste(charm, nerve).unwrap_or(0.0) * ripeness
                + (kin + KIN_TO_COME * time * kin.min(1.0)) * pair
        } else {
            0.0
        }
    }

    /// What one percent of the rest of the month's earnings comes to.
    fn percent(&self) -> f32 {
        let units = Day::all()
            .filter(|day| *day >= self.standing.day)
            .map(|day| numbers().period(day).unit.0 as f32);
        units.sum::<f32>() * self.earnings / 100.0
    }

    /// What can be spent and the next collection still be met.
    fn spare(&self) -> f32 {
        let (standing, period) = (self.standing, self.standing.period());
        let to_earn = f32::from(standing.day.until(period.last_day) + 1)
            * self.earnings
            * period.unit.0 as f32;
        let for_stakes = period.unit * 20;
        let ahead = (self.purse.worth() + period.mark).0 as f32 + to_earn * PRUDENCE;
        (self.purse.cash - for_stakes)
            .0
            .min(if period.last_day == Day::LAST {
                i64::MAX
            } else {
                ahead as i64
            }) as f32
    }

    pub fn act(&self) -> Option<Action> {
        let (standing, percent, spare) = (self.standing, self.percent(), self.spare());
        let held = standing
            .charms
            .iter()
            .enumerate()
            .map(|(slot, held)| (-self.appeal(held.charm, Some(*held), None), slot));
        let weakest = best_of(held).filter(|_| !standing.has_free_slot());
        let (given_up, slot) = (
            weakest.map_or(0.0, |(appeal, _)| -appeal),
            weakest.map(|(_, slot)| slot),
        );
        let refund = slot.map_or(Won::ZERO, |slot| standing.charms[slot].resale);
        let offers = standing
            .shelf
            .iter()
            .enumerate()
            .filter(|(_, offer)| !offer.sold)
            .filter_map(|(at, offer)| {
                let (cost, better) = (
                    (standing.price(*offer) - refund).0 as f32,
                    self.appeal(offer.charm, None, slot) - given_up,
                );
                // Something better may turn up, so only part of the gain is counted on.
                let gain = (better - 1.0) * percent * 0.6 - cost;
                (better > 1.0 && gain > 0.0 && cost <= spare).then_some((gain, at))
            });
        if let Some((_, at)) = best_of(offers) {
            return Some(slot.map_or(Action::Buy(at), Action::Sell));
        }
        let price = standing.reroll_price().0 as f32;
        let hoped = (FRESH_SHELF - given_up).max(0.0) * percent * 0.05;
        let typical = standing.won(numbers().shop.stock(Rarity::Uncommon).price).0 as f32;
        (hoped > price && price * 4.0 + typical <= spare).then_some(Action::Reroll)
    }

    /// Buys something only to sell it back, in the hope of a profit.
    pub fn trade(&self, bought: &mut bool) -> Option<Action> {
        let standing = self.standing;
        if std::mem::take(bought) {
            return Some(Action::Sell(standing.charms.len() - 1));
        }
        let room = standing.has_free_slot();
        let at = standing.shelf.iter().position(|offer| {
            room && !offer.sold && standing.price(*offer).0 as f32 <= self.spare()
        })?;
        *bought = true;
        Some(Action::Buy(at))
    }
}
