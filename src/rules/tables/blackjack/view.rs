//! A round as the player sees it.

use serde::{Deserialize, Serialize};

use super::hand::{self, BEST, Hand, HandTotal};
use super::{BlackjackEvent, BlackjackPlay, BlackjackRefusal, BlackjackVariant, Recipient};
use crate::rules::cards::{Card, Rank};
use crate::rules::{Refusal, Won};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct BlackjackView {
    pub game: BlackjackVariant,
    /// The opening stake. A double or a split adds as much again.
    pub stake: Won,
    pub hands: Vec<Hand>,
    /// The hand being played.
    pub active: usize,
    /// The dealer's face-up cards.
    pub dealer: Vec<Card>,
    /// Whether the dealer also has a card face down.
    pub hole: bool,
    /// Whether the active hand's last card has been dealt but not yet acted on. Only a host that
    /// pauses shows this.
    pub fresh: bool,
}

impl BlackjackView {
    /// A table with the stake down and no card dealt.
    pub fn new(game: BlackjackVariant, stake: Won) -> Self {
        Self {
            game,
            stake,
            hands: vec![Hand::default()],
            active: 0,
            dealer: Vec::new(),
            hole: false,
            fresh: false,
        }
    }

    pub fn hand(&self) -> Option<&Hand> {
        self.hands.get(self.active)
    }

    /// The latest card of the active hand.
    pub fn last_card(&self) -> Option<&Card> {
        self.hand()?.cards.last()
    }

    pub(in crate::rules) fn last_card_mut(&mut self) -> Option<&mut Card> {
        self.hands.get_mut(self.active)?.cards.last_mut()
    }

    pub fn is_split(&self) -> bool {
        self.hands.len() > 1
    }

    pub fn dealer_total(&self) -> HandTotal {
        HandTotal::of(&self.dealer)
    }

    /// Whether the card that the dealer shows could be half of a natural.
    pub fn dealer_peeks(&self) -> bool {
        self.dealer
            .first()
            .is_some_and(|up| hand::naturals(up.rank).next().is_some())
    }

    /// Whether the player's second card is still fresh, so that the dealer has yet to look for a
    /// natural.
    pub fn awaits_peek(&self) -> bool {
        self.fresh && matches!(&self.hands[..], [hand] if hand.cards.len() == 2)
    }

    /// All that is on the table.
    pub fn staked(&self) -> Won {
        self.hands.iter().map(|hand| hand.stake(self.stake)).sum()
    }

    /// Whether the player, with `cash` in hand, may make `play` now.
    pub fn offer(&self, play: BlackjackPlay, cash: Won) -> Result<(), Refusal> {
        let hand = self.hand().ok_or(BlackjackRefusal::NoHand)?;
        let refusal = match play {
            BlackjackPlay::Hit | BlackjackPlay::Stand => return Ok(()),
            BlackjackPlay::Double | BlackjackPlay::Split if self.game == BlackjackVariant::Duel => {
                BlackjackRefusal::HitOrStand
            }
            BlackjackPlay::Double if hand.cards.len() != 2 => BlackjackRefusal::DoubleOnTwo,
            BlackjackPlay::Split if self.is_split() => BlackjackRefusal::OneSplit,
            BlackjackPlay::Split if !hand.is_pair() => BlackjackRefusal::NotAPair,
            BlackjackPlay::Double | BlackjackPlay::Split => {
                return Refusal::check_cash(cash, self.stake);
            }
        };
        Err(refusal.into())
    }

    /// The moves that [`Self::offer`] allows.
    pub fn legal_plays(&self, cash: Won) -> impl Iterator<Item = BlackjackPlay> {
        let plays = BlackjackPlay::ALL.into_iter();
        plays.filter(move |play| self.offer(*play, cash).is_ok())
    }

    /// Changes the table as `event` did. The round itself moves only this way, so a screen that
    /// follows its events one by one shows each moment as it was.
    pub fn follow(&mut self, event: BlackjackEvent) {
        match event {
            BlackjackEvent::Opened { game, stake } => *self = Self::new(game, stake),
            BlackjackEvent::Dealt {
                to: Recipient::Hand(at),
                card,
            } => {
                if let Some(hand) = self.hands.get_mut(at) {
                    hand.cards.push(card);
                    self.active = at;
                }
            }
            BlackjackEvent::Dealt {
                to: Recipient::Dealer,
                card,
            } => self.dealer.push(card),
            BlackjackEvent::HoleDealt => self.hole = true,
            BlackjackEvent::Revealed(card) => {
                self.hole = false;
                self.dealer.push(card);
            }
            BlackjackEvent::Played { hand, play, .. } => {
                let Some(hand) = self.hands.get_mut(hand) else {
                    return;
                };
                match play {
                    BlackjackPlay::Hit => {}
                    BlackjackPlay::Stand => hand.stood = true,
                    BlackjackPlay::Double => hand.doubled = true,
                    BlackjackPlay::Split => {
                        let cards = hand.cards.pop().into_iter().collect();
                        self.hands.push(Hand {
                            cards,
                            ..Hand::default()
                        });
                    }
                }
            }
            BlackjackEvent::Peeked | BlackjackEvent::Judged { .. } => {}
        }
    }

    /// Whether the active hand has no decision left in it.
    pub fn is_hand_over(&self) -> bool {
        self.hand().is_none_or(|hand| {
            let split_ace =
                self.is_split() && hand.first_rank() == Some(Rank::ACE) && hand.cards.len() > 1;
            hand.stood || hand.doubled || split_ace || hand.total().points() >= BEST
        })
    }

    /// Whether the player was dealt 21, at a table where that counts.
    pub fn has_natural(&self) -> bool {
        self.game == BlackjackVariant::Casino
            && matches!(&self.hands[..], [hand] if hand::is_natural(&hand.cards))
    }
}
