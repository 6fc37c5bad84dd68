//! Pages that are only read: help, and About.

use crate::rules::Won;
use crate::rules::tables::rolled::RolledGame;
use crate::text::{Phrase, say};
use crate::ui::draw::{Canvas, Ink, Look, Rect, Size, columns};
use crate::ui::keys::{Hint, Key, Keys};
use crate::ui::widgets::{Line, Scroll, Scrolling, lines};
use crate::ui::{Command, Controls, Extent, Page, World};

pub struct Reader {
    title: Phrase,
    paragraphs: Vec<Phrase>,
    keys: Vec<Hint>,
    scroll: Scroll,
}

/// The rules of the place called `of`, and every key that works there.
pub fn help(of: Phrase, paragraphs: Vec<Phrase>, keys: Vec<Hint>) -> Reader {
    Reader {
        title: say!("help-title", of = of),
        paragraphs,
        keys,
        scroll: Scroll::default(),
    }
}

pub fn about() -> Reader {
    let (stake, rounds) = (Won(10_000), 100);
    let evening = |game: RolledGame| -game.pay_table(stake * rounds).forecast().mean;
    let paragraphs = vec![
        say!("about-fiction", version = env!("CARGO_PKG_VERSION")),
        say!(
            "about-odds",
            stake = stake,
            rounds = rounds,
            dice = evening(RolledGame::Chinchiro),
            slots = evening(RolledGame::Slots)
        ),
        say!("about-real"),
    ];
    Reader {
        title: say!("title-about"),
        paragraphs,
        keys: Vec::new(),
        scroll: Scroll::default(),
    }
}

impl Reader {
    fn lines(&self, look: &Look, width: u16) -> Vec<Line> {
        let width = width.saturating_sub(Scroll::BAR);
        let mut all = lines::prose(look, &self.paragraphs, width, Ink::Text);
        all.extend((!all.is_empty() && !self.keys.is_empty()).then(Line::default));
        let indent = self
            .keys
            .iter()
            .map(|hint| columns(&hint.label()))
            .max()
            .unwrap_or(0);
        let key = |hint: &Hint| {
            Line::default()
                .ending_at(indent, hint.label(), Ink::Accent.bold())
                .and("  ", Ink::Text)
                .and(look.words(&hint.does), Ink::Text)
        };
        all.extend(self.keys.iter().map(key));
        all
    }
}

impl Controls<World> for Reader {
    type Message = Option<Scrolling>;

    fn keys(&self, _: &World) -> Keys<Self::Message> {
        Keys::new()
            .with(self.scroll.keys(), Some)
            .also(Key::Enter, None)
            .also(Key::Char('?'), None)
            .also(Key::F1, None)
    }

    fn update(&mut self, message: Self::Message, _: &World) -> Command {
        let Some(scrolling) = message else {
            return Command::Close;
        };
        self.scroll.update(scrolling);
        Command::None
    }
}

impl Page for Reader {
    fn title(&self, _: &World) -> Phrase {
        self.title.clone()
    }

    fn extent(&self, world: &World) -> Extent {
        let width = super::room(world)
            .width
            .min(if self.paragraphs.is_empty() { 40 } else { 70 });
        Extent::Popup(Size::new(
            width,
            self.lines(&world.look, width).len() as u16,
        ))
    }

    fn help(&self) -> Option<Vec<Phrase>> {
        None
    }

    fn view(&self, _: &World, canvas: &mut Canvas, area: Rect) {
        self.scroll
            .draw(canvas, area, &self.lines(canvas.look, area.width));
    }
}
