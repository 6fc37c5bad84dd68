//! Records across runs: bests and streaks, the endings found, and every run finished.

use strum::VariantArray;

use super::menu_page::MenuWithNote;
use super::{campaign, hustle};
use crate::rules::{Ending, Mode, Won};
use crate::store::{Record, Records};
use crate::text::names;
use crate::ui::prelude::*;
use crate::ui::{Page, Popup, World};

/// How many of the latest runs the history lists. `lastwon runs` has them all.
const HISTORY: usize = 200;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, VariantArray, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
enum Tab {
    #[default]
    Bests,
    History,
    Endings,
    Charms,
}

#[derive(Default)]
pub struct RecordsPage {
    tab: Tab,
    scroll: Scroll,
    history: Menu,
}

pub enum Message {
    Open(usize),
    Scroll(Scroll),
    History(menu::Message),
}

fn bests(records: &Records) -> Vec<SheetRow> {
    let words = |label, value| SheetRow::new(label, Value::Words(value));
    let mut rows = Vec::new();
    for mode in Mode::all() {
        let bests = records.bests(Some(mode));
        if bests.runs == 0 {
            continue;
        }
        let won = say!("records-out-of", part = bests.wins, whole = bests.runs);
        let streaks = say!(
            "records-streaks",
            now = bests.streak,
            best = bests.longest_streak
        );
        rows.push(SheetRow::heading(names::mode(mode)));
        rows.push(words(say!("records-won"), won));
        rows.push(words(say!("records-streak"), streaks));
        if let Some(day) = bests.fastest {
            rows.push(words(say!("records-fastest"), say!("day", day = day)));
        }
        if let Some(worth) = bests.worth.filter(|worth| *worth != Won::ZERO) {
            rows.push(SheetRow::new(say!("records-worth"), Value::Won(worth)));
        }
        if bests.best_win > Won::ZERO {
            rows.push(SheetRow::new(
                say!("records-best-win"),
                Value::Net(bests.best_win),
            ));
        }
        if mode == Mode::Hustle {
            rows.extend(hustle::bests(records));
        }
        rows.push(SheetRow::Gap);
    }
    rows
}

fn endings(records: &Records) -> Vec<SheetRow> {
    let found = records.endings_found();
    let whole = Ending::VARIANTS.len();
    let heading = say!("records-found", part = found.len(), whole = whole);
    let mut rows = vec![SheetRow::heading(heading)];
    for &ending in Ending::VARIANTS {
        let runs = records.history.iter().filter(|run| run.ending == ending);
        if let times @ 1.. = runs.count() {
            let times = Value::Words(say!("records-times", times = times));
            rows.push(SheetRow::new(names::ending(ending), times));
        }
    }
    rows.resize(1 + whole, SheetRow::note(Phrase::verbatim("???")));
    rows
}

fn history(world: &World) -> Vec<MenuItem> {
    let item = |record: &Record| {
        let date = record.date.date_in(&world.zone);
        let month_and_day = format!("{:02}-{:02}", date.month(), date.day());
        let mode = hustle::kind_of(record).unwrap_or(names::mode(record.setup.mode));
        let label = say!("records-entry", date = month_and_day, mode = mode);
        let date = date.to_string();
        let seed = record.setup.seed.0.to_string();
        let about = say!(
            "records-run",
            date = date,
            worth = record.worth(),
            seed = seed
        );
        let ink = if record.ending.is_win() {
            Ink::Gain
        } else {
            Ink::Dim
        };
        MenuItem::new(label, Command::Watch(record.id.clone()))
            .detail(names::ending(record.ending), ink)
            .about(about)
    };
    let latest = world.records.history.iter().rev().take(HISTORY);
    latest.map(item).collect()
}

fn size(world: &World) -> Size {
    Size::new(52, (world.size.height / 2).max(17))
}

impl RecordsPage {
    /// The open tab, laid out for `area`. The history is a menu, and has no table.
    fn table(&self, world: &World, area: Rect) -> SheetTable {
        let rows = match self.tab {
            Tab::Bests => bests(&world.records),
            Tab::History => Vec::new(),
            Tab::Endings => endings(&world.records),
            Tab::Charms => campaign::collection(&world.records),
        };
        SheetTable::new(&rows, &world.look, area.width.saturating_sub(Scroll::BAR))
    }
}

impl Controls<World> for RecordsPage {
    type Message = Message;

    fn keys(&self, world: &World) -> Keys<Message> {
        let tabs = TabBar::keys(self.tab as usize, Tab::VARIANTS.len());
        let keys = Keys::new().with(tabs, Message::Open);
        if self.tab == Tab::History && !world.records.history.is_empty() {
            let watch = Message::History(menu::Message::Choose(self.history.at));
            return keys
                .on(Key::Enter, say!("hint-watch"), watch)
                .with(self.history.keys(&history(world)), Message::History);
        }
        let [_, body] = TabBar::split(Popup::inner(size(world), world));
        let rows = self.table(world, body).height();
        keys.with(self.scroll.keys(rows.into(), body), Message::Scroll)
    }

    fn update(&mut self, message: Message, world: &World) -> Command {
        match message {
            Message::Open(tab) => {
                *self = Self::default();
                self.tab = Tab::VARIANTS[tab];
            }
            Message::Scroll(scroll) => self.scroll = scroll,
            Message::History(message) => return self.history.update(message, &history(world)),
        }
        Command::None
    }
}

impl Page for RecordsPage {
    fn title(&self, _: &World) -> Phrase {
        say!("title-records")
    }

    fn size(&self, world: &World) -> Option<Size> {
        Some(size(world))
    }

    fn render(&self, world: &World, area: Rect, buf: &mut Buffer, clicks: &mut Clicks) {
        let look = &world.look;
        let [bar, body] = TabBar::split(area);
        let names = Tab::VARIANTS
            .iter()
            .map(|tab| Phrase::of("records-tab", tab.into()));
        TabBar::new(names, self.tab as usize, look).render(bar, buf, clicks);
        if world.records.history.is_empty() && matches!(self.tab, Tab::Bests | Tab::History) {
            let middle = body.centered_vertically(Constraint::Length(3));
            Words::centered(look, &say!("records-none"), Ink::Dim).render(middle, buf);
        } else if self.tab == Tab::History {
            MenuWithNote::new(self.history, &history(world), look).render(body, buf, clicks);
        } else {
            let table = self.table(world, body);
            ScrollView::new(table.height(), table, self.scroll).render(body, buf);
        }
    }
}
