//! Text that arrives faster than fingers type. It is a paste, from a terminal that does not mark
//! pastes; or an input method sending a finished letter; or keys that a slow link has bunched.

use std::time::Duration;

use unicode_normalization::UnicodeNormalization;

use crate::text::typed::LONGEST_LINE;
use crate::ui::keys::Key;

/// Characters closer together than this were not typed one by one. Each is kept this long, to see
/// if more follow.
pub const GAP: Duration = Duration::from_millis(8);
/// A burst of this many bytes may be the first packet of a long paste, and waits [`LONG_GAP`] for
/// the next.
const LONG: usize = 32;
const LONG_GAP: Duration = Duration::from_millis(200);

#[derive(Debug, Default)]
pub struct Burst {
    text: String,
    /// When its last character came.
    pub last_at: Duration,
}

/// What a burst turned out to be.
#[derive(Debug, PartialEq, Eq)]
pub enum BurstKind {
    /// One key, once or several times.
    Key {
        key: Key,
        times: usize,
    },
    /// A letter, and the Enter or Space that made an input method send it.
    Flushed {
        letter: Key,
        by: Key,
    },
    /// Two keys that were bunched, or a very short paste.
    Pair([Key; 2]),
    Paste(String),
}

/// The character that `key` would be in pasted text.
pub fn character(key: Key) -> Option<char> {
    match key {
        Key::Char(letter) => Some(letter),
        Key::Enter => Some('\n'),
        Key::Tab => Some('\t'),
        _ => None,
    }
}

fn key(character: char) -> Key {
    match character {
        '\n' => Key::Enter,
        '\t' => Key::Tab,
        letter => Key::Char(letter),
    }
}

impl Burst {
    pub fn push(&mut self, character: char, now: Duration) {
        // Enough is kept for it to be refused as too long.
        if self.text.len() <= LONGEST_LINE {
            self.text.push(character);
        }
        self.last_at = now;
    }

    /// When it will be over, if no more comes. `None` if there is no burst.
    pub fn deadline(&self) -> Option<Duration> {
        let wait = match self.text.as_str() {
            "" => return None,
            // Enter plays most rounds, and begins few pastes.
            "\n" => Duration::ZERO,
            text if text.len() < LONG => GAP,
            _ => LONG_GAP,
        };
        Some(self.last_at + wait)
    }

    pub fn finish(&mut self) -> Option<BurstKind> {
        let text = std::mem::take(&mut self.text);
        // A decomposed Hangul syllable is one letter.
        let keys: Vec<Key> = text.nfc().map(key).collect();
        Some(match keys[..] {
            [] => return None,
            [key, ..] if keys.iter().all(|other| *other == key) => BurstKind::Key {
                key,
                times: keys.len(),
            },
            [letter @ Key::Char(_), by @ (Key::Enter | Key::SPACE)] => {
                BurstKind::Flushed { letter, by }
            }
            [first, second] => BurstKind::Pair([first, second]),
            _ => BurstKind::Paste(text),
        })
    }

    /// Ends it as a paste, whatever it looks like.
    pub fn finish_as_paste(&mut self) -> Option<BurstKind> {
        let text = std::mem::take(&mut self.text);
        (!text.is_empty()).then_some(BurstKind::Paste(text))
    }
}
