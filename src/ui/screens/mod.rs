//! The places of a run, a file each.

mod bank;
mod blackjack;
mod buy_in;
mod campaign;
mod ending;
mod hustle;
mod incident_view;
mod lottery;
mod marble;
mod opening;
mod poker;
mod rolled;
mod town;
mod wolnam;

use super::{Place, Scene, Screen};
use crate::rules::Table;
use crate::rules::tables::blackjack::BlackjackVariant;
use crate::rules::tables::rolled::RolledGame;

/// The screen of `place`, for a player who is leaving `from`.
pub fn open(place: Place, scene: &Scene, from: Place) -> Box<dyn Screen> {
    match place {
        Place::Opening => Box::new(opening::OpeningScreen::default()),
        Place::Town => Box::new(town::TownScreen::new(scene, from)),
        Place::Table(Table::Wolnam) => Box::new(wolnam::WolnamTable::new()),
        Place::Table(Table::Blackjack) => {
            Box::new(blackjack::BlackjackTable::new(BlackjackVariant::Casino))
        }
        Place::Table(Table::Duel) => {
            Box::new(blackjack::BlackjackTable::new(BlackjackVariant::Duel))
        }
        Place::Table(Table::Slots) => Box::new(rolled::RolledTable::new(RolledGame::Slots, scene)),
        Place::Table(Table::Poker) => Box::new(poker::Poker::new()),
        Place::Table(Table::Marble) => Box::new(marble::Marble::new()),
        Place::Table(Table::Chinchiro) => {
            Box::new(rolled::RolledTable::new(RolledGame::Chinchiro, scene))
        }
        Place::Lottery => Box::new(lottery::LotteryScreen::new(scene)),
        Place::Bank => Box::new(bank::BankScreen::new(scene)),
        Place::Pawnshop => Box::new(campaign::PawnshopScreen::default()),
        Place::Incident => Box::new(campaign::IncidentScreen::default()),
        Place::Led(stop) => hustle::open(stop),
        Place::Ending => Box::new(ending::EndingScreen::default()),
    }
}
