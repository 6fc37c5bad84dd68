//! The Saturday draw.

use crate::rules::Event;
use crate::rules::lottery::LotteryEvent;
use crate::rules::lottery::Ticket;
use crate::ui::art::Balls;
use crate::ui::motion::Timer;
use crate::ui::panels::ticket_list;
use crate::ui::prelude::*;

const TICKET_WIDTH: u16 = 18;
/// The most rows that the balls take.
const BALLS_HEIGHT: u16 = 20;

/// The balls, with the player's tickets below them, marked as each ball comes out.
pub struct LotteryDraw<'a> {
    balls: Balls<'a>,
    tickets: &'a [Ticket],
}

impl<'a> LotteryDraw<'a> {
    /// `None` unless `event` is a draw.
    pub fn of(event: &'a Event, motion: Option<Timer>, look: &'a Look) -> Option<Self> {
        let Event::Lottery(LotteryEvent::Drawn { draw, tickets }) = event else {
            return None;
        };
        let balls = Balls {
            numbers: draw.numbers.get(),
            motion,
            look,
        };
        Some(Self { balls, tickets })
    }
}

impl Widget for LotteryDraw<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let across = (area.width / TICKET_WIDTH).max(1);
        let lines = self.tickets.chunks(across.into());
        let rows = (lines.len() as u16).min(area.height.saturating_sub(1));
        let area = middle(area, area.width, BALLS_HEIGHT + rows);
        let [top, below] = Layout::vertical([Fill(1), Length(rows)]).areas(area);
        for (row, tickets) in below.rows().zip(lines) {
            let row = middle(row, TICKET_WIDTH * tickets.len() as u16, 1);
            let places = row.layout_vec(&Layout::horizontal(vec![TICKET_WIDTH; tickets.len()]));
            for (ticket, place) in tickets.iter().zip(places) {
                let numbers = ticket_list::numbers(*ticket, |number| self.balls.is_out(number));
                Label::centered(numbers).render(place, buf);
            }
        }
        self.balls.render(top, buf);
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;
    use crate::rules::Day;
    use crate::rules::lottery::TicketNumbers;
    use crate::ui::testing::{draw, look};

    #[test]
    fn half_way_through_three_balls_are_out() {
        let numbers = TicketNumbers::try_from(vec![3, 11, 24, 37, 45]).unwrap();
        let mut timer = Timer::new(Duration::from_secs(2));
        timer.tick(Duration::from_secs(1));
        let balls = Balls {
            numbers: numbers.get(),
            motion: Some(timer),
            look: &look(),
        };
        let tickets = &[Ticket {
            numbers,
            draw_day: Day(6),
            last_day: Day(13),
            drawn: Some(numbers),
        }];
        let rows = draw(30, 4, |area, buf| {
            LotteryDraw { balls, tickets }.render(area, buf)
        });
        let expected = [
            "╭────╮╭────╮╭────╮╭────╮╭────╮",
            "│ 03 ││ 11 ││ 24 ││ ·· ││ ·· │",
            "╰────╯╰────╯╰────╯╰────╯╰────╯",
            "        03 11 24 37 45",
        ];
        assert_eq!(rows, expected);
    }
}
