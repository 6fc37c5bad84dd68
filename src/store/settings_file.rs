//! `settings.toml`, which people edit by hand.
//!
//! It is read a line at a time, and more kindly than TOML is: one mistake costs one setting, and
//! `Speed: Fast` means what it says. It is written a line at a time too, so the player's comments
//! and layout stay.

use std::ops::Range;
use std::path::PathBuf;

use encoding_rs::{Encoding, UTF_8};
use strum::VariantArray;

use super::error::Mistake;
use super::{Depth, Notice, Settings, Speed, Store, StoreError, ThemeName, disk};
use crate::text::typed::{self, choice};

#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::VariantArray, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
enum Key {
    Lang,
    Speed,
    Ascii,
    Theme,
    ReducedMotion,
    Mouse,
    Coach,
    Colours,
}

impl Key {
    fn read(name: &str) -> Option<Self> {
        let others = [
            (Self::Lang, "language locale 언어"),
            (Self::Speed, "속도"),
            (Self::Theme, "테마"),
            (Self::ReducedMotion, "reducemotion"),
            (Self::Mouse, "마우스"),
            (Self::Ascii, "asciiart"),
            (Self::Colours, "colors colour color 색상"),
        ];
        choice::named(name, Self::VARIANTS.iter().copied()).or_else(|| choice::spelt(name, &others))
    }

    /// Its value in `settings`, as TOML.
    fn written(self, settings: &Settings) -> String {
        let quoted = |word: &str| format!("\"{word}\"");
        match self {
            Self::Lang => quoted(settings.lang.map_or("auto", Into::into)),
            Self::Speed => quoted(settings.speed.into()),
            Self::Theme => quoted(settings.theme.into()),
            Self::Ascii => settings
                .ascii
                .map_or_else(|| quoted("auto"), |ascii| ascii.to_string()),
            Self::Colours => quoted(settings.colours.map_or("auto", Into::into)),
            Self::ReducedMotion => settings.reduced_motion.to_string(),
            Self::Mouse => settings.mouse.to_string(),
            Self::Coach => settings.coach.to_string(),
        }
    }

    fn set(self, settings: &mut Settings, value: &str) -> Option<()> {
        let is_auto = choice::spelt(value, &[((), "auto system default 자동")]).is_some();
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
        }
        Some(())
    }

    fn values(self) -> String {
        match self {
            Self::Lang => format!("{}, auto", choice::list(crate::text::Lang::ALL)),
            Self::Speed => choice::list(Speed::VARIANTS),
            Self::Theme => choice::list(ThemeName::VARIANTS),
            Self::Ascii => "true, false, auto".to_owned(),
            Self::Colours => format!("{}, auto", choice::list(Depth::VARIANTS)),
            Self::ReducedMotion | Self::Mouse | Self::Coach => "true, false".to_owned(),
        }
    }
}

/// More mistakes than this are not listed.
const MOST_MISTAKES: usize = 5;

/// The file as bytes, since a comment may be in any encoding and must be written back as it was.
#[derive(Default)]
struct Sheet {
    bytes: Vec<u8>,
    settings: Settings,
    /// Where each key's value is, in the order of the file.
    places: Vec<(Key, Range<usize>)>,
    mistakes: Vec<(usize, Mistake)>,
}

impl Sheet {
    fn read(bytes: Vec<u8>) -> Self {
        let bytes = from_utf16(&bytes).unwrap_or(bytes);
        let (mut sheet, mut start, mut number) = (Self::default(), 0, 1);
        for line in bytes.split_inclusive(|byte| matches!(byte, b'\n' | b'\r')) {
            if let Err(mistake) = sheet.read_line(line, start)
                && sheet.mistakes.len() < MOST_MISTAKES
            {
                sheet.mistakes.push((number, mistake));
            }
            start += line.len();
            number += usize::from(!(line.ends_with(b"\r") && bytes.get(start) == Some(&b'\n')));
        }
        Self { bytes, ..sheet }
    }

