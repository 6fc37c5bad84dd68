//! The morning: which table to play tonight, and who waits at the end of the stretch.

mod boss_card;
mod remarks;
mod tables;

use std::time::Duration;

use super::surround::{self, Surround};
use crate::rules::Event;
use crate::rules::action::{HustleAction, HustleVerb};
use crate::rules::modes::hustle::{HustleEvent, HustleView};
use crate::text::hustle::help;
use crate::text::story::{Speaker, Speech};
use crate::ui::art::picture::Street;
use crate::ui::panels::hustle::showdown_rows;
use crate::ui::prelude::*;
use boss_card::BossCard;
use tables::TableList;

/// The fewest rows that the street and the boss are worth drawing in.
const LEAST_PICTURE: u16 = 6;
/// The columns that the street needs for each table.
const SHOP_WIDTH: u16 = 10;

#[derive(Default)]
pub struct StreetScreen {
    menu: LateMenu,
}

pub enum Message {
    Menu(menu::Message),
    Do(Command),
}

/// What a player who already has the instalment may do instead of working.
fn covered_keys(view: &HustleView) -> Keys<Command> {
    let promise = help::raise(say!("ask-raise"), view);
    let raise = Command::from(HustleAction::Raise).after_asking(promise);
    let (skips, asked) = if view.is_last_night() {
        (say!("hint-pay-up"), say!("ask-pay-up"))
    } else {
        (say!("hint-to-showdown"), say!("ask-skip"))
    };
    let skip = Command::from(HustleAction::Skip).after_asking(asked);
    Keys::new()
        .when(view.may(HustleVerb::Raise), |keys| {
            keys.on(Hotkey::Raise, say!("hint-raise"), raise)
        })
        .when(view.may(HustleVerb::Skip), |keys| {
            keys.on(Hotkey::Skip, skips, skip)
        })
}

impl StreetScreen {
    /// The fronts of the tables that can be played, and beside them the boss.
    fn render_above(&self, scene: &Scene, view: &HustleView, area: Rect, buf: &mut Buffer) {
        let look = &scene.look;
        let open = view
            .venues()
            .iter()
            .filter(|it| view.check_seat(**it).is_ok());
        let open: Vec<_> = open.map(|it| Place::Table(it.table())).collect();
        let needed = open.len() as u16 * SHOP_WIDTH;
        let has_room = !open.is_empty() && area.width >= needed + BossCard::LEAST_WIDTH;
        let width = u16::from(has_room)
            * needed.max(area.width - BossCard::USUAL_WIDTH.min(area.width / 2));
        let [street, boss] = Layout::horizontal([Length(width), Fill(1)]).areas(area);
        BossCard { view, look }.render(boss, buf);
        if !has_room {
            return;
        }
        let pointed = self.menu.0.and_then(|menu| view.venues().get(menu.at));
        let lit = pointed.map_or(Place::Town, |venue| Place::Table(venue.table()));
        let night = scene
            .playing
            .as_ref()
            .map_or(1.0, |playing| playing.timer.stepped(8).progress());
        let picture = Street::new(lit, true, look).only(&open).progress(night);
        // The list is what is clicked.
        picture.render(street, buf, &mut Clicks::default());
    }
}

impl Controls<Scene> for StreetScreen {
    type Message = Message;

    fn keys(&self, scene: &Scene) -> Keys<Message> {
        let Some(view) = scene.seen.hustle() else {
            return Keys::new();
        };
        let items = tables::items(view);
        let first = items.iter().position(|item| item.command.is_ok());
        Keys::new()
            .with(self.menu.touch_keys(&items, items.len()), Message::Menu)
            .with(self.menu.keys(&items, first.unwrap_or(0)), Message::Menu)
            .with(covered_keys(view), Message::Do)
            .with(surround::belongings_key(view), Message::Do)
    }

    fn update(&mut self, message: Message, scene: &Scene) -> Command {
        match (message, scene.seen.hustle()) {
            (Message::Do(command), _) => command,
            (Message::Menu(message), Some(view)) => self.menu.update(message, &tables::items(view)),
            (Message::Menu(_), None) => Command::None,
        }
    }
}

impl Screen for StreetScreen {
    fn title(&self, scene: &Scene) -> Phrase {
        match scene.seen.hustle() {
            Some(view) if view.is_last_night() => {
                let table = view.played_today.len() + 1;
                let tables = view.last_tables();
                say!("hustle-title-last-night", table = table, tables = tables)
            }
            Some(view) if view.is_showdown() => say!("hustle-title-showdown"),
            _ => say!("hustle-title-street"),
        }
    }

    fn help(&self, scene: &Scene) -> Vec<Phrase> {
        scene.seen.hustle().map(help::month).unwrap_or_default()
    }

    fn greeting(&self, _: &Scene) -> Option<Speech> {
        Some(Speaker::Narrator.says(say!("greeting-town")))
    }

    fn side_sheet(&self, scene: &Scene) -> Option<Sheet> {
        let view = scene.seen.hustle()?;
        let mut rows = showdown_rows(view);
        for item in tables::items(view) {
            rows.extend([SheetRow::Gap, SheetRow::heading(item.label)]);
            rows.extend(item.about.map(SheetRow::note));
        }
        Some(Sheet::new(self.title(scene), rows))
    }

    fn duration(&self, event: &Event) -> Duration {
        match event {
            Event::Morning(_) => Duration::from_millis(700),
            _ => Duration::ZERO,
        }
    }

    fn hands_over(&self, event: &Event) -> bool {
        matches!(
            event,
            Event::Hustle(HustleEvent::Sat(_) | HustleEvent::BallsDrawn(_))
        )
    }

    fn is_aside(&self, event: &Event) -> bool {
        matches!(event, Event::Hustle(HustleEvent::Raised(_)))
    }

    /// Where there is only one table, there is nothing to choose by mistake.
    fn refresh(&mut self, scene: &Scene) {
        if scene.seen.tables.len() == 1 {
            self.menu = LateMenu::at(0);
        }
    }

    fn render(&self, scene: &Scene, area: Rect, buf: &mut Buffer, clicks: &mut Clicks) {
        let Some(view) = scene.seen.hustle() else {
            return;
        };
        let look = &scene.look;
        let title = self.title(scene);
        let body = Surround::new(scene, view, title.clone()).render(area, buf, clicks);
        let list = TableList::new(view, self.menu, look);
        if !surround::is_boxed(body) {
            return list.render(body, buf, clicks);
        }
        // The list gives up rows to keep the boss in view, but not the one that each table needs.
        let least = view.venues().len() as u16 + 4;
        let mut rows = body.height;
        if body.height >= least + LEAST_PICTURE {
            rows = (list.height(body.width - 2) + 2).min(body.height - LEAST_PICTURE);
        }
        let [above, below] = Layout::vertical([Fill(1), Length(rows)]).areas(body);
        let block = surround::border_with_notes(scene, &title, body);
        (&block).render(below, buf);
        list.render(block.inner(below), buf, clicks);
        if !above.is_empty() {
            self.render_above(scene, view, above, buf);
        }
    }
}
