//! The campaign's expert. The other serious bots are this one with an ability taken away or a trick
//! added.
//!
//! Each morning it shops, then works out an [`Outlook`] for every table. It plays wherever an hour
//! gains most, and nudges when the money now is worth more than the heat and the risk will cost
//! over the days ahead.

#[cfg(test)]
mod appraisal;
mod blackjack;
mod deals;
mod mornings;
mod outlook;
mod poker;
pub(super) mod shopping;

use outlook::Outlook;
use shopping::Shopper;

use super::poker::{lateness, power};
use super::{Player, Sight};
use crate::rules::modes::campaign::{
    self, CampaignView, Family, Percent, RuleCondition, RuleEffect, Standing, TABLES, has_nudge,
    numbers,
};
use crate::rules::nudge::{NudgeTarget, Nudges};
use crate::rules::tables::marble::solution::Solution;
use crate::rules::tables::poker::HeldJoker;
use crate::rules::tables::rolled::RolledGame;
use crate::rules::{Action, Day, Table, TableView, Verb, Won};

/// What the bot expects to earn before it has any record, in units a day.
const FIRST_EARNINGS: f32 = 90.0;
/// The least useful hour of a day, as a share of the day's earnings.
const SPARE_HOUR: f32 = 0.015;

/// How far a bot will go with a nudge.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Nerve {
    Measured,
    /// Never with any risk.
    Safe,
    Honest,
    /// With no thought for the risk, or for tomorrow.
    Heedless,
}

impl Nerve {
    /// The chance of being caught that it reckons with. `None` if it will not nudge at that risk.
    fn fears(self, risk: Percent) -> Option<f32> {
        match self {
            Self::Measured => Some(risk.0 as f32 / Percent::WHOLE.0 as f32),
            Self::Safe => (risk == Percent::ZERO).then_some(0.0),
            Self::Honest => None,
            Self::Heedless => Some(0.0),
        }
    }

