//! Where the cursor is on the lottery slip: on a number, or on a button.

use crate::rules::lottery::HIGHEST;
use crate::ui::keys::Key;

pub const COLUMNS: u8 = 10;
pub const ROWS: u8 = HIGHEST / COLUMNS;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum SlipButton {
    Buy,
    Auto,
    Claim,
}

impl SlipButton {
    pub const ALL: [Self; 3] = [Self::Buy, Self::Auto, Self::Claim];
}

/// The buttons are an eleventh column of the grid.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Cursor {
    Number(u8),
    Button(SlipButton),
}

impl Cursor {
    /// What a click on it presses. The numbers' keys are well clear of the buttons'.
    pub fn key(self) -> Key {
        match self {
            Self::Number(number) => Key::Item(100 + usize::from(number)),
            Self::Button(button) => Key::Item(button as usize),
        }
    }

    pub fn column(self) -> u8 {
        match self {
            Self::Number(number) => (number - 1) % COLUMNS,
            Self::Button(_) => COLUMNS,
        }
    }

    pub fn row(self) -> u8 {
        match self {
            Self::Number(number) => (number - 1) / COLUMNS,
            Self::Button(button) => button as u8,
        }
    }

    /// It wraps round at the edges.
    pub fn moved(self, across: i8, down: i8) -> Self {
        let wrapped = |at: u8, by: i8, count: u8| (at as i8 + by).rem_euclid(count as i8) as u8;
        let column = wrapped(self.column(), across, COLUMNS + 1);
        if column < COLUMNS {
            return Self::Number(wrapped(self.row(), down, ROWS) * COLUMNS + column + 1);
        }
        let count = SlipButton::ALL.len() as u8;
        let row = wrapped(self.row().min(count - 1), down, count);
        Self::Button(SlipButton::ALL[usize::from(row)])
    }
}
