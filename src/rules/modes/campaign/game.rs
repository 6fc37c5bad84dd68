//! Which actions a campaign allows, and where each is played.

use serde::{Deserialize, Serialize};

use super::event::FromCampaignEvents;
use super::numbers::TABLES;
use super::play::{collection, days, mornings, nudging, rounds, shopping};
use super::standing::Standing;
use super::start::{Background, Tier};
use super::state::HouseRules;
use super::{possible, shared_view};
use crate::rules::action::{ActionGroup, ShopVerb, TownAction, TownVerb, VerbGroup};
use crate::rules::chance::Stream;
use crate::rules::host::TableHost;
use crate::rules::purse::Purse;
use crate::rules::tables::LEAST_STAKE;
use crate::rules::town::Town;
use crate::rules::turn::Turn;
use crate::rules::{Day, Ending, Limits, Refusal, Seen, Won};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(in crate::rules) struct Campaign {
    town: Town,
    #[serde(with = "super::saved")]
    pub standing: Standing,
    /// It has a round exactly when the standing has a wager.
    #[serde(flatten)]
    host: TableHost,
}

impl Campaign {
    pub fn new(background: Background, tier: Tier) -> Self {
        Self {
            town: Town::default(),
            standing: Standing::new(background, tier),
            host: TableHost::default(),
        }
    }

    /// Fills in what the campaign adds to `base`.
    pub fn show(&self, base: Seen) -> Seen {
        shared_view::show(&self.standing, &self.host, base).in_town(&self.town)
    }

    pub fn offer(&self, purse: Purse, verb: VerbGroup) -> Result<Option<Limits>, Refusal> {
        let standing = &self.standing;
        if let VerbGroup::Town(answer @ (TownVerb::Yes | TownVerb::No)) = verb {
            return self.town.offer(purse, Won::ZERO, answer);
        }
        self.town.check_signed()?;
        if matches!(verb, VerbGroup::Bet(table) if !TABLES.contains(&table)) {
            return Err(Refusal::NotHere);
        }
        if standing.mornings.incident.is_some() && !matches!(verb, VerbGroup::Choose(_)) {
            return Err(Refusal::ChooseFirst);
        }
        match verb {
            VerbGroup::Town(verb) => {
                self.check_no_round()?;
                return self.town.offer(purse, standing.today.ceiling(), verb);
            }
            VerbGroup::Bet(table) => {
                self.check_no_round()?;
                return standing.at(table).may_bet(purse.cash).map(Some);
            }
            VerbGroup::Round(verb) => rounds::offer(standing, &self.host, verb, purse.cash)?,
            VerbGroup::Leave => rounds::may_resign(standing)?,
            VerbGroup::Confirm => nudging::may_confirm(standing, &self.host)?,
            VerbGroup::Shop(verb) => {
                // The charms may be put in order even in the middle of a round.
                if verb != ShopVerb::Reorder {
                    self.check_no_round()?;
                }
                standing.shop_terms().offer(verb, purse.cash)?;
            }
            VerbGroup::Choose(at) => mornings::may_choose(standing, at, purse.cash)?,
        }
        Ok(None)
    }

    fn check_no_round(&self) -> Result<(), Refusal> {
        match self.standing.wager {
            Some(wager) => Err(Refusal::RoundOpen(wager.table)),
            None => Ok(()),
        }
    }

    /// Plays an action that [`Self::offer`] has allowed.
    pub fn apply(
        &mut self,
        turn: &mut Turn<impl FromCampaignEvents>,
        action: ActionGroup,
    ) -> Result<(), Refusal> {
        let standing = &mut self.standing;
        let host = &mut self.host;
        match action {
            ActionGroup::Town(TownAction::Yes) => self.sign(turn),
            ActionGroup::Town(TownAction::Sleep) => self.sleep(turn),
            ActionGroup::Town(action) => self.town.apply(turn, action)?,
            ActionGroup::Bet(table, stake) => rounds::bet(standing, host, turn, table, stake),
            ActionGroup::Round(action) => rounds::play(standing, host, turn, action)?,
            ActionGroup::Leave => rounds::end_contest(standing, host, turn, None),
            ActionGroup::Confirm(nudges) => nudging::confirm(standing, host, turn, nudges)?,
            ActionGroup::Shop(action) => shopping::apply(standing, turn, action)?,
            ActionGroup::Choose(at) => mornings::choose(standing, turn, at)?,
        }
        if let Some(ending) = self.ending(*turn.purse) {
            turn.end(ending);
        }
        Ok(())
    }

    fn sign(&mut self, turn: &mut Turn<impl FromCampaignEvents>) {
        self.town.sign(turn, self.standing.background.cash());
        self.standing.house_rules = HouseRules::draw(&mut turn.chance(Stream::Story));
        days::begin(&mut self.standing, turn, Day::FIRST);
        self.host.wolnam.deal_playable(turn);
    }

    fn sleep(&mut self, turn: &mut Turn<impl FromCampaignEvents>) {
        days::end(&mut self.standing, turn);
        if self.town.day == self.standing.today.period().last_day {
            self.town.lottery.claim_any_prizes(turn);
            if let Some(ending) = collection::collect(&mut self.standing, turn) {
                turn.end(ending);
                return;
            }
        }
        self.town.next_day(turn);
        days::begin(&mut self.standing, turn, self.town.day);
    }

    /// The ending reached between rounds, if any.
    fn ending(&self, purse: Purse) -> Option<Ending> {
        let standing = &self.standing;
        if self.host.round.is_some() {
            return None;
        }
        let ceiling = standing.today.ceiling();
        let plain = self.town.ending(purse, ceiling, LEAST_STAKE)?;
        if plain.is_win() {
            return Some(standing.tallies.winning_ending());
        }
        // Nobody is ruined who has a charm to sell or a choice to make.
        if !standing.charms.is_empty() || standing.mornings.incident.is_some() {
            return None;
        }
        Some(standing.tallies.losing_ending(plain))
    }

    pub fn is_possible(&self, purse: Purse, ending: Option<Ending>) -> bool {
        let standing = &self.standing;
        if !self.town.signed {
            return *self == Self::new(standing.background, standing.tier)
                && purse == Purse::default()
                && matches!(ending, None | Some(Ending::Declined));
        }
        self.town.is_possible()
            && self.town.day == standing.today.day
            && possible::is_standing_possible(standing)
            && possible::is_round_possible(standing, &self.host, purse)
            && (ending == self.ending(purse) || self.missed_collection(purse, ending))
    }

    /// Whether `ending` is what missing tonight's collection would have left the run with.
    fn missed_collection(&self, purse: Purse, ending: Option<Ending>) -> bool {
        let due = self.standing.today.due(purse);
        due.day == self.town.day
            && due.short > Won::ZERO
            && self.host.round.is_none()
            && ending == Some(collection::ending_if_missed(&self.standing))
    }
}
