//! `settings.toml`, which people edit by hand.
//!
//! It is read a line at a time, and more kindly than TOML is: one mistake costs one setting, and
//! `Speed: Fast` means what it says. It is written a line at a time too, so the player's comments
//! and layout stay.

use std::ops::Range;
use std::path::PathBuf;

use encoding_rs::{Encoding, UTF_8};

use super::notice::SettingMistake;
use super::settings_key::SettingName;
use super::{Notice, Settings, Store, StoreError, disk};
use crate::text::hotkeys::Shortcut;
use crate::text::typed::{self, choice};

/// More mistakes than this are not listed.
const MOST_MISTAKES: usize = 5;

/// The file as bytes, since a comment may be in any encoding and must be written back as it was.
#[derive(Default)]
struct SettingsFile {
    bytes: Vec<u8>,
    settings: Settings,
    /// Where each key's value is, in the order of the file.
    places: Vec<ValuePlace>,
    mistakes: Vec<LineMistake>,
    /// Whether the last heading read was `[keys]`.
    is_under_keys: bool,
}

struct ValuePlace {
    key: SettingName,
    line: usize,
    bytes: Range<usize>,
}

struct LineMistake {
    /// Counted from 1.
    line: usize,
    mistake: SettingMistake,
}

impl SettingsFile {
    fn read(bytes: Vec<u8>) -> Self {
        let bytes = from_utf16(&bytes).unwrap_or(bytes);
        let mut file = Self::default();
        let mut start = 0;
        let mut number = 1;
        for line in bytes.split_inclusive(|byte| matches!(byte, b'\n' | b'\r')) {
            if let Err(mistake) = file.read_line(line, number, start)
                && file.mistakes.len() < MOST_MISTAKES
            {
                file.mistakes.push(LineMistake {
                    line: number,
                    mistake,
                });
            }
            start += line.len();
            let is_half_of_crlf = line.ends_with(b"\r") && bytes.get(start) == Some(&b'\n');
            if !is_half_of_crlf {
                number += 1;
            }
        }
        // Only now, since two hotkeys that swap keys clash until both lines have been read.
        while let Some(clash) = file.undo_a_clash() {
            file.mistakes.push(clash);
        }
        file.mistakes.sort_by_key(|mistake| mistake.line);
        file.mistakes.truncate(MOST_MISTAKES);
        Self { bytes, ..file }
    }

    /// Puts the last hotkey that clashes back on its usual key.
    fn undo_a_clash(&mut self) -> Option<LineMistake> {
        let keymap = &mut self.settings.keymap;
        self.places.iter().rev().find_map(|place| {
            let SettingName::Hotkey(hotkey) = place.key else {
                return None;
            };
            if keymap.is_usual(hotkey) {
                return None;
            }
            let mistake = SettingMistake::Clash {
                hotkey,
                other: keymap.clash(hotkey)?,
                key: keymap.key(hotkey),
            };
            keymap.bind(hotkey, Shortcut::usual(hotkey));
            let line = place.line;
            Some(LineMistake { line, mistake })
        })
    }

    fn read_line(
        &mut self,
        line: &[u8],
        number: usize,
        start: usize,
    ) -> Result<(), SettingMistake> {
        let code = without_comment(line).trim_ascii_end();
        let code = str::from_utf8(code)
            .ok()
            .filter(|code| code.len() <= typed::LONGEST_LINE)
            .ok_or(SettingMistake::Shape)?;
        let Some((name, value)) = code.split_once(['=', ':', '＝']) else {
            if code.trim_start().starts_with('[') {
                self.is_under_keys = choice::is_one_of(code, "[keys] [key]");
            }
            return if is_ignored(code) {
                Ok(())
            } else {
                Err(SettingMistake::Shape)
            };
        };
        let quote = |text: &str| typed::excerpt(text.trim().trim_matches('"'));
        let key = SettingName::read(name).ok_or_else(|| SettingMistake::Name {
            typed: quote(name),
            known: SettingName::choices(name, self.is_under_keys),
        })?;
        let mut settings = self.settings.clone();
        key.set(&mut settings, value)
            .ok_or_else(|| SettingMistake::Value {
                name: key.name(),
                typed: quote(value),
                known: key.allowed_values(),
            })?;
        if settings != self.settings && self.has(key) {
            return Err(SettingMistake::Twice { name: key.name() });
        }
        self.settings = settings;
        let end = start + code.len();
        let bytes = end - value.trim_start().len()..end;
        self.places.push(ValuePlace {
            key,
            line: number,
            bytes,
        });
        Ok(())
    }

