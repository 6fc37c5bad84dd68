//! Chips times mult, in figures as large as the room allows. A figure is rounded before it would
//! overflow.

use crate::rules::tables::poker::joker::Gain;
use crate::rules::tables::poker::score::{Mult, Tally};
use crate::text::figures::grouped;
use crate::text::{Phrase, say};
use crate::ui::art::font;
use crate::ui::draw::{Align, Area, Canvas, Ink, Pen, Pixels, Rect, columns};
use crate::ui::widgets::Line;

/// `1,234,567`, or if that is wider than `width`, as much of `1.234e6` as fits.
pub fn points(points: u64, width: u16) -> String {
    let rounded = (0..=3)
        .rev()
        .map(|digits| format!("{:.digits$e}", points as f64));
    let forms: Vec<String> = [grouped(points), points.to_string()]
        .into_iter()
        .chain(rounded)
        .collect();
    let fitting = forms.iter().find(|form| columns(form) <= width);
    fitting
        .or(forms.iter().min_by_key(|form| form.len()))
        .cloned()
        .unwrap_or_default()
}

fn mult(mult: Mult, width: u16) -> String {
    Some(mult.to_string())
        .filter(|exact| columns(exact) <= width)
        .unwrap_or_else(|| points(mult.hundredths / 100, width))
}

/// `+30` or `×1.5`. Its pen says whether it is chips or mult.
pub fn gain(gain: Gain) -> String {
    match gain {
        Gain::Chips(amount) | Gain::Mult(amount) => format!("+{}", points(amount, 4)),
        Gain::Times(hundredths) => format!("×{}", mult(Mult { hundredths }, 4)),
    }
}

pub fn gain_pen(gain: Gain) -> Pen {
    Ink::White
        .on(if matches!(gain, Gain::Chips(_)) {
            Ink::Blue
        } else {
            Ink::Red
        })
        .bold()
}

/// `score` is shown if it is known; `gain` is what has just been added.
pub fn draw(
    canvas: &mut Canvas,
    mut area: Rect,
    heading: &Phrase,
    tally: Tally,
    score: Option<u64>,
    gain: Option<Gain>,
) {
    let name = canvas.look.words(heading);
    let equals = |line: Line, width| match score {
        Some(score) => line
            .and(" = ", Ink::Dim)
            .and(points(score, width), Ink::Gold.bold()),
        None => line,
    };
    let lit =
        [true, false].map(|chips| gain.is_some_and(|gain| matches!(gain, Gain::Chips(_)) == chips));
    let pens = [(lit[0], Ink::Blue), (lit[1], Ink::Red)].map(|(lit, paint)| match lit {
        true if canvas.look.is_plain() => Ink::Gold.highlighted(),
        _ if canvas.look.is_plain() => Ink::Text.bold(),
        true => Ink::Yellow.on(paint).bold(),
        false => Ink::White.on(paint).bold(),
    });
    if area.height >= 4 {
        let line = equals(
            Line::of(name.clone(), Ink::Text.bold()),
            area.width.saturating_sub(columns(&name) + 3),
        );
        line.draw(canvas, area.cut_top(1), Align::Center);
        return boxes(canvas, area, tally, pens);
    }
    let sum = |lead: String, width, pad: &str| {
        let line = Line::of(lead, Ink::Text.bold())
            .and(format!("{pad}{}{pad}", points(tally.chips, width)), pens[0])
            .and(format!("{pad}×{pad}"), Ink::Text)
            .and(format!("{pad}{}{pad}", mult(tally.mult, width)), pens[1]);
        equals(line, width + 2)
    };
    let mut lead = format!("{name} ");
    if area.height >= 2 {
        canvas.aligned(area.cut_top(1), Align::Center, &name, Ink::Text.bold());
        lead.clear();
    }
    let forms = [
        sum(lead.clone(), 12, " "),
        sum(lead.clone(), 6, ""),
        sum(String::new(), 6, ""),
    ];
    if let Some(line) = forms.iter().find(|line| line.width() <= area.width) {
        line.draw(canvas, area, Align::Center);
    }
}

