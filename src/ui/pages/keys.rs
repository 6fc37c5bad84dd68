//! The list of hotkeys, and the popup that takes a new key for one.

use strum::VariantArray;

use super::menu_page::MenuWithNote;
use crate::store::Settings;
use crate::text::hotkeys::{Keymap, Shortcut};
use crate::ui::prelude::*;
use crate::ui::{Page, PageId, Popup, World};

fn name(hotkey: Hotkey) -> Phrase {
    Phrase::of("hotkey", hotkey.name())
}

fn configure(world: &World, keymap: Keymap) -> Command {
    Command::Configure(Settings {
        keymap,
        ..world.settings.clone()
    })
}

/// The command that puts `hotkey` on `key`, or else what it would clash with.
fn rebind(world: &World, hotkey: Hotkey, key: Shortcut) -> Result<Command, Phrase> {
    let mut keymap = world.settings.keymap;
    keymap.bind(hotkey, key);
    match keymap.clash(hotkey) {
        Some(other) => Err(say!("keys-clash", key = other, other = name(other))),
        None => Ok(configure(world, keymap)),
    }
}

#[derive(Default)]
pub struct KeysPage {
    menu: Menu,
}

pub enum Message {
    Menu(menu::Message),
    PutBack(Hotkey),
}

fn items(world: &World) -> Vec<MenuItem> {
    let keymap = &world.settings.keymap;
    let item = |&hotkey: &Hotkey| {
        let item = MenuItem::new(name(hotkey), Command::Open(PageId::NewKey(hotkey)));
        let key = Phrase::verbatim(keymap.key(hotkey).to_string());
        if keymap.is_usual(hotkey) {
            return item.detail(key, Ink::Accent).about(say!("keys-about"));
        }
        let usual = Shortcut::usual(hotkey).to_string();
        item.detail(key, Ink::Gold)
            .about(say!("keys-usually", key = usual))
    };
    let put_back = configure(world, Keymap::default()).after_asking(say!("ask-usual-keys"));
    let all = MenuItem::new(say!("keys-all-usual"), put_back);
    Hotkey::VARIANTS.iter().map(item).chain([all]).collect()
}

impl Controls<World> for KeysPage {
    type Message = Message;

    fn keys(&self, world: &World) -> Keys<Message> {
        let keys = Keys::new().with(self.menu.keys(&items(world)), Message::Menu);
        match Hotkey::VARIANTS.get(self.menu.at) {
            Some(&hotkey) if !world.settings.keymap.is_usual(hotkey) => keys
                .on(
                    Key::Delete,
                    say!("hint-usual-key"),
                    Message::PutBack(hotkey),
                )
                .also(Key::Backspace, Message::PutBack(hotkey)),
            _ => keys,
        }
    }

    fn update(&mut self, message: Message, world: &World) -> Command {
        match message {
            Message::Menu(message) => self.menu.update(message, &items(world)),
            Message::PutBack(hotkey) => rebind(world, hotkey, Shortcut::usual(hotkey)).into(),
        }
    }
}

impl Page for KeysPage {
    fn title(&self, _: &World) -> Phrase {
        say!("keys-title")
    }

    fn size(&self, world: &World) -> Option<Size> {
        Some(MenuWithNote::size(&items(world), world))
    }

    fn help(&self) -> Option<Vec<Phrase>> {
        Some(vec![say!("help-keys")])
    }

    fn render(&self, world: &World, area: Rect, buf: &mut Buffer, clicks: &mut Clicks) {
        MenuWithNote::new(self.menu, &items(world), &world.look).render(area, buf, clicks);
    }
}

pub struct NewKey(pub Hotkey);

impl NewKey {
    fn prompt(&self) -> Phrase {
        say!("keys-press", name = name(self.0))
    }
}

impl Controls<World> for NewKey {
    type Message = Key;

    fn keys(&self, _: &World) -> Keys<Key> {
        let others = [
            Key::Tab,
            Key::Enter,
            Key::Up,
            Key::Down,
            Key::Left,
            Key::Right,
        ];
        (' '..='~')
            .map(Key::Char)
            .chain(others)
            .fold(Keys::new(), |keys, key| keys.also(key, key))
    }

    fn update(&mut self, key: Key, world: &World) -> Command {
        let key = key.shortcut().ok_or(say!("keys-fixed"));
        let rebound = key.and_then(|key| rebind(world, self.0, key));
        rebound.map(|it| Command::Close.then(it)).into()
    }
}

impl Page for NewKey {
    fn title(&self, _: &World) -> Phrase {
        say!("keys-title")
    }

    fn size(&self, world: &World) -> Option<Size> {
        let width = columns(&world.look.words(&self.prompt())).min(Popup::most_width(world));
        Some(Size::new(width, world.look.height(&self.prompt(), width)))
    }

    fn help(&self) -> Option<Vec<Phrase>> {
        None
    }

    fn takes_every_key(&self) -> bool {
        true
    }

    fn render(&self, world: &World, area: Rect, buf: &mut Buffer, _: &mut Clicks) {
        Words::centered(&world.look, &self.prompt(), Ink::Text).render(area, buf);
    }
}
