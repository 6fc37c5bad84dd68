//! The row of buttons under the cards.

use crate::ui::prelude::*;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ButtonState {
    Ready,
    Focused,
    Unusable,
}

pub struct TableButton {
    pub words: String,
    pub state: ButtonState,
    /// What a click on it presses.
    pub key: Key,
}

impl TableButton {
    fn paper(&self) -> Ink {
        match self.state {
            ButtonState::Ready => Ink::Blue,
            ButtonState::Focused => Ink::Yellow,
            ButtonState::Unusable => Ink::Slate,
        }
    }

    fn style(&self, look: &Look) -> Style {
        match (self.state, look.is_plain()) {
            (ButtonState::Ready, true) => Ink::Text.bold(),
            (ButtonState::Focused, true) => Ink::Gold.highlighted(),
            (ButtonState::Unusable, true) => Ink::Dim.into(),
            (ButtonState::Ready, false) => Ink::White.on(self.paper()).bold(),
            (ButtonState::Focused, false) => Ink::Black.on(self.paper()).bold(),
            (ButtonState::Unusable, false) => Ink::Silver.on(self.paper()),
        }
    }

    /// A slab of colour, or without colour a pair of brackets, with the words in the middle.
    fn render(&self, look: &Look, area: Rect, buf: &mut Buffer) {
        let style = self.style(look);
        let row = middle(area, area.width, 1);
        let has_sides = area.width >= columns(&self.words) + 2;
        if !look.is_plain() {
            let mut pixels = Pixels::covering(area);
            let Pixels { width, height, .. } = pixels;
            let margin = i32::from(area.height > 1);
            pixels.rect(0, margin, width, height - 2 * margin, self.paper());
            PixelArt::new(&pixels, look).render(area, buf);
        } else if has_sides {
            let inside = " ".repeat(usize::from(area.width) - 2);
            Span::styled(format!("[{inside}]"), style).render(row, buf);
        }
        if has_sides && self.state == ButtonState::Focused {
            Span::styled("▸", style).render(row, buf);
        }
        Label::centered(Span::styled(self.words.as_str(), style)).render(row, buf);
    }
}

/// In the middle of one row, or of three, with as much padding as there is room for.
pub struct TableButtons<'a> {
    pub buttons: Vec<TableButton>,
    pub look: &'a Look,
}

impl TableButtons<'_> {
    /// With `padding` columns on each side of each button's words, and one between buttons.
    pub fn width(&self, padding: u16) -> u16 {
        let widths = self.widths(padding).map(|width| width + 1);
        widths.sum::<u16>().saturating_sub(1)
    }

    fn widths(&self, padding: u16) -> impl Iterator<Item = u16> {
        let buttons = self.buttons.iter();
        buttons.map(move |button| columns(&button.words) + 2 * padding)
    }
}

impl StatefulWidget for TableButtons<'_> {
    type State = Clicks;

    fn render(self, area: Rect, buf: &mut Buffer, clicks: &mut Clicks) {
        let mut paddings = 1..=area.height + 1;
        let fits = |padding: &u16| self.width(*padding) <= area.width;
        let padding = paddings.rfind(fits).unwrap_or(0);
        let row = middle(area, self.width(padding), area.height);
        let places = row.layout_vec(&Layout::horizontal(self.widths(padding)).spacing(1));
        for (button, place) in self.buttons.iter().zip(places) {
            button.render(self.look, place, buf);
            clicks.add(place, button.key);
        }
    }
}
