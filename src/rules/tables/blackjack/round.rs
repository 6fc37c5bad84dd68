//! One round, from the deal to the verdicts.
//!
//! After [`BlackjackRound::deal`] and after each [`BlackjackRound::play`], the host calls [`BlackjackRound::advance`] until
//! the player has a decision or the round is over. It stops after every card dealt to the player,
//! so that the host may change it.

use serde::{Deserialize, Serialize};

use super::hand::is_natural;
use super::{
    BlackjackEvent, BlackjackPlay, BlackjackVariant, BlackjackView, Recipient, Verdict, odds,
};
use crate::rules::cards::{Card, Rank};
use crate::rules::chance::Stream;
use crate::rules::odds::Forecast;
use crate::rules::turn::Turn;
use crate::rules::{self, Refusal, Settlement, ShownPieces, Won};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct BlackjackRound {
    table: BlackjackView,
    hole: Option<Card>,
    peeked: bool,
    /// The odds at the deal, less what each move has cost, so that a mistake is not booked as bad
    /// luck.
    forecast: Forecast,
}

/// Where [`BlackjackRound::advance`] stopped.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Progress {
    /// Another card has been dealt to the player: see [`BlackjackRound::fresh`].
    Dealt,
    /// The player must choose a [`BlackjackPlay`].
    Decide,
    /// The host settles this, and drops the round.
    Over(Settlement),
}

impl BlackjackRound {
    /// Takes the stake and deals. The player's second card is left fresh, and the dealer has not
    /// peeked.
    pub(in crate::rules) fn deal(turn: &mut Turn, game: BlackjackVariant, stake: Won) -> Self {
        turn.purse.stake(stake);
        let forecast = odds::forecast(game, stake, turn.purse.cash);
        let mut round = Self {
            table: BlackjackView::new(game, stake),
            hole: None,
            peeked: false,
            forecast,
        };
        round.tell(turn, BlackjackEvent::Opened { game, stake });
        round.deal_to(turn, Recipient::Hand(0));
        if game == BlackjackVariant::Casino {
            round.deal_to(turn, Recipient::Dealer);
        }
        round.deal_to(turn, Recipient::Hand(0));
        if game == BlackjackVariant::Casino {
            round.hole = Some(round.draw(turn));
            round.tell(turn, BlackjackEvent::HoleDealt);
        }
        round
    }

    pub fn seen(&self) -> &BlackjackView {
        &self.table
    }

    /// The player's cards, then those that the dealer shows.
    pub(in crate::rules) fn cards(&self) -> Vec<Card> {
        self.table
            .hands
            .iter()
            .flat_map(|hand| &hand.cards)
            .chain(&self.table.dealer)
            .copied()
            .collect()
    }

    /// The card just dealt to the player, until the round advances past it.
    pub fn fresh(&self) -> Option<Card> {
        self.table
            .hand()?
            .cards
            .last()
            .copied()
            .filter(|_| self.table.fresh)
    }

    /// Changes the rank of the fresh card, if there is one.
    pub(in crate::rules) fn set_fresh(&mut self, rank: Rank) {
        let hand = self
            .table
            .hands
            .get_mut(self.table.active)
            .filter(|_| self.table.fresh);
        if let Some(card) = hand.and_then(|hand| hand.cards.last_mut()) {
            card.rank = rank;
        }
    }

    /// Makes a move, taking a second stake if it needs one. Call it only after
    /// [`Progress::Decide`].
    pub(in crate::rules) fn play(
        &mut self,
        turn: &mut Turn,
        play: BlackjackPlay,
    ) -> Result<(), Refusal> {
        self.table.offer(play, turn.purse.cash)?;
        let advice = odds::advise(&self.table, turn.purse.cash);
        let (hand, best, cost) = (
            self.table.active,
            advice.best().unwrap_or(play),
            advice.cost(play, self.table.stake),
        );
        self.forecast.mean -= cost;
        if play.raises() {
            turn.purse.stake(self.table.stake);
        }
        self.tell(
            turn,
            BlackjackEvent::Played {
                hand,
                play,
                best,
                cost,
            },
        );
        if play != BlackjackPlay::Stand {
            self.deal_to(turn, Recipient::Hand(hand));
        }
        Ok(())
    }

