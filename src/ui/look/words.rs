//! Puts a [`Phrase`] into ratatui's text, in the player's language and in the room there is.

use ratatui::prelude::*;

use super::{Palette, columns, wrap};
use crate::store::Depth;
use crate::text::hotkeys::{Hotkey, Keymap, Shortcut};
use crate::text::{Lang, Phrase, ascii};

/// The settings that decide how things are drawn.
#[derive(Debug, Clone)]
pub struct Look {
    pub lang: Lang,
    pub palette: Palette,
    pub ascii: bool,
    /// No flashing and no shaking.
    pub reduced_motion: bool,
    /// `None` while every hotkey is on its usual key.
    pub own_keys: Option<Keymap>,
}

impl Look {
    /// Whether pictures have to do without colour or without block characters.
    pub fn is_plain(&self) -> bool {
        self.ascii || self.palette.depth == Depth::None
    }

    /// `phrase` as it will be drawn.
    pub fn words(&self, phrase: &Phrase) -> String {
        self.spelled(match &self.own_keys {
            Some(keymap) => self.lang.say(&phrase.with_keys(keymap)),
            None => self.lang.say(phrase),
        })
    }

    pub fn key(&self, hotkey: Hotkey) -> Shortcut {
        match &self.own_keys {
            Some(keymap) => keymap.key(hotkey),
            None => Shortcut::usual(hotkey),
        }
    }

    /// `text` as it will be drawn: in ASCII, `…` takes three columns.
    pub fn spelled(&self, text: String) -> String {
        if self.ascii {
            return ascii::spell_out(&text);
        }
        text
    }

    pub fn span(&self, phrase: &Phrase, style: impl Into<Style>) -> Span<'static> {
        Span::styled(self.words(phrase), style)
    }

    /// `phrase`, with its amounts rounded if that is what it takes to fit `width`.
    pub fn fitted(&self, phrase: &Phrase, width: u16) -> String {
        let mut words = self.words(phrase);
        for digits in [4, 3, 2] {
            if columns(&words) <= width {
                break;
            }
            words = self.words(&phrase.rounded(self.lang, digits));
        }
        words
    }

    /// The first of `choices` that fits `width`, or else the last.
    pub fn first_fitting(&self, choices: &[Phrase], width: u16) -> String {
        let mut wordings = choices.iter().map(|choice| self.words(choice));
        wordings
            .find(|words| columns(words) <= width)
            .or_else(|| Some(self.fitted(choices.last()?, width)))
            .unwrap_or_default()
    }

    /// `phrase` wrapped to `width`.
    pub fn lines(
        &self,
        phrase: &Phrase,
        width: u16,
        style: impl Into<Style>,
    ) -> Vec<Line<'static>> {
        let words = self.words(phrase);
        let style = style.into();
        let line = |range| Span::styled(String::from(&words[range]), style).into();
        wrap(&words, width).into_iter().map(line).collect()
    }

    /// How many rows `phrase` takes, wrapped to `width`.
    pub fn height(&self, phrase: &Phrase, width: u16) -> u16 {
        wrap(&self.words(phrase), width).len() as u16
    }

    /// `paragraphs` wrapped to `width`, with an empty line between them.
    pub fn prose(&self, paragraphs: &[Phrase], width: u16, style: Style) -> Vec<Line<'static>> {
        let wrapped = |paragraph| self.lines(paragraph, width, style);
        let paragraphs: Vec<_> = paragraphs.iter().map(wrapped).collect();
        paragraphs.join(&Line::default())
    }
}
