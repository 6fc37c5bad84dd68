//! The keys of `settings.toml`: what each is called, and how its value is read and written.

use strum::VariantArray;

use super::{Depth, Settings, Speed, ThemeName};
use crate::text::Lang;
use crate::text::typed::choice;

#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::VariantArray, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum SettingKey {
    Lang,
    Speed,
    Ascii,
    Theme,
    ReducedMotion,
    Mouse,
    Coach,
    Colours,
    UnlockAll,
}

impl SettingKey {
    pub fn read(name: &str) -> Option<Self> {
        let others = [
            (Self::Lang, "language locale 언어"),
            (Self::Speed, "속도"),
            (Self::Theme, "테마"),
            (Self::ReducedMotion, "reducemotion"),
            (Self::Mouse, "마우스"),
            (Self::Ascii, "asciiart"),
            (
                Self::UnlockAll,
                "unlockeverything openeverything openall 모두열기",
            ),
            (Self::Colours, "colors colour color 색상"),
        ];
        choice::named(name, Self::VARIANTS.iter().copied()).or_else(|| choice::spelt(name, &others))
    }

    /// Its value in `settings`, as TOML.
    pub fn written(self, settings: &Settings) -> String {
        let quoted = |word: &str| format!("\"{word}\"");
        match self {
            Self::Lang => quoted(settings.lang.map_or("auto", Into::into)),
            Self::Speed => quoted(settings.speed.into()),
            Self::Theme => quoted(settings.theme.into()),
            Self::Ascii => match settings.ascii {
                Some(ascii) => ascii.to_string(),
                None => quoted("auto"),
            },
            Self::Colours => quoted(settings.colours.map_or("auto", Into::into)),
            Self::ReducedMotion => settings.reduced_motion.to_string(),
            Self::Mouse => settings.mouse.to_string(),
            Self::Coach => settings.coach.to_string(),
            Self::UnlockAll => settings.unlock_all.to_string(),
        }
    }

    /// `None` if `value` is not one that this key can have.
    pub fn set(self, settings: &mut Settings, value: &str) -> Option<()> {
        let is_auto = choice::is_one_of(value, "auto system default 자동");
        match self {
            Self::Lang if is_auto => settings.lang = None,
            Self::Lang => settings.lang = Some(choice::lang(value)?),
            Self::Speed => settings.speed = Speed::read(value)?,
            Self::Theme => settings.theme = ThemeName::read(value)?,
            Self::Ascii if is_auto => settings.ascii = None,
            Self::Ascii => settings.ascii = Some(choice::switch(value)?),
            Self::Colours if is_auto => settings.colours = None,
            Self::Colours => settings.colours = Some(Depth::read(value)?),
            Self::ReducedMotion => settings.reduced_motion = choice::switch(value)?,
            Self::Mouse => settings.mouse = choice::switch(value)?,
            Self::Coach => settings.coach = choice::switch(value)?,
            Self::UnlockAll => settings.unlock_all = choice::switch(value)?,
        }
        Some(())
    }

    pub fn allowed_values(self) -> String {
        match self {
            Self::Lang => format!("{}, auto", choice::list(Lang::ALL)),
            Self::Speed => choice::list(Speed::VARIANTS),
            Self::Theme => choice::list(ThemeName::VARIANTS),
            Self::Ascii => "true, false, auto".to_owned(),
            Self::Colours => format!("{}, auto", choice::list(Depth::VARIANTS)),
            Self::ReducedMotion | Self::Mouse | Self::Coach | Self::UnlockAll => {
                "true, false".to_owned()
            }
        }
    }
}
