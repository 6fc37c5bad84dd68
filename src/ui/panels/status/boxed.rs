//! The inside of the status panel's border: the money, over what is coming.

use super::figures;
use crate::rules::books::Account;
use crate::rules::seen::Hours;
use crate::rules::town::{OPENING_DEBT, Town};
use crate::rules::{Day, Won};
use crate::text::{names, story};
use crate::ui::Stat;
use crate::ui::prelude::*;

/// The most that the cash takes, with its last change.
const CASH_WIDTH: u16 = 36;
/// The least that is left for the debt.
const DEBT_WIDTH: u16 = 20;
const SHORTEST_BAR: u16 = 5;

pub fn render(scene: &Scene, stats: &[Stat], area: Rect, buf: &mut Buffer) {
    let Scene { seen, look, .. } = scene;
    if !scene.has_money() {
        let lines = figures::stat_lines(look, stats, stats.len().div_ceil(2), area.width);
        return Lines(lines.into()).render(area, buf);
    }
    let [top, bottom] = Layout::vertical([Length(1); 2]).areas(area);
    let Some(town) = &seen.town else {
        Label::new(cash_and_change(scene, Notation::Full, top.width)).render(top, buf);
        let net = say!("status-net", net = scene.books.now().actual);
        return Words::new(look, &net, Ink::Dim).render(bottom, buf);
    };
    if !town.signed {
        return Words::new(look, &say!("status-unsigned"), Ink::Dim).render(top, buf);
    }

    let hours = seen.hours.map(|day| hours(look, day));
    let hours = hours.unwrap_or_default();
    let [money, clock] = Layout::horizontal([Fill(1), Length(hours.width() as u16)]).areas(top);
    Label::new(hours).render(clock, buf);
    let cash_width = money.width.saturating_sub(DEBT_WIDTH).min(CASH_WIDTH);
    let notation = Notation::fullest(|notation| {
        figures::cash(scene, notation).width() < cash_width.into()
            && figures::debt(scene, notation).width() < (money.width - cash_width).into()
    });
    let debt = figures::debt(scene, notation);
    let debt_width = (debt.width().max(16) as u16 + 1).min(money.width - cash_width);
    let widths = [Length(cash_width), Length(debt_width), Fill(1)];
    let [cash_area, debt_area, rest] = Layout::horizontal(widths).areas(money);
    Label::new(cash_and_change(scene, notation, cash_width)).render(cash_area, buf);
    Label::new(debt).render(debt_area, buf);
    if seen.schedule.is_none() {
        repaid(scene).render(rest, buf);
    }

    let (news, style) = match (&seen.schedule, seen.ending) {
        (_, Some(ending)) => (names::ending(ending), Ink::Dim.into()),
        (None, None) => news(scene, town),
        (Some(_), None) if seen.purse.clears_debt() => (say!("warning-clears"), Ink::Warn.bold()),
        (Some(schedule), None) => {
            return render_collection(scene, schedule.today, notation, bottom, buf);
        }
    };
    Words::new(look, &notation.phrase(&news, look), style).render(bottom, buf);
}

/// The change is left out if it does not fit `width`.
fn cash_and_change(scene: &Scene, notation: Notation, width: u16) -> Line<'static> {
    let cash = figures::cash(scene, notation);
    let change = notation.words(&say!("net", net = scene.gained), &scene.look);
    let fits = cash.width() as u16 + 2 + columns(&change) < width;
    // What the stock left is no gain.
    let latest = scene.books.ledger.iter().next_back();
    let is_remainder = latest.is_some_and(|entry| entry.account == Account::Stock);
    if scene.gained == Won::ZERO || is_remainder || !fits {
        return cash;
    }
    cash + format!("  {change}").fg(Ink::of(scene.gained))
}

fn hours(look: &Look, hours: Hours) -> Line<'static> {
    let spent = hours.total.saturating_sub(hours.left);
    Line::from(vec![
        format!(" {} ", look.words(&say!("status-hours"))).fg(Ink::Dim),
        "◆".repeat(hours.left.into()).fg(Ink::Accent),
        "◇".repeat(spent.into()).fg(Ink::Dim),
    ])
}

