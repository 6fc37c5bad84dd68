//! Blackjack, by the casino's rules or as a duel. Every card comes from a fresh deck.

mod chances;
mod hand;
pub mod odds;
mod round;

use serde::{Deserialize, Serialize};

pub use hand::{BEST, DEALER_STANDS, Hand, HandTotal, NATURAL_PAYS, Verdict};
pub use round::{BlackjackRound, Progress};

use super::Table;
use crate::rules::cards::Card;
use crate::rules::{Refusal, Won};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum BlackjackVariant {
    Casino,
    Duel,
}

impl BlackjackVariant {
    pub fn at(table: Table) -> Option<Self> {
        [Self::Casino, Self::Duel]
            .into_iter()
            .find(|game| game.table() == table)
    }

    pub fn table(self) -> Table {
        match self {
            Self::Casino => Table::Blackjack,
            Self::Duel => Table::Duel,
        }
    }

    /// Whether a dealer on `dealer` takes another card against a player who stood on `player`.
    fn dealer_draws(self, dealer: HandTotal, player: u8) -> bool {
        dealer.points()
            < if self == Self::Casino {
                DEALER_STANDS
            } else {
                player
            }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "kebab-case")]
pub enum BlackjackPlay {
    Hit,
    Stand,
    Double,
    Split,
}

impl BlackjackPlay {
    pub const ALL: [Self; 4] = [Self::Hit, Self::Stand, Self::Double, Self::Split];

    pub fn name(self) -> &'static str {
        self.into()
    }

    /// Whether it puts a second stake on the table.
    pub fn raises(self) -> bool {
        matches!(self, Self::Double | Self::Split)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Recipient {
    /// One of the player's hands, counted from 0.
    Hand(usize),
    Dealer,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum BlackjackEvent {
    Opened {
        game: BlackjackVariant,
        stake: Won,
    },
    Dealt {
        to: Recipient,
        card: Card,
    },
    /// The dealer's second card, face down.
    HoleDealt,
    /// The dealer looked under an ace or a ten for a natural.
    Peeked,
    /// `cost` is how far the mean result of `play` falls short of `best`'s.
    Played {
        hand: usize,
        play: BlackjackPlay,
        best: BlackjackPlay,
        cost: Won,
    },
    Revealed(Card),
    Judged {
        hand: usize,
        verdict: Verdict,
        net: Won,
    },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum BlackjackRefusal {
    /// A move in a hand, with no hand dealt.
    NoHand,
    /// Something else, with a hand still to finish.
    HandInPlay,
    HitOrStand,
    DoubleOnTwo,
    NotAPair,
    OneSplit,
}

impl From<BlackjackRefusal> for Refusal {
    fn from(illegal: BlackjackRefusal) -> Self {
        Self::Blackjack(illegal)
    }
}

/// A round as the player sees it.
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
        match play {
            BlackjackPlay::Hit | BlackjackPlay::Stand => Ok(()),
            _ if self.game == BlackjackVariant::Duel => Err(BlackjackRefusal::HitOrStand.into()),
            BlackjackPlay::Double if hand.cards.len() != 2 => {
                Err(BlackjackRefusal::DoubleOnTwo.into())
            }
            BlackjackPlay::Split if self.is_split() => Err(BlackjackRefusal::OneSplit.into()),
            BlackjackPlay::Split if !hand.is_pair() => Err(BlackjackRefusal::NotAPair.into()),
            _ if cash < self.stake => Err(Refusal::NoCash { needed: self.stake }),
            _ => Ok(()),
        }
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
            let split_ace = self.is_split() && hand.starts_with_ace() && hand.cards.len() > 1;
            hand.stood || hand.doubled || split_ace || hand.total().points() >= BEST
        })
    }

    /// Whether the player was dealt 21, at a table where that counts.
    pub fn has_natural(&self) -> bool {
        self.game == BlackjackVariant::Casino
            && matches!(&self.hands[..], [hand] if hand::is_natural(&hand.cards))
    }
}
