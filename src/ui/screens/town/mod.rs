//! The town: where to go next, the night, and the Saturday draw.

mod entries;
mod lottery_draw;

use std::time::Duration;

use crate::rules::Event;
use crate::rules::lottery::LotteryEvent;
use crate::text::story::{Speaker, Speech};
use crate::text::{help, names};
use crate::ui::art::picture::{FIRST_SHOP, Street};
use crate::ui::prelude::*;
use crate::ui::widgets::menu::Message;
use entries::{entries, places};
use lottery_draw::LotteryDraw;

/// The menu's height. A longer menu goes on in a second column.
const ROWS: usize = 5;
/// The fewest rows that the street is worth drawing in.
const LEAST_PICTURE: u16 = 3;

pub struct TownScreen {
    menu: Menu,
    entries: Vec<MenuItem>,
    /// This morning's draw, which stays on the stage until the next key.
    drawn: Option<Event>,
}

impl TownScreen {
    /// The cursor starts on the place that the player has come `from`, but never on the bed.
    pub fn new(scene: &Scene, from: Place) -> Self {
        let is_left = |place: &Place| *place == from && from != Place::Town;
        let at = places(&scene.seen).iter().position(is_left).unwrap_or(0);
        Self {
            menu: Menu { at },
            entries: Vec::new(),
            drawn: None,
        }
    }

    /// With the door under the cursor lit, or at night the player's own.
    fn render_street(&self, scene: &Scene, area: Rect, buf: &mut Buffer, clicks: &mut Clicks) {
        let places = places(&scene.seen);
        let (lit, progress) = match &scene.playing {
            Some(night) => (Place::Town, night.timer.stepped(8).progress()),
            None => (places[self.menu.index(&self.entries)], 1.0),
        };
        Street::new(lit, places.len() > ROWS, &scene.look)
            .progress(progress)
            .render(area, buf, clicks);
    }

    fn render_menu(&self, scene: &Scene, area: Rect, buf: &mut Buffer, clicks: &mut Clicks) {
        let count = self.entries.len().div_ceil(ROWS);
        let area = middle(area, if count > 1 { 68 } else { 38 }, area.height);
        let columns = Layout::horizontal(vec![area.width / count as u16; count]).split(area);
        for (index, column) in columns.iter().enumerate() {
            MenuList::new(self.menu, &self.entries, &scene.look)
                .starting_at(index * ROWS)
                .render(*column, buf, clicks);
        }
    }
}

impl Controls<Scene> for TownScreen {
    type Message = Message;

    fn keys(&self, _: &Scene) -> Keys<Message> {
        let bed = self.entries.len() - 1;
        let across = (self.menu.at + ROWS) % self.entries.len();
        let digits = (0..bed).map(|index| (Key::digit(index + 1), Message::Choose(index)));
        let door = |item| Message::Choose(item - FIRST_SHOP);
        self.menu
            .keys(&self.entries)
            .on(Key::Char('n'), say!("hint-sleep"), Message::Choose(bed))
            .group(say!("hint-go"), digits)
            .items(FIRST_SHOP..FIRST_SHOP + bed, door)
            // A stray click on the picture must not spend a day.
            .also(Key::Item(FIRST_SHOP + bed), Message::Point(bed))
            .also(Key::Left, Message::Point(across))
            .also(Key::Right, Message::Point(across))
    }

    fn update(&mut self, message: Message, _: &Scene) -> Command {
        self.drawn = None;
        self.menu.update(message, &self.entries)
    }
}

impl Screen for TownScreen {
    fn title(&self, scene: &Scene) -> Phrase {
        if let Some(playing) = &scene.playing
            && matches!(playing.event, Event::Lottery(LotteryEvent::Drawn { .. }))
        {
            return say!("town-draw");
        }
        match &self.drawn {
            Some(Event::Lottery(LotteryEvent::Drawn { draw, .. })) => {
                say!("town-drawn", numbers = names::numbers(draw.numbers))
            }
            _ => say!("name-town"),
        }
    }

    fn help(&self, scene: &Scene) -> Vec<Phrase> {
        help::town(&scene.seen)
    }

    fn background(&self) -> Ink {
        Ink::Paper
    }

    fn greeting(&self, _: &Scene) -> Option<Speech> {
        Some(Speaker::Narrator.says(say!("greeting-town")))
    }

    fn duration(&self, event: &Event) -> Duration {
        Duration::from_millis(match event {
            Event::Morning(_) => 1100,
            Event::Lottery(LotteryEvent::Drawn { tickets, .. }) if tickets.is_empty() => 1200,
            Event::Lottery(LotteryEvent::Drawn { .. }) => 3000,
            _ => 0,
        })
    }

    fn refresh(&mut self, scene: &Scene) {
        self.entries = entries(scene);
        // Where hours are counted a day is precious, so the cursor leaves the bed before a stray
        // Enter can spend another.
        let is_on_bed = places(&scene.seen).get(self.menu.at) == Some(&Place::Town);
        if is_on_bed && scene.seen.hours.is_some() {
            self.menu.at = 0;
        }
    }

    fn shown(&mut self, event: &Event) {
        self.drawn = None;
        if let Event::Lottery(LotteryEvent::Drawn { tickets, .. }) = event
            && !tickets.is_empty()
        {
            self.drawn = Some(event.clone());
        }
    }

    fn render(&self, scene: &Scene, area: Rect, buf: &mut Buffer, clicks: &mut Clicks) {
        let look = &scene.look;
        let gap = u16::from(area.height > 17);
        let [picture, _, menu] =
            Layout::vertical([Fill(1), Length(gap), Length(ROWS as u16)]).areas(area);
        let has_picture = picture.height >= LEAST_PICTURE;
        // A draw takes the whole stage while it goes on, and so does a night in a low window.
        if let Some(playing) = &scene.playing {
            if let Some(draw) = LotteryDraw::of(&playing.event, Some(playing.timer), look) {
                return draw.render(area, buf);
            }
            if !has_picture {
                return self.render_street(scene, area, buf, clicks);
            }
        }
        self.render_menu(scene, menu, buf, clicks);
        if has_picture {
            match &self.drawn {
                Some(event) => LotteryDraw::of(event, None, look).render(picture, buf),
                None => self.render_street(scene, picture, buf, clicks),
            }
        }
    }
}
