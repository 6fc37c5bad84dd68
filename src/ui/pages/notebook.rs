//! Every panel of the wide dashboard, in full, a key away in any window.

use crate::rules::books::{LEDGER_LINES, LedgerEntry};
use crate::ui::panels::{Ledger, Panel, PanelKind, Room, WorthChart};
use crate::ui::prelude::*;
use crate::ui::{Page, Play, Popup, World};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Tab {
    Chart,
    Panel(PanelKind),
}

#[derive(Default)]
pub struct Notebook {
    /// `None` for the first that the run has.
    tab: Option<Tab>,
    scroll: Scroll,
}

pub enum Message {
    Open(usize),
    Scroll(Scroll),
}

/// Those that the run has, with their names.
fn tabs(play: &Play) -> Vec<(Tab, Phrase)> {
    use PanelKind::*;
    let seen = &play.scene.seen;
    let has_odds = play.screen.side_sheet(&play.scene).is_some();
    let has_build = seen.is_led();
    let all = [
        (has_odds, Tab::Panel(Odds), say!("tab-odds")),
        (has_build, Tab::Panel(Build), say!("tab-build")),
        (
            seen.pawnshop.is_some(),
            Tab::Panel(Charms),
            say!("tab-charms"),
        ),
        (
            seen.has_house_rules,
            Tab::Panel(InForce),
            say!("tab-in-force"),
        ),
        // A build makes its own odds, so there is no prediction to chart against.
        (seen.has_money && !has_build, Tab::Chart, say!("tab-chart")),
        (
            seen.town.is_some(),
            Tab::Panel(Tickets),
            say!("tab-tickets"),
        ),
        (
            seen.town.is_some(),
            Tab::Panel(Calendar),
            say!("panel-calendar"),
        ),
        (seen.has_money, Tab::Panel(Ledger), say!("panel-ledger")),
        (true, Tab::Panel(Summary), say!("tab-summary")),
        (true, Tab::Panel(Log), say!("panel-log")),
    ];
    let present = all.into_iter().filter(|(has, ..)| *has);
    present.map(|(_, tab, name)| (tab, name)).collect()
}

fn size(world: &World) -> Size {
    let Size { width, height } = world.size;
    Size::new((width / 2).max(76), (height / 2).max(21))
}

impl Notebook {
    pub fn at_summary() -> Self {
        Self {
            tab: Some(Tab::Panel(PanelKind::Summary)),
            scroll: Scroll::default(),
        }
    }

    fn index(&self, tabs: &[(Tab, Phrase)]) -> usize {
        let open = tabs.iter().position(|(tab, _)| Some(*tab) == self.tab);
        open.unwrap_or(0)
    }

    /// The panel, laid out for the middle of `body`, and where that is.
    fn view(
        &self,
        kind: PanelKind,
        world: &World,
        body: Rect,
    ) -> Option<(ScrollView<Panel>, Rect)> {
        let widest = if kind == PanelKind::Log { 100 } else { 48 };
        let area = middle(body, widest, body.height);
        let width = area.width.saturating_sub(Scroll::BAR);
        if let (PanelKind::Ledger, Some(entries)) = (kind, &world.ledger) {
            let room = Room::new(width, area.height);
            return Some((self.whole_ledger(entries, world, room, area), area));
        }
        let mut panel = kind.panel(world.play.as_ref()?, Room::endless(width))?;
        // A tab's name is too short to say what these figures are.
        if matches!(
            kind,
            PanelKind::Odds | PanelKind::Tickets | PanelKind::Charms
        ) {
            let heading = world.look.lines(&panel.title, width, Ink::Accent.bold());
            panel = Panel::of_lines(panel.title.clone(), heading).above(panel);
        }
        Some((ScrollView::new(panel.height, panel, self.scroll), area))
    }

    /// It may have any length, so only what is in view is laid out.
    fn whole_ledger(
        &self,
        entries: &[LedgerEntry],
        world: &World,
        room: Room,
        area: Rect,
    ) -> ScrollView<Panel> {
        let skipped = self.scroll.top(entries.len(), area);
        ScrollView {
            content: Ledger::panel(entries.iter().rev().skip(skipped), &world.look, room),
            rows: entries.len(),
            scroll: self.scroll,
            skipped,
        }
    }
}

impl Controls<World> for Notebook {
    type Message = Message;

    fn keys(&self, world: &World) -> Keys<Message> {
        let Some(tabs) = world.play.as_ref().map(tabs) else {
            return Keys::new();
        };
        let open = self.index(&tabs);
        let keys = Keys::new().with(TabBar::keys(open, tabs.len()), Message::Open);
        let [_, body] = TabBar::split(Popup::inner(size(world), world));
        if let (Tab::Panel(kind), _) = tabs[open]
            && let Some((view, area)) = self.view(kind, world, body)
        {
            return keys.with(self.scroll.keys(view.rows, area), Message::Scroll);
        }
        keys
    }

    fn update(&mut self, message: Message, world: &World) -> Command {
        match (message, &world.play) {
            (Message::Scroll(scroll), _) => self.scroll = scroll,
            (Message::Open(index), Some(play)) => {
                self.tab = Some(tabs(play)[index].0);
                self.scroll = Scroll::default();
                let is_ledger = self.tab == Some(Tab::Panel(PanelKind::Ledger));
                let overflows = play.scene.books.entries > LEDGER_LINES as u64;
                if is_ledger && overflows && world.ledger.is_none() {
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

    fn size(&self, world: &World) -> Option<Size> {
        Some(size(world))
    }

    fn render(&self, world: &World, area: Rect, buf: &mut Buffer, clicks: &mut Clicks) {
        let Some(play) = &world.play else { return };
        let tabs = tabs(play);
        let open = self.index(&tabs);
        let [bar, body] = TabBar::split(area);
        let names = tabs.iter().map(|(_, name)| name.clone());
        TabBar::new(names, open, &world.look).render(bar, buf, clicks);
        let (Tab::Panel(kind), _) = tabs[open] else {
            return WorthChart::new(&play.scene).render(body, buf);
        };
        if let Some((view, area)) = self.view(kind, world, body) {
            view.render(area, buf);
        }
    }
}
