//! Chips × mult, and the language in which jokers, charms, marks, tricks and bosses bend it.
//!
//! Joker poker and the Hustle both score here. Each reads its own table into a [`Round`], says how
//! things stand in [`Facts`], and gives a [`Scorer`] the [`Ability`] lists that are in play.

mod ability;
mod condition;
mod piece;
mod reaction;
mod round;
mod row;
mod rule;
mod scorer;
mod shape;
mod tally;

pub use ability::{Ability, Effect, Moment, PieceChange, Rarity, Trigger, Ware};
pub use condition::{Condition, Count};
pub use piece::{Mark, Piece, PieceFilter, Pieces, Placed};
pub use reaction::Occasion;
pub use round::{Facts, Round};
pub use row::Source;
pub use rule::{Rule, Rules, Setting};
pub use scorer::{Origin, Scorer, Step};
pub use shape::{Shape, Shapes};
pub use tally::{Gain, Mult, Tally};
