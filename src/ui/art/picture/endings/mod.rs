//! How a run ends: a scene for each ending.

mod inside;
mod outside;

use super::easel::Easel;
use super::{market, sprite};
use crate::rules::Ending;
use crate::ui::draw::Ink;

pub fn draw(easel: &mut Easel, ending: Ending, progress: f32) {
    match ending {
        Ending::Declined => inside::noodles(easel),
        Ending::Free => outside::sunrise(easel, progress),
        Ending::Collected => outside::trawler(easel, progress),
        Ending::Ruined => outside::streetlamp(easel),
        Ending::Broke => market::wallet(easel, 0, progress),
        Ending::DeckOut => inside::on_the_table(easel, sprite!("endings/cards"), Ink::Navy),
        Ending::CashedOut => inside::on_the_table(easel, sprite!("endings/chips"), Ink::Indigo),
        Ending::Won => {
            inside::on_the_table(easel, sprite!("endings/trophy"), Ink::Purple);
            inside::confetti(easel);
        }
        Ending::Lost => inside::on_the_table(easel, sprite!("endings/flag"), Ink::Slate),
        Ending::Drawn => inside::on_the_table(easel, sprite!("endings/scales"), Ink::Navy),
        Ending::Ghost => outside::poster(easel, progress),
        Ending::Partner => inside::partners(easel),
        Ending::Feast => inside::feast(easel),
        Ending::Legend => inside::shrine(easel),
        Ending::Defaulted => outside::van(easel),
        Ending::Hired => outside::doorstep(easel),
        Ending::NightBoat => outside::ferry(easel, progress),
    }
}

/// The row of its scene that a low area keeps in its middle.
pub fn focus(ending: Ending) -> i32 {
    match ending {
        Ending::Partner | Ending::Legend | Ending::Hired | Ending::Feast | Ending::Ghost => 9,
        Ending::Declined | Ending::Free => 10,
        Ending::Ruined => 13,
        _ => 11,
    }
}
