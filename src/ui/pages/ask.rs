//! A yes-or-no question before something that cannot be undone. It opens on no.

use crate::text::{Phrase, say};
use crate::ui::draw::{Align, Area, Canvas, Ink, Rect, Size};
use crate::ui::keys::{Key, Keys};
use crate::ui::widgets::{Entry, Menu, menu};
use crate::ui::{Command, Controls, Extent, Page, World};

const YES: usize = 0;
const NO: usize = 1;

pub struct Ask {
    question: Phrase,
    yes: Box<dyn Fn() -> Command>,
    menu: Menu,
}

impl Ask {
    pub fn new(question: Phrase, yes: impl Fn() -> Command + 'static) -> Self {
        Self {
            question,
            yes: Box::new(yes),
            menu: Menu { at: NO },
        }
    }

    fn answers(&self) -> Vec<Entry> {
        vec![
            Entry::new(say!("ask-yes"), Command::Close.then((self.yes)())).key('y'),
            Entry::new(say!("ask-no"), Command::Close).key('n'),
        ]
    }
}

impl Controls<World> for Ask {
    type Message = menu::Message;

    fn keys(&self, _: &World) -> Keys<Self::Message> {
        let answer = [
            (Key::Char('y'), menu::Message::Choose(YES)),
            (Key::Char('n'), menu::Message::Choose(NO)),
        ];
        Keys::new()
            .group(say!("hint-answer"), answer)
            .with(self.menu.row_keys(&self.answers()), |message| message)
    }

    fn update(&mut self, message: Self::Message, _: &World) -> Command {
        self.menu.update(message, self.answers())
    }
}

impl Page for Ask {
    fn title(&self, _: &World) -> Phrase {
        say!("ask-title")
    }

    fn extent(&self, world: &World) -> Extent {
        let width = super::room(world).width.min(46);
        Extent::Popup(Size::new(
            width,
            world.look.lines(&self.question, width).len() as u16 + 2,
        ))
    }

    fn help(&self) -> Option<Vec<Phrase>> {
        None
    }

    fn view(&self, _: &World, canvas: &mut Canvas, mut area: Rect) {
        self.menu
            .draw_row(canvas, area.cut_bottom(1), &self.answers());
        canvas.paragraph(area, Align::Center, &self.question, Ink::Text);
    }
}
