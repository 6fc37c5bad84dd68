//! The campaign: the house cheats, so cheat back.
//!
//! It is played through [`Run`](super::Run) like any other mode. [`CampaignView`] is all that the player
//! can know of it:
//!
//! - [`Standing`] holds the state, and its methods give every number in force: limits, risk,
//!   prices, what is due.
//! - [`CampaignView::preview`] says, for free, all that some [`Nudges`] would do; [`Action::Confirm`] then
//!   does it.
//! - [`Standing::pay_table`], [`CampaignView::wolnam_pay_table`], [`Standing::advise`],
//!   [`Standing::nudge_odds`] and [`Standing::prize`] are the exact odds and payouts under every
//!   [`Rule`] that holds.
//! - [`CampaignEvent`] are its events and [`Illegal`] its refusals.
//!
//! | table | after [`Action::Bet`] |
//! |---|---|
//! | chinchiro, slots, Wolnam-ppong | `Confirm` settles, with or without nudges |
//! | blackjack | the last card dealt to the player may be nudged. `Confirm` lets it stand; so does the next move, if the hand has one |
//! | poker | plays and discards as in free play, with a `Confirm` at any time to nudge the hand |
//! | Marble | `Move` until the match ends, or `Leave` to give it up |

mod charm;
mod days;
mod effect;
mod incident;
mod listed;
mod news;
mod nudge;
mod numbers;
mod odds;
mod payout;
mod possible;
mod rounds;
mod settle;
mod shared_view;
mod shop;
mod standing;
mod start;
mod terms;
#[cfg(test)]
pub mod tests;

use std::ops::Deref;

use serde::{Deserialize, Serialize};

pub use charm::{Charm, Family, HeldCharm, HouseRule, Trinket};
pub use days::Collection;
pub use effect::{Percent, Rule, RuleCondition, RuleEffect, Scope};
pub use incident::{Answer, Consequence, Incident, IncidentChoice};
pub use news::{CampaignEvent, Illegal};
pub use nudge::{NudgeTarget, Nudges, Penalty, Preview};
pub use numbers::{Period, PokerPrize, Rival, Units, numbers};
pub use payout::{HandFacts, Payout, PayoutRules, RoundDetail, RoundOutcome};
pub use shop::ShelfOffer;
pub use standing::{LastRound, Seat, Standing, Wager};
pub use start::{Background, Tier};
pub use terms::{ActiveRule, FiredRule, RuleSource};

use crate::rules::cards::Card;
use crate::rules::purse::Purse;
pub use crate::rules::seen::Due;
pub use crate::rules::tables::poker::joker::Rarity;
use crate::rules::tables::wolnam::{self, Wolnam};
use crate::rules::tables::{LEAST_STAKE, TableView};
use crate::rules::town::{OPENING_DEBT, Town};
use crate::rules::turn::Turn;
use crate::rules::{Action, Day, Ending, Event, Limits, Refusal, Table, Verb, Won};
use effect::EffectKind;
use rounds::Round;

/// The campaign's tables, in the order of the town.
pub const TABLES: [Table; 6] = [
    Table::Chinchiro,
    Table::Slots,
    Table::Wolnam,
    Table::Blackjack,
    Table::Poker,
    Table::Marble,
];
/// No shelf, row of slots or morning event has more places than this.
pub const MOST_PLACES: usize = 6;

/// Whether `table` has a nudge, and so heat.
pub fn has_nudge(table: Table) -> bool {
    TABLES.contains(&table) && table != Table::Marble
}

fn tell(turn: &mut Turn, news: CampaignEvent) {
    turn.tell(Event::Campaign(news));
}

/// A campaign as the player sees it. It derefs to its [`Standing`].
///
/// An open round of cards or Marble is also in [`CampaignView::felt`](super::Seen::felt), as in free play.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct CampaignView {
    pub standing: Standing,
    /// From the signing on, two cards always lie here. Only playing them brings two more.
    pub wolnam: wolnam::WolnamView,
    /// The third card to come, with [`RuleEffect::Peek`].
    pub peeked: Option<Card>,
    /// What may be nudged now.
    pub nudge_target: Option<NudgeTarget>,
}

impl Deref for CampaignView {
    type Target = Standing;
    fn deref(&self) -> &Standing {
        &self.standing
    }
}

