//! The parts of the game as line mode has them, a file each.
//!
//! A new table or mode is a file here, its text in `plain.ftl`, and a line in [`ALL`].

mod blackjack;
mod campaign;
mod general;
mod hustle;
mod lone_table;
mod marble;
mod poker;
mod rolled;
mod town;
mod town_tables;
mod wolnam;

pub use hustle::line as hustle_command;

use super::part::Part;
use crate::rules::Seen;

/// In the order that they speak, and that `help` lists them.
pub const ALL: &[&dyn Part] = &[
    &town::TownPart,
    &town_tables::TownTablesPart,
    &rolled::RolledPart,
    &campaign::CampaignPart,
    &lone_table::LoneTablePart,
    &wolnam::WolnamPart,
    &blackjack::BlackjackPart,
    &poker::PokerPart,
    &marble::MarblePart,
    &general::GeneralPart,
];

/// The Hustle plays each table in its own way, so it takes none of their parts. Nor are its words
/// known in any other mode.
const HUSTLE: &[&dyn Part] = &[&hustle::HustlePart, &general::GeneralPart];

/// Those that the run has.
pub fn of(seen: &Seen) -> impl Iterator<Item = &'static dyn Part> {
    let parts = if seen.hustle().is_some() { HUSTLE } else { ALL };
    parts.iter().copied().filter(|part| part.is_in(seen))
}