    fn has(&self, key: SettingName) -> bool {
        self.places.iter().any(|place| place.key == key)
    }

    /// The file with the `changed` keys set as in `settings`.
    fn rewritten(&self, changed: &[SettingName], settings: &Settings) -> Vec<u8> {
        let mut bytes = Vec::new();
        let mut copied = 0;
        for place in &self.places {
            if changed.contains(&place.key) {
                bytes.extend(&self.bytes[copied..place.bytes.start]);
                bytes.extend(place.key.written(settings).bytes());
                copied = place.bytes.end;
            }
        }
        bytes.extend(&self.bytes[copied..]);
        let newline = if self.bytes.windows(2).any(|pair| pair == b"\r\n") {
            "\r\n"
        } else {
            "\n"
        };
        for &key in changed {
            if self.has(key) {
                continue;
            }
            if bytes.last().is_some_and(|last| *last != b'\n') {
                bytes.extend(newline.bytes());
            }
            let name = key.name();
            let value = key.written(settings);
            bytes.extend(format!("{name} = {value}{newline}").bytes());
        }
        bytes
    }
}

fn without_comment(line: &[u8]) -> &[u8] {
    for at in 0..line.len() {
        let is_quoted_key = matches!(
            line[at.saturating_sub(1)..],
            [b'"', _, b'"', ..] | [b'\'', _, b'\'', ..]
        );
        if matches!(line[at..], [b'#' | b';', ..] | [b'/', b'/', ..]) && !is_quoted_key {
            return &line[..at];
        }
    }
    line
}

/// A blank line, a heading such as `[settings]`, or the fence of an example copied from the manual.
fn is_ignored(line: &str) -> bool {
    let line = typed::fold(line);
    line.is_empty() || line.starts_with("```") || (line.starts_with('[') && line.ends_with(']'))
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

    fn settings_file(&self) -> Result<SettingsFile, StoreError> {
        match disk::read(&self.settings_path(), disk::MOST_MEBIBYTES) {
            Err(problem) if problem.is_missing() => Ok(SettingsFile::default()),
            bytes => bytes.map(SettingsFile::read),
        }
    }

    /// Whatever cannot be read keeps its default, and a notice says so.
    pub fn settings(&self) -> (Settings, Vec<Notice>) {
        let file = match self.settings_file() {
            Ok(file) => file,
            Err(problem) => return (Settings::default(), vec![Notice::Problem(problem)]),
        };
        let mut notices = Vec::new();
        for LineMistake { line, mistake } in file.mistakes {
            notices.push(Notice::Setting { line, mistake });
        }
        (file.settings, notices)
    }

    /// Writes only what differs between `before` and `after`, so what a flag set never reaches the
    /// file.
    pub fn save_settings(&self, before: &Settings, after: &Settings) -> Result<(), StoreError> {
        let changed: Vec<SettingName> = SettingName::all()
            .filter(|key| key.written(before) != key.written(after))
            .collect();
        if changed.is_empty() {
            return Ok(());
        }
        let file = self.settings_file()?;
        let path = self.settings_path();
        if let Some(first) = file.mistakes.first() {
            return Err(StoreError::SettingsMistake { line: first.line });
        }
        let write = disk::make_folder(&self.config)
            .and_then(|()| disk::replace(&path, &file.rewritten(&changed, after)));
        write.map_err(StoreError::writing(&path))
    }
}
