//! Turns the difference between two frames into few bytes.
//!
//! ratatui's crossterm backend writes both colours whenever either changes, and writes the basic
//! sixteen in a form that a sixteen-colour terminal does not know.

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Position, Rect, Size};
use ratatui::style::{Color, Modifier};

use crate::ui::draw::is_wide;

/// A terminal that can is asked to show a frame all at once, so that it neither tears nor flickers.
const FRAME_BEGINS: &[u8] = b"\x1b[?2026h";
const FRAME_ENDS: &[u8] = b"\x1b[?2026l";

const SHORTEST_MOVE: usize = "\x1b[1G".len();

/// The styles that the canvas uses, each with the codes that set it and clear it.
const STYLES: [(Modifier, u8, u8); 2] = [(Modifier::BOLD, 1, 22), (Modifier::REVERSED, 7, 27)];

pub struct Painter {
    /// The frame to draw on. It holds the last frame.
    pub next: Buffer,
    shown: Buffer,
    /// `None` while what the window shows is not known.
    head: Option<Head>,
}

/// What the terminal remembers between one symbol and the next.
#[derive(Default)]
struct Head {
    at: Option<Position>,
    ink: Color,
    paper: Color,
    style: Modifier,
    visible: bool,
}

impl Painter {
    /// Its first frame wipes the window.
    pub fn new(size: Size) -> Self {
        let blank = || Buffer::empty(Rect::from((Position::ORIGIN, size)));
        Self {
            next: blank(),
            shown: blank(),
            head: None,
        }
    }

    /// Appends what takes the window to [`Self::next`], which is nothing if it is there already.
    /// Only the `area` drawn on is looked at. No wide character straddles its edge.
    pub fn paint(&mut self, area: Rect, cursor: Option<Position>, out: &mut Vec<u8>) {
        let start = out.len();
        out.extend(FRAME_BEGINS);
        let head = self.head.get_or_insert_with(|| {
            out.extend(b"\x1b[0m\x1b[2J\x1b[?25l");
            Head::default()
        });
        let window = self.next.area;
        for row in area.intersection(window).rows() {
            let left = usize::from(row.y) * usize::from(window.width);
            let cells = left..left + usize::from(row.right());
            head.row(
                row.as_position(),
                &mut self.shown.content[cells.clone()],
                &self.next.content[cells],
                out,
            );
        }
        head.rest(cursor, out);
        if out.len() == start + FRAME_BEGINS.len() {
            out.truncate(start);
        } else {
            out.extend(FRAME_ENDS);
        }
    }
}

/// Whether only its paper shows.
fn is_blank(cell: &Cell) -> bool {
    cell.symbol() == " " && !cell.modifier.contains(Modifier::REVERSED)
}

fn look_alike(one: &Cell, other: &Cell) -> bool {
    let inked_alike = || one.fg == other.fg && one.modifier == other.modifier;
    one.bg == other.bg
        && match (one.symbol().as_bytes(), other.symbol().as_bytes()) {
            (b" ", b" ") if !(one.modifier | other.modifier).contains(Modifier::REVERSED) => true,
            // Spelled out for the two usual lengths, which is much quicker than comparing slices.
            ([this], [that]) => this == that && inked_alike(),
            ([a, b, c], [x, y, z]) => (a, b, c) == (x, y, z) && inked_alike(),
            (this, that) => this == that && inked_alike(),
        }
}

impl Head {
    /// Brings `old` up to date, from `from` on.
    fn row(&mut self, from: Position, old: &mut [Cell], new: &[Cell], out: &mut Vec<u8>) {
        // Writing over half of a wide character spoils the other half.
        let (mut spoiled, y) = (false, from.y);
        for (x, cell) in new.iter().enumerate().skip(from.x.into()) {
            if !spoiled && look_alike(&old[x], cell) {
                continue;
            }
            let (covered, wide) = (x > 0 && is_wide(&new[x - 1]), is_wide(cell));
            spoiled = is_wide(&old[x]) || (wide && old.get(x + 1).is_some_and(is_wide));
            old[x] = cell.clone();
            if !covered {
                self.bridge(&new[..x], y, out);
                self.go(Position::new(x as u16, y), out);
                self.dress(cell, out);
                out.extend(
                    Some(cell.symbol())
                        .filter(|symbol| !symbol.is_empty())
                        .unwrap_or(" ")
                        .as_bytes(),
                );
                self.at = Some(Position::new(x as u16 + 1 + u16::from(wide), y));
            }
        }
    }

