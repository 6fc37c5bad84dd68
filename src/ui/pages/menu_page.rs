//! A popup that is a menu and nothing more, with a note on the item under the cursor.

use crate::ui::prelude::*;
use crate::ui::{Page, Popup, World};

pub struct MenuPage {
    title: Phrase,
    items: Vec<MenuItem>,
    menu: Menu,
}

/// Gives the first nine items the hotkeys 1, 2, 3 and so on.
pub fn numbered(items: impl Iterator<Item = MenuItem>) -> Vec<MenuItem> {
    let mut items: Vec<_> = items.collect();
    for (item, digit) in items.iter_mut().zip('1'..='9') {
        item.hotkey = Some(Key::Char(digit));
    }
    items
}

impl MenuPage {
    pub fn new(title: Phrase, items: impl IntoIterator<Item = MenuItem>) -> Self {
        Self {
            title,
            items: items.into_iter().collect(),
            menu: Menu::default(),
        }
    }

    pub fn numbered(title: Phrase, items: impl Iterator<Item = MenuItem>) -> Self {
        Self::new(title, numbered(items))
    }

    pub fn starting_at(mut self, at: usize) -> Self {
        self.menu.at = at;
        self
    }
}

impl Controls<World> for MenuPage {
    type Message = menu::Message;

    fn keys(&self, _: &World) -> Keys<Self::Message> {
        self.menu.keys(&self.items)
    }

    fn update(&mut self, message: Self::Message, _: &World) -> Command {
        self.menu.update(message, &self.items)
    }
}

impl Page for MenuPage {
    fn title(&self, _: &World) -> Phrase {
        self.title.clone()
    }

    fn size(&self, world: &World) -> Option<Size> {
        Some(MenuWithNote::size(&self.items, world))
    }

    fn render(&self, world: &World, area: Rect, buf: &mut Buffer, clicks: &mut Clicks) {
        MenuWithNote::new(self.menu, &self.items, &world.look).render(area, buf, clicks);
    }
}

pub struct MenuWithNote<'a> {
    menu: Menu,
    items: &'a [MenuItem],
    look: &'a Look,
}

impl<'a> MenuWithNote<'a> {
    pub fn new(menu: Menu, items: &'a [MenuItem], look: &'a Look) -> Self {
        Self { menu, items, look }
    }

    /// The room that `items` and their notes want in a popup.
    pub fn size(items: &[MenuItem], world: &World) -> Size {
        let has_notes = items.iter().any(|item| item.note().is_some());
        let least = if has_notes { 46 } else { 24 };
        let width = MenuList::new(Menu::default(), items, &world.look).width();
        let width = width.max(least).min(Popup::most_width(world));
        let notes = note_height(items, &world.look, width) + u16::from(has_notes);
        Size::new(width, items.len().min(16) as u16 + notes)
    }
}

/// That of the longest note, so that the popup keeps its size as the cursor moves.
fn note_height(items: &[MenuItem], look: &Look, width: u16) -> u16 {
    let notes = items.iter().filter_map(MenuItem::note);
    notes
        .map(|(note, _)| look.height(note, width))
        .max()
        .unwrap_or(0)
}

impl StatefulWidget for MenuWithNote<'_> {
    type State = Clicks;

    fn render(self, area: Rect, buf: &mut Buffer, clicks: &mut Clicks) {
        let Self { menu, items, look } = self;
        let height = note_height(items, look, area.width).min(area.height.saturating_sub(2));
        let gap = u16::from(height > 0 && area.height - height > 4);
        let [list, below] = Layout::vertical([Fill(1), Length(height)])
            .spacing(gap)
            .areas(area);
        MenuList::new(menu, items, look).render(list, buf, clicks);
        if let Some((note, ink)) = menu.current(items).and_then(MenuItem::note) {
            Lines(look.lines(note, below.width, ink)).render(below, buf);
        }
    }
}
