//! The ways to play. Each hosts the tables under its own rules, and none imports another.
//!
//! A mode is a struct that [`Run`](super::Run) saves and asks four things of:
//!
//! | method | answers |
//! |---|---|
//! | `show` | what the player can see |
//! | `offer` | whether a verb is legal, and for what amounts |
//! | `apply` | what an action that was offered does |
//! | `is_possible` | whether a state read from a file could have been played |

pub mod campaign;
pub mod classic;
pub mod free;
pub mod hustle;
