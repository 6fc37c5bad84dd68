//! A yes-or-no question before something that cannot be undone. It opens on no.

use crate::ui::prelude::*;
use crate::ui::widgets::menu::Message;
use crate::ui::{Page, Popup, World};

const YES: usize = 0;
const NO: usize = 1;

pub struct Ask {
    question: Phrase,
    answers: [MenuItem; 2],
    menu: Menu,
}

impl Ask {
    pub fn new(question: Phrase, yes: Command) -> Self {
        let answers = [
            MenuItem::new(say!("ask-yes"), Command::Close.then(yes)).key(Hotkey::Yes),
            MenuItem::new(say!("ask-no"), Command::Close).key(Hotkey::No),
        ];
        Self {
            question,
            answers,
            menu: Menu { at: NO },
        }
    }
}

impl Controls<World> for Ask {
    type Message = Message;

    fn keys(&self, _: &World) -> Keys<Message> {
        let yes = (Key::Hot(Hotkey::Yes), Message::Choose(YES));
        let no = (Key::Hot(Hotkey::No), Message::Choose(NO));
        Keys::new()
            .group(say!("hint-answer"), [yes, no])
            .and(self.menu.row_keys(&self.answers))
    }

    fn update(&mut self, message: Message, _: &World) -> Command {
        self.menu.update(message, &self.answers)
    }
}

impl Page for Ask {
    fn title(&self, _: &World) -> Phrase {
        say!("ask-title")
    }

    fn size(&self, world: &World) -> Option<Size> {
        let width = Popup::most_width(world).min(46);
        let height = world.look.height(&self.question, width) + 2;
        Some(Size::new(width, height))
    }

    fn help(&self) -> Option<Vec<Phrase>> {
        None
    }

    fn render(&self, world: &World, area: Rect, buf: &mut Buffer, clicks: &mut Clicks) {
        let [question, buttons] = Layout::vertical([Fill(1), Length(1)]).areas(area);
        Words::centered(&world.look, &self.question, Ink::Text).render(question, buf);
        ButtonRow::new(self.menu, &self.answers, &world.look).render(buttons, buf, clicks);
    }
}
