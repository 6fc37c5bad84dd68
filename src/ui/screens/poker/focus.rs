//! What the keys are working on, and the kinds of thing that can be clicked.

use crate::ui::prelude::*;

#[derive(Debug, Clone, Copy, Default)]
pub enum Focus {
    /// Choosing cards.
    #[default]
    Hand,
    /// On this one of the buttons under the hand.
    Buttons(usize),
    /// Reading the joker in this slot.
    Jokers(usize),
    /// Moving the joker that was lifted `from` one slot, and is now shown `at` another.
    Carrying { from: usize, at: usize },
    /// Looking at the cards still to be drawn.
    Deck,
    /// On one of the offers, or one past them to skip.
    Offers(usize),
    /// Choosing the slot that makes way for `offer`.
    Swap { offer: usize, at: usize },
    /// Trying nudges out.
    Nudge(Nudger),
}

/// Each kind has a hundred of [`Key::Item`]'s numbers to itself.
#[derive(Clone, Copy)]
pub enum Clickable {
    /// Numbered in the order drawn, however the hand is sorted.
    Card,
    Joker,
    Offer,
    Button,
}

impl Clickable {
    pub fn key(self, index: usize) -> Key {
        Key::Item(100 * self as usize + index)
    }
}
