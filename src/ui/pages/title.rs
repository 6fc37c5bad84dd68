//! The title menu.

use ratatui::widgets::Padding;

use super::menu_page::numbered;
use crate::rules::{Mode, Setup};
use crate::store::UnfinishedCount;
use crate::text::names;
use crate::ui::art::picture::{Logo, Skyline};
use crate::ui::prelude::*;
use crate::ui::{Page, PageId, World};

pub struct Title {
    menu: Menu,
}

fn resume(unfinished: &UnfinishedCount) -> MenuItem {
    let list = Command::FetchUnfinished.then(Command::Open(PageId::Saves));
    let item = MenuItem::new(say!("title-continue"), list).key(Hotkey::Continue);
    match unfinished {
        UnfinishedCount::Exactly(0) => item.unless(Some(say!("saves-none"))),
        UnfinishedCount::Exactly(count) => item.about(say!("about-continue", count = *count)),
        UnfinishedCount::MoreThan(count) => item.about(say!("saves-many", count = *count)),
        // Choosing it tries again, and gives the whole reason.
        UnfinishedCount::Unknown(_) => item.about(say!("saves-unknown")),
    }
}

fn items(world: &World) -> Vec<MenuItem> {
    let item = |label, about, command| MenuItem::new(label, command).about(about);
    let hustle = Command::FetchRecords.then(Command::Open(PageId::HustleBackgrounds));
    let campaign = Command::FetchRecords.then(Command::Open(PageId::Backgrounds));
    let classic = Command::Start(Setup::new(Mode::Classic, world.seed));
    let free = Command::Open(PageId::FreePlay);
    let records = Command::FetchRecords.then(Command::Open(PageId::Records));
    let codex = Command::FetchRecords.then(Command::Open(PageId::Codex));
    let settings = Command::Open(PageId::Settings);
    let about = Command::Open(PageId::About);
    let modes = [
        item(names::mode(Mode::Hustle), say!("about-hustle"), hustle),
        item(names::mode(Mode::Classic), say!("about-classic"), classic),
        item(say!("title-free"), say!("about-free"), free),
        item(say!("title-campaign"), say!("about-campaign"), campaign),
        item(
            say!("title-daily"),
            say!("about-daily"),
            Command::StartDaily,
        ),
    ];
    let mut items = numbered(modes.into_iter());
    items.extend([
        resume(&world.unfinished_count),
        item(say!("codex-name"), say!("about-codex"), codex).key(Hotkey::Codex),
        item(say!("title-records"), say!("about-records"), records).key(Hotkey::Records),
        item(say!("settings-title"), say!("about-settings"), settings).key(Hotkey::Settings),
        item(say!("title-about"), say!("about-about"), about).key(Hotkey::About),
        item(say!("title-quit"), say!("about-quit"), Command::Quit).key(Hotkey::Quit),
    ]);
    items
}

impl Title {
    /// Opens on Continue when there is something to continue.
    pub fn new(world: &World) -> Self {
        let resumes =
            |item: &MenuItem| item.hotkey == Some(Hotkey::Continue.into()) && item.command.is_ok();
        let at = items(world).iter().position(resumes).unwrap_or(0);
        Self { menu: Menu { at } }
    }
}

impl Controls<World> for Title {
    type Message = menu::Message;

    fn keys(&self, world: &World) -> Keys<Self::Message> {
        self.menu.keys(&items(world))
    }

    fn update(&mut self, message: Self::Message, world: &World) -> Command {
        self.menu.update(message, &items(world))
    }
}

impl Page for Title {
    fn title(&self, _: &World) -> Phrase {
        say!("title-name")
    }

    fn size(&self, _: &World) -> Option<Size> {
        None
    }

    fn help(&self) -> Option<Vec<Phrase>> {
        Some(vec![say!("help-title-menu"), say!("help-everywhere")])
    }

    fn render(&self, world: &World, area: Rect, buf: &mut Buffer, clicks: &mut Clicks) {
        let look = &world.look;
        let items = items(world);
        let list = MenuList::new(self.menu, &items, look);
        let [area, offer] =
            Layout::vertical([Fill(1), Length(world.is_offering_sound.into())]).areas(area);
        if world.is_offering_sound {
            let words = say!("sound-offer", key = Hotkey::Mute);
            Words::centered(look, &words, Ink::Gold.bold()).render(offer, buf);
            clicks.add(offer, Hotkey::Mute.into());
        }
        let rows = items.len() as u16;
        if area.height < rows + 10 {
            let logo = area.height.saturating_sub(rows + 1).max(3);
            let [logo, below] = Layout::vertical([Length(logo), Fill(1)]).areas(area);
            Logo { look }.render(logo, buf);
            return list.render(middle(below, 22, rows), buf, clicks);
        }

        let note = if area.width < 60 { 2 } else { 1 };
        let [sky, note] = Layout::vertical([Fill(1), Length(note)]).areas(area);
        if let Some((words, ink)) = self.menu.current(&items).and_then(MenuItem::note) {
            Words::centered(look, words, ink).render(note, buf);
        }
        Skyline { look }.render(sky, buf);
        let margin = (sky.height - rows).div_ceil(4).saturating_sub(2);
        let heights = [
            Length(margin / 2),
            Fill(1),
            Length(rows + 2),
            Length(margin.div_ceil(2)),
        ];
        let [_, logo, menu, _] = Layout::vertical(heights).areas(sky);
        Logo { look }.render(logo.inner(Margin::new(2, 0)), buf);

        let menu = middle(menu, 28, menu.height);
        let title = caption(look, &self.title(world), Ink::Gold.bold(), menu.width);
        let block = rounded(Ink::Gold)
            .caption_top(title.centered())
            .padding(Padding::horizontal(2));
        blank(Ink::Paper).render(menu, buf);
        list.render(block.inner(menu), buf, clicks);
        block.render(menu, buf);
    }
}
