//! Shares the stage's rows out among the parts of the table.

use strum::EnumCount;

use super::jokers;
use crate::rules::tables::poker::{HAND, SLOTS};
use crate::ui::art::card;
use crate::ui::prelude::*;

/// From the top down, and then the gaps.
#[derive(Clone, Copy, EnumCount)]
enum TablePart {
    Score,
    Jokers,
    Tally,
    /// The room for a chosen card to be raised into.
    Lift,
    Cards,
    /// The row under the cards.
    Marks,
    Buttons,
    /// The rows between the others, all four together.
    Gaps,
}

/// The heights that the parts grow to, in the order that they get the room.
#[rustfmt::skip]
const GROWTH: &[(TablePart, u16)] = {
    use TablePart::*;
    &[
        (Cards, 3), (Tally, 1), (Jokers, 1), (Marks, 1), (Score, 1), (Buttons, 1),
        (Cards, 5), (Lift, 1), (Jokers, 2), (Tally, 2), (Cards, 6), (Tally, 4), (Jokers, 6),
        (Cards, 7), (Cards, 10), (Buttons, 3), (Jokers, 7), (Tally, 5), (Gaps, 4), (Jokers, 10),
        (Score, 4), (Cards, 13), (Tally, 7), (Jokers, 13), (Lift, 2), (Score, 7), (Tally, 9),
    ]
};

/// With no joker held, the slots are drawn only where there is this much room for them and a note.
const EMPTY_SLOTS_HEIGHT: u16 = 13;

/// A part that there is no room for has no rows.
pub struct TableAreas {
    pub score: Rect,
    pub jokers: Rect,
    pub tally: Rect,
    /// The cards, with `lift` rows above them, and a row under them if it `has_marks`.
    pub hand: Rect,
    pub lift: u16,
    pub has_marks: bool,
    /// On the lowest stage this is the jokers' row too.
    pub buttons: Rect,
}

impl TableAreas {
    pub fn new(area: Rect, jokers_held: usize) -> Self {
        let mut heights = [0; TablePart::COUNT];
        let mut spare = area.height;
        for &(part, height) in GROWTH {
            let room = Size::new(area.width, height);
            // Cards and jokers only grow taller if they have the width to grow too.
            let would_fill = match part {
                TablePart::Cards => card::size(room, HAND).height == height,
                TablePart::Jokers if height > 1 => {
                    let is_worth_it = jokers_held > 0 || height == EMPTY_SLOTS_HEIGHT;
                    is_worth_it && jokers::size(room, jokers_held.max(SLOTS)).height == height
                }
                // Nothing is to be larger than the hand.
                TablePart::Score | TablePart::Tally => {
                    height < 5 || height < heights[TablePart::Cards as usize]
                }
                _ => true,
            };
            let extra = height - heights[part as usize];
            if would_fill && extra <= spare {
                heights[part as usize] = height;
                spare -= extra;
            }
        }
        let [score, jokers, tally, lift, cards, marks, buttons, gaps] = heights;
        spare += gaps;
        let gap = (spare / 4).min(2);
        let shares_row = buttons == 0;
        let [above, below] = if shares_row {
            [0, jokers]
        } else {
            [jokers, buttons]
        };
        let layout = Layout::vertical([score, above, tally, lift + cards + marks, below]);
        let table = middle(area, area.width, area.height - spare + 4 * gap);
        let [score, jokers, tally, hand, buttons] = layout.spacing(gap).areas(table);
        Self {
            score,
            jokers: if shares_row { buttons } else { jokers },
            tally,
            hand,
            lift,
            has_marks: marks > 0,
            buttons,
        }
    }
}
