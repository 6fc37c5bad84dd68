//! The keys of `settings.toml`: what each is called, and how its value is read and written.

use strum::VariantArray;

use super::{Depth, Settings, Speed, ThemeName, Volume};
use crate::text::Lang;
use crate::text::hotkeys::{Hotkey, Shortcut};
use crate::text::typed::{self, choice};

/// What a line of the file sets.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum SettingName {
    Plain(SettingKey),
    Hotkey(Hotkey),
}

impl SettingName {
    pub fn all() -> impl Iterator<Item = Self> {
        let plain = SettingKey::VARIANTS.iter().copied().map(Self::Plain);
        plain.chain(Hotkey::VARIANTS.iter().copied().map(Self::Hotkey))
    }

    /// No hotkey has the name of a setting, so `keys.sleep` may be `sleep` under `[keys]`.
    pub fn read(name: &str) -> Option<Self> {
        let hotkey = || {
            let name = typed::fold(name);
            let name = name.trim_start_matches("keys").trim_start_matches("key");
            let name = name.trim_start_matches(['.', ' ']);
            choice::named(name, Hotkey::VARIANTS.iter().copied()).map(Self::Hotkey)
        };
        SettingKey::read(name).map(Self::Plain).or_else(hotkey)
    }

    /// The names that may have been meant by `typed`, which is none of them.
    pub fn choices(typed: &str, is_under_keys: bool) -> String {
        if is_under_keys || typed::fold(typed).starts_with("key") {
            return format!("keys.{{{}}}", choice::list(Hotkey::VARIANTS));
        }
        format!("{}, keys.NAME", choice::list(SettingKey::VARIANTS))
    }

    pub fn name(self) -> String {
        match self {
            Self::Plain(key) => <&str>::from(key).to_owned(),
            Self::Hotkey(hotkey) => format!("keys.{}", hotkey.name()),
        }
    }

    /// Its value in `settings`, as TOML.
    pub fn written(self, settings: &Settings) -> String {
        match self {
            Self::Plain(key) => key.written(settings),
            Self::Hotkey(hotkey) => format!("\"{}\"", settings.keymap.key(hotkey)),
        }
    }

    /// `None` if `value` is not one that it can have.
    pub fn set(self, settings: &mut Settings, value: &str) -> Option<()> {
        match self {
            Self::Plain(key) => key.set(settings, value)?,
            Self::Hotkey(hotkey) => settings.keymap.bind(hotkey, choice::shortcut(value)?),
        }
        Some(())
    }

    pub fn allowed_values(self) -> String {
        match self {
            Self::Plain(key) => key.allowed_values(),
            Self::Hotkey(_) => Shortcut::choices(),
        }
    }
}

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
    Sound,
    Volume,
}

impl SettingKey {
    fn read(name: &str) -> Option<Self> {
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
            (Self::Sound, "sounds audio 소리 효과음"),
            (Self::Volume, "음량 볼륨"),
        ];
        choice::named(name, Self::VARIANTS.iter().copied()).or_else(|| choice::spelt(name, &others))
    }

    fn written(self, settings: &Settings) -> String {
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
            Self::Sound => settings.sound.to_string(),
            Self::Volume => settings.volume.percent().to_string(),
        }
    }

    fn set(self, settings: &mut Settings, value: &str) -> Option<()> {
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
            Self::Sound => settings.sound = choice::switch(value)?,
            Self::Volume => settings.volume = Volume::read(value)?,
        }
        Some(())
    }

    fn allowed_values(self) -> String {
        match self {
            Self::Lang => format!("{}, auto", choice::list(Lang::ALL)),
            Self::Speed => choice::list(Speed::VARIANTS),
            Self::Theme => choice::list(ThemeName::VARIANTS),
            Self::Ascii => "true, false, auto".to_owned(),
            Self::Colours => format!("{}, auto", choice::list(Depth::VARIANTS)),
            Self::Volume => "0-100".to_owned(),
            Self::ReducedMotion | Self::Mouse | Self::Coach | Self::UnlockAll | Self::Sound => {
                "true, false".to_owned()
            }
        }
    }
}
