//! Joker poker: a hand to choose from, a row of jokers, and the show that they make of a play.

mod controls;
mod deck;
mod hand;
mod jokers;
mod offers;
mod sheets;
mod show;
mod table;
mod tally;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;
use std::time::Duration;

use super::buy_in::{BuyIn, Phase};
use crate::rules::cards::{Card, Rank};
use crate::rules::seen::RoundEvent;
use crate::rules::tables::poker::ladder::{self, LadderView};
use crate::rules::tables::poker::{HeldJoker, Joker, PokerEvent, PokerView, Scoring};
use crate::rules::{Event, Table};
use crate::text::story::{Speaker, Speech};
use crate::text::{Phrase, jokers as words, names, say};
use crate::ui::draw::{Canvas, Rect};
use crate::ui::widgets::nudge::Nudger;
use crate::ui::widgets::{Field, Sheet};
use crate::ui::{Scene, Screen};

/// What the keys are doing.
#[derive(Debug, Clone, Copy)]
pub enum Mode {
    Hand,
    /// On this one of the buttons under the hand.
    Buttons(usize),
    /// Reading the joker shown at `at`, which may have been `lifted` from another slot.
    Jokers {
        at: usize,
        lifted: Option<usize>,
    },
    Deck,
    /// On one of the offers, or one past them to skip.
    Offers(usize),
    /// Choosing the slot that makes way for `offer`.
    Swap {
        offer: usize,
        at: usize,
    },
    Nudge(Nudger),
}

pub struct Poker {
    /// The round as it is shown, which follows the playback event by event.
    round: PokerView,
    mode: Mode,
    by_suit: bool,
    /// The hand from left to right as a nudge left it. Its cards stay there until the next draw or
    /// sort.
    pinned: Vec<Card>,
    /// Counted along the hand as it is shown.
    cursor: usize,
    chosen: Vec<Card>,
    /// The round's latest play.
    last: Option<Scoring>,
    /// Whether that play's cards are still on the table, for want of new ones.
    unswept: bool,
    buy_in: BuyIn,
}

/// A key that sorts ranks from the ace down.
fn aces_first(rank: Rank) -> Reverse<u8> {
    Reverse(if rank == Rank::ACE {
        u8::MAX
    } else {
        rank.number()
    })
}

/// A round before its cards are dealt.
fn undealt(jokers: Vec<HeldJoker>, target: u64) -> PokerView {
    let (hand, deck, played) = Default::default();
    PokerView {
        hand,
        deck,
        target,
        score: 0,
        plays: 0,
        discards: 0,
        jokers,
        played,
        ladder: None,
    }
}

impl Poker {
    pub fn new() -> Self {
        Self {
            round: undealt(Vec::new(), 0),
            mode: Mode::Hand,
            by_suit: false,
            pinned: Vec::new(),
            cursor: 0,
            chosen: Vec::new(),
            last: None,
            unswept: false,
            buy_in: BuyIn::new(Table::Poker),
        }
    }

    fn sorted(&self, mut cards: Vec<Card>) -> Vec<Card> {
        cards.sort_by_key(|card| {
            (
                self.by_suit.then_some(card.suit),
                aces_first(card.rank),
                card.suit,
            )
        });
        cards
    }

    /// Cards of the hand, from left to right.
    fn arranged(&self, cards: Vec<Card>) -> Vec<Card> {
        let mut cards = self.sorted(cards);
        cards.sort_by_key(|card| self.pinned.iter().position(|pinned| pinned == card));
        cards
    }

    fn hand(&self) -> Vec<Card> {
        self.arranged(self.round.hand.clone())
    }

    /// The chosen cards from left to right, which is the order that they score in.
    fn chosen_in_order(&self) -> Vec<Card> {
        self.arranged(self.chosen.clone())
    }

    /// What each of `cards` becomes when a nudge turns the round's hand into `nudged`.
    fn after_nudge(&self, cards: &[Card], nudged: &[Card]) -> Vec<Card> {
        let place = |card: &Card| self.round.hand.iter().position(|held| held == card);
        cards
            .iter()
            .filter_map(|card| nudged.get(place(card)?))
            .copied()
            .collect()
    }

    fn offers(&self) -> &[Joker] {
        self.round
            .ladder
            .as_ref()
            .map_or(&[], |ladder| &ladder.offers)
    }

    /// The mode that Esc goes back to.
    fn home(&self) -> Mode {
        if self.offers().is_empty() {
            Mode::Hand
        } else {
            Mode::Offers(0)
        }
    }

