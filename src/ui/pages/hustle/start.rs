//! How a Hustle starts: who the player was, and how hard the month is.

use crate::rules::modes::hustle::{Edition, HustleStart};
use crate::rules::{Mode, Setup};
use crate::text::hustle::content;
use crate::ui::pages::menu_page::{MenuPage, MenuWithNote};
use crate::ui::prelude::*;
use crate::ui::{Page, PageId, World};

/// These need no win to open them.
const OPEN_TIERS: usize = 3;

/// It reads the records as it goes, since they arrive after it has opened.
#[derive(Default)]
pub struct Backgrounds {
    menu: Menu,
}

/// A newcomer's cursor starts on the first run, and anyone else finds it at the end.
fn items(world: &World) -> Vec<MenuItem> {
    let setup = |start| Setup {
        hustle: Some(start),
        ..Setup::new(Mode::Hustle, world.seed)
    };
    let usual = HustleStart::default();
    let edition = Edition::from(usual.edition);
    let mut items = Vec::new();
    for (background, digit) in edition.backgrounds.ids().zip('1'..) {
        let told = content::background(background, &edition);
        let tiers = PageId::HustleTiers(setup(HustleStart {
            background,
            ..usual
        }));
        let about = say!("two-notices", first = told.flavour, second = told.does);
        items.push(
            MenuItem::new(told.name, Command::Open(tiers))
                .key(digit)
                .about(about),
        );
    }
    let first_run = Command::Start(setup(HustleStart {
        is_first_run: true,
        ..usual
    }));
    let first_run = MenuItem::new(say!("hustle-first-run"), first_run)
        .key('f')
        .about(say!("hustle-about-first-run"));
    let at = if world.records.has_played_hustle() {
        items.len()
    } else {
        0
    };
    items.insert(at, first_run);
    items
}

impl Controls<World> for Backgrounds {
    type Message = menu::Message;

    fn keys(&self, world: &World) -> Keys<Self::Message> {
        self.menu.keys(&items(world))
    }

    fn update(&mut self, message: Self::Message, world: &World) -> Command {
        self.menu.update(message, &items(world))
    }
}

impl Page for Backgrounds {
    fn title(&self, _: &World) -> Phrase {
        say!("backgrounds-title")
    }

    fn size(&self, world: &World) -> Option<Size> {
        Some(MenuWithNote::size(&items(world), world))
    }

    fn render(&self, world: &World, area: Rect, buf: &mut Buffer, clicks: &mut Clicks) {
        MenuWithNote::new(self.menu, &items(world), &world.look).render(area, buf, clicks);
    }
}

/// Winning a tier opens the next.
pub fn tiers(setup: Setup, world: &World) -> MenuPage {
    let start = setup.hustle.unwrap_or_default();
    let edition = Edition::from(start.edition);
    let won = world
        .records
        .highest_hustle_tier_won()
        .map_or(0, |tier| tier.index() + 1);
    let item = |tier| {
        let told = content::tier(tier, &edition);
        let start = HustleStart { tier, ..start };
        let begin = Command::Start(Setup {
            hustle: Some(start),
            ..setup
        });
        let about = say!("two-notices", first = told.flavour, second = told.does);
        let item = MenuItem::new(told.name, begin).about(about);
        match start.tier_number() {
            number if number <= won => item.detail(say!("tiers-won"), Ink::Gain),
            number if number <= OPEN_TIERS.max(won + 1) => item,
            number => item.unless(Some(say!("tiers-locked", tier = number - 1))),
        }
    };
    MenuPage::numbered(say!("tiers-title"), edition.tiers.ids().map(item)).starting_at(won)
}
