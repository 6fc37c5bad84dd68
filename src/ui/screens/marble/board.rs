//! The board: its squares, the lap counter, the tokens, and the sparks of a capture.

use std::f32::consts::TAU;

use super::grid::Grid;
use super::square::{Square, SquareState};
use super::token::{BoardToken, Hop, LapCounter, SIDES};
use crate::rules::tables::marble::{Landing, MarbleEvent, MarblePosition, SQUARES, Side};
use crate::ui::motion::{Timer, ease_out};
use crate::ui::prelude::*;

const FRAMES_A_SECOND: u32 = 24;
/// The share of a capture for which the board shakes, before the token flies home.
const IMPACT: f32 = 0.35;
const SPARKS: u8 = 14;

pub struct Board<'a> {
    pub position: MarblePosition,
    /// What is being played back.
    pub event: Option<MarbleEvent>,
    pub timer: Timer,
    /// The moves to mark, and which of them the cursor is on.
    pub landings: &'a [Landing],
    pub cursor: usize,
    pub look: &'a Look,
}

impl<'a> Board<'a> {
    /// With nothing moving and nothing marked.
    pub fn new(position: MarblePosition, look: &'a Look) -> Self {
        Self {
            position,
            event: None,
            timer: Timer::default(),
            landings: &[],
            cursor: 0,
            look,
        }
    }

    fn progress(&self) -> f32 {
        self.timer.stepped(FRAMES_A_SECOND).progress()
    }

    /// The square on which a token is being captured.
    fn struck(&self) -> Option<u8> {
        let MarbleEvent::Captured { from, .. } = self.event? else {
            return None;
        };
        Some(from)
    }

    fn hop(&self, token: Side) -> Hop {
        let from = self.position.token(token).square;
        let towards = |to, progress| Hop { from, to, progress };
        match self.event {
            Some(MarbleEvent::Hopped { side, square }) if side == token => {
                towards(square, self.progress())
            }
            Some(MarbleEvent::Captured { side, .. }) if side == token => {
                towards(0, ease_out((self.progress() - IMPACT) / (1.0 - IMPACT)))
            }
            _ => towards(from, 0.0),
        }
    }

    /// The square that a token is nearest to.
    fn nearest(&self, token: Side) -> u8 {
        let hop = self.hop(token);
        if hop.progress < 0.5 { hop.from } else { hop.to }
    }

    fn square(&self, number: u8) -> Square<'a> {
        let mut landings = self.landings.iter();
        let choice = landings.position(|landing| landing.square == number);
        let state = match choice {
            _ if self.struck() == Some(number) => SquareState::Struck,
            Some(choice) if choice == self.cursor => SquareState::Chosen,
            None if !self.landings.is_empty() => SquareState::OutOfReach,
            _ => SquareState::Plain,
        };
        Square {
            number,
            state,
            steps: choice.map(|choice| self.landings[choice].steps),
            has_token: SIDES.iter().any(|side| self.nearest(*side) == number),
            look: self.look,
        }
    }

    /// A ring of sparks that widens from the middle of `square`.
    fn render_sparks(&self, square: Rect, area: Rect, buf: &mut Buffer) {
        let reach = f32::from(square.height + 1) * (0.4 + 0.6 * self.progress() / IMPACT);
        for spark in 0..SPARKS {
            let angle = TAU * f32::from(spark) / f32::from(SPARKS);
            let x = f32::from(square.x + square.width / 2) + 2.2 * reach * angle.cos();
            let y = f32::from(square.y + square.height / 2) + reach * angle.sin();
            let place = Rect::new(x as u16, y as u16, 1, 1).intersection(area);
            repeat("✦", Ink::Yellow.on(Ink::Red).bold()).render(place, buf);
        }
    }
}

impl StatefulWidget for Board<'_> {
    type State = Clicks;

    fn render(self, area: Rect, buf: &mut Buffer, clicks: &mut Clicks) {
        let Self { position, look, .. } = self;
        let is_impact =
            self.struck().is_some() && self.timer.progress() < IMPACT && !look.reduced_motion;
        let mut grid = Grid::new(area);
        let can_shake = grid.square(2).right() < area.right();
        if is_impact && can_shake && self.timer.frame(12).is_multiple_of(2) {
            grid.first.x += 1;
        }
        for number in 0..SQUARES {
            self.square(number).render(grid.square(number), buf);
        }
        for (choice, landing) in self.landings.iter().enumerate() {
            clicks.add(grid.square(landing.square), Key::Item(choice));
        }
        LapCounter { position, look }.render(grid.center(), buf);
        if is_impact && let Some(square) = self.struck() {
            self.render_sparks(grid.square(square), area, buf);
        }
        // The token that is to move goes on top.
        for side in [position.turn.other(), position.turn] {
            let token = BoardToken {
                side,
                hop: self.hop(side),
                rival_square: position.token(side.other()).square,
                grid,
                look,
            };
            token.render(area, buf);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::testing::{draw, look};

    #[test]
    fn a_low_board_numbers_the_squares_within_reach() {
        let look = look();
        let position = MarblePosition::default();
        let board = Board {
            landings: &position.landings(),
            ..Board::new(position, &look)
        };
        let mut clicks = Clicks::default();
        let rows = draw(23, 5, |area, buf| board.render(area, buf, &mut clicks));
        let expected = [
            " [ ● ◆] [1  →] [2  ↓]",
            "        ● ○○○",
            " [   ↑]        [3  ↓]",
            "        ◆ ○○○",
            " [   ↑] [   ←] [   ←]",
        ];
        assert_eq!(rows, expected);
        assert_eq!(clicks.key_at(Position::new(16, 2)), Some(Key::Item(2)));
    }
}
