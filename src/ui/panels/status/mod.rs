//! The status panel: the day, the money, and what is coming.

mod boxed;
mod compact;
mod figures;

use ratatui::widgets::Padding;

use super::Alert;
use crate::rules::Day;
use crate::text::modes::mode_text;
use crate::text::names;
use crate::ui::Stat;
use crate::ui::prelude::*;

/// Two rows, in a border if its area has room for one.
pub struct StatusPanel<'a> {
    pub scene: &'a Scene,
    /// What a game that is not played for money shows in its place.
    pub stats: Vec<Stat>,
    pub alert: Option<Alert<'a>>,
}

impl StatusPanel<'_> {
    fn render_boxed(&self, area: Rect, buf: &mut Buffer) {
        let Scene { seen, look, .. } = self.scene;
        let title = match figures::town(self.scene) {
            Some(town) => {
                let weekday = names::weekday(town.day.weekday());
                say!(
                    "status-day",
                    day = town.day,
                    last = Day::LAST,
                    weekday = weekday
                )
            }
            None => names::mode(seen.mode),
        };
        let mut block =
            titled(look, &title, Ink::Border, area.width).padding(Padding::horizontal(1));
        if let Some(rule) = mode_text(seen).house_rule_name() {
            let rule = caption(look, &rule, Ink::Warn, area.width);
            block = block.caption_top(rule.right_aligned());
        }
        let inside = block.inner(area);
        if let Some(alert) = self.alert {
            let badge = alert.badge(look, inside.width);
            block = block.caption_bottom(badge.into_right_aligned_line());
        }
        block.render(area, buf);
        boxed::render(self.scene, &self.stats, inside, buf);
    }
}

impl Widget for StatusPanel<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        if area.height > 2 {
            return self.render_boxed(area, buf);
        }
        let area = area.inner(Margin::new(1, 0));
        let look = &self.scene.look;
        let badge = self.alert.map(|alert| alert.badge_sharing(look, area));
        let lines = compact::lines(self.scene, &self.stats, badge, area.width);
        for (line, row) in lines.into_iter().zip(area.rows()) {
            Label::new(line).render(row, buf);
        }
    }
}
