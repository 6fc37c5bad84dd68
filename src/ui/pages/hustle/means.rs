//! What the night averages after each of a mistake's two moves, as bars.

use crate::coach::hustle::{Mistake, words};
use crate::text::figures;
use crate::ui::prelude::*;

const NAME_WIDTH: u16 = 10;

pub struct Means<'a> {
    pub mistake: &'a Mistake,
    pub look: &'a Look,
}

impl Means<'_> {
    /// A heading and two bars, with a row between each and the next.
    const HEIGHT: u16 = 5;
}

impl Widget for Means<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { mistake, look } = self;
        let area = middle(area, area.width, Self::HEIGHT);
        let [heading, first, second] = Layout::vertical([1, 1, 1]).spacing(1).areas(area);
        Words::new(look, &say!("coach-means"), Ink::Dim).render(heading, buf);

        let [played, better] = words::means(mistake);
        let longest = columns(&figures::won(look.lang, better));
        let widths = [Length(NAME_WIDTH), Fill(1), Length(longest + 1)];
        for (name, mean, ink, row) in [
            (say!("coach-yours"), played, Ink::Loss, first),
            (say!("coach-best"), better, Ink::Gain, second),
        ] {
            let [left, bar, right] = Layout::horizontal(widths).areas(row);
            let level = Level(mean.0 as f64 / better.0.max(1) as f64, ink);
            let progress = ProgressBar {
                done: level,
                within_reach: level,
            };
            Words::new(look, &name, ink).render(left, buf);
            progress.render(bar, buf);
            Label::right(Span::styled(figures::won(look.lang, mean), ink.bold()))
                .render(right, buf);
        }
    }
}
