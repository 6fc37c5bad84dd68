//! The day, the money, and how near the next collection is to being covered.

use crate::rules::modes::hustle::HustleView;
use crate::rules::{Day, Won};
use crate::text::hustle::starts;
use crate::ui::prelude::*;

/// The bar is left out where it would be narrower than this.
const LEAST_BAR: u16 = 6;
const WIDE: u16 = 60;

pub struct Header<'a> {
    pub scene: &'a Scene,
    pub view: &'a HustleView,
    pub title: Option<Phrase>,
    /// What the round on the table would add to the take.
    pub pending: Won,
}

impl Header<'_> {
    fn render_day(&self, area: Rect, buf: &mut Buffer) {
        let Self { scene, view, .. } = *self;
        let look = &scene.look;
        let cash = say!("hustle-cash", cash = scene.cash.value());
        let cash = look.fitted(&cash, area.width / 2 - 2);
        let tips = look.span(
            &say!("hustle-tips-held", count = view.tips),
            Ink::Gold.bold(),
        );
        let money = Span::styled(cash, Ink::Text.bold()) + "  ".into() + tips;

        let room = area.width.saturating_sub(money.width() as u16 + 1);
        let day = if view.is_endless() {
            say!("hustle-endless-day", day = view.day)
        } else {
            say!("hustle-day", day = view.day, last = Day::LAST)
        };
        let short_day = say!("day-short", day = view.day);
        let dotted =
            |first: &Phrase, second| say!("hustle-dotted", first = first.clone(), second = second);
        let mut wordings = Vec::new();
        if let Some(title) = &self.title {
            wordings.push(dotted(&day, title.clone()));
            wordings.push(dotted(&short_day, title.clone()));
        } else {
            wordings.push(dotted(&day, starts::title(view)));
        }
        wordings.extend([day, short_day]);
        let day = Span::styled(look.first_fitting(&wordings, room), Ink::Accent.bold());
        Label::new(justify(day, money, area.width)).render(area, buf);
    }

    fn render_due(&self, area: Rect, buf: &mut Buffer) {
        let Self { scene, view, .. } = *self;
        let look = &scene.look;
        let next = view.next_due();
        let nights = view.day.until(next.day);
        let due = if area.width >= WIDE {
            let is_raised = view.stretch.raised_to.is_some() && !view.is_collected();
            let words = if is_raised {
                say!("hustle-promised")
            } else {
                say!("hustle-due")
            };
            words.with("nights", nights).with("amount", next.amount)
        } else {
            say!("status-due-short", day = next.day, amount = next.amount)
        };
        let ink = if nights == 0 { Ink::Warn } else { Ink::Text };
        let due = Span::styled(look.fitted(&due, area.width / 2), ink);

        let in_reach = view.purse.cash + view.take() + self.pending;
        let from_baek = view.short_of_baek(self.pending);
        let (standing, ink) = match (next.amount - in_reach).max(from_baek) {
            short if short > Won::ZERO => (say!("hustle-short", amount = short), ink),
            _ if view.owed_to_baek().is_some() || view.is_collected() => {
                (say!("hustle-covered", tips = 0), Ink::Gain)
            }
            _ => (
                say!("hustle-covered", tips = view.surplus_tips(in_reach)),
                Ink::Gain,
            ),
        };
        let room = (area.width / 3).max(16);
        let standing = Span::styled(look.fitted(&standing, room), ink);

        let widths = [
            Length(due.width() as u16),
            Fill(1),
            Length(room.min(20).max(standing.width() as u16 + 1)),
        ];
        let [left, bar, right] = Layout::horizontal(widths).areas(area);
        Label::new(due).render(left, buf);
        Label::right(standing).render(right, buf);
        if bar.width >= LEAST_BAR {
            let share = |amount: Won| amount.0 as f64 / next.amount.0 as f64;
            let progress = ProgressBar {
                done: Level(share(view.purse.cash), Ink::Gain),
                within_reach: Level(share(in_reach), Ink::Gold),
            };
            progress.render(bar, buf);
        }
    }
}

impl Widget for Header<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let [day, due] = Layout::vertical([1, 1]).areas(area.inner(Margin::new(1, 0)));
        self.render_day(day, buf);
        self.render_due(due, buf);
    }
}
