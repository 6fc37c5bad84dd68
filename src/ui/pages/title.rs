//! The title menu.

use super::records::RecordsPage;
use super::saves::Saves;
use super::settings::SettingsPage;
use super::{menus, reader};
use crate::rules::{Mode, Setup};
use crate::store::UnfinishedCount;
use crate::text::{Phrase, names, say};
use crate::ui::art::picture::{self, Picture};
use crate::ui::draw::{Align, Area, Canvas, Ink, Rect};
use crate::ui::keys::{Key, Keys};
use crate::ui::widgets::{Entry, Menu, menu};
use crate::ui::{Command, Controls, Extent, Page, World};

pub struct Title {
    menu: Menu,
}

const CONTINUE: char = 'c';

fn resume(waiting: &UnfinishedCount) -> Entry {
    let list = Command::FetchUnfinished.then(Command::open(Saves::default()));
    let entry = Entry::new(say!("title-continue"), list).key(CONTINUE);
    match waiting {
        UnfinishedCount::Exactly(0) => entry.unless(Some(say!("saves-none"))),
        UnfinishedCount::Exactly(count) => entry.about(say!("about-continue", count = *count)),
        UnfinishedCount::MoreThan(count) => entry.about(say!("saves-many", count = *count)),
        // Choosing it tries again, and gives the whole reason.
        UnfinishedCount::Unknown(_) => entry.about(say!("saves-unknown")),
    }
}

fn entries(world: &World) -> Vec<Entry> {
    vec![
        Entry::new(
            names::mode(Mode::Campaign),
            Command::FetchRecords.then(Command::open(menus::backgrounds())),
        )
        .key('1')
        .about(say!("about-campaign")),
        Entry::new(
            names::mode(Mode::Classic),
            Command::Start(Setup::new(Mode::Classic, world.seed)),
        )
        .key('2')
        .about(say!("about-classic")),
        Entry::new(say!("title-free"), Command::open(menus::free_play()))
            .key('3')
            .about(say!("about-free")),
        resume(&world.waiting),
        Entry::new(
            say!("title-records"),
            Command::FetchRecords.then(Command::open(RecordsPage::default())),
        )
        .key('r')
        .about(say!("about-records")),
        Entry::new(
            say!("settings-title"),
            Command::open(SettingsPage::default()),
        )
        .key('s')
        .about(say!("about-settings")),
        Entry::new(say!("title-about"), Command::open(reader::about()))
            .key('a')
            .about(say!("about-about")),
        Entry::new(say!("title-quit"), Command::Quit)
            .key('q')
            .about(say!("about-quit")),
    ]
}

impl Title {
    /// Opens on Continue when there is something to continue.
    pub fn new(world: &World) -> Self {
        let resumes =
            |entry: &Entry| entry.hotkey == Some(Key::Char(CONTINUE)) && entry.command.is_ok();
        Self {
            menu: Menu {
                at: entries(world).iter().position(resumes).unwrap_or(0),
            },
        }
    }
}

impl Controls<World> for Title {
    type Message = menu::Message;

    fn keys(&self, world: &World) -> Keys<Self::Message> {
        self.menu.keys(&entries(world))
    }

    fn update(&mut self, message: Self::Message, world: &World) -> Command {
        self.menu.update(message, entries(world))
    }
}

impl Page for Title {
    fn title(&self, _: &World) -> Phrase {
        say!("title-name")
    }

    fn extent(&self, _: &World) -> Extent {
        Extent::Window
    }

    fn help(&self) -> Option<Vec<Phrase>> {
        Some(vec![say!("help-title-menu"), say!("help-everywhere")])
    }

    fn backdrop(&self, _: &World, canvas: &mut Canvas, area: Rect) {
        Picture::Skyline.draw(canvas, area, 1.0);
    }

    fn view(&self, world: &World, canvas: &mut Canvas, mut area: Rect) {
        let entries = entries(world);
        let rows = entries.len() as u16;
        if area.height < rows + 10 {
            picture::logo(
                canvas,
                area.cut_top(area.height.saturating_sub(rows + 1).max(3)),
            );
            return self.menu.draw(canvas, area.middle(22, rows), &entries);
        }
        let note = area.cut_bottom(if area.width < 60 { 2 } else { 1 });
        if let Some((words, ink)) = self.menu.current(&entries).and_then(Entry::note) {
            canvas.paragraph(note, Align::Center, words, ink);
        }
        Picture::Skyline.draw(canvas, area, 1.0);
        let mut block = area.middle(area.width, rows + 2 + (area.height - rows) * 3 / 4);
        let panel = block.cut_bottom(rows + 2).middle(28, rows + 2);
        picture::logo(canvas, block.pad(2, 0));
        canvas.fill(panel, Ink::Paper);
        let inside = canvas.border(panel, Ink::Gold);
        canvas.caption(panel, Align::Center, &self.title(world), Ink::Gold.bold());
        self.menu.draw(canvas, inside.pad(2, 0), &entries);
    }
}
