//! How the player stands at each table: its heat, its streak, and whether it is closed to them.

use crate::rules::seen::TableStatus;
use crate::rules::{Day, Seen, Table};
use crate::text::{Phrase, names, say};
use crate::ui::draw::{Ink, Look};
use crate::ui::widgets::{Line, nudge};

/// Until when the player is barred, in few words.
pub fn barred(until: Day) -> Phrase {
    if until > Day::LAST {
        say!("seat-banned")
    } else {
        say!("seat-barred", day = until)
    }
}

/// The streak at a table, if there is one; then what stands in the way there, or else its heat.
pub fn standing_at(status: TableStatus, look: &Look, roomy: bool) -> Line {
    if let Some(until) = status.barred_until {
        return Line::of(look.words(&barred(until)), Ink::Loss);
    }
    let streak = match status.streak {
        0 | 1 => String::new(),
        times if roomy => look.words(&say!("seat-streak", times = times)) + " ",
        times => format!("×{times} "),
    };
    let line = Line::of(streak, Ink::Gain.bold());
    match (status.heat, status.rounds_left) {
        (Some(heat), _) => nudge::pips(line, heat, heat.now),
        (None, Some(left)) => line.and(look.words(&say!("seat-matches", left = left)), Ink::Dim),
        (None, None) => line,
    }
}

/// Every table with its heat and its streak. The player is at `here`.
pub fn lines(seen: &Seen, here: Option<Table>, look: &Look, width: u16) -> Option<Vec<Line>> {
    let row = |&table: &Table| {
        let status = seen.in_force.status(table)?;
        let pen = if here == Some(table) {
            Ink::Gold.bold()
        } else {
            Ink::Text.into()
        };
        let name = Line::of(look.words(&names::table(table)), pen);
        let roomy = name.width() + standing_at(status, look, true).width() < width;
        Some(name.right(width, standing_at(status, look, roomy)))
    };
    seen.tables.iter().map(row).collect()
}
