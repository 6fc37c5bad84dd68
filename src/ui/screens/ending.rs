//! The end of a run: how it went, and one key to go again.

use crate::text::{help, names};
use crate::ui::art::picture::{Picture, PictureView};
use crate::ui::dashboard::Areas;
use crate::ui::panels::{Summary, WorthChart};
use crate::ui::prelude::*;
use crate::ui::widgets::menu::Message;
use crate::ui::{PageId, Stat};

#[derive(Default)]
pub struct EndingScreen {
    menu: Menu,
}

/// The first choice is the harmless one, for an Enter left over from turning pages.
fn choices(scene: &Scene) -> [MenuItem; 3] {
    [
        MenuItem::new(say!("ending-look-back"), Command::Open(PageId::Summary)),
        MenuItem::new(say!("ending-again"), Command::Start(scene.setup)).key(Hotkey::Again),
        MenuItem::new(say!("ending-title"), Command::Leave).key(Hotkey::Title),
    ]
}

impl Controls<Scene> for EndingScreen {
    type Message = Message;

    fn keys(&self, scene: &Scene) -> Keys<Message> {
        Keys::new()
            .on(Hotkey::Again, say!("hint-again"), Message::Choose(1))
            .and(self.menu.row_keys(&choices(scene)))
    }

    fn update(&mut self, message: Message, scene: &Scene) -> Command {
        self.menu.update(message, &choices(scene))
    }
}

impl Screen for EndingScreen {
    fn title(&self, scene: &Scene) -> Phrase {
        let name = match scene.seen.ending {
            Some(ending) => scene.ending_name(ending),
            None => names::mode(scene.seen.mode),
        };
        say!("ending-heading", ending = name)
    }

    fn help(&self, scene: &Scene) -> Vec<Phrase> {
        help::ending(&scene.seen)
    }

    fn stats(&self, scene: &Scene) -> Vec<Stat> {
        scene.last_stats.clone()
    }

    fn background(&self) -> Ink {
        Ink::Paper
    }

    fn render(&self, scene: &Scene, area: Rect, buf: &mut Buffer, clicks: &mut Clicks) {
        let look = &scene.look;
        let [body, buttons] = split_bottom(area, 1);
        ButtonRow::new(self.menu, &choices(scene), look).render(buttons, buf, clicks);

        // Under the picture goes the first thing that the dashboard has no room for.
        let dashboard = Areas::new(buf.area.as_size());
        let picture = if dashboard.right.is_empty() {
            let width = body.width.saturating_sub(2).min(44);
            let figures = Summary::panel(scene, width);
            let [picture, below] = split_bottom(body, figures.height.min(6));
            figures.render(middle(below, width, below.height), buf);
            picture
        } else if dashboard.chart.is_empty() && scene.books.luck().is_some() {
            let [picture, below] = split_bottom(body, body.height / 2);
            WorthChart::new(scene).render(below.inner(Margin::new(1, 0)), buf);
            picture
        } else if body.height > 8 {
            let [picture, below] = split_bottom(body, 2);
            Words::centered(look, &self.title(scene), Ink::Gold.bold()).render(below, buf);
            picture
        } else {
            body
        };
        if let Some(ending) = scene.seen.ending
            && picture.height >= 3
        {
            PictureView::new(Picture::Ending(ending), look).render(picture, buf);
        }
    }
}

fn split_bottom(area: Rect, rows: u16) -> [Rect; 2] {
    Layout::vertical([Fill(1), Length(rows)]).areas(area)
}
