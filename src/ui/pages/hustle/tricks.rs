//! The tricks that can be used in this round.

use crate::rules::Seen;
use crate::rules::action::{HustleAction, TrickSource};
use crate::rules::modes::hustle::HustleView;
use crate::rules::modes::hustle::content::piece_change;
use crate::text::hustle::content;
use crate::ui::World;
use crate::ui::pages::menu_page::MenuPage;
use crate::ui::prelude::*;

/// One that changes a piece changes that at `place`.
pub fn tricks(place: usize, world: &World) -> MenuPage {
    let mut items = Vec::new();
    if let Some(view) = world.seen().and_then(Seen::hustle) {
        let pockets = (0..view.build.tricks.len()).map(TrickSource::Pocket);
        let sources = [TrickSource::Cheat].into_iter().chain(pockets);
        items.extend(sources.filter_map(|source| item(source, place, view)));
    }
    // With no hotkeys: elsewhere a digit only points, and an Enter after it would score the round.
    MenuPage::new(say!("hustle-tricks-title"), items)
}

fn item(trick: TrickSource, place: usize, view: &HustleView) -> Option<MenuItem> {
    let (used, abilities) = view.trick(trick).ok()?;
    let told = content::trick(used, view);
    let change = piece_change(abilities);
    let action = HustleAction::Use {
        trick,
        piece: change.map(|_| place),
    };
    let item = MenuItem::new(told.name, Command::Close.then(action.into()))
        .unless(view.check(view.purse, action).err());
    let Some(change) = change else {
        return Some(item.about(told.does));
    };
    let top = view.tabletop()?;
    let set = view.night()?.venue.set();
    let from = content::number(set, top.pieces.get(place)?.piece.number);
    let to = view.changed_number(top, set.highest(), change, place);
    let to = to.map_or("?".to_owned(), |number| content::number(set, number));
    let about = say!(
        "two-notices",
        first = told.does,
        second = say!("hustle-on-the-cursor")
    );
    Some(
        item.about(about)
            .detail(Phrase::verbatim(format!("{from} → {to}")), Ink::Gold),
    )
}
