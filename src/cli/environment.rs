//! What the environment says of the player's language, and of the characters that the terminal can
//! show.

use std::env;

use crate::text::Lang;
use crate::text::typed::{self, choice};

/// Kinds of terminal that cannot move the cursor with ANSI codes.
const DUMB: &[&str] = &[
    "dumb", "unknown", "emacs", "dialup", "network", "glasstty", "vt50", "vt52",
];

/// Kinds of console whose fonts have no Hangul and few symbols. The `vt100` family is told by its
/// form.
const CONSOLES: &[&str] = &[
    "linux", "ansi", "pcansi", "cons25", "wsvt25", "wsvt25m", "sun", "hurd", "mach",
];

/// The language and the symbols to use where no flag or setting chooses.
#[derive(Debug, Clone, Copy)]
pub struct Defaults {
    pub lang: Lang,
    pub ascii: bool,
}

impl Defaults {
    /// What a program reads does not depend on the terminal that it was started from.
    pub fn for_program() -> Self {
        Self {
            lang: preferred_lang(),
            ascii: false,
        }
    }

    pub fn for_terminal() -> Self {
        if is_console(&terminal_kind()) || has_legacy_encoding() {
            Self {
                lang: Lang::En,
                ascii: true,
            }
        } else {
            Self::for_program()
        }
    }
}

/// The kind of terminal, if it is one that cannot show a full screen.
pub fn dumb_terminal() -> Option<String> {
    let kind = terminal_kind();
    DUMB.contains(&kind.as_str()).then_some(kind)
}

/// The first of the player's languages that the game has. `LC_ALL=C` asks for no translation,
/// whatever `LANG` is.
fn preferred_lang() -> Lang {
    let mut locales =
        sys_locale::get_locales().take_while(|locale| locale != "C" && locale != "POSIX");
    locales
        .find_map(|locale| choice::lang(&locale))
        .unwrap_or_default()
}

/// `TERM` without its variant: `linux-16color` and `screen.linux` are both `linux`.
fn terminal_kind() -> String {
    let name = typed::fold(&env::var("TERM").unwrap_or_default());
    let name = name.strip_prefix("screen.").unwrap_or(&name);
    name.split(['-', '+']).next().unwrap_or_default().to_owned()
}

fn is_console(kind: &str) -> bool {
    let is_dec = kind
        .strip_prefix("vt")
        .is_some_and(|model| model.starts_with(|letter: char| letter.is_ascii_digit()));
    is_dec || CONSOLES.contains(&kind)
}

/// Whether the locale names an encoding other than UTF-8. One that names none says nothing:
/// containers leave it unset or `C`, in terminals that show UTF-8 well.
fn has_legacy_encoding() -> bool {
    let mut locales = ["LC_ALL", "LC_CTYPE", "LANG"]
        .into_iter()
        .filter_map(|variable| env::var(variable).ok());
    let Some(locale) = locales.find(|locale| !locale.is_empty()) else {
        return false;
    };
    let Some((_, encoding)) = locale.split_once('.') else {
        return false;
    };
    !encoding
        .to_ascii_lowercase()
        .replace(['-', '_'], "")
        .starts_with("utf8")
}
