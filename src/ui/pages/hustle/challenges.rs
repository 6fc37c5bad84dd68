//! The challenges, each with its rules beside the list.

use super::start::setup;
use crate::rules::Setup;
use crate::rules::modes::hustle::content::{Challenge, Id};
use crate::rules::modes::hustle::{Edition, HustleStart};
use crate::text::hustle::{content, starts};
use crate::ui::pages::Reader;
use crate::ui::pages::menu_page::MenuWithNote;
use crate::ui::prelude::*;
use crate::ui::{Page, PageId, World};

const SIZE: Size = Size::new(72, 16);
const LIST: u16 = 26;
/// In a narrower page the rules wait for Enter.
const WIDE: u16 = 60;

#[derive(Default)]
pub struct Challenges {
    menu: Menu,
}

fn items(world: &World) -> Vec<MenuItem> {
    let all = world.content();
    let won = world.records.challenges_won(&all);
    let item = |id| {
        let told = starts::challenge(id, &all);
        let briefing = PageId::Briefing(setup(HustleStart::challenge(id, &all), world));
        let mut item = MenuItem::new(told.name, Command::Open(briefing)).about(told.flavour);
        item.detail = won.contains(&id).then(|| (say!("tiers-won"), Ink::Gain));
        item
    };
    all.challenges.ids().map(item).collect()
}

/// The background that it is played with. Of one whose pieces it replaces, only the cheat.
fn background(id: Id<Challenge>, all: &Edition) -> Phrase {
    let start = HustleStart::challenge(id, all);
    let kit = &all.challenges[id].kit;
    if kit.die.is_some() || kit.strips.is_some() || kit.suit.is_some() {
        let cheat = content::cheat(&all.backgrounds[start.background], all);
        let uses = starts::cheat_uses(start, all);
        return say!("challenge-cheat", uses = uses, does = cheat.does);
    }
    let told = starts::own_background(start, all);
    say!("challenge-who", name = told.name, does = told.does)
}

pub fn briefing(setup: Setup, world: &World) -> Reader {
    let all = world.content();
    let start = setup.hustle.unwrap_or_default();
    let id = start.challenge.unwrap_or(Id::FIRST);
    let told = starts::challenge(id, &all);
    Reader::text(told.name, vec![told.does, background(id, &all)])
        .leading_to(say!("hint-begin"), Command::Start(setup))
}

impl Controls<World> for Challenges {
    type Message = menu::Message;

    fn keys(&self, world: &World) -> Keys<Self::Message> {
        self.menu.keys(&items(world))
    }

    fn update(&mut self, message: Self::Message, world: &World) -> Command {
        self.menu.update(message, &items(world))
    }
}

impl Page for Challenges {
    fn title(&self, _: &World) -> Phrase {
        say!("challenges-title")
    }

    fn size(&self, _: &World) -> Option<Size> {
        Some(SIZE)
    }

    fn render(&self, world: &World, area: Rect, buf: &mut Buffer, clicks: &mut Clicks) {
        let look = &world.look;
        let all = world.content();
        let items = items(world);
        let pointed = all.challenges.ids().nth(self.menu.index(&items));
        let Some(id) = pointed.filter(|_| area.width >= WIDE) else {
            return MenuWithNote::new(self.menu, &items, look).render(area, buf, clicks);
        };
        let widths = [Length(LIST), Fill(1)];
        let [list, beside] = Layout::horizontal(widths).spacing(2).areas(area);
        MenuList::new(self.menu, &items, look).render(list, buf, clicks);
        let told = starts::challenge(id, &all);
        let rows = [
            SheetRow::heading(told.name),
            SheetRow::note(told.flavour),
            SheetRow::Gap,
            SheetRow::Note(told.does, Ink::Text.into()),
            SheetRow::Gap,
            SheetRow::note(background(id, &all)),
        ];
        SheetTable::new(&rows, look, beside.width).render(beside, buf);
    }
}