/// With nothing chosen.
pub fn idle(canvas: &mut Canvas, mut area: Rect, prompt: &Phrase) {
    let boxed = area.height >= 4;
    canvas.say(area.cut_top(1), Align::Center, prompt, Ink::Dim);
    if boxed {
        let pens = [Ink::Blue, Ink::Red].map(|paint| {
            if canvas.look.is_plain() {
                Ink::Dim.into()
            } else {
                Ink::White.on(paint)
            }
        });
        boxes(
            canvas,
            area,
            Tally {
                chips: 0,
                mult: Mult::whole(0),
            },
            pens,
        );
    }
}

/// A score on its own, in gold.
pub fn total(canvas: &mut Canvas, mut area: Rect, heading: &Phrase, score: u64) {
    let name = canvas.look.words(heading);
    if area.height >= 4 {
        canvas.aligned(area.cut_top(1), Align::Center, &name, Ink::Gold.bold());
        let place = area.middle(
            area.width.saturating_sub(2).min(area.height * 16),
            area.height,
        );
        let pen = if canvas.look.is_plain() {
            Ink::Gold.bold()
        } else {
            Ink::Black.on(Ink::Yellow).bold()
        };
        return figure(
            canvas,
            place,
            &score.to_string(),
            &points(score, place.width.saturating_sub(2)),
            pen,
        );
    }
    let figure = points(score, area.width.saturating_sub(columns(&name) + 3));
    let line =
        Line::of(name + " ", Ink::Text.bold()).and(format!(" {figure} "), Ink::Gold.highlighted());
    line.draw(
        canvas,
        area.row(area.height.saturating_sub(1)),
        Align::Center,
    );
}

fn boxes(canvas: &mut Canvas, area: Rect, tally: Tally, pens: [Pen; 2]) {
    let width = (area.width.saturating_sub(5) / 2).min(area.height * 5 + 4);
    let mut row = area.middle(2 * width + 3, area.height);
    let (left, right, room) = (
        row.cut_left(width),
        row.cut_right(width),
        width.saturating_sub(2),
    );
    figure(
        canvas,
        left,
        &tally.chips.to_string(),
        &points(tally.chips, room),
        pens[0],
    );
    canvas.repeat(row.middle(1, 1), '×', Ink::Text.bold());
    figure(
        canvas,
        right,
        &tally.mult.to_string(),
        &mult(tally.mult, room),
        pens[1],
    );
    for (place, label, pen) in [
        (left, say!("poker-chips"), pens[0]),
        (right, say!("poker-mult"), pens[1]),
    ] {
        if canvas.look.is_plain() {
            canvas.caption(place.row(0), Align::Left, &label, Ink::Dim);
        } else if place.height >= 8 {
            canvas.say(place.row(place.height - 1), Align::Center, &label, pen);
        }
    }
}

/// A box with `digits` in pixels, or with `text` if they do not fit.
fn figure(canvas: &mut Canvas, place: Rect, digits: &str, text: &str, pen: Pen) {
    let Some(paper) = pen
        .bg
        .and_then(Ink::from_color)
        .filter(|_| !canvas.look.is_plain())
    else {
        let inside = canvas.border(place, pen.fg.and_then(Ink::from_color).unwrap_or(Ink::Text));
        canvas.aligned(inside.middle(inside.width, 1), Align::Center, text, pen);
        return;
    };
    canvas.fill(place, paper);
    let mut pixels = Pixels::covering(place);
    let scale = ((pixels.height - 1) / font::SMALL_HEIGHT)
        .min((pixels.width - 2) / font::width(digits))
        .min(2);
    if scale == 0 {
        canvas.aligned(place.middle(place.width, 1), Align::Center, text, pen);
        return;
    }
    let (x, y) = (
        (pixels.width - font::width(digits) * scale) / 2,
        (pixels.height - font::SMALL_HEIGHT * scale + 1) / 2,
    );
    font::write(
        &mut pixels,
        digits,
        x,
        y - i32::from(place.height >= 8),
        scale,
        pen.fg.and_then(Ink::from_color).unwrap_or(Ink::Text),
    );
    canvas.pixels(place, &pixels);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_score_too_wide_is_rounded_and_never_cut() {
        assert_eq!(
            [9, 7, 6, 3].map(|width| points(1_234_567, width)),
            ["1,234,567", "1234567", "1.23e6", "1e6"]
        );
        assert_eq!(points(u64::MAX, 6), "1.8e19");
        assert_eq!(
            mult(
                Mult {
                    hundredths: 123_456_789
                },
                6
            ),
            "1.23e6"
        );
    }
}
