//! The numbers in force now: the campaign's own, as changed by every rule that holds.

use serde::{Deserialize, Serialize};

use super::{
    Answer, Background, HouseRule, Percent, Rule, RuleCondition, RuleEffect, Standing, Tier,
    Trinket, numbers,
};
use super::{Charm, EffectKind, Period, Scope};
use crate::rules::tables::LEAST_STAKE;
use crate::rules::tables::poker::Allowance;
use crate::rules::tables::rolled::{Face, RolledGame};
use crate::rules::town::OPENING_DEBT;
use crate::rules::{Limits, Table, Won};

/// Where a rule comes from.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RuleSource {
    Charm(Trinket),
    HouseRule(HouseRule),
    /// A morning's choice.
    Answer(Answer),
    Background(Background),
    Tier(Tier),
}

/// A rule that the player is under.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct ActiveRule {
    pub source: RuleSource,
    pub rule: &'static Rule,
    /// How far its charm has [grown](RuleEffect::Grow).
    pub grown: Percent,
}

/// A rule acting.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct FiredRule {
    pub source: RuleSource,
    /// A charm that has grown pays as an [`RuleEffect::Payout`].
    pub effect: RuleEffect,
    /// What it added to the round's net, or took from it. Zero for an effect that is not about
    /// that.
    pub amount: Won,
}

impl ActiveRule {
    pub(super) fn fired(self) -> FiredRule {
        FiredRule {
            source: self.source,
            effect: self.rule.does,
            amount: Won::ZERO,
        }
    }
}

/// The values that the effects of one kind carry, among the clauses of [`Standing::at`] or
/// [`Standing::in_town`].
macro_rules! values {
    ($standing:ident.$among:ident($($table:expr)?), $kind:ident) => {
        $standing.$among($($table,)? $crate::rules::modes::campaign::EffectKind::$kind).filter_map(|clause| match clause.rule.does {
            $crate::rules::modes::campaign::RuleEffect::$kind(value) => Some(value),
            _ => None,
        })
    };
}
pub(super) use values;

pub(super) fn add<T: Into<i16>>(base: u8, changes: impl Iterator<Item = T>) -> u8 {
    changes
        .fold(i16::from(base), |sum, change| sum + change.into())
        .clamp(0, u8::MAX.into()) as u8
}

pub(super) fn scale(base: Won, shares: impl Iterator<Item = Percent>) -> Won {
    shares.fold(base, |amount, share| amount.times(share.into()))
}

/// Prices and limits are cut down to a figure that is easy to read.
pub(super) fn rounded(amount: Won) -> Won {
    LEAST_STAKE * (amount.0 / LEAST_STAKE.0)
}

impl Standing {
    /// Every rule that the player is under today, whether or not its conditions hold, in the order
    /// that they act.
    pub fn clauses(&self) -> impl Iterator<Item = ActiveRule> + use<> {
        self.clauses_where(|_| true).into_iter()
    }

