//! Playing cards: `As`, `10h`, `♠A`, `queen of hearts`, `스페이드 에이스`.

use super::lexicon::{Lexicon, split_digits, split_word};
use super::{LONGEST_LINE, excerpt, fold};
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
enum CardWord {
    Rank(u8),
    Suit(Suit),
    Filler,
}

const WORDS: &Lexicon<CardWord> = &[
    (CardWord::Rank(1), "a ace 에이스"),
    (CardWord::Rank(2), "two deuce"),
    (CardWord::Rank(3), "three"),
    (CardWord::Rank(4), "four"),
    (CardWord::Rank(5), "five"),
    (CardWord::Rank(6), "six"),
    (CardWord::Rank(7), "seven"),
    (CardWord::Rank(8), "eight"),
    (CardWord::Rank(9), "nine"),
    (CardWord::Rank(10), "t ten 텐"),
    (CardWord::Rank(11), "j jack 잭"),
    (CardWord::Rank(12), "q queen 퀸"),
    (CardWord::Rank(13), "k king 킹"),
    (
        CardWord::Suit(Suit::Spades),
        "s ♠ ♤ spade spades 스페이드 스페",
    ),
    (CardWord::Suit(Suit::Hearts), "h ♥ ♡ ❤ heart hearts 하트"),
    (
        CardWord::Suit(Suit::Diamonds),
        "d ♦ ♢ ◆ ◇ diamond diamonds 다이아 다이아몬드",
    ),
    (
        CardWord::Suit(Suit::Clubs),
        "c ♣ ♧ club clubs 클럽 클로버 크로바",
    ),
    (CardWord::Filler, "of the and 의 와 과 랑 이랑 그리고"),
];

/// The cards in the order typed: one to five, all different.
pub fn read(text: &str) -> Result<Vec<Card>, CardError> {
    if text.len() > LONGEST_LINE {
        return Err(CardError::TooLong);
    }
    let mut cards = Vec::new();
    // A rank or a suit that is waiting for the other, and the piece of text that it came in.
    let mut half = None;
    let text = fold(text);
    for piece in text.split(|mark| " ,;/|-+&.()[]{}\"'".contains(mark)) {
        let mut rest = piece;
        while !rest.is_empty() {
            let (word, after) = next_word(rest).ok_or_else(|| stray(piece))?;
            rest = after;
            match (half, word) {
                (_, CardWord::Filler) => {}
                (None, _) => half = Some((word, piece)),
                (Some((CardWord::Rank(rank), _)), CardWord::Suit(suit))
                | (Some((CardWord::Suit(suit), _)), CardWord::Rank(rank)) => {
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

fn next_word(text: &str) -> Option<(CardWord, &str)> {
    let (digits, rest) = split_digits(text);
    if digits.is_empty() {
        return split_word(text, WORDS);
    }
    // `1s` could be an ace, or a ten with a slip of the finger.
    match digits.parse() {
        Ok(rank @ 2..=10) => Some((CardWord::Rank(rank), rest)),
        _ => None,
    }
}

fn stray(word: &str) -> CardError {
    CardError::Unreadable(excerpt(word))
}
