//! Who waits at the end of the stretch.

use crate::rules::modes::hustle::HustleView;
use crate::ui::art::picture::Portrait;
use crate::ui::panels::hustle::{BossPortrait, showdown_words};
use crate::ui::prelude::*;

pub struct BossCard<'a> {
    pub view: &'a HustleView,
    pub look: &'a Look,
}

impl BossCard<'_> {
    /// The portrait, and a target of eight digits beside it.
    pub const LEAST_WIDTH: u16 = Portrait::SIZE.width + 18;
    pub const USUAL_WIDTH: u16 = 52;
}

impl Widget for BossCard<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { view, look } = self;
        let area = middle(area, area.width, Portrait::SIZE.height + 2);
        let widths = [Length(1), Length(Portrait::SIZE.width + 1), Fill(1)];
        let [_, portrait, words] = Layout::horizontal(widths).areas(area);
        BossPortrait { view, look }
            .render(middle(portrait, portrait.width, Portrait::SIZE.height), buf);

        let told = showdown_words(view);
        let mut lines = look.lines(&told.name, words.width, Ink::Warn.bold());
        lines.extend(look.lines(&told.seat, words.width, Ink::Text));
        lines.extend(look.lines(&told.goal, words.width, Ink::Gold.bold()));
        let flavour = look.lines(&told.flavour, words.width, Ink::Dim);
        if lines.len() + flavour.len() <= words.height.into() {
            lines.extend(flavour);
        }
        let words = middle(words, words.width, lines.len() as u16);
        Lines(lines).render(words, buf);
    }
}
