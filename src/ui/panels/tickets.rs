//! The lottery tickets in the player's pocket.

use crate::rules::Won;
use crate::rules::lottery::{self, Ticket};
use crate::rules::town::Town;
use crate::text::{Phrase, say};
use crate::ui::draw::{Ink, Look};
use crate::ui::widgets::{Line, lines};

pub fn contents(town: &Town, look: &Look, width: u16, rows: usize) -> (Phrase, Vec<Line>) {
    let tickets = &town.lottery.tickets;
    let title = say!(
        "panel-tickets",
        held = tickets.len(),
        most = lottery::MOST_TICKETS
    );
    if tickets.is_empty() {
        let none = match town.day.next_draw() {
            Some(day) => say!("tickets-none", day = day),
            None => say!("tickets-over"),
        };
        return (title, lines::wrapped(look, &none, width, Ink::Dim));
    }
    let (draw_end, end) = (width.min(32).saturating_sub(5), width.min(32));
    let heading = Line::default()
        .ending_at(draw_end, look.words(&say!("tickets-draw")), Ink::Dim)
        .ending_at(end, look.words(&say!("tickets-ends")), Ink::Dim);
    let mut all = Vec::new();
    for ticket in tickets {
        let day = |day| look.words(&say!("day-short", day = day));
        let urgent = if ticket.last_day == town.day && ticket.prize() > Won::ZERO {
            Ink::Warn
        } else {
            Ink::Dim
        };
        let line =
            numbers(*ticket, |_| true).ending_at(draw_end, day(ticket.draw_day), Ink::Accent);
        all.push(line.ending_at(end, day(ticket.last_day), urgent));
        if ticket.prize() > Won::ZERO {
            all.extend(lines::wrapped(
                look,
                &say!("tickets-prize", prize = ticket.prize()),
                width,
                Ink::Gold.bold(),
            ));
        }
    }
    if all.len() < rows {
        all.insert(0, heading);
    }
    (title, all)
}

/// A ticket's numbers, with those that were drawn marked once they are `out` of the machine.
pub fn numbers(ticket: Ticket, out: impl Fn(u8) -> bool) -> Line {
    ticket
        .numbers
        .get()
        .into_iter()
        .fold(Line::default(), |line, number| {
            let pen = match ticket.drawn {
                Some(drawn) if drawn.contains(number) && out(number) => Ink::Gold.reversed(),
                Some(_) => Ink::Dim.into(),
                None => Ink::Text.into(),
            };
            let line = if line.0.is_empty() {
                line
            } else {
                line.and(" ", Ink::Text)
            };
            line.and(format!("{number:02}"), pen)
        })
}
