//! A menu or a popup, drawn over the run or over the title.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::prelude::*;
use ratatui::widgets::Padding;

use super::look::Ink;
use super::widgets::{ClearWords, Clicks, middle, titled};
use super::{AnyControls, World};
use crate::text::Phrase;

/// Unless it binds Esc itself, Esc closes it.
pub trait Page: AnyControls<World> {
    fn title(&self, world: &World) -> Phrase;

    /// The room that it wants inside a border. It gets at least 36×9, and no more than the window
    /// has. `None` takes the whole window, with no border.
    fn size(&self, world: &World) -> Option<Size>;

    fn render(&self, world: &World, area: Rect, buf: &mut Buffer, clicks: &mut Clicks);

    /// Whether what is behind the popup shows what its choices do, and so stays bright.
    fn previews(&self) -> bool {
        false
    }

    /// Whether even the keys that quit and switch the sound are its own.
    fn takes_every_key(&self) -> bool {
        false
    }

    /// What the help page says above this page's keys. `None` for a page that has no help.
    fn help(&self) -> Option<Vec<Phrase>> {
        Some(Vec::new())
    }
}

/// A page in its border, over what has been drawn so far, whose clicks it takes away.
pub struct Popup<'a> {
    pub page: &'a dyn Page,
    pub world: &'a World,
}

impl Popup<'_> {
    /// What the border and the padding inside it take.
    const EDGE: Margin = Margin::new(2, 1);

    /// Where a page that wants `size` is drawn. Scrolling needs to know before any frame is.
    pub fn inner(size: Size, world: &World) -> Rect {
        let [window, _hints] = Layout::vertical([Fill(1), Length(1)]).areas(world.size.into());
        let room = window.inner(Self::EDGE);
        middle(room, size.width, size.height)
    }

    /// The widest that a page can be.
    pub fn most_width(world: &World) -> u16 {
        world.size.width.saturating_sub(2 * Self::EDGE.horizontal)
    }
}

impl StatefulWidget for Popup<'_> {
    type State = Clicks;

    fn render(self, area: Rect, buf: &mut Buffer, clicks: &mut Clicks) {
        let Self { page, world } = self;
        clicks.clear();
        let Some(size) = page.size(world) else {
            return page.render(world, area, buf, clicks);
        };
        if !page.previews() {
            buf.set_style(area, Style::new().dim().not_bold());
        }
        let popup = Self::inner(size, world).outer(Self::EDGE);
        // A margin keeps the border clear of whatever is behind it.
        ClearWords.render(popup.outer(Margin::new(1, 0)), buf);
        let block = titled(&world.look, &page.title(world), Ink::Gold, popup.width)
            .padding(Padding::horizontal(1));
        (&block).render(popup, buf);
        page.render(world, block.inner(popup), buf, clicks);
    }
}
