//! The town: where to go next, the night, and the Saturday draw.

use std::time::Duration;

use ratatui::widgets::StatefulWidget;

use crate::rules::lottery::{Draw, Ticket};
use crate::rules::seen::{Closed, TableStatus};
use crate::rules::tables::rolled::RolledGame;
use crate::rules::{Action, Day, Event, Refusal, Verb, Won};
use crate::text::story::{Speaker, Speech};
use crate::text::{Phrase, help, names, say};
use crate::ui::Place;
use crate::ui::art::balls;
use crate::ui::art::picture::{FIRST_SHOP, Street};
use crate::ui::draw::{Align, Area, Canvas, Ink, Rect};
use crate::ui::keys::{Key, Keys};
use crate::ui::motion::Timer;
use crate::ui::panels::{heat, ticket_list};
use crate::ui::widgets::{Line, Menu, MenuItem, menu, nudge};
use crate::ui::{Command, Controls, Scene, Screen};

/// The menu's height. A longer menu goes on in a second column.
const ROWS: usize = 5;

pub struct Town {
    menu: Menu,
    entries: Vec<MenuItem>,
    /// This morning's draw, which stays on the stage until the next key.
    drawn: Option<(Draw, Vec<Ticket>)>,
}

/// The places in the order of their hotkeys. The town itself stands for going to bed.
fn places(scene: &Scene) -> Vec<Place> {
    let seen = &scene.seen;
    let (on_street, in_alley): (Vec<_>, Vec<_>) = seen
        .tables
        .iter()
        .partition(|table| RolledGame::at(**table).is_some());
    let mut places: Vec<Place> = on_street.into_iter().map(Place::Table).collect();
    places.extend([Place::Lottery, Place::Bank]);
    places.extend(in_alley.into_iter().map(Place::Table));
    if seen.pawnshop.is_some() {
        places.push(Place::Pawnshop);
    }
    places.push(Place::Town);
    places
}

fn entries(scene: &Scene) -> Vec<MenuItem> {
    ('1'..)
        .zip(places(scene))
        .map(|(digit, place)| {
            entry(scene, place).key(if place == Place::Town { 'n' } else { digit })
        })
        .collect()
}

fn entry(scene: &Scene, place: Place) -> MenuItem {
    let (go, town) = (Command::Go(place), scene.seen.town.as_ref());
    let prizes = town.map_or(Won::ZERO, |town| town.lottery.prizes());
    match place {
        Place::Table(table) => {
            let entry = MenuItem::new(names::table(table), go);
            match (
                scene.offer(Verb::Bet(table)),
                scene.seen.in_force.status(table),
            ) {
                (Err(refusal), _) => shut(entry, refusal),
                (Ok(_), Some(status)) => seated(entry, status),
                (Ok(_), None) => entry.detail(Phrase::of("town", table.name()), Ink::Dim),
            }
        }
        Place::Pawnshop => {
            let shop = scene.seen.pawnshop;
            let slots = shop.map_or(0, |shop| shop.offers);
            let affordable = (0..slots)
                .filter(|at| scene.offer(Verb::Buy(*at)).is_ok())
                .count();
            let ink = if affordable > 0 { Ink::Gold } else { Ink::Dim };
            let full = shop.is_some_and(|shop| !shop.has_free_slot);
            let detail = if full {
                say!("town-slots-full")
            } else {
                say!("town-affordable", count = affordable)
            };
            MenuItem::new(say!("name-pawnshop"), go).detail(detail, ink)
        }
        Place::Lottery if prizes > Won::ZERO => {
            MenuItem::new(say!("name-lottery"), go).detail(say!("town-prize"), Ink::Gold)
        }
        Place::Lottery if town.is_some_and(|town| town.day.next_draw().is_none()) => {
            MenuItem::new(say!("name-lottery"), go).detail(say!("lottery-closed"), Ink::Dim)
        }
        Place::Lottery => {
            MenuItem::new(say!("name-lottery"), go).detail(say!("town-lottery"), Ink::Dim)
        }
        Place::Bank if scene.seen.purse.clears_debt() => {
            MenuItem::new(say!("name-bank"), go).detail(say!("town-clears"), Ink::Gold)
        }
        Place::Bank => MenuItem::new(say!("name-bank"), go).detail(say!("town-bank"), Ink::Dim),
        _ => {
            let left = town.map_or(0, |town| town.day.until(Day::LAST));
            MenuItem::new(say!("town-sleep"), Command::Play(Action::Sleep))
                .detail(say!("town-nights", left = left), Ink::Dim)
        }
    }
}

/// The entry of a table that would refuse a stake, with why.
fn shut(entry: MenuItem, refusal: Refusal) -> MenuItem {
    let mark = Phrase::verbatim("✗");
    let entry = entry.unless(Some(refusal)).brief(mark.clone());
    match refusal.closed() {
        Some(Closed::Barred { until }) => entry.detail(heat::barred(until), Ink::Loss),
        Some(Closed::NoRoundsLeft) => entry.detail(say!("town-done"), Ink::Dim),
        Some(Closed::NoHours { needed }) => {
            entry.detail(say!("town-hours", hours = needed), Ink::Dim)
        }
        Some(Closed::NoCash) => entry.detail(say!("town-no-cash"), Ink::Dim),
        Some(Closed::Busy) | None => entry.detail(mark, Ink::Dim),
    }
}

