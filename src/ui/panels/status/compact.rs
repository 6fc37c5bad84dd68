//! The status panel in a small window: the day and the cash, over the news and the debt.

use super::figures;
use crate::rules::Won;
use crate::rules::town::Town;
use crate::text::names;
use crate::ui::Stat;
use crate::ui::prelude::*;

/// The room that the news leaves for the debt.
const DEBT_WIDTH: u16 = 19;

/// An `alert` takes the place of the news.
pub fn lines(
    scene: &Scene,
    stats: &[Stat],
    alert: Option<Span<'static>>,
    width: u16,
) -> [Line<'static>; 2] {
    let Scene { seen, look, .. } = scene;
    let town = figures::town(scene);
    let title = town.map_or(names::mode(seen.mode), |town| {
        let weekday = Phrase::of("weekday-short", town.day.weekday().into());
        say!("status-day-short", day = town.day, weekday = weekday)
    });
    let mut title = Line::from(look.span(&title, Ink::Accent.bold()));
    if let (Some(hours), Some(_)) = (seen.hours, town) {
        let hours = say!("status-hours-short", hours = hours.left);
        title.extend([" ".into(), look.span(&hours, Ink::Text.bold())]);
    }
    let beside = |left: usize| width.saturating_sub(left as u16 + 1);
    let room = beside(title.width());

    let Some(town) = town else {
        let [top, bottom] = without_a_debt(scene, stats, room, width);
        return [justify(title, top, width), alert.map_or(bottom, Line::from)];
    };
    let news = alert.unwrap_or_else(|| {
        let (news, ink) = news(scene, town);
        look.fitted(&news, width.saturating_sub(DEBT_WIDTH)).fg(ink)
    });
    let mut debt = figures::debt(scene, beside(news.width()));
    if debt.width() > beside(news.width()).into() {
        debt = Line::default();
    }
    [
        justify(title, figures::cash(scene, room), width),
        justify(news, debt, width),
    ]
}

/// The top line has `room` beside the title, and the bottom one the whole `width`.
fn without_a_debt(scene: &Scene, stats: &[Stat], room: u16, width: u16) -> [Line<'static>; 2] {
    let look = &scene.look;
    if !scene.has_money() {
        return figures::stat_lines(look, stats, stats.len(), room).map(Line::right_aligned);
    }
    if scene.seen.town.is_some() {
        return [
            Line::default(),
            look.span(&say!("status-unsigned"), Ink::Dim).into(),
        ];
    }
    let net = look.fitted(&say!("status-net", net = scene.books.now().actual), width);
    [
        figures::cash(scene, room),
        net.fg(Ink::Dim).into_right_aligned_line(),
    ]
}

fn news(scene: &Scene, town: &Town) -> (Phrase, Ink) {
    if scene.seen.purse.clears_debt() {
        return (say!("status-can-repay"), Ink::Warn);
    }
    if let Some((due, ink)) = figures::due(scene) {
        return (
            say!("status-due-short", day = due.day, amount = due.amount),
            ink,
        );
    }
    if town.lottery.prizes() > Won::ZERO {
        return (say!("status-prize"), Ink::Warn);
    }
    (
        say!("status-tickets", held = town.lottery.tickets.len()),
        Ink::Dim,
    )
}
