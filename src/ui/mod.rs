//! What is on the screen and what the keys do there. It does no I/O, and never holds a run's hidden
//! state.

pub mod art;
mod command;
mod controls;
pub mod dashboard;
pub mod dialogue;
mod history;
pub mod keys;
pub mod look;
pub mod motion;
mod page;
pub mod pages;
pub mod panels;
mod place;
mod play;
mod prelude;
mod scene;
mod screen;
pub mod screens;
pub mod sound;
#[cfg(test)]
pub mod testing;
mod tutor;
pub mod widgets;
mod world;

pub use command::{Command, Departure, PageId};
pub use controls::{AnyControls, Controls};
pub use history::History;
pub use page::{Page, Popup};
pub use place::Place;
pub use play::Play;
pub use scene::{Keeping, Scene, Stat};
pub use screen::Screen;
pub use world::{Coaching, World};
