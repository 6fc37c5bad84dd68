//! Sample rounds are drawn by rule of thumb, and real rounds by the odds. These allow for the
//! difference.
//!
//! [`table_skill`] counts in every estimate. On top of it, the rest of tonight is multiplied by
//! [`ROUND_SKILL`], and a night to come by [`NIGHT_SKILL`].

use crate::rules::modes::hustle::Venue;

/// What real play makes of a sample round, with its better draws.
pub const ROUND_SKILL: f32 = 1.15;
/// What it makes of a rehearsed night, with its better draws, its tricks and its cheat.
pub const NIGHT_SKILL: f32 = 1.75;

/// What it makes of one table beside the others. These are set where the expert wins most.
pub fn table_skill(venue: Venue) -> f32 {
    match venue {
        Venue::Wolnam => 1.5,
        Venue::Blackjack => 1.1,
        Venue::Chinchiro | Venue::Slots | Venue::Poker => 1.0,
    }
}
