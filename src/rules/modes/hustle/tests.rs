//! The rules of the Hustle.
