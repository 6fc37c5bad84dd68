//! Playing cards, for every card table. A card is as large as the place it is given.

use super::{DOUBLE_LINE, font};
use crate::rules::cards::{Card, Suit};
use crate::ui::draw::{Align, Area, Canvas, Depth, Ink, Look, Pixels, Rect, Size, Sprite};

/// The four suits at 5, then 7, then 11 pixels.
const SUITS: Sprite = Sprite(include_str!("../../../assets/art/suits.txt"));
/// Jack, queen and king.
const COURTS: Sprite = Sprite(include_str!("../../../assets/art/courts.txt"));

/// The sizes that cards come in, largest first, each with the columns of it that must show to read
/// it.
const SIZES: [(Size, u16); 7] = [
    (Size::new(19, 13), 18),
    (Size::new(15, 10), 15),
    (Size::new(11, 7), 10),
    (Size::new(9, 6), 9),
    (Size::new(7, 5), 5),
    (Size::new(4, 3), 3),
    (Size::new(3, 1), 3),
];

/// Where the pips of 2 to 10 go: a digit for each of five rows, adding 1 for the middle and 2 for
/// both sides.
const PIPS: [&str; 9] = [
    "10001", "10101", "20002", "20102", "20202", "21202", "21212", "22122", "23032",
];

/// What shows of a card. A card that is face down is not passed in, so it cannot be given away.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Side {
    Face(Card),
    Back,
    /// Turning face up, from 0 to 1.
    Turning(Card, f32),
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum State {
    #[default]
    Plain,
    Cursor,
    Selected,
    Dimmed,
    Firing,
}

impl State {
    /// The paints of a card's body and of its rim.
    pub fn paints(self) -> (Ink, Ink) {
        match self {
            Self::Plain => (Ink::White, Ink::Silver),
            Self::Cursor => (Ink::White, Ink::Sky),
            Self::Selected => (Ink::White, Ink::Yellow),
            Self::Dimmed => (Ink::Silver, Ink::Grey),
            Self::Firing => (Ink::Yellow, Ink::Orange),
        }
    }

    /// Draws the outline that tells the state without colour, and returns the inside.
    pub fn outline(self, canvas: &mut Canvas, place: Rect) -> Rect {
        let (strokes, ink) = match (self, canvas.look.ascii) {
            (Self::Plain, false) => (['╭', '╮', '╰', '╯', '─', '│'], Ink::Text),
            (Self::Plain, true) => (['.', '.', '\'', '\'', '-', '|'], Ink::Text),
            (Self::Cursor, _) => (['┏', '┓', '┗', '┛', '━', '┃'], Ink::Accent),
            (Self::Selected, false) => (DOUBLE_LINE, Ink::Gold),
            (Self::Selected, true) => (['#', '#', '#', '#', '=', '|'], Ink::Gold),
            (Self::Dimmed, false) => (['╭', '╮', '╰', '╯', '╌', '╎'], Ink::Dim),
            (Self::Dimmed, true) => (['.', '.', '\'', '\'', '.', ':'], Ink::Dim),
            (Self::Firing, _) => (['*'; 6], Ink::Gold),
        };
        canvas.fill(place, Ink::Felt);
        canvas.border_of(place, strokes, ink)
    }
}

pub fn symbol(suit: Suit) -> char {
    ['♠', '♥', '♦', '♣'][suit as usize]
}

/// `10♥`.
pub fn label(card: Card) -> String {
    format!("{}{}", card.rank.label(), symbol(card.suit))
}

/// The ink of a suit in running text.
pub fn text_ink(suit: Suit) -> Ink {
    if suit.is_red() { Ink::Loss } else { Ink::Text }
}

/// The largest size at which `count` cards can be read side by side in `room`.
pub fn size(room: impl Into<Size>, count: usize) -> Size {
    let (room, others) = (room.into(), count.saturating_sub(1));
    let fits = |(size, shown): &(Size, u16)| {
        size.height <= room.height
            && usize::from(*shown) * others + usize::from(size.width) <= room.width.into()
    };
    SIZES
        .into_iter()
        .find(fits)
        .unwrap_or(SIZES[SIZES.len() - 1])
        .0
}

/// Places for `count` cards of `size` in the middle of `area`. They overlap if they must: draw them
/// from the left.
pub fn row(area: Rect, size: Size, count: usize) -> Vec<Rect> {
    let others = (count as u16).saturating_sub(1);
    let step = (area.width.saturating_sub(size.width) / others.max(1))
        .min(size.width + 1 + size.width / 15);
    let all = area.middle(step * others + size.width, size.height);
    (0..count as u16)
        .map(|index| all.part(index * step, 0, size.width, size.height))
        .collect()
}

