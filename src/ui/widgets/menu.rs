//! A list of choices. Each is a label, a hotkey, a command, and a reason when it is disabled.

use crate::text::{Phrase, say};
use crate::ui::Command;
use crate::ui::keys::{Key, Keys};
use crate::ui::look::Ink;

pub struct MenuItem {
    pub label: Phrase,
    pub hotkey: Option<Key>,
    /// Shown at the right, if there is room.
    pub detail: Option<(Phrase, Ink)>,
    /// Shown in place of a detail that there is no room for.
    pub brief: Option<Phrase>,
    /// What it is, for menus that explain the item under the cursor.
    pub about: Option<Phrase>,
    pub command: Result<Command, Phrase>,
}

impl MenuItem {
    pub fn new(label: Phrase, command: Command) -> Self {
        Self {
            label,
            hotkey: None,
            detail: None,
            brief: None,
            about: None,
            command: Ok(command),
        }
    }

    pub fn key(mut self, key: impl Into<Key>) -> Self {
        self.hotkey = Some(key.into());
        self
    }

    pub fn detail(mut self, detail: Phrase, ink: Ink) -> Self {
        self.detail = Some((detail, ink));
        self
    }

    pub fn brief(mut self, brief: Phrase) -> Self {
        self.brief = Some(brief);
        self
    }

    pub fn about(mut self, about: Phrase) -> Self {
        self.about = Some(about);
        self
    }

    /// Disables it if there is a reason to.
    pub fn unless(mut self, reason: Option<impl Into<Phrase>>) -> Self {
        if let Some(reason) = reason {
            self.command = Err(reason.into());
        }
        self
    }

    /// Why it is disabled, or else what it is.
    pub fn note(&self) -> Option<(&Phrase, Ink)> {
        match &self.command {
            Err(reason) => Some((reason, Ink::Warn)),
            Ok(_) => Some((self.about.as_ref()?, Ink::Dim)),
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Message {
    Point(usize),
    Choose(usize),
}

/// The place before `at` in a row of `count`. Before the first comes the last.
pub fn previous_of(at: usize, count: usize) -> usize {
    (at + count - 1) % count
}

/// The place after `at` in a row of `count`. After the last comes the first.
pub fn next_of(at: usize, count: usize) -> usize {
    (at + 1) % count
}

/// A cursor on a list of [`MenuItem`]s. [`MenuList`](super::MenuList) and
/// [`ButtonRow`](super::ButtonRow) draw it.
#[derive(Debug, Clone, Copy, Default)]
pub struct Menu {
    pub at: usize,
}

impl Menu {
    /// The item under the cursor, which stays on the list if the list shrinks.
    pub fn index(self, items: &[MenuItem]) -> usize {
        self.at.min(items.len().saturating_sub(1))
    }

    pub fn current(self, items: &[MenuItem]) -> Option<&MenuItem> {
        items.get(self.index(items))
    }

    /// The keys of a menu drawn downward.
    pub fn keys(self, items: &[MenuItem]) -> Keys<Message> {
        self.keys_along(items, Key::Up, Key::Down)
    }

    /// The keys of a menu drawn as a row of buttons.
    pub fn row_keys(self, items: &[MenuItem]) -> Keys<Message> {
        self.keys_along(items, Key::Left, Key::Right)
    }

    fn keys_along(self, items: &[MenuItem], back: Key, forward: Key) -> Keys<Message> {
        let at = self.index(items);
        let count = items.len().max(1);
        let previous = Message::Point(previous_of(at, count));
        let next = Message::Point(next_of(at, count));
        let mut keys = Keys::new()
            .on(Key::Enter, say!("hint-choose"), Message::Choose(at))
            .group(say!("hint-move"), [(back, previous), (forward, next)])
            .also(Key::Home, Message::Point(0))
            .also(Key::End, Message::Point(count - 1))
            .items(0..items.len(), Message::Choose);
        for (index, item) in items.iter().enumerate() {
            if let Some(hotkey) = item.hotkey {
                keys = keys.also(hotkey, Message::Choose(index));
            }
        }
        keys
    }

    pub fn update(&mut self, message: Message, items: &[MenuItem]) -> Command {
        let (Message::Point(at) | Message::Choose(at)) = message;
        self.at = at;
        match (message, items.get(at)) {
            (Message::Choose(_), Some(item)) => item.command.clone().into(),
            _ => Command::None,
        }
    }
}

/// A [`Menu`] whose cursor comes with the first key, so that an Enter that was meant for the screen
/// before chooses nothing.
#[derive(Debug, Clone, Copy, Default)]
pub struct LateMenu(pub Option<Menu>);

impl LateMenu {
    pub fn at(index: usize) -> Self {
        Self(Some(Menu { at: index }))
    }

    pub fn index(self, items: &[MenuItem]) -> Option<usize> {
        Some(self.0?.index(items))
    }

    pub fn current(self, items: &[MenuItem]) -> Option<&MenuItem> {
        self.0?.current(items)
    }

    /// The cursor first comes on item `first`.
    pub fn keys(self, items: &[MenuItem], first: usize) -> Keys<Message> {
        let first = Message::Point(first);
        Keys::new()
            .when(self.0.is_none(), |keys| {
                keys.on(Key::Enter, say!("hint-weigh"), first)
                    .also(Key::Down, first)
            })
            .and(self.0.unwrap_or_default().keys(items))
    }

    /// For the first `count` items, a digit or a click points, and only a second one chooses.
    pub fn touch_keys(self, items: &[MenuItem], count: usize) -> Keys<Message> {
        let mut keys = Keys::new();
        for index in 0..count {
            let touch = if self.index(items) == Some(index) {
                Message::Choose(index)
            } else {
                Message::Point(index)
            };
            keys = keys
                .also(Key::digit(index + 1), touch)
                .also(Key::Item(index), touch);
        }
        keys
    }

    pub fn update(&mut self, message: Message, items: &[MenuItem]) -> Command {
        self.0.get_or_insert_default().update(message, items)
    }
}
