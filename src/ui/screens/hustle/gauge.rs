//! A table's heat, as a row of pips with a line where the risk begins.

use crate::rules::modes::hustle::Rulebook;
use crate::rules::scoring::Setting;
use crate::ui::prelude::*;

/// `■■│■▒□□`: the heat that the table has, and what would bring it to `after`.
pub fn heat(book: &Rulebook, after: u8) -> Line<'static> {
    let safe = book.few(Setting::SafeHeat);
    let mut line = Line::default();
    for pip in 1..=book.few(Setting::MostHeat) {
        if pip == safe + 1 {
            line.push_span("│".fg(Ink::Dim));
        }
        let ink = if pip > safe { Ink::Loss } else { Ink::Gain };
        line.push_span(if pip <= book.facts.heat {
            "■".fg(ink)
        } else if pip <= after {
            "▒".fg(ink)
        } else {
            "□".fg(Ink::Dim)
        });
    }
    line
}
