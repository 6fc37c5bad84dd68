//! The screens of the Hustle. Each has the whole window, and in play begins with a `Surround`.

mod charm_card;
mod charm_row;
mod draw;
mod ending;
mod gauge;
mod header;
mod incident;
mod puzzle;
mod shop;
mod street;
mod surround;
mod table;

use crate::rules::modes::hustle::Venue;
use crate::rules::seen::Stop;
use crate::ui::prelude::*;

pub fn open(stop: Stop) -> Box<dyn Screen> {
    match stop {
        Stop::Draw => Box::new(draw::DrawScreen::default()),
        Stop::Incident => Box::new(incident::IncidentScreen::default()),
        Stop::Puzzle => Box::new(puzzle::PuzzleScreen::default()),
        Stop::Street => Box::new(street::StreetScreen::default()),
        Stop::Table(table) => Box::new(table::TableScreen::new(
            Venue::of(table).unwrap_or(Venue::Chinchiro),
        )),
        Stop::Ending => Box::new(ending::EndingScreen::default()),
        Stop::Prize | Stop::Pawnshop => Box::new(shop::ShopScreen::default()),
    }
}
