//! The thirty days, with what falls on each.

use strum::VariantArray;

use crate::rules::calendar::Weekday;
use crate::rules::{Day, Seen};
use crate::text::{Phrase, say};
use crate::ui::draw::{Ink, Look};
use crate::ui::widgets::Line;

pub fn lines(seen: &Seen, look: &Look, width: u16) -> Option<Vec<Line>> {
    let today = seen.town.as_ref()?.day;
    let schedule = seen.schedule.as_ref();
    let cell = (width / 7).min(5);
    // In narrow cells, Sunday moves over to clear the mark on Saturday.
    let end = |column: u16| column * cell - 1 + u16::from(column == 7 && cell < 4);
    let heading = (1..)
        .zip(Weekday::VARIANTS)
        .fold(Line::default(), |line, (column, weekday)| {
            line.ending_at(
                end(column),
                look.words(&Phrase::of("weekday-short", weekday.into())),
                Ink::Dim,
            )
        });
    let days: Vec<Day> = Day::all().collect();
    let weeks = days.chunks(Weekday::VARIANTS.len()).map(|week| {
        (1..)
            .zip(week)
            .fold(Line::default(), |line, (column, &day)| {
                let (mark, ink) = match day {
                    Day::LAST => ("!", Ink::Loss),
                    _ if schedule.is_some_and(|schedule| schedule.collects_on(day)) => {
                        ("!", Ink::Loss)
                    }
                    _ if day.has_draw() => ("•", Ink::Accent),
                    _ => (" ", Ink::Text),
                };
                let pen = match day {
                    _ if day == today => Ink::Gold.reversed(),
                    _ if day < today => Ink::Dim.into(),
                    _ => ink.bold(),
                };
                line.ending_at(end(column), format!("{:2}", day.0), pen)
                    .and(mark, ink)
            })
    });
    let key = Line::of("• ", Ink::Accent)
        .and(look.words(&say!("calendar-draw")), Ink::Dim)
        .and("  ! ", Ink::Loss)
        .and(look.words(&say!("calendar-collection")), Ink::Dim);

    Some([heading].into_iter().chain(weeks).chain([key]).collect())
}
