//! Records across runs: bests and streaks, the endings found, and every run finished.

use strum::VariantArray;

use crate::rules::modes::campaign::Charm;
use crate::rules::tables::poker::joker::Rarity;
use crate::rules::{Ending, Mode};
use crate::store::{Record, Records};
use crate::text::{Phrase, campaign, names, say};
use crate::ui::draw::{Align, Area, Canvas, Ink, Rect, Size};
use crate::ui::keys::{Key, Keys};
use crate::ui::panels::campaign::rarity_ink;
use crate::ui::widgets::{Entry, Menu, Row, Scroll, Scrolling, Sheet, Value, menu, tabs};
use crate::ui::{Command, Controls, Extent, Page, World};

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
    Scroll(Scrolling),
    History(menu::Message),
}

fn bests(records: &Records) -> Vec<Row> {
    let played = Mode::all()
        .map(|mode| (mode, records.bests(Some(mode))))
        .filter(|(_, bests)| bests.runs > 0);
    let of_mode = played.flat_map(|(mode, bests)| {
        let words = |label, value| Some(Row::new(label, Value::Words(value)));
        let rows = [
            Some(Row::heading(names::mode(mode))),
            words(
                say!("records-won"),
                say!("records-out-of", part = bests.wins, whole = bests.runs),
            ),
            words(
                say!("records-streak"),
                say!(
                    "records-streaks",
                    now = bests.streak,
                    best = bests.longest_streak
                ),
            ),
            bests
                .fastest
                .and_then(|day| words(say!("records-fastest"), say!("day", day = day))),
            bests
                .worth
                .filter(|worth| worth.0 != 0)
                .map(|worth| Row::new(say!("records-worth"), Value::Won(worth))),
            (bests.best_win.0 > 0)
                .then(|| Row::new(say!("records-best-win"), Value::Net(bests.best_win))),
            Some(Row::Gap),
        ];
        rows.into_iter().flatten()
    });
    of_mode.collect()
}

fn endings(records: &Records) -> Vec<Row> {
    let found = records.endings_found();
    let heading = Row::heading(say!(
        "records-found",
        part = found.len(),
        whole = Ending::VARIANTS.len()
    ));
    let row = |ending: &Ending| match records
        .history
        .iter()
        .filter(|record| record.ending == *ending)
        .count()
    {
        0 => Row::note(Phrase::verbatim("???")),
        times => Row::new(
            names::ending(*ending),
            Value::Words(say!("records-times", times = times)),
        ),
    };
    let (known, unknown): (Vec<Row>, Vec<Row>) = Ending::VARIANTS
        .iter()
        .map(row)
        .partition(|row| matches!(row, Row::Figure { .. }));
    [vec![heading], known, unknown].concat()
}

/// The collection: each charm that has been seen, with what it does.
fn charms(records: &Records) -> Vec<Row> {
    let seen: Vec<Charm> = Charm::all()
        .filter(|charm| records.has_seen(*charm))
        .collect();
    let heading = Row::heading(say!(
        "records-found",
        part = seen.len(),
        whole = Charm::all().count()
    ));
    let shelves = [Rarity::Common, Rarity::Uncommon, Rarity::Rare]
        .into_iter()
        .flat_map(|rarity| {
            let all = Charm::all().filter(|charm| charm.rarity() == rarity);
            let marks: Vec<&str> = all
                .map(|charm| {
                    if records.has_seen(charm) {
                        "◆"
                    } else {
                        "◇"
                    }
                })
                .collect();
            [
                Row::Gap,
                Row::note(names::rarity(rarity)),
                Row::Note(Phrase::verbatim(marks.join(" ")), rarity_ink(rarity).into()),
            ]
        });
    let none = seen
        .is_empty()
        .then(|| [Row::Gap, Row::note(say!("records-no-charms"))])
        .into_iter()
        .flatten();
    let rows = seen.into_iter().flat_map(|charm| {
        let does = campaign::charm_description(charm);
        let name = Row::Note(
            campaign::charm_name(charm),
            rarity_ink(charm.rarity()).bold(),
        );
        [
            Row::Gap,
            name,
            Row::Note(does, Ink::Text.into()),
            Row::note(campaign::charm_flavour(charm)),
        ]
    });
    [heading]
        .into_iter()
        .chain(shelves)
        .chain(none)
        .chain(rows)
        .collect()
}

fn history(world: &World) -> Vec<Entry> {
    let entry = |record: &Record| {
        let ink = if record.ending.is_win() {
            Ink::Gain
        } else {
            Ink::Dim
        };
        let date = record.date.date_in(&world.zone);
        let month_and_day = format!("{:02}-{:02}", date.month(), date.day());
        let about = say!(
            "records-run",
            date = date.to_string(),
            worth = record.worth(),
            seed = record.setup.seed.0.to_string()
        );
        Entry::new(
            say!(
                "records-entry",
                date = month_and_day,
                mode = names::mode(record.setup.mode)
            ),
            Command::Watch(record.id.clone()),
        )
        .detail(names::ending(record.ending), ink)
        .about(about)
    };
    world
        .records
        .history
        .iter()
        .rev()
        .take(HISTORY)
        .map(entry)
        .collect()
}

impl Controls<World> for RecordsPage {
    type Message = Message;

    fn keys(&self, world: &World) -> Keys<Message> {
        let keys = Keys::new().with(
            tabs::keys(self.tab as usize, Tab::VARIANTS.len()),
            Message::Open,
        );
        match self.tab {
            Tab::History if world.records.history.is_empty() => keys,
            Tab::History => keys
                .on(
                    Key::Enter,
                    say!("hint-watch"),
                    Message::History(menu::Message::Choose(self.history.at)),
                )
                .with(self.history.keys(&history(world)), Message::History),
            _ => keys.with(self.scroll.keys(), Message::Scroll),
        }
    }

    fn update(&mut self, message: Message, world: &World) -> Command {
        match message {
            Message::Open(tab) => {
                *self = Self {
                    tab: Tab::VARIANTS[tab],
                    ..Self::default()
                }
            }
            Message::Scroll(scrolling) => self.scroll.update(scrolling),
            Message::History(message) => return self.history.update(message, history(world)),
        }
        Command::None
    }
}

impl Page for RecordsPage {
    fn title(&self, _: &World) -> Phrase {
        say!("title-records")
    }

    fn extent(&self, world: &World) -> Extent {
        Extent::Popup(Size::new(52, (world.size.height / 2).max(17)))
    }

    fn view(&self, world: &World, canvas: &mut Canvas, mut area: Rect) {
        let names: Vec<Phrase> = Tab::VARIANTS
            .iter()
            .map(|tab| Phrase::of("records-tab", tab.into()))
            .collect();
        tabs::draw(canvas, area.cut_top(1), &names, self.tab as usize);
        area.cut_top(u16::from(area.height > 10));
        let rows = match self.tab {
            Tab::Bests | Tab::History if world.records.history.is_empty() => {
                canvas.paragraph(
                    area.middle(area.width, 3),
                    Align::Center,
                    &say!("records-none"),
                    Ink::Dim,
                );
                return;
            }
            Tab::History => {
                return super::list::draw(canvas, area, world, self.history, &history(world));
            }
            Tab::Bests => bests(&world.records),
            Tab::Endings => endings(&world.records),
            Tab::Charms => charms(&world.records),
        };
        let sheet = Sheet {
            title: self.title(world),
            rows,
        };
        self.scroll.draw(
            canvas,
            area,
            &sheet.lines(canvas.look, area.width.saturating_sub(Scroll::BAR)),
        );
    }
}
