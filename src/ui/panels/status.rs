//! The status panel: the day, the money, and what is coming.

use crate::rules::purse::Purse;
use crate::rules::seen::{Hours, Schedule};
use crate::rules::town::{OPENING_DEBT, Town};
use crate::rules::{Day, Won};
use crate::text::figures::Figure;
use crate::text::modes::wording;
use crate::text::{Phrase, names, say, story};
use crate::ui::draw::{Align, Area, Canvas, Ink, Rect, columns};
use crate::ui::motion::Counter;
use crate::ui::widgets::Line;
use crate::ui::{Play, Scene, World};

pub fn draw(canvas: &mut Canvas, area: Rect, world: &World, play: &Play) {
    let (scene, boxed) = (&play.scene, area.height > 2);
    let town = scene.seen.town.as_ref().filter(|town| town.signed);
    let title = town.map_or_else(
        || names::mode(scene.seen.mode),
        |town| {
            let (day, weekday) = (town.day, town.day.weekday());
            match boxed {
                true => say!(
                    "status-day",
                    day = day,
                    last = Day::LAST,
                    weekday = names::weekday(weekday)
                ),
                false => say!(
                    "status-day-short",
                    day = day,
                    weekday = Phrase::of("weekday-short", weekday.into())
                ),
            }
        },
    );
    let inside = if boxed {
        canvas.panel(area, &title, Ink::Border)
    } else {
        area
    }
    .pad(1, 0);
    let (mut top, mut bottom) = (inside.row(0), inside.row(1));
    if !boxed {
        let used = canvas.say(top, Align::Left, &title, Ink::Accent.bold());
        top.cut_left(used.width + 1);
    }
    if !scene.has_money() {
        standing(canvas, [top, bottom], &play.screen.standing(scene), boxed);
    } else if town.is_none() && scene.seen.town.is_some() {
        canvas.say(
            if boxed { top } else { bottom },
            Align::Left,
            &say!("status-unsigned"),
            Ink::Dim,
        );
    } else if let Some(schedule) = &scene.seen.schedule {
        schedule_rows(canvas, [top, bottom], scene, schedule, boxed);
        if let Some(rule) = wording(&scene.seen).house_rule_name().filter(|_| boxed) {
            canvas.caption(area.row(0), Align::Right, &rule, Ink::Warn);
        }
    } else if boxed {
        money(canvas, top, scene, town.is_some());
        let (news, ink) = news(scene, town);
        canvas.say(bottom, Align::Left, &news, ink);
    } else {
        stat(
            canvas,
            say!("status-cash"),
            scene.cash,
            top.width,
            Ink::Gold,
        )
        .draw(canvas, top, Align::Right);
        if let Some(town) = town {
            let (note, ink) = short_news(scene, town);
            bottom.cut_left(canvas.say(bottom, Align::Left, &note, ink).width + 1);
            stat(
                canvas,
                say!("status-debt"),
                scene.debt,
                bottom.width,
                Ink::Loss,
            )
            .draw(canvas, bottom, Align::Right);
        } else {
            canvas.say(
                bottom,
                Align::Right,
                &say!("status-net", net = scene.books.now().actual),
                Ink::Dim,
            );
        }
    }
    if let Some((alert, ink)) = alert(world, boxed) {
        let row = if boxed {
            area.row(area.height - 1).pad(2, 0)
        } else {
            inside.row(1)
        };
        let words = canvas.first_fitting(&alert, row.width.saturating_sub(2));
        if boxed {
            canvas.aligned(row, Align::Right, &format!(" {words} "), ink.reversed());
            return;
        }
        // It takes the place of the news, and leaves the debt in sight.
        canvas.fill(row, Ink::Paper);
        let rest = canvas.text(row, &format!(" {words} "), ink.reversed());
        let debt = stat(
            canvas,
            say!("status-debt"),
            scene.debt,
            rest.width.saturating_sub(1),
            Ink::Loss,
        );
        if town.is_some() && debt.width() < rest.width {
            debt.draw(canvas, rest, Align::Right);
        }
    }
}

/// CampaignEvent that outranks the run's own, in wordings from the longest: a failing save, or a replay's
/// progress. A panel with no border has no room for why saving fails, which was told as it first
/// did.
fn alert(world: &World, boxed: bool) -> Option<(Vec<Phrase>, Ink)> {
    let unsaved = |why: &Phrase| {
        boxed
            .then(|| why.clone())
            .into_iter()
            .chain([say!("status-unsaved")])
            .collect()
    };
    let replay = || {
        world
            .banner
            .clone()
            .map(|banner| (vec![banner], Ink::Accent))
    };
    world
        .unsaved
        .as_ref()
        .map(|why| (unsaved(why), Ink::Warn))
        .or_else(replay)
}