pub fn draw(canvas: &mut Canvas, place: Rect, side: Side, state: State) {
    let (place, card) = match side {
        Side::Face(card) => (place, Some(card)),
        Side::Back => (place, None),
        Side::Turning(card, through) if canvas.look.reduced_motion || place.height < 3 => {
            (place, (through >= 0.5).then_some(card))
        }
        Side::Turning(card, through) => {
            let hidden = (1.0 - (2.0 * through.clamp(0.0, 1.0) - 1.0).abs())
                * f32::from(place.width - place.width.min(2));
            let narrowed = place.pad((hidden / 2.0) as u16, 0);
            if through >= 0.5 && narrowed != place {
                return blank(canvas, narrowed, state);
            }
            (narrowed, (through >= 0.5).then_some(card))
        }
    };
    match card {
        _ if place.height < 3 => one_row(canvas, place, card, state),
        None => back(canvas, place, state),
        Some(card) if canvas.look.is_plain() => outlined(canvas, place, card, state),
        Some(card) => painted(canvas, place, card, state),
    }
}

fn paint(suit: Suit) -> Ink {
    if suit.is_red() { Ink::Red } else { Ink::Black }
}

/// Whether the card's state is shown by a rim round it.
/// A small card has little room for one, but sixteen colours have no highlight that red can be read
/// on.
fn has_lit_rim(look: &Look, place: Rect, state: State) -> bool {
    let is_lit = matches!(state, State::Cursor | State::Selected | State::Firing);
    is_lit && (place.height >= 7 || look.palette.depth == Depth::Sixteen)
}

/// A card with no rim shows its state in its body.
fn body(look: &Look, place: Rect, state: State) -> Ink {
    let (body, rim) = state.paints();
    match state {
        State::Cursor | State::Selected if !has_lit_rim(look, place, state) => rim,
        State::Firing if look.palette.depth == Depth::Sixteen => Ink::White,
        _ => body,
    }
}

fn one_row(canvas: &mut Canvas, place: Rect, card: Option<Card>, state: State) {
    let Some(card) = card else {
        return canvas.repeat(place, '▒', Ink::Blue);
    };
    // One row has no room for a rim.
    let is_painted = !canvas.look.is_plain() && !has_lit_rim(canvas.look, place, state);
    let pen = match state {
        _ if is_painted => paint(card.suit).on(body(canvas.look, place, state)).bold(),
        State::Plain => text_ink(card.suit).bold(),
        State::Dimmed => Ink::Dim.into(),
        State::Cursor => Ink::Accent.highlighted(),
        State::Selected | State::Firing => Ink::Gold.highlighted(),
    };
    canvas.repeat(place, ' ', pen);
    canvas.aligned(place, Align::Right, &label(card), pen);
}

/// A card with nothing printed on it.
fn blank(canvas: &mut Canvas, place: Rect, state: State) {
    if canvas.look.is_plain() {
        state.outline(canvas, place);
    } else {
        canvas.pixels(place, &stock(canvas.look, place, state));
    }
}

fn stock(look: &Look, place: Rect, state: State) -> Pixels {
    let mut pixels = Pixels::covering(place);
    let (width, height) = (pixels.width, pixels.height);
    let corner = i32::from(place.height >= 5);
    let body = body(look, place, state);
    let has_lit_rim = has_lit_rim(look, place, state);
    if has_lit_rim || place.height >= 5 {
        pixels.rounded(0, 0, width, height, corner, state.paints().1);
    }
    if has_lit_rim {
        pixels.rect(1, 0, width - 2, height - 1, body);
    } else {
        pixels.rounded(0, 0, width, height - 1, corner, body);
    }
    pixels
}

/// The fine line that parts a card from one beneath it.
fn edge(canvas: &mut Canvas, place: Rect, state: State) {
    if !has_lit_rim(canvas.look, place, state) {
        let corner = u16::from(place.height >= 5);
        canvas.repeat(
            place.part(0, corner, 1, place.height - 1 - corner),
            '▏',
            Ink::Grey.on(body(canvas.look, place, state)),
        );
    }
}

fn back(canvas: &mut Canvas, place: Rect, state: State) {
    if canvas.look.is_plain() {
        let inside = state.outline(canvas, place);
        return canvas.repeat(inside, '▒', Ink::Accent);
    }
    let mut pixels = stock(canvas.look, place, state);
    let (width, height) = (pixels.width, pixels.height);
    for (x, y) in (1..height - 1 - i32::from(place.height < 5))
        .flat_map(|y| (1..width - 1).map(move |x| (x, y)))
    {
        let (across, down) = (x - width / 2, y - height / 2);
        let lattice = (across + down) % 4 == 0 || (across - down) % 4 == 0;
        pixels.rect(x, y, 1, 1, if lattice { Ink::Blue } else { Ink::Navy });
    }
    canvas.pixels(place, &pixels);
}

