//! The status panel: the day, the money, and what is coming.

mod boxed;
mod compact;
mod figures;

use ratatui::widgets::Padding;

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

/// News that outranks the run's own.
#[derive(Debug, Clone, Copy)]
pub enum Alert<'a> {
    /// Why the run is not on disk.
    Unsaved(&'a Phrase),
    /// How far a replay has got, or that this is practice.
    Note(&'a Phrase),
}

impl StatusPanel<'_> {
    /// With no border there is no room for why saving fails, which was told as it first did.
    fn alert(&self, width: u16, has_border: bool) -> Option<Span<'static>> {
        let (wordings, ink) = match self.alert? {
            Alert::Unsaved(why) if has_border => {
                (vec![why.clone(), say!("status-unsaved")], Ink::Warn)
            }
            Alert::Unsaved(_) => (vec![say!("status-unsaved")], Ink::Warn),
            Alert::Note(words) => (vec![words.clone()], Ink::Accent),
        };
        let words = self
            .scene
            .look
            .first_fitting(&wordings, width.saturating_sub(2));
        Some(Span::styled(format!(" {words} "), ink.highlighted()))
    }

    /// For a screen that draws its own status.
    pub fn render_alert_alone(&self, area: Rect, buf: &mut Buffer) {
        if let Some(alert) = self.alert(area.width, false) {
            Label::new(alert).render(area.inner(Margin::new(2, 0)), buf);
        }
    }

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
        if let Some(alert) = self.alert(inside.width, true) {
            block = block.caption_bottom(alert.into_right_aligned_line());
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
        let alert = self.alert(area.width, false);
        let lines = compact::lines(self.scene, &self.stats, alert, area.width);
        for (line, row) in lines.into_iter().zip(area.rows()) {
            Label::new(line).render(row, buf);
        }
    }
}
