//! The end of a run: how it went, and one key to go again.

use crate::rules::Setup;
use crate::text::{Phrase, help, names, say};
use crate::ui::art::picture::Picture;
use crate::ui::draw::{Align, Area, Canvas, Ink, Rect};
use crate::ui::keys::{Key, Keys};
use crate::ui::layout::Layout;
use crate::ui::pages::Notebook;
use crate::ui::panels::{chart, summary};
use crate::ui::widgets::{Entry, Menu, lines, menu};
use crate::ui::{Command, Controls, Scene, Screen};

#[derive(Default)]
pub struct Ending {
    menu: Menu,
}

/// The first choice is the harmless one, for an Enter left over from turning pages.
fn choices(setup: Setup) -> Vec<Entry> {
    vec![
        Entry::new(
            say!("ending-look-back"),
            Command::open(Notebook::at_summary()),
        ),
        Entry::new(say!("ending-again"), Command::Start(setup)).key('r'),
        Entry::new(say!("ending-title"), Command::Leave).key('t'),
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
        self.menu.update(message, choices(scene.setup))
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

    fn standing(&self, scene: &Scene) -> Vec<(Phrase, Phrase)> {
        scene.last_standing.clone()
    }

    fn paper(&self) -> Ink {
        Ink::Paper
    }

    fn view(&self, scene: &Scene, canvas: &mut Canvas, mut area: Rect) {
        self.menu
            .draw_row(canvas, area.cut_bottom(1), &choices(scene.setup));
        let layout = Layout::new(canvas.window().as_size());
        let played = scene.books.luck().is_some();
        if layout.right.is_empty() {
            let room = area.pad(1, 0).middle(44, area.height);
            let mut figures = summary::sheet(scene).lines(canvas.look, room.width);
            figures.truncate(area.height.min(6).into());
            lines::draw(
                canvas,
                room.part(0, area.height - figures.len() as u16, room.width, 6),
                &figures,
            );
            area.cut_bottom(figures.len() as u16);
        } else if played && layout.chart.is_empty() {
            chart::draw_with_legend(
                canvas,
                area.cut_bottom(area.height / 2).pad(1, 0),
                &scene.books,
            );
        } else if area.height > 8 {
            canvas.say(
                area.cut_bottom(2),
                Align::Center,
                &self.title(scene),
                Ink::Gold.bold(),
            );
        }
        if let Some(ending) = scene.seen.ending.filter(|_| area.height >= 3) {
            Picture::Ending(ending).draw(canvas, area, 1.0);
        }
    }
}
