//! Keys, and the one list of bindings that drives dispatch, the hint bar, the help page and the
//! mouse.

use super::look::Look;
use crate::text::Phrase;
use crate::text::hotkeys::{Hotkey, Keymap, Shortcut, keyboards};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Key {
    Up,
    Down,
    Left,
    Right,
    Enter,
    Esc,
    Tab,
    BackTab,
    Backspace,
    Delete,
    /// Ctrl-U, which wipes a field up to the cursor.
    Erase,
    Home,
    End,
    PageUp,
    PageDown,
    F1,
    /// In a binding, only a digit. A letter is bound as a hotkey, so that the player can move it.
    Char(char),
    /// Whichever key this is on.
    Hot(Hotkey),
    /// A click on a numbered thing: a menu entry, a card, a lottery number.
    Item(usize),
}

impl From<Hotkey> for Key {
    fn from(hotkey: Hotkey) -> Self {
        Self::Hot(hotkey)
    }
}

impl From<char> for Key {
    fn from(digit: char) -> Self {
        Self::Char(digit)
    }
}

impl Key {
    pub const SPACE: Self = Self::Char(' ');

    /// The key for `number`, from 0 to 9.
    pub fn digit(number: usize) -> Self {
        Self::Char(char::from(b'0' + (number % 10) as u8))
    }

    /// The key that was pressed, whatever Caps Lock, the keyboard's layout or the input mode made
    /// of it.
    pub fn on_keyboard(self) -> Self {
        match self {
            Self::Char(typed) => Self::Char(keyboards::key_that_types(typed)),
            _ => self,
        }
    }

    pub fn is_hangul(self) -> bool {
        matches!(self, Self::Char(typed) if keyboards::is_hangul(typed))
    }

    /// Whether it is a digit's key on a French keyboard, and on others a key that a finger may well
    /// brush.
    pub fn is_doubtful_digit(self) -> bool {
        matches!(self, Self::Char('\'' | '-'))
    }

    pub fn is_arrow(self) -> bool {
        matches!(self, Self::Up | Self::Down | Self::Left | Self::Right)
    }

    pub fn shortcut(self) -> Option<Shortcut> {
        match self {
            Self::Char(typed) => Shortcut::that_types(typed),
            Self::Tab => Shortcut::that_types('\t'),
            _ => None,
        }
    }

    /// Tells which bindings this key presses. Its place on the keyboard is looked up only once.
    pub fn matcher(self, keymap: &Keymap) -> impl Fn(Self) -> bool {
        let shortcut = self.shortcut();
        move |bound| match bound {
            _ if bound == self => true,
            Self::Hot(hotkey) => shortcut == Some(keymap.key(hotkey)),
            _ => false,
        }
    }

    /// The arrow that a letter stands for. One that the player chose comes before a usual one.
    pub fn as_arrow(self, keymap: &Keymap) -> Option<Self> {
        let arrows = [
            (Hotkey::Up, Self::Up),
            (Hotkey::Down, Self::Down),
            (Hotkey::Left, Self::Left),
            (Hotkey::Right, Self::Right),
        ];
        let presses = self.matcher(keymap);
        let pressed = arrows
            .into_iter()
            .filter(|(letter, _)| presses(Self::Hot(*letter)));
        let (_, arrow) = pressed.min_by_key(|(letter, _)| keymap.is_usual(*letter))?;
        Some(arrow)
    }

    pub fn label(self, look: &Look) -> String {
        match self {
            Self::Up => "↑",
            Self::Down => "↓",
            Self::Left => "←",
            Self::Right => "→",
            Self::BackTab => "Shift-Tab",
            Self::Delete => "Del",
            Self::PageUp => "PgUp",
            Self::PageDown => "PgDn",
            Self::SPACE => "Space",
            Self::Char(letter) => return letter.to_string(),
            Self::Hot(hotkey) => return look.key(hotkey).to_string(),
            Self::Item(_) => "",
            named => return format!("{named:?}"),
        }
        .to_owned()
    }
}

/// Some keys, and what the hint bar says that they do.
#[derive(Debug, Clone, PartialEq)]
pub struct Hint {
    pub keys: Vec<Key>,
    pub does: Phrase,
}

