//! The day, the money, and how near the next collection is to being covered.

use crate::rules::modes::hustle::HustleView;
use crate::rules::{Day, Won};
use crate::text::figures::Figure;
use crate::text::hustle::starts;
use crate::ui::prelude::*;

/// The bar is left out where it would be narrower than this.
const LEAST_BAR: u16 = 6;
const STANDING: u16 = 22;

pub struct Header<'a> {
    pub scene: &'a Scene,
    pub view: &'a HustleView,
    pub title: Option<Phrase>,
    /// What the round on the table would add to the take.
    pub pending: Won,
}

/// The three amounts with their words, all written in one way.
struct Amounts {
    cash: String,
    due: String,
    standing: String,
}

impl Header<'_> {
    fn in_reach(&self) -> Won {
        self.view.purse.cash + self.view.take() + self.pending
    }

    /// How much of what is due is not yet within reach.
    fn short(&self) -> Won {
        let from_baek = self.view.short_of_baek(self.pending);
        (self.view.next_due().amount - self.in_reach()).max(from_baek)
    }

    /// What is due and when, from the fullest wording to the briefest. Each lacks its amount.
    fn due_wordings(&self) -> [Phrase; 3] {
        let view = self.view;
        let day = view.next_due().day;
        let is_raised = view.stretch.raised_to.is_some() && !view.is_collected();
        let fullest = if is_raised {
            say!("hustle-promised")
        } else {
            say!("hustle-due")
        };
        [
            fullest.with("nights", view.day.until(day)),
            say!("hustle-due-on", day = day),
            say!("hustle-due-brief"),
        ]
    }

    /// The cash gives its label up to a title.
    fn worded(&self, due: Phrase, notation: Notation) -> Amounts {
        let Self { scene, view, .. } = *self;
        let look = &scene.look;
        let write = |amount| notation.write_with_unit(Figure::won(amount), look);
        let standing = if self.short() > Won::ZERO {
            say!("hustle-short", amount = write(self.short()))
        } else if view.owed_to_baek().is_some() || view.is_collected() {
            say!("hustle-covered", tips = 0)
        } else {
            say!("hustle-covered", tips = view.surplus_tips(self.in_reach()))
        };
        let mut cash = write(scene.cash.value());
        if self.title.is_none() {
            cash = look.words(&say!("hustle-cash", cash = cash));
        }
        Amounts {
            cash,
            due: look.words(&due.with("amount", write(view.next_due().amount))),
            standing: look.words(&standing),
        }
    }

    /// The fullest that fit `width`.
    fn amounts(&self, width: u16) -> Amounts {
        let fits = |amounts: &Amounts| {
            columns(&amounts.cash) <= width / 2
                && columns(&amounts.due) + columns(&amounts.standing) + 2 <= width
        };
        let in_notation = |notation| {
            let [fullest, shorter, briefest] = self.due_wordings();
            let worded = |due| self.worded(due, notation);
            let fitting = [fullest, shorter].into_iter().map(worded).find(fits);
            fitting.unwrap_or_else(|| worded(briefest))
        };
        Notation::first_fitting(in_notation, fits)
    }

    fn render_day(&self, cash: String, area: Rect, buf: &mut Buffer) {
        let Self { scene, view, .. } = *self;
        let look = &scene.look;
        let tips = look.span(
            &say!("hustle-tips-held", count = view.tips),
            Ink::Gold.bold(),
        );
        let money = Span::styled(cash, Ink::Text.bold()) + "  ".into() + tips;

        let room = area.width.saturating_sub(money.width() as u16 + 2);
        let day = if view.is_endless() {
            say!("hustle-day-alone", day = view.day)
        } else {
            say!("hustle-day", day = view.day, last = Day::LAST)
        };
        let short_day = say!("hustle-day-alone", day = view.day);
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

    fn render_due(&self, due: String, standing: String, area: Rect, buf: &mut Buffer) {
        let view = self.view;
        let next = view.next_due();
        let in_reach = self.in_reach();
        let ink = if next.day == view.day {
            Ink::Warn
        } else {
            Ink::Text
        };
        let due = due.fg(ink);
        let standing = standing.fg(if self.short() > Won::ZERO {
            ink
        } else {
            Ink::Gain
        });

        // The bar keeps its length as the shortfall changes.
        let room = STANDING.min(area.width.saturating_sub(due.width() as u16));
        let widths = [
            Length(due.width() as u16),
            Fill(1),
            Length(room.max(standing.width() as u16)),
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
            progress.render(
                Rect {
                    width: bar.width - 1,
                    ..bar
                },
                buf,
            );
        }
    }
}

impl Widget for Header<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let [day, due] = Layout::vertical([1, 1]).areas(area.inner(Margin::new(1, 0)));
        let amounts = self.amounts(day.width);
        self.render_day(amounts.cash, day, buf);
        self.render_due(amounts.due, amounts.standing, due, buf);
    }
}
