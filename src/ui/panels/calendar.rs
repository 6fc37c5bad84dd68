//! The thirty days, with what falls on each.

use strum::VariantArray;

use crate::rules::calendar::Weekday;
use crate::rules::modes::campaign::{Standing, numbers};
use crate::rules::{Day, Seen, Table};
use crate::text::figures::grouped;
use crate::text::{Phrase, campaign as words, say};
use crate::ui::draw::{Ink, Look};
use crate::ui::widgets::{Line, Row, Sheet, Value};

/// The campaign's weeks are listed below the month if `rows` is no object.
pub fn lines(seen: &Seen, look: &Look, width: u16, rows: usize) -> Option<Vec<Line>> {
    let today = seen.town.as_ref()?.day;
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
                    _ if seen.campaign.is_some() && numbers().period(day).last_day == day => {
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
    let periods = seen
        .campaign
        .iter()
        .filter(|_| rows == usize::MAX)
        .flat_map(|campaign| periods(campaign, look, width));
    Some(
        [heading]
            .into_iter()
            .chain(weeks)
            .chain([key])
            .chain(periods)
            .collect(),
    )
}

/// Each period still to run, with its collection, its limit and its house rule.
fn periods(standing: &Standing, look: &Look, width: u16) -> Vec<Line> {
    let ahead = numbers()
        .periods
        .iter()
        .filter(|period| period.last_day >= standing.day);
    let described = ahead.flat_map(|period| {
        let rule = standing.house_rule(period.last_day).map(|rule| {
            say!(
                "calendar-rule",
                name = words::rule_name(rule),
                does = words::rule_description(rule)
            )
        });
        let rows = [
            Row::Gap,
            Row::heading(say!(
                "calendar-mark",
                day = period.last_day,
                mark = period.mark
            )),
        ];
        rows.into_iter()
            .chain([
                Row::new(
                    say!("calendar-limit"),
                    Value::Won(standing.top_stake_in(*period, Table::Chinchiro)),
                ),
                Row::new(
                    say!("calendar-target"),
                    Value::Words(Phrase::verbatim(grouped(period.poker_target))),
                ),
            ])
            .chain(rule.map(Row::note))
    });
    Sheet {
        title: say!("panel-calendar"),
        rows: described.collect(),
    }
    .lines(look, width)
}