/// In a run with collections, the hours and what is due take the place of the gauge and the news.
fn schedule_rows(
    canvas: &mut Canvas,
    [mut top, mut bottom]: [Rect; 2],
    scene: &Scene,
    schedule: &Schedule,
    boxed: bool,
) {
    let purse = Purse {
        cash: scene.cash.value(),
        debt: scene.debt.value(),
        ..scene.seen.purse
    };
    let Some(due) = schedule.due(purse) else {
        return;
    };
    let ink = match due.short {
        Won::ZERO => Ink::Gain,
        _ if schedule.today.until(due.day) <= 1 => Ink::Loss,
        _ => Ink::Text,
    };
    if !boxed {
        if let Some(hours) = scene.seen.hours {
            let hours = say!("status-hours-short", hours = hours.left);
            let used = canvas.say(top, Align::Left, &hours, Ink::Text.bold());
            top.cut_left(used.width + 1);
        }
        stat(
            canvas,
            say!("status-cash"),
            scene.cash,
            top.width,
            Ink::Gold,
        )
        .draw(canvas, top, Align::Right);
        let (note, ink) = match scene.seen.purse.clears_debt() {
            true => (say!("status-can-repay"), Ink::Warn),
            false => (
                say!("status-due-short", day = due.day, amount = due.amount),
                ink,
            ),
        };
        let words = canvas.fitted(&note, bottom.width.saturating_sub(19));
        bottom = canvas.text(bottom, &(words + " "), ink);
        return stat(
            canvas,
            say!("status-debt"),
            scene.debt,
            bottom.width,
            Ink::Loss,
        )
        .draw(canvas, bottom, Align::Right);
    }
    if let Some(Hours { left, total }) = scene.seen.hours {
        let spent = total.saturating_sub(left);
        let hours = Line::of(canvas.look.words(&say!("status-hours")) + " ", Ink::Dim)
            .and("◆".repeat(left.into()), Ink::Accent)
            .and("◇".repeat(spent.into()), Ink::Dim);
        hours.draw(canvas, top.cut_right(hours.width() + 1), Align::Right);
    }
    money(canvas, top, scene, true);
    if let Some(ending) = scene.seen.ending {
        canvas.say(bottom, Align::Left, &names::ending(ending), Ink::Dim);
        return;
    }
    if scene.seen.purse.clears_debt() {
        canvas.say(
            bottom,
            Align::Left,
            &say!("warning-clears"),
            Ink::Warn.bold(),
        );
        return;
    }
    let nights = schedule.today.until(due.day);
    let words = canvas.look.words(&say!(
        "status-due",
        nights = nights,
        day = due.day,
        amount = due.amount
    ));
    bottom = canvas.text(bottom, &(words + "  "), ink);
    let in_hand = if due.amount == Won::ZERO {
        100
    } else {
        ((due.amount - due.short) * 100 / due.amount.0).0
    };
    // The pace tells a player who is falling behind while there is still time to take risks.
    let daily = |short: Won, until: Day| short / (i64::from(schedule.today.until(until)) + 1);
    let left = -scene.seen.purse.worth();
    let label = match due.short {
        Won::ZERO if left > Won::ZERO => say!("status-pace-last", amount = daily(left, Day::LAST)),
        short if short > Won::ZERO && nights > 0 => {
            say!(
                "status-pace",
                percent = in_hand,
                amount = daily(short, due.day)
            )
        }
        _ => say!("status-in-hand", percent = in_hand),
    }
    .rounded(canvas.look.lang, 2);
    gauge(
        canvas,
        bottom.cut_left(70),
        &label,
        in_hand as f64 / 100.0,
        0.0,
    );
}

fn stat(canvas: &Canvas, label: Phrase, counter: Counter, width: u16, ink: Ink) -> Line {
    let label = canvas.look.words(&label) + " ";
    let figure = Figure::won(counter.value()).within(
        canvas.look.lang,
        width.saturating_sub(columns(&label)).into(),
    );
    Line::of(label, Ink::Dim).and(figure, ink.bold())
}

