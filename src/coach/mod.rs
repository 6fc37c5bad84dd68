//! The coach: looks back over a run, and tells decisions from luck. It knows no terminal, clock or
//! file.

pub mod hustle;
