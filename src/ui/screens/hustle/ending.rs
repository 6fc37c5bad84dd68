//! The end of a Hustle: how it went, what it opened, and where to go from here.

use ratatui::widgets::Padding;

use crate::rules::action::HustleAction;
use crate::rules::modes::hustle::HustleView;
use crate::rules::seen::InForce;
use crate::text::abilities::listed;
use crate::text::hustle::{content, help, starts};
use crate::text::names;
use crate::ui::art::picture::{Picture, PictureView};
use crate::ui::panels::hustle::afterword::{self, FeatDetail};
use crate::ui::prelude::*;
use crate::ui::widgets::menu::Message;
use crate::ui::{Keeping, PageId};

/// A smaller stage has only the menu.
const ROOMY: Size = Size::new(70, 16);
const MENU: u16 = 22;

#[derive(Default)]
pub struct EndingScreen {
    menu: Menu,
}

/// The first choice is a harmless one, for an Enter left over from turning pages.
fn choices(scene: &Scene) -> Vec<MenuItem> {
    let Some(view) = scene.seen.hustle() else {
        return Vec::new();
    };
    let mut feats =
        MenuItem::new(say!("ending-feats"), Command::Open(PageId::FeatNews)).key(Hotkey::Feats);
    let new = afterword::news(scene).map_or(0, |news| news.new.len());
    feats.detail = (new > 0).then(|| (say!("feats-count", count = new), Ink::Gain));
    let mut items = vec![feats];
    if scene.keeping == Keeping::Saved {
        items.push(MenuItem::new(say!("ending-coach"), Command::Review).key(Hotkey::Review));
    }
    if let Some(bill) = view.first_bill(view.purse) {
        let question = say!("ask-borrow", amount = bill);
        let borrow = Command::from(HustleAction::Endless).after_asking(question);
        items.push(MenuItem::new(say!("ending-borrow"), borrow).key(Hotkey::Borrow));
    }
    if !afterword::lines_to_share(scene).is_empty() {
        items.push(MenuItem::new(say!("share-copy"), Command::Share).key(Hotkey::Share));
    }
    // A first run that ended before it had shown every table is a first run again.
    let again = if view.holds_tables_back() {
        scene.setup
    } else {
        scene.setup.past_first_run()
    };
    items.extend([
        MenuItem::new(say!("ending-look-back"), Command::Open(PageId::Summary))
            .key(Hotkey::Summary),
        MenuItem::new(say!("ending-again"), Command::Start(again)).key(Hotkey::Again),
        MenuItem::new(say!("ending-title"), Command::Leave).key(Hotkey::Title),
    ]);
    items
}

fn figures(view: &HustleView) -> Vec<SheetRow> {
    let count = |number: u8| Value::Words(Phrase::verbatim(number.to_string()));
    let mut rows = vec![
        SheetRow::Note(starts::title(view), Ink::Accent.bold()),
        SheetRow::Note(Phrase::verbatim(view.marks()), Ink::Gold.into()),
        SheetRow::new(say!("ending-reached"), count(view.day.0)),
        SheetRow::new(say!("ending-best-night"), Value::Won(view.best_night())),
        SheetRow::new(say!("ending-caught"), count(view.standing.caught)),
    ];
    if let Some(bill) = view.best_bill() {
        rows[1] = SheetRow::new(say!("ending-best-bill"), Value::Won(bill));
    }
    let charms = view.build.charms.iter();
    let charms = charms.map(|held| content::held(*held, &view.content).name);
    rows.extend(listed(charms).map(SheetRow::note));
    rows
}

impl EndingScreen {
    fn render_small(&self, scene: &Scene, area: Rect, buf: &mut Buffer, clicks: &mut Clicks) {
        let look = &scene.look;
        let items = choices(scene);
        let rows = area.height.saturating_sub(2).min(items.len() as u16);
        let heights = [Fill(1), Length(1), Length(1), Length(rows)];
        let [picture, title, marks, menu] = Layout::vertical(heights).areas(area);
        if let Some(ending) = scene.seen.ending.filter(|_| picture.height >= 3) {
            PictureView::new(Picture::Ending(ending), look).render(picture, buf);
        }
        Words::centered(look, &self.title(scene), Ink::Gold.bold()).render(title, buf);
        if let Some(view) = scene.seen.hustle() {
            Label::centered(view.marks().fg(Ink::Gold)).render(marks, buf);
        }
        let menu = middle(menu, MENU + 4, menu.height);
        MenuList::new(self.menu, &items, look).render(menu, buf, clicks);
    }

