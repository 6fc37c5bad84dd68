//! What is on the screen and what the keys do there. It does no I/O, and never holds a run's hidden
//! state.

pub mod art;
mod command;
pub mod dashboard;
pub mod dialogue;
pub mod draw;
mod keyboards;
pub mod keys;
pub mod layout;
pub mod motion;
pub mod pages;
pub mod panels;
mod past;
mod play;
mod scene;
mod screen;
pub mod screens;
mod tutor;
pub mod widgets;
mod world;

pub use command::{Command, Departure};
pub use past::Past;
pub use play::Play;
pub use scene::Scene;
pub use screen::{Controls, Extent, Page, Screen};
pub use world::World;
