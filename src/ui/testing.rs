//! Draws one widget by itself, for its tests.

use ratatui::backend::TestBackend;
use ratatui::buffer::CellWidth;
use ratatui::prelude::*;

use super::Scene;
use super::look::{Look, Palette, faults};
use crate::rules::Run;
use crate::store::{Depth, Settings, ThemeName};
use crate::text::Lang;

/// English and no colour, in which pictures show as shades and not as backgrounds.
pub fn look() -> Look {
    Look {
        lang: Lang::En,
        palette: Palette::new(ThemeName::Night, Depth::None),
        ascii: false,
        reduced_motion: false,
        own_keys: None,
    }
}

pub fn scene(run: &Run) -> Scene {
    Scene::new(run, Settings::default(), look())
}

/// What `render` draws in a window of that size, as [`rows`]. All of its text must fit.
#[track_caller]
pub fn draw(width: u16, height: u16, render: impl FnOnce(Rect, &mut Buffer)) -> Vec<String> {
    let mut terminal = Terminal::new(TestBackend::new(width, height)).unwrap();
    let frame = terminal.draw(|frame| render(frame.area(), frame.buffer_mut()));
    assert_eq!(faults::take(), [""; 0]);
    rows(frame.unwrap().buffer)
}

/// The text of each row, less the blanks at its end.
pub fn rows(buffer: &Buffer) -> Vec<String> {
    let text = |row: Rect| {
        let mut text = String::new();
        let mut x = row.x;
        while let Some(cell) = buffer.cell((x, row.y)) {
            text += cell.symbol();
            x += cell.cell_width().max(1);
        }
        text.trim_end().to_owned()
    };
    buffer.area.rows().map(text).collect()
}