impl Hint {
    /// `↑↓`, `1-4` or `y/n`.
    pub fn label(&self, look: &Look) -> String {
        let labels: Vec<String> = self.keys.iter().map(|key| key.label(look)).collect();
        match (&self.keys[..], &labels[..]) {
            ([Key::Up | Key::Left, ..], _) => labels.concat(),
            (_, [first, _, .., last]) => format!("{first}-{last}"),
            _ => labels.join("/"),
        }
    }
}

/// The keys that work now, most important first, each with the message it sends.
///
/// ```text
/// Keys::new()
///     .on(Key::Enter, say!("hint-roll"), Message::Play)
///     .with(self.stake.keys(say!("hint-stake")), Message::Step)
/// ```
#[derive(Debug)]
pub struct Keys<Message> {
    bindings: Vec<(Key, Message)>,
    hints: Vec<Hint>,
}

impl<Message> Keys<Message> {
    pub fn new() -> Self {
        Self {
            bindings: Vec::new(),
            hints: Vec::new(),
        }
    }

    pub fn on(mut self, key: impl Into<Key>, does: Phrase, message: Message) -> Self {
        let key = key.into();
        self.bindings.push((key, message));
        self.hints.push(Hint {
            keys: vec![key],
            does,
        });
        self
    }

    /// Several keys under one hint.
    pub fn group(
        mut self,
        does: Phrase,
        bindings: impl IntoIterator<Item = (Key, Message)>,
    ) -> Self {
        let first = self.bindings.len();
        self.bindings.extend(bindings);
        self.hint_from(first, does)
    }

    /// Puts the bindings from `first` on under one hint.
    fn hint_from(mut self, first: usize, does: Phrase) -> Self {
        let keys: Vec<Key> = self.bindings[first..].iter().map(|(key, _)| *key).collect();
        if !keys.is_empty() {
            self.hints.push(Hint { keys, does });
        }
        self
    }

    /// A key that needs no hint: the screen shows it already, or it doubles another.
    pub fn also(mut self, key: impl Into<Key>, message: Message) -> Self {
        self.bindings.push((key.into(), message));
        self
    }

    /// Clicks on the things that the view marks with [`Key::Item`].
    pub fn items(
        mut self,
        items: impl IntoIterator<Item = usize>,
        message: impl Fn(usize) -> Message,
    ) -> Self {
        for item in items {
            self.bindings.push((Key::Item(item), message(item)));
        }
        self
    }

    /// Adds the keys of a widget, wrapping its messages.
    pub fn with<Inner>(mut self, inner: Keys<Inner>, wrap: impl Fn(Inner) -> Message) -> Self {
        for (key, message) in inner.bindings {
            self.bindings.push((key, wrap(message)));
        }
        self.hints.extend(inner.hints);
        self
    }

    pub fn and(self, more: Self) -> Self {
        self.with(more, |message| message)
    }

    /// Adds more keys if `wanted`.
    pub fn when(self, wanted: bool, more: impl FnOnce(Self) -> Self) -> Self {
        if wanted { more(self) } else { self }
    }

    /// What `key` sends. The first binding of a key is the one that counts.
    pub fn message(self, key: Key) -> Option<Message> {
        let found = self.bindings.into_iter().find(|(bound, _)| *bound == key);
        found.map(|(_, message)| message)
    }

    /// Most important first.
    pub fn bound(&self) -> Vec<Key> {
        self.bindings.iter().map(|(key, _)| *key).collect()
    }

    /// Leaves out a hint whose keys an earlier hint has taken.
    pub fn hints(self) -> Vec<Hint> {
        let mut shown: Vec<Hint> = Vec::new();
        for hint in self.hints {
            let is_taken = |key| shown.iter().any(|earlier| earlier.keys.contains(key));
            if !hint.keys.iter().all(is_taken) {
                shown.push(hint);
            }
        }
        shown
    }

    /// The same keys, each sending itself.
    pub fn erased(self) -> Keys<Key> {
        let bindings = self.bindings.into_iter().map(|(key, _)| (key, key));
        Keys {
            bindings: bindings.collect(),
            hints: self.hints,
        }
    }
}
