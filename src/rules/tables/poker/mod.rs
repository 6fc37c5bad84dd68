//! Joker poker: score chips × mult with a few plays and discards, and jokers that bend the sums.

mod action;
mod event;
pub mod hand;
pub mod joker;
pub mod ladder;
mod round;
pub mod score;
mod sizes;
mod view;

pub use action::{PokerAction, PokerRefusal, PokerVerb, check_cards};
pub use event::PokerEvent;
pub use hand::HandKind;
pub use joker::{HeldJoker, Joker};
pub use round::{Allowance, PokerRound, reorder_jokers};
pub use score::Scoring;
pub use sizes::{DISCARDS, HAND, MOST_CARDS, PLAYS, SLOTS};
pub use view::{LadderView, PokerView};