fn painted(canvas: &mut Canvas, place: Rect, card: Card, state: State) {
    let (mut pixels, ink) = (stock(canvas.look, place, state), paint(card.suit));
    let (width, height) = (pixels.width, pixels.height);
    let suit = |size: usize| SUITS.nth(size * Suit::ALL.len() + card.suit as usize);
    if place.height >= 10 {
        let margin = (width - 11) / 4;
        let court = card
            .rank
            .number()
            .checked_sub(11)
            .map(|court| COURTS.nth(court.into()));
        font::write(&mut pixels, card.rank.label(), margin, margin, 1, ink);
        pixels.stamp(suit(0), width - 5 - margin, margin, 1, ink);
        pixels.stamp(
            court.unwrap_or(suit(2)),
            (width - 11) / 2,
            (height - 6) / 2,
            1,
            ink,
        );
        canvas.pixels(place, &pixels);
        return edge(canvas, place, state);
    }
    if place.height >= 5 {
        let sprite = suit((place.height >= 6).into());
        pixels.stamp(
            sprite,
            (width - sprite.width()) / 2,
            (height - sprite.height() + 1) / 2,
            1,
            ink,
        );
    }
    canvas.pixels(place, &pixels);
    edge(canvas, place, state);
    let pen = ink.on(body(canvas.look, place, state)).bold();
    if place.height < 5 {
        canvas.text(place.part(1, 0, 2, 1), card.rank.label(), pen);
        canvas.repeat(place.part(1, 1, 1, 1), symbol(card.suit), pen);
    } else {
        canvas.text(place.pad(1, 0), &label(card), pen);
    }
}

fn outlined(canvas: &mut Canvas, place: Rect, card: Card, state: State) {
    let inside = state.outline(canvas, place);
    let pen = if state == State::Dimmed {
        Ink::Dim.into()
    } else {
        text_ink(card.suit).bold()
    };
    let pip = symbol(card.suit);
    if inside.height < 3 {
        canvas.text(place.pad(1, 0), card.rank.label(), pen);
        return canvas.repeat(inside.part(0, 0, 1, 1), pip, pen);
    }
    canvas.text(inside, &label(card), pen);
    canvas.aligned(
        inside.row(inside.height - 1),
        Align::Right,
        &label(card),
        pen,
    );
    let layout = PIPS
        .get(usize::from(card.rank.number()).wrapping_sub(2))
        .filter(|_| inside.height >= 7);
    let Some(layout) = layout else {
        return canvas.repeat(inside.middle(1, 1), pip, pen);
    };
    let pitch = if inside.height >= 11 { 2 } else { 1 };
    let field = inside.middle(inside.width / 4 * 2 + 1, 4 * pitch + 1);
    for (row, digit) in (0..).zip(layout.bytes()) {
        for (x, bit) in [(0, 2), (field.width / 2, 1), (field.width - 1, 2)] {
            if digit & bit != 0 {
                canvas.put(field.x + x, field.y + row * pitch, pip, pen);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use ratatui::buffer::Buffer;
    use ratatui::style::Modifier;

    use super::*;
    use crate::rules::cards::Rank;
    use crate::store::ThemeName;
    use crate::text::Lang;
    use crate::ui::draw::Palette;

    #[test]
    fn in_sixteen_colours_a_lit_card_stands_out_and_its_red_is_only_ever_on_white() {
        let palette = Palette::new(ThemeName::Night, Depth::Sixteen);
        let look = Look {
            lang: Lang::En,
            palette,
            ascii: false,
            reduced_motion: false,
        };
        let card = Card {
            rank: Rank::all().next().unwrap(),
            suit: Suit::ALL[1],
        };
        let drawn = |size: Size, state| {
            let place = Rect::new(0, 0, size.width, size.height);
            let mut buffer = Buffer::empty(place);
            draw(
                &mut Canvas::new(&mut buffer, &look, &mut Default::default()),
                place,
                Side::Face(card),
                state,
            );
            ratatui::widgets::Widget::render(&look.palette, place, &mut buffer);
            buffer
        };
        let red = look.palette.color(Ink::Red);
        let white = look.palette.color(Ink::White);
        for (size, _) in SIZES {
            for state in [State::Cursor, State::Selected, State::Firing] {
                let buffer = drawn(size, state);
                assert_ne!(buffer, drawn(size, State::Plain), "{size} {state:?}");
                for cell in buffer
                    .content
                    .iter()
                    .filter(|cell| cell.modifier.contains(Modifier::BOLD))
                {
                    assert!(
                        cell.fg != red || cell.bg == white,
                        "{size} {state:?}: {cell:?}"
                    );
                }
            }
        }
    }

    #[test]
    fn a_card_has_as_many_pips_as_its_number() {
        for (number, layout) in (2..).zip(PIPS) {
            assert_eq!(layout.bytes().map(|digit| digit - b'0').sum::<u8>(), number);
        }
    }

    #[test]
    fn a_row_stays_in_its_area_and_leaves_every_card_readable() {
        for (width, height, count) in [
            (38, 3, 8),
            (38, 1, 12),
            (54, 9, 8),
            (88, 12, 3),
            (150, 30, 8),
            (20, 7, 1),
        ] {
            let area = Rect::new(3, 2, width, height);
            let size = size(area, count);
            let places = row(area, size, count);
            assert!(
                places
                    .iter()
                    .all(|place| area.union(*place) == area && place.as_size() == size)
            );
            assert!(
                places.windows(2).all(|pair| pair[1].x >= pair[0].x + 3),
                "{places:?}"
            );
        }
    }
}
