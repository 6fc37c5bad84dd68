//! What is printed on a card, and how a card is written in text.

use crate::rules::cards::{Card, Suit};
use crate::ui::look::Ink;

/// What is on the side that shows.
#[derive(Clone, Copy)]
pub enum Print {
    Face(Card),
    Back,
    /// A face that is still too narrow to print on.
    Nothing,
}

pub fn symbol(suit: Suit) -> &'static str {
    match suit {
        Suit::Spades => "♠",
        Suit::Hearts => "♥",
        Suit::Diamonds => "♦",
        Suit::Clubs => "♣",
    }
}

/// `10♥`.
pub fn label(card: Card) -> String {
    format!("{}{}", card.rank.label(), symbol(card.suit))
}

/// The ink of a suit in running text.
pub fn text_ink(suit: Suit) -> Ink {
    if suit.is_red() { Ink::Loss } else { Ink::Text }
}
