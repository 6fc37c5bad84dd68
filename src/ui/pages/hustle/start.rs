//! How a Hustle starts: who the player was, and how hard the month is.

use crate::rules::modes::hustle::{Edition, HustleStart};
use crate::rules::{Mode, Setup};
use crate::text::hustle::{feats, starts};
use crate::ui::pages::menu_page::{MenuPage, MenuWithNote, numbered};
use crate::ui::prelude::*;
use crate::ui::{Page, PageId, World};

/// These need no win to open them.
const OPEN_TIERS: usize = 3;

/// It reads the records as it goes, since they arrive after it has opened.
#[derive(Default)]
pub struct Backgrounds {
    menu: Menu,
}

pub(super) fn setup(start: HustleStart, world: &World) -> Setup {
    Setup {
        hustle: Some(start),
        ..Setup::new(Mode::Hustle, world.seed)
    }
}

/// A newcomer's cursor starts on the first run, and anyone else finds it at the end.
fn items(world: &World) -> Vec<MenuItem> {
    let all = world.content();
    let mut items = numbered(backgrounds(&all, world));
    let challenges = say!(
        "about-challenges",
        part = world.records.challenges_won(&all).len(),
        whole = all.challenges.len()
    );
    let packs = Command::FetchPacks.then(Command::Open(PageId::Packs));
    let mut packs = MenuItem::new(say!("packs-title"), packs)
        .key(Hotkey::Packs)
        .about(say!("about-packs", count = all.packs.len()));
    packs.detail = all.has_packs().then(|| (say!("packs-on"), Ink::Gain));
    items.extend([
        MenuItem::new(say!("challenges-title"), Command::Open(PageId::Challenges))
            .key(Hotkey::Challenges)
            .about(challenges),
        packs,
    ]);
    if all.has_packs() {
        return items;
    }
    let first_run = HustleStart {
        is_first_run: true,
        ..HustleStart::default()
    };
    let first_run = MenuItem::new(
        say!("hustle-first-run"),
        Command::Start(setup(first_run, world)),
    )
    .key(Hotkey::FirstRun)
    .about(say!("hustle-about-first-run"));
    let at = if world.records.has_played_hustle() {
        items.len()
    } else {
        0
    };
    items.insert(at, first_run);
    items
}

fn backgrounds(all: &Edition, world: &World) -> impl Iterator<Item = MenuItem> {
    let locks = world.locks();
    all.backgrounds.ids().map(move |background| {
        let told = starts::background(background, all);
        let start = HustleStart {
            background,
            ..HustleStart::of(all)
        };
        let tiers = Command::Open(PageId::HustleTiers(setup(start, world)));
        let item = MenuItem::new(told.name.clone(), tiers).about(told.about());
        match all
            .background_opener(background)
            .filter(|it| locks.has(*it))
        {
            Some(feat) => item
                .detail(say!("codex-locked"), Ink::Dim)
                .unless(Some(feats::how_to_open(feat, all))),
            None => item,
        }
    })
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
    let edition = world.content();
    let won = world
        .records
        .highest_hustle_tier_won()
        .map_or(0, |tier| tier.index() + 1);
    let item = |tier| {
        let told = starts::tier(tier, &edition);
        let start = HustleStart { tier, ..start };
        let begin = Command::Start(Setup {
            hustle: Some(start),
            ..setup
        });
        let item = MenuItem::new(told.name.clone(), begin).about(told.about());
        match start.tier_number() {
            number if number <= won => item.detail(say!("tiers-won"), Ink::Gain),
            number if number <= OPEN_TIERS.max(won + 1) || world.settings.unlock_all => item,
            number => item.unless(Some(say!("tiers-locked", tier = number - 1))),
        }
    };
    MenuPage::numbered(say!("tiers-title"), edition.tiers.ids().map(item)).starting_at(won)
}
