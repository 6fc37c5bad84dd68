//! A climb of rounds with rising targets, and a joker to pick after each.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::joker::Rarity;
use super::round::tell;
use super::{
    HeldJoker, Joker, PokerAction, PokerEvent, PokerRefusal, PokerRound, PokerVerb, SLOTS,
};
use crate::data::data_file;
use crate::rules::Ending;
use crate::rules::chance::Stream;
use crate::rules::turn::Turn;

pub const OFFERS: usize = 3;

#[derive(Debug, Deserialize)]
struct LadderNumbers {
    targets: Vec<u64>,
    weights: std::collections::BTreeMap<Rarity, usize>,
}

static NUMBERS: LazyLock<LadderNumbers> =
    LazyLock::new(|| data_file!("assets/ladder.toml").parse_toml());

/// The target of each round.
pub fn targets() -> &'static [u64] {
    &NUMBERS.targets
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct LadderView {
    /// Counted from 1. While jokers are on offer, this is the round just won.
    pub round: usize,
    /// Empty except between rounds.
    pub offers: Vec<Joker>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ladder {
    /// Counted from 1.
    number: usize,
    round: PokerRound,
    jokers: Vec<HeldJoker>,
    offers: Vec<Joker>,
}

impl Ladder {
    pub(in crate::rules) fn start(turn: &mut Turn) -> Self {
        Self {
            number: 1,
            round: deal(turn, 1, &[]),
            jokers: Vec::new(),
            offers: Vec::new(),
        }
    }

    pub fn seen(&self) -> super::PokerView {
        let ladder = Some(LadderView {
            round: self.number,
            offers: self.offers.clone(),
        });
        super::PokerView {
            ladder,
            ..self.round.seen(&self.jokers)
        }
    }

    pub fn offer(&self, verb: PokerVerb) -> Result<(), PokerRefusal> {
        match (verb, self.offers.is_empty()) {
            (PokerVerb::Play | PokerVerb::Discard, false) => Err(PokerRefusal::PickFirst),
            (PokerVerb::Pick | PokerVerb::Skip, true) => Err(PokerRefusal::NothingOffered),
            (PokerVerb::Discard, _) => self.round.may_discard(),
            (PokerVerb::Reorder, _) if self.jokers.len() < 2 => Err(PokerRefusal::NothingToReorder),
            _ => Ok(()),
        }
    }

    pub fn ending(&self) -> Option<Ending> {
        if self.round.is_reached() {
            (self.number >= targets().len()).then_some(Ending::Won)
        } else {
            self.round.is_spent().then_some(Ending::Lost)
        }
    }

    /// Plays an action that [`Self::offer`] has allowed.
    pub(in crate::rules) fn apply(
        &mut self,
        turn: &mut Turn,
        action: &PokerAction,
    ) -> Result<(), PokerRefusal> {
        match *action {
            PokerAction::Play(ref cards) => {
                self.round.play(turn, cards, &mut self.jokers)?;
                if self.round.is_reached() {
                    self.clear(turn);
                } else if !self.round.is_spent() {
                    self.round.refill(turn);
                }
            }
            PokerAction::Discard(ref cards) => self.round.discard(turn, cards, &mut self.jokers)?,
            PokerAction::Pick { offer, replace } => {
                self.pick(turn, offer, replace)?;
                self.climb(turn);
            }
            PokerAction::Skip => {
                tell(turn, PokerEvent::Skipped);
                self.climb(turn);
            }
            PokerAction::Reorder { from, to } => reorder(turn, &mut self.jokers, from, to)?,
        }
        Ok(())
    }

    pub(in crate::rules) fn is_possible(&self) -> bool {
        let picking = self.round.is_reached() && self.ending().is_none();
        (1..=targets().len()).contains(&self.number)
            && self.round.is_possible()
            && self.jokers.len() <= SLOTS
            && self.offers.len() == if picking { OFFERS } else { 0 }
    }

    fn clear(&mut self, turn: &mut Turn) {
        tell(turn, PokerEvent::Cleared { round: self.number });
        if self.ending().is_some() {
            return;
        }
        let weight = |joker: &Joker| NUMBERS.weights.get(&joker.rarity()).copied().unwrap_or(1);
        let unheld =
            Joker::all().filter(|joker| self.jokers.iter().all(|held| held.joker != *joker));
        let mut lots: Vec<Joker> = unheld
            .flat_map(|joker| std::iter::repeat_n(joker, weight(&joker)))
            .collect();
        for _ in 0..OFFERS {
            let drawn = lots
                .get(turn.chance(Stream::Shop).index(lots.len()))
                .copied();
            lots.retain(|joker| Some(*joker) != drawn);
            self.offers.extend(drawn);
        }
        tell(turn, PokerEvent::Offered(self.offers.clone()));
    }

    fn pick(
        &mut self,
        turn: &mut Turn,
        offer: usize,
        replace: Option<usize>,
    ) -> Result<(), PokerRefusal> {
        let joker = *self.offers.get(offer).ok_or(PokerRefusal::NoSuchOffer {
            offers: self.offers.len(),
        })?;
        let held = self.jokers.len();
        let (slot, replaced) = match replace {
            Some(slot) if slot >= held => return Err(PokerRefusal::NoSuchJoker { held }),
            Some(slot) => (slot, Some(self.jokers.remove(slot).joker)),
            None if held >= SLOTS => (held - 1, Some(self.jokers.remove(0).joker)),
            None => (held, None),
        };
        self.jokers.insert(slot, HeldJoker::new(joker));
        tell(
            turn,
            PokerEvent::Picked {
                joker,
                slot,
                replaced,
            },
        );
        Ok(())
    }

    fn climb(&mut self, turn: &mut Turn) {
        self.offers.clear();
        self.number += 1;
        self.round = deal(turn, self.number, &self.jokers);
    }
}

fn deal(turn: &mut Turn, number: usize, jokers: &[HeldJoker]) -> PokerRound {
    PokerRound::deal(
        turn,
        targets().get(number - 1).copied().unwrap_or(u64::MAX),
        jokers,
        0,
    )
}

/// Moves one of a row of jokers, or of anything that shares their slots.
pub(in crate::rules) fn reorder<T>(
    turn: &mut Turn,
    row: &mut Vec<T>,
    from: usize,
    to: usize,
) -> Result<(), PokerRefusal> {
    if from.max(to) >= row.len() {
        return Err(PokerRefusal::NoSuchJoker { held: row.len() });
    }
    let moved = row.remove(from);
    row.insert(to, moved);
    tell(turn, PokerEvent::Reordered { from, to });
    Ok(())
}
