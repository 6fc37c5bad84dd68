//! The one question that opens a story: take the loan?

use crate::rules::town::OPENING_DEBT;
use crate::rules::{Action, Day};
use crate::text::help;
use crate::ui::art::picture::{Picture, PictureView};
use crate::ui::prelude::*;
use crate::ui::widgets::menu::Message;

#[derive(Default)]
pub struct OpeningScreen {
    menu: Menu,
}

fn answers() -> [MenuItem; 2] {
    [
        MenuItem::new(say!("opening-yes"), Command::Play(Action::Yes)).key(Hotkey::Yes),
        MenuItem::new(say!("opening-no"), Command::Play(Action::No)).key(Hotkey::No),
    ]
}

impl Controls<Scene> for OpeningScreen {
    type Message = Message;

    fn keys(&self, _: &Scene) -> Keys<Message> {
        let yes = (Key::Hot(Hotkey::Yes), Message::Choose(0));
        let no = (Key::Hot(Hotkey::No), Message::Choose(1));
        Keys::new()
            .group(say!("hint-answer"), [yes, no])
            .and(self.menu.row_keys(&answers()))
    }

    fn update(&mut self, message: Message, _: &Scene) -> Command {
        self.menu.update(message, &answers())
    }
}

impl Screen for OpeningScreen {
    fn title(&self, _: &Scene) -> Phrase {
        say!("opening-title")
    }

    fn help(&self, scene: &Scene) -> Vec<Phrase> {
        let choice = say!("help-opening", debt = OPENING_DEBT, days = Day::LAST);
        let mut paragraphs = vec![choice];
        paragraphs.extend(help::terms(&scene.seen));
        paragraphs
    }

    fn background(&self) -> Ink {
        Ink::Paper
    }

    fn render(&self, scene: &Scene, area: Rect, buf: &mut Buffer, clicks: &mut Clicks) {
        let look = &scene.look;
        let rows = Layout::vertical([Fill(1), Length(1), Length(1)]);
        let [picture, question, buttons] = rows.areas(area);
        let words = say!("opening-question", debt = OPENING_DEBT);
        PictureView::new(Picture::Office, look).render(picture, buf);
        Words::centered(look, &words, Ink::Text.bold()).render(question, buf);
        ButtonRow::new(self.menu, &answers(), look).render(buttons, buf, clicks);
    }
}
