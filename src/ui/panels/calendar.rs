//! The thirty days, with what falls on each.

use ratatui::widgets::{Cell, Row, Table};
use strum::VariantArray;

use super::{Panel, Room};
use crate::rules::calendar::Weekday;
use crate::rules::{Day, Seen};
use crate::ui::prelude::*;

const WEEK: usize = Weekday::VARIANTS.len();

pub struct Calendar {
    rows: Vec<Row<'static>>,
}

impl Calendar {
    /// `None` for a run that has no days.
    pub fn panel(seen: &Seen, look: &Look, room: Room) -> Option<Panel> {
        let today = seen.town.as_ref()?.day;
        let heading = Weekday::VARIANTS.iter().map(|weekday| {
            let name = look.span(&Phrase::of("weekday-short", weekday.into()), Ink::Dim);
            (name + " ".into()).right_aligned()
        });
        let mut rows = vec![Row::new(heading)];
        let days: Vec<Day> = Day::all().collect();
        for week in days.chunks(WEEK) {
            rows.push(week.iter().map(|day| cell(*day, today, seen)).collect());
        }
        let legend = Line::from(vec![
            "• ".fg(Ink::Accent),
            look.span(&say!("calendar-draw"), Ink::Dim),
            "  ! ".fg(Ink::Loss),
            look.span(&say!("calendar-collection"), Ink::Dim),
        ]);
        let legend = fit(legend, Size::new(room.width, 1));
        rows.push(Row::new([Cell::new(legend).column_span(WEEK as u16 + 1)]));
        Some(Panel::new(
            say!("panel-calendar"),
            rows.len() as u16,
            Self { rows },
        ))
    }
}

fn cell(day: Day, today: Day, seen: &Seen) -> Line<'static> {
    let is_collection =
        day == Day::LAST || seen.schedule.iter().any(|month| month.collects_on(day));
    let (mark, ink) = match day {
        _ if is_collection => ("!", Ink::Loss),
        _ if day.has_draw() => ("•", Ink::Accent),
        _ => (" ", Ink::Text),
    };
    let style = match day.cmp(&today) {
        std::cmp::Ordering::Less => Ink::Dim.into(),
        std::cmp::Ordering::Equal => Ink::Gold.highlighted(),
        std::cmp::Ordering::Greater => ink.bold(),
    };
    (Span::styled(format!("{:2}", day.0), style) + mark.fg(ink)).right_aligned()
}

impl Widget for Calendar {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let day = (area.width / WEEK as u16).min(5);
        let mut widths = vec![Constraint::Length(day); WEEK - 1];
        // In narrow columns, Sunday moves over to clear the mark on Saturday.
        widths.extend([Constraint::Length(day.max(4)), Constraint::Fill(1)]);
        Widget::render(Table::new(self.rows, widths).column_spacing(0), area, buf);
    }
}
