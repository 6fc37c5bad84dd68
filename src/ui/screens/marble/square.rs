//! One square of the board: painted in colour, or else outlined.

use crate::rules::tables::marble::SQUARES;
use crate::ui::art::font;
use crate::ui::prelude::*;

/// A picture of 9×8 pixels for each square. It is drawn faintly, so that the tokens stand out.
static SIGHTS: SpriteSheet = SpriteSheet::new(include_str!("../../../../assets/art/squares.txt"));
/// The way on from each square.
const ARROWS: [&str; SQUARES as usize] = ["→", "→", "↓", "↓", "←", "←", "↑", "↑"];
/// The colour behind each square's name.
const BANDS: [Ink; SQUARES as usize] = {
    use Ink::*;
    [Black, Brown, Pine, Purple, Maroon, Navy, Pine, Purple]
};

pub fn name(square: u8) -> Phrase {
    say!("marble-square").wording(square.into())
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum SquareState {
    Plain,
    /// A move is being chosen, and none lands here.
    OutOfReach,
    /// The move under the cursor lands here.
    Chosen,
    /// A token is being captured here.
    Struck,
}

pub struct Square<'a> {
    pub number: u8,
    pub state: SquareState,
    /// The length of the move that lands here.
    pub steps: Option<u8>,
    pub has_token: bool,
    pub look: &'a Look,
}

impl Square<'_> {
    fn render_outlined(&self, area: Rect, buf: &mut Buffer) {
        let is_chosen = self.state == SquareState::Chosen;
        let is_lit = is_chosen || self.state == SquareState::Struck;
        let ink = if is_lit { Ink::Gold } else { Ink::Dim };
        let inside = area.inner(Margin::new(1, u16::from(area.height > 1)));
        if area.height == 1 {
            justify("[".fg(ink), "]".fg(ink), area.width).render(area, buf);
        } else if is_chosen {
            double(ink).render(area, buf);
        } else {
            rounded(ink).render(area, buf);
        }
        let style = if is_chosen {
            Ink::Gold.highlighted()
        } else {
            Ink::Text.into()
        };
        self.render_name(style, area, buf);
        self.render_arrow(ink.into(), area, inside, buf);
        self.render_steps(style.bold(), inside, buf);
    }

    fn render_painted(&self, area: Rect, buf: &mut Buffer) {
        let paper = match self.state {
            SquareState::OutOfReach if area.height < 5 => Ink::Silver,
            SquareState::Plain | SquareState::OutOfReach => Ink::White,
            SquareState::Chosen => Ink::Yellow,
            SquareState::Struck => Ink::Orange,
        };
        let band_ink = BANDS[usize::from(self.number)];
        let band_height = u16::from(area.height > 1);
        let [band, inside] = Layout::vertical([Length(band_height), Fill(1)]).areas(area);
        blank(paper).render(area, buf);
        self.render_name(Ink::White.bold(), area, buf);
        buf.set_style(band, Style::new().bg(band_ink.into()));

        let mut pixels = Pixels::covering(inside);
        if !self.has_token {
            let sight = SIGHTS.nth(self.number.into());
            let scale = (pixels.height / sight.height()).min(pixels.width / (sight.width() + 8));
            let x = (pixels.width - sight.width() * scale + 1) / 2;
            let y = (pixels.height - sight.height() * scale) / 2;
            let is_white = paper == Ink::White;
            let ink = if is_white { Ink::Silver } else { Ink::White };
            pixels.stamp(sight, x, y, scale, ink);
        }
        let is_large = inside.height >= 5;
        if is_large && let Some(steps) = self.steps {
            let scale = if inside.height >= 11 { 2 } else { 1 };
            let is_chosen = self.state == SquareState::Chosen;
            let ink = if is_chosen { Ink::Maroon } else { Ink::Grey };
            let digit = steps.to_string();
            font::write(&mut pixels, &digit, scale, scale + 1, scale, ink);
        }
        PixelArt::new(&pixels, self.look).render(inside, buf);
        self.render_arrow(Ink::Slate.on(paper), area, inside, buf);
        if !is_large {
            self.render_steps(Ink::Black.on(paper).bold(), inside, buf);
        }
    }

    fn render_name(&self, style: Style, area: Rect, buf: &mut Buffer) {
        let name = self.look.span(&name(self.number), style);
        if area.height > 1 && name.width() <= area.width.into() {
            Label::centered(name).render(area, buf);
        }
    }

    /// In the bottom right corner. Where squares are too low for names, `S` marks the start.
    fn render_arrow(&self, style: Style, area: Rect, inside: Rect, buf: &mut Buffer) {
        let arrow = match self.number {
            0 if area.height == 1 => "S",
            number => ARROWS[usize::from(number)],
        };
        Label::right(Span::styled(arrow, style)).render(last_row(inside), buf);
    }

    /// In the middle, or in the corner if a token may be there.
    fn render_steps(&self, style: Style, inside: Rect, buf: &mut Buffer) {
        let Some(steps) = self.steps else { return };
        let place = if self.has_token || inside.height == 1 {
            inside
        } else {
            middle(inside, 1, 1)
        };
        Label::new(Span::styled(steps.to_string(), style)).render(place, buf);
    }
}

impl Widget for Square<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        if self.look.is_plain() {
            self.render_outlined(area, buf);
        } else {
            self.render_painted(area, buf);
        }
    }
}
