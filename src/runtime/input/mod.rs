//! The one layer between the terminal and the game, which decides what the player meant.
//!
//! ```text
//! reader ─▶ bytes ─▶ Decoder ─▶ Stroke ─▶ Interpreter (bursts, repeats, double clicks) ─▶ Input
//! ```
//!
//! Only the reader touches the terminal or the clock. The rest is told the time, so tests can type
//! at any speed.

mod burst;
mod clicks;
#[cfg(any(not(unix), test))]
mod console;
mod decoder;
mod interpreter;
mod reader;
mod repeats;
mod sequence;
mod stroke;
#[cfg(test)]
mod tests;

use ratatui::layout::Position;
pub use reader::forward;

use crate::app::Arrival;
use crate::ui::keys::Key;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Input {
    Key(Key, Arrival),
    /// The keys that came as [`Arrival::MaybeHeld`] were not held.
    NotHeld,
    Click(Position, Arrival),
    Paste(String),
    /// The terminal's answer to being asked where its cursor is.
    CursorAt(Position),
    /// The window has changed size, or the player has asked for it to be drawn afresh.
    Redraw,
    /// Work that was begun on another thread has something to tell.
    Answered,
    /// There is no sound device, or it has gone.
    SoundFailed,
    Suspend(StopTarget),
    #[cfg_attr(not(unix), expect(dead_code, reason = "only a signal brings it"))]
    Resume,
    Quit,
}

/// Which processes a suspension stops.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum StopTarget {
    #[cfg_attr(not(unix), expect(dead_code, reason = "only a signal brings it"))]
    Game,
    /// With any script that started the game, as Ctrl-Z does. Otherwise the shell would go on
    /// waiting for the script.
    Job,
}
