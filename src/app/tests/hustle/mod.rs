//! The Hustle on screen.

mod beyond;
mod content;
mod figures;
mod keys;
mod layouts;
mod packs;
mod whole_runs;
