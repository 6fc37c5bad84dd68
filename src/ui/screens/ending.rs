//! The end of a run: how it went, and one key to go again.

use crate::rules::Setup;
use crate::text::{Phrase, help, names, say};
use crate::ui::art::picture::{Picture, PictureView};
use crate::ui::dashboard::Areas;
use crate::ui::draw::{Align, Area, Canvas, Ink, Rect};
use crate::ui::keys::{Key, Keys};
use crate::ui::panels::{Chart, summary};
use crate::ui::widgets::SheetTable;
use crate::ui::widgets::{Menu, MenuItem, lines, menu};
use crate::ui::{Command, Controls, PageId, Scene, Screen, Stat};
use ratatui::widgets::Widget;

#[derive(Default)]
pub struct Ending {
    menu: Menu,
}

/// The first choice is the harmless one, for an Enter left over from turning pages.
fn choices(setup: Setup) -> Vec<MenuItem> {
    vec![
        MenuItem::new(say!("ending-look-back"), Command::Open(PageId::Summary)),
        MenuItem::new(say!("ending-again"), Command::Start(setup)).key('r'),
        MenuItem::new(say!("ending-title"), Command::Leave).key('t'),
    ]
}

impl Controls<Scene> for Ending {
    type Message = menu::Message;

    fn keys(&self, scene: &Scene) -> Keys<Self::Message> {
        Keys::new()
            .on(Key::Char('r'), say!("hint-again"), menu::Message::Choose(1))
            .with(self.menu.row_keys(&choices(scene.setup)), |message| message)
    }

    fn update(&mut self, message: Self::Message, scene: &Scene) -> Command {
        self.menu.update(message, &choices(scene.setup))
    }
}

impl Screen for Ending {
    fn title(&self, scene: &Scene) -> Phrase {
        say!(
            "ending-heading",
            ending = scene
                .seen
                .ending
                .map_or(names::mode(scene.seen.mode), |ending| scene
                    .ending_name(ending))
        )
    }

    fn help(&self, scene: &Scene) -> Vec<Phrase> {
        help::ending(&scene.seen)
    }

    fn stats(&self, scene: &Scene) -> Vec<crate::ui::Stat> {
        scene.last_stats.clone()
    }

    fn background(&self) -> Ink {
        Ink::Paper
    }

    fn view(&self, scene: &Scene, canvas: &mut Canvas, mut area: Rect) {
        self.menu
            .draw_row(canvas, area.cut_bottom(1), &choices(scene.setup));
        let layout = Areas::new(canvas.window().as_size());
        let played = scene.books.luck().is_some();
        if layout.right.is_empty() {
            let room = area.pad(1, 0).middle(44, area.height);
            let figures = SheetTable::new(&summary::sheet(scene).rows, canvas.look, room.width);
            let rows = area.cut_bottom(figures.height().min(6));
            figures.render(
                Rect {
                    x: room.x,
                    width: room.width,
                    ..rows
                },
                canvas.buf,
            );
        } else if played && layout.chart.is_empty() {
            Chart::new(scene).render(area.cut_bottom(area.height / 2).pad(1, 0), canvas.buf);
        } else if area.height > 8 {
            canvas.say(
                area.cut_bottom(2),
                Align::Center,
                &self.title(scene),
                Ink::Gold.bold(),
            );
        }
        if let Some(ending) = scene.seen.ending.filter(|_| area.height >= 3) {
            PictureView::new(Picture::Ending(ending), canvas.look).render(area, canvas.buf);
        }
    }
}
