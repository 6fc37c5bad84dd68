//! Wolnam-ppong: will the third card fall between the first two?
//!
//! A round is [`Wolnam::deal`], [`Wolnam::bet`], then [`Wolnam::resolve`].

use serde::{Deserialize, Serialize};

use super::Table;
use crate::rules::cards::{self, Card, Rank};
use crate::rules::chance::Stream;
use crate::rules::odds::{PayTable, Ratio};
use crate::rules::turn::Turn;
use crate::rules::{self, Settlement, ShownPieces, Won};

pub const LEAST_STAKE: Won = Won(1_000);
const CARDS_A_ROUND: usize = 3;
pub const ROUNDS: usize = cards::DECK / CARDS_A_ROUND;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum WolnamEvent {
    Shuffled,
    Dealt([Card; 2]),
    Turned(Card),
}

/// Where the third card fell, best first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum WolnamLine {
    Between,
    /// On the rank of one of the two, which loses like any other miss.
    Post,
    Outside,
}

impl WolnamLine {
    pub fn of(pair: [Rank; 2], third: Rank) -> Self {
        if pair.contains(&third) {
            Self::Post
        } else if (pair[0] < third) == (third < pair[1]) {
            Self::Between
        } else {
            Self::Outside
        }
    }

    pub fn net(self, stake: Won) -> Won {
        if self == Self::Between { stake } else { -stake }
    }
}

/// How many ranks lie between two.
pub fn gap([first, second]: [Rank; 2]) -> u8 {
    first.number().abs_diff(second.number()).saturating_sub(1)
}

/// The odds of the first round of a deck, before any card is shown.
pub fn first_deal(stake: Won) -> PayTable<WolnamLine> {
    let pairs = Rank::all().flat_map(|first| Rank::all().map(move |second| [first, second]));
    let left = |rank: Rank, gone: &[Rank]| {
        (cards::Suit::ALL.len() - gone.iter().filter(|&&r| r == rank).count()) as u64
    };
    PayTable::tally(pairs.flat_map(|pair| {
        Rank::all().map(move |third| {
            let line = WolnamLine::of(pair, third);
            (
                line,
                left(pair[0], &[]) * left(pair[1], &pair[..1]) * left(third, &pair),
                line.net(stake),
            )
        })
    }))
}

/// The table as the player sees it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct WolnamView {
    /// `None` between a round and the next deal, and so once the run has ended.
    pub pair: Option<[Card; 2]>,
    /// The third card, while it lies face up and unsettled. Until then it still counts as unseen.
    pub third: Option<Card>,
    /// The cards not yet shown, sorted.
    pub unseen: Vec<Card>,
    /// With the round on the table.
    pub rounds_left: usize,
}

impl WolnamView {
    /// The first round of a deck, with these two ranks showing.
    pub fn opening([first, second]: [Rank; 2]) -> Self {
        let pair = [
            Card {
                rank: first,
                suit: cards::Suit::Spades,
            },
            Card {
                rank: second,
                suit: cards::Suit::Hearts,
            },
        ];
        let mut unseen: Vec<Card> = Card::all().filter(|card| !pair.contains(card)).collect();
        unseen.sort_unstable();
        Self {
            pair: Some(pair),
            third: None,
            unseen,
            rounds_left: ROUNDS,
        }
    }

    /// How many cards of `rank` may still come.
    pub fn left(&self, rank: Rank) -> usize {
        self.unseen.iter().filter(|card| card.rank == rank).count()
    }

    /// What a third card of `rank` would be.
    pub fn line(&self, rank: Rank) -> Option<WolnamLine> {
        self.pair
            .map(|pair| WolnamLine::of(pair.map(|card| card.rank), rank))
    }

    /// How many of the unseen cards win.
    pub fn outs(&self) -> usize {
        self.unseen
            .iter()
            .filter(|card| self.line(card.rank) == Some(WolnamLine::Between))
            .count()
    }

