//! Menus and popups, which open over the run or over the title.

mod ask;
mod list;
mod menus;
mod notebook;
mod reader;
mod records;
mod saves;
mod settings;
mod title;

pub use ask::Ask;
pub use list::List;
pub use menus::pause;
pub use notebook::Notebook;
pub use reader::help;
pub use title::Title;

use super::draw::{Area, Canvas, Ink, Rect};
use super::{Extent, Page, World};

/// The most room that a popup can have inside it: the window, less the hint bar, a border and a
/// margin.
pub fn room(world: &World) -> super::draw::Size {
    super::draw::Size::new(
        world.size.width.saturating_sub(4),
        world.size.height.saturating_sub(3),
    )
}

/// Draws `page` over what is in `area`, and takes the clicks away from that.
pub fn draw(canvas: &mut Canvas, area: Rect, world: &World, page: &dyn Page) {
    canvas.deactivate();
    let inside = match page.extent(world) {
        Extent::Window => area,
        Extent::Popup(size) => {
            let popup = area.middle(size.width.saturating_add(4), size.height.saturating_add(2));
            if !page.previews() {
                canvas.recede();
            }
            // A margin keeps the border clear of whatever is behind it.
            canvas.make_room(area.middle(popup.width + 2, popup.height));
            canvas.panel(popup, &page.title(world), Ink::Gold).pad(1, 0)
        }
    };
    page.view(world, canvas, inside);
}
