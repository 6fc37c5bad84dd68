//! What is kept about sound: how loud it is, and that it has been offered.

use std::fs::File;

use super::{Store, disk};
use crate::text::typed;

/// A percentage.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Volume(u8);

impl Default for Volume {
    fn default() -> Self {
        Self(70)
    }
}

impl Volume {
    pub const FULL: Self = Self(100);
    const STEP: u8 = 10;

    /// `70` or `70%`.
    pub fn read(text: &str) -> Option<Self> {
        let text = typed::fold(text);
        let percent = text.trim_matches([' ', '"', '\'', '%']).parse().ok()?;
        (percent <= Self::FULL.0).then_some(Self(percent))
    }

    pub fn percent(self) -> u8 {
        self.0
    }

    /// The ear hears ratios, so the square makes the steps seem more even.
    pub fn amplitude(self) -> f32 {
        (f32::from(self.0) / f32::from(Self::FULL.0)).powi(2)
    }

    pub fn louder(self) -> Self {
        Self((self.0 + Self::STEP).min(Self::FULL.0))
    }

    pub fn quieter(self) -> Self {
        Self(self.0.saturating_sub(Self::STEP))
    }
}

impl Store {
    /// Whether this is the first time. Where that cannot be kept it never is, so as not to nag.
    pub fn note_sound_offered(&self) -> bool {
        let note = self.data.join("sound-offered");
        disk::make_folder(&self.data).is_ok() && File::create_new(note).is_ok()
    }
}
