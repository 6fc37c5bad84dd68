//! The campaign's expert. The other serious bots are this one with an ability taken away or an
//! exploit added.
//!
//! Each morning it shops, then works out an [`Outlook`] for every table. It plays wherever an hour
//! gains most, and nudges when the money now is worth more than the heat and the risk will cost
//! over the days ahead.

#[cfg(test)]
mod appraisal;
mod blackjack;
mod deals;
mod mornings;
mod nudge_costs;
mod outlook;
mod poker;
mod rounds;
mod shopping;
mod style;
mod tastes;

use crate::sim::best::{Best, Rated};

use outlook::Outlook;
use shopping::Shopper;
pub use style::{ExpertStyle, Exploit, Nerve};

use super::poker::{round_score, scoring_order};
use super::strategy::{BotView, Strategy};
use crate::rules::modes::campaign::{
    CampaignView, RuleCondition, RuleEffect, Standing, TABLES, has_nudge, numbers,
};

use crate::rules::tables::poker::HeldJoker;
use crate::rules::tables::rolled::RolledGame;
use crate::rules::{Action, Day, Limits, Table, Verb, Won};

/// What the bot expects to earn before it has any record, in units a day.
const FIRST_EARNINGS: f32 = 90.0;
/// The least useful hour of a day, as a share of the day's earnings.
const SPARE_HOUR: f32 = 0.015;
/// How far one day's earnings move what the bot expects of the next.
const LEARNING_RATE: f32 = 0.12;

pub struct Expert {
    style: ExpertStyle,
    /// In units a day, recent days counting most.
    earnings: f32,
    /// When `outlooks` were made.
    planned: Option<DayStart>,
    /// One for each table that has a nudge.
    outlooks: Vec<Outlook>,
    /// The jokers last weighed, and what a poker round should score with them.
    jokers: Vec<HeldJoker>,
    poker_score: f64,
    /// Whether the last charm was bought only to be sold.
    trading: bool,
}

#[derive(Clone, Copy)]
struct DayStart {
    day: Day,
    /// The player's cash less debt, after shopping.
    worth: Won,
}

fn nudged_tables() -> impl Iterator<Item = Table> {
    TABLES.into_iter().filter(|table| has_nudge(*table))
}

impl Expert {
    pub fn new(style: ExpertStyle) -> Self {
        Self {
            style,
            earnings: FIRST_EARNINGS,
            planned: None,
            outlooks: Vec::new(),
            jokers: Vec::new(),
            poker_score: 0.0,
            trading: false,
        }
    }

    /// Weighing jokers is slow, so it is done again only when they change or have grown by a
    /// quarter.
    fn weigh_jokers(&mut self, standing: &Standing) {
        let mut jokers = standing.charms.jokers();
        jokers.sort_by_key(scoring_order);
        let is_stale = |(then, now): (&HeldJoker, &HeldJoker)| {
            then.joker != now.joker || then.growth.abs_diff(now.growth) > then.growth / 4
        };
        if self.poker_score == 0.0
            || self.jokers.len() != jokers.len()
            || self.jokers.iter().zip(&jokers).any(is_stale)
        {
            self.poker_score = round_score(&jokers);
            self.jokers = jokers;
        }
    }

    fn look_ahead(&self, standing: &Standing, table: Table) -> Outlook {
        let known = self
            .outlook(table)
            .and_then(|old| old.deals_under(standing));
        let deals = match known {
            // Poker's depend on the jokers and the target as well as on the rules.
            Some(deals) if table != Table::Poker => deals.to_vec(),
            _ => deals::usual(standing, table, self.poker_score),
        };
        let spare_hour = self.earnings * SPARE_HOUR;
        Outlook::new(standing, table, self.style.nerve, deals, spare_hour)
    }

    fn outlook(&self, table: Table) -> Option<&Outlook> {
        self.outlooks.iter().find(|outlook| outlook.table == table)
    }

    /// The stake to play a round of `table` for, and what that gains.
    fn best_stake(&self, seen: &CampaignView, table: Table, stakes: Limits) -> Option<Rated<Won>> {
        let top = stakes.most;
        let worth = match table {
            Table::Chinchiro | Table::Slots | Table::Blackjack | Table::Poker => {
                let outlook = self.outlook(table)?;
                match RolledGame::at(table) {
                    Some(game) if seen.at(game.table()).bias(game).stuck.is_some() => {
                        outlook.gain(seen, &deals::rolled(seen, game), top)
                    }
                    _ => outlook.gain(seen, &outlook.deals, top),
                }
            }
            Table::Wolnam => return self.best_wolnam_stake(seen, stakes),
            // A win brings a better rival, so a match is rated at the last rival's prize.
            Table::Marble => seen.at(table).prize(top, numbers().rivals.last()?.pays).0 as f32,
            Table::Duel => return None,
        };
        Some(Rated { worth, choice: top })
    }

