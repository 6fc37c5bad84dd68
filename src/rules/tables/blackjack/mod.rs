//! Blackjack, by the casino's rules or as a duel. Every card comes from a fresh deck.

mod chances;
mod event;
mod hand;
pub mod odds;
mod play;
mod round;
mod variant;
mod view;

pub use event::{BlackjackEvent, Recipient};
pub use hand::{BEST, DEALER_STANDS, Hand, HandTotal, NATURAL_PAYS, Verdict};
pub use play::{BlackjackPlay, BlackjackRefusal};
pub use round::BlackjackRound;
pub use variant::BlackjackVariant;
pub use view::BlackjackView;
