//! A row of tabs. Where they do not all fit, only the open one is named.

use super::Line;
use crate::text::{Phrase, say};
use crate::ui::draw::{Align, Area, Canvas, Ink, Rect, columns};
use crate::ui::keys::{Key, Keys};

/// Tabs are numbered from here for clicks, clear of any list under them.
const FIRST: usize = usize::MAX / 2;

/// Each key sends the tab that it opens.
pub fn keys(open: usize, count: usize) -> Keys<usize> {
    let (before, after) = ((open + count - 1) % count, (open + 1) % count);
    Keys::new()
        .group(
            say!("hint-page"),
            [(Key::Left, before), (Key::Right, after)],
        )
        .also(Key::BackTab, before)
        .also(Key::Tab, after)
        .items(FIRST..FIRST + count, |item| item - FIRST)
}

pub fn draw(canvas: &mut Canvas, mut row: Rect, names: &[Phrase], open: usize) {
    let names: Vec<String> = names
        .iter()
        .map(|name| format!(" {} ", canvas.look.words(name)))
        .collect();
    if names.iter().map(|name| columns(name)).sum::<u16>() > row.width {
        for (arrow, key, place) in [
            ("◂", Key::Left, row.cut_left(2)),
            (" ▸", Key::Right, row.cut_right(2)),
        ] {
            canvas.text(place, arrow, Ink::Accent);
            canvas.hot(place, key);
        }
        let count = format!(" {}/{}", open + 1, names.len());
        return Line::of(names[open].clone(), Ink::Gold.reversed())
            .and(count, Ink::Dim)
            .draw(canvas, row, Align::Center);
    }
    for (tab, name) in names.iter().enumerate() {
        let place = row.cut_left(columns(name));
        canvas.text(
            place,
            name,
            if tab == open {
                Ink::Gold.reversed()
            } else {
                Ink::Dim.into()
            },
        );
        canvas.hot(place, Key::Item(FIRST + tab));
    }
}