    /// Bots ask thousands of times a day and mostly find none, which costs no allocation.
    pub(super) fn clauses_where(&self, wanted: impl Fn(&Rule) -> bool) -> Vec<ActiveRule> {
        let mut clauses = Vec::new();
        let mut add = |source, rules: &'static [Rule], grown| {
            for rule in rules.iter().filter(|rule| wanted(rule)) {
                clauses.push(ActiveRule {
                    source,
                    rule,
                    grown,
                });
            }
        };
        for held in &self.charms {
            if let Charm::Trinket(trinket) = held.charm {
                add(RuleSource::Charm(trinket), held.charm.rules(), held.grown());
            }
        }
        for answer in self.spells() {
            add(
                RuleSource::Answer(answer),
                answer.choice().map_or(&[], |choice| &choice.rules),
                Percent::ZERO,
            );
        }
        if let Some(rule) = self.house_rule(self.day) {
            add(
                RuleSource::HouseRule(rule),
                &rule.get().rules,
                Percent::ZERO,
            );
        }
        add(
            RuleSource::Background(self.background),
            self.background.rules(),
            Percent::ZERO,
        );
        for tier in Tier::all().take(self.tier.number().into()) {
            add(RuleSource::Tier(tier), tier.rules(), Percent::ZERO);
        }
        clauses
    }

    /// How many more times a clause may act today. `None` if it has no limit.
    pub fn uses_left(&self, clause: ActiveRule) -> Option<u8> {
        let used = || {
            self.used
                .iter()
                .filter(|source| **source == clause.source)
                .count()
        };
        clause
            .rule
            .daily
            .map(|daily| usize::from(daily).saturating_sub(used()) as u8)
    }

    /// Whether a condition holds for the open round at `table`, or else the next one there.
    /// `None` for a condition that depends on how the round goes.
    pub fn foresee(&self, when: RuleCondition, table: Table) -> Option<bool> {
        Some(match when {
            RuleCondition::Fresh | RuleCondition::Unplayed => self.seat(table).rounds == 0,
            RuleCondition::Switched => self.last.is_some_and(|last| last.table != table),
            RuleCondition::Stayed => self.last.is_some_and(|last| last.table == table),
            RuleCondition::AfterLoss => self.last.is_some_and(|last| last.lost),
            RuleCondition::LastHour => {
                self.hours
                    == if self.wager.is_some() {
                        0
                    } else {
                        numbers().table(table).hours
                    }
            }
            RuleCondition::Behind => self.behind,
            RuleCondition::Rested(hours) => self.hours >= hours,
            _ => return None,
        })
    }

    /// Whether a rule holds at `table` now, however a round goes.
    fn is_in_force(&self, rule: &Rule, table: Table) -> bool {
        rule.at.covers(table)
            && rule
                .when
                .iter()
                .all(|when| self.foresee(*when, table) == Some(true))
    }

    /// The clauses in force at `table` whose effects are `wanted`, of however many kinds.
    pub(super) fn in_force(
        &self,
        table: Table,
        wanted: impl Fn(RuleEffect) -> bool,
    ) -> Vec<ActiveRule> {
        self.clauses_where(|rule| wanted(rule.does) && self.is_in_force(rule, table))
    }

    /// The clauses of one kind that are in force at `table`.
    pub(super) fn at(&self, table: Table, kind: EffectKind) -> impl Iterator<Item = ActiveRule> {
        self.in_force(table, |does| EffectKind::from(does) == kind)
            .into_iter()
    }

    /// The clauses of one kind that are about no table.
    pub(super) fn in_town(&self, kind: EffectKind) -> impl Iterator<Item = ActiveRule> {
        self.clauses_where(|rule| {
            EffectKind::from(rule.does) == kind
                && rule.at == Scope::Everywhere
                && rule.when.is_empty()
        })
        .into_iter()
    }

    pub(super) fn granting(&self, table: Table, kind: EffectKind) -> Option<ActiveRule> {
        self.at(table, kind).next()
    }

    /// The hours that a day begins with.
    pub fn hours_in_day(&self) -> u8 {
        add(numbers().hours, values!(self.in_town(), Hours))
    }

    /// How many charms can be held.
    pub fn slots(&self) -> usize {
        add(numbers().shop.slots, values!(self.in_town(), Slots)).into()
    }

    /// The mark of the last collection passed; at first, the opening debt.
    pub fn last_mark(&self) -> Won {
        let passed = numbers()
            .periods
            .iter()
            .take_while(|period| period.last_day < self.day);
        passed.last().map_or(OPENING_DEBT, |period| period.mark)
    }

    /// No loan takes the debt above this.
    pub fn ceiling(&self) -> Won {
        self.last_mark() + self.won(numbers().credit)
    }

    /// The table's own limits, whatever the cash.
    pub fn stakes(&self, table: Table) -> Limits {
        let figures = numbers().table(table);
        let most = rounded(scale(self.won(figures.top), values!(self.at(table), Limit)));
        Limits {
            least: figures.least,
            most: most.max(figures.least),
        }
    }

    /// The top stake at `table` today, or in a later `period` under its house rule and the charms
    /// held now.
    pub fn top_stake_in(&self, period: Period, table: Table) -> Won {
        if period == self.period() {
            return self.stakes(table).most;
        }
        let later = Self {
            day: period.last_day,
            behind: false,
            ..self.clone()
        };
        later.stakes(table).most
    }

    /// Whether a loss at `table` takes one doubling off the streak, rather than ending it.
    pub fn keeps_streak(&self, table: Table) -> bool {
        self.granting(table, EffectKind::KeepStreak).is_some()
    }

    /// How many times a streak can double winnings at `table`. At 0, it has no streak.
    pub fn streak_steps(&self, table: Table) -> u8 {
        add(
            numbers().table(table).streak,
            values!(self.at(table), Streak),
        )
    }

    /// What the streak multiplies the next win by: 1, 2, 4…
    pub fn streak_multiple(&self, table: Table) -> u32 {
        match self.seat(table).streak {
            0 => 1,
            wins => 2u32.saturating_pow(wins.min(self.streak_steps(table)).into()),
        }
    }

    pub fn safe_pips(&self, table: Table) -> u8 {
        add(numbers().heat.safe, values!(self.at(table), Safe))
    }

    /// The chance of being caught by a nudge that leaves `table` at `heat`.
    pub fn risk(&self, table: Table, heat: u8) -> Percent {
        let base =
            Percent(numbers().heat.risk.0 * u32::from(heat.saturating_sub(self.safe_pips(table))));
        values!(self.at(table), Risk)
            .fold(base, Percent::of)
            .min(Percent::WHOLE)
    }

    /// What the crowd adds to the winnings of a nudged round that leaves `table` at `heat`.
    pub fn crowd(&self, table: Table, heat: u8) -> Percent {
        let each = numbers().heat.crowd.0
            + values!(self.at(table), Crowd)
                .map(|more| more.0)
                .sum::<u32>();
        Percent(each * u32::from(heat.saturating_sub(numbers().heat.safe)))
    }

    /// The pips that `table` would lose if the night came now.
    pub fn cooling(&self, table: Table) -> u8 {
        add(numbers().heat.cooling, values!(self.at(table), Cool))
    }

    /// How many nudges at `table` would add no heat today.
    pub fn free_nudges(&self, table: Table) -> u8 {
        self.free_nudge_clauses(table).count() as u8
    }

    /// A clause for each free nudge left, those that hold at fewer tables first.
    pub(super) fn free_nudge_clauses(&self, table: Table) -> impl Iterator<Item = ActiveRule> {
        let mut free: Vec<ActiveRule> = self.at(table, EffectKind::FreeNudge).collect();
        free.sort_by_key(|clause| clause.rule.at == Scope::Everywhere);
        free.into_iter().flat_map(|clause| {
            std::iter::repeat_n(clause, self.uses_left(clause).unwrap_or(1).into())
        })
    }

    /// How far one nudge moves.
    pub fn reach(&self, table: Table) -> u8 {
        values!(self.at(table), Reach).fold(1, u8::max)
    }

    pub fn wraps(&self, table: Table) -> bool {
        self.granting(table, EffectKind::Wrap).is_some()
    }

    /// How many rounds a day `table` allows, if it has a limit: poker and Marble do.
    pub fn rounds_a_day(&self, table: Table) -> Option<u8> {
        Some(add(
            numbers().table(table).daily?,
            values!(self.at(table), Matches),
        ))
    }

    /// Of those, the ones that may still be played today.
    pub fn rounds_left(&self, table: Table) -> Option<u8> {
        Some(
            self.rounds_a_day(table)?
                .saturating_sub(self.seat(table).rounds),
        )
    }

    pub fn poker_allowance(&self) -> Allowance {
        Allowance::new(&self.jokers(), self.extra_discards())
    }

    pub(super) fn extra_discards(&self) -> u8 {
        values!(self.at(Table::Poker), Discards).sum()
    }

    /// Marble matches that may still be played today.
    pub fn matches_left(&self) -> u8 {
        self.rounds_left(Table::Marble).unwrap_or(u8::MAX)
    }

    /// The face that the first die or reel is sure to land on next.
    pub fn stuck(&self, game: RolledGame) -> Option<Face> {
        self.granting(game.table(), EffectKind::Stick)
            .and(self.seat(game.table()).first_face)
    }

    /// In how many ways each face lands, from 1 up.
    pub fn weights(&self, game: RolledGame) -> Vec<u32> {
        let mut weights = vec![Percent::WHOLE; game.sides().into()];
        for clause in self.at(game.table(), EffectKind::Weight) {
            if let RuleEffect::Weight { face, percent } = clause.rule.does
                && let Some(weight) = weights.get_mut(usize::from(face.0).wrapping_sub(1))
            {
                *weight = weight.of(percent);
            }
        }
        weights.into_iter().map(|weight| weight.0).collect()
    }
}
