//! Beside the board: what each move would do, or else what is happening.

use super::{GIVE_UP, Marble, board};
use crate::rules::Opponent;
use crate::rules::tables::marble::{Landing, MarbleEvent, REPEATS, Side};
use crate::text::{Phrase, say};
use crate::ui::draw::{Align, Area, Canvas, Ink, Rect};
use crate::ui::keys::Key;
use crate::ui::screens::buy_in::Phase;
use crate::ui::widgets::Line;

/// The one thing most worth knowing of a move whose position would then have come up `repeats`
/// times. A `puzzle` is about seeing the rival's answers, so there they go unmentioned.
fn upshot(landing: &Landing, repeats: usize, puzzle: bool) -> (Phrase, Ink) {
    let answers = if puzzle {
        &[][..]
    } else {
        &landing.after.landings()
    };
    match () {
        () if landing.wins => (say!("marble-move-wins"), Ink::Gain),
        () if repeats >= REPEATS => (say!("marble-move-draws"), Ink::Warn),
        () if answers.iter().any(|answer| answer.wins) => (say!("marble-move-loses"), Ink::Loss),
        () if landing.captures => (say!("marble-move-captures"), Ink::Gain),
        () if repeats > 1 => (
            say!("marble-move-repeats", times = repeats, most = REPEATS),
            Ink::Warn,
        ),
        () if answers.iter().any(|answer| answer.captures) => {
            (say!("marble-move-exposed"), Ink::Loss)
        }
        () if landing.laps => (say!("marble-move-laps"), Ink::Gold),
        () if puzzle => (say!("marble-move-plain"), Ink::Dim),
        () => (say!("marble-move-safe"), Ink::Dim),
    }
}

pub fn commentary(game: &Marble, step: Option<MarbleEvent>) -> Option<(Phrase, Ink)> {
    let position = game.shown.position;
    let moves = |side: Side, steps| {
        (
            say!("marble-moves", who = game.name(side), steps = steps),
            board::text_ink(side),
        )
    };
    Some(match (step, position.winner()) {
        (Some(MarbleEvent::Captured { .. }), _) => (say!("marble-caught"), Ink::Warn),
        (_, Some(side)) => (
            say!("marble-winner", who = game.name(side)),
            board::text_ink(side),
        ),
        (Some(MarbleEvent::Lapped { laps, .. }), _) => {
            (say!("marble-lap-done", laps = laps), Ink::Gold)
        }
        (Some(MarbleEvent::Moved { side, steps }), _) => moves(side, steps),
        (Some(MarbleEvent::Hopped { side, .. }), _) => moves(side, game.moved[side.index()]?),
        _ if game.shown.times >= REPEATS => (say!("ending-drawn"), Ink::Warn),
        _ if matches!(game.buy_in.phase, Phase::Over(_)) => (say!("marble-given-up"), Ink::Loss),
        _ => return None,
    })
}

/// A row of buttons under the board if `area` is wide, else a list beside it.
pub fn draw(canvas: &mut Canvas, mut area: Rect, game: &Marble, count: usize) {
    let (side, across) = (game.shown.position.turn, area.width >= 50);
    let turn = match game.shown.opponent {
        Opponent::Human => say!("marble-turn", who = game.name(side)),
        _ => say!("marble-your-turn"),
    };
    let heading = Line::of(
        format!("{} {}", board::symbol(side), canvas.look.words(&turn)),
        board::text_ink(side).bold(),
    );
    let rows = if across {
        2
    } else {
        (area.height.saturating_sub(2) / GIVE_UP as u16).clamp(1, 3)
    };
    if !across {
        area = area.middle(area.width, 2 + rows * GIVE_UP as u16);
        area.cut_left(1);
        heading.draw(canvas, area.cut_top(1), Align::Left);
        area.cut_top(u16::from(rows == 3));
    } else if area.height > 2 {
        heading.draw(canvas, area.cut_top(2), Align::Center);
    }
    let width = (area.width / count as u16).min(24);
    if across {
        area = area
            .part(0, 0, area.width, rows)
            .middle(width * count as u16, rows);
    }
    for at in 0..count {
        let height = if at + 1 == GIVE_UP { rows.min(2) } else { rows };
        let place = if across {
            area.cut_left(width)
        } else {
            area.cut_top(height)
        };
        let (align, chosen) = (
            if across { Align::Center } else { Align::Left },
            at == game.at,
        );
        let (mark, pen) = if chosen {
            ('▸', Ink::Gold.highlighted())
        } else {
            (' ', Ink::Text.bold())
        };
        canvas.hot(place, Key::Item(at));
        let Some((landing, repeats)) = game.shown.landings.iter().zip(game.shown.repeats).nth(at)
        else {
            let words = canvas.look.words(&say!("marble-give-up"));
            canvas.aligned(
                place,
                align,
                &format!("{mark}{words} "),
                if chosen { pen } else { Ink::Dim.into() },
            );
            continue;
        };
        let (words, ink) = upshot(landing, repeats, count > GIVE_UP);
        let (button, words) = (
            Line::of(format!("{mark}{} ", landing.steps), pen),
            canvas.look.words(&words),
        );
        if rows == 1 {
            button
                .and(format!(" {words}"), ink)
                .draw(canvas, place, align);
            continue;
        }
        button
            .and(
                canvas.look.words(&board::square_name(landing.square)) + " ",
                pen,
            )
            .draw(canvas, place, align);
        canvas.aligned(
            place.row(1),
            align,
            &format!("{}{words}", if across { "" } else { "   " }),
            ink,
        );
    }
}
