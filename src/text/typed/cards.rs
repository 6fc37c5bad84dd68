//! Playing cards: `As`, `10h`, `♠A`, `queen of hearts`, `스페이드 에이스`.

use super::{LONGEST_LINE, Lexicon, digits, excerpt, fold, longest};
use crate::rules::cards::{Card, Rank, Suit, first_twin};
use crate::rules::tables::poker::MOST_CARDS;
use crate::text::{Phrase, say};

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum CardError {
    Empty,
    /// The word that is not a card.
    Unreadable(String),
    Repeated(Card),
    TooMany(usize),
    TooLong,
}

impl From<CardError> for Phrase {
    fn from(error: CardError) -> Self {
        match error {
            CardError::Empty => say!("typed-cards-empty"),
            CardError::Unreadable(word) => say!("typed-cards-stray", word = word),
            CardError::Repeated(card) => say!("typed-cards-repeated", card = card.to_string()),
            CardError::TooMany(count) => {
                say!("typed-cards-count", count = count, most = MOST_CARDS)
            }
            CardError::TooLong => say!("amount-too-long"),
        }
    }
}

#[derive(Clone, Copy)]
enum Word {
    Rank(u8),
    Suit(Suit),
    Filler,
}

const WORDS: &Lexicon<Word> = &[
    (Word::Rank(1), "a ace 에이스"),
    (Word::Rank(2), "two deuce"),
    (Word::Rank(3), "three"),
    (Word::Rank(4), "four"),
    (Word::Rank(5), "five"),
    (Word::Rank(6), "six"),
    (Word::Rank(7), "seven"),
    (Word::Rank(8), "eight"),
    (Word::Rank(9), "nine"),
    (Word::Rank(10), "t ten 텐"),
    (Word::Rank(11), "j jack 잭"),
    (Word::Rank(12), "q queen 퀸"),
    (Word::Rank(13), "k king 킹"),
    (Word::Suit(Suit::Spades), "s ♠ ♤ spade spades 스페이드 스페"),
    (Word::Suit(Suit::Hearts), "h ♥ ♡ ❤ heart hearts 하트"),
    (
        Word::Suit(Suit::Diamonds),
        "d ♦ ♢ ◆ ◇ diamond diamonds 다이아 다이아몬드",
    ),
    (
        Word::Suit(Suit::Clubs),
        "c ♣ ♧ club clubs 클럽 클로버 크로바",
    ),
    (Word::Filler, "of the and 의 와 과 랑 이랑 그리고"),
];

/// The cards in the order typed: one to five, all different.
pub fn read(text: &str) -> Result<Vec<Card>, CardError> {
    if text.len() > LONGEST_LINE {
        return Err(CardError::TooLong);
    }
    let (mut cards, mut half) = (Vec::new(), None);
    let text = fold(text);
    for piece in text.split(|mark| " ,;/|-+&.()[]{}\"'".contains(mark)) {
        let mut rest = piece;
        while !rest.is_empty() {
            let (word, after) = next_word(rest).ok_or_else(|| stray(piece))?;
            rest = after;
            match (half, word) {
                (_, Word::Filler) => {}
                (None, _) => half = Some((word, piece)),
                (Some((Word::Rank(rank), _)), Word::Suit(suit))
                | (Some((Word::Suit(suit), _)), Word::Rank(rank)) => {
                    cards.push(Card {
                        rank: Rank::new(rank).ok_or_else(|| stray(piece))?,
                        suit,
                    });
                    half = None;
                }
                (Some((_, unfinished)), _) => return Err(stray(unfinished)),
            }
        }
    }
    if let Some((_, unfinished)) = half {
        return Err(stray(unfinished));
    }
    match first_twin(&cards) {
        Some(twin) => Err(CardError::Repeated(twin)),
        None if cards.is_empty() => Err(CardError::Empty),
        None if cards.len() > MOST_CARDS => Err(CardError::TooMany(cards.len())),
        None => Ok(cards),
    }
}

fn next_word(text: &str) -> Option<(Word, &str)> {
    match digits(text) {
        ("", _) => longest(text, WORDS),
        // `1s` could be an ace, or a ten with a slip of the finger.
        (number, rest) => number
            .parse()
            .ok()
            .filter(|rank| (2..=10).contains(rank))
            .map(|rank| (Word::Rank(rank), rest)),
    }
}

fn stray(word: &str) -> CardError {
    CardError::Unreadable(excerpt(word))
}
