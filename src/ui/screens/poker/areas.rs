//! Shares the stage's rows out among the parts of the table.

use strum::EnumCount;

use super::jokers;
use crate::rules::tables::poker::{HAND, SLOTS};
use crate::ui::art::card;
use crate::ui::prelude::*;

/// From the top down.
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
}

/// The heights that the parts grow to, in the order that they get the room.
#[rustfmt::skip]
const GROWTH: &[(TablePart, u16)] = {
    use TablePart::*;
    &[
        (Cards, 3), (Tally, 1), (Jokers, 1), (Marks, 1), (Score, 1), (Buttons, 1),
        (Cards, 5), (Lift, 1), (Jokers, 2), (Tally, 2), (Tally, 4), (Jokers, 6), (Tally, 5),
        (Cards, 6), (Jokers, 7), (Cards, 7), (Cards, 10), (Tally, 7), (Jokers, 10),
        (Cards, 13), (Lift, 2), (Jokers, 13), (Tally, 9),
    ]
};

/// A part that there is no room for has no rows.
pub struct TableAreas {
    pub score: Rect,
    pub jokers: Rect,
    pub tally: Rect,
    /// The cards, with `lift` rows above them, and a row under them if it `has_marks`.
    pub hand: Rect,
    pub lift: u16,
    pub has_marks: bool,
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
                    jokers_held > 0 && jokers::size(room, jokers_held.max(SLOTS)).height == height
                }
                _ => true,
            };
            let extra = height - heights[part as usize];
            if would_fill && extra <= spare {
                heights[part as usize] = height;
                spare -= extra;
            }
        }
        let [score, jokers, tally, lift, cards, marks, buttons] = heights;
        let gap = (spare / 4).min(2);
        let layout = Layout::vertical([score, jokers, tally, lift + cards + marks, buttons]);
        let table = middle(area, area.width, area.height - spare + 4 * gap);
        let [score, jokers, tally, hand, buttons] = layout.spacing(gap).areas(table);
        Self {
            score,
            jokers,
            tally,
            hand,
            lift,
            has_marks: marks > 0,
            buttons,
        }
    }
}
