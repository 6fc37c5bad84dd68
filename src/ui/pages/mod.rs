//! Menus and popups, which open over the run or over the title.

mod ask;
mod campaign;
mod hustle;
mod keys;
mod menu_page;
mod menus;
mod notebook;
mod reader;
mod records;
mod saves;
mod settings;
mod terms;
mod title;

pub use self::reader::Reader;
use super::{Page, PageId, World};

pub fn open(id: PageId, world: &World) -> Box<dyn Page> {
    match id {
        PageId::Title => Box::new(title::Title::new(world)),
        PageId::Saves => Box::new(saves::Saves::default()),
        PageId::Records => Box::new(records::RecordsPage::default()),
        PageId::Settings => Box::new(settings::SettingsPage::default()),
        PageId::Keys => Box::new(keys::KeysPage::default()),
        PageId::NewKey(hotkey) => Box::new(keys::NewKey(hotkey)),
        PageId::About => Box::new(Reader::about()),
        PageId::FreePlay => Box::new(menus::free_play(world)),
        PageId::Rivals(setup) => Box::new(menus::rivals(setup)),
        PageId::Backgrounds => Box::new(campaign::backgrounds(world)),
        PageId::Tiers(setup) => Box::new(campaign::tiers(setup, world)),
        PageId::HustleBackgrounds => Box::new(hustle::Backgrounds::default()),
        PageId::HustleTiers(setup) => Box::new(hustle::tiers(setup, world)),
        PageId::Challenges => Box::new(hustle::Challenges::default()),
        PageId::Briefing(setup) => Box::new(hustle::briefing(setup, world)),
        PageId::Packs => Box::new(hustle::Packs::default()),
        PageId::Codex => Box::new(hustle::Codex::new(world)),
        PageId::Coach => Box::new(hustle::CoachPage::default()),
        PageId::FeatNews => Box::new(hustle::FeatNewsPage::default()),
        PageId::Text(title, paragraphs) => Box::new(Reader::text(title, paragraphs)),
        PageId::Terms(clauses) => Box::new(terms::TermsPage { clauses }),
        PageId::Belongings => Box::new(hustle::Belongings::default()),
        PageId::Tricks(place) => Box::new(hustle::tricks(place, world)),
        PageId::Pause => Box::new(menus::pause(world)),
        PageId::Notebook => Box::new(notebook::Notebook::default()),
        PageId::Summary => Box::new(notebook::Notebook::at_summary()),
        PageId::Charm(slot) => Box::new(campaign::charm(slot, world)),
        PageId::Ask(question, yes) => Box::new(ask::Ask::new(question, *yes)),
    }
}
