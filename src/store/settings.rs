//! What the player has chosen about how the game looks and moves.

use strum::VariantArray;

use crate::text::Lang;
use crate::text::typed::choice;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Settings {
    /// `None` follows the locale.
    pub lang: Option<Lang>,
    pub speed: Speed,
    pub ascii: bool,
    pub theme: ThemeName,
    pub reduced_motion: bool,
    pub mouse: bool,
    pub coach: bool,
}

impl Default for Settings {
    fn default() -> Self {
        let (speed, theme) = Default::default();
        Self { lang: None, speed, ascii: false, theme, reduced_motion: false, mouse: true, coach: false }
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, strum::VariantArray, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Speed {
    Slow,
    #[default]
    Normal,
    Fast,
    Instant,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, strum::VariantArray, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum ThemeName {
    #[default]
    Night,
    Paper,
    Terminal,
    HighContrast,
    ColourBlind,
}

impl Speed {
    pub fn read(text: &str) -> Option<Self> {
        let korean =
            [(Self::Slow, "느리게 느림"), (Self::Normal, "보통"), (Self::Fast, "빠르게 빠름"), (Self::Instant, "즉시")];
        choice::named(text, Self::VARIANTS.iter().copied()).or_else(|| choice::spelt(text, &korean))
    }
}

impl ThemeName {
    pub fn read(text: &str) -> Option<Self> {
        let others = [(Self::Night, "dark"), (Self::Paper, "light"), (Self::ColourBlind, "colorblind")];
        choice::named(text, Self::VARIANTS.iter().copied()).or_else(|| choice::spelt(text, &others))
    }
}
