//! Draws the app.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::prelude::*;
use ratatui::widgets::Block;

use super::App;
use crate::text::say;
use crate::ui::art::picture::Skyline;
use crate::ui::dashboard::{Areas, Dashboard};
use crate::ui::look::{AsciiOnly, Ink, Look};
use crate::ui::panels::{Alert, HintBar, Warning};
use crate::ui::widgets::{Clicks, WholeLetters, Words};
use crate::ui::{Play, Popup};

/// Draws a whole frame, and returns where it can be clicked.
pub fn view(app: &App, frame: &mut Frame) -> Clicks {
    let look = &app.world.look;
    let window = frame.area();
    let mut clicks = Clicks::default();
    frame.render_widget(Block::new().style(Ink::Text.on(Ink::Paper)), window);
    if Areas::fit_in(window.as_size()) {
        game(app, frame, &mut clicks);
    } else {
        too_small(look, frame);
    }

    // These finish what has been drawn, so that no other widget has to.
    frame.render_widget(WholeLetters, window);
    if look.ascii {
        frame.render_widget(AsciiOnly, window);
    }
    frame.render_widget(&look.palette, window);
    if let Some(cursor) = clicks.cursor {
        frame.set_cursor_position(cursor);
    }
    clicks
}

fn game(app: &App, frame: &mut Frame, clicks: &mut Clicks) {
    let world = &app.world;
    let look = &world.look;
    let [body, hint_bar] = Layout::vertical([Fill(1), Length(1)]).areas(frame.area());
    if let Some(play) = &world.play {
        frame.render_stateful_widget(Dashboard { world, play }, body, clicks);
    } else if app.pages.len() > 1 {
        // A popup hides the pages under it, so all that is left of the title is its sky.
        frame.render_widget(Skyline { look }, body);
    }
    if app.replay.is_some() {
        clicks.clear();
    }
    if let Some(page) = app.pages.last() {
        let page = page.as_ref();
        frame.render_stateful_widget(Popup { page, world }, body, clicks);
    }
    if let Some(words) = &world.warning {
        let [_, bottom] = Layout::vertical([Fill(1), Length(2)]).areas(body);
        let area = match &world.play {
            Some(play) if app.pages.is_empty() => Areas::at(play.place, world.size).dialogue,
            _ => bottom,
        };
        frame.render_widget(Warning { words, look }, area);
    }
    hints(app, hint_bar, frame, clicks);
}

/// A screen with no status panel has its alert here, where it covers nothing.
fn hints(app: &App, row: Rect, frame: &mut Frame, clicks: &mut Clicks) {
    let world = &app.world;
    let look = &world.look;
    let lacks_status = |play: &Play| Areas::at(play.place, world.size).status.is_empty();
    let is_wanted = || app.pages.is_empty() && world.play.as_ref().is_some_and(lacks_status);
    let alert = Alert::of(world).filter(|_| is_wanted());
    let badge = alert.map_or_else(Span::default, |alert| alert.badge_sharing(look, row));
    let [bar, end] = Layout::horizontal([Fill(1), Length(badge.width() as u16)])
        .spacing(u16::from(alert.is_some()))
        .areas(row);
    let hints = &app.keys().hints();
    frame.render_stateful_widget(HintBar { hints, look }, bar, clicks);
    frame.render_widget(badge, end);
}

fn too_small(look: &Look, frame: &mut Frame) {
    let window = frame.area();
    let least = Areas::SMALLEST.to_string();
    let notice = say!(
        "too-small",
        least = least,
        now = window.as_size().to_string()
    );
    let area = window.centered_vertically(Length(look.height(&notice, window.width)));
    frame.render_widget(Words::centered(look, &notice, Ink::Warn), area);
}