    /// Its column of the tastes.
    fn column(self) -> usize {
        match self {
            Self::Measured | Self::Heedless => 0,
            Self::Safe => 1,
            Self::Honest => 2,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Trick {
    Trade,
    Dodge,
}

#[derive(Debug, Clone, Copy)]
pub struct Style {
    pub nerve: Nerve,
    pub shops: bool,
    pub trick: Option<Trick>,
    pub build: Option<Family>,
    pub table: Option<Table>,
}

pub struct Expert {
    style: Style,
    /// In units a day, recent days counting most.
    earnings: f32,
    /// The day that `outlooks` were made for, and the player's worth then.
    planned: Option<(Day, Won)>,
    /// One for each table that has a nudge, in order.
    outlooks: Vec<Outlook>,
    /// The jokers last weighed, and what a poker round should score with them.
    jokers: Vec<HeldJoker>,
    power: f64,
    /// Whether the last charm was bought only to be sold.
    trading: bool,
}

/// The option with the highest worth; of equals, the first.
fn best_of<T>(options: impl IntoIterator<Item = (f32, T)>) -> Option<(f32, T)> {
    options
        .into_iter()
        .reduce(|best, option| if option.0 > best.0 { option } else { best })
}

fn nudged_tables() -> impl Iterator<Item = Table> {
    TABLES.into_iter().filter(|table| has_nudge(*table))
}

impl Expert {
    pub fn new(style: Style) -> Self {
        Self {
            style,
            earnings: FIRST_EARNINGS,
            planned: None,
            outlooks: Vec::new(),
            jokers: Vec::new(),
            power: 0.0,
            trading: false,
        }
    }

    /// Weighing jokers is slow, so it is done again only when they change or have grown by a
    /// quarter.
    fn weigh_jokers(&mut self, standing: &Standing) {
        let mut jokers = standing.jokers();
        jokers.sort_by_key(lateness);
        let is_stale = |(then, now): (&HeldJoker, &HeldJoker)| {
            then.joker != now.joker || then.growth.abs_diff(now.growth) > then.growth / 4
        };
        if self.power == 0.0
            || self.jokers.len() != jokers.len()
            || self.jokers.iter().zip(&jokers).any(is_stale)
        {
            (self.power, self.jokers) = (power(&jokers), jokers);
        }
    }

    fn look_ahead(&self, standing: &Standing, table: Table) -> Outlook {
        let known = self
            .outlook(table)
            .and_then(|outlook| outlook.deals_under(standing));
        let deals = match (table, RolledGame::at(table), known) {
            (Table::Poker, ..) => deals::poker(standing, self.power),
            (.., Some(deals)) => deals.to_vec(),
            (_, Some(game), _) => deals::rolled(standing, game),
            (Table::Wolnam, ..) => deals::wolnam_later(standing),
            _ => deals::blackjack(standing),
        };
        Outlook::new(
            standing,
            table,
            self.style.nerve,
            deals,
            self.earnings * SPARE_HOUR,
        )
    }

    fn outlook(&self, table: Table) -> Option<&Outlook> {
        self.outlooks
            .get(TABLES.iter().position(|listed| *listed == table)?)
    }

    /// The stake to play `table` for, and what that gains an hour.
    fn weigh(&self, sight: &Sight, seen: &CampaignView, table: Table) -> Option<(f32, Won)> {
        let stakes = sight
            .limits(Verb::Bet(table))
            .filter(|_| self.style.table.is_none_or(|only| only == table))?;
        let (gain, stake) = match (self.outlook(table), RolledGame::at(table)) {
            // A win brings a better rival, so a match is worth more than its prize.
            (None, _) => {
                let best = numbers().rivals.last()?.pays;
                (seen.prize(table, stakes.most, best).0 as f32, stakes.most)
            }
            (Some(outlook), Some(game)) if seen.stuck(game).is_some() => (
                outlook.gain(seen, &deals::rolled(seen, game), stakes.most),
                stakes.most,
            ),
            (Some(outlook), _) if table == Table::Wolnam => {
                if self.style.trick == Some(Trick::Dodge) && seen.wolnam.chance().to_f64() < 0.25 {
                    return None;
                }
                // A bad deal has to be played before there can be a good one, so it is worth part
                // of a usual round.
                let (deals, usual) = (
                    deals::wolnam_now(seen),
                    outlook.gain(seen, &outlook.deals, stakes.most),
                );
                let (gain, stake) = best_of(
                    [stakes.most, stakes.least]
                        .map(|stake| (outlook.gain(seen, &deals, stake), stake)),
                )?;
                (gain.max(usual), stake)
            }
            (Some(outlook), _) => (outlook.gain(seen, &outlook.deals, stakes.most), stakes.most),
        };
        Some((gain / f32::from(numbers().table(table).hours), stake))
    }

    /// What an hour is worth if the bot goes to bed now.
    fn rest(&self, standing: &Standing) -> f32 {
        let worth = |rule: &campaign::Rule| match (rule.does, &rule.when[..]) {
            (RuleEffect::Wage(units), _) => f32::from(units) * standing.period().unit.0 as f32,
            (RuleEffect::Cool(pips), [RuleCondition::Rested(hours)])
                if *hours == standing.hours =>
            {
                self.outlooks
                    .iter()
                    .map(|outlook| outlook.relief(standing, pips as i8))
                    .sum::<f32>()
                    / f32::from(*hours)
            }
            _ => 0.0,
        };
        standing.clauses().map(|clause| worth(clause.rule)).sum()
    }

    fn in_town(&mut self, sight: &Sight, seen: &CampaignView) -> Action {
        let purse = sight.seen.purse;
        // Loans cost nothing, and the collector looks only at what is left when all is paid back.
        if let Some(loans) = sight.limits(Verb::Borrow) {
            return Action::Borrow(loans.most);
        }
        if self.planned.is_none_or(|(day, _)| day != seen.day) {
            let shopper = Shopper {
                standing: seen,
                style: self.style,
                purse,
                earnings: self.earnings,
            };
            let trade = (self.style.trick == Some(Trick::Trade))
                .then(|| shopper.trade(&mut self.trading))
                .flatten();
            if let Some(action) =
                trade.or_else(|| self.style.shops.then(|| shopper.act()).flatten())
            {
                return action;
            }
            self.weigh_jokers(seen);
            self.outlooks = nudged_tables()
                .map(|table| self.look_ahead(seen, table))
                .collect();
            self.planned = Some((seen.day, purse.worth()));
        }
        let bets = TABLES.into_iter().filter_map(|table| {
            self.weigh(sight, seen, table)
                .map(|(gain, stake)| (gain, Action::Bet(table, stake)))
        });
        if let Some((_, bet)) = best_of(bets).filter(|(gain, _)| *gain > self.rest(seen)) {
            return bet;
        }
        let earned = self
            .planned
            .map_or(Won::ZERO, |(_, worth)| purse.worth() - worth);
        self.earnings +=
            0.12 * ((earned.0 as f32 / seen.period().unit.0 as f32).max(0.0) - self.earnings);
        Action::Sleep
    }

    fn in_round(&self, sight: &Sight, seen: &CampaignView, table: Table) -> Option<Action> {
        let candidates = match (&sight.seen.table_view, &seen.nudge_target) {
            (Some(TableView::Marble(game)), _) => {
                let best = game
                    .landings
                    .iter()
                    .max_by_key(|landing| Solution::get().of_move(landing).merit());
                return best.map(|landing| Action::Move(landing.steps));
            }
            (Some(TableView::Blackjack(hands)), _) => {
                return blackjack::act(seen, self.outlook(table)?, hands, sight.seen.purse.cash);
            }
            (Some(TableView::Poker(hand)), _) => {
                return poker::act(seen, self.outlook(table)?, hand, self.power);
            }
            (_, Some(NudgeTarget::Faces(game, faces))) => {
                deals::roll_candidates(seen, *game, *faces)
            }
            (_, nudge_target) => deals::card_candidates(seen, table, nudge_target.as_ref()?),
        };
        let outlook = self.outlook(table)?;
        let worth = |nudges| {
            Some((
                outlook.of_preview(seen, &seen.preview(nudges).ok()?)?,
                Action::Confirm(nudges),
            ))
        };
        let still = Nudges::NONE;
        best_of([still].into_iter().chain(candidates).filter_map(worth)).map(|(_, action)| action)
    }
}

impl Player for Expert {
    fn act(&mut self, sight: &Sight) -> Option<Action> {
        let seen = sight.seen.campaign()?;
        match (seen.wager, seen.incident) {
            (Some(wager), _) => self.in_round(sight, seen, wager.table),
            (_, Some(incident)) => self.answer(sight, seen, incident),
            _ => Some(sight.obvious().unwrap_or_else(|| self.in_town(sight, seen))),
        }
    }
}
