//! One round: a deck, a hand, and a few plays and discards. The host owns the jokers, and says when
//! it is over.

use serde::{Deserialize, Serialize};

use super::joker::JokerEffect;
use super::score::{self, PlayContext};
use super::{
    DISCARDS, HAND, HandKind, HeldJoker, PLAYS, PokerEvent, PokerRefusal, PokerView, check_cards,
};
use crate::rules::cards::{self, Card, Rank};
use crate::rules::chance::Stream;
use crate::rules::turn::Turn;
use crate::rules::{self, Table};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct PokerRound {
    /// The top card is last.
    deck: Vec<Card>,
    hand: Vec<Card>,
    pub target: u64,
    pub score: u64,
    pub plays: u8,
    pub discards: u8,
    played: Vec<HandKind>,
}

pub(super) fn check_held(hand: &[Card], cards: &[Card]) -> Result<(), PokerRefusal> {
    check_cards(cards)?;
    cards
        .iter()
        .find(|card| !hand.contains(card))
        .map_or(Ok(()), |card| Err(PokerRefusal::NotInHand(*card)))
}

pub(super) fn tell(turn: &mut Turn, event: PokerEvent) {
    turn.tell(rules::Event::Poker(event));
}

/// What a round begins with.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Allowance {
    pub plays: u8,
    pub discards: u8,
}

impl Allowance {
    pub fn new(jokers: &[HeldJoker], extra_discards: u8) -> Self {
        let mut allowance = Self {
            plays: PLAYS,
            discards: DISCARDS + extra_discards,
        };
        for effect in jokers.iter().flat_map(|held| held.joker.effects()) {
            if let JokerEffect::Deal { plays, discards } = *effect {
                allowance.plays = allowance.plays.saturating_add_signed(plays).max(1);
                allowance.discards = allowance.discards.saturating_add_signed(discards);
            }
        }
        allowance
    }
}

impl PokerRound {
    pub(in crate::rules) fn deal(
        turn: &mut Turn,
        target: u64,
        jokers: &[HeldJoker],
        extra_discards: u8,
    ) -> Self {
        let Allowance { plays, discards } = Allowance::new(jokers, extra_discards);
        let deck = Card::shuffled_deck(&mut turn.chance(Stream::Table(Table::Poker)));
        let mut round = Self {
            deck,
            hand: Vec::new(),
            target,
            score: 0,
            plays,
            discards,
            played: Vec::new(),
        };
        tell(
            turn,
            PokerEvent::Opened {
                target,
                plays,
                discards,
            },
        );
        round.refill(turn);
        round
    }

    pub fn seen(&self, jokers: &[HeldJoker]) -> PokerView {
        let Self {
            mut deck,
            hand,
            target,
            score,
            plays,
            discards,
            played,
        } = self.clone();
        deck.sort_unstable();
        PokerView {
            hand,
            deck,
            target,
            score,
            plays,
            discards,
            jokers: jokers.to_vec(),
            played,
            ladder: None,
        }
    }

    pub(in crate::rules) fn hand(&self) -> &[Card] {
        &self.hand
    }

    pub fn is_reached(&self) -> bool {
        self.score >= self.target
    }

    /// Whether nothing is left to play, or to play with.
    pub fn is_spent(&self) -> bool {
        self.plays == 0 || self.hand.is_empty() && self.deck.is_empty()
    }

    /// The last cards of the deck cannot be thrown away, so there is always something to play.
    pub fn may_discard(&self) -> Result<(), PokerRefusal> {
        if self.discards == 0 || self.deck.is_empty() {
            Err(PokerRefusal::NoDiscards)
        } else {
            Ok(())
        }
    }

    /// Scores `cards` and grows the jokers. If the round goes on, the host then calls
    /// [`Self::refill`].
    pub(in crate::rules) fn play(
        &mut self,
        turn: &mut Turn,
        cards: &[Card],
        jokers: &mut [HeldJoker],
    ) -> Result<(), PokerRefusal> {
        check_held(&self.hand, cards)?;
        let Self {
            hand,
            plays,
            discards,
            played,
            ..
        } = &*self;
        let context = PlayContext {
            hand,
            plays: *plays,
            discards: *discards,
            deck: self.deck.len(),
            jokers,
            played,
        };
        let (scoring, growths) = (
            score::play(cards, &context),
            score::growths(cards, &context),
        );
        self.hand.retain(|card| !cards.contains(card));
        self.plays = self.plays.saturating_sub(1);
        self.score = self.score.saturating_add(scoring.score);
        self.played.push(scoring.kind);
        tell(
            turn,
            PokerEvent::Played {
                scoring,
                total: self.score,
            },
        );
        grow(turn, jokers, growths);
        Ok(())
    }

    /// Throws `cards` away and draws new ones.
    pub(in crate::rules) fn discard(
        &mut self,
        turn: &mut Turn,
        cards: &[Card],
        jokers: &mut [HeldJoker],
    ) -> Result<(), PokerRefusal> {
        self.may_discard()?;
        check_held(&self.hand, cards)?;
        self.hand.retain(|card| !cards.contains(card));
        self.discards -= 1;
        tell(turn, PokerEvent::Discarded(cards.to_vec()));
        let hoarded = |effect: &JokerEffect| match effect {
            JokerEffect::Hoard { cards: which, .. } => {
                cards.iter().filter(|card| which.has(**card)).count() as u32
            }
            _ => 0,
        };
        let growth = |held: &HeldJoker| {
            held.growth
                .saturating_add(held.joker.effects().iter().map(hoarded).sum())
        };
        let growths = jokers.iter().map(growth).collect();
        grow(turn, jokers, growths);
        self.refill(turn);
        Ok(())
    }

    /// Draws back to a full hand.
    pub(in crate::rules) fn refill(&mut self, turn: &mut Turn) {
        let wanted = HAND.saturating_sub(self.hand.len());
        let drawn: Vec<Card> = self
            .deck
            .drain(self.deck.len().saturating_sub(wanted)..)
            .rev()
            .collect();
        self.hand.extend(&drawn);
        if !drawn.is_empty() {
            tell(turn, PokerEvent::Drew(drawn));
        }
    }

    /// Changes the rank of a card in hand, and returns the new card. If that card was in the deck,
    /// the two change places, so that no hand ever holds a card twice.
    pub(in crate::rules) fn set_rank(
        &mut self,
        card: Card,
        rank: Rank,
    ) -> Result<Card, PokerRefusal> {
        check_held(&self.hand, &[card])?;
        let changed = Card { rank, ..card };
        if changed != card && self.hand.contains(&changed) {
            return Err(PokerRefusal::AlreadyInHand(changed));
        }
        self.deck
            .iter_mut()
            .filter(|other| **other == changed)
            .for_each(|other| *other = card);
        self.hand
            .iter_mut()
            .filter(|other| **other == card)
            .for_each(|other| *other = changed);
        Ok(changed)
    }

    pub(in crate::rules) fn is_possible(&self) -> bool {
        let full = self.hand.len() == HAND || self.deck.is_empty();
        cards::are_different(self.deck.iter().chain(&self.hand))
            && self.hand.len() <= HAND
            && self.played.len() <= cards::DECK
            && (full || self.is_spent() || self.is_reached())
    }
}

fn grow(turn: &mut Turn, jokers: &mut [HeldJoker], growths: Vec<u32>) {
    for (slot, (held, growth)) in jokers.iter_mut().zip(growths).enumerate() {
        if std::mem::replace(&mut held.growth, growth) != growth {
            tell(turn, PokerEvent::Grew { slot, growth });
        }
    }
}
