//! Pages that are only read, such as help and About.

use crate::rules::Won;
use crate::rules::tables::rolled::RolledGame;
use crate::ui::keys::Hint;
use crate::ui::prelude::*;
use crate::ui::{Page, Popup, World};

pub struct Reader {
    title: Phrase,
    paragraphs: Vec<Phrase>,
    keys: Vec<Hint>,
    scroll: Scroll,
    /// The hint for Enter and what it does, if that is more than to close the page.
    next: Option<(Phrase, Command)>,
}

pub enum Message {
    Scroll(Scroll),
    Do(Command),
}

impl Reader {
    /// The rules of the place called `of`, and every key that works there.
    pub fn help(of: Phrase, paragraphs: Vec<Phrase>, keys: Vec<Hint>) -> Self {
        Self {
            keys,
            ..Self::text(say!("help-title", of = of), paragraphs)
        }
    }

    pub fn text(title: Phrase, paragraphs: Vec<Phrase>) -> Self {
        Self {
            title,
            paragraphs,
            keys: Vec::new(),
            scroll: Scroll::default(),
            next: None,
        }
    }

    pub fn leading_to(self, hint: Phrase, command: Command) -> Self {
        let next = Some((hint, command));
        Self { next, ..self }
    }

    pub fn about() -> Self {
        let stake = Won(10_000);
        let rounds = 100;
        let cost = |game: RolledGame| -game.pay_table(stake * rounds).forecast().mean;
        let odds = say!("about-odds", stake = stake, rounds = rounds)
            .with("dice", cost(RolledGame::Chinchiro))
            .with("slots", cost(RolledGame::Slots));
        let fiction = say!("about-fiction", version = env!("CARGO_PKG_VERSION"));
        Self::text(say!("title-about"), vec![fiction, odds, say!("about-real")])
    }

    fn width(&self, world: &World) -> u16 {
        let wanted = if self.paragraphs.is_empty() { 40 } else { 70 };
        Popup::most_width(world).min(wanted)
    }

    fn lines(&self, world: &World) -> Vec<Line<'static>> {
        let look = &world.look;
        let width = self.width(world).saturating_sub(Scroll::BAR);
        let mut lines = look.prose(&self.paragraphs, width, Ink::Text.into());
        if !lines.is_empty() && !self.keys.is_empty() {
            lines.push(Line::default());
        }
        let label_width = self
            .keys
            .iter()
            .map(|hint| columns(&hint.label(look)))
            .max();
        for hint in &self.keys {
            let label = Span::styled(hint.label(look), Ink::Accent.bold());
            let label = justify("", label, label_width.unwrap_or(0));
            lines.push(label + Span::raw("  ") + look.span(&hint.does, Ink::Text));
        }
        lines
    }

    fn whole_size(&self, world: &World) -> Size {
        Size::new(self.width(world), self.lines(world).len() as u16)
    }
}

impl Controls<World> for Reader {
    type Message = Message;

    fn keys(&self, world: &World) -> Keys<Message> {
        let size = self.whole_size(world);
        let scroll = self
            .scroll
            .keys(size.height.into(), Popup::inner(size, world));
        let close = || Message::Do(Command::Close);
        let keys = match self.next.clone() {
            Some((hint, command)) => Keys::new().on(Key::Enter, hint, Message::Do(command)),
            None => Keys::new().also(Key::Enter, close()),
        };
        keys.with(scroll, Message::Scroll)
            .also(Hotkey::Help, close())
            .also(Key::F1, close())
    }

    fn update(&mut self, message: Message, _: &World) -> Command {
        match message {
            Message::Scroll(scroll) => self.scroll = scroll,
            Message::Do(command) => return command,
        }
        Command::None
    }
}

impl Page for Reader {
    fn title(&self, _: &World) -> Phrase {
        self.title.clone()
    }

    fn size(&self, world: &World) -> Option<Size> {
        Some(self.whole_size(world))
    }

    fn help(&self) -> Option<Vec<Phrase>> {
        None
    }

    fn render(&self, world: &World, area: Rect, buf: &mut Buffer, _: &mut Clicks) {
        let lines = self.lines(world);
        ScrollView::new(lines.len(), Lines(lines), self.scroll).render(area, buf);
    }
}
