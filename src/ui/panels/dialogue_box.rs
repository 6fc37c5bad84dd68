//! The dialogue box: who is speaking, and as much of the page as has been typed.

use crate::ui::art::picture::Portrait;
use crate::ui::dialogue::{Dialogue, Paging};
use crate::ui::prelude::*;

/// Longer lines than this are hard to read.
const LONGEST_LINE: u16 = 120;

pub struct DialogueBox<'a> {
    dialogue: &'a Dialogue,
    look: &'a Look,
}

impl<'a> DialogueBox<'a> {
    pub fn new(dialogue: &'a Dialogue, look: &'a Look) -> Self {
        Self { dialogue, look }
    }

    /// How speeches break into pages in a box that takes `area`.
    pub fn paging(look: &Look, area: Rect) -> Paging {
        let [_, words, _] = parts(area);
        Paging {
            look: look.clone(),
            room: words.as_size(),
            is_named: !has_border(area),
        }
    }
}

fn has_border(area: Rect) -> bool {
    area.height > 2
}

/// Where the portrait, the words, and the mark that there is more go.
fn parts(area: Rect) -> [Rect; 3] {
    let border = u16::from(has_border(area));
    let inside = area.inner(Margin::new(border, border));
    let room = inside.width.saturating_sub(3);
    let has_portrait = inside.height >= Portrait::SIZE.height && room >= 80;
    let portrait = u16::from(has_portrait) * (Portrait::SIZE.width + 2);
    let words = (room - portrait).min(LONGEST_LINE);
    let widths = [
        Length(1),
        Length(portrait),
        Length(words),
        Length(1),
        Fill(1),
    ];
    let [_, portrait, words, _, mark] = Layout::horizontal(widths).areas(inside);
    [portrait, words, mark]
}

impl StatefulWidget for DialogueBox<'_> {
    type State = Clicks;

    fn render(self, area: Rect, buf: &mut Buffer, clicks: &mut Clicks) {
        let Self { dialogue, look } = self;
        let speaker = dialogue.shown().map(|speech| speech.speaker);
        if has_border(area) {
            let name = speaker.and_then(|speaker| speaker.name());
            let name = name.map(|name| caption(look, &name, Ink::Gold.bold(), area.width));
            let block = rounded(Ink::Border).caption_top(name.unwrap_or_default());
            block.render(area, buf);
        }
        let [portrait, words, mark] = parts(area);
        if let Some(speaker) = speaker
            && !portrait.is_empty()
        {
            Portrait { speaker, look }.render(portrait, buf);
        }

        let page = dialogue.page();
        let ink = dialogue.current().map_or(Ink::Dim, |_| Ink::Text);
        for (row, line) in words.rows().zip(&page.lines) {
            let name_end = page.name_end.clamp(line.start, line.end);
            let typed_end = page.typed_end.clamp(name_end, line.end);
            let name = Span::styled(&page.text[line.start..name_end], Ink::Gold.bold());
            let typed = Span::styled(&page.text[name_end..typed_end], ink);
            Label::new(name + typed).render(row, buf);
        }

        // The arrow invites Enter, so it shows only while Enter turns the page, and does not stake
        // or buy.
        let (symbol, key) = if dialogue.is_reading() {
            ("▼".fg(Ink::Gold), Key::Enter)
        } else if dialogue.has_more() {
            (
                if look.ascii { ">" } else { "…" }.fg(Ink::Dim),
                Key::PageDown,
            )
        } else {
            return;
        };
        clicks.add(area, key);
        if page.is_typed() {
            symbol.render(last_row(mark), buf);
        }
    }
}
