//! The pawnshop's shelf, or a prize to pick.

mod doctoring;
mod doctoring_view;
mod offers;
mod shelf;
mod ware_card;

use super::surround::{self, Surround};
use crate::rules::Event;
use crate::rules::modes::hustle::state::{Item, PrizeReason};
use crate::rules::modes::hustle::{HustleEvent, HustleView};
use crate::text::hustle::help;
use crate::text::story::{Speaker, Speech};
use crate::ui::prelude::*;
use doctoring::{DoctoringPicker, Picked};
use offers::Offers;
use shelf::ShelfView;

#[derive(Default)]
pub struct ShopScreen {
    menu: LateMenu,
    /// While the player chooses what to doctor.
    picker: Option<DoctoringPicker>,
}

pub enum Message {
    Menu(menu::Message),
    Doctor(doctoring::Message),
    Do(Command),
}

impl ShopScreen {
    fn shelf_keys(&self, view: &HustleView) -> Keys<Message> {
        let offers = Offers::new(view);
        let items = &offers.items;
        let count = items.len();
        let at = self.menu.index(items);
        let mut keys = Keys::new();
        if let Some(at) = at.filter(|at| *at < offers.wares.len()) {
            let does = if view.prize().is_some() {
                say!("hint-take")
            } else {
                say!("hint-buy")
            };
            keys = keys.on(Key::Enter, does, Message::Menu(menu::Message::Choose(at)));
        }
        keys = keys.with(
            self.menu.touch_keys(items, offers.wares.len()),
            Message::Menu,
        );
        if let Some(last) = items.last()
            && let Some(key) = last.hotkey
        {
            let does = if view.prize().is_some() {
                say!("hint-pass")
            } else {
                say!("hint-next-day")
            };
            keys = keys.on(key, does, Message::Menu(menu::Message::Choose(count - 1)));
        }
        keys.when(at.is_none(), |keys| {
            keys.on(
                Key::Enter,
                say!("hint-weigh"),
                Message::Menu(menu::Message::Point(0)),
            )
        })
        .with(offers.arrows(at), Message::Menu)
        .with(self.menu.keys(items, 0), Message::Menu)
        .with(surround::belongings_key(view), Message::Do)
    }

    fn choose(&mut self, message: menu::Message, view: &HustleView) -> Command {
        let offers = Offers::new(view);
        let command = self.menu.update(message, &offers.items);
        if let menu::Message::Choose(at) = message
            && offers.items[at].command.is_ok()
            && let Some(Some(Item::Doctoring(doctoring))) =
                offers.wares.get(at).map(|ware| ware.item)
        {
            self.picker = Some(DoctoringPicker::new(at, doctoring));
            return Command::None;
        }
        command
    }
}

impl Controls<Scene> for ShopScreen {
    type Message = Message;

    fn keys(&self, scene: &Scene) -> Keys<Message> {
        match (&self.picker, scene.seen.hustle()) {
            (Some(picker), _) => Keys::new().with(picker.keys(), Message::Doctor),
            (None, Some(view)) => self.shelf_keys(view),
            (None, None) => Keys::new(),
        }
    }

    fn update(&mut self, message: Message, scene: &Scene) -> Command {
        let Some(view) = scene.seen.hustle() else {
            return Command::None;
        };
        match message {
            Message::Do(command) => command,
            Message::Menu(message) => self.choose(message, view),
            Message::Doctor(message) => match self
                .picker
                .as_mut()
                .and_then(|picker| picker.update(message))
            {
                Some(Picked::Purchase(purchase)) => offers::take(purchase, view).into(),
                Some(Picked::Nothing) => {
                    self.picker = None;
                    Command::None
                }
                None => Command::None,
            },
        }
    }
}

impl Screen for ShopScreen {
    fn title(&self, scene: &Scene) -> Phrase {
        match scene.seen.hustle().and_then(|view| view.prize()) {
            Some(prize) => Phrase::of("hustle-prize", prize.reason.into()),
            None => say!("name-pawnshop"),
        }
    }

    fn help(&self, scene: &Scene) -> Vec<Phrase> {
        scene.seen.hustle().map(help::pawnshop).unwrap_or_default()
    }

    fn greeting(&self, scene: &Scene) -> Option<Speech> {
        let words = match scene.seen.hustle()?.prize().map(|prize| prize.reason) {
            Some(PrizeReason::BossMissed) => say!("hustle-greeting-consolation"),
            Some(_) => say!("hustle-greeting-prize"),
            None => say!("greeting-pawnshop"),
        };
        Some(Speaker::Pawnbroker.says(words))
    }

    fn side_sheet(&self, scene: &Scene) -> Option<Sheet> {
        let mut rows = Vec::new();
        for item in Offers::new(scene.seen.hustle()?).items {
            if let Some(about) = item.about {
                rows.extend([SheetRow::heading(item.label), SheetRow::note(about)]);
            }
        }
        Some(Sheet::new(self.title(scene), rows))
    }

    fn hands_over(&self, event: &Event) -> bool {
        matches!(event, Event::Morning(_))
    }

    fn is_aside(&self, event: &Event) -> bool {
        matches!(event, Event::Hustle(_))
    }

    fn cues(&self, event: &Event, _: &Scene) -> Vec<Cue> {
        match event {
            Event::Hustle(
                HustleEvent::Gained { .. } | HustleEvent::Sold(..) | HustleEvent::TicketBought(_),
            ) => vec![Sound::Coin.at_once()],
            Event::Hustle(HustleEvent::Rerolled) => vec![Sound::Card.at_once()],
            _ => Vec::new(),
        }
    }

    fn shown(&mut self, event: &Event) {
        if let Event::Hustle(HustleEvent::Gained { .. } | HustleEvent::Passed) = event {
            *self = Self::default();
        }
    }

    fn render(&self, scene: &Scene, area: Rect, buf: &mut Buffer, clicks: &mut Clicks) {
        let Some(view) = scene.seen.hustle() else {
            return;
        };
        let look = &scene.look;
        let title = self.title(scene);
        let brief = if view.prize().is_some() {
            say!("hustle-pick-one")
        } else {
            title.clone()
        };
        let body = Surround::new(scene, view, brief).render(area, buf, clicks);
        if let Some(picker) = &self.picker {
            let block = surround::border(scene, &picker.name(view), body);
            (&block).render(body, buf);
            return picker.render(view, look, block.inner(body), buf, clicks);
        }
        let shelf = ShelfView {
            offers: &Offers::new(view),
            menu: self.menu,
            title,
            scene,
            view,
        };
        shelf.render(body, buf, clicks);
    }
}
