//! The player's own dice, strips and deck, and doctoring them.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::item::Doctoring;
use crate::rules::Refusal;
use crate::rules::action::{PieceSet, Target};
use crate::rules::cards::Suit;
use crate::rules::modes::hustle::content::{DoctoringLimits, Numbers, StartingKit};
use crate::rules::scoring::{Piece, Setting};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Kit {
    /// As many as can ever be thrown. The first few are.
    pub dice: Vec<Vec<Piece>>,
    pub strips: [Vec<Piece>; 3],
    pub deck: Vec<Piece>,
}

impl Kit {
    pub fn new(numbers: &Numbers, own: &StartingKit) -> Self {
        let usual = &numbers.kit;
        let plain = |numbers: &Vec<u8>| numbers.iter().copied().map(Piece::plain).collect();
        let mut deck = Vec::new();
        for &number in own.suit.as_ref().unwrap_or(&usual.suit) {
            deck.extend(Suit::ALL.map(|suit| Piece {
                suit: Some(suit),
                ..Piece::plain(number)
            }));
        }
        let dice = numbers.settings[&Setting::Dice].most as usize;
        let strips = own.strips.as_ref().unwrap_or(&usual.strips);
        Self {
            dice: vec![plain(own.die.as_ref().unwrap_or(&usual.die)); dice],
            strips: strips.each_ref().map(plain),
            deck,
        }
    }

    /// Each die, each strip, or the one deck.
    pub fn rows(&self, set: PieceSet) -> &[Vec<Piece>] {
        match set {
            PieceSet::Dice => &self.dice,
            PieceSet::Reels => &self.strips,
            PieceSet::Deck => std::slice::from_ref(&self.deck),
        }
    }

    /// The same, with one die to stand for all, since they are alike.
    pub fn distinct_rows(&self, set: PieceSet) -> &[Vec<Piece>] {
        match set {
            PieceSet::Dice => &self.dice[..1],
            PieceSet::Reels | PieceSet::Deck => self.rows(set),
        }
    }

    fn rows_mut(&mut self, set: PieceSet) -> &mut [Vec<Piece>] {
        match set {
            PieceSet::Dice => &mut self.dice,
            PieceSet::Reels => &mut self.strips,
            PieceSet::Deck => std::slice::from_mut(&mut self.deck),
        }
    }

    /// How many pieces are marked, with this many dice in use.
    pub fn marks(&self, dice: usize) -> u32 {
        let rows = self.dice.iter().take(dice).chain(&self.strips);
        let pieces = rows.flatten().chain(&self.deck);
        pieces.filter(|piece| piece.mark.is_some()).count() as u32
    }

    /// The kit after `doctoring`, which must change something.
    pub fn doctored(
        &self,
        doctoring: Doctoring,
        target: Target,
        numbers: &Numbers,
    ) -> Result<Self, Refusal> {
        let numbered = 1..=target.set.highest();
        if target.to.is_some() != (doctoring == Doctoring::Renumber) {
            return Err(Refusal::NeedsTarget);
        }
        let to = target.to.unwrap_or(target.number);
        if !numbered.contains(&target.number) || !numbered.contains(&to) {
            return Err(Refusal::OffTheEnd);
        }
        let limits = numbers.kit.doctoring[&target.set];
        let mut kit = self.clone();
        for row in kit.rows_mut(target.set) {
            let least = limits.numbers.min(numbers_on(row));
            doctor(row, doctoring, target.number, to, limits);
            if numbers_on(row) < least {
                return Err(Refusal::TooFewNumbers { least });
            }
            if target.set != PieceSet::Reels {
                row.sort_unstable();
            }
        }
        if kit == *self {
            return Err(Refusal::ChangesNothing);
        }
        Ok(kit)
    }

    /// Every target that `doctoring` would change.
    pub fn targets(&self, doctoring: Doctoring, numbers: &Numbers) -> Vec<Target> {
        let mut targets = Vec::new();
        for set in PieceSet::ALL {
            for number in 1..=set.highest() {
                if doctoring == Doctoring::Renumber {
                    let to = (1..=set.highest()).map(Some);
                    targets.extend(to.map(|to| Target { set, number, to }));
                } else {
                    let to = None;
                    targets.push(Target { set, number, to });
                }
            }
        }
        targets.retain(|target| self.doctored(doctoring, *target, numbers).is_ok());
        targets
    }
}

fn numbers_on(row: &[Piece]) -> usize {
    let numbers: BTreeSet<u8> = row.iter().map(|piece| piece.number).collect();
    numbers.len()
}

fn doctor(row: &mut Vec<Piece>, doctoring: Doctoring, number: u8, to: u8, limits: DoctoringLimits) {
    let mut places: Vec<usize> = (0..row.len())
        .filter(|at| row[*at].number == number)
        .collect();
    // A mark is worth copying, and a pity to lose.
    places.sort_by_key(|at| row[*at].mark.is_some() != (doctoring == Doctoring::Copy));
    places.truncate(limits.pieces);
    // From the back, so that the earlier places stay where they are.
    places.sort_unstable();
    for at in places.into_iter().rev() {
        match doctoring {
            Doctoring::Renumber => row[at].number = to,
            Doctoring::Mark(mark) => row[at].mark = Some(mark),
            Doctoring::Copy if row.len() < limits.most => row.insert(at, row[at]),
            Doctoring::Remove if row.len() > limits.least => {
                row.remove(at);
            }
            Doctoring::Copy | Doctoring::Remove => {}
        }
    }
}
