//! The settings, each taking hold the moment it is changed.

use strum::VariantArray;

use super::list;
use crate::store::{Depth, Settings, Speed, ThemeName};
use crate::text::{Lang, Phrase, say};
use crate::ui::draw::{Canvas, Ink, Rect};
use crate::ui::keys::{Key, Keys};
use crate::ui::widgets::{Entry, Menu, menu};
use crate::ui::{Command, Controls, Extent, Page, World};

#[derive(Default)]
pub struct SettingsPage {
    menu: Menu,
}

pub enum Message {
    Menu(menu::Message),
    Previous,
}

const ASCII: [Option<bool>; 3] = [None, Some(true), Some(false)];
const COLOURS: [Option<Depth>; 5] = [
    None,
    Some(Depth::True),
    Some(Depth::Indexed),
    Some(Depth::Sixteen),
    Some(Depth::None),
];

/// What is in force, marked if it was the terminal that decided.
fn in_force<T>(setting: Option<T>, value: Phrase) -> Phrase {
    if setting.is_some() {
        value
    } else {
        say!("settings-auto", value = value)
    }
}

/// The choice `step` places on from `now`, going round.
fn turned<T: Copy + PartialEq>(choices: &[T], now: T, step: isize) -> T {
    let at = choices
        .iter()
        .position(|choice| *choice == now)
        .unwrap_or(0) as isize;
    choices[(at + step).rem_euclid(choices.len() as isize) as usize]
}

/// Choosing an entry moves its setting on by `step`.
fn entries(world: &World, step: isize) -> Vec<Entry> {
    let (now, lang) = (&world.settings, world.look.lang);
    let entry = |name: &str, value: Phrase, change: &dyn Fn(&mut Settings)| {
        let mut next = now.clone();
        change(&mut next);
        let entry = Entry::new(Phrase::of("setting", name), Command::Configure(next));
        entry
            .detail(say!("settings-value", value = value), Ink::Accent)
            .about(Phrase::of("about-setting", name))
    };
    let switch = |on| {
        if on {
            say!("settings-on")
        } else {
            say!("settings-off")
        }
    };
    let ascii = in_force(now.ascii, switch(world.look.ascii));
    let colours = in_force(
        now.colours,
        Phrase::of("colours", world.look.palette.depth.into()),
    );
    vec![
        entry("language", say!("settings-language"), &|next| {
            next.lang = Some(turned(Lang::ALL, lang, step))
        }),
        entry("theme", Phrase::of("theme", now.theme.into()), &|next| {
            next.theme = turned(ThemeName::VARIANTS, now.theme, step)
        }),
        entry("speed", Phrase::of("speed", now.speed.into()), &|next| {
            next.speed = turned(Speed::VARIANTS, now.speed, step)
        }),
        entry("reduced-motion", switch(now.reduced_motion), &|next| {
            next.reduced_motion ^= true
        }),
        entry("ascii", ascii, &|next| {
            next.ascii = turned(&ASCII, now.ascii, step)
        }),
        entry("mouse", switch(now.mouse), &|next| next.mouse ^= true),
        entry("coach", switch(now.coach), &|next| next.coach ^= true),
        entry("colours", colours, &|next| {
            next.colours = turned(&COLOURS, now.colours, step)
        }),
    ]
}

impl Controls<World> for SettingsPage {
    type Message = Message;

    fn keys(&self, world: &World) -> Keys<Message> {
        let next = Message::Menu(menu::Message::Choose(self.menu.at));
        Keys::new()
            .group(
                say!("hint-change"),
                [(Key::Left, Message::Previous), (Key::Right, next)],
            )
            .with(self.menu.keys(&entries(world, 1)), Message::Menu)
    }

    fn update(&mut self, message: Message, world: &World) -> Command {
        match message {
            Message::Menu(message) => self.menu.update(message, entries(world, 1)),
            Message::Previous => self
                .menu
                .update(menu::Message::Choose(self.menu.at), entries(world, -1)),
        }
    }
}

impl Page for SettingsPage {
    fn title(&self, _: &World) -> Phrase {
        say!("settings-title")
    }

    fn extent(&self, world: &World) -> Extent {
        list::extent(world, &entries(world, 1))
    }

    fn previews(&self) -> bool {
        true
    }

    fn view(&self, world: &World, canvas: &mut Canvas, area: Rect) {
        list::draw(canvas, area, world, self.menu, &entries(world, 1));
    }
}
