//! How the player stands at each table: the heat, the streak, and what is in the way.

use super::{Panel, Room};
use crate::rules::seen::{Heat, TableStatus};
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

/// For the stage's border: the streak, and the heat against the safe limit, as fully as fits
/// `width`.
pub fn caption(scene: &Scene, table: Table, width: u16) -> Option<Line<'static>> {
    let look = &scene.look;
    let status = scene.seen.in_force.status(table)?;
    let form = |is_roomy: bool| {
        let mut line = Line::from(" ");
        match status.heat.filter(|_| status.barred_until.is_none()) {
            Some(heat) => {
                let words = match is_roomy {
                    true => say!("seat-heat-safe", heat = heat.now, safe = heat.safe),
                    false => say!("seat-heat", heat = heat.now),
                };
                line.extend([streak(status, look, is_roomy), look.span(&words, ink(heat))]);
            }
            None if status.barred_until.is_some() => line.extend(seat(status, look, false)),
            None => line.extend(seat(status, look, is_roomy)),
        }
        line + Span::raw(" ")
    };
    let mut forms = [true, false].into_iter().map(form);
    forms.find(|line| line.width() <= width.into())
}

/// Red once the next nudge could be caught.
pub fn ink(heat: Heat) -> Ink {
    match heat.now {
        now if now >= heat.safe => Ink::Loss,
        0 => Ink::Dim,
        _ => Ink::Gold,
    }
}

/// What the streak multiplies the next win by, and a space; or nothing.
fn streak(status: TableStatus, look: &Look, is_roomy: bool) -> Span<'static> {
    let words = match status.streak {
        ..=1 => String::new(),
        times if is_roomy => look.words(&say!("seat-streak", times = times)) + " ",
        times => format!("×{times} "),
    };
    Span::styled(words, Ink::Gain.bold())
}

/// The streak at a table, if there is one; then what stands in the way there, or else its heat.
fn seat(status: TableStatus, look: &Look, is_roomy: bool) -> Line<'static> {
    if let Some(day) = status.barred_until {
        let words = if is_roomy && day <= Day::LAST {
            say!("seat-barred", day = day)
        } else {
            say!("seat-banned")
        };
        return look.span(&words, Ink::Loss).into();
    }
    let mut line = Line::from(streak(status, look, is_roomy));
    if let Some(heat) = status.heat {
        if is_roomy {
            line.extend(nudge::gauge(heat, heat.now) + Span::raw(" "));
        }
        line.push_span(Span::styled(heat.now.to_string(), ink(heat).bold()));
    } else if let Some(left) = status.rounds_left {
        line.push_span(look.span(&say!("seat-matches", left = left), Ink::Dim));
    }
    line
}