    fn follow(&mut self, deal: &PokerEvent) {
        let round = &mut self.round;
        match deal {
            &PokerEvent::Opened {
                target,
                plays,
                discards,
            } => {
                let ladder = round.ladder.as_ref().map(|ladder| LadderView {
                    round: ladder.round + 1,
                    offers: Vec::new(),
                });
                *round = PokerView {
                    plays,
                    discards,
                    ladder,
                    ..undealt(std::mem::take(&mut round.jokers), target)
                };
                (self.mode, self.cursor, self.last, self.unswept) = (Mode::Hand, 0, None, false);
                self.chosen.clear();
            }
            PokerEvent::Drew(cards) => {
                round.hand.extend(cards);
                self.pinned.clear();
                self.unswept = false;
            }
            PokerEvent::Played { scoring, total } => {
                round.hand.retain(|card| !scoring.cards.contains(card));
                (round.score, round.plays) = (*total, round.plays.saturating_sub(1));
                (self.last, self.unswept, self.mode) = (Some(scoring.clone()), true, Mode::Hand);
                self.chosen.clear();
            }
            PokerEvent::Discarded(cards) => {
                round.hand.retain(|card| !cards.contains(card));
                round.discards = round.discards.saturating_sub(1);
                self.chosen.clear();
                self.mode = Mode::Hand;
            }
            &PokerEvent::Grew { slot, growth } => round
                .jokers
                .iter_mut()
                .skip(slot)
                .take(1)
                .for_each(|held| held.growth = growth),
            &PokerEvent::Picked {
                joker,
                slot,
                replaced,
            } => {
                round.jokers.retain(|held| Some(held.joker) != replaced);
                round
                    .jokers
                    .insert(slot.min(round.jokers.len()), HeldJoker::new(joker));
            }
            &PokerEvent::Reordered { to, .. } => {
                self.mode = Mode::Jokers {
                    at: to,
                    lifted: None,
                }
            }
            PokerEvent::Cleared { .. } | PokerEvent::Offered(_) | PokerEvent::Skipped => {}
        }
    }
}

impl Screen for Poker {
    fn title(&self, scene: &Scene) -> Phrase {
        match self.mode {
            Mode::Deck => say!("poker-title-deck", cards = self.round.deck.len()),
            Mode::Jokers { .. } => say!("poker-title-jokers"),
            Mode::Offers(_) => say!("poker-title-offers"),
            Mode::Swap { offer, .. } => {
                say!(
                    "poker-title-swap",
                    name = self
                        .offers()
                        .get(offer)
                        .map_or(say!("poker-jokers"), |new| words::name(*new))
                )
            }
            _ if scene.has_money() && self.buy_in.phase != Phase::Staking => {
                say!(
                    "poker-title-score",
                    name = names::table(Table::Poker),
                    score = self.progress(scene)
                )
            }
            _ => names::table(Table::Poker),
        }
    }

    fn help(&self, scene: &Scene) -> Vec<Phrase> {
        sheets::help(scene)
    }

    fn greeting(&self, _: &Scene) -> Option<Speech> {
        Some(Speaker::Host(Table::Poker).says(say!("greeting-poker")))
    }

    fn field(&self, _: &Scene) -> Option<&Field> {
        self.buy_in.field()
    }

    fn field_mut(&mut self, _: &Scene) -> Option<&mut Field> {
        self.buy_in.field_mut()
    }

    fn stats(&self, scene: &Scene) -> Vec<crate::ui::Stat> {
        let (round, count) = (&self.round, |count: u8| Phrase::verbatim(count.to_string()));
        let number = round.ladder.as_ref().map_or(1, |ladder| ladder.round);
        vec![
            (
                say!("poker-round"),
                Phrase::verbatim(format!("{number}/{}", ladder::targets().len())),
            ),
            (say!("poker-plays"), count(round.plays)),
            (say!("poker-score"), self.progress(scene)),
            (say!("poker-discards"), count(round.discards)),
        ]
        .into_iter()
        .map(|(label, value)| crate::ui::Stat::new(label, value))
        .collect()
    }

    fn side_sheet(&self, scene: &Scene) -> Option<Sheet> {
        Some(self.sheet(scene))
    }

    fn duration(&self, event: &Event) -> Duration {
        if let Event::Poker(deal) = event {
            show::length(deal)
        } else {
            Duration::ZERO
        }
    }

    fn shown(&mut self, event: &Event) {
        self.buy_in.shown(event);
        if let Event::Poker(deal) = event {
            self.follow(deal);
        }
        if let Some(RoundEvent::Nudged { nudge_target, .. }) = event.in_round() {
            let nudged = nudge_target.cards();
            self.pinned = self.after_nudge(&self.hand(), nudged);
            self.chosen = self.after_nudge(&self.chosen, nudged);
            self.round.hand = nudged.to_vec();
            self.mode = Mode::Hand;
        }
    }

    fn refresh(&mut self, scene: &Scene) {
        self.buy_in.refresh(scene);
        match scene.seen.poker() {
            Some(round) => self.round = round.clone(),
            None => self.round.jokers = scene.seen.between_rounds.jokers.clone(),
        }
        self.cursor = self.cursor.min(self.round.hand.len().saturating_sub(1));
        if !matches!(self.mode, Mode::Jokers { .. }) {
            self.mode = self.home();
        }
    }

    fn view(&self, scene: &Scene, canvas: &mut Canvas, area: Rect) {
        match self.mode {
            _ if self.buy_in.phase == Phase::Staking => self.draw_terms(scene, canvas, area),
            Mode::Deck => deck::draw(canvas, area, &self.round),
            Mode::Jokers { at, lifted } => {
                offers::inspect(canvas, area, &self.round.jokers, at, lifted)
            }
            Mode::Swap { at, .. } => offers::inspect(canvas, area, &self.round.jokers, at, None),
            Mode::Offers(at) => offers::draw(canvas, area, &self.round.jokers, self.offers(), at),
            Mode::Hand | Mode::Buttons(_) | Mode::Nudge(_) => self.draw_table(scene, canvas, area),
        }
    }
}
