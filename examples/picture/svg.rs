//! Screens over time, as an animated SVG. A shape that comes again is written once.

use std::collections::BTreeMap;

use std::time::Duration;

use crate::row::{self, HEIGHT, Palette, ScreenRow, WIDTH};

const MARGIN: u32 = 12;

/// An SVG element, and where it is drawn.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Shape {
    layer: usize,
    y: u16,
    element: String,
}

#[derive(Default)]
pub struct Film {
    length: Duration,
    palette: Palette,
    /// Each shape, with the times at which it comes and goes.
    shapes: BTreeMap<Shape, Vec<Duration>>,
}

impl Film {
    pub fn add(&mut self, screen: &vt100::Screen, lasting: Duration) {
        let (rows, _) = screen.size();
        for y in 0..rows {
            let layers = ScreenRow::read(screen, y).layers(&mut self.palette);
            for (layer, elements) in layers.into_iter().enumerate() {
                for element in elements {
                    let times = self.shapes.entry(Shape { layer, y, element }).or_default();
                    // A shape that was on the last screen stays, and does not go and come again.
                    if times.last() == Some(&self.length) {
                        times.pop();
                    } else {
                        times.push(self.length);
                    }
                    times.push(self.length + lasting);
                }
            }
        }
        self.length += lasting;
    }

    /// A viewer that does not animate shows the first screen.
    pub fn svg(&self, columns: u16, rows: u16) -> String {
        let width = u32::from(columns) * WIDTH + 2 * MARGIN;
        let height = u32::from(rows) * HEIGHT + 2 * MARGIN;
        let mut svg =
            format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" "#);
        svg += &format!(
            "width=\"{width}\" height=\"{height}\"><title>Last Won</title>\n<style>{}",
            row::STYLE
        );
        svg += &format!("{}</style>\n", self.palette.style());
        svg += &format!(
            "<rect width=\"{width}\" height=\"{height}\" rx=\"8\" fill=\"{}\"/>\n",
            row::PAPER
        );
        // Shapes that come and go together share one animation.
        let mut together = BTreeMap::<_, BTreeMap<u32, String>>::new();
        for (shape, times) in &self.shapes {
            let rows = together.entry((shape.layer, times)).or_default();
            let top = MARGIN + u32::from(shape.y) * HEIGHT;
            *rows.entry(top).or_default() += &shape.element;
        }
        for ((_, times), rows) in together {
            svg += &self.animated_group(times);
            for (top, elements) in rows {
                svg += &format!(r#"<g transform="translate({MARGIN} {top})">{elements}</g>"#);
            }
            svg += "</g>\n";
        }
        svg + "</svg>\n"
    }

    /// Opens a group that is shown and hidden in turn at these times.
    fn animated_group(&self, times: &[Duration]) -> String {
        let mut is_shown = times.first() == Some(&Duration::ZERO);
        let group = if is_shown {
            "<g>"
        } else {
            r#"<g display="none">"#
        };
        let mut values = vec![display(is_shown)];
        let mut key_times = "0".to_owned();
        for time in times {
            if time.is_zero() || *time >= self.length {
                continue;
            }
            is_shown = !is_shown;
            values.push(display(is_shown));
            key_times += &format!(";{:.4}", time.div_duration_f64(self.length));
        }
        format!(
            "{group}<animate attributeName=\"display\" calcMode=\"discrete\" \
             values=\"{}\" keyTimes=\"{}\" dur=\"{:.1}s\" repeatCount=\"indefinite\"/>",
            values.join(";"),
            key_times.replace(";0.", ";."),
            self.length.as_secs_f64()
        )
    }
}

fn display(is_shown: bool) -> &'static str {
    if is_shown { "inline" } else { "none" }
}
