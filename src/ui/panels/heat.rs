//! How the player stands at each table: the heat, the streak, and what is in the way.

use super::{Panel, Room};
use crate::rules::seen::TableStatus;
use crate::rules::{Day, Table};
use crate::text::names;
use crate::ui::prelude::*;

pub struct HeatList(Lines<'static>);

impl HeatList {
    /// Every table, with the player's picked out. `None` in a run that keeps no heat.
    pub fn panel(scene: &Scene, here: Place, room: Room) -> Option<Panel> {
        let Scene { seen, look, .. } = scene;
        let mut lines = Vec::new();
        for &table in &seen.tables {
            let status = seen.in_force.status(table)?;
            let is_here = here == Place::Table(table);
            let style = if is_here {
                Ink::Gold.bold()
            } else {
                Ink::Text.into()
            };
            let name = look.span(&names::table(table), style);
            let is_roomy = name.width() + seat(status, look, true).width() < room.width.into();
            lines.push(justify(name, seat(status, look, is_roomy), room.width));
        }
        let height = lines.len() as u16;
        Some(Panel::new(say!("panel-heat"), height, Self(Lines(lines))))
    }
}

impl Widget for HeatList {
    fn render(self, area: Rect, buf: &mut Buffer) {
        self.0.render(area, buf);
    }
}

/// For the stage's border, if it fits `width`.
pub fn caption(scene: &Scene, table: Table, width: u16) -> Option<Line<'static>> {
    let mut line = Line::from(" ");
    line.extend(seat(
        scene.seen.in_force.status(table)?,
        &scene.look,
        width >= 20,
    ));
    line.push_span(" ");
    (line.width() <= width.into()).then_some(line)
}

/// Until when the player is barred, in few words.
pub fn barred(until: Day) -> Phrase {
    if until > Day::LAST {
        return say!("seat-banned");
    }
    say!("seat-barred", day = until)
}

/// The streak at a table, if there is one; then what stands in the way there, or else its heat.
fn seat(status: TableStatus, look: &Look, is_roomy: bool) -> Line<'static> {
    if let Some(day) = status.barred_until {
        return look.span(&barred(day), Ink::Loss).into();
    }
    let streak = match status.streak {
        ..=1 => String::new(),
        times if is_roomy => look.words(&say!("seat-streak", times = times)) + " ",
        times => format!("×{times} "),
    };
    let mut line = Line::from(Span::styled(streak, Ink::Gain.bold()));
    if let Some(heat) = status.heat {
        line.extend(nudge::pips(heat, heat.now));
    } else if let Some(left) = status.rounds_left {
        line.push_span(look.span(&say!("seat-matches", left = left), Ink::Dim));
    }
    line
}