    fn read_line(&mut self, line: &[u8], start: usize) -> Result<(), Mistake> {
        let comment =
            (0..line.len()).find(|&at| matches!(line[at..], [b'#' | b';', ..] | [b'/', b'/', ..]));
        let code = line[..comment.unwrap_or(line.len())].trim_ascii_end();
        let code = str::from_utf8(code)
            .ok()
            .filter(|code| code.len() <= typed::LONGEST_LINE)
            .ok_or(Mistake::Shape)?;
        let Some((name, value)) = code.split_once(['=', ':', '＝']) else {
            // A blank line, a heading such as `[settings]`, or the fence of an example copied from
            // the manual.
            let rest = typed::fold(code);
            let harmless = rest.is_empty()
                || rest.starts_with("```")
                || rest.starts_with('[') && rest.ends_with(']');
            return harmless.then_some(()).ok_or(Mistake::Shape);
        };
        let quote = |text: &str| typed::excerpt(text.trim().trim_matches('"'));
        let key = Key::read(name).ok_or_else(|| Mistake::Name {
            typed: quote(name),
            known: choice::list(Key::VARIANTS),
        })?;
        let (name, mut settings) = (key.into(), self.settings.clone());
        key.set(&mut settings, value)
            .ok_or_else(|| Mistake::Value {
                name,
                typed: quote(value),
                known: key.values(),
            })?;
        if settings != self.settings && self.places.iter().any(|(earlier, _)| *earlier == key) {
            return Err(Mistake::Twice { name });
        }
        self.settings = settings;
        self.places.push((
            key,
            start + code.len() - value.trim_start().len()..start + code.len(),
        ));
        Ok(())
    }

    /// The file with the `changed` keys set as in `settings`.
    fn rewritten(&self, changed: &[Key], settings: &Settings) -> Vec<u8> {
        let (mut bytes, mut copied) = (Vec::new(), 0);
        for (key, place) in self.places.iter().filter(|(key, _)| changed.contains(key)) {
            bytes.extend(&self.bytes[copied..place.start]);
            bytes.extend(key.written(settings).bytes());
            copied = place.end;
        }
        bytes.extend(&self.bytes[copied..]);
        let newline = if self.bytes.windows(2).any(|pair| pair == b"\r\n") {
            "\r\n"
        } else {
            "\n"
        };
        for key in changed
            .iter()
            .filter(|key| self.places.iter().all(|(placed, _)| placed != *key))
        {
            let gap = if bytes.last().is_none_or(|last| *last == b'\n') {
                ""
            } else {
                newline
            };
            bytes.extend(
                format!(
                    "{gap}{} = {}{newline}",
                    <&str>::from(key),
                    key.written(settings)
                )
                .bytes(),
            );
        }
        bytes
    }
}

/// What Notepad's "Unicode" and PowerShell's `>` write, as UTF-8. An odd byte at the end is
/// dropped.
fn from_utf16(bytes: &[u8]) -> Option<Vec<u8>> {
    let (encoding, _) = Encoding::for_bom(bytes).filter(|(encoding, _)| *encoding != UTF_8)?;
    let (text, _) = encoding.decode_with_bom_removal(&bytes[..bytes.len() / 2 * 2]);
    Some(text.into_owned().into_bytes())
}

impl Store {
    fn settings_path(&self) -> PathBuf {
        self.config.join("settings.toml")
    }

    fn sheet(&self) -> Result<Sheet, StoreError> {
        match disk::read(&self.settings_path(), disk::MOST_MEBIBYTES) {
            Err(problem) if problem.is_missing() => Ok(Sheet::default()),
            bytes => bytes.map(Sheet::read),
        }
    }

    /// Whatever cannot be read keeps its default, and a notice says so.
    pub fn settings(&self) -> (Settings, Vec<Notice>) {
        match self.sheet() {
            Ok(Sheet {
                settings, mistakes, ..
            }) => (
                settings,
                mistakes
                    .into_iter()
                    .map(|(line, mistake)| Notice::Setting { line, mistake })
                    .collect(),
            ),
            Err(problem) => (Settings::default(), vec![Notice::Problem(problem)]),
        }
    }

    /// Writes only what differs between `before` and `after`, so what a flag set never reaches the
    /// file.
    pub fn save_settings(&self, before: &Settings, after: &Settings) -> Result<(), StoreError> {
        let changed: Vec<Key> = Key::VARIANTS
            .iter()
            .copied()
            .filter(|key| key.written(before) != key.written(after))
            .collect();
        if changed.is_empty() {
            return Ok(());
        }
        let (sheet, path) = (self.sheet()?, self.settings_path());
        if let Some(&(line, _)) = sheet.mistakes.first() {
            return Err(StoreError::SettingsMistake { line });
        }
        let write = disk::make_folder(&self.config)
            .and_then(|()| disk::replace(&path, &sheet.rewritten(&changed, after)));
        write.map_err(StoreError::writing(&path))
    }
}
