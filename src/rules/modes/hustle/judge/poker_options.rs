//! The ways to play a poker hand that are worth a look.
//!
//! A hand has some 300,000 plays with their nudges, which is too many to score while a key is
//! down. So this aims each few cards at the shapes that they are near, and then improves the best.

use smallvec::SmallVec;

use super::appraising::{Baseline, Judge};
use super::options::Shortlist;
use crate::rules::action::RoundPlay;
use crate::rules::modes::hustle::state::Tabletop;
use crate::rules::tables::poker::MOST_CARDS;
use crate::rules::{Nudges, Places};

/// Each card's distance above the first, lowest first: sets, runs, two pair and full houses. A
/// card after [`SPLIT`] begins a second set.
const AIMS: &[&[i8]] = &[
    &[0, 0],
    &[0, 0, 0],
    &[0, 0, 0, 0],
    &[0, 0, 0, 0, 0],
    &[0, 1, 2],
    &[0, 1, 2, 3],
    &[0, 1, 2, 3, 4],
    &[0, 0, SPLIT, 0, 0],
    &[0, 0, SPLIT, 0, 0, 0],
    &[0, 0, 0, SPLIT, 0, 0],
];
const SPLIT: i8 = -1;

/// How many times the shortlist is gone over for a card more, a card fewer or a nudge further.
const PASSES: usize = 2;

struct Search<'a> {
    judge: &'a Judge<'a>,
    top: &'a Tabletop,
    allowance: u8,
    /// By the cards that are played, once they have been scored unnudged.
    baselines: Vec<Option<Baseline>>,
    shortlist: &'a mut Shortlist,
}

impl Judge<'_> {
    /// Every play with no nudge is tried. A play with nudges may be missed if it pays best for a
    /// reason other than its shape.
    pub(super) fn search_hand(&self, top: &Tabletop, allowance: u8, shortlist: &mut Shortlist) {
        let mut search = Search {
            judge: self,
            top,
            allowance: allowance.min(self.cheating.allowance()),
            baselines: vec![None; 1 << Places::MOST],
            shortlist,
        };
        let subsets = Places::subsets(top.pieces.len());
        for picks in subsets.filter(|picks| picks.len() <= MOST_CARDS) {
            search.try_play(picks, Nudges::NONE);
            if search.allowance > 0 {
                search.aim(picks);
            }
        }
        let mut improved = Vec::new();
        for _ in 0..PASSES {
            let plays: Vec<_> = search.shortlist.0.iter().map(|it| it.play).collect();
            for play in plays {
                if !improved.contains(&play) {
                    improved.push(play);
                    search.improve(play);
                }
            }
        }
    }
}

impl Search<'_> {
    fn aim(&mut self, picks: Places) {
        let mut cards: SmallVec<[usize; MOST_CARDS]> = picks.iter().collect();
        cards.sort_by_key(|place| self.number(*place));
        for aim in AIMS {
            match aim.iter().position(|offset| *offset == SPLIT) {
                None if aim.len() == cards.len() => {
                    for nudges in self.toward(&cards, aim, Nudges::NONE) {
                        self.try_play(picks, nudges);
                    }
                }
                Some(split) if aim.len() - 1 == cards.len() => {
                    for low in self.toward(&cards[..split], &aim[..split], Nudges::NONE) {
                        for both in self.toward(&cards[split..], &aim[split + 1..], low) {
                            self.try_play(picks, both);
                        }
                    }
                }
                None | Some(_) => {}
            }
        }
    }

    /// `nudges`, with `cards` moved to lie at `offsets` from each other: once for each card that
    /// could be the one left as it is.
    fn toward(&self, cards: &[usize], offsets: &[i8], nudges: Nudges) -> SmallVec<[Nudges; 5]> {
        let mut ways = SmallVec::new();
        for (still, its_offset) in cards.iter().zip(offsets) {
            let first = self.number(*still) - its_offset;
            let mut moved = nudges;
            for (place, offset) in cards.iter().zip(offsets) {
                moved = moved.moved(*place, first + offset - self.number(*place));
            }
            if self.is_affordable(moved) && !ways.contains(&moved) {
                ways.push(moved);
            }
        }
        ways
    }

    fn improve(&mut self, RoundPlay { picks, nudges }: RoundPlay) {
        for place in 0..self.top.pieces.len() {
            let other = picks.toggled(place);
            if nudges != Nudges::NONE && (1..=MOST_CARDS).contains(&other.len()) {
                self.try_play(other, nudges.moved(place, -nudges.at(place)));
            }
            if picks.has(place) {
                self.try_play(picks, nudges.moved(place, 1));
                self.try_play(picks, nudges.moved(place, -1));
            }
        }
    }

    fn try_play(&mut self, picks: Places, nudges: Nudges) {
        if !self.is_affordable(nudges) {
            return;
        }
        let known = &mut self.baselines[picks.iter().map(|place| 1 << place).sum::<usize>()];
        let mut baseline = || *known.get_or_insert_with(|| self.judge.baseline(self.top, picks));
        let play = RoundPlay { picks, nudges };
        if let Ok(attempt) = self.judge.attempt(self.top, play, &mut baseline) {
            self.shortlist.consider(attempt.appraisal);
        }
    }

    fn is_affordable(&self, nudges: Nudges) -> bool {
        let cost = |(place, by)| u32::from(self.judge.cheating.cost(self.top, place, by));
        nudges.shifts().map(cost).sum::<u32>() <= self.allowance.into()
    }

    fn number(&self, place: usize) -> i8 {
        self.top.pieces[place].piece.number as i8
    }
}
