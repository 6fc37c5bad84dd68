//! The plain menus: pause, free play, and Marble's rivals.

use strum::VariantArray;

use super::menu_page::MenuPage;
use crate::rules::{Action, Mode, Opponent, Refusal, Setup, Table, Verb};
use crate::text::names;
use crate::ui::prelude::*;
use crate::ui::{PageId, World};

pub fn pause(world: &World) -> MenuPage {
    let notebook = Command::Close.then(Command::Open(PageId::Notebook));
    let mut items = vec![MenuItem::new(say!("pause-resume"), Command::Close)];
    items.extend(world.play.as_ref().and_then(|play| give_up(&play.scene)));
    if world.coaching.is_some() {
        let coach = Command::Close.then(Command::Review);
        items.push(MenuItem::new(say!("ending-coach"), coach).key(Hotkey::Review));
    }
    if world.seen().is_some_and(|seen| seen.hustle().is_some()) {
        let codex = Command::FetchRecords.then(Command::Open(PageId::Codex));
        items.push(MenuItem::new(say!("codex-name"), codex).key(Hotkey::Codex));
    }
    items.extend([
        MenuItem::new(say!("notebook-title"), notebook).key(Hotkey::PauseNotebook),
        MenuItem::new(say!("pause-help"), Command::Close.then(Command::Help)).key(Hotkey::Help),
        MenuItem::new(say!("settings-title"), Command::Open(PageId::Settings))
            .key(Hotkey::Settings),
        MenuItem::new(say!("pause-leave"), Command::Leave).key(Hotkey::Title),
        MenuItem::new(say!("title-quit"), Command::Quit).key(Hotkey::Quit),
    ]);
    MenuPage::new(say!("pause-title"), items)
}

/// Cashing out is listed even in the middle of a round, with why it has to wait.
fn give_up(scene: &Scene) -> Option<MenuItem> {
    let offer = scene.offer(Verb::Leave);
    let label = match (offer, scene.seen.lone_table()) {
        (Err(Refusal::NotHere | Refusal::RunOver), _) | (Err(_), None) => return None,
        (_, Some(_)) => say!("pause-cash-out"),
        (_, None) => say!("pause-resign"),
    };
    let leave = Command::Close.then(Command::Play(Action::Leave));
    Some(
        MenuItem::new(label, leave)
            .key(Hotkey::CashOut)
            .unless(offer.err()),
    )
}

pub fn free_play(world: &World) -> MenuPage {
    let item = |&table: &Table| {
        let setup = Setup::new(Mode::Free(table), world.seed);
        let command = if table == Table::Marble {
            Command::Open(PageId::Rivals(setup))
        } else {
            Command::Start(setup)
        };
        MenuItem::new(names::table(table), command).about(Phrase::of("about", table.name()))
    };
    MenuPage::numbered(say!("title-free"), Table::ALL.iter().map(item))
}

pub fn rivals(setup: Setup) -> MenuPage {
    let item = |&opponent: &Opponent| {
        let start = Command::Start(Setup { opponent, ..setup });
        let about = Phrase::of("about-rival", opponent.name());
        MenuItem::new(names::opponent(opponent), start).about(about)
    };
    MenuPage::numbered(say!("rivals-title"), Opponent::VARIANTS.iter().map(item))
        .starting_at(Opponent::default() as usize)
}
