//! The unfinished runs, to be resumed or deleted.

use jiff::tz::TimeZone;

use super::{Ask, list};
use crate::store::{ListedRun, RunId, UnfinishedCount};
use crate::text::{Phrase, names, say};
use crate::ui::draw::{Align, Canvas, Ink, Rect, Size};
use crate::ui::keys::{Key, Keys};
use crate::ui::widgets::{Entry, Menu, menu};
use crate::ui::{Command, Controls, Extent, Page, World};

#[derive(Default)]
pub struct Saves {
    menu: Menu,
}

pub enum Message {
    Menu(menu::Message),
    Delete(RunId, Phrase),
}

fn entry(summary: &ListedRun, zone: &TimeZone) -> Entry {
    let resume = Command::Resume(summary.id.clone());
    match &summary.status {
        Ok(status) => {
            let mode = names::mode(status.mode);
            let label = status.day.map_or(mode.clone(), |day| {
                say!("saves-day", mode = mode, day = day)
            });
            let about = say!(
                "saves-about",
                date = summary.saved.date_in(zone).to_string(),
                moves = status.moves,
                seed = status.seed.0.to_string()
            );
            let entry = Entry::new(label, resume).about(about);
            if status.cash.0 == 0 && status.day.is_none() {
                entry
            } else {
                entry.detail(say!("won", amount = status.cash), Ink::Gold)
            }
        }
        Err(problem) => Entry::new(say!("saves-unreadable"), resume).unless(Some(problem.clone())),
    }
}

fn entries(world: &World) -> Vec<Entry> {
    world
        .unfinished
        .iter()
        .map(|summary| entry(summary, &world.zone))
        .collect()
}

impl Controls<World> for Saves {
    type Message = Message;

    fn keys(&self, world: &World) -> Keys<Message> {
        let entries = entries(world);
        let Some(summary) = world.unfinished.get(self.menu.index(&entries)) else {
            return Keys::new();
        };
        let delete = || Message::Delete(summary.id.clone(), entry(summary, &world.zone).label);
        Keys::new()
            .on(
                Key::Enter,
                say!("hint-resume"),
                Message::Menu(menu::Message::Choose(self.menu.index(&entries))),
            )
            .on(Key::Char('d'), say!("hint-delete"), delete())
            .also(Key::Delete, delete())
            .also(Key::Right, delete())
            .with(self.menu.keys(&entries), Message::Menu)
    }

    fn update(&mut self, message: Message, world: &World) -> Command {
        match message {
            Message::Menu(message) => self.menu.update(message, entries(world)),
            Message::Delete(id, run) => {
                Command::open(Ask::new(say!("ask-delete", run = run), move || {
                    Command::Delete(id.clone())
                }))
            }
        }
    }
}

impl Page for Saves {
    fn title(&self, _: &World) -> Phrase {
        say!("title-continue")
    }

    fn extent(&self, world: &World) -> Extent {
        if world.unfinished.is_empty() {
            Extent::Popup(Size::new(36, 1))
        } else {
            list::extent(world, &entries(world))
        }
    }

    fn view(&self, world: &World, canvas: &mut Canvas, area: Rect) {
        if world.unfinished.is_empty() {
            let is_unknown = matches!(world.waiting, UnfinishedCount::Unknown(_));
            let why = if is_unknown {
                say!("saves-unknown")
            } else {
                say!("saves-none")
            };
            canvas.say(area, Align::Center, &why, Ink::Dim);
        }
        list::draw(canvas, area, world, self.menu, &entries(world));
    }
}