/// Cash with its last change, then the debt and how much of it is repaid.
fn money(canvas: &mut Canvas, mut row: Rect, scene: &Scene, owing: bool) {
    let place = row.cut_left(if owing {
        (row.width.saturating_sub(19))
            .min(30)
            .max(row.width / 2)
            .min(36)
    } else {
        row.width
    });
    let cash = stat(
        canvas,
        say!("status-cash"),
        scene.cash,
        place.width.saturating_sub(1),
        Ink::Gold,
    );
    let (change, room) = (scene.gained, place.width.saturating_sub(cash.width() + 3));
    let figure = Figure::net(change)
        .bare()
        .within(canvas.look.lang, room.into());
    let shown = change != Won::ZERO && columns(&figure) <= room;
    cash.and(
        if shown {
            format!("  {figure}")
        } else {
            String::new()
        },
        Ink::of(change),
    )
    .draw(canvas, place, Align::Left);
    if !owing {
        return;
    }
    let debt = stat(
        canvas,
        say!("status-debt"),
        scene.debt,
        row.width.min(24),
        Ink::Loss,
    );
    debt.draw(canvas, row.cut_left(debt.width().max(16) + 2), Align::Left);
    if scene.seen.schedule.is_some() {
        return;
    }
    let repaid = (OPENING_DEBT - scene.debt.value()).clamp(Won::ZERO, OPENING_DEBT);
    let percent = |amount: Won| (amount * 100 / OPENING_DEBT.0).0;
    let covered =
        (OPENING_DEBT - scene.debt.value() + scene.cash.value()).min(OPENING_DEBT) - repaid;
    let label = match percent(covered) {
        ..=0 => say!("status-repaid", percent = percent(repaid)),
        more => say!("status-covered", percent = percent(repaid), more = more),
    };
    let share = |amount: Won| amount.0 as f64 / OPENING_DEBT.0 as f64;
    let within_reach = share(OPENING_DEBT - scene.debt.value() + scene.cash.value());
    gauge(canvas, row, &label, share(repaid), within_reach);
}

/// A bar with its label: solid as far as `done`, shaded as far as `reach`. Left out if there is no
/// room.
fn gauge(canvas: &mut Canvas, mut row: Rect, label: &Phrase, done: f64, reach: f64) {
    let label = canvas.look.words(label);
    if row.width < columns(&label) + 5 {
        return;
    }
    canvas.aligned(
        row.cut_right(columns(&label) + 1),
        Align::Right,
        &label,
        Ink::Dim,
    );
    let part = |share: f64| {
        row.part(
            0,
            0,
            (f64::from(row.width) * share.clamp(0.0, 1.0)) as u16,
            1,
        )
    };
    canvas.repeat(row, '░', Ink::Border);
    canvas.repeat(part(reach), '▒', Ink::Gold);
    canvas.repeat(part(done), '█', Ink::Gain);
}

fn news(scene: &Scene, town: Option<&Town>) -> (Phrase, Ink) {
    let Some(town) = town else {
        return (say!("status-net", net = scene.books.now().actual), Ink::Dim);
    };
    if let Some(ending) = scene.seen.ending {
        return (names::ending(ending), Ink::Dim);
    }
    if !story::warnings(&scene.seen).is_empty() || town.lottery.prizes() > Won::ZERO {
        let unclaimed = || say!("status-unclaimed", prize = town.lottery.prizes());
        return (
            story::warnings(&scene.seen)
                .into_iter()
                .next()
                .unwrap_or_else(unclaimed),
            Ink::Warn,
        );
    }
    let draw = town
        .day
        .next_draw()
        .map(|day| say!("status-draw", days = town.day.until(day)));
    (
        draw.unwrap_or_else(|| say!("status-days-left", days = town.day.until(Day::LAST))),
        Ink::Dim,
    )
}

fn short_news(scene: &Scene, town: &Town) -> (Phrase, Ink) {
    match () {
        () if scene.seen.purse.clears_debt() => (say!("status-can-repay"), Ink::Warn),
        () if town.lottery.prizes() > Won::ZERO => (say!("status-prize"), Ink::Warn),
        () => (
            say!("status-tickets", held = town.lottery.tickets.len()),
            Ink::Dim,
        ),
    }
}

/// Labels and values, flowing along two rows.
fn standing(canvas: &mut Canvas, rows: [Rect; 2], stats: &[(Phrase, Phrase)], boxed: bool) {
    let mut lines = [Line::default(), Line::default()];
    for (index, (label, value)) in stats.iter().enumerate() {
        let (label, value) = (canvas.look.words(label) + " ", canvas.look.words(value));
        let fits = |row: usize| {
            lines[row].width() + 3 + columns(&label) + columns(&value) <= rows[row].width
        };
        let row = usize::from(
            !fits(0) || !lines[1].0.is_empty() || (boxed && index >= stats.len().div_ceil(2)),
        );
        let gap = if lines[row].0.is_empty() { "" } else { "   " };
        lines[row] = std::mem::take(&mut lines[row])
            .and(format!("{gap}{label}"), Ink::Dim)
            .and(value, Ink::Gold.bold());
    }
    for (line, row) in lines.iter().zip(rows) {
        line.draw(canvas, row, if boxed { Align::Left } else { Align::Right });
    }
}
