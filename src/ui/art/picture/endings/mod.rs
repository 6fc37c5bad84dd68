//! How a run ends: a picture for each ending.

mod inside;
mod outside;

use super::artwork::Artwork;
use super::{market, sprite};
use crate::rules::Ending;
use crate::ui::look::Ink;

pub fn draw(art: &mut Artwork, ending: Ending, progress: f32) {
    match ending {
        Ending::Declined => inside::noodles(art),
        Ending::Free => outside::sunrise(art, progress),
        Ending::Collected => outside::trawler(art, progress),
        Ending::Ruined => outside::streetlamp(art),
        Ending::Broke => market::wallet(art, 0, progress),
        Ending::DeckOut => inside::on_the_table(art, sprite!("endings/cards"), Ink::Navy),
        Ending::CashedOut => inside::on_the_table(art, sprite!("endings/chips"), Ink::Indigo),
        Ending::Won => {
            inside::on_the_table(art, sprite!("endings/trophy"), Ink::Purple);
            inside::confetti(art);
        }
        Ending::Lost => inside::on_the_table(art, sprite!("endings/flag"), Ink::Slate),
        Ending::Drawn => inside::on_the_table(art, sprite!("endings/scales"), Ink::Navy),
        Ending::Ghost => outside::poster(art, progress),
        Ending::Partner => inside::partners(art),
        Ending::Feast => inside::feast(art),
        Ending::Legend => inside::shrine(art),
        Ending::Defaulted => outside::van(art),
        Ending::Hired => outside::doorstep(art),
        Ending::NightBoat => outside::ferry(art, progress),
        Ending::Swallowed => outside::whale(art, progress),
        Ending::Landlord => outside::tower(art),
    }
}

/// The row of its picture that a low area keeps in its middle.
pub fn focus(ending: Ending) -> i32 {
    match ending {
        Ending::Partner | Ending::Legend | Ending::Hired | Ending::Feast | Ending::Ghost => 9,
        Ending::Declined | Ending::Free | Ending::Swallowed => 10,
        Ending::Landlord => 6,
        Ending::Ruined => 13,
        Ending::Collected | Ending::Defaulted | Ending::NightBoat | Ending::Broke => 11,
        Ending::DeckOut | Ending::CashedOut | Ending::Won | Ending::Lost | Ending::Drawn => 11,
    }
}
