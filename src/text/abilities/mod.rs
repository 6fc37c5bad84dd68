//! What an ability does, in words. A description is written from the data, so it cannot drift.
//!
//! Its parts are clauses, which have no capital or stop, and in Korean no ending. They are joined
//! first, and made a [`sentence`] last.

mod clauses;
mod conditions;
mod effects;
mod gains;
mod joining;
mod subject;
#[cfg(test)]
mod tests;

pub(super) use effects::by_count;
pub use gains::{gain, stacking_gain};
pub(super) use joining::{joined, sentence};
pub use joining::{listed, one_clause, sentences};
pub use subject::Subject;
