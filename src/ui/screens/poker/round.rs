//! The round as it is shown, which follows the playback event by event, and what the player is
//! doing with it.
//!
//! A card's `place` is where it is in the rules' hand, which is in the order drawn. `at` is where
//! it is on the screen.

use std::cmp::Reverse;

use super::focus::Focus;
use crate::rules::cards::{Card, Rank};
use crate::rules::tables::poker::score::{self, PlayContext, PlayScorer};
use crate::rules::tables::poker::{
    HeldJoker, Joker, MOST_CARDS, PokerEvent, PokerRefusal, PokerView, Scoring,
};
use crate::ui::Scene;

/// A key that sorts ranks from the ace down.
pub fn aces_first(rank: Rank) -> (bool, Reverse<u8>) {
    (rank != Rank::ACE, Reverse(rank.number()))
}

#[derive(Default)]
pub struct ShownRound {
    pub view: PokerView,
    pub focus: Focus,
    pub is_by_suit: bool,
    /// The hand from left to right as a nudge left it, until the next draw or sort.
    pinned: Vec<Card>,
    /// Counted along the screen.
    pub cursor: usize,
    pub chosen: Vec<Card>,
    /// The latest play, whose cards stay on the table until new ones are drawn.
    pub last_play: Option<Scoring>,
}

impl ShownRound {
    pub fn sorted(&self, mut cards: Vec<Card>) -> Vec<Card> {
        cards.sort_by_key(|card| (aces_first(card.rank), card.suit));
        if self.is_by_suit {
            cards.sort_by_key(|card| card.suit);
        }
        cards
    }

    /// Cards of the hand, from left to right.
    pub fn arranged(&self, cards: Vec<Card>) -> Vec<Card> {
        let mut cards = self.sorted(cards);
        cards.sort_by_key(|card| self.pinned.iter().position(|pinned| pinned == card));
        cards
    }

    pub fn hand(&self) -> Vec<Card> {
        self.arranged(self.view.hand.clone())
    }

    /// The chosen cards from left to right, which is the order that they score in.
    pub fn chosen_in_order(&self) -> Vec<Card> {
        self.arranged(self.chosen.clone())
    }

    pub fn place_of(&self, card: Card) -> Option<usize> {
        self.view.hand.iter().position(|held| *held == card)
    }

    pub fn place_at(&self, at: usize) -> usize {
        let card = self.hand().get(at).copied();
        card.and_then(|card| self.place_of(card)).unwrap_or(0)
    }

    pub fn shown_at(&self, place: usize) -> usize {
        let is_there = |card: &Card| self.place_of(*card) == Some(place);
        self.hand().iter().position(is_there).unwrap_or(0)
    }

    /// Moves the cursor to a card, and chooses it or puts it back.
    pub fn toggle(&mut self, at: usize) -> Result<(), PokerRefusal> {
        let Some(&card) = self.hand().get(at) else {
            return Ok(());
        };
        self.cursor = at;
        self.focus = Focus::Hand;
        if self.chosen.contains(&card) {
            self.chosen.retain(|chosen| *chosen != card);
        } else if self.chosen.len() < MOST_CARDS {
            self.chosen.push(card);
        } else {
            return Err(PokerRefusal::CardCount(MOST_CARDS + 1));
        }
        Ok(())
    }

    pub fn clear_choice(&mut self) {
        self.chosen.clear();
        self.focus = Focus::Hand;
    }

    /// Sorts the other way. The cursor stays on its card.
    pub fn switch_order(&mut self) {
        let place = self.place_at(self.cursor);
        self.is_by_suit = !self.is_by_suit;
        self.pinned.clear();
        self.cursor = self.shown_at(place);
    }

    pub fn offers(&self) -> &[Joker] {
        let ladder = self.view.ladder.as_ref();
        ladder.map_or(&[], |ladder| &ladder.offers)
    }

    /// The focus that Esc goes back to.
    pub fn home(&self) -> Focus {
        match self.offers() {
            [] => Focus::Hand,
            _ => Focus::Offers(0),
        }
    }

    /// What the chosen cards would score; or during a nudge, the best play in the nudged hand.
    pub fn preview(&self, scene: &Scene) -> Option<Scoring> {
        let Focus::Nudge(nudger) = self.focus else {
            return self.view.preview(&self.chosen_in_order()).ok();
        };
        let nudged = nudger.preview(scene)?.nudge_target;
        let context = PlayContext {
            hand: &self.after_nudge(&self.hand(), nudged.cards()),
            ..self.view.context()
        };
        Some(score::play(&PlayScorer::new(context).best()?, &context))
    }

    /// What each of `cards` becomes when a nudge turns the hand into `nudged`.
    fn after_nudge(&self, cards: &[Card], nudged: &[Card]) -> Vec<Card> {
        let becomes = |card: &Card| nudged.get(self.place_of(*card)?).copied();
        cards.iter().filter_map(becomes).collect()
    }

    pub fn follow_nudge(&mut self, nudged: &[Card]) {
        self.pinned = self.after_nudge(&self.hand(), nudged);
        self.chosen = self.after_nudge(&self.chosen, nudged);
        self.view.hand = nudged.to_vec();
        self.focus = Focus::Hand;
    }

    pub fn follow(&mut self, event: &PokerEvent) {
        let view = &mut self.view;
        match *event {
            PokerEvent::Opened {
                target,
                plays,
                discards,
            } => {
                view.target = target;
                view.plays = plays;
                view.discards = discards;
                view.score = 0;
                view.hand.clear();
                view.played.clear();
                if let Some(ladder) = &mut view.ladder {
                    ladder.round += 1;
                    ladder.offers.clear();
                }
                self.cursor = 0;
                self.clear_choice();
                self.last_play = None;
            }
            PokerEvent::Drew(ref cards) => {
                view.hand.extend(cards);
                self.pinned.clear();
                self.last_play = None;
            }
            PokerEvent::Played { ref scoring, total } => {
                view.hand.retain(|card| !scoring.cards.contains(card));
                view.score = total;
                view.plays = view.plays.saturating_sub(1);
                self.clear_choice();
                self.last_play = Some(scoring.clone());
            }
            PokerEvent::Discarded(ref cards) => {
                view.hand.retain(|card| !cards.contains(card));
                view.discards = view.discards.saturating_sub(1);
                self.clear_choice();
            }
            PokerEvent::Grew { slot, growth } => {
                if let Some(held) = view.jokers.get_mut(slot) {
                    held.growth = growth;
                }
            }
            PokerEvent::Picked {
                joker,
                slot,
                replaced,
            } => {
                view.jokers.retain(|held| Some(held.joker) != replaced);
                let slot = slot.min(view.jokers.len());
                view.jokers.insert(slot, HeldJoker::new(joker));
            }
            PokerEvent::Reordered { to, .. } => self.focus = Focus::Jokers(to),
            PokerEvent::Cleared { .. } | PokerEvent::Offered(_) | PokerEvent::Skipped => {}
        }
    }
}
