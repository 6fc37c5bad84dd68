//! One round: a deck, a hand, and a few plays and discards. The mode owns the jokers, and says when
//! it is over.

use serde::{Deserialize, Serialize};

use super::action::check_held;
use super::score::{self, PlayContext};
use super::{
    DISCARDS, HAND, HandKind, HeldJoker, PLAYS, PokerEvent, PokerRefusal, PokerVerb, PokerView,
};
use crate::rules::Table;
use crate::rules::cards::{self, Card, Rank};
use crate::rules::chance::Stream;
use crate::rules::scoring::{Facts, Occasion, Pieces, Setting};
use crate::rules::turn::Turn;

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
        for effect in jokers.iter().flat_map(|held| held.source().effects()) {
            let plays = effect.added_to(Setting::Plays) as i8;
            let discards = effect.added_to(Setting::Discards) as i8;
            allowance.plays = allowance.plays.saturating_add_signed(plays).max(1);
            allowance.discards = allowance.discards.saturating_add_signed(discards);
        }
        allowance
    }
}

impl PokerRound {
    pub(in crate::rules) fn deal(
        turn: &mut Turn<impl From<PokerEvent>>,
        target: u64,
        allowance: Allowance,
    ) -> Self {
        let Allowance { plays, discards } = allowance;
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
        turn.tell(PokerEvent::Opened {
            target,
            plays,
            discards,
        });
        round.refill(turn);
        round
    }

    pub fn view(&self, jokers: &[HeldJoker]) -> PokerView {
        let mut deck = self.deck.clone();
        deck.sort_unstable();
        PokerView {
            hand: self.hand.clone(),
            deck,
            target: self.target,
            score: self.score,
            plays: self.plays,
            discards: self.discards,
            jokers: jokers.to_vec(),
            played: self.played.clone(),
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
        self.plays == 0 || (self.hand.is_empty() && self.deck.is_empty())
    }

    /// Whether it is spent, or has scored `most_targets` times its target.
    pub fn is_over(&self, most_targets: u8) -> bool {
        self.is_spent() || self.score >= self.target.saturating_mul(most_targets.into())
    }

    pub fn offer(&self, verb: PokerVerb, jokers: &[HeldJoker]) -> Result<(), PokerRefusal> {
        match verb {
            PokerVerb::Discard => self.may_discard(),
            PokerVerb::Pick | PokerVerb::Skip => Err(PokerRefusal::NothingOffered),
            PokerVerb::Reorder if jokers.len() < 2 => Err(PokerRefusal::NothingToReorder),
            PokerVerb::Play | PokerVerb::Reorder => Ok(()),
        }
    }

    /// The last cards of the deck cannot be thrown away, so there is always something to play.
    fn may_discard(&self) -> Result<(), PokerRefusal> {
        if self.discards == 0 || self.deck.is_empty() {
            return Err(PokerRefusal::NoDiscards);
        }
        Ok(())
    }

    /// Scores `cards` and grows the jokers. If the round goes on, the host then calls
    /// [`Self::refill`].
    pub(in crate::rules) fn play(
        &mut self,
        turn: &mut Turn<impl From<PokerEvent>>,
        cards: &[Card],
        jokers: &mut [HeldJoker],
    ) -> Result<(), PokerRefusal> {
        check_held(&self.hand, cards)?;
        let context = PlayContext {
            hand: &self.hand,
            plays: self.plays,
            discards: self.discards,
            deck: self.deck.len(),
            jokers,
            played: &self.played,
        };
        let scoring = score::play(cards, &context);
        let growths = score::growths(cards, &context);
        self.hand.retain(|card| !cards.contains(card));
        self.plays = self.plays.saturating_sub(1);
        self.score = self.score.saturating_add(scoring.score);
        self.played.push(scoring.kind);
        turn.tell(PokerEvent::Played {
            scoring,
            total: self.score,
        });
        grow(turn, jokers, growths);
        Ok(())
    }

    /// Throws `cards` away and draws new ones.
    pub(in crate::rules) fn discard(
        &mut self,
        turn: &mut Turn<impl From<PokerEvent>>,
        cards: &[Card],
        jokers: &mut [HeldJoker],
    ) -> Result<(), PokerRefusal> {
        self.may_discard()?;
        check_held(&self.hand, cards)?;
        self.hand.retain(|card| !cards.contains(card));
        self.discards -= 1;
        turn.tell(PokerEvent::Discarded(cards.to_vec()));
        let growths = jokers
            .iter()
            .map(|held| growth_after_discarding(*held, cards))
            .collect();
        grow(turn, jokers, growths);
        self.refill(turn);
        Ok(())
    }

    /// Draws back to a full hand.
    pub(in crate::rules) fn refill(&mut self, turn: &mut Turn<impl From<PokerEvent>>) {
        let wanted = HAND.saturating_sub(self.hand.len());
        let drawn: Vec<Card> = self
            .deck
            .drain(self.deck.len().saturating_sub(wanted)..)
            .rev()
            .collect();
        self.hand.extend(&drawn);
        if !drawn.is_empty() {
            turn.tell(PokerEvent::Drew(drawn));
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
        for other in self.deck.iter_mut().chain(&mut self.hand) {
            if *other == card {
                *other = changed;
            } else if *other == changed {
                *other = card;
            }
        }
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

fn grow(turn: &mut Turn<impl From<PokerEvent>>, jokers: &mut [HeldJoker], growths: Vec<u32>) {
    for (slot, (held, growth)) in jokers.iter_mut().zip(growths).enumerate() {
        if held.growth != growth {
            held.growth = growth;
            turn.tell(PokerEvent::Grew { slot, growth });
        }
    }
}

fn growth_after_discarding(held: HeldJoker, discarded: &[Card]) -> u32 {
    let pieces: Pieces = discarded.iter().map(score::placed).collect();
    let occasion = Occasion::Discarded(&pieces);
    held.source().growth_after(occasion, &Facts::default())
}

/// Takes a joker out of the row and puts it back at another place.
pub fn reorder_jokers(
    turn: &mut Turn<impl From<PokerEvent>>,
    jokers: &mut Vec<HeldJoker>,
    from: usize,
    to: usize,
) -> Result<(), PokerRefusal> {
    let held = jokers.len();
    if from >= held || to >= held {
        return Err(PokerRefusal::NoSuchJoker { held });
    }
    let moved = jokers.remove(from);
    jokers.insert(to, moved);
    turn.tell(PokerEvent::Reordered { from, to });
    Ok(())
}
