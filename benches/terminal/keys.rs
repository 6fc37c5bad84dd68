//! Keys, as a terminal sends them.

pub const ENTER: &str = "\r";
pub const ESC: &str = "\x1b";
pub const DELETE: &str = "\x1b[3~";
pub const DOWN: &str = "\x1b[B";
pub const RIGHT: &str = "\x1b[C";
pub const LEFT: &str = "\x1b[D";
