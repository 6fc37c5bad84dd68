//! The program that the tests and the terminal's benchmark run.

use std::env;
use std::path::PathBuf;

/// The one just built, unless `LASTWON_BINARY` names another.
pub fn binary() -> PathBuf {
    let built = env!("CARGO_BIN_EXE_lastwon");
    env::var_os("LASTWON_BINARY").unwrap_or(built.into()).into()
}
