//! The real binary in a pseudo-terminal: keys, resizes, signals, and what the shell is left with.
//!
//! A test waits for what it expects to see, never for a length of time, except to show that nothing
//! happens.

#![cfg(test)]
#![cfg(unix)]

mod drawing;
mod environment;
mod home;
mod keys;
mod playing;
#[cfg(target_os = "linux")]
mod pulse;
mod shell;
#[cfg(target_os = "linux")]
mod sound;
mod window;
