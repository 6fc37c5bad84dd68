//! Free play's poker: a climb of rounds with rising targets, and a joker to pick after each.

use std::iter;

use crate::rules::action::{RoundAction, RoundVerb};
use crate::rules::chance::Stream;
use crate::rules::host::{ContestResult, DealTerms, FromTableEvents, PokerTerms, TableHost};
use crate::rules::tables::poker::ladder::{targets, weights};
use crate::rules::tables::poker::{
    Allowance, HeldJoker, Joker, LadderView, PokerAction, PokerEvent, PokerRefusal, PokerRound,
    PokerVerb, SLOTS,
};
use crate::rules::turn::Turn;
use crate::rules::{Ending, Refusal, Table, Won};

/// How many jokers are offered after a round.
pub const OFFERS: usize = 3;

#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) struct Ladder {
    /// The round being played, counted from 1. While jokers are on offer, the one just won.
    pub number: usize,
    pub jokers: Vec<HeldJoker>,
    /// Empty except between rounds.
    pub offers: Vec<Joker>,
}

impl Default for Ladder {
    fn default() -> Self {
        Self {
            number: 1,
            jokers: Vec::new(),
            offers: Vec::new(),
        }
    }
}

impl Ladder {
    pub fn view(&self) -> LadderView {
        LadderView {
            round: self.number,
            offers: self.offers.clone(),
        }
    }

    pub fn next_deal(&self) -> DealTerms {
        DealTerms {
            poker_target: targets().get(self.number - 1).copied().unwrap_or(u64::MAX),
            poker_allowance: Allowance::new(&self.jokers, 0),
            ..DealTerms::plain(Table::Poker, Won::ZERO)
        }
    }

    pub fn offer(&self, host: &TableHost, verb: PokerVerb) -> Result<(), Refusal> {
        if !self.offers.is_empty() {
            match verb {
                PokerVerb::Pick | PokerVerb::Skip => return Ok(()),
                PokerVerb::Play | PokerVerb::Discard => return Err(PokerRefusal::PickFirst.into()),
                PokerVerb::Reorder => {}
            }
        }
        host.offer(RoundVerb::Poker(verb), Won::ZERO, &self.jokers)
    }

    /// Plays an action that [`Self::offer`] has allowed.
    pub fn apply(
        &mut self,
        host: &mut TableHost,
        turn: &mut Turn<impl FromTableEvents>,
        action: &PokerAction,
    ) -> Result<(), Refusal> {
        match *action {
            PokerAction::Pick { offer, replace } => self.pick(turn, offer, replace)?,
            PokerAction::Skip => turn.tell(PokerEvent::Skipped),
            PokerAction::Play(_) | PokerAction::Discard(_) | PokerAction::Reorder { .. } => {
                return self.play(host, turn, action);
            }
        }
        self.offers.clear();
        self.number += 1;
        host.deal(turn, &self.next_deal());
        Ok(())
    }

    fn play(
        &mut self,
        host: &mut TableHost,
        turn: &mut Turn<impl FromTableEvents>,
        action: &PokerAction,
    ) -> Result<(), Refusal> {
        let mut terms = PokerTerms {
            jokers: self.jokers.clone(),
            most_targets: 1,
        };
        let result = host.play(turn, RoundAction::Poker(action), &mut terms)?;
        self.jokers = terms.jokers;
        if let Some(ContestResult::Poker { score, target }) = result
            && score >= target
        {
            turn.tell(PokerEvent::Cleared { round: self.number });
            if !self.is_at_top() {
                self.draw_offers(turn);
            }
        }
        Ok(())
    }

    fn draw_offers(&mut self, turn: &mut Turn<impl From<PokerEvent>>) {
        // Each joker that is not held goes in as many times as its weight.
        let mut lots = Vec::new();
        for joker in Joker::all() {
            if self.jokers.iter().all(|held| held.joker != joker) {
                let weight = weights().get(&joker.rarity()).copied().unwrap_or(1);
                lots.extend(iter::repeat_n(joker, weight));
            }
        }
        for _ in 0..OFFERS {
            if let Some(drawn) = turn.chance(Stream::Shop).choose(&lots) {
                lots.retain(|joker| *joker != drawn);
                self.offers.push(drawn);
            }
        }
        turn.tell(PokerEvent::Offered(self.offers.clone()));
    }

    fn pick(
        &mut self,
        turn: &mut Turn<impl From<PokerEvent>>,
        offer: usize,
        replace: Option<usize>,
    ) -> Result<(), PokerRefusal> {
        let offers = self.offers.len();
        let held = self.jokers.len();
        let Some(&joker) = self.offers.get(offer) else {
            return Err(PokerRefusal::NoSuchOffer { offers });
        };
        let replaced = match replace {
            Some(slot) if slot >= held => return Err(PokerRefusal::NoSuchJoker { held }),
            Some(slot) => Some(self.jokers.remove(slot).joker),
            None if held >= SLOTS => Some(self.jokers.remove(0).joker),
            None => None,
        };
        let slot = replace.unwrap_or(self.jokers.len());
        self.jokers.insert(slot, HeldJoker::new(joker));
        turn.tell(PokerEvent::Picked {
            joker,
            slot,
            replaced,
        });
        Ok(())
    }

    fn is_at_top(&self) -> bool {
        self.number >= targets().len()
    }

    /// The ending that `round`, the latest one, has brought.
    pub fn ending(&self, round: &PokerRound) -> Option<Ending> {
        if round.is_reached() {
            self.is_at_top().then_some(Ending::Won)
        } else {
            round.is_spent().then_some(Ending::Lost)
        }
    }

    pub fn is_possible(&self, round: &PokerRound) -> bool {
        let is_picking = round.is_reached() && !self.is_at_top();
        let offers = if is_picking { OFFERS } else { 0 };
        (1..=targets().len()).contains(&self.number)
            && self.jokers.len() <= SLOTS
            && self.offers.len() == offers
    }
}
