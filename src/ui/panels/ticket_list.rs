//! The lottery tickets in the player's pocket.

use ratatui::widgets::{Cell, Row, Table};

use super::{Panel, Room};
use crate::rules::Won;
use crate::rules::lottery::Ticket;
use crate::rules::town::Town;
use crate::ui::prelude::*;

/// Any wider, and the days would be far from their numbers.
const WIDEST: u16 = 32;
const DAY_WIDTH: u16 = 5;

/// Each ticket's numbers, its draw, its last day and any prize.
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
        let column = |words: Phrase, ink| {
            let line = look.span(&words, ink).into_right_aligned_line();
            fit(line, Size::new(DAY_WIDTH, 1))
        };
        let mut rows = Vec::new();
        for ticket in &town.lottery.tickets {
            let prize = ticket.prize();
            let is_urgent = prize > Won::ZERO && ticket.last_day == town.day;
            let ends = if is_urgent { Ink::Warn } else { Ink::Dim };
            rows.push(Row::new([
                numbers(*ticket, |_| true),
                column(say!("day-short", day = ticket.draw_day), Ink::Accent),
                column(say!("day-short", day = ticket.last_day), ends),
            ]));
            if prize > Won::ZERO {
                let won = say!("tickets-prize", prize = prize);
                for line in look.lines(&won, room.width.min(WIDEST), Ink::Gold.bold()) {
                    rows.push(Row::new([Cell::new(line).column_span(3)]));
                }
            }
        }
        if rows.len() < room.rows {
            let draw = column(say!("tickets-draw"), Ink::Dim);
            let ends = column(say!("tickets-ends"), Ink::Dim);
            rows.insert(0, Row::new([Line::default(), draw, ends]));
        }
        Self { rows }
    }
}

impl Widget for TicketList {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let [area, _] = Layout::horizontal([Length(WIDEST), Fill(1)]).areas(area);
        let table = Table::new(self.rows, [Fill(1), Length(DAY_WIDTH), Length(DAY_WIDTH)]);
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
