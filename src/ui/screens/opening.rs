//! The one question that opens a story: take the loan?

use ratatui::widgets::Widget;

use crate::rules::{Action, Day, town};
use crate::text::{Phrase, say};
use crate::ui::art::picture::{Picture, PictureView};
use crate::ui::draw::{Align, Area, Canvas, Ink, Rect};
use crate::ui::keys::{Key, Keys};
use crate::ui::widgets::{Menu, MenuItem, menu};
use crate::ui::{Command, Controls, Scene, Screen};

#[derive(Default)]
pub struct Opening {
    menu: Menu,
}

fn answers() -> Vec<MenuItem> {
    vec![
        MenuItem::new(say!("opening-yes"), Command::Play(Action::Yes)).key('y'),
        MenuItem::new(say!("opening-no"), Command::Play(Action::No)).key('n'),
    ]
}

impl Controls<Scene> for Opening {
    type Message = menu::Message;

    fn keys(&self, _: &Scene) -> Keys<Self::Message> {
        let answer = [
            (Key::Char('y'), menu::Message::Choose(0)),
            (Key::Char('n'), menu::Message::Choose(1)),
        ];
        Keys::new()
            .group(say!("hint-answer"), answer)
            .with(self.menu.row_keys(&answers()), |message| message)
    }

    fn update(&mut self, message: Self::Message, _: &Scene) -> Command {
        self.menu.update(message, &answers())
    }
}

impl Screen for Opening {
    fn title(&self, _: &Scene) -> Phrase {
        say!("opening-title")
    }

    fn help(&self, _: &Scene) -> Vec<Phrase> {
        vec![say!(
            "help-opening",
            debt = town::OPENING_DEBT,
            days = Day::LAST
        )]
    }

    fn background(&self) -> Ink {
        Ink::Paper
    }

    fn view(&self, _: &Scene, canvas: &mut Canvas, mut area: Rect) {
        self.menu.draw_row(canvas, area.cut_bottom(1), &answers());
        canvas.say(
            area.cut_bottom(1),
            Align::Center,
            &say!("opening-question", debt = town::OPENING_DEBT),
            Ink::Text.bold(),
        );
        PictureView::new(Picture::Office, canvas.look).render(area, canvas.buf);
    }
}
