//! The pieces of a mistake, and under them what each of the two moves does to each.

use crate::coach::hustle::Mistake;
use crate::rules::action::{HustleAction, PieceSet};
use crate::rules::modes::hustle::state::{ROWS, TableState, Tabletop};
use crate::rules::scoring::Piece;
use crate::text::figures::signed;
use crate::ui::panels::hustle::PieceView;
use crate::ui::prelude::*;

/// For the names of the two moves, and the dealer's card above them.
const MARGIN: u16 = 10;

pub struct Position<'a> {
    mistake: &'a Mistake,
    top: &'a Tabletop,
    set: PieceSet,
    look: &'a Look,
}

impl<'a> Position<'a> {
    /// A row of signs, the pieces, and a row for each move.
    pub const LEAST: Size = Size::new(58, PieceView::HEIGHT + 3);

    /// `None` between rounds, when nothing is on the table.
    pub fn new(mistake: &'a Mistake, look: &'a Look) -> Option<Self> {
        let night = mistake.view.night()?;
        Some(Self {
            mistake,
            top: night.tabletop.as_ref()?,
            set: night.venue.set(),
            look,
        })
    }

    fn render_row(&self, pieces: &[Piece], area: Rect, buf: &mut Buffer) -> Vec<Rect> {
        let Self { set, look, .. } = *self;
        let places = PieceView::places(set, pieces.len() as u16, area, look);
        for (piece, place) in pieces.iter().zip(&places) {
            let face = PieceView {
                piece: *piece,
                set,
                is_lit: false,
                look,
            };
            face.render(*place, buf);
        }
        PieceView::uncovered(&places)
    }

    /// Returns the columns of each piece, or of each reel.
    fn render_pieces(&self, area: Rect, buf: &mut Buffer) -> Vec<Rect> {
        let pieces = self.mistake.view.pieces();
        if self.set != PieceSet::Reels {
            return self.render_row(&pieces, area, buf);
        }
        let rows: [Rect; ROWS] = area.layout(&Layout::vertical([1; ROWS]));
        let mut columns = Vec::new();
        for (row, offset) in rows.into_iter().zip(-1..) {
            let line = (0..pieces.len()).map(|reel| self.top.symbol(reel, offset));
            columns = self.render_row(&Vec::from_iter(line), row, buf);
        }
        columns
    }

    fn render_dealer(&self, above: Rect, beside: Rect, buf: &mut Buffer) {
        if let TableState::Blackjack { up, .. } = self.top.state {
            Words::centered(self.look, &say!("coach-dealer"), Ink::Dim).render(above, buf);
            self.render_row(&[up.into()], beside, buf);
        }
    }

    /// Whether the piece at `place` is watched, and whether it is marked.
    fn signs(&self, place: usize) -> Line<'static> {
        let judge = self.mistake.view.judge();
        let is_watched = self.top.state != TableState::Spread
            && judge.is_some_and(|judge| judge.cheating.is_seen(self.top, place));
        let is_marked = self.set != PieceSet::Reels && self.top.pieces[place].piece.mark.is_some();
        let eye = is_watched.then(|| "(●)".fg(Ink::Warn));
        let mark = is_marked.then(|| "◆".fg(Ink::Gold));
        Line::from_iter(eye.into_iter().chain(mark))
    }

    /// What `action` does to the piece at `place`.
    fn change(&self, action: HustleAction, place: usize) -> Option<String> {
        let nudge = |by: i8| (by != 0).then(|| signed(by));
        let pick = |is_picked: bool| is_picked.then(|| "✓".to_owned());
        let redraw = match self.set {
            PieceSet::Deck => say!("coach-discarded"),
            PieceSet::Dice | PieceSet::Reels => say!("hustle-rethrow"),
        };
        match action {
            HustleAction::Redraw(places) => places.has(place).then(|| self.look.words(&redraw)),
            HustleAction::Posts(places) => pick(places.has(place)),
            HustleAction::Hit(nudges) | HustleAction::Double(nudges) => nudge(nudges.at(place)),
            HustleAction::Score(play) => {
                nudge(play.nudges.at(place)).or(pick(play.picks.has(place)))
            }
            _ => None,
        }
    }
}

impl Widget for Position<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let area = match self.set {
            PieceSet::Reels => middle(area, area.width, ROWS as u16 + 3),
            PieceSet::Dice | PieceSet::Deck => area,
        };
        let heights = [Length(1), Fill(1), Length(1), Length(1)];
        let [signs, pieces, played, better] = Layout::vertical(heights).areas(area);
        let sides = Layout::horizontal([Length(MARGIN), Fill(1)]);
        let [above_dealer, _] = sides.areas(signs);
        let [dealer, pieces] = sides.areas(pieces);
        self.render_dealer(above_dealer, dealer, buf);
        let columns = self.render_pieces(pieces, buf);
        let cell = |row: Rect, place: usize| Rect {
            x: columns[place].x,
            width: columns[place].width,
            ..row
        };
        let places = 0..columns.len();
        for place in places.clone() {
            Label::centered(self.signs(place)).render(cell(signs, place), buf);
        }
        let moves = [
            (say!("coach-yours"), self.mistake.played, Ink::Loss, played),
            (say!("coach-best"), self.mistake.better, Ink::Gain, better),
        ];
        let touches = |action| places.clone().any(|it| self.change(action, it).is_some());
        if !touches(self.mistake.played) && !touches(self.mistake.better) {
            return;
        }
        for (name, action, ink, row) in moves {
            Words::new(self.look, &name, ink).render(row, buf);
            for place in places.clone() {
                let change = match self.change(action, place) {
                    Some(change) => Span::styled(change, ink.highlighted()),
                    None => "·".fg(Ink::Dim),
                };
                Label::centered(change).render(cell(row, place), buf);
            }
        }
    }
}