    /// Whether a stake now wins more often than it loses.
    pub fn is_favoured(&self) -> bool {
        2 * self.outs() > self.unseen.len()
    }

    pub fn chance(&self) -> Ratio {
        Ratio::new(self.outs() as i128, self.unseen.len() as i128)
    }

    pub fn pay_table(&self, stake: Won) -> PayTable<WolnamLine> {
        PayTable::tally(
            self.unseen
                .iter()
                .filter_map(|card| self.line(card.rank))
                .map(|line| (line, 1, line.net(stake))),
        )
    }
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
    pub fn seen(&self) -> WolnamView {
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

    /// The third card, between [`Self::bet`] and [`Self::resolve`].
    pub fn third(&self) -> Option<Card> {
        self.turned.map(|turned| turned.card)
    }

    /// Shows two cards, from a new deck if this one is spent. Two already shown stay as they are.
    pub(in crate::rules) fn deal(&mut self, turn: &mut Turn) {
        if self.pair.is_some() {
            return;
        }
        self.shuffle_if_spent(turn);
        if let (Some(first), Some(second)) = (self.deck.pop(), self.deck.pop()) {
            self.pair = Some([first, second]);
            turn.tell(rules::Event::Wolnam(WolnamEvent::Dealt([first, second])));
        }
    }

    /// As [`Self::deal`], but burns any round whose two cards have no rank between them.
    pub(in crate::rules) fn deal_playable(&mut self, turn: &mut Turn) {
        while self.pair.is_none() {
            self.shuffle_if_spent(turn);
            match self.deck[..] {
                [.., second, first] if gap([first.rank, second.rank]) > 0 => self.deal(turn),
                _ => self
                    .deck
                    .truncate(self.deck.len().saturating_sub(CARDS_A_ROUND)),
            }
        }
    }

    fn shuffle_if_spent(&mut self, turn: &mut Turn) {
        if self.rounds_left() == 0 {
            self.deck = Card::shuffled_deck(&mut turn.chance(Stream::Table(Table::Wolnam)));
            turn.tell(rules::Event::Wolnam(WolnamEvent::Shuffled));
        }
    }

    /// Takes the stake and turns the third card.
    pub(in crate::rules) fn bet(&mut self, turn: &mut Turn, stake: Won) {
        if let (Some(_), None, Some(&card)) = (self.pair, self.turned, self.deck.last()) {
            turn.purse.stake(stake);
            self.turned = Some(Turned { card, stake });
            turn.tell(rules::Event::Wolnam(WolnamEvent::Turned(card)));
        }
    }

    /// Changes the rank of the turned card. The rest of the deck is as it was.
    pub(in crate::rules) fn set_third(&mut self, rank: Rank) {
        if let Some(turned) = &mut self.turned {
            turned.card.rank = rank;
        }
    }

    /// Clears the table, and returns the round for the host to settle. `None` if no card is turned.
    pub(in crate::rules) fn resolve(&mut self) -> Option<Settlement> {
        let Turned { card, stake } = self.turned.take()?;
        let forecast = self.seen().pay_table(stake).forecast();
        let [first, second] = self.pair.take()?;
        self.deck.pop();
        let net = WolnamLine::of([first.rank, second.rank], card.rank).net(stake);
        Some(Settlement {
            table: Table::Wolnam,
            stake,
            net,
            shown: ShownPieces::Cards(vec![first, second, card]),
            forecast,
        })
    }

    pub(in crate::rules) fn staked(&self) -> Won {
        self.turned.map_or(Won::ZERO, |turned| turned.stake)
    }

    pub(in crate::rules) fn is_possible(&self) -> bool {
        let in_play = || self.deck.iter().chain(self.pair.iter().flatten());
        cards::are_different(in_play())
            && (self.pair.is_some() || self.turned.is_none())
            && (*self == Self::default()
                || !self.deck.is_empty()
                    && in_play().count() % CARDS_A_ROUND == cards::DECK % CARDS_A_ROUND)
            && (self.pair.is_none() || self.rounds_left() > 0)
    }
}
