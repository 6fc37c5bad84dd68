//! The settings, each taking hold the moment it is changed.

use strum::VariantArray;

use super::menu_page::MenuWithNote;
use crate::store::{Depth, Settings, Speed, ThemeName};
use crate::text::Lang;
use crate::ui::prelude::*;
use crate::ui::{Page, PageId, World};

#[derive(Default)]
pub struct SettingsPage {
    menu: Menu,
}

pub enum Message {
    Menu(menu::Message),
    Previous(SettingRow),
}

const ASCII: [Option<bool>; 3] = [None, Some(true), Some(false)];
const COLOURS: [Option<Depth>; 5] = [
    None,
    Some(Depth::True),
    Some(Depth::Indexed),
    Some(Depth::Sixteen),
    Some(Depth::None),
];

#[derive(Debug, Clone, Copy, VariantArray, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum SettingRow {
    Language,
    Theme,
    Speed,
    Sound,
    Volume,
    ReducedMotion,
    Ascii,
    Mouse,
    Coach,
    Colours,
    UnlockAll,
}

impl SettingRow {
    /// What is in force, marked if it was the terminal that decided.
    fn value(self, world: &World) -> Phrase {
        let World { settings, look, .. } = world;
        let switch = |is_on| {
            if is_on {
                say!("settings-on")
            } else {
                say!("settings-off")
            }
        };
        let depth = Phrase::of("colours", look.palette.depth.into());
        match self {
            Self::Language => say!("settings-language"),
            Self::Theme => Phrase::of("theme", settings.theme.into()),
            Self::Speed => Phrase::of("speed", settings.speed.into()),
            Self::Sound => switch(settings.sound),
            Self::Volume => say!("settings-percent", percent = settings.volume.percent()),
            Self::ReducedMotion => switch(settings.reduced_motion),
            Self::Ascii if settings.ascii.is_some() => switch(look.ascii),
            Self::Ascii => say!("settings-auto", value = switch(look.ascii)),
            Self::Mouse => switch(settings.mouse),
            Self::Coach => switch(settings.coach),
            Self::UnlockAll => switch(settings.unlock_all),
            Self::Colours if settings.colours.is_some() => depth,
            Self::Colours => say!("settings-auto", value = depth),
        }
    }

    /// The settings with this one moved on by `step`.
    fn changed(self, world: &World, step: isize) -> Settings {
        let mut next = world.settings.clone();
        match self {
            Self::Language => next.lang = Some(cycle(Lang::ALL, world.look.lang, step)),
            Self::Theme => next.theme = cycle(ThemeName::VARIANTS, next.theme, step),
            Self::Speed => next.speed = cycle(Speed::VARIANTS, next.speed, step),
            Self::Sound => next.sound = !next.sound,
            Self::Volume if step > 0 => next.volume = next.volume.louder(),
            Self::Volume => next.volume = next.volume.quieter(),
            Self::ReducedMotion => next.reduced_motion = !next.reduced_motion,
            Self::Ascii => next.ascii = cycle(&ASCII, next.ascii, step),
            Self::Mouse => next.mouse = !next.mouse,
            Self::Coach => next.coach = !next.coach,
            Self::UnlockAll => next.unlock_all = !next.unlock_all,
            Self::Colours => next.colours = cycle(&COLOURS, next.colours, step),
        }
        next
    }
}

/// The choice `step` places on from `now`, going round.
fn cycle<T: Copy + PartialEq>(choices: &[T], now: T, step: isize) -> T {
    let at = choices.iter().position(|choice| *choice == now);
    let next = at.unwrap_or(0) as isize + step;
    choices[next.rem_euclid(choices.len() as isize) as usize]
}

fn items(world: &World) -> Vec<MenuItem> {
    let item = |&setting: &SettingRow| {
        let next = Command::Configure(setting.changed(world, 1));
        let value = say!("settings-value", value = setting.value(world));
        MenuItem::new(Phrase::of("setting", setting.into()), next)
            .detail(value, Ink::Accent)
            .about(Phrase::of("about-setting", setting.into()))
    };
    let keymap = &world.settings.keymap;
    let changed = Hotkey::VARIANTS.iter().filter(|it| !keymap.is_usual(**it));
    let keys = MenuItem::new(say!("keys-title"), Command::Open(PageId::Keys))
        .detail(say!("keys-changed", count = changed.count()), Ink::Accent)
        .about(say!("about-keys"));
    SettingRow::VARIANTS
        .iter()
        .map(item)
        .chain([keys])
        .collect()
}

impl Controls<World> for SettingsPage {
    type Message = Message;

    fn keys(&self, world: &World) -> Keys<Message> {
        let next = Message::Menu(menu::Message::Choose(self.menu.at));
        let mut keys = Keys::new();
        if let Some(&setting) = SettingRow::VARIANTS.get(self.menu.at) {
            let change = [(Key::Left, Message::Previous(setting)), (Key::Right, next)];
            keys = keys.group(say!("hint-change"), change);
        }
        keys.with(self.menu.keys(&items(world)), Message::Menu)
    }

    fn update(&mut self, message: Message, world: &World) -> Command {
        match message {
            Message::Menu(message) => self.menu.update(message, &items(world)),
            Message::Previous(setting) => Command::Configure(setting.changed(world, -1)),
        }
    }
}

impl Page for SettingsPage {
    fn title(&self, _: &World) -> Phrase {
        say!("settings-title")
    }

    fn size(&self, world: &World) -> Option<Size> {
        Some(MenuWithNote::size(&items(world), world))
    }

    fn previews(&self) -> bool {
        true
    }

    fn render(&self, world: &World, area: Rect, buf: &mut Buffer, clicks: &mut Clicks) {
        MenuWithNote::new(self.menu, &items(world), &world.look).render(area, buf, clicks);
    }
}
