//! What an author should know of an entry that has no mistake, and that its description leaves out.

use super::codex::{Entry, Kind};
use crate::rules::modes::hustle::Venue;
use crate::rules::modes::hustle::content::{Content, acts_at, acts_wholly_at};
use crate::rules::scoring::{Ability, Source};
use crate::text::abilities::listed;
use crate::text::{Phrase, names, say};

pub fn of(entry: &Entry, all: &Content) -> Vec<Phrase> {
    let abilities = abilities(entry, all).unwrap_or_default();
    let mut notes = Vec::from_iter(tables(entry.kind, abilities));
    for (setting, bounds) in &all.numbers.settings {
        let added: i32 = Source::new(abilities)
            .effects()
            .map(|it| it.added_to(*setting))
            .sum();
        if !(bounds.least..=bounds.most).contains(&(bounds.usual + added)) {
            notes.push(say!(
                "pack-note-capped",
                setting = <&str>::from(setting),
                usual = bounds.usual,
                least = bounds.least,
                most = bounds.most
            ));
        }
    }
    notes
}

fn abilities<'a>(entry: &Entry, all: &'a Content) -> Option<&'a [Ability]> {
    let id = &entry.id;
    Some(match entry.kind {
        Kind::Charm => &all.charms[all.charms.named(id)?].abilities,
        Kind::Trick => &all.tricks[all.tricks.named(id)?].abilities,
        Kind::Favour => &all.favours[all.favours.named(id)?].abilities,
        Kind::Boss => &all.bosses[all.bosses.named(id)?].abilities,
        Kind::Background => &all.backgrounds[all.backgrounds.named(id)?].abilities,
        Kind::Challenge => &all.challenges[all.challenges.named(id)?].abilities,
        Kind::Mark | Kind::Job | Kind::Tier | Kind::Feat => return None,
    })
}

/// `None` for one that goes to every table.
fn tables(kind: Kind, abilities: &[Ability]) -> Option<Phrase> {
    let mut venues = Venue::ALL.to_vec();
    match kind {
        Kind::Boss => venues.retain(|venue| acts_wholly_at(abilities, *venue)),
        Kind::Charm | Kind::Trick => venues.retain(|venue| acts_at(abilities, *venue)),
        _ => {}
    }
    let tables = listed(venues.iter().map(|venue| names::table(venue.table())));
    let note = tables.map_or(say!("pack-note-no-table"), |tables| {
        say!("pack-note-tables", tables = tables)
    });
    (venues != Venue::ALL).then_some(note)
}
