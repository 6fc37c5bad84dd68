//! Last Won, a terminal game. The crate is a program: [`main`] is all that it offers.

mod app;
#[cfg(feature = "bench")]
#[doc(hidden)]
pub mod bench;
mod cli;
mod coach;
mod data;
mod rules;
mod runtime;
mod sim;
mod store;
#[cfg(test)]
mod tests;
mod text;
mod ui;

pub use cli::main;
