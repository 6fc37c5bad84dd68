//! Which moves are open. A move that passes [`Hustle::check`](super::Hustle::check) cannot fail.

mod moves;
mod verbs;
