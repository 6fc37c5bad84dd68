//! Whose ability it is, in words.

use super::content::{boss, cheat, held, incident_name, item, mark, ware};
use super::starts;
use crate::rules::modes::hustle::Owner;
use crate::rules::modes::hustle::state::{Hustle, Item};
use crate::rules::scoring::Ware;
use crate::text::{Phrase, say};

/// The name of whatever has an ability. A charm is the one in that slot of `game`.
pub fn name(owner: Owner, game: &Hustle) -> Phrase {
    let content = &game.content;
    match owner {
        Owner::Charm(slot) => match game.build.charms.get(slot) {
            Some(charm) => held(*charm, content).name,
            None => ware(Ware::Charm),
        },
        Owner::Mark(which) => mark(which, content).name,
        Owner::Trick(id) => item(Item::Trick(id), content).name,
        Owner::Cheat => cheat(game.background(), content).name,
        Owner::Favour(id) => item(Item::Favour(id), content).name,
        Owner::Background => starts::background(game.start.background, content).name,
        Owner::Challenge(id) => starts::challenge(id, content).name,
        Owner::Incident(id) => incident_name(&content.incidents[id]),
        Owner::Tier(id) => starts::tier(id, content).name,
        Owner::Boss(id) => boss(id, content).name,
        Owner::House => say!("hustle-house"),
    }
}
