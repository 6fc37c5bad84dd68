//! The deck and the cards on the table.
//!
//! A round is [`Wolnam::deal`], [`Wolnam::turn_third`], [`Wolnam::settlement`], [`Wolnam::clear`].

use serde::{Deserialize, Serialize};

use super::line::{CARDS_A_ROUND, gap};
use super::view::WolnamView;
use crate::rules::cards::{self, Card, Rank};
use crate::rules::chance::Stream;
use crate::rules::turn::Turn;
use crate::rules::{Settlement, ShownPieces, Table, Won};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum WolnamEvent {
    Shuffled,
    Dealt([Card; 2]),
    Turned(Card),
}

/// The default has no deck yet: the first deal shuffles one.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Wolnam {
    /// The top card is last. A third card stays on it until its round is settled.
    deck: Vec<Card>,
    pair: Option<[Card; 2]>,
    turned: Option<Turned>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
struct Turned {
    card: Card,
    stake: Won,
}

impl Wolnam {
    pub fn view(&self) -> WolnamView {
        let mut unseen = self.deck.clone();
        unseen.sort_unstable();
        WolnamView {
            pair: self.pair,
            third: self.third(),
            unseen,
            rounds_left: self.rounds_left(),
        }
    }

    pub fn rounds_left(&self) -> usize {
        (self.deck.len() + self.pair.map_or(0, |pair| pair.len())) / CARDS_A_ROUND
    }

    pub(in crate::rules) fn pair(&self) -> Option<[Card; 2]> {
        self.pair
    }

    /// The card that a bet will turn.
    pub(in crate::rules) fn top(&self) -> Option<Card> {
        self.deck.last().copied()
    }

    /// The third card, from when it is turned until the round is cleared.
    pub fn third(&self) -> Option<Card> {
        self.turned.map(|turned| turned.card)
    }

    /// Shows two cards, from a new deck if this one is spent. Two already shown stay as they are.
    pub(in crate::rules) fn deal(&mut self, turn: &mut Turn<impl From<WolnamEvent>>) {
        if self.pair.is_some() {
            return;
        }
        self.shuffle_if_spent(turn);
        if let Some(first) = self.deck.pop()
            && let Some(second) = self.deck.pop()
        {
            self.pair = Some([first, second]);
            turn.tell(WolnamEvent::Dealt([first, second]));
        }
    }

    /// As [`Self::deal`], but throws away any round whose two cards have no rank between them.
    pub(in crate::rules) fn deal_playable(&mut self, turn: &mut Turn<impl From<WolnamEvent>>) {
        while self.pair.is_none() {
            self.shuffle_if_spent(turn);
            if let [.., second, first] = self.deck[..]
                && gap([first.rank, second.rank]) > 0
            {
                self.deal(turn);
            } else {
                let left = self.deck.len().saturating_sub(CARDS_A_ROUND);
                self.deck.truncate(left);
            }
        }
    }

    fn shuffle_if_spent(&mut self, turn: &mut Turn<impl From<WolnamEvent>>) {
        if self.rounds_left() == 0 {
            self.deck = Card::shuffled_deck(&mut turn.chance(Stream::Table(Table::Wolnam)));
            turn.tell(WolnamEvent::Shuffled);
        }
    }

    /// Turns the third card, on which `stake` has been put down.
    pub(in crate::rules) fn turn_third(
        &mut self,
        turn: &mut Turn<impl From<WolnamEvent>>,
        stake: Won,
    ) {
        if self.pair.is_some()
            && self.turned.is_none()
            && let Some(card) = self.top()
        {
            self.turned = Some(Turned { card, stake });
            turn.tell(WolnamEvent::Turned(card));
        }
    }

    /// Changes the rank of the turned card. The rest of the deck is as it was.
    pub(in crate::rules) fn set_third(&mut self, rank: Rank) {
        if let Some(turned) = &mut self.turned {
            turned.card.rank = rank;
        }
    }

    /// Those that lie face up, the turned one last.
    pub(in crate::rules) fn cards(&self) -> Vec<Card> {
        let pair = self.pair.into_iter().flatten();
        pair.chain(self.third()).collect()
    }

    /// The round as it lies. `None` if no card is turned.
    pub(in crate::rules) fn settlement(&self) -> Option<Settlement> {
        let Turned { card, stake } = self.turned?;
        let view = self.view();
        Some(Settlement {
            table: Table::Wolnam,
            stake,
            net: view.line(card.rank)?.net(stake),
            shown: ShownPieces::Cards(self.cards()),
            forecast: view.pay_table(stake).forecast(),
        })
    }

    /// Takes the three cards of a settled round away.
    pub(in crate::rules) fn clear(&mut self) {
        self.pair = None;
        self.turned = None;
        self.deck.pop();
    }

    pub(in crate::rules) fn staked(&self) -> Won {
        self.turned.map_or(Won::ZERO, |turned| turned.stake)
    }

    pub(in crate::rules) fn is_possible(&self) -> bool {
        if *self == Self::default() {
            return true;
        }
        let mut in_play = self.deck.clone();
        in_play.extend(self.pair.iter().flatten());
        cards::are_different(&in_play)
            && !self.deck.is_empty()
            && in_play.len() % CARDS_A_ROUND == cards::DECK % CARDS_A_ROUND
            && (self.pair.is_some() || self.turned.is_none())
            && (self.pair.is_none() || self.rounds_left() > 0)
    }
}
