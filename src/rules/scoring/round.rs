//! What is scored, and how things stand as it is.

use super::piece::Pieces;
use super::shape::{Shape, Shapes};
use super::tally::Tally;
use crate::rules::Table;

/// Pieces whose shape has been read.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Round {
    pub shape: Shape,
    /// Every shape that the pieces contain: a triple holds a pair.
    pub held: Shapes,
    /// The chips and mult that the shape starts from.
    pub base: Tally,
    /// How many lessons have raised the shape.
    pub level: u32,
    /// How many shapes make it up. Only the reels have more than one.
    pub lines: u8,
    /// The pieces that were put forward, whether or not they score.
    pub played: Pieces,
    /// Those that score, in the order that they do.
    pub scored: Pieces,
    /// Those that are left out, and stay in the hand or on the table.
    pub kept: Pieces,
}

/// All that an ability can ask about, beyond the pieces. A game leaves at their defaults the facts
/// that it does not have.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Facts {
    // The table.
    pub table: Option<Table>,
    /// The highest number that a piece can show there.
    pub highest: u8,
    pub is_showdown: bool,
    /// How many nights have been spent elsewhere since the last one here.
    pub nights_away: u8,

    // The night so far.
    pub rounds_played: u8,
    /// With the one on the table.
    pub rounds_left: u8,
    /// Discards, or rethrows.
    pub discards: u8,
    pub deck: usize,
    pub shapes_scored: Shapes,
    pub last_shape: Option<Shape>,
    /// Risky rounds that got away.
    pub getaways: u8,

    // This round's cheating.
    pub nudges_up: u8,
    pub nudges_down: u8,
    /// With this round's nudges.
    pub heat: u8,
    pub is_risky: bool,
    pub is_tricked: bool,

    // The run.
    pub day: u8,
    pub heat_elsewhere: u8,
    /// Whether cash and the take together are less than what is due next.
    pub is_short: bool,
    pub is_raised: bool,
    pub tips: u32,
    pub charms: u8,
    pub rare_charms: u8,
    pub free_slots: u8,
    pub tricks: u8,
    pub favours: u8,
    pub lessons: u32,
    pub doctorings: u32,
    pub tickets: u8,
    pub marks: u32,
    pub times_caught: u8,
}
