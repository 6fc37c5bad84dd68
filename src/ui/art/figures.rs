//! Chips, mult and scores: as text that is rounded before it would overflow, and in a box.

use super::font;
use crate::rules::scoring::{Gain, Mult};
use crate::text::figures::grouped;
use crate::ui::prelude::*;

/// `1,234,567`, or if that is wider than `width`, as much of `1.234e6` as fits.
pub fn points(points: u64, width: u16) -> String {
    let mut forms = vec![grouped(points), points.to_string()];
    forms.extend([3, 2, 1, 0].map(|digits| format!("{:.digits$e}", points as f64)));
    let fitting = forms.iter().find(|form| columns(form) <= width);
    let shortest = forms.iter().min_by_key(|form| form.len());
    fitting.or(shortest).cloned().unwrap_or_default()
}

fn mult(mult: Mult, width: u16) -> String {
    let whole = mult.hundredths / 100;
    let tenths = Mult {
        hundredths: mult.hundredths / 10 * 10,
    };
    // Beside a thousand, hundredths are only noise.
    let mut forms = [mult, tenths]
        .into_iter()
        .filter(|_| whole < 1_000)
        .map(|form| form.to_string());
    forms
        .find(|form| columns(form) <= width)
        .unwrap_or_else(|| points(whole, width))
}

/// `+30` or `×1.5`, on the colour of chips or of mult.
pub fn gain(gain: Gain) -> Span<'static> {
    let (text, paper) = match gain {
        Gain::Chips(chips) => (format!("+{}", points(chips, 4)), Ink::Blue),
        Gain::Mult(mult) => (format!("+{}", points(mult, 4)), Ink::Red),
        Gain::Times(hundredths) => (format!("×{}", mult(Mult { hundredths }, 4)), Ink::Red),
    };
    Span::styled(text, Ink::White.on(paper).bold())
}

#[derive(Clone, Copy)]
pub enum Quantity {
    Chips(u64),
    Mult(Mult),
    Score(u64),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Emphasis {
    /// No card is chosen.
    Idle,
    Normal,
    /// It is being added to.
    Lit,
}

/// A figure on its own colour, in pixels if they fit.
pub struct FigureBox<'a> {
    quantity: Quantity,
    emphasis: Emphasis,
    is_bare_if_low: bool,
    look: &'a Look,
}

impl<'a> FigureBox<'a> {
    pub fn new(quantity: Quantity, emphasis: Emphasis, look: &'a Look) -> Self {
        Self {
            quantity,
            emphasis,
            is_bare_if_low: false,
            look,
        }
    }

    /// Where a box would leave no margin round its digits, they stand on the felt in its colour.
    pub fn bare_if_low(self) -> Self {
        Self {
            is_bare_if_low: true,
            ..self
        }
    }

    fn render_bare(&self, digits: &str, area: Rect, buf: &mut Buffer) {
        let ink = match (self.quantity, self.emphasis) {
            (_, Emphasis::Idle) => Ink::Dim,
            (_, Emphasis::Lit) | (Quantity::Score(_), _) => Ink::Gold,
            (Quantity::Chips(_), _) => Ink::Accent,
            (Quantity::Mult(_), _) => Ink::Loss,
        };
        let mut pixels = Pixels::covering(area);
        let x = (pixels.width - font::width(digits)) / 2;
        font::write(&mut pixels, digits, x, 0, 1, ink);
        PixelArt::new(&pixels, self.look).render(area, buf);
    }

    /// The figure as text that is `width` wide at most, with `pad` on each side.
    pub fn span(&self, width: u16, pad: &str) -> Span<'static> {
        let text = match self.quantity {
            Quantity::Chips(amount) | Quantity::Score(amount) => points(amount, width),
            Quantity::Mult(amount) => mult(amount, width),
        };
        let style = match self.emphasis {
            _ if !self.look.is_plain() => self.ink().on(self.paper()).bold(),
            Emphasis::Idle => self.ink().into(),
            Emphasis::Normal => self.ink().bold(),
            Emphasis::Lit => self.ink().highlighted(),
        };
        Span::styled(format!("{pad}{text}{pad}"), style)
    }

    fn ink(&self) -> Ink {
        let (in_colour, plain) = match (self.quantity, self.emphasis) {
            (Quantity::Score(_), _) => (Ink::Black, Ink::Gold),
            (_, Emphasis::Idle) => (Ink::White, Ink::Dim),
            (_, Emphasis::Normal) => (Ink::White, Ink::Text),
            (_, Emphasis::Lit) => (Ink::Yellow, Ink::Gold),
        };
        let is_plain = self.look.is_plain();
        if is_plain { plain } else { in_colour }
    }

    fn paper(&self) -> Ink {
        match self.quantity {
            Quantity::Chips(_) => Ink::Blue,
            Quantity::Mult(_) => Ink::Red,
            Quantity::Score(_) => Ink::Yellow,
        }
    }

    /// `digits` in the middle of `area`, or a pixel higher `above_label`, if they fit.
    fn pixels(&self, digits: &str, above_label: bool, area: Rect) -> Option<Pixels> {
        let mut pixels = Pixels::covering(area);
        let width = font::width(digits);
        let room = ((pixels.height - 1) / font::SMALL_HEIGHT).min((pixels.width - 2) / width);
        let scale = room.min(2);
        let x = (pixels.width - width * scale) / 2;
        let y = (pixels.height - font::SMALL_HEIGHT * scale + 1) / 2 - i32::from(above_label);
        font::write(&mut pixels, digits, x, y, scale, self.ink());
        (scale > 0).then_some(pixels)
    }
}

impl Widget for FigureBox<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let look = self.look;
        let (digits, label) = match self.quantity {
            Quantity::Chips(chips) => (chips.to_string(), Some(say!("poker-chips"))),
            Quantity::Mult(mult) => (mult.to_string(), Some(say!("poker-mult"))),
            Quantity::Score(score) => (score.to_string(), None),
        };
        let text = Label::centered(self.span(area.width.saturating_sub(2), ""));
        if look.is_plain() {
            let mut block = rounded(self.ink());
            if let Some(label) = &label {
                block = block.caption_top(caption(look, label, Ink::Dim, area.width));
            }
            block.render(area, buf);
            return text.render(middle(area, area.width, 1), buf);
        }
        if self.is_bare_if_low && area.height == 3 && font::width(&digits) <= area.width.into() {
            return self.render_bare(&digits, area, buf);
        }
        blank(self.paper()).render(area, buf);
        let is_tall = area.height >= 8;
        // Beside a hundred, the fraction matters less than the size of the figures.
        let whole = digits.split('.').next().filter(|whole| whole.len() > 2);
        let mut forms = [digits.as_str()].into_iter().chain(whole);
        match forms.find_map(|digits| self.pixels(digits, is_tall, area)) {
            Some(pixels) => PixelArt::new(&pixels, look).render(area, buf),
            None => text.render(middle(area, area.width, 1), buf),
        }
        if is_tall && let Some(label) = &label {
            Words::centered(look, label, self.ink().on(self.paper()).bold())
                .render(last_row(area), buf);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_score_too_wide_is_rounded_and_never_cut() {
        let forms = [9, 7, 6, 3].map(|width| points(1_234_567, width));
        assert_eq!(forms, ["1,234,567", "1234567", "1.23e6", "1e6"]);
        assert_eq!(points(u64::MAX, 6), "1.8e19");
        let hundredths = 123_456_789;
        assert_eq!(mult(Mult { hundredths }, 6), "1.23e6");
    }
}