    /// Its picture, over its figures and the menu.
    fn render_result(&self, scene: &Scene, area: Rect, buf: &mut Buffer, clicks: &mut Clicks) {
        let (Some(view), Some(ending)) = (scene.seen.hustle(), scene.seen.ending) else {
            return;
        };
        let look = &scene.look;
        let items = choices(scene);
        let block = titled(look, &self.title(scene), Ink::Gold, area.width);
        let inside = block.inner(area);
        block.render(area, buf);
        let columns = Layout::horizontal([Length(MENU), Fill(1), Length(0)]).spacing(1);
        let [_, right, _] = columns.areas(inside);
        let figures = SheetTable::new(&figures(view), look, right.width);
        let rows = figures.height().max(items.len() as u16);
        let heights = [Fill(1), Length(rows)];
        let [picture, below] = Layout::vertical(heights).spacing(1).areas(inside);
        let [menu, right, _] = columns.areas(below);
        if picture.height >= 3 {
            PictureView::new(Picture::Ending(ending), look).render(picture, buf);
        }
        MenuList::new(self.menu, &items, look).render(menu, buf, clicks);
        figures.render(right, buf);
    }
}

/// In place of feats, where a run does none: why not, and what its charms did.
fn render_build(scene: &Scene, area: Rect, buf: &mut Buffer) {
    let look = &scene.look;
    let block =
        titled(look, &say!("tab-build"), Ink::Border, area.width).padding(Padding::horizontal(1));
    let inside = block.inner(area);
    block.render(area, buf);
    let Some(view) = scene.seen.hustle() else {
        return;
    };
    let mut rows = afterword::rows(scene);
    rows.extend(starts::packs(&view.content).map(SheetRow::note));
    if !rows.is_empty() {
        rows.push(SheetRow::Gap);
    }
    let background = starts::own_background(view.start, &view.content);
    let charms = view.build.charms.iter();
    let charms = charms.map(|held| content::held(*held, &view.content));
    for told in charms.chain([background]) {
        let before = rows.len();
        rows.push(SheetRow::Note(told.name, Ink::Text.bold()));
        rows.push(SheetRow::note(told.does));
        if SheetTable::new(&rows, look, inside.width).height() > inside.height {
            rows.truncate(before);
            break;
        }
    }
    SheetTable::new(&rows, look, inside.width).render(inside, buf);
}

/// All of it if it fits, or else as many brief sections as do.
fn render_afterword(scene: &Scene, area: Rect, buf: &mut Buffer) {
    let look = &scene.look;
    let block = titled(look, &say!("ending-feats"), Ink::Border, area.width)
        .padding(Padding::horizontal(1));
    let inside = block.inner(area);
    block.render(area, buf);
    let whole = SheetTable::new(&afterword::rows(scene), look, inside.width);
    let sections = afterword::sections(scene, FeatDetail::Briefly);
    let shortened = (0..=sections.len()).rev().map(|shown| {
        let mut rows = sections[..shown].join(&SheetRow::Gap);
        rows.extend([SheetRow::Gap, SheetRow::note(say!("feats-more"))]);
        SheetTable::new(&rows, look, inside.width)
    });
    let mut tables = [whole].into_iter().chain(shortened);
    if let Some(table) = tables.find(|table| table.height() <= inside.height) {
        table.render(inside, buf);
    }
}

impl Controls<Scene> for EndingScreen {
    type Message = Message;

    fn keys(&self, scene: &Scene) -> Keys<Message> {
        self.menu.keys(&choices(scene))
    }

    fn update(&mut self, message: Message, scene: &Scene) -> Command {
        self.menu.update(message, &choices(scene))
    }
}

impl Screen for EndingScreen {
    fn title(&self, scene: &Scene) -> Phrase {
        let name = scene.seen.ending.map(names::ending);
        say!(
            "ending-heading",
            ending = name.unwrap_or(names::mode(scene.seen.mode))
        )
    }

    fn help(&self, scene: &Scene) -> Vec<Phrase> {
        let mut paragraphs = vec![say!("share-key"), say!("help-codex")];
        paragraphs.extend(scene.seen.hustle().map(help::endless));
        paragraphs
    }

    fn render(&self, scene: &Scene, area: Rect, buf: &mut Buffer, clicks: &mut Clicks) {
        if area.width < ROOMY.width || area.height < ROOMY.height {
            return self.render_small(scene, area, buf, clicks);
        }
        let [result, afterword] = Layout::horizontal([Fill(3), Fill(2)]).areas(area);
        self.render_result(scene, result, buf, clicks);
        let has_packs = scene.seen.hustle().is_some_and(|it| it.content.has_packs());
        if has_packs || afterword::news(scene).is_none() {
            render_build(scene, afterword, buf);
        } else {
            render_afterword(scene, afterword, buf);
        }
    }
}
