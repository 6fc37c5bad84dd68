//! Words on the canvas. Each call draws on the first row of its area unless it says otherwise.

use ratatui::layout::Rect;
use unicode_width::UnicodeWidthStr;

use super::{Align, Area, Canvas, Look, Pen, ascii, wrap};
use crate::text::Phrase;

/// How wide `text` is on screen.
pub fn columns(text: &str) -> u16 {
    let is_plain = text.bytes().all(|byte| matches!(byte, b' '..=b'~'));
    u16::try_from(if is_plain { text.len() } else { text.width() }).unwrap_or(u16::MAX)
}

impl Look {
    /// `phrase` as it will be drawn.
    pub fn words(&self, phrase: &Phrase) -> String {
        self.spelled(self.lang.say(phrase))
    }

    pub fn spelled(&self, text: String) -> String {
        if self.ascii {
            ascii::spell_out(&text)
        } else {
            text
        }
    }

    /// `phrase` wrapped to `width`.
    pub fn lines(&self, phrase: &Phrase, width: u16) -> Vec<String> {
        let words = self.words(phrase);
        wrap(&words, width)
            .into_iter()
            .map(|line| words[line].to_owned())
            .collect()
    }
}

impl Canvas<'_> {
    /// `phrase`, with its amounts rounded if that is what it takes to fit `width`.
    pub fn fitted(&self, phrase: &Phrase, width: u16) -> String {
        let mut words = self.look.words(phrase);
        for digits in [4, 3, 2] {
            if columns(&words) <= width {
                break;
            }
            words = self.look.words(&phrase.rounded(self.look.lang, digits));
        }
        words
    }

    /// The first of `choices` that fits `width`, or else the last.
    pub fn first_fitting(&self, choices: &[Phrase], width: u16) -> String {
        let fitting = choices
            .iter()
            .map(|choice| self.look.words(choice))
            .find(|words| columns(words) <= width);
        fitting
            .or_else(|| choices.last().map(|last| self.fitted(last, width)))
            .unwrap_or_default()
    }

    /// Draws `text` at the left and returns what is left of the row.
    pub fn text(&mut self, area: Rect, text: &str, pen: impl Into<Pen>) -> Rect {
        let (used, mut rest) = (self.aligned(area, Align::Left, text, pen), area.row(0));
        rest.cut_left(used.width);
        rest
    }

    /// Draws `text` and returns where it went. Text too long loses whole words, so that no number
    /// is cut.
    pub fn aligned(&mut self, area: Rect, align: Align, text: &str, pen: impl Into<Pen>) -> Rect {
        let width = columns(text);
        if area.height == 0 || width > area.width {
            if !text.trim().is_empty() {
                self.drawn
                    .faults
                    .push(format!("{text:?} does not fit {area}"));
            }
            let more = self.look.spelled("…".to_owned());
            let fits = |end: &usize| {
                columns(&text[..*end]) + columns(&more) <= area.width && area.height > 0
            };
            let kept = text
                .rmatch_indices(' ')
                .map(|(end, _)| end)
                .chain([0])
                .find(fits);
            return kept.map_or(area.part(0, 0, 0, 1), |end| {
                self.aligned(area, align, &format!("{}{more}", &text[..end]), pen)
            });
        }
        let place = place(area, align, width);
        self.write(place, text, pen.into());
        place
    }

    /// Draws `phrase` and returns where it went.
    pub fn say(&mut self, area: Rect, align: Align, phrase: &Phrase, pen: impl Into<Pen>) -> Rect {
        let words = self.fitted(phrase, area.width);
        self.aligned(area, align, &words, pen)
    }

    /// Draws differently coloured pieces as one line.
    pub fn spans(&mut self, area: Rect, align: Align, spans: &[(String, Pen)]) {
        let width = spans.iter().map(|(text, _)| columns(text)).sum();
        spans
            .iter()
            .fold(place(area, align, width), |rest, (text, pen)| {
                self.text(rest, text, *pen)
            });
    }

    /// Wraps `phrase` into `area` and returns the rows below it.
    pub fn paragraph(
        &mut self,
        mut area: Rect,
        align: Align,
        phrase: &Phrase,
        pen: impl Into<Pen>,
    ) -> Rect {
        let pen = pen.into();
        for line in self.look.lines(phrase, area.width) {
            self.aligned(area.cut_top(1), align, &line, pen);
        }
        area
    }
}

fn place(area: Rect, align: Align, width: u16) -> Rect {
    let spare = area.width.saturating_sub(width);
    let x = match align {
        Align::Left => 0,
        Align::Center => spare / 2,
        Align::Right => spare,
    };
    area.part(x, 0, width, 1)
}
