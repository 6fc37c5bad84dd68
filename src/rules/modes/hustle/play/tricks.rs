//! Using a trick, or the background's own cheat.

use super::rounds::{replacement, tell_laid};
use crate::rules::action::TrickSource;
use crate::rules::modes::hustle::content::piece_change;
use crate::rules::modes::hustle::event::{HustleEvent, HustleTurn, Laying};
use crate::rules::modes::hustle::rulebook::Owner;
use crate::rules::modes::hustle::state::{Hustle, Tabletop, UsedTrick};
use crate::rules::scoring::{Moment, PieceChange};
use crate::rules::{Places, Refusal};

impl Hustle {
    /// The number that `change` gives the piece at `place`. `None` where chance decides.
    pub fn changed_number(
        &self,
        top: &Tabletop,
        highest: u8,
        change: PieceChange,
        place: usize,
    ) -> Option<u8> {
        let count = top.pieces.len();
        let number = top.pieces.get(place)?.piece.number;
        let changed = match change {
            PieceChange::Flip => highest + 1 - number,
            PieceChange::Highest => highest,
            PieceChange::Lowest => 1,
            PieceChange::Up => number + 1,
            PieceChange::Down => number - 1,
            PieceChange::Match => top.pieces[(place + count - 1) % count].piece.number,
            PieceChange::Palm => self.sleeve,
            PieceChange::Redraw => return None,
        };
        Some(changed.clamp(1, highest))
    }

    pub(super) fn use_trick(
        &mut self,
        turn: &mut HustleTurn,
        source: TrickSource,
        piece: Option<usize>,
    ) -> Result<(), Refusal> {
        let (trick, abilities) = self.trick(source)?;
        let abilities = abilities.to_vec();
        match source {
            TrickSource::Pocket(pocket) => {
                self.build.tricks.remove(pocket);
            }
            TrickSource::Cheat => self.night_mut()?.cheats_used += 1,
        }
        self.night_mut()?.tricks.push(trick);
        turn.tell(HustleEvent::TrickUsed(trick));
        if let (Some(change), Some(place)) = (piece_change(&abilities), piece) {
            self.change_piece(turn, change, place)?;
        }
        match trick {
            UsedTrick::Cheat => {
                self.use_now(turn, Owner::Cheat, &abilities);
                self.react_to(turn, Moment::Cheat);
            }
            UsedTrick::Trick(id) => {
                self.use_now(turn, Owner::Trick(id), &abilities);
                self.react_to(turn, Moment::Trick);
            }
        }
        Ok(())
    }

    fn change_piece(
        &mut self,
        turn: &mut HustleTurn,
        change: PieceChange,
        place: usize,
    ) -> Result<(), Refusal> {
        let (night, top) = self.round()?;
        let number = self.changed_number(top, night.venue.highest(), change, place);
        if change == PieceChange::Palm {
            self.sleeve = top.pieces[place].piece.number;
        }
        let (night, mut top, kit) = self.lift_tabletop()?;
        match number {
            Some(number) => top.pieces[place].piece.number = number,
            None => top.pieces[place].piece = replacement(turn, night, &mut top, kit, place),
        }
        tell_laid(turn, Laying::Changed, Places::only(place), &top);
        night.tabletop = Some(top);
        Ok(())
    }
}
