//! How a card is picked out from the others, in colour and without it.

use ratatui::symbols::border;
use ratatui::widgets::Block;

use crate::store::Depth;
use crate::ui::prelude::*;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Highlight {
    #[default]
    Plain,
    Cursor,
    Selected,
    Dimmed,
    /// It is scoring, or has won the round.
    Firing,
}

impl Highlight {
    pub fn is_lit(self) -> bool {
        matches!(self, Self::Cursor | Self::Selected | Self::Firing)
    }

    /// The paint of a card's rim.
    pub fn rim(self) -> Ink {
        match self {
            Self::Plain => Ink::Silver,
            Self::Cursor => Ink::Sky,
            Self::Selected => Ink::Yellow,
            Self::Dimmed => Ink::Grey,
            Self::Firing => Ink::Orange,
        }
    }

    /// The paint inside the rim.
    pub fn paper(self) -> Ink {
        match self {
            Self::Plain | Self::Cursor | Self::Selected => Ink::White,
            Self::Dimmed => Ink::Silver,
            Self::Firing => Ink::Yellow,
        }
    }

    /// Whether a card in `area` is lit by a rim all round it. A small card has little room for one,
    /// but sixteen colours have no bright paint that red can be read on.
    pub(super) fn needs_rim(self, look: &Look, area: Rect) -> bool {
        self.is_lit() && (area.height >= 7 || look.palette.depth == Depth::Sixteen)
    }

    /// The paint of a card in `area`. One with no room for a rim takes the rim's paint all over.
    pub(super) fn body(self, look: &Look, area: Rect) -> Ink {
        match self {
            Self::Cursor | Self::Selected if !self.needs_rim(look, area) => self.rim(),
            Self::Firing if look.palette.depth == Depth::Sixteen => Ink::White,
            _ => self.paper(),
        }
    }

    /// The border that tells it without colour. It does not clear what is inside.
    pub fn outline(self, look: &Look) -> Block<'static> {
        match self {
            Self::Plain if look.ascii => rounded(Ink::Text).border_set(strokes(".", "'", "-", "|")),
            Self::Plain => rounded(Ink::Text),
            Self::Cursor => rounded(Ink::Accent).border_set(border::THICK),
            Self::Selected if look.ascii => {
                rounded(Ink::Gold).border_set(strokes("#", "#", "=", "|"))
            }
            Self::Selected => double(Ink::Gold),
            Self::Dimmed if look.ascii => rounded(Ink::Dim).border_set(strokes(".", "'", ".", ":")),
            Self::Dimmed => rounded(Ink::Dim).border_set(DASHED),
            Self::Firing => rounded(Ink::Gold).border_set(strokes("*", "*", "*", "*")),
        }
    }
}

pub const DASHED: border::Set = border::Set {
    horizontal_top: "╌",
    horizontal_bottom: "╌",
    vertical_left: "╎",
    vertical_right: "╎",
    ..border::ROUNDED
};

/// A border from its `top` corners, its `bottom` corners, and its strokes `across` and `down`.
fn strokes<'a>(top: &'a str, bottom: &'a str, across: &'a str, down: &'a str) -> border::Set<'a> {
    border::Set {
        top_left: top,
        top_right: top,
        bottom_left: bottom,
        bottom_right: bottom,
        horizontal_top: across,
        horizontal_bottom: across,
        vertical_left: down,
        vertical_right: down,
    }
}
