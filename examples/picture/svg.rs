//! Screens over time, as an animated SVG. A shape that comes again is written once.

use std::collections::BTreeMap;
use std::iter;
use std::time::Duration;

use crate::row::{self, HEIGHT, Inks, Row, WIDTH};

const MARGIN: u32 = 12;

#[derive(Default)]
pub struct Film {
    length: Duration,
    inks: Inks,
    /// Each shape, by layer and row, with the times at which it comes and goes.
    spells: BTreeMap<(usize, u16, String), Vec<Duration>>,
}

impl Film {
    pub fn add(&mut self, screen: &vt100::Screen, lasting: Duration) {
        for y in 0..screen.size().0 {
            let layers = Row::read(screen, y).layers(&mut self.inks);
            let shapes = layers
                .into_iter()
                .enumerate()
                .flat_map(|(layer, shapes)| iter::repeat(layer).zip(shapes));
            for (layer, shape) in shapes {
                let times = self.spells.entry((layer, y, shape)).or_default();
                if times.pop_if(|gone| *gone == self.length).is_none() {
                    times.push(self.length);
                }
                times.push(self.length + lasting);
            }
        }
        self.length += lasting;
    }

    /// A viewer that does not animate shows the first screen.
    pub fn svg(&self, (cols, rows): (u16, u16)) -> String {
        let (width, height) = (
            u32::from(cols) * WIDTH + 2 * MARGIN,
            u32::from(rows) * HEIGHT + 2 * MARGIN,
        );
        let mut svg =
            format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" "#);
        svg += &format!(
            "width=\"{width}\" height=\"{height}\"><title>Last Won</title>\n<style>{}",
            row::STYLE
        );
        svg += &format!("{}</style>\n", self.inks.style());
        svg += &format!(
            "<rect width=\"{width}\" height=\"{height}\" rx=\"8\" fill=\"{}\"/>\n",
            row::PAPER
        );
        // Shapes that come and go together share one animation.
        let mut together = BTreeMap::<_, BTreeMap<u32, String>>::new();
        for ((layer, y, shape), times) in &self.spells {
            *together
                .entry((layer, times))
                .or_default()
                .entry(MARGIN + u32::from(*y) * HEIGHT)
                .or_default() += shape;
        }
        for ((_, times), rows) in together {
            let row =
                |(top, shapes)| format!(r#"<g transform="translate({MARGIN} {top})">{shapes}</g>"#);
            let shapes: String = rows.into_iter().map(row).collect();
            let at_first = times.first() == Some(&Duration::ZERO);
            let changes = times
                .iter()
                .filter(|time| !time.is_zero() && **time < self.length);
            let changes: String = changes
                .map(|time| format!(";{:.4}", time.div_duration_f64(self.length)))
                .collect();
            let values = ["none", "inline"].into_iter().cycle().skip(at_first.into());
            let values: Vec<_> = values.take(changes.matches(';').count() + 1).collect();
            svg += if at_first {
                "<g>"
            } else {
                r#"<g display="none">"#
            };
            svg += &format!(
                r#"<animate attributeName="display" calcMode="discrete" values="{}" keyTimes="0{}" dur="{:.1}s" repeatCount="indefinite"/>"#,
                values.join(";"),
                changes.replace(";0.", ";."),
                self.length.as_secs_f64()
            );
            svg += &format!("{shapes}</g>\n");
        }
        svg + "</svg>\n"
    }
}
