//! One round, from the deal to the verdicts.
//!
//! After [`BlackjackRound::deal`] and after each [`BlackjackRound::play`], the host calls
//! [`BlackjackRound::advance`] until the player has a decision or the round is over. It stops after
//! every card dealt to the player, so that the host may change it.

use serde::{Deserialize, Serialize};

use super::hand::is_natural;
use super::{
    BlackjackEvent, BlackjackPlay, BlackjackVariant, BlackjackView, Hand, HandTotal, Recipient,
    Verdict, odds,
};
use crate::rules::cards::{Card, Rank};
use crate::rules::chance::Stream;
use crate::rules::odds::Forecast;
use crate::rules::tables::RoundStop;
use crate::rules::turn::Turn;
use crate::rules::{Refusal, Settlement, ShownPieces, Won};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct BlackjackRound {
    table: BlackjackView,
    hole: Option<Card>,
    peeked: bool,
    /// The odds at the deal, less what each move has cost, so that a mistake is not booked as bad
    /// luck.
    forecast: Forecast,
}

impl BlackjackRound {
    /// Deals for a stake that is already down. The player's second card is left fresh, and the
    /// dealer has not peeked.
    pub(in crate::rules) fn deal(
        turn: &mut Turn<impl From<BlackjackEvent>>,
        game: BlackjackVariant,
        stake: Won,
    ) -> Self {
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

    pub fn view(&self) -> &BlackjackView {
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
        if !self.table.fresh {
            return None;
        }
        self.table.last_card().copied()
    }

    /// Changes the rank of the fresh card, if there is one.
    pub(in crate::rules) fn set_fresh(&mut self, rank: Rank) {
        if self.table.fresh
            && let Some(card) = self.table.last_card_mut()
        {
            card.rank = rank;
        }
    }

    /// Makes a move, taking a second stake if it needs one. Call it only after
    /// [`RoundStop::Decide`].
    pub(in crate::rules) fn play(
        &mut self,
        turn: &mut Turn<impl From<BlackjackEvent>>,
        play: BlackjackPlay,
    ) -> Result<(), Refusal> {
        self.table.offer(play, turn.purse.cash)?;
        let advice = odds::advise(&self.table, turn.purse.cash);
        let hand = self.table.active;
        let best = advice.best().unwrap_or(play);
        let cost = advice.cost(play, self.table.stake);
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
    pub(in crate::rules) fn advance(
        &mut self,
        turn: &mut Turn<impl From<BlackjackEvent>>,
    ) -> RoundStop {
        self.table.fresh = false;
        if !self.peeked {
            self.peeked = true;
            if self.table.dealer_peeks() {
                self.tell(turn, BlackjackEvent::Peeked);
            }
            if self.dealer_has_natural() {
                return RoundStop::Over(self.finish(turn));
            }
        }
        let next = self.table.active + 1;
        if !self.table.is_hand_over() {
            RoundStop::Decide
        } else if next < self.table.hands.len() {
            self.deal_to(turn, Recipient::Hand(next));
            RoundStop::Dealt
        } else {
            RoundStop::Over(self.finish(turn))
        }
    }

    pub(in crate::rules) fn is_possible(&self) -> bool {
        let table = &self.table;
        let is_casino = table.game == BlackjackVariant::Casino;
        let most_hands = if is_casino { 2 } else { 1 };
        let awaits_move = self.peeked && !table.is_hand_over();
        table.stake > Won::ZERO
            && table.hands.len() <= most_hands
            && table.active < table.hands.len()
            && (0..table.hands.len()).all(|at| self.is_hand_possible(at))
            && table.dealer.len() == usize::from(is_casino)
            && table.hole == is_casino
            && self.hole.is_some() == is_casino
            && (table.fresh || awaits_move)
            && !(self.peeked && self.dealer_has_natural())
    }

    /// A hand still to be played has one card, and no hand has taken a card after busting.
    fn is_hand_possible(&self, at: usize) -> bool {
        match &self.table.hands[at].cards[..] {
            [] => false,
            [_] => at > self.table.active,
            [earlier @ .., _] => at <= self.table.active && !HandTotal::of(earlier).is_bust(),
        }
    }

    fn dealer_has_natural(&self) -> bool {
        let (&[up], Some(hole)) = (&self.table.dealer[..], self.hole) else {
            return false;
        };
        is_natural(&[up, hole])
    }

    /// Turns the hole card, plays the dealer's hand, and judges the player's.
    fn finish(&mut self, turn: &mut Turn<impl From<BlackjackEvent>>) -> Settlement {
        let natural_verdict = self.natural_verdict();
        if let Some(hole) = self.hole.take() {
            self.tell(turn, BlackjackEvent::Revealed(hole));
        }
        if natural_verdict.is_none() {
            self.play_dealer(turn);
        }
        let table = &self.table;
        let dealer = table.dealer_total().points();
        let mut total = Won::ZERO;
        for (at, hand) in table.hands.iter().enumerate() {
            let verdict =
                natural_verdict.unwrap_or(Verdict::between(hand.total().points(), dealer));
            let net = verdict.net(hand.stake(table.stake));
            total += net;
            turn.tell(BlackjackEvent::Judged {
                hand: at,
                verdict,
                net,
            });
        }
        Settlement {
            table: table.game.table(),
            stake: table.staked(),
            net: total,
            shown: ShownPieces::Cards(self.cards()),
            forecast: self.forecast,
        }
    }

    /// The verdict, if a natural on either side has decided the round.
    fn natural_verdict(&self) -> Option<Verdict> {
        let player = self.table.has_natural();
        let dealer = self.dealer_has_natural();
        if player && dealer {
            Some(Verdict::Push)
        } else if player {
            Some(Verdict::Natural)
        } else if dealer {
            Some(Verdict::DealerNatural)
        } else {
            None
        }
    }

    /// He draws only if a hand of the player's has not bust.
    fn play_dealer(&mut self, turn: &mut Turn<impl From<BlackjackEvent>>) {
        let totals = self.table.hands.iter().map(Hand::total);
        let standing = totals.filter(|total| !total.is_bust());
        let Some(player) = standing.map(HandTotal::points).max() else {
            return;
        };
        let game = self.table.game;
        while game.dealer_draws(self.table.dealer_total(), player) {
            self.deal_to(turn, Recipient::Dealer);
        }
    }

    fn draw(&self, turn: &mut Turn<impl From<BlackjackEvent>>) -> Card {
        Card::draw(&mut turn.chance(Stream::Table(self.table.game.table())))
    }

    fn deal_to(&mut self, turn: &mut Turn<impl From<BlackjackEvent>>, to: Recipient) {
        let card = self.draw(turn);
        self.tell(turn, BlackjackEvent::Dealt { to, card });
        self.table.fresh = to != Recipient::Dealer;
    }

    fn tell(&mut self, turn: &mut Turn<impl From<BlackjackEvent>>, event: BlackjackEvent) {
        self.table.follow(event);
        turn.tell(event);
    }
}
