//! The one figure that a decision turns on, in pixels.

use crate::ui::art::font;
use crate::ui::prelude::*;

/// The rows of its digits at the smallest scale.
pub const HEIGHT: u16 = 3;

/// `₩3,315` or `48.9%`: the digits are large, and the unit beside them is text.
pub struct LargeFigure<'a> {
    before: &'a str,
    digits: &'a str,
    after: &'a str,
    scale: i32,
    ink: Ink,
    look: &'a Look,
}

impl<'a> LargeFigure<'a> {
    /// As large as fits in `room`, if it fits at all.
    pub fn fitting(figure: &'a str, ink: Ink, room: Size, look: &'a Look) -> Option<Self> {
        let start = figure.find(|it: char| it.is_ascii_digit())?;
        let end = figure.rfind(|it: char| it.is_ascii_digit())? + 1;
        let scales = (1..=i32::from(room.height / HEIGHT)).rev();
        let mut figures = scales.map(|scale| Self {
            before: &figure[..start],
            digits: &figure[start..end],
            after: &figure[end..],
            scale,
            ink,
            look,
        });
        figures.find(|figure| figure.width() <= room.width)
    }

    pub fn width(&self) -> u16 {
        self.widths().iter().sum()
    }

    fn widths(&self) -> [u16; 3] {
        let unit = |unit: &str| columns(unit) + u16::from(!unit.is_empty());
        let digits = font::width(self.digits) * self.scale;
        [unit(self.before), digits as u16, unit(self.after)]
    }
}

impl Widget for LargeFigure<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let area = middle(area, self.width(), HEIGHT * self.scale as u16);
        let [before, digits, after] = Layout::horizontal(self.widths()).areas(area);
        let mut pixels = Pixels::covering(digits);
        font::write(&mut pixels, self.digits, 0, 0, self.scale, self.ink);
        PixelArt::new(&pixels, self.look).render(digits, buf);
        let unit = |unit| Span::styled(unit, self.ink.bold());
        Label::new(unit(self.before)).render(middle(before, before.width, 1), buf);
        Label::right(unit(self.after)).render(middle(after, after.width, 1), buf);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::testing;

    #[test]
    fn it_is_as_large_as_fits_and_is_never_cut() {
        let look = testing::look();
        let width =
            |room| LargeFigure::fitting("₩3,315", Ink::Gold, room, &look).map(|it| it.width());
        assert_eq!(width(Size::new(40, 6)), Some(38));
        assert_eq!(width(Size::new(37, 6)), Some(20));
        assert_eq!(width(Size::new(19, 6)), None);
        assert_eq!(width(Size::new(40, 2)), None);
    }
}
