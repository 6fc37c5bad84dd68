//! Draws the app.

use ratatui::buffer::Buffer;

use super::App;
use crate::text::say;
use crate::ui::draw::{Align, Area, Canvas, Drawn, Ink, Rect};
use crate::ui::layout::{self, LEAST, Layout};
use crate::ui::{Extent, dashboard, pages, panels};

/// Draws a frame, and returns where its cursor is and where it can be clicked.
/// `last` is what the frame in `buffer` returned, or the default.
pub fn view(app: &App, buffer: &mut Buffer, last: Drawn) -> Drawn {
    let (window, world) = (buffer.area, &app.world);
    let drawn = match &world.play {
        Some(play) if last.edition == Some(app.edition) && app.is_restaged => {
            let stage = dashboard::layout(world, play).stage;
            let mut canvas = Canvas::over(buffer, &world.look, last, stage);
            dashboard::stage(&mut canvas, stage, play);
            canvas.finish()
        }
        _ => {
            let mut canvas = Canvas::new(buffer, &world.look);
            canvas.fill(window, Ink::Paper);
            if layout::fits(window.as_size(), LEAST) {
                game(app, &mut canvas, window);
            } else {
                too_small(&mut canvas, window);
            }
            canvas.finish()
        }
    };
    drawn.of(app.edition)
}

fn game(app: &App, canvas: &mut Canvas, mut window: Rect) {
    let world = &app.world;
    let hints = window.cut_bottom(1);
    if let Some(play) = &world.play {
        dashboard::draw(canvas, world, play);
    }
    if app.replay.is_some() {
        canvas.deactivate();
    }
    // A popup hides the popups under it, but not the title menu.
    let backdrop = app
        .pages
        .iter()
        .rev()
        .skip(1)
        .find(|page| page.extent(world) == Extent::Window);
    if let Some(page) = backdrop {
        page.backdrop(world, canvas, window);
    }
    if let Some(page) = app.pages.last() {
        pages::draw(canvas, window, world, page.as_ref());
    }
    if let Some(warning) = &world.warning {
        let over_dialogue = world.play.is_some() && app.pages.is_empty();
        let area = if over_dialogue {
            Layout::new(world.size).dialogue
        } else {
            window.cut_bottom(2)
        };
        panels::dialogue::warn(canvas, area, warning);
    }
    panels::hints::draw(canvas, hints, &app.keys().hints());
}

fn too_small(canvas: &mut Canvas, window: Rect) {
    let size = |width: u16, height: u16| format!("{width}x{height}");
    let notice = say!(
        "too-small",
        least = size(LEAST.width, LEAST.height),
        now = size(window.width, window.height)
    );
    let rows = canvas.look.lines(&notice, window.width).len();
    canvas.paragraph(
        window.middle(window.width, rows as u16),
        Align::Center,
        &notice,
        Ink::Warn,
    );
}
