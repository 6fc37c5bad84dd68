//! What the player has chosen about how the game looks, moves and sounds, and its keys.

use strum::VariantArray;

use super::Volume;
use crate::text::Lang;
use crate::text::hotkeys::Keymap;
use crate::text::typed::choice;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Settings {
    /// `None` follows the locale.
    pub lang: Option<Lang>,
    pub speed: Speed,
    /// `None` follows the terminal.
    pub ascii: Option<bool>,
    /// `None` follows the terminal.
    pub colours: Option<Depth>,
    pub theme: ThemeName,
    pub reduced_motion: bool,
    pub mouse: bool,
    pub coach: bool,
    /// Whether the Hustle's charms, backgrounds and tiers are all open, whatever the records say.
    pub unlock_all: bool,
    pub sound: bool,
    pub volume: Volume,
    pub keymap: Keymap,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            lang: None,
            speed: Speed::default(),
            ascii: None,
            colours: None,
            theme: ThemeName::default(),
            reduced_motion: false,
            mouse: true,
            coach: false,
            unlock_all: false,
            sound: false,
            volume: Volume::default(),
            keymap: Keymap::default(),
        }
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

/// How many colours a terminal can show, fewest first.
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, strum::VariantArray, strum::IntoStaticStr,
)]
pub enum Depth {
    #[strum(serialize = "none")]
    None,
    #[strum(serialize = "16")]
    Sixteen,
    #[strum(serialize = "256")]
    Indexed,
    #[strum(serialize = "truecolor")]
    True,
}

impl Depth {
    pub fn read(text: &str) -> Option<Self> {
        let others = [
            (Self::None, "0 off no false 없음 끔"),
            (Self::Sixteen, "16색"),
            (Self::Indexed, "256색"),
            (Self::True, "truecolour 24bit 트루컬러"),
        ];
        choice::named(text, Self::VARIANTS.iter().copied()).or_else(|| choice::spelt(text, &others))
    }
}

impl Speed {
    pub fn read(text: &str) -> Option<Self> {
        let korean = [
            (Self::Slow, "느리게 느림"),
            (Self::Normal, "보통"),
            (Self::Fast, "빠르게 빠름"),
            (Self::Instant, "즉시"),
        ];
        choice::named(text, Self::VARIANTS.iter().copied()).or_else(|| choice::spelt(text, &korean))
    }
}

impl ThemeName {
    pub fn read(text: &str) -> Option<Self> {
        let others = [
            (Self::Night, "dark"),
            (Self::Paper, "light"),
            (Self::ColourBlind, "colorblind"),
        ];
        choice::named(text, Self::VARIANTS.iter().copied()).or_else(|| choice::spelt(text, &others))
    }
}
