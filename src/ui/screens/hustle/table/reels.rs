//! The slot machine's window: three rows of three, with the lines that pay lit.

use super::controls::{FIRST_DOWN, FIRST_UP};
use super::labels;
use super::tableau::{Phase, Tableau};
use super::timing::{self, REELS};
use crate::rules::modes::hustle::Laying;
use crate::rules::modes::hustle::state::{ROWS, Tabletop};
use crate::rules::scoring::Rule;
use crate::ui::motion::ease_out;
use crate::ui::panels::hustle::{Symbol, SymbolState};
use crate::ui::prelude::*;

/// The sizes of one symbol, largest first. From three rows up it is drawn in pixels.
const SYMBOLS: [Size; 4] = [
    Size::new(13, 5),
    Size::new(11, 3),
    Size::new(9, 1),
    Size::new(7, 1),
];

pub struct ReelWindow<'a>(pub &'a Tableau<'a>);

impl ReelWindow<'_> {
    /// How many stops `reel` has still to turn.
    fn turns_left(&self, reel: usize) -> isize {
        let Phase::Laying { places, how, timer } = self.0.phase else {
            return 0;
        };
        if !places.has(reel) || how == Laying::Changed {
            return 0;
        }
        let progress = timer.stepped(20).progress() / timing::stop(reel, REELS);
        ((1.0 - ease_out(progress)) * (6 + 3 * reel) as f32).ceil() as isize
    }

    fn symbol(&self, top: &Tabletop, reel: usize, row: usize) -> Symbol<'_> {
        let tableau = self.0;
        let place = row * REELS + reel;
        let is_firing = tableau
            .firing()
            .current()
            .is_some_and(|step| step.place == Some(place as u8));
        let (piece, state) = match self.turns_left(reel) {
            0 if is_firing => (tableau.lying[place].piece, SymbolState::Firing),
            0 if tableau.scores(place) => (tableau.lying[place].piece, SymbolState::Scoring),
            0 => (tableau.lying[place].piece, SymbolState::Idle),
            turns => (
                top.symbol(reel, row as isize - 1 + turns),
                SymbolState::Spinning,
            ),
        };
        Symbol {
            piece,
            state,
            look: tableau.look(),
        }
    }

    /// The symbols just out of sight at the two ends of a reel, which a nudge would bring in.
    fn neighbours(&self, top: &Tabletop, reel: usize) -> [u8; 2] {
        let is_meddled = top.watched.has(reel) && self.0.judge.book.rules.has(Rule::Meddles);
        let rolled = isize::from(self.0.draft.nudges.at(reel)) - isize::from(is_meddled);
        [-2, 2].map(|beyond| top.symbol(reel, rolled + beyond).number)
    }

    /// Beside each row that pays, its shape would not fit, so it has a pointer.
    fn render_pointers(&self, rows: &[Rect], buf: &mut Buffer) {
        let Some(preview) = self.0.preview.as_ref() else {
            return;
        };
        for [first, _, last] in &preview.lines {
            let left = rows[usize::from(*first) / REELS];
            let right = rows[usize::from(*last) / REELS];
            let beside = |x, row: Rect| Rect::new(x, row.y + row.height / 2, 1, 1);
            Label::new("▶".fg(Ink::Gold)).render(beside(left.x - 2, left), buf);
            Label::new("◀".fg(Ink::Gold)).render(beside(right.right() + 1, right), buf);
        }
    }
}

impl StatefulWidget for ReelWindow<'_> {
    type State = Clicks;

    fn render(self, area: Rect, buf: &mut Buffer, clicks: &mut Clicks) {
        let tableau = self.0;
        let Some(top) = tableau.top else { return };
        let across = |size: Size| REELS as u16 * (size.width + 1) - 1;
        let down = |size: Size| ROWS as u16 * size.height;
        let is_painted = |size: Size| size.height == 1 || !tableau.look().is_plain();
        let fits = |size: &Size| {
            across(*size) + 4 <= area.width && down(*size) < area.height && is_painted(*size)
        };
        let size = SYMBOLS
            .into_iter()
            .find(fits)
            .unwrap_or(SYMBOLS[SYMBOLS.len() - 1]);
        let has_row_above = area.height >= down(size) + 2;
        let ghost = u16::from(area.height >= down(size) + 4);
        let heights = [has_row_above.into(), ghost, down(size), ghost, 1];
        let machine = middle(area, across(size), heights.iter().sum());
        let [above, ghost_above, window, ghost_below, below] =
            Layout::vertical(heights).areas(machine);
        let split =
            |area: Rect| area.layout::<REELS>(&Layout::horizontal([size.width; REELS]).spacing(1));

        if !tableau.look().is_plain() {
            blank(Ink::Maroon).render(window.outer(Margin::new(3, 0)).intersection(area), buf);
        }
        let rows = window.layout::<ROWS>(&Layout::vertical([size.height; ROWS]));
        for (row, places) in rows.map(split).into_iter().enumerate() {
            for (reel, place) in places.into_iter().enumerate() {
                self.symbol(top, reel, row).render(place, buf);
                clicks.add(place, Key::Item(reel));
            }
        }
        self.render_pointers(&rows, buf);
        for (reel, (above, below)) in split(above).into_iter().zip(split(below)).enumerate() {
            if has_row_above {
                Label::centered(labels::above(tableau, reel, above.width)).render(above, buf);
                Label::centered(labels::below(tableau, reel, below.width)).render(below, buf);
            } else {
                Label::centered(labels::both(tableau, reel, below.width)).render(below, buf);
            }
            let [over, under] = self.neighbours(top, reel).map(|number| number.to_string());
            if tableau.is_choosing() && ghost > 0 {
                Label::centered(over.fg(Ink::Dim)).render(split(ghost_above)[reel], buf);
                Label::centered(under.fg(Ink::Dim)).render(split(ghost_below)[reel], buf);
            } else if tableau.is_choosing() && tableau.draft.cursor == reel && size.width > 9 {
                Label::new(format!("↓{over}").fg(Ink::Dim)).render(below, buf);
                Label::right(format!("↑{under}").fg(Ink::Dim)).render(below, buf);
            }
            clicks.add(above, Key::Item(FIRST_UP + reel));
            clicks.add(below, Key::Item(FIRST_DOWN + reel));
        }
    }
}
