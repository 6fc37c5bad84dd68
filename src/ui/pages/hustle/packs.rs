//! The packs in the game's folder, to be turned on and off.

use std::path::Path;

use crate::rules::modes::hustle::Edition;
use crate::rules::modes::hustle::content::pack::{FILES, Mistake, Pack};
use crate::store::FoundPack;
use crate::text::abilities::listed;
use crate::text::hustle::pack_mistakes;
use crate::text::typed;
use crate::ui::pages::menu_page::MenuWithNote;
use crate::ui::prelude::*;
use crate::ui::{Page, PageId, Popup, World};

#[derive(Default)]
pub struct Packs {
    menu: Menu,
}

fn is_on(name: &str, world: &World) -> bool {
    world.content().packs.iter().any(|pack| pack.name == name)
}

/// What each does is worked out only when it is chosen, since that reads the packs again.
fn items(world: &World) -> Vec<MenuItem> {
    let item = |found: &FoundPack| {
        let item = MenuItem::new(Phrase::verbatim(typed::excerpt(&found.name)), Command::None);
        match &found.pack {
            Ok(_) if is_on(&found.name, world) => item.detail(say!("packs-on"), Ink::Gain),
            Ok(_) => item.detail(say!("packs-off"), Ink::Dim),
            Err(_) => item.detail(say!("packs-broken"), Ink::Loss),
        }
        .about(match &found.pack {
            Ok(pack) => say!("packs-holds", files = files(pack)),
            Err(mistakes) => say!("packs-see-why", count = mistakes.len()),
        })
    };
    world.pack_shelf.packs.iter().map(item).collect()
}

fn files(pack: &Pack) -> Phrase {
    let own = FILES.into_iter().filter(|it| pack.files.contains_key(*it));
    let names = own.map(|file| Phrase::of("packs-part", file.trim_end_matches(".toml")));
    listed(names).unwrap_or(say!("packs-part-words"))
}

/// Packs are laid in the order in which they were turned on.
fn toggle(found: &FoundPack, world: &World) -> Result<Edition, Vec<Mistake>> {
    let mut packs = world.content().packs.clone();
    if is_on(&found.name, world) {
        packs.retain(|pack| pack.name != found.name);
    } else {
        packs.push(found.pack.clone()?);
    }
    let mut packs = packs.into_iter();
    packs.try_fold(Edition::newest(), |all, pack| all.with_pack(pack))
}

fn none_found(world: &World) -> Phrase {
    let folder = typed::clean_os(&world.pack_shelf.folder);
    say!("packs-none", folder = folder)
}

impl Controls<World> for Packs {
    type Message = menu::Message;

    fn keys(&self, world: &World) -> Keys<Self::Message> {
        let items = items(world);
        Keys::new().when(!items.is_empty(), |keys| keys.and(self.menu.keys(&items)))
    }

    fn update(&mut self, message: Self::Message, world: &World) -> Command {
        self.menu.update(message, &[]);
        let menu::Message::Choose(at) = message else {
            return Command::None;
        };
        let found = &world.pack_shelf.packs[at];
        match toggle(found, world) {
            Ok(content) => Command::UsePacks(Some(content).filter(Edition::has_packs)),
            Err(mistakes) => {
                let located = |it| pack_mistakes::located(it, Path::new(&found.name));
                let mistakes = mistakes.iter().map(located).collect();
                Command::Open(PageId::Text(say!("packs-title"), mistakes))
            }
        }
    }
}

impl Page for Packs {
    fn title(&self, _: &World) -> Phrase {
        say!("packs-title")
    }

    fn size(&self, world: &World) -> Option<Size> {
        if world.pack_shelf.packs.is_empty() {
            let width = Popup::most_width(world).min(60);
            return Some(Size::new(
                width,
                world.look.height(&none_found(world), width),
            ));
        }
        Some(MenuWithNote::size(&items(world), world))
    }

    fn render(&self, world: &World, area: Rect, buf: &mut Buffer, clicks: &mut Clicks) {
        if world.pack_shelf.packs.is_empty() {
            return Clipped::new(&world.look, &none_found(world), Ink::Text).render(area, buf);
        }
        MenuWithNote::new(self.menu, &items(world), &world.look).render(area, buf, clicks);
    }
}