    /// Writes the blanks between the head and the end of `row` again, where that is shorter than
    /// moving over them.
    fn bridge(&mut self, row: &[Cell], y: u16, out: &mut Vec<u8>) {
        let Some(at) = self
            .at
            .as_mut()
            .filter(|at| at.y == y && !self.style.contains(Modifier::REVERSED))
        else {
            return;
        };
        let Some((passed, gap)) = row.split_at_checked(at.x.into()) else {
            return;
        };
        let is_clear = |cell: &Cell| is_blank(cell) && cell.bg == self.paper;
        if (1..=SHORTEST_MOVE).contains(&gap.len())
            && gap.iter().all(is_clear)
            && !passed.last().is_some_and(is_wide)
        {
            out.resize(out.len() + gap.len(), b' ');
            at.x += gap.len() as u16;
        }
    }

    /// Columns are given from the left edge, so that a symbol which the terminal draws wider does
    /// not shift the rest.
    fn go(&mut self, to: Position, out: &mut Vec<u8>) {
        match self.at.replace(to) {
            Some(at) if at == to => {}
            Some(at) if at.y == to.y => sequence(out, &[to.x + 1], b'G'),
            _ => sequence(out, &[to.y + 1, to.x + 1], b'H'),
        }
    }

    /// Sets those of the cell's colours and styles that show and are not set already.
    fn dress(&mut self, cell: &Cell, out: &mut Vec<u8>) {
        let (ink, style) = match is_blank(cell) {
            true => (self.ink, self.style - Modifier::REVERSED),
            false => (cell.fg, cell.modifier),
        };
        if (ink, cell.bg, style) == (self.ink, self.paper, self.style) {
            return;
        }
        out.extend(b"\x1b[");
        for (flag, set, clear) in STYLES
            .into_iter()
            .filter(|(flag, ..)| (style ^ self.style).contains(*flag))
        {
            numbers(out, &[if style.contains(flag) { set } else { clear }]);
        }
        if ink != self.ink {
            colour(out, ink, 30);
        }
        if cell.bg != self.paper {
            colour(out, cell.bg, 40);
        }
        close(out, b'm');
        (self.ink, self.paper, self.style) = (ink, cell.bg, style);
    }

    fn rest(&mut self, cursor: Option<Position>, out: &mut Vec<u8>) {
        if let Some(cursor) = cursor {
            self.go(cursor, out);
        }
        if std::mem::replace(&mut self.visible, cursor.is_some()) != self.visible {
            out.extend(if self.visible {
                b"\x1b[?25h"
            } else {
                b"\x1b[?25l"
            });
        }
    }
}

/// `base` is 30 for ink and 40 for paper. A palette holds no colour by name, so any other is the
/// default.
fn colour(out: &mut Vec<u8>, colour: Color, base: u8) {
    match colour {
        Color::Indexed(dark @ ..8) => numbers(out, &[base + dark]),
        Color::Indexed(bright @ ..16) => numbers(out, &[base + 60 + (bright - 8)]),
        Color::Indexed(index) => numbers(out, &[base + 8, 5, index]),
        Color::Rgb(red, green, blue) => numbers(out, &[base + 8, 2, red, green, blue]),
        _ => numbers(out, &[base + 9]),
    }
}

fn sequence(out: &mut Vec<u8>, arguments: &[u16], command: u8) {
    out.extend(b"\x1b[");
    numbers(out, arguments);
    close(out, command);
}

/// Each with a semicolon after it.
fn numbers<N: Copy + Into<u16>>(out: &mut Vec<u8>, numbers: &[N]) {
    for &number in numbers {
        out.extend(itoa::Buffer::new().format(number.into()).as_bytes());
        out.push(b';');
    }
}

fn close(out: &mut Vec<u8>, command: u8) {
    out.pop_if(|last| *last == b';');
    out.push(command);
}

#[cfg(test)]
mod tests;