    /// Lets the fresh card stand, and goes on to the next stop.
    pub(in crate::rules) fn advance(&mut self, turn: &mut Turn) -> Progress {
        self.table.fresh = false;
        if !std::mem::replace(&mut self.peeked, true) {
            if self.table.dealer_peeks() {
                self.tell(turn, BlackjackEvent::Peeked);
            }
            if self.dealer_has_natural() {
                return Progress::Over(self.finish(turn));
            }
        }
        let next = self.table.active + 1;
        if !self.table.is_hand_over() {
            Progress::Decide
        } else if next < self.table.hands.len() {
            self.deal_to(turn, Recipient::Hand(next));
            Progress::Dealt
        } else {
            Progress::Over(self.finish(turn))
        }
    }

    /// Advances without pausing on cards. Returns the round if it is over.
    pub(in crate::rules) fn run_on(&mut self, turn: &mut Turn) -> Option<Settlement> {
        loop {
            match self.advance(turn) {
                Progress::Dealt => {}
                Progress::Decide => return None,
                Progress::Over(settlement) => return Some(settlement),
            }
        }
    }

    pub(in crate::rules) fn is_possible(&self) -> bool {
        let BlackjackView {
            game,
            stake,
            ref hands,
            active,
            ref dealer,
            hole,
            fresh,
        } = self.table;
        let casino = game == BlackjackVariant::Casino;
        let dealt = |(at, hand): (usize, &super::Hand)| match hand.cards.len() {
            0 => false,
            1 => at > active,
            count => at <= active && !super::HandTotal::of(&hand.cards[..count - 1]).is_bust(),
        };
        stake > Won::ZERO
            && (1..=1 + usize::from(casino)).contains(&hands.len())
            && active < hands.len()
            && hands.iter().enumerate().all(dealt)
            && (dealer.len(), hole, self.hole.is_some()) == (casino.into(), casino, casino)
            && (fresh || self.peeked && !self.table.is_hand_over())
            && !(self.peeked && self.dealer_has_natural())
    }

    fn dealer_has_natural(&self) -> bool {
        matches!((&self.table.dealer[..], self.hole), (&[up], Some(hole)) if is_natural(&[up, hole]))
    }

    fn finish(&mut self, turn: &mut Turn) -> Settlement {
        let naturals = (self.table.has_natural(), self.dealer_has_natural());
        if let Some(hole) = self.hole.take() {
            self.tell(turn, BlackjackEvent::Revealed(hole));
        }
        let standing = self
            .table
            .hands
            .iter()
            .map(|hand| hand.total())
            .filter(|total| !total.is_bust());
        if let Some(player) = standing
            .map(|total| total.points())
            .max()
            .filter(|_| naturals == (false, false))
        {
            while self
                .table
                .game
                .dealer_draws(self.table.dealer_total(), player)
            {
                self.deal_to(turn, Recipient::Dealer);
            }
        }
        let table = &self.table;
        let mut total = Won::ZERO;
        for (at, hand) in table.hands.iter().enumerate() {
            let verdict = match naturals {
                (true, true) => Verdict::Push,
                (true, false) => Verdict::Natural,
                (false, true) => Verdict::DealerNatural,
                (false, false) => {
                    Verdict::between(hand.total().points(), table.dealer_total().points())
                }
            };
            let net = verdict.net(hand.stake(table.stake));
            total += net;
            turn.tell(rules::Event::Blackjack(BlackjackEvent::Judged {
                hand: at,
                verdict,
                net,
            }));
        }
        let (shown, forecast) = (ShownPieces::Cards(self.cards()), self.forecast);
        Settlement {
            table: table.game.table(),
            stake: table.staked(),
            net: total,
            shown,
            forecast,
        }
    }

    fn draw(&self, turn: &mut Turn) -> Card {
        Card::draw(&mut turn.chance(Stream::Table(self.table.game.table())))
    }

    fn deal_to(&mut self, turn: &mut Turn, to: Recipient) {
        let card = self.draw(turn);
        self.tell(turn, BlackjackEvent::Dealt { to, card });
        self.table.fresh = to != Recipient::Dealer;
    }

    fn tell(&mut self, turn: &mut Turn, event: BlackjackEvent) {
        self.table.follow(event);
        turn.tell(rules::Event::Blackjack(event));
    }
}
