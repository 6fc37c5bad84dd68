//! The charms and tricks that are held: what each does, their order, and parting with one.

use crate::rules::Seen;
use crate::rules::action::HustleAction;
use crate::rules::modes::hustle::HustleView;
use crate::rules::modes::hustle::state::Item;
use crate::rules::scoring::Ware;
use crate::text::hustle::content;
use crate::ui::pages::menu_page::MenuWithNote;
use crate::ui::prelude::*;
use crate::ui::{Page, World};

#[derive(Default)]
pub struct Belongings {
    menu: Menu,
}

pub enum Message {
    Point(usize),
    MoveTo(usize),
    Part,
}

/// The charms, and then the tricks. Each one's command parts with it.
fn items(world: &World) -> Vec<MenuItem> {
    let Some(view) = world.seen().and_then(Seen::hustle) else {
        return Vec::new();
    };
    let mut items = Vec::new();
    for (slot, held) in view.build.charms.iter().enumerate() {
        let told = content::held(*held, &view.content);
        let tips = content::tips(held.resale(&view.content));
        let question = say!("ask-sell", name = told.name.clone(), tips = tips.clone());
        let item = MenuItem::new(told.name, parting(HustleAction::Sell(slot), question, view));
        let about = say!("two-notices", first = told.does, second = told.flavour);
        items.push(
            item.about(about)
                .detail(say!("hustle-sells-for", tips = tips), Ink::Dim),
        );
    }
    for (pocket, id) in view.build.tricks.iter().enumerate() {
        let told = content::item(Item::Trick(*id), &view.content);
        let question = say!("ask-drop", name = told.name.clone());
        let item = MenuItem::new(
            told.name,
            parting(HustleAction::Drop(pocket), question, view),
        );
        items.push(
            item.about(told.does)
                .detail(content::ware(Ware::Trick), Ink::Dim),
        );
    }
    items
}

fn parting(action: HustleAction, question: Phrase, view: &HustleView) -> Command {
    match view.check(view.purse, action) {
        Ok(()) => Command::Close.then(Command::from(action).after_asking(question)),
        Err(refusal) => refusal.into(),
    }
}

impl Controls<World> for Belongings {
    type Message = Message;

    fn keys(&self, world: &World) -> Keys<Message> {
        let count = items(world).len().max(1);
        let charms = world
            .seen()
            .and_then(Seen::hustle)
            .map_or(0, |view| view.build.charms.len());
        let at = self.menu.at;
        let along = [
            (Key::Up, Message::Point(previous_of(at, count))),
            (Key::Down, Message::Point(next_of(at, count))),
        ];
        let part = if at < charms {
            say!("hint-sell")
        } else {
            say!("hint-drop")
        };
        Keys::new()
            .group(say!("hint-move"), along)
            .on(Hotkey::Sell, part, Message::Part)
            .when(at < charms && charms > 1, |keys| {
                let earlier = Message::MoveTo(previous_of(at, charms));
                let later = Message::MoveTo(next_of(at, charms));
                keys.group(
                    say!("hint-firing-order"),
                    [(Key::Left, earlier), (Key::Right, later)],
                )
            })
            .items(0..count, Message::Point)
    }

    fn update(&mut self, message: Message, world: &World) -> Command {
        let from = self.menu.at;
        match message {
            Message::Point(at) => self.menu.update(menu::Message::Point(at), &[]),
            Message::Part => self.menu.update(menu::Message::Choose(from), &items(world)),
            Message::MoveTo(to) => {
                self.menu.at = to;
                HustleAction::Reorder { from, to }.into()
            }
        }
    }
}

impl Page for Belongings {
    fn title(&self, _: &World) -> Phrase {
        say!("hustle-belongings-title")
    }

    fn size(&self, world: &World) -> Option<Size> {
        Some(MenuWithNote::size(&items(world), world))
    }

    fn previews(&self) -> bool {
        true
    }

    fn help(&self) -> Option<Vec<Phrase>> {
        Some(vec![say!("hustle-help-scoring")])
    }

    fn render(&self, world: &World, area: Rect, buf: &mut Buffer, clicks: &mut Clicks) {
        MenuWithNote::new(self.menu, &items(world), &world.look).render(area, buf, clicks);
    }
}
