//! Where a campaign stands. None of it is hidden from the player.

use super::numbers::Period;
use super::start::{Background, Tier};
use super::state::{CharmRow, HouseRules, MorningEvents, Seats, ShopStock, Tallies, Today, Wager};
use super::terms::{Preview, Rulebook, ShopTerms, TableOdds, TableTerms};
use crate::rules::{Day, Table, Won};

/// The state, in parts that each have their own methods.
///
/// A number that a charm or a house rule can change is asked of one of the views over them:
/// `standing.at(table).risk(heat)`, `standing.shop_terms().reroll_price()`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Standing {
    pub background: Background,
    pub tier: Tier,
    pub house_rules: HouseRules,
    pub today: Today,
    pub charms: CharmRow,
    pub shop: ShopStock,
    pub mornings: MorningEvents,
    pub seats: Seats,
    /// The round that is staked and not yet settled.
    pub wager: Option<Wager>,
    pub tallies: Tallies,
}

impl Standing {
    /// Before the loan is signed.
    pub fn new(background: Background, tier: Tier) -> Self {
        Self {
            background,
            tier,
            house_rules: HouseRules::default(),
            today: Today::new(Day::FIRST),
            charms: CharmRow::default(),
            shop: ShopStock::default(),
            mornings: MorningEvents::default(),
            seats: Seats::default(),
            wager: None,
            tallies: Tallies::default(),
        }
    }

    /// The rules that the player is under today.
    pub fn rules(&self) -> Rulebook<'_> {
        Rulebook {
            charms: &self.charms,
            mornings: &self.mornings,
            house_rules: &self.house_rules,
            background: self.background,
            tier: self.tier,
            today: &self.today,
        }
    }

    /// What those rules make of `table`, for the open round there or else the next.
    pub fn at(&self, table: Table) -> TableTerms<'_> {
        TableTerms {
            rules: self.rules(),
            table,
            seat: self.seats.get(table),
            wager: self.wager,
        }
    }

    /// What they make of its odds.
    pub fn odds(&self, table: Table) -> TableOdds<'_> {
        TableOdds(self.at(table))
    }

    /// What they make of the pawnshop.
    pub fn shop_terms(&self) -> ShopTerms<'_> {
        ShopTerms {
            rules: self.rules(),
            shop: &self.shop,
        }
    }

    /// With the round and its table's heat as some nudges would leave them, if they went unnoticed.
    pub fn after(&self, preview: &Preview) -> Self {
        let mut after = self.clone();
        after.wager = Some(preview.wager);
        after.seats.get_mut(preview.wager.table).heat = preview.heat_after;
        after
    }

    /// The top stake at `table` today, or in a later `period` under its house rule and the charms
    /// held now.
    pub fn top_stake_in(&self, period: Period, table: Table) -> Won {
        let mut then = self.clone();
        if period != self.today.period() {
            then.today.day = period.last_day;
            then.today.behind = false;
        }
        then.at(table).stakes().most
    }
}
