//! The Saturday draw.

use crate::rules::lottery::LotteryEvent;
use crate::rules::lottery::Ticket;
use crate::rules::{Event, Won};
use crate::ui::art::Balls;
use crate::ui::motion::Timer;
use crate::ui::panels::ticket_list;
use crate::ui::prelude::*;

/// The most rows that the balls take.
const BALLS_HEIGHT: u16 = 20;
/// The rows that the tickets leave to the balls, if they can.
const LEAST_BALLS_HEIGHT: u16 = 5;

/// How much is said beside a ticket of how it did.
#[derive(Clone, Copy)]
enum ResultForm {
    /// `★ wins ₩100,000`
    Prize,
    /// `★ wins`
    Word,
    /// `★`
    Mark,
}

impl ResultForm {
    /// With the ticket's numbers.
    fn width(self) -> u16 {
        match self {
            Self::Prize => 36,
            Self::Word => 25,
            Self::Mark => 18,
        }
    }

    fn on(self, ticket: Ticket, look: &Look) -> Span<'static> {
        let won = Ink::Gold.bold();
        match (self, ticket.prize()) {
            (Self::Mark, Won::ZERO) => "✗".fg(Ink::Loss),
            (Self::Prize | Self::Word, Won::ZERO) => look.span(&say!("line-blank"), Ink::Loss),
            (Self::Prize, prize) => look.span(&say!("draw-prize", prize = prize), won),
            (Self::Word, _) => look.span(&say!("tickets-won"), won),
            (Self::Mark, _) => Span::styled("★", won),
        }
    }
}

/// The balls, with the player's tickets below them, marked as each ball comes out. After the last,
/// each is marked as won or lost.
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

    /// How many tickets go in a row of `area`: as few as leave the balls their room.
    fn across(&self, form: ResultForm, area: Rect) -> Option<u16> {
        let rows = area.height.saturating_sub(LEAST_BALLS_HEIGHT);
        let most = area.width / form.width();
        (1..=most).find(|across| across * rows >= self.tickets.len() as u16)
    }

    /// The fullest form that there is room for, and how many tickets then go in a row.
    fn arrangement(&self, area: Rect) -> (ResultForm, u16) {
        let mut forms = [ResultForm::Prize, ResultForm::Word, ResultForm::Mark].into_iter();
        let fitting = forms.find_map(|form| Some((form, self.across(form, area)?)));
        fitting.unwrap_or((
            ResultForm::Mark,
            (area.width / ResultForm::Mark.width()).max(1),
        ))
    }

    fn line(&self, ticket: Ticket, form: ResultForm) -> Line<'static> {
        let numbers = ticket_list::numbers(ticket, |number| self.balls.is_out(number));
        if !self.balls.are_all_out() {
            return numbers;
        }
        numbers + Span::raw(" ") + form.on(ticket, self.balls.look)
    }
}

impl Widget for LotteryDraw<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let (form, across) = self.arrangement(area);
        let lines = self.tickets.chunks(across.into());
        let rows = (lines.len() as u16).min(area.height.saturating_sub(1));
        let area = middle(area, area.width, BALLS_HEIGHT + rows);
        let [top, below] = Layout::vertical([Fill(1), Length(rows)]).areas(area);
        let below = middle(below, form.width() * across, rows);
        let columns = Layout::horizontal(vec![form.width(); across.into()]);
        for (row, tickets) in below.rows().zip(lines) {
            for (ticket, place) in tickets.iter().zip(row.layout_vec(&columns)) {
                Label::new(self.line(*ticket, form)).render(place, buf);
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
            "      03 11 24 37 45",
        ];
        assert_eq!(rows, expected);
    }

    #[test]
    fn every_ticket_is_marked_won_or_lost_in_any_room() {
        let numbers = |numbers: [u64; 5]| TicketNumbers::try_from(numbers.to_vec()).unwrap();
        let drawn = numbers([3, 11, 24, 37, 45]);
        let tickets = &[[3, 11, 24, 40, 50], [1, 2, 3, 4, 11]].map(|picks| Ticket {
            numbers: numbers(picks),
            draw_day: Day(6),
            last_day: Day(8),
            drawn: Some(drawn),
        });
        let below_the_balls = |width, height| {
            let balls = Balls {
                numbers: drawn.get(),
                motion: None,
                look: &look(),
            };
            let rows = draw(width, height, |area, buf| {
                LotteryDraw { balls, tickets }.render(area, buf)
            });
            rows[5..].join("\n")
        };
        assert_eq!(
            below_the_balls(36, 7),
            "03 11 24 40 50 ★ wins ₩100,000\n01 02 03 04 11 no prize"
        );
        assert_eq!(
            below_the_balls(50, 6),
            "03 11 24 40 50 ★ wins    01 02 03 04 11 no prize"
        );
        assert_eq!(below_the_balls(36, 6), "03 11 24 40 50 ★  01 02 03 04 11 ✗");
    }
}
