//! The player's worth against what the odds predicted. The odds line is the house's edge; the gap
//! is luck.

use ratatui::symbols::Marker;
use ratatui::widgets::Padding;
use ratatui::widgets::canvas::{self, Canvas, Points};

use crate::rules::Won;
use crate::rules::books::{Books, ChartPoint};
use crate::text::figures::Figure;
use crate::ui::prelude::*;

/// The chart, with its legend below it or in its border.
pub struct WorthChart<'a> {
    books: &'a Books,
    look: &'a Look,
    is_boxed: bool,
}

impl<'a> WorthChart<'a> {
    pub fn new(scene: &'a Scene) -> Self {
        Self {
            books: &scene.books,
            look: &scene.look,
            is_boxed: false,
        }
    }

    pub fn boxed(mut self) -> Self {
        self.is_boxed = true;
        self
    }

    /// The lowest and the highest amount on the scale.
    fn bounds(&self) -> [Won; 2] {
        let points = self.books.chart();
        let amounts = points
            .iter()
            .flat_map(|point| [point.actual, point.expected]);
        let low = amounts.clone().min().unwrap_or_default();
        let high = amounts.max().unwrap_or_default().max(low + Won(1));
        [low, high]
    }

    /// One for the scale and the legend, which leaves most of `width` to the plot.
    fn notation(&self, width: u16) -> Notation {
        let bounds = self.bounds().map(Figure::net);
        Notation::fullest(|notation| {
            let fits = |bound| columns(&notation.write(bound, self.look)) <= width / 4;
            bounds.into_iter().all(fits) && self.legend_in(Some(notation)).width() <= width.into()
        })
    }

    /// What the two lines are, and where each stands if `width` allows.
    fn legend(&self, notation: Notation, width: u16) -> Line<'static> {
        let legend = self.legend_in(Some(notation));
        if legend.width() <= width.into() {
            return legend;
        }
        self.legend_in(None)
    }

    /// With no notation, it has no figures.
    fn legend_in(&self, notation: Option<Notation>) -> Line<'static> {
        let now = self.books.now();
        let entry = |stroke: &str, name: Phrase, net: Won| {
            let figure = notation.map(|notation| notation.write(Figure::net(net), self.look) + " ");
            let name = self.look.words(&name);
            format!(" {stroke} {name} {}", figure.unwrap_or_default())
        };
        entry("━", say!("chart-you"), now.actual).fg(Ink::Gold)
            + entry("..", say!("chart-odds"), now.expected).fg(Ink::Accent)
    }

    fn render_plot(&self, notation: Notation, area: Rect, buf: &mut Buffer) {
        let points = self.books.chart();
        if points.len() < 2 {
            let empty = say!("chart-empty");
            let area = middle(area, area.width, self.look.height(&empty, area.width));
            return Words::centered(self.look, &empty, Ink::Dim).render(area, buf);
        }
        let [low, high] = self.bounds();
        let top_label = notation.write(Figure::net(high), self.look);
        let bottom_label = notation.write(Figure::net(low), self.look);

        let has_days = area.height >= 5 && self.books.days().count() > 1;
        let [body, days] = Layout::vertical([Fill(1), Length(has_days.into())]).areas(area);
        let scale = Length(columns(&top_label).max(columns(&bottom_label)));
        let [_, days] = Layout::horizontal([scale, Fill(1)]).areas(days);
        let [scale, axis, plot] = Layout::horizontal([scale, Length(1), Fill(1)]).areas(body);
        self.render_days(days, buf);
        repeat("┊", Ink::Border).render(axis, buf);

        let bottom = usize::from(plot.height.saturating_sub(1));
        let zero = (high.0 as f64 / (high - low).0 as f64 * bottom as f64).round() as usize;
        for (at, row) in scale.rows().enumerate() {
            let label = match at {
                0 => &top_label,
                _ if at == bottom => &bottom_label,
                _ if at == zero => "0",
                _ => "",
            };
            Label::right(label.fg(Ink::Dim)).render(row, buf);
        }
        repeat("┄", Ink::Border).render(plot.rows().nth(zero).unwrap_or_default(), buf);

        let last = (points.len() - 1) as f64;
        let dots = (0..=plot.width).map(|dot| f64::from(dot) * last / f64::from(plot.width.max(1)));
        let dots: Vec<_> = dots.map(|x| (x, expected_at(&points, x))).collect();
        let marker = |ascii| {
            if self.look.ascii {
                Marker::Custom(ascii)
            } else {
                Marker::Braille
            }
        };
        Canvas::default()
            .background_color(Ink::Paper.into())
            .x_bounds([0.0, last])
            .y_bounds([low.0 as f64, high.0 as f64])
            .marker(marker('.'))
            .paint(|context| {
                context.draw(&Points::new(&dots, Ink::Accent.into()));
                if self.look.ascii {
                    context.marker(marker('*'));
                }
                for (x, step) in points.windows(2).enumerate() {
                    let x = x as f64;
                    let from = step[0].actual.0 as f64;
                    let to = step[1].actual.0 as f64;
                    context.draw(&canvas::Line::new(x, from, x + 1.0, to, Ink::Gold.into()));
                }
            })
            .render(plot, buf);
    }

    /// Under the place where each day begins, for as many days as there is room to name.
    fn render_days(&self, row: Rect, buf: &mut Buffer) {
        let mut free = row.left();
        let mut days = self.books.days().peekable();
        while let Some((day, along)) = days.next() {
            let is_idle = days.peek().is_some_and(|(_, next)| *next == along);
            let x = row.x + (along * f64::from(row.width)) as u16;
            let label = self.look.span(&say!("chart-day", day = day), Ink::Dim);
            let place = Rect::new(x, row.y, label.width() as u16, row.height);
            if !is_idle && x >= free && place.right() <= row.right() {
                label.render(place, buf);
                free = place.right() + 2;
            }
        }
    }
}

/// The odds line at a place between two points.
fn expected_at(points: &[ChartPoint], x: f64) -> f64 {
    let expected = |at: f64| points[(at as usize).min(points.len() - 1)].expected.0 as f64;
    let before = expected(x.floor());
    before + (expected(x.ceil()) - before) * x.fract()
}

impl Widget for WorthChart<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let width = area.width.saturating_sub(if self.is_boxed { 4 } else { 0 });
        let notation = self.notation(width);
        let legend = self.legend(notation, width);
        if self.is_boxed {
            let block = titled(self.look, &say!("panel-chart"), Ink::Border, area.width)
                .caption_bottom(legend.right_aligned())
                .padding(Padding::horizontal(1));
            self.render_plot(notation, block.inner(area), buf);
            block.render(area, buf);
        } else {
            let [plot, below] = Layout::vertical([Fill(1), Length(1)]).areas(area);
            self.render_plot(notation, plot, buf);
            Label::centered(legend).render(below, buf);
        }
    }
}
