//! The unfinished runs, to be resumed or deleted.

use jiff::tz::TimeZone;

use super::menu_page::MenuWithNote;
use crate::store::{ListedRun, UnfinishedCount};
use crate::text::names;
use crate::ui::prelude::*;
use crate::ui::{Page, World};

#[derive(Default)]
pub struct Saves {
    menu: Menu,
}

pub enum Message {
    Menu(menu::Message),
    Delete(usize),
}

fn item(run: &ListedRun, zone: &TimeZone) -> MenuItem {
    let resume = Command::Resume(run.id.clone());
    let status = match &run.status {
        Ok(status) => status,
        Err(problem) => {
            return MenuItem::new(say!("saves-unreadable"), resume).unless(Some(problem.clone()));
        }
    };
    let label = match status.day {
        Some(day) => say!("saves-day", mode = names::mode(status.mode), day = day),
        None => names::mode(status.mode),
    };
    let date = run.saved.date_in(zone).to_string();
    let seed = status.seed.0.to_string();
    let about = say!(
        "saves-about",
        date = date,
        moves = status.moves,
        seed = seed
    );
    let item = MenuItem::new(label, resume).about(about);
    if status.cash.0 == 0 && status.day.is_none() {
        return item;
    }
    item.detail(say!("won", amount = status.cash), Ink::Gold)
}

fn items(world: &World) -> Vec<MenuItem> {
    let runs = world.unfinished.iter();
    runs.map(|run| item(run, &world.zone)).collect()
}

impl Controls<World> for Saves {
    type Message = Message;

    fn keys(&self, world: &World) -> Keys<Message> {
        let items = items(world);
        let at = self.menu.index(&items);
        let resume = Message::Menu(menu::Message::Choose(at));
        Keys::new().when(!items.is_empty(), |keys| {
            keys.on(Key::Enter, say!("hint-resume"), resume)
                .on(Hotkey::Delete, say!("hint-delete"), Message::Delete(at))
                .also(Key::Delete, Message::Delete(at))
                .also(Key::Right, Message::Delete(at))
                .with(self.menu.keys(&items), Message::Menu)
        })
    }

    fn update(&mut self, message: Message, world: &World) -> Command {
        match message {
            Message::Menu(message) => self.menu.update(message, &items(world)),
            Message::Delete(at) => {
                let run = &world.unfinished[at];
                let question = say!("ask-delete", run = item(run, &world.zone).label);
                Command::Delete(run.id.clone()).after_asking(question)
            }
        }
    }
}

impl Page for Saves {
    fn title(&self, _: &World) -> Phrase {
        say!("title-continue")
    }

    fn size(&self, world: &World) -> Option<Size> {
        if world.unfinished.is_empty() {
            return Some(Size::new(36, 1));
        }
        Some(MenuWithNote::size(&items(world), world))
    }

    fn render(&self, world: &World, area: Rect, buf: &mut Buffer, clicks: &mut Clicks) {
        if world.unfinished.is_empty() {
            let why = match world.unfinished_count {
                UnfinishedCount::Unknown(_) => say!("saves-unknown"),
                _ => say!("saves-none"),
            };
            return Words::centered(&world.look, &why, Ink::Dim).render(area, buf);
        }
        MenuWithNote::new(self.menu, &items(world), &world.look).render(area, buf, clicks);
    }
}