fn news(scene: &Scene, town: &Town) -> (Phrase, Style) {
    if let Some(warning) = story::warnings(&scene.seen).into_iter().next() {
        return (warning, Ink::Warn.into());
    }
    let prize = town.lottery.prizes();
    if prize > Won::ZERO {
        return (say!("status-unclaimed", prize = prize), Ink::Warn.into());
    }
    let news = match town.day.next_draw() {
        Some(draw) => say!("status-draw", days = town.day.until(draw)),
        None => say!("status-days-left"),
    };
    (news.with("left", town.day.days_left()), Ink::Dim.into())
}

/// The next collection, and how much of it is in hand.
fn render_collection(scene: &Scene, today: Day, notation: Notation, row: Rect, buf: &mut Buffer) {
    let look = &scene.look;
    let Some((due, ink)) = figures::due(scene) else {
        return;
    };
    let nights = today.until(due.day);
    let words = say!(
        "status-due",
        nights = nights,
        day = due.day,
        amount = due.amount
    );
    let words = look.span(&notation.phrase(&words, look), ink);
    let [left, rest] = Layout::horizontal([Length(words.width() as u16 + 1), Fill(1)]).areas(row);
    Label::new(words).render(left, buf);

    let percent = match due.amount {
        Won::ZERO => 100,
        amount => ((amount - due.short) * 100 / amount.0).0,
    };
    // The pace tells a player who is falling behind while there is still time to take risks.
    let daily = |short: Won, until: Day| {
        let days = i64::from(today.until(until)) + 1;
        (short + Won(days - 1)) / days
    };
    let owed = -scene.seen.purse.worth();
    let label = if due.short == Won::ZERO && owed > Won::ZERO {
        say!("status-pace-last", amount = daily(owed, Day::LAST))
    } else if due.short > Won::ZERO && nights > 0 {
        say!(
            "status-pace",
            percent = percent,
            amount = daily(due.short, due.day)
        )
    } else {
        say!("status-in-hand", percent = percent)
    };
    let gauge = LabelledBar {
        label: look.span(&notation.phrase(&label, look), Ink::Dim),
        done: percent as f64 / 100.0,
        within_reach: 0.0,
    };
    gauge.render(
        Rect {
            width: rest.width.min(71),
            ..rest
        },
        buf,
    );
}

/// How much of the debt is repaid, and how much more the cash would cover.
fn repaid(scene: &Scene) -> LabelledBar {
    let paid_off = OPENING_DEBT - scene.debt.value();
    let repaid = paid_off.clamp(Won::ZERO, OPENING_DEBT);
    let within_reach = (paid_off + scene.cash.value()).min(OPENING_DEBT);
    let percent = |amount: Won| (amount * 100 / OPENING_DEBT.0).0;
    let label = match percent(within_reach - repaid) {
        ..=0 => say!("status-repaid", percent = percent(repaid)),
        _ => say!("status-covered", percent = percent(within_reach)),
    };
    LabelledBar {
        label: scene.look.span(&label, Ink::Dim),
        done: repaid.0 as f64 / OPENING_DEBT.0 as f64,
        within_reach: within_reach.0 as f64 / OPENING_DEBT.0 as f64,
    }
}

/// Short of room it drops the bar, and then the label.
struct LabelledBar {
    label: Span<'static>,
    done: f64,
    within_reach: f64,
}

impl Widget for LabelledBar {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let label_width = self.label.width() as u16 + 1;
        if area.width < label_width {
            return;
        }
        if area.width < label_width + SHORTEST_BAR {
            return Label::right(self.label).render(area, buf);
        }
        let [bar, label] = Layout::horizontal([Fill(1), Length(label_width)]).areas(area);
        let gauge = ProgressBar {
            done: Level(self.done, Ink::Gain),
            within_reach: Level(self.within_reach, Ink::Gold),
        };
        gauge.render(bar, buf);
        Label::right(self.label).render(label, buf);
    }
}
