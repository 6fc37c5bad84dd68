//! The moves that the solver looks at.

use crate::rules::action::{HustleAction, RoundPlay};
use crate::rules::modes::hustle::judge::Judge;
use crate::rules::modes::hustle::state::{TableState, Tabletop};
use crate::rules::{Nudges, Places};
use crate::sim::hustle::rounds::{best_paying, habit, leftovers, likely_keeps, plays, variations};

/// For each card that an estimate has imagined, the highest hard total that it thinks of hitting.
const HITS: [u8; 3] = [21, 16, 11];
/// The most heat that a discard counts on spending afterwards.
const DISCARD_REACH: u8 = 2;
/// The most heat that an estimate thinks of spending on a hand of poker.
const POKER_REACH: u8 = 6;

/// The ways to end the round. If there are more than `most`, the hottest are left out. At poker,
/// only those that make a shape.
pub fn scoring_plays(judge: &Judge, top: &Tabletop, most: usize) -> Vec<RoundPlay> {
    let mut reach = judge.cheating.allowance();
    match top.state {
        TableState::Spread => return Vec::new(),
        TableState::Hand => reach = reach.min(POKER_REACH),
        _ => {}
    }
    loop {
        let found = plays(judge, top, reach);
        if found.len() <= most || reach == 0 {
            return found;
        }
        reach -= (reach / 4).max(1);
    }
}

/// The same for a hand that is really on the table, which gets a closer look at poker.
pub fn open_plays(judge: &Judge, top: &Tabletop, most: usize) -> Vec<RoundPlay> {
    let mut found = scoring_plays(judge, top, most);
    if top.state == TableState::Hand {
        for reach in [0, DISCARD_REACH] {
            let best = best_paying(judge, top, reach);
            found.extend(
                best.iter()
                    .flat_map(|it| variations(top, it.appraisal.play)),
            );
        }
    }
    found
}

/// The moves that bring new pieces. At blackjack and poker, only the likely ones.
pub fn draws(judge: &Judge, top: &Tabletop) -> Vec<HustleAction> {
    let subsets = Places::subsets(top.pieces.len());
    let may_redraw = judge.book.facts.discards > 0;
    match top.state {
        TableState::Dice { .. } if may_redraw => subsets.map(HustleAction::Redraw).collect(),
        TableState::Hand if may_redraw => discards(judge, top),
        TableState::Spread => {
            let pairs = Places::pairs(top.pieces.len());
            pairs.map(HustleAction::Posts).collect()
        }
        TableState::Blackjack { .. } if may_hit(judge, top, 0) => hits(judge, top),
        _ => Vec::new(),
    }
}

/// The one draw that an estimate thinks of, once it has imagined `depth` others in the round.
pub fn further_draw(judge: &Judge, top: &Tabletop, depth: usize) -> Option<HustleAction> {
    match top.state {
        TableState::Blackjack { .. } => {
            may_hit(judge, top, depth).then_some(HustleAction::Hit(Nudges::NONE))
        }
        _ if depth == 1 => habit(judge, top),
        _ => None,
    }
}

fn may_hit(judge: &Judge, top: &Tabletop, depth: usize) -> bool {
    let hand = judge.hand_total(top);
    let is_low = HITS.get(depth).is_some_and(|most| hand.hard() <= *most);
    is_low && top.can_take_card()
}

fn hits(judge: &Judge, top: &Tabletop) -> Vec<HustleAction> {
    let mut hits = Vec::new();
    for nudges in judge.all_nudges(top, 1) {
        hits.push(HustleAction::Hit(nudges));
        if top.pieces.len() == 2 {
            hits.push(HustleAction::Double(nudges));
        }
    }
    hits
}

fn discards(judge: &Judge, top: &Tabletop) -> Vec<HustleAction> {
    let mut keeps = likely_keeps(judge, top, DISCARD_REACH);
    keeps.dedup();
    let discard = |kept| HustleAction::Redraw(leftovers(top, kept));
    keeps.into_iter().map(discard).collect()
}