/// An open table's entry: its heat, or the matches left.
fn seated(entry: MenuItem, status: TableStatus) -> MenuItem {
    let Some(heat) = status.heat else {
        return match status.rounds_left {
            Some(left) => entry.detail(say!("seat-matches", left = left), Ink::Dim),
            None => entry,
        };
    };
    let pips = nudge::pips(heat, heat.now).to_string();
    let ink = match heat.now {
        0 => Ink::Dim,
        now if now < heat.safe => Ink::Gold,
        _ => Ink::Loss,
    };
    entry
        .detail(Phrase::verbatim(pips), ink)
        .brief(Phrase::verbatim(if heat.now == 0 {
            "○".to_owned()
        } else {
            format!("●{}", heat.now)
        }))
}

impl Town {
    pub fn new(scene: &Scene, from: Place) -> Self {
        let at = places(scene)
            .iter()
            .position(|place| *place == from && from != Place::Town);
        Self {
            menu: Menu {
                at: at.unwrap_or(0),
            },
            entries: Vec::new(),
            drawn: None,
        }
    }
}

impl Controls<Scene> for Town {
    type Message = menu::Message;

    fn keys(&self, _: &Scene) -> Keys<Self::Message> {
        use menu::Message::{Choose, Point};
        let entries = &self.entries;
        let (bed, across) = (entries.len() - 1, (self.menu.at + ROWS) % entries.len());
        self.menu
            .keys(entries)
            .on(Key::Char('n'), say!("hint-sleep"), Choose(bed))
            .group(
                say!("hint-go"),
                (0..bed).map(|index| (Key::digit(index + 1), Choose(index))),
            )
            .items(FIRST_SHOP..FIRST_SHOP + bed, |shop| {
                Choose(shop - FIRST_SHOP)
            })
            // A stray click on the picture must not spend a day.
            .also(Key::Item(FIRST_SHOP + bed), Point(bed))
            .also(Key::Left, Point(across))
            .also(Key::Right, Point(across))
    }

    fn update(&mut self, message: Self::Message, _: &Scene) -> Command {
        self.drawn = None;
        self.menu.update(message, &self.entries)
    }
}

impl Screen for Town {
    fn title(&self, scene: &Scene) -> Phrase {
        let drawing =
            matches!(&scene.playing, Some(beat) if matches!(beat.event, Event::Drawn { .. }));
        match &self.drawn {
            _ if drawing => say!("town-draw"),
            Some((draw, _)) => say!("town-drawn", numbers = names::numbers(draw.numbers)),
            None => say!("name-town"),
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
            Event::Drawn { tickets, .. } if tickets.is_empty() => 1200,
            Event::Drawn { .. } => 3000,
            _ => 0,
        })
    }

    fn refresh(&mut self, scene: &Scene) {
        self.entries = entries(scene);
        // Where hours are counted a day is precious, so the cursor leaves the bed before a stray
        // Enter can spend another.
        if scene.seen.hours.is_some() && places(scene).get(self.menu.at) == Some(&Place::Town) {
            self.menu.at = 0;
        }
    }

    fn shown(&mut self, event: &Event) {
        self.drawn = match event {
            Event::Drawn { draw, tickets } if !tickets.is_empty() => Some((*draw, tickets.clone())),
            _ => None,
        };
    }

    fn view(&self, scene: &Scene, canvas: &mut Canvas, mut area: Rect) {
        let (places, entries) = (places(scene), &self.entries);
        let street = |lit| Street::new(lit, places.len() > ROWS, &scene.look);
        match scene.playing.as_ref().map(|beat| (&beat.event, beat.timer)) {
            Some((Event::Drawn { draw, tickets }, timer)) => {
                return drawing(canvas, area, *draw, tickets, Some(timer));
            }
            Some((_, timer)) if area.height < ROWS as u16 + 3 => {
                return street(Place::Town)
                    .progress(timer.stepped(8).progress())
                    .render(area, canvas.buf, canvas.clicks);
            }
            _ => {}
        }
        let list = area.cut_bottom(ROWS as u16);
        area.cut_bottom(u16::from(area.height > 12));
        let columns = entries.len().div_ceil(ROWS) as u16;
        let mut list = list.middle(if columns > 1 { 68 } else { 38 }, list.height);
        let width = list.width / columns;
        for first in (0..entries.len()).step_by(ROWS) {
            self.menu
                .draw_from(canvas, list.cut_left(width), entries, first);
        }
        match (&self.drawn, &scene.playing) {
            _ if area.height < 3 => {}
            (Some((draw, tickets)), _) => drawing(canvas, area, *draw, tickets, None),
            (_, Some(night)) => street(Place::Town)
                .progress(night.timer.stepped(8).progress())
                .render(area, canvas.buf, canvas.clicks),
            _ => street(places[self.menu.index(entries)]).render(area, canvas.buf, canvas.clicks),
        }
    }
}

/// The balls, with the player's tickets below them, marked as each ball comes out.
fn drawing(canvas: &mut Canvas, area: Rect, draw: Draw, held: &[Ticket], motion: Option<Timer>) {
    const TICKET: u16 = 18;
    let across = usize::from(area.width / TICKET).max(1);
    let rows = (held.len().div_ceil(across) as u16).min(area.height.saturating_sub(1));
    let mut area = area.middle(area.width, rows + 20);
    let below = area.cut_bottom(rows);
    balls::draw(canvas, area, draw.numbers, motion);
    let is_out = |number| {
        draw.numbers
            .get()
            .iter()
            .position(|ball| *ball == number)
            .is_some_and(|at| balls::arrival(motion, at) > 0.5)
    };
    for (row, held) in below.rows().zip(held.chunks(across)) {
        let mut row = row.middle(TICKET * held.len() as u16, 1);
        for ticket in held {
            Line::from(ticket_list::numbers(*ticket, is_out)).draw(
                canvas,
                row.cut_left(TICKET),
                Align::Center,
            );
        }
    }
}