    /// Here two cards are on the table before the stake is chosen.
    fn best_wolnam_stake(&self, seen: &CampaignView, stakes: Limits) -> Option<Rated<Won>> {
        if self.style.exploit == Some(Exploit::Dodge) && seen.wolnam.chance().to_f64() < 0.25 {
            return None;
        }
        let outlook = self.outlook(Table::Wolnam)?;
        let deals = deals::wolnam_now(seen);
        let mut best = Best::new();
        for stake in [stakes.most, stakes.least] {
            best.consider(outlook.gain(seen, &deals, stake), stake);
        }
        let mut best = best.rated()?;
        // A bad deal has to be played before there can be a good one, so it is rated no
        // lower than a usual round.
        best.worth = best
            .worth
            .max(outlook.gain(seen, &outlook.deals, stakes.most));
        Some(best)
    }

    /// The bet that gains most an hour, unless going to bed gains more.
    fn best_bet(&self, view: &BotView, seen: &CampaignView) -> Option<Action> {
        let mut best = Best::new();
        for table in TABLES {
            if self.style.table.is_none_or(|only| only == table)
                && let Some(stakes) = view.limits(Verb::Bet(table))
                && let Some(stake) = self.best_stake(seen, table, stakes)
            {
                let hours = f32::from(numbers().table(table).hours);
                best.consider(stake.worth / hours, Action::Bet(table, stake.choice));
            }
        }
        best.choice_above(self.resting_hour(seen))
    }

    /// What an hour is worth if the bot goes to bed now.
    fn resting_hour(&self, standing: &Standing) -> f32 {
        let mut worth = 0.0;
        for rule in standing.rules().all().map(|active| active.rule) {
            if let RuleEffect::Wage(units) = rule.does {
                worth += f32::from(units) * standing.today.period().unit.0 as f32;
            }
            if let RuleEffect::Cool(pips) = rule.does
                && rule.when == [RuleCondition::Rested(standing.today.hours)]
            {
                worth += self.cooling_worth(standing, pips as i8) / f32::from(standing.today.hours);
            }
        }
        worth
    }

    /// What it would be worth for every table to cool by `pips` tonight.
    fn cooling_worth(&self, standing: &Standing, pips: i8) -> f32 {
        self.outlooks
            .iter()
            .map(|outlook| outlook.cooling_worth(standing, pips))
            .sum()
    }

    fn in_town(&mut self, view: &BotView, seen: &CampaignView) -> Action {
        let purse = view.seen.purse;
        // Loans cost nothing, and the collector looks only at what is left when all is paid back.
        if let Some(loans) = view.limits(Verb::Borrow) {
            return Action::Borrow(loans.most);
        }
        if self.planned.is_none_or(|start| start.day != seen.today.day) {
            if let Some(action) = self.shop(view, seen) {
                return action;
            }
            self.weigh_jokers(seen);
            self.outlooks = nudged_tables()
                .map(|table| self.look_ahead(seen, table))
                .collect();
            self.planned = Some(DayStart {
                day: seen.today.day,
                worth: purse.worth(),
            });
        }
        if let Some(bet) = self.best_bet(view, seen) {
            return bet;
        }
        if let Some(start) = self.planned {
            let units = (purse.worth() - start.worth).0 as f32 / seen.today.period().unit.0 as f32;
            self.earnings += LEARNING_RATE * (units.max(0.0) - self.earnings);
        }
        Action::Sleep
    }

    fn shop(&mut self, view: &BotView, standing: &Standing) -> Option<Action> {
        let shopper = Shopper {
            standing,
            style: self.style,
            purse: view.seen.purse,
            earnings: self.earnings,
        };
        if self.style.exploit == Some(Exploit::Trade)
            && let Some(trade) = shopper.trade(&mut self.trading)
        {
            return Some(trade);
        }
        if self.style.shops {
            shopper.act()
        } else {
            None
        }
    }
}

impl Strategy for Expert {
    fn act(&mut self, view: &BotView) -> Option<Action> {
        let seen = view.seen.campaign()?;
        if let Some(wager) = seen.wager {
            return self.in_round(view, seen, wager.table);
        }
        if let Some(incident) = seen.mornings.incident {
            return self.answer(view, seen, incident);
        }
        Some(
            view.obvious_move()
                .unwrap_or_else(|| self.in_town(view, seen)),
        )
    }
}
