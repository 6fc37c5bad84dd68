//! The campaign's own pages: how a month starts, what to do with a charm, and the charms seen.

use super::menu_page::MenuPage;
use crate::rules::modes::campaign::{Background, Charm, Tier};
use crate::rules::scoring::Rarity;
use crate::rules::{Action, Mode, Setup};
use crate::store::Records;
use crate::text::{campaign as words, names};
use crate::ui::art::emblem::rarity_ink;
use crate::ui::prelude::*;
use crate::ui::{PageId, World};

/// Who the player was before the stock fell.
pub fn backgrounds(world: &World) -> MenuPage {
    let setup = Setup::new(Mode::Campaign, world.seed);
    let item = |&background: &Background| {
        let tiers = Command::Open(PageId::Tiers(Setup {
            background,
            ..setup
        }));
        let flavour = words::background_flavour(background);
        let does = words::background_description(background);
        let about = say!("two-notices", first = does, second = flavour);
        MenuItem::new(words::background_name(background), tiers)
            .detail(say!("won", amount = background.cash()), Ink::Gold)
            .about(about)
    };
    MenuPage::numbered(say!("backgrounds-title"), Background::ALL.iter().map(item))
}

/// How hard the month is. Winning a tier opens the next.
pub fn tiers(setup: Setup, world: &World) -> MenuPage {
    let won = world.records.highest_tier_won().map_or(0, Tier::number);
    let item = |tier: Tier| {
        let start = Command::Start(Setup { tier, ..setup });
        let item =
            MenuItem::new(words::tier_name(tier), start).about(words::tier_description(tier));
        match tier.number() {
            number if number <= won => item.detail(say!("tiers-won"), Ink::Gain),
            number if number == won + 1 => item,
            number => item
                .detail(say!("tiers-shut"), Ink::Dim)
                .unless(Some(say!("tiers-locked", tier = number - 1))),
        }
    };
    MenuPage::numbered(say!("tiers-title"), Tier::all().map(item)).starting_at(won.into())
}

/// What can be done with a charm that is held. It opens on doing nothing.
pub fn charm(slot: usize, world: &World) -> MenuPage {
    let campaign = world
        .play
        .as_ref()
        .and_then(|play| play.scene.seen.campaign());
    let charms = campaign.map_or(&[][..], |campaign| &campaign.charms);
    let mut items = vec![MenuItem::new(say!("shop-keep"), Command::Close)];
    let Some(held) = charms.get(slot) else {
        return MenuPage::new(say!("name-pawnshop"), items);
    };
    let item = |label, action| MenuItem::new(label, Command::Close.then(Command::Play(action)));
    let move_to = |to| Action::Reorder { from: slot, to };
    let sell = item(say!("shop-sell"), Action::Sell(slot)).key(Hotkey::Sell);
    items.push(sell.detail(say!("net", net = held.resale), Ink::Gain));
    if slot > 0 {
        items.push(item(say!("shop-earlier"), move_to(slot - 1)));
    }
    if slot + 1 < charms.len() {
        items.push(item(say!("shop-later"), move_to(slot + 1)));
    }
    MenuPage::new(words::charm_name(held.charm), items)
}

/// For the records: each charm that has been seen, with what it does.
pub fn collection(records: &Records) -> Vec<SheetRow> {
    let seen: Vec<Charm> = Charm::all()
        .filter(|charm| records.has_seen(*charm))
        .collect();
    let found = say!(
        "records-found",
        part = seen.len(),
        whole = Charm::all().count()
    );
    let mut rows = vec![SheetRow::heading(found)];
    for rarity in [Rarity::Common, Rarity::Uncommon, Rarity::Rare] {
        let marks: Vec<&str> = Charm::all()
            .filter(|charm| charm.rarity() == rarity)
            .map(|charm| if seen.contains(&charm) { "◆" } else { "◇" })
            .collect();
        rows.extend([
            SheetRow::Gap,
            SheetRow::note(names::rarity(rarity)),
            SheetRow::Note(Phrase::verbatim(marks.join(" ")), rarity_ink(rarity).into()),
        ]);
    }
    if seen.is_empty() {
        rows.extend([SheetRow::Gap, SheetRow::note(say!("records-no-charms"))]);
    }
    for charm in seen {
        rows.extend([
            SheetRow::Gap,
            SheetRow::Note(words::charm_name(charm), rarity_ink(charm.rarity()).bold()),
            SheetRow::Note(words::charm_description(charm), Ink::Text.into()),
            SheetRow::note(words::charm_flavour(charm)),
        ]);
    }
    rows
}
