//! The app, driven as a player would drive it: through `update` and `view` alone.

mod campaign;
mod cards;
mod caught;
mod figures;
mod hotkeys;
mod hustle;
mod in_force;
mod keys;
mod looks;
mod marble;
mod monkey;
pub mod player;
mod poker;
mod repeats;
mod scenes;
mod shot;
mod sizes;
mod snapshots;
mod sound;
mod tampered;
mod town;
mod tutor;
