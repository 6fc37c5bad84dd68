//! The one way in which a panel writes all of its amounts.

use crate::rules::Won;
use crate::text::figures::Figure;
use crate::text::{Phrase, say};
use crate::ui::look::Look;

/// Figures can be compared at a glance only if they are written alike. So a panel takes the
/// [fullest](Self::fullest) notation that all of its amounts fit in, and not one for each.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Notation {
    /// `+₩1,234,567`
    Full,
    /// `+1,234,567`
    Bare,
    /// `~+1.23M`, to so many significant digits.
    Scaled(u32),
}

impl Notation {
    const SHORTEST: Self = Self::Scaled(2);

    /// The first that `suits`, or else the shortest.
    pub fn fullest(suits: impl Fn(Self) -> bool) -> Self {
        Self::first_fitting(|notation| notation, |notation| suits(*notation))
    }

    /// What `write` makes of the first in which that `fits`, or else of the shortest.
    pub fn first_fitting<T>(write: impl Fn(Self) -> T, fits: impl Fn(&T) -> bool) -> T {
        for notation in [Self::Full, Self::Bare, Self::Scaled(4), Self::Scaled(3)] {
            let written = write(notation);
            if fits(&written) {
                return written;
            }
        }
        write(Self::SHORTEST)
    }

    pub fn write(self, figure: Figure, look: &Look) -> String {
        match self {
            Self::Full => figure.exact(look.lang),
            Self::Bare => figure.bare().exact(look.lang),
            Self::Scaled(digits) => figure.bare().scaled(look.lang, digits),
        }
    }

    /// The same, but it never drops the currency sign.
    pub fn write_with_unit(self, figure: Figure, look: &Look) -> String {
        match self {
            Self::Full | Self::Bare => figure.exact(look.lang),
            Self::Scaled(digits) => figure.scaled(look.lang, digits),
        }
    }

    /// The nets from `least` to `most`, the one nearer to nought first.
    pub fn range(self, least: Won, most: Won, look: &Look) -> String {
        let (near, far) = if most < Won::ZERO {
            (most, least)
        } else {
            (least, most)
        };
        let near = Figure::net(near);
        let to = look.spelled("…".to_owned());
        match self {
            Self::Full | Self::Bare => {
                let ends = [near, Figure::net(far)].map(|end| self.write(end, look));
                ends.join(&to)
            }
            Self::Scaled(digits) => near.scaled_span(far, &to, look.lang, digits),
        }
    }

    /// `phrase`, with its amounts in large units if the figures round it are.
    pub fn phrase(self, phrase: &Phrase, look: &Look) -> Phrase {
        match self {
            Self::Full | Self::Bare => phrase.clone(),
            Self::Scaled(digits) => phrase.rounded(look.lang, digits),
        }
    }

    /// The same, as it will be drawn.
    pub fn words(self, phrase: &Phrase, look: &Look) -> String {
        look.words(&self.phrase(phrase, look))
    }

    /// `amount` as a sentence would have it, to match the sentences beside it.
    pub fn amount(self, amount: Won, look: &Look) -> String {
        self.words(&say!("won", amount = amount), look)
    }
}
