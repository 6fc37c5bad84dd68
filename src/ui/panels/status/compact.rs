//! The status panel in a small window: the day and the cash, over the news and the debt.

use super::figures;
use crate::rules::Won;
use crate::rules::town::Town;
use crate::text::names;
use crate::ui::Stat;
use crate::ui::prelude::*;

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
    let room = width.saturating_sub(title.width() as u16 + 1);

    let Some(town) = town else {
        let [top, bottom] = without_a_debt(scene, stats, room);
        return [justify(title, top, width), alert.map_or(bottom, Line::from)];
    };
    let (news, ink) = news(scene, town);
    let left = |notation: Notation| match &alert {
        Some(alert) => alert.clone(),
        None => notation.words(&news, look).fg(ink),
    };
    let holds_cash = |notation| figures::cash(scene, notation).width() <= room.into();
    let holds_debt =
        |notation| left(notation).width() + figures::debt(scene, notation).width() < width.into();
    // An alert may leave no room for the debt, however it is written.
    let has_debt = holds_debt(Notation::fullest(holds_debt));
    let notation =
        Notation::fullest(|notation| holds_cash(notation) && (holds_debt(notation) || !has_debt));
    let debt = has_debt.then(|| figures::debt(scene, notation));
    [
        justify(title, figures::cash(scene, notation), width),
        justify(left(notation), debt.unwrap_or_default(), width),
    ]
}

/// The top line has `room` beside the title.
fn without_a_debt(scene: &Scene, stats: &[Stat], room: u16) -> [Line<'static>; 2] {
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
    let net = say!("status-net", net = scene.books.now().actual);
    let notation =
        Notation::fullest(|notation| figures::cash(scene, notation).width() <= room.into());
    let net = notation.words(&net, look);
    [
        figures::cash(scene, notation),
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
