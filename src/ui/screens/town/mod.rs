//! The town: where to go next, the night, and the Saturday draw.

mod entries;
mod lottery_draw;

use std::time::Duration;

use crate::rules::Event;
use crate::rules::lottery::LotteryEvent;
use crate::text::story::{Speaker, Speech};
use crate::text::{help, names};
use crate::ui::art::Balls;
use crate::ui::art::picture::{FIRST_SHOP, Street};
use crate::ui::prelude::*;
use crate::ui::widgets::menu::Message;
use entries::entries;
use lottery_draw::LotteryDraw;

/// The most that the menu's two columns take.
const MENU_WIDTH: u16 = 68;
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
        let at = Place::in_town(&scene.seen)
            .iter()
            .position(is_left)
            .unwrap_or(0);
        Self {
            menu: Menu { at },
            entries: Vec::new(),
            drawn: None,
        }
    }

    /// The menu's height. It has two columns.
    fn rows(&self) -> usize {
        self.entries.len().div_ceil(2)
    }

    /// With the door under the cursor lit, or at night the player's own.
    fn render_street(&self, scene: &Scene, area: Rect, buf: &mut Buffer, clicks: &mut Clicks) {
        let places = Place::in_town(&scene.seen);
        let pointed = places.get(self.menu.index(&self.entries));
        let (lit, progress) = match &scene.playing {
            Some(night) => (Place::Town, night.timer.stepped(8).progress()),
            None => (pointed.copied().unwrap_or(Place::Town), 1.0),
        };
        Street::new(lit, places.contains(&Place::Pawnshop), &scene.look)
            .progress(progress)
            .render(area, buf, clicks);
    }

    fn render_menu(&self, scene: &Scene, area: Rect, buf: &mut Buffer, clicks: &mut Clicks) {
        let area = middle(area, MENU_WIDTH, self.rows() as u16);
        let columns = Layout::horizontal([area.width / 2; 2]).split(area);
        for (index, column) in columns.iter().enumerate() {
            MenuList::new(self.menu, &self.entries, &scene.look)
                .starting_at(index * self.rows())
                .render(*column, buf, clicks);
        }
    }
}

impl Controls<Scene> for TownScreen {
    type Message = Message;

    fn keys(&self, scene: &Scene) -> Keys<Message> {
        let at = self.menu.index(&self.entries);
        let count = self.entries.len();
        let bed = Place::in_town(&scene.seen).len() - 1;
        let onward = |by: usize| Message::Point((at + by) % count);
        let arrows = [
            (Key::Left, onward(self.rows())),
            (Key::Right, onward(self.rows())),
            (Key::Up, onward(count - 1)),
            (Key::Down, onward(1)),
        ];
        let is_numbered =
            |index: &usize| self.entries[*index].hotkey == Some(Key::digit(index + 1));
        let numbered = (0..count).filter(is_numbered);
        let digits = numbered.map(|index| (Key::digit(index + 1), Message::Choose(index)));
        let door = |item| Message::Choose(item - FIRST_SHOP);
        Keys::new()
            .on(Key::Enter, say!("hint-choose"), Message::Choose(at))
            .group(say!("hint-move"), arrows)
            .on(Hotkey::Sleep, say!("hint-sleep"), Message::Choose(bed))
            .group(say!("hint-go"), digits)
            .and(self.menu.keys(&self.entries))
            .items(FIRST_SHOP..FIRST_SHOP + bed, door)
            // A stray click on the picture must not spend a day.
            .also(Key::Item(FIRST_SHOP + bed), Message::Point(bed))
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

    fn cues(&self, event: &Event, _: &Scene) -> Vec<Cue> {
        match event {
            Event::Lottery(LotteryEvent::Drawn { .. }) => Balls::cues(self.duration(event)),
            _ => Vec::new(),
        }
    }

    fn refresh(&mut self, scene: &Scene) {
        self.entries = entries(scene);
        // Where hours are counted a day is precious, so the cursor leaves the bed before a stray
        // Enter can spend another.
        let is_on_bed = Place::in_town(&scene.seen).get(self.menu.at) == Some(&Place::Town);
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
            Layout::vertical([Fill(1), Length(gap), Length(self.rows() as u16)]).areas(area);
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
        if !has_picture {
            return self.render_menu(scene, area, buf, clicks);
        }
        self.render_menu(scene, menu, buf, clicks);
        match &self.drawn {
            Some(event) => {
                // The tickets' numbers must not run into the menu's.
                let gap = u16::from(picture.height > 2 * LEAST_PICTURE);
                let [draw, _] = Layout::vertical([Fill(1), Length(gap)]).areas(picture);
                LotteryDraw::of(event, None, look).render(draw, buf);
            }
            None => self.render_street(scene, picture, buf, clicks),
        }
    }
}
