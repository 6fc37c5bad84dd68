//! The dialogue box, and the warning that covers it when a key is refused.

use crate::text::Phrase;
use crate::text::story::Speaker;
use crate::ui::art::picture;
use crate::ui::dialogue::{Dialogue, Format};
use crate::ui::draw::{Align, Area, Canvas, Ink, Rect};
use crate::ui::keys::Key;
use crate::ui::layout::Layout;

pub fn draw(canvas: &mut Canvas, layout: Layout, dialogue: &Dialogue, format: Format) {
    let (portrait, words) = layout.dialogue_parts();
    let (speaker, leaf) = (dialogue.speaker(), dialogue.leaf(format));
    if layout.dialogue_is_boxed() {
        canvas.border(layout.dialogue, Ink::Border);
        if let Some(name) = speaker.and_then(Speaker::name) {
            canvas.caption(layout.dialogue, Align::Left, &name, Ink::Gold.bold());
        }
    }
    if let Some(speaker) = speaker.filter(|_| !portrait.is_empty()) {
        picture::portrait(canvas, portrait.part(0, 0, 12, 6), speaker);
    }
    for (row, line) in words.rows().zip(&leaf.lines) {
        let (name_end, end) = (
            leaf.name.clamp(line.start, line.end),
            leaf.typed.clamp(line.start, line.end),
        );
        let rest = canvas.text(row, &leaf.text[line.start..name_end], Ink::Gold.bold());
        canvas.text(rest, &leaf.text[name_end..end.max(name_end)], Ink::Text);
    }
    if dialogue.is_reading(format) || dialogue.has_more(&leaf) {
        canvas.hot(
            layout.dialogue,
            if dialogue.is_reading(format) {
                Key::Enter
            } else {
                Key::PageDown
            },
        );
        if leaf.is_typed() {
            // The arrow invites Enter, so it is shown only while Enter turns the page and does not
            // stake or buy.
            let (mark, ink) = match dialogue.is_reading(format) {
                true => ('▼', Ink::Gold),
                false => (if canvas.look.ascii { '>' } else { '…' }, Ink::Dim),
            };
            canvas.put(
                words.right() + 1,
                words.bottom().saturating_sub(1),
                mark,
                ink,
            );
        }
    }
}

/// Covers at least `area`, and grows upward from it until the whole of `warning` fits.
pub fn warn(canvas: &mut Canvas, area: Rect, warning: &Phrase) {
    let unboxed = canvas.look.lines(warning, area.width.saturating_sub(2));
    if area.height == 2 && unboxed.len() <= 4 {
        // A border would cost two more rows, and cover the text that is to be corrected.
        let height = (unboxed.len() as u16).max(area.height);
        let area = Rect {
            y: area.bottom() - height,
            height,
            ..area
        };
        canvas.fill(area, Ink::Paper);
        canvas.paragraph(area.pad(1, 0), Align::Left, warning, Ink::Warn.bold());
        return;
    }
    let lines = canvas.look.lines(warning, area.width.saturating_sub(4));
    let height = (lines.len().min(200) as u16 + 2)
        .max(area.height)
        .min(area.bottom());
    let area = Rect {
        y: area.bottom() - height,
        height,
        ..area
    };
    canvas.fill(area, Ink::Paper);
    let inside = canvas.border(area, Ink::Warn);
    canvas.caption(area, Align::Left, &Phrase::verbatim("!"), Ink::Warn.bold());
    canvas.paragraph(inside.pad(1, 0), Align::Left, warning, Ink::Warn.bold());
}
