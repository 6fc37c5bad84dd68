//! Something to say, not yet put into a language.

use std::borrow::Cow;

use unicode_width::UnicodeWidthStr;

use super::Lang;
use super::figures::Figure;
use super::hotkeys::{Hotkey, Keymap};
use crate::rules::odds::Ratio;
use crate::rules::{Day, Percent, Won};

/// A message of the catalogues with its arguments. It is put into words each time it is shown,
/// so a change of language takes hold at once. Build one with [`say!`].
#[derive(Debug, Clone, PartialEq)]
pub struct Phrase {
    pub(super) key: Cow<'static, str>,
    pub(super) args: Vec<(&'static str, Arg)>,
    /// Which wording to use, for a message that has several. After the last comes the first again.
    pub(super) wording: usize,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Arg {
    /// A small number, which the message may select a plural on.
    Count(i64),
    /// `₩7,500`, `7,500원`
    Won(Won),
    /// The same with its sign: `+₩7,500`, `−7,500원`
    Net(Won),
    /// `50 million won`, `5천만 원`
    Spoken(Figure),
    /// A share from 0 to 1, as a percentage.
    Chance(f64),
    Text(String),
    /// In each language, in the order of [`Lang::ALL`].
    Translated(Vec<String>),
    /// The key that it is on.
    Hotkey(Hotkey),
    Phrase(Phrase),
}

impl Phrase {
    pub fn new(key: impl Into<Cow<'static, str>>) -> Self {
        Self {
            key: key.into(),
            args: Vec::new(),
            wording: 0,
        }
    }

    /// The message `family-name`, for things that the rules list by name.
    pub fn of(family: &str, name: &str) -> Self {
        Self::new(format!("{family}-{name}"))
    }

    /// Text that is the same in every language.
    pub fn verbatim(text: impl Into<String>) -> Self {
        Self::new("verbatim").with("text", text.into())
    }

    /// Text that is in no catalogue, and has its own translations.
    pub fn translated(text: impl Fn(Lang) -> String) -> Self {
        let texts = Lang::ALL.iter().copied().map(text).collect();
        Self::new("verbatim").with("text", Arg::Translated(texts))
    }

    /// An amount that is passed as `net` is written with its sign.
    pub fn with(self, name: &'static str, value: impl Into<Arg>) -> Self {
        self.with_arg(name, value.into())
    }

    fn with_arg(mut self, name: &'static str, arg: Arg) -> Self {
        let arg = match arg {
            Arg::Won(won) if name == "net" => Arg::Net(won),
            arg => arg,
        };
        self.args.push((name, arg));
        self
    }

    /// Chooses among the message's wordings. Counting up goes through them all before any repeats.
    pub fn wording(self, wording: usize) -> Self {
        Self { wording, ..self }
    }

    /// The same with its amounts in large units, to `digits` significant digits, for where there is
    /// little room.
    pub fn rounded(&self, lang: Lang, digits: u32) -> Self {
        let short = |figure| Arg::Text(shortest(figure, lang, digits));
        let mut rounded = self.clone();
        rounded.change_args(&|arg| match *arg {
            Arg::Won(won) => *arg = short(Figure::won(won)),
            Arg::Net(won) => *arg = short(Figure::net(won)),
            Arg::Spoken(figure) => *arg = short(figure),
            _ => {}
        });
        rounded
    }

    /// The same with its amounts as people say them.
    pub fn spoken(mut self) -> Self {
        self.change_args(&|arg| match *arg {
            Arg::Won(won) => *arg = Arg::Spoken(Figure::won(won)),
            Arg::Net(won) => *arg = Arg::Spoken(Figure::net(won)),
            _ => {}
        });
        self
    }

    /// Another message, with the same arguments.
    pub fn renamed(self, key: String) -> Self {
        Self {
            key: key.into(),
            ..self
        }
    }

    /// The same, naming the player's own keys and not the usual ones.
    pub fn with_keys(&self, keymap: &Keymap) -> Self {
        let mut named = self.clone();
        named.change_args(&|arg| {
            if let Arg::Hotkey(hotkey) = *arg {
                *arg = Arg::Text(keymap.key(hotkey).to_string());
            }
        });
        named
    }

    /// Its own arguments, and those of the phrases inside it.
    fn change_args(&mut self, change: &dyn Fn(&mut Arg)) {
        for (_, arg) in &mut self.args {
            match arg {
                Arg::Phrase(phrase) => phrase.change_args(change),
                _ => change(arg),
            }
        }
    }

    pub fn key(&self) -> &str {
        &self.key
    }
}

/// The rounded form, unless the exact one is as short.
fn shortest(figure: Figure, lang: Lang, digits: u32) -> String {
    let exact = figure.exact(lang);
    let scaled = figure.scaled(lang, digits);
    if scaled.width() < exact.width() {
        scaled
    } else {
        exact
    }
}

/// `say!("bank-borrowed", amount = won)` is the [`Phrase`] with that key and those arguments.
macro_rules! say {
    ($key:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::text::Phrase::new($key)$(.with(stringify!($name), $value))*
    };
}
pub(crate) use say;

macro_rules! args_from {
    ($($source:ty: $value:ident => $arg:expr,)*) => {
        $(impl From<$source> for Arg {
            fn from($value: $source) -> Self {
                $arg
            }
        })*
    };
}

args_from! {
    Won: won => Self::Won(won),
    Day: day => Self::Count(day.0.into()),
    Ratio: ratio => Self::Chance(ratio.to_f64()),
    Percent: share => Self::Text(format!("{}%", share.0)),
    Hotkey: hotkey => Self::Hotkey(hotkey),
    Phrase: phrase => Self::Phrase(phrase),
    String: text => Self::Text(text),
    &str: text => Self::Text(text.to_owned()),
    u8: count => Self::Count(count.into()),
    u32: count => Self::Count(count.into()),
    i32: count => Self::Count(count.into()),
    i64: count => Self::Count(count),
    u64: count => Self::Count(count.try_into().unwrap_or(i64::MAX)),
    usize: count => Self::Count(count.try_into().unwrap_or(i64::MAX)),
}
