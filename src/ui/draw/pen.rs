//! Colours, named by what they are for. A theme says what each looks like.

use serde::Deserialize;

use crate::rules::Won;

#[derive(
    Debug,
    Clone,
    Copy,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Deserialize,
    strum::EnumCount,
    strum::VariantArray,
)]
#[serde(rename_all = "kebab-case")]
pub enum Ink {
    /// The background of everything.
    Paper,
    /// The background of a gaming table. Every ink for text can be read on it.
    Felt,
    Border,
    Text,
    Dim,
    Accent,
    Gain,
    Loss,
    Warn,
    Gold,
    // The paints that pictures are made of. They are not for text on `Paper`.
    White,
    Silver,
    Grey,
    Slate,
    Black,
    Red,
    Maroon,
    Orange,
    Yellow,
    Green,
    Pine,
    Sky,
    Blue,
    Navy,
    Purple,
    Pink,
    Skin,
    Brown,
    Midnight,
    Indigo,
    Tan,
    Umber,
    Aqua,
}

/// How bright a paint is, which is all that is left of it without colour.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tone {
    Dark,
    Middle,
    Light,
}

impl Ink {
    /// The ink for a gain, a loss, or neither.
    pub fn of(net: Won) -> Self {
        match net.0 {
            ..0 => Self::Loss,
            0 => Self::Text,
            1.. => Self::Gain,
        }
    }

    pub(super) fn tone(self) -> Tone {
        use Ink::*;
        match self {
            Paper | Felt | Black | Navy | Slate | Pine | Maroon | Purple | Sky | Midnight
            | Indigo | Umber => Tone::Dark,
            Border | Dim | Grey | Red | Blue | Brown | Green | Tan => Tone::Middle,
            Text | Accent | Gain | Loss | Warn | Gold | White | Silver | Orange | Yellow | Pink
            | Skin | Aqua => Tone::Light,
        }
    }

    pub fn on(self, paper: Self) -> Pen {
        Pen {
            paper: Some(paper),
            ..self.into()
        }
    }

    pub fn bold(self) -> Pen {
        Pen::from(self).bold()
    }

    /// Ink and paper swapped: a highlight that shows without colour too.
    pub fn reversed(self) -> Pen {
        Pen {
            reversed: true,
            ..self.on(Self::Paper).bold()
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Pen {
    pub ink: Ink,
    /// `None` keeps the background that is there.
    pub paper: Option<Ink>,
    pub bold: bool,
    pub reversed: bool,
}

impl Pen {
    pub fn bold(self) -> Self {
        Self { bold: true, ..self }
    }
}

impl From<Ink> for Pen {
    fn from(ink: Ink) -> Self {
        Self {
            ink,
            paper: None,
            bold: false,
            reversed: false,
        }
    }
}