impl CampaignView {
    /// What [`Action::Confirm`] would do with `nudges`, or why it would be refused. With
    /// [`Nudges::NONE`], the table as it lies.
    pub fn preview(&self, nudges: Nudges) -> Result<Preview, Refusal> {
        self.standing.preview(
            self.nudge_target.as_ref().ok_or(Illegal::NothingToNudge)?,
            nudges,
        )
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(in crate::rules) struct Campaign {
    pub town: Town,
    standing: Standing,
    wolnam: Wolnam,
    /// There is one exactly when the standing has a wager.
    round: Option<Round>,
}

impl Campaign {
    pub fn new(background: Background, tier: Tier) -> Self {
        Self {
            town: Town::default(),
            standing: Standing::new(background, tier),
            wolnam: Wolnam::default(),
            round: None,
        }
    }

    pub fn seen(&self) -> CampaignView {
        let peek = self.standing.granting(Table::Wolnam, EffectKind::Peek);
        let peeked = peek.and(self.wolnam.top());
        CampaignView {
            standing: self.standing.clone(),
            wolnam: self.wolnam.seen(),
            peeked,
            nudge_target: self.nudge_target(),
        }
    }

    pub fn table_view(&self) -> Option<TableView> {
        Some(match self.round.as_ref()? {
            Round::Faces(_) => return None,
            Round::Wolnam => TableView::Wolnam(self.wolnam.seen()),
            Round::Blackjack(round) => TableView::Blackjack(round.seen().clone()),
            Round::Poker(round) => TableView::Poker(round.seen(&self.standing.jokers())),
            Round::Marble(game) => TableView::Marble(game.seen()),
        })
    }

    pub fn offer(&self, purse: Purse, verb: Verb) -> Result<Option<Limits>, Refusal> {
        let standing = &self.standing;
        let allowed = match verb {
            _ if !self.town.signed => return self.town.offer(purse, Won::ZERO, verb),
            Verb::Yes | Verb::No | Verb::Bet(Table::Duel) => Err(Refusal::NotHere),
            Verb::Choose(at) => standing.may_choose(at, purse.cash).map(drop),
            _ if standing.incident.is_some() => Err(Illegal::ChooseFirst.into()),
            Verb::Reorder if standing.charms.len() < 2 => Err(Illegal::TooFewCharms.into()),
            Verb::Reorder => Ok(()),
            _ if self.round.is_some() => self.offer_in_round(purse, verb),
            Verb::Bet(table) => return standing.may_bet(table, purse.cash).map(Some),
            Verb::Confirm => Err(Illegal::NothingToNudge.into()),
            Verb::Blackjack(_) | Verb::Poker(_) | Verb::Move | Verb::Leave => {
                Err(Illegal::NoRound.into())
            }
            Verb::Buy(at) => standing.may_buy(at, purse.cash).map(drop),
            Verb::Sell(slot) => Ok(standing.held(slot).map(drop)?),
            Verb::Reroll if purse.cash < standing.reroll_price() => Err(Refusal::NoCash {
                needed: standing.reroll_price(),
            }),
            Verb::Reroll => Ok(()),
            _ => return self.town.offer(purse, standing.ceiling(), verb),
        };
        allowed.map(|()| None)
    }

    /// Plays an action that [`Self::offer`] has allowed.
    pub fn apply(&mut self, turn: &mut Turn, action: &Action) -> Result<(), Refusal> {
        match *action {
            Action::Yes => self.sign(turn),
            Action::Sleep => self.sleep(turn),
            Action::Choose(at) => self.standing.choose(turn, at)?,
            Action::Buy(at) => self.standing.buy(turn, at)?,
            Action::Sell(slot) => self.standing.sell(turn, slot)?,
            Action::Reroll => self.standing.reroll(turn),
            Action::Reorder { from, to } => self.standing.reorder(turn, from, to)?,
            Action::Bet(table, stake) => self.bet(turn, table, stake),
            Action::Confirm(nudges) => self.confirm(turn, nudges)?,
            Action::Blackjack(_) | Action::Poker(_) | Action::Move(_) | Action::Leave => {
                self.play(turn, action)?
            }
            _ => self.town.apply(turn, action)?,
        }
        if let Some(ending) = self.verdict(*turn.purse) {
            turn.end(ending);
        }
        Ok(())
    }

    /// The ending reached between rounds, if any. Nobody is ruined who has a charm to sell or a
    /// choice to make.
    fn verdict(&self, purse: Purse) -> Option<Ending> {
        let standing = &self.standing;
        let plain = self
            .town
            .verdict(purse, standing.ceiling(), LEAST_STAKE)
            .filter(|_| self.round.is_none())?;
        let hope = !standing.charms.is_empty() || standing.incident.is_some();
        (plain == Ending::Free || !hope).then(|| standing.fate(plain))
    }

    fn sign(&mut self, turn: &mut Turn) {
        self.town
            .sign(turn, self.standing.background.cash(), OPENING_DEBT);
        self.standing.draw_house_rules(turn);
        self.standing.begin_day(turn, Day::FIRST);
        self.wolnam.deal_playable(turn);
    }

    fn sleep(&mut self, turn: &mut Turn) {
        let day = self.town.day;
        self.standing.end_day(turn);
        if day == self.standing.period().last_day {
            // Nobody is collected with a winning ticket in their pocket.
            if self.town.lottery.prizes() > Won::ZERO {
                self.town.lottery.claim(turn);
            }
            if let Some(ending) = self.standing.collect(turn) {
                return turn.end(ending);
            }
        }
        self.town.next_day(turn);
        self.standing.begin_day(turn, self.town.day);
    }
}
