//! How many colours the terminal has, from its environment. Nothing is asked of the terminal
//! itself.

use std::{env, io};

use termprofile::{DetectorSettings, TermProfile, TermVars};

use crate::store::Depth;

pub fn depth() -> Depth {
    if is_set("NO_COLOR") {
        Depth::None
    } else if is_set("STY") {
        // GNU screen hands on the variables of the terminal outside it, but not its 24-bit colour.
        by_name().min(Depth::Indexed)
    } else if is_set("WT_SESSION") || by_claim() == Depth::True {
        // Under WSL, that variable is all that tells of Windows Terminal.
        Depth::True
    } else {
        by_name().max(by_claim())
    }
}

fn is_set(variable: &str) -> bool {
    env::var_os(variable).is_some_and(|value| !value.is_empty())
}

/// termprofile knows terminals by `TERM`, `TERM_PROGRAM` and terminfo.
fn by_name() -> Depth {
    // It would otherwise start `tmux info` and wait for it.
    let settings = DetectorSettings::new().enable_tmux_info(false);
    let mut variables = TermVars::from_env(&io::stdout(), settings);
    // Variables such as `CI` and `FORCE_COLOR` are about logs, and say nothing of this window.
    variables.special = Default::default();
    variables.overrides = Default::default();
    match TermProfile::detect_with_vars(variables) {
        TermProfile::TrueColor => Depth::True,
        TermProfile::Ansi256 => Depth::Indexed,
        TermProfile::Ansi16 | TermProfile::NoColor | TermProfile::NoTty => Depth::Sixteen,
    }
}

/// crossterm knows the Windows console, and believes `COLORTERM` inside tmux, which termprofile
/// does not.
fn by_claim() -> Depth {
    match crossterm::style::available_color_count() {
        ..256 => Depth::Sixteen,
        256 => Depth::Indexed,
        257.. => Depth::True,
    }
}
