//! All that an ending has to say, for a window that cannot show it at once.

use crate::ui::panels::hustle::afterword;
use crate::ui::prelude::*;
use crate::ui::{Page, Popup, World};

#[derive(Default)]
pub struct FeatNewsPage {
    scroll: Scroll,
}

fn table(world: &World) -> (SheetTable, Size) {
    let width = Popup::most_width(world).min(66);
    let rows = world.play.as_ref().map(|play| afterword::rows(&play.scene));
    let table = SheetTable::new(
        &rows.unwrap_or_default(),
        &world.look,
        width.saturating_sub(Scroll::BAR),
    );
    let size = Size::new(width, table.height());
    (table, size)
}

impl Controls<World> for FeatNewsPage {
    type Message = Scroll;

    fn keys(&self, world: &World) -> Keys<Scroll> {
        let (_, size) = table(world);
        self.scroll
            .keys(size.height.into(), Popup::inner(size, world))
    }

    fn update(&mut self, scroll: Scroll, _: &World) -> Command {
        self.scroll = scroll;
        Command::None
    }
}

impl Page for FeatNewsPage {
    fn title(&self, _: &World) -> Phrase {
        say!("ending-feats")
    }

    fn size(&self, world: &World) -> Option<Size> {
        Some(table(world).1)
    }

    fn render(&self, world: &World, area: Rect, buf: &mut Buffer, _: &mut Clicks) {
        let (table, size) = table(world);
        ScrollView::new(size.height, table, self.scroll).render(area, buf);
    }
}
