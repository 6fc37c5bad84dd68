//! Colours, named by what they are for.
//!
//! Widgets draw in indexed colour, each [`Ink`] being an index, and so none of them needs the
//! theme. The last step of a frame, [`Palette`](super::Palette), looks every index up.

use ratatui::style::{Color, Modifier, Style};
use serde::Deserialize;
use strum::{EnumCount, VariantArray};

use crate::rules::Won;

/// It converts into a [`Color`] and into a [`Style`]: `Span::styled("Cash", Ink::Dim)`.
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Deserialize, EnumCount, VariantArray,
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
pub enum Brightness {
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

    pub fn brightness(self) -> Brightness {
        use Ink::*;
        match self {
            Paper | Felt | Black | Navy | Slate | Pine | Maroon | Purple | Sky | Midnight
            | Indigo | Umber => Brightness::Dark,
            Border | Dim | Grey | Red | Blue | Brown | Green | Tan => Brightness::Middle,
            Text | Accent | Gain | Loss | Warn | Gold | White | Silver | Orange | Yellow | Pink
            | Skin | Aqua => Brightness::Light,
        }
    }

    /// The ink that a cell was drawn in. `None` for a cell that nothing has been drawn on.
    pub fn from_color(color: Color) -> Option<Self> {
        let Color::Indexed(index) = color else {
            return None;
        };
        Self::VARIANTS.get(usize::from(index)).copied()
    }

    pub fn on(self, paper: Self) -> Style {
        Style::from(self).bg(paper.into())
    }

    pub fn bold(self) -> Style {
        Style::from(self).bold()
    }

    /// Ink and paper swapped, which shows without colour too.
    pub fn highlighted(self) -> Style {
        self.on(Self::Paper).bold().reversed()
    }
}

impl From<Ink> for Color {
    fn from(ink: Ink) -> Self {
        Self::Indexed(ink as u8)
    }
}

/// It keeps the background that it is drawn on, but not the boldness of what was there.
impl From<Ink> for Style {
    fn from(ink: Ink) -> Self {
        Self::new().fg(ink.into()).remove_modifier(Modifier::all())
    }
}
