//! The random player's moves in the Hustle.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::Monkey;
use crate::rules::action::{
    HustleAction, HustleVerb, PieceSet, Purchase, RoundPlay, Target, TrickSource,
};
use crate::rules::modes::hustle::HustleView;
use crate::rules::{Nudges, Places, Table};

impl Monkey {
    /// A made-up move if it happens to be legal, and else one of those listed.
    pub(super) fn legal_in_hustle(&mut self, view: &HustleView, verb: HustleVerb) -> HustleAction {
        let made_up = self.wild_in_hustle(verb);
        if view.check(view.purse, made_up).is_ok() {
            return made_up;
        }
        view.choices().choose(&mut self.0).unwrap().action
    }

    pub(super) fn wild_in_hustle(&mut self, verb: HustleVerb) -> HustleAction {
        match verb {
            HustleVerb::Choose => HustleAction::Choose(self.slot(3, true)),
            HustleVerb::Draw => HustleAction::Draw(self.any_nudges()),
            HustleVerb::Sit => HustleAction::Sit(*Table::ALL.choose(&mut self.0).unwrap()),
            HustleVerb::Skip => HustleAction::Skip,
            HustleVerb::Raise => HustleAction::Raise,
            HustleVerb::Deal => HustleAction::Deal,
            HustleVerb::Redraw => HustleAction::Redraw(self.any_places()),
            HustleVerb::Posts => HustleAction::Posts(self.any_places()),
            HustleVerb::Hit => HustleAction::Hit(self.any_nudges()),
            HustleVerb::Double => HustleAction::Double(self.any_nudges()),
            HustleVerb::Score => HustleAction::Score(RoundPlay {
                picks: self.maybe(Self::any_places).unwrap_or_default(),
                nudges: self.any_nudges(),
            }),
            HustleVerb::Use => {
                let pocket = self.maybe(|monkey| monkey.slot(2, true));
                HustleAction::Use {
                    trick: pocket.map_or(TrickSource::Cheat, TrickSource::Pocket),
                    piece: self.maybe(|monkey| monkey.slot(3, true)),
                }
            }
            HustleVerb::Leave => HustleAction::Leave,
            HustleVerb::Buy => HustleAction::Buy(self.any_purchase()),
            HustleVerb::Pick => HustleAction::Pick(self.any_purchase()),
            HustleVerb::Pass => HustleAction::Pass,
            HustleVerb::Sell => HustleAction::Sell(self.slot(5, true)),
            HustleVerb::Drop => HustleAction::Drop(self.slot(2, true)),
            HustleVerb::Reorder => HustleAction::Reorder {
                from: self.slot(3, true),
                to: self.slot(3, true),
            },
            HustleVerb::Reroll => HustleAction::Reroll,
            HustleVerb::Ticket => HustleAction::Ticket(self.numbers()),
            HustleVerb::Sleep => HustleAction::Sleep,
            HustleVerb::Endless => HustleAction::Endless,
        }
    }

    fn maybe<T>(&mut self, make: impl FnOnce(&mut Self) -> T) -> Option<T> {
        self.0.random::<bool>().then(|| make(self))
    }

    /// One of the first three more often than not, since every table has those.
    fn any_place(&mut self) -> usize {
        let count = *[3, Places::MOST].choose(&mut self.0).unwrap();
        self.slot(count, false)
    }

    fn any_places(&mut self) -> Places {
        (0..self.slot(7, false)).map(|_| self.any_place()).collect()
    }

    fn any_nudges(&mut self) -> Nudges {
        const SHIFTS: [i8; 10] = [i8::MIN, -7, -2, -1, -1, 1, 1, 2, 13, i8::MAX];
        let mut nudges = Nudges::NONE;
        for _ in 0..self.slot(3, false) {
            nudges = nudges.moved(self.any_place(), *SHIFTS.choose(&mut self.0).unwrap());
        }
        nudges
    }

    fn any_purchase(&mut self) -> Purchase {
        let target = self.maybe(|monkey| Target {
            set: *PieceSet::ALL.choose(&mut monkey.0).unwrap(),
            number: monkey.0.random_range(0..=14),
            to: monkey.maybe(|monkey| monkey.0.random_range(0..=14)),
        });
        Purchase {
            offer: self.slot(5, true),
            target,
        }
    }
}
