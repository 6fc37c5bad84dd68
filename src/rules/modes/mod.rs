//! The ways to play. Each hosts the tables under its own rules, and none imports another.

pub mod campaign;
pub mod classic;
pub mod free;
