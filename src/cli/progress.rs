//! A progress bar for the commands that take a while.

use indicatif::{ProgressBar, ProgressStyle};

/// It draws on standard error, and only if that is a terminal.
pub fn bar(length: u64) -> ProgressBar {
    let bar = ProgressBar::new(length);
    match ProgressStyle::with_template("[{bar:30}] {pos}/{len}") {
        Ok(style) => bar.with_style(style.progress_chars("#>-")),
        Err(_) => bar,
    }
}
