//! The lottery tickets in the player's pocket.

use ratatui::widgets::{Cell, Row, Table};

use super::{Panel, Room};
use crate::rules::Won;
use crate::rules::lottery::Ticket;
use crate::rules::town::Town;
use crate::ui::prelude::*;

/// Any wider, and the days would be far from their numbers.
const WIDEST: u16 = 32;
const STATE_WIDTH: u16 = 10;

/// Each ticket's numbers, with the days of its draw and of its last claim, or else how it did.
pub struct TicketList {
    rows: Vec<Row<'static>>,
}

impl TicketList {
    pub fn panel(town: &Town, most: usize, look: &Look, room: Room) -> Panel {
        let held = town.lottery.tickets.len();
        let title = say!("panel-tickets", held = held, most = most);
        if held == 0 {
            let none = match town.day.next_draw() {
                Some(day) => say!("tickets-none", day = day),
                None => say!("tickets-over"),
            };
            return Panel::of_lines(title, look.lines(&none, room.width, Ink::Dim));
        }
        let list = Self::new(town, look, room);
        Panel::new(title, list.rows.len() as u16, list)
    }

    fn new(town: &Town, look: &Look, room: Room) -> Self {
        let across =
            |line: Line<'static>| Row::new([Cell::new(line.right_aligned()).column_span(2)]);
        let tickets = &town.lottery.tickets;
        let mut rows = Vec::new();
        for &ticket in tickets {
            let state = state(ticket, look).into_right_aligned_line();
            let state = fit(state, Size::new(STATE_WIDTH, 1));
            rows.push(Row::new([numbers(ticket, |_| true), state]));
            if ticket.prize() > Won::ZERO {
                let is_urgent = ticket.last_day == town.day;
                let ink = if is_urgent { Ink::Warn } else { Ink::Gold };
                let won = say!(
                    "tickets-prize",
                    prize = ticket.prize(),
                    day = ticket.last_day
                );
                let lines = look.lines(&won, room.width.min(WIDEST), ink.bold());
                rows.extend(lines.into_iter().map(across));
            }
        }
        // Those that have been drawn come first, and the heading is not about them.
        let undrawn = tickets.iter().filter(|it| it.drawn.is_none()).count();
        if undrawn > 0 && rows.len() < room.rows {
            let heading = look.span(&say!("tickets-heading"), Ink::Dim);
            rows.insert(rows.len() - undrawn, across(heading.into()));
        }
        Self { rows }
    }
}

fn state(ticket: Ticket, look: &Look) -> Span<'static> {
    match (ticket.drawn, ticket.prize()) {
        (None, _) => {
            let days = say!(
                "tickets-days",
                draw = ticket.draw_day,
                last = ticket.last_day
            );
            look.span(&days, Ink::Accent)
        }
        (Some(_), Won::ZERO) => look.span(&say!("line-blank"), Ink::Loss),
        (Some(_), _) => look.span(&say!("tickets-won"), Ink::Gold.bold()),
    }
}

impl Widget for TicketList {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let [area, _] = Layout::horizontal([Length(WIDEST), Fill(1)]).areas(area);
        let table = Table::new(self.rows, [Fill(1), Length(STATE_WIDTH)]);
        Widget::render(table.column_spacing(0), area, buf);
    }
}

/// A ticket's numbers. Those that were drawn are marked once they are out of the machine.
pub fn numbers(ticket: Ticket, is_out: impl Fn(u8) -> bool) -> Line<'static> {
    let mut line = Line::default();
    for number in ticket.numbers.get() {
        let style = match ticket.drawn {
            Some(drawn) if drawn.contains(number) && is_out(number) => Ink::Gold.highlighted(),
            Some(_) => Ink::Dim.into(),
            None => Ink::Text.into(),
        };
        line.extend([Span::styled(format!("{number:02}"), style), Span::raw(" ")]);
    }
    line.spans.pop();
    line
}
