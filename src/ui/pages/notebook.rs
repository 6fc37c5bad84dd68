//! Every panel of the wide dashboard, in full, a key away in any window.

use crate::rules::books::LEDGER_LINES;
use crate::text::{Phrase, say};
use crate::ui::draw::{Area, Canvas, Ink, Rect, Size};
use crate::ui::keys::Keys;
use crate::ui::panels::{Panel, chart, ledger};
use crate::ui::widgets::{Scroll, Scrolling, lines, tabs};
use crate::ui::{Command, Controls, Extent, Page, Play, World};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Tab {
    Chart,
    Panel(Panel),
}

#[derive(Default)]
pub struct Notebook {
    /// `None` for the first that the run has.
    tab: Option<Tab>,
    scroll: Scroll,
}

pub enum Message {
    Open(usize),
    Scroll(Scrolling),
}

fn tabs_of(play: &Play) -> Vec<(Tab, Phrase)> {
    let (scene, panel) = (&play.scene, Tab::Panel);
    let (town, money) = (scene.seen.town.is_some(), scene.has_money());
    let all = [
        (
            play.screen.aside(scene).is_some(),
            panel(Panel::Aside),
            say!("tab-odds"),
        ),
        (
            scene.seen.pawnshop.is_some(),
            panel(Panel::Charms),
            say!("tab-charms"),
        ),
        (
            scene.seen.has_house_rules,
            panel(Panel::InForce),
            say!("tab-in-force"),
        ),
        (money, Tab::Chart, say!("tab-chart")),
        (town, panel(Panel::Tickets), say!("tab-tickets")),
        (town, panel(Panel::Calendar), say!("panel-calendar")),
        (money, panel(Panel::Ledger), say!("panel-ledger")),
        (true, panel(Panel::Summary), say!("tab-summary")),
        (true, panel(Panel::Log), say!("panel-log")),
    ];
    all.into_iter()
        .filter(|(has, ..)| *has)
        .map(|(_, tab, name)| (tab, name))
        .collect()
}

impl Notebook {
    pub fn at_summary() -> Self {
        Self {
            tab: Some(Tab::Panel(Panel::Summary)),
            ..Self::default()
        }
    }

    fn index(&self, tabs: &[(Tab, Phrase)]) -> usize {
        tabs.iter()
            .position(|(tab, _)| Some(*tab) == self.tab)
            .unwrap_or(0)
    }
}

impl Controls<World> for Notebook {
    type Message = Message;

    fn keys(&self, world: &World) -> Keys<Message> {
        let Some(tabs) = world.play.as_ref().map(tabs_of) else {
            return Keys::new();
        };
        let open = self.index(&tabs);
        Keys::new()
            .with(tabs::keys(open, tabs.len()), Message::Open)
            .when(tabs[open].0 != Tab::Chart, |keys| {
                keys.with(self.scroll.keys(), Message::Scroll)
            })
    }

    fn update(&mut self, message: Message, world: &World) -> Command {
        match (message, &world.play) {
            (Message::Scroll(scrolling), _) => self.scroll.update(scrolling),
            (Message::Open(index), Some(play)) => {
                *self = Self {
                    tab: tabs_of(play).get(index).map(|(tab, _)| *tab),
                    scroll: Scroll::default(),
                };
                let overflows = play.scene.books.entries > LEDGER_LINES as u64;
                if self.tab == Some(Tab::Panel(Panel::Ledger))
                    && overflows
                    && world.ledger.is_none()
                {
                    return Command::FetchLedger;
                }
            }
            (Message::Open(_), None) => {}
        }
        Command::None
    }
}

impl Page for Notebook {
    fn title(&self, _: &World) -> Phrase {
        say!("notebook-title")
    }

    fn extent(&self, world: &World) -> Extent {
        Extent::Popup(Size::new(
            (world.size.width / 2).max(76),
            (world.size.height / 2).max(21),
        ))
    }

    fn view(&self, world: &World, canvas: &mut Canvas, mut area: Rect) {
        let Some(play) = &world.play else { return };
        let tabs = tabs_of(play);
        let (open, names) = (
            self.index(&tabs),
            tabs.iter()
                .map(|(_, name)| name.clone())
                .collect::<Vec<_>>(),
        );
        tabs::draw(canvas, area.cut_top(1), &names, open);
        area.cut_top(u16::from(area.height > 10));
        let Tab::Panel(panel) = tabs[open].0 else {
            return chart::draw_with_legend(canvas, area, &play.scene.books);
        };
        let area = area.middle(if panel == Panel::Log { 100 } else { 48 }, area.height);
        let (look, width) = (canvas.look, area.width.saturating_sub(Scroll::BAR));
        if let Some(whole) = world.ledger.as_ref().filter(|_| panel == Panel::Ledger) {
            let visible = |top| {
                ledger::lines(
                    whole.iter().rev().skip(top).take(area.height.into()),
                    look,
                    width,
                )
            };
            self.scroll.draw_with(canvas, area, whole.len(), visible);
        } else if let Some(contents) = panel.contents(play, look, width, usize::MAX) {
            // A tab's name is too short to say what its figures are.
            let heading = matches!(panel, Panel::Aside | Panel::Tickets | Panel::Charms)
                .then_some(&contents.title);
            let heading =
                heading.map(|title| lines::wrapped(look, title, width, Ink::Accent.bold()));
            self.scroll.draw(
                canvas,
                area,
                &[heading.unwrap_or_default(), contents.lines].concat(),
            );
        }
    }
}
