//! Text on the screen. These widgets go through [`fit`], which a bare `Line` does not.

use ratatui::prelude::*;

use super::fit;
use crate::text::Phrase;
use crate::ui::look::{Look, columns};

/// A line on the first row of its area.
pub struct Label<'a>(Line<'a>);

impl<'a> Label<'a> {
    /// At the left, unless the line has an alignment of its own.
    pub fn new(line: impl Into<Line<'a>>) -> Self {
        Self(line.into())
    }

    pub fn centered(line: impl Into<Line<'a>>) -> Self {
        Self(line.into().centered())
    }

    pub fn right(line: impl Into<Line<'a>>) -> Self {
        Self(line.into().right_aligned())
    }

    /// The part of `area` that it takes.
    pub fn area(&self, area: Rect) -> Rect {
        let spare = area.width.saturating_sub(self.0.width() as u16);
        let indent = match self.0.alignment {
            None | Some(Alignment::Left) => 0,
            Some(Alignment::Center) => spare / 2,
            Some(Alignment::Right) => spare,
        };
        Rect::new(
            area.x + indent,
            area.y,
            area.width - spare,
            area.height.min(1),
        )
    }
}

impl Widget for Label<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let own = self.area(area);
        fit(self.0, own.as_size()).render(own, buf);
    }
}

/// As many lines as there are rows for.
pub struct Lines<'a>(pub Vec<Line<'a>>);

impl Widget for Lines<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        for (row, line) in area.rows().zip(self.0) {
            Label::new(line).render(row, buf);
        }
    }
}

/// A whole phrase: wrapped in an area of several rows, and on one row with its amounts rounded if
/// it needs that to fit.
pub struct Words<'a> {
    look: &'a Look,
    phrase: &'a Phrase,
    style: Style,
    alignment: Alignment,
}

impl<'a> Words<'a> {
    pub fn new(look: &'a Look, phrase: &'a Phrase, style: impl Into<Style>) -> Self {
        Self {
            look,
            phrase,
            style: style.into(),
            alignment: Alignment::Left,
        }
    }

    pub fn centered(look: &'a Look, phrase: &'a Phrase, style: impl Into<Style>) -> Self {
        Self {
            alignment: Alignment::Center,
            ..Self::new(look, phrase, style)
        }
    }
}

impl Widget for Words<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let lines = if area.height > 1 {
            self.look.lines(self.phrase, area.width, self.style)
        } else {
            vec![Span::styled(self.look.fitted(self.phrase, area.width), self.style).into()]
        };
        let mut rows = area.rows();
        for line in lines {
            let row = rows.next().unwrap_or_default();
            Label::new(line.alignment(self.alignment)).render(row, buf);
        }
    }
}

/// As much of a phrase as there are rows for, and then `…`. It is for words that the player can
/// read in full elsewhere.
pub struct Clipped<'a>(Words<'a>);

impl<'a> Clipped<'a> {
    pub fn new(look: &'a Look, phrase: &'a Phrase, style: impl Into<Style>) -> Self {
        Self(Words::new(look, phrase, style))
    }
}

impl Widget for Clipped<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Words {
            look,
            phrase,
            style,
            ..
        } = self.0;
        let mut lines = look.lines(phrase, area.width, style);
        let is_cut = lines.len() > area.height.into();
        lines.truncate(area.height.into());
        if is_cut && let Some(last) = lines.last_mut() {
            let dots = look.spelled("…".to_owned());
            let mut kept = last.to_string();
            while !kept.is_empty() && columns(&kept) + columns(&dots) > area.width {
                kept.truncate(kept.rfind(' ').unwrap_or(0));
            }
            *last = Span::styled(kept + &dots, style).into();
        }
        Lines(lines).render(area, buf);
    }
}
