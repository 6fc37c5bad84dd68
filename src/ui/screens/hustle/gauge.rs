//! A table's heat, as a number and a gauge with a line where the risk begins.

use crate::rules::modes::hustle::Rulebook;
use crate::rules::scoring::Setting;
use crate::ui::prelude::*;

/// `4 ■■│■▒□□`: the heat that the table has, and what would bring it to `after`.
pub fn heat(book: &Rulebook, after: u8) -> Line<'static> {
    let safe = book.get_u8(Setting::SafeHeat);
    let heat = book.facts.heat.max(after);
    let ink = if heat > safe { Ink::Loss } else { Ink::Text };
    let mut line = Line::from(format!("{heat} ").fg(ink));
    for step in 1..=book.get_u8(Setting::MostHeat) {
        if step == safe + 1 {
            line.push_span("│".fg(Ink::Dim));
        }
        let ink = if step > safe { Ink::Loss } else { Ink::Gain };
        line.push_span(if step <= book.facts.heat {
            "■".fg(ink)
        } else if step <= after {
            "▒".fg(ink)
        } else {
            "□".fg(Ink::Dim)
        });
    }
    line
}
