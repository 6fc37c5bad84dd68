//! The player's worth against what the odds predicted. The odds line is the house's edge; the gap
//! is luck.

use ratatui::symbols::Marker;
use ratatui::widgets::canvas::{self, Points};

use crate::rules::Won;
use crate::rules::books::{Books, ChartPoint};
use crate::text::figures::Figure;
use crate::text::say;
use crate::ui::draw::{Align, Area, Canvas, Ink, Rect, columns};
use crate::ui::widgets::Line;

/// What the two lines are, and where each stands if `width` allows.
pub fn legend(canvas: &Canvas, books: &Books, width: u16) -> Line {
    let (now, look) = (books.now(), canvas.look);
    let legend = |figure: &dyn Fn(Won) -> String| {
        Line::of(
            format!(
                " ━ {}{} ",
                look.words(&say!("chart-you")),
                figure(now.actual)
            ),
            Ink::Gold,
        )
        .and(
            format!(
                " .. {}{} ",
                look.words(&say!("chart-odds")),
                figure(now.expected)
            ),
            Ink::Accent,
        )
    };
    let exact = legend(&|net| format!(" {}", Figure::net(net).exact(look.lang)));
    let rounded = legend(&|net| format!(" {}", Figure::net(net).scaled(look.lang, 3)));
    [exact, rounded]
        .into_iter()
        .find(|line| line.width() <= width)
        .unwrap_or_else(|| legend(&|_| String::new()))
}

/// The chart with its legend below it.
pub fn draw_with_legend(canvas: &mut Canvas, mut area: Rect, books: &Books) {
    legend(canvas, books, area.width).draw(canvas, area.cut_bottom(1), Align::Center);
    draw(canvas, area, books);
}

pub fn draw(canvas: &mut Canvas, mut area: Rect, books: &Books) {
    let points = books.chart();
    if points.len() < 2 {
        let rows = canvas.look.lines(&say!("chart-empty"), area.width).len() as u16;
        canvas.paragraph(
            area.middle(area.width, rows),
            Align::Center,
            &say!("chart-empty"),
            Ink::Dim,
        );
        return;
    }
    let amounts = || {
        points
            .iter()
            .flat_map(|point| [point.actual, point.expected])
    };
    let low = amounts().min().unwrap_or_default();
    let high = amounts().max().unwrap_or_default().max(low + Won(1));
    let labels = [high, low].map(|amount| Figure::net(amount).bare().within(canvas.look.lang, 7));
    let mut axis = area.cut_bottom(u16::from(area.height >= 5 && books.days().count() > 1));
    let mut scale = area.cut_left(labels.iter().map(|label| columns(label)).max().unwrap_or(0));
    axis.cut_left(scale.width);
    mark_days(canvas, axis, books);
    canvas.repeat(area.cut_left(1), '┊', Ink::Border);
    let zero = (high.0 as f64 / (high - low).0 as f64 * f64::from(area.height.saturating_sub(1)))
        .round() as u16;
    if zero > 0 && zero + 1 < area.height {
        canvas.aligned(scale.row(zero), Align::Right, "0", Ink::Dim);
    }
    canvas.aligned(scale.cut_top(1), Align::Right, &labels[0], Ink::Dim);
    canvas.aligned(scale.cut_bottom(1), Align::Right, &labels[1], Ink::Dim);
    canvas.repeat(area.row(zero), '┄', Ink::Border);

    let last = (points.len() - 1) as f64;
    let actual = |at: usize| points[at].actual.0 as f64;
    let dots: Vec<(f64, f64)> = (0..=area.width)
        .map(|dot| f64::from(dot) * last / f64::from(area.width.max(1)))
        .map(|x| (x, expected_at(&points, x)))
        .collect();
    let (gold, accent, ascii) = (
        canvas.color(Ink::Gold),
        canvas.color(Ink::Accent),
        canvas.look.ascii,
    );
    let plot = canvas::Canvas::default()
        .background_color(canvas.color(Ink::Paper))
        .x_bounds([0.0, last])
        .y_bounds([low.0 as f64, high.0 as f64])
        .marker(if ascii {
            Marker::Custom('.')
        } else {
            Marker::Braille
        })
        .paint(|plot| {
            plot.draw(&Points {
                coords: &dots,
                color: accent,
            });
            if ascii {
                plot.marker(Marker::Custom('*'));
            }
            for at in 1..points.len() {
                plot.draw(&canvas::Line::new(
                    (at - 1) as f64,
                    actual(at - 1),
                    at as f64,
                    actual(at),
                    gold,
                ));
            }
        });
    canvas.widget(area, plot);
}

/// Under the place where each day begins, for as many days as there is room to name.
fn mark_days(canvas: &mut Canvas, axis: Rect, books: &Books) {
    let (mut free, mut days) = (0, books.days().peekable());
    while let Some((day, along)) = days.next().filter(|_| !axis.is_empty()) {
        let is_idle = days.peek().is_some_and(|(_, next)| *next == along);
        let (x, label) = (
            (along * f64::from(axis.width)) as u16,
            canvas.look.words(&say!("chart-day", day = day)),
        );
        if !is_idle && x >= free && x + columns(&label) <= axis.width {
            free = x
                + canvas
                    .aligned(
                        axis.part(x, 0, axis.width, 1),
                        Align::Left,
                        &label,
                        Ink::Dim,
                    )
                    .width
                + 2;
        }
    }
}

/// The odds line at a place between two points.
fn expected_at(points: &[ChartPoint], x: f64) -> f64 {
    let [before, after] = [x.floor(), x.ceil()]
        .map(|at| points[(at as usize).min(points.len() - 1)].expected.0 as f64);
    before + (after - before) * x.fract()
}
