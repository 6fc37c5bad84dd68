//! The take, which is all that lies on the table in a run that was taken up between rounds.

use ratatui::layout::Flex;

use super::large_figure::{self, LargeFigure};
use super::tableau::Tableau;
use crate::text::figures::Figure;
use crate::ui::prelude::*;

pub struct TakeAlone<'a>(pub &'a Tableau<'a>);

impl Widget for TakeAlone<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let look = self.0.look();
        let take = Figure::won(self.0.view.take());
        let exact = take.exact(look.lang);
        let height = area.height.saturating_sub(2).min(2 * large_figure::HEIGHT);
        let large = LargeFigure::fitting(&exact, Ink::Gold, Size::new(area.width, height), look)
            .filter(|_| !look.is_plain());
        let height = if large.is_some() { height } else { 1 };
        let [caption, figure] = Layout::vertical([1, height])
            .flex(Flex::Center)
            .spacing(u16::from(height > large_figure::HEIGHT))
            .areas(area);
        Words::centered(look, &say!("hustle-take-so-far"), Ink::Dim).render(caption, buf);
        match large {
            Some(large) => large.render(figure, buf),
            None => Label::centered(exact.fg(Ink::Gold).bold()).render(figure, buf),
        }
    }
}
