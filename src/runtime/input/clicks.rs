//! Tells the later clicks of a double or triple click from a click of their own.

use std::time::Duration;

use ratatui::layout::Position;

use crate::app::Arrival;

/// Clicks on one cell within this time of each other are one click.
const DOUBLE_CLICK: Duration = Duration::from_millis(300);
/// Windows and macOS allow a double click this long by default, though a player may mean both
/// clicks.
const SLOW_DOUBLE_CLICK: Duration = Duration::from_millis(500);
/// Past a triple click, the player is clicking on purpose.
const MOST_CLICKS: u8 = 3;

#[derive(Debug, Clone, Copy)]
struct Click {
    position: Position,
    at: Duration,
    /// 2 for the second of a double click. A slow one has no third.
    count: u8,
}

#[derive(Debug, Default)]
pub struct ClickCounter {
    last: Option<Click>,
}

impl ClickCounter {
    pub fn click(&mut self, position: Position, at: Duration) -> Arrival {
        let follows = |last: &Click| {
            // A hand may slip into the next cell.
            let is_near = last.position.x.abs_diff(position.x) <= 1
                && last.position.y.abs_diff(position.y) <= 1;
            is_near && at <= last.at + SLOW_DOUBLE_CLICK && last.count < MOST_CLICKS
        };
        let last = self.last.filter(follows);
        let (arrival, count) = match last {
            None => (Arrival::Pressed, 1),
            Some(last) if at > last.at + DOUBLE_CLICK => (Arrival::Unsure, MOST_CLICKS),
            Some(last) if last.position == position => (Arrival::ClickedAgain, last.count + 1),
            Some(last) => (Arrival::Unsure, last.count + 1),
        };
        self.last = Some(Click {
            position,
            at,
            count,
        });
        arrival
    }
}
