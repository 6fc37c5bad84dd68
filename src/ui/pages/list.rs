//! A popup that is a menu and nothing more, with a note on the entry under the cursor.

use crate::text::Phrase;
use crate::ui::draw::{Area, Canvas, Rect, Size};
use crate::ui::keys::Keys;
use crate::ui::widgets::{Entry, Menu, lines, menu};
use crate::ui::{Command, Controls, Extent, Page, World};

type Entries = dyn Fn(&World) -> Vec<Entry>;

pub struct List {
    title: Phrase,
    entries: Box<Entries>,
    menu: Menu,
}

impl List {
    pub fn new(title: Phrase, entries: impl Fn(&World) -> Vec<Entry> + 'static) -> Self {
        Self {
            title,
            entries: Box::new(entries),
            menu: Menu::default(),
        }
    }

    pub fn starting_at(self, at: usize) -> Self {
        Self {
            menu: Menu { at },
            ..self
        }
    }
}

/// The rows that the longest note needs, so that the popup keeps its size as the cursor moves.
fn note_rows(world: &World, entries: &[Entry], width: u16) -> u16 {
    let rows = entries
        .iter()
        .filter_map(Entry::note)
        .map(|(note, _)| world.look.lines(note, width).len());
    rows.max().unwrap_or(0) as u16
}

/// The size of a popup that holds `entries` and their notes.
pub fn extent(world: &World, entries: &[Entry]) -> Extent {
    let least = if entries.iter().any(|entry| entry.note().is_some()) {
        46
    } else {
        24
    };
    let width = Menu::width(&world.look, entries)
        .max(least)
        .min(super::room(world).width);
    let notes = note_rows(world, entries, width);
    Extent::Popup(Size::new(
        width,
        entries.len().min(16) as u16 + notes + u16::from(notes > 0),
    ))
}

pub fn draw(canvas: &mut Canvas, mut area: Rect, world: &World, menu: Menu, entries: &[Entry]) {
    let below =
        area.cut_bottom(note_rows(world, entries, area.width).min(area.height.saturating_sub(2)));
    area.cut_bottom(u16::from(!below.is_empty() && area.height > 4));
    menu.draw(canvas, area, entries);
    if let Some((note, ink)) = menu.current(entries).and_then(Entry::note) {
        lines::draw(
            canvas,
            below,
            &lines::wrapped(canvas.look, note, below.width, ink),
        );
    }
}

impl Controls<World> for List {
    type Message = menu::Message;

    fn keys(&self, world: &World) -> Keys<Self::Message> {
        self.menu.keys(&(self.entries)(world))
    }

    fn update(&mut self, message: Self::Message, world: &World) -> Command {
        self.menu.update(message, (self.entries)(world))
    }
}

impl Page for List {
    fn title(&self, _: &World) -> Phrase {
        self.title.clone()
    }

    fn extent(&self, world: &World) -> Extent {
        extent(world, &(self.entries)(world))
    }

    fn view(&self, world: &World, canvas: &mut Canvas, area: Rect) {
        draw(canvas, area, world, self.menu, &(self.entries)(world));
    }
}
