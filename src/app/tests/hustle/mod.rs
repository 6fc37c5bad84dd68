//! The Hustle on screen.

mod content;
mod figures;
mod keys;
mod whole_runs;
