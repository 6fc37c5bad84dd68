//! Rules of thumb for drawing. The novice plays by them, and sample rounds are drawn by them.

use super::drawing::leftovers;
use super::plays::plays;
use crate::rules::action::HustleAction;
use crate::rules::cards::Suit;
use crate::rules::modes::hustle::judge::{Attempt, Judge};
use crate::rules::modes::hustle::state::{TableState, Tabletop};
use crate::rules::scoring::Shape;
use crate::rules::tables::poker::MOST_CARDS;
use crate::rules::{Nudges, Places};
use crate::sim::best::Best;
use crate::sim::hustle::plan::mean_pay;

/// A hand of blackjack stands on this, or on a soft total that is two higher.
const STANDS: u8 = 16;
const DOUBLES: std::ops::RangeInclusive<u8> = 10..=11;
/// The distance between Wolnam-ppong's posts that it looks for.
const GAP: u8 = 7;

/// The draw to make before the round is scored, if any.
pub fn habit(judge: &Judge, top: &Tabletop) -> Option<HustleAction> {
    match top.state {
        TableState::Dice { .. } | TableState::Hand => redraw(judge, top),
        TableState::Spread => posts(top),
        TableState::Blackjack { .. } => hit(judge, top),
        TableState::Reels { .. } | TableState::Posts { .. } => None,
    }
}

/// Among the plays whose nudges come to no more heat than `reach`.
pub fn best_paying(judge: &Judge, top: &Tabletop, reach: u8) -> Option<Attempt> {
    let mut best: Option<Attempt> = None;
    judge.try_each(top, plays(judge, top, reach), |attempt| {
        let beats = |old: &Attempt| mean_pay(&attempt.appraisal) > mean_pay(&old.appraisal);
        if best.as_ref().is_none_or(beats) {
            best = Some(attempt.clone());
        }
    });
    best
}

/// What to keep of a hand of poker: the cards of the best play with no nudge, those of the best
/// within `reach`, and any four of a suit.
pub fn likely_keeps(judge: &Judge, top: &Tabletop, reach: u8) -> Vec<Places> {
    let mut keeps = Vec::new();
    for reach in [0, reach] {
        keeps.extend(best_paying(judge, top, reach).map(|it| it.appraisal.play.picks));
    }
    for suit in Suit::ALL {
        let is_suited = |place: &usize| top.pieces[*place].piece.suit == Some(suit);
        let suited: Places = (0..top.pieces.len()).filter(is_suited).collect();
        if suited.len() == MOST_CARDS - 1 {
            keeps.push(suited);
        }
    }
    keeps
}

/// Throws away what does not score, unless a good shape is one nudge away.
fn redraw(judge: &Judge, top: &Tabletop) -> Option<HustleAction> {
    let facts = judge.book.facts;
    let is_hand = top.state == TableState::Hand;
    let has_drawn = top.pieces.iter().any(|dealt| dealt.is_fresh);
    if facts.discards == 0 || (is_hand && has_drawn && facts.discards < facts.rounds_left) {
        return None;
    }
    let good = if is_hand { Shape::Flush } else { Shape::Run };
    let mut best = best_paying(judge, top, 1)?;
    if best.appraisal.shape >= Some(good) {
        return None;
    }
    if !is_hand {
        best = best_paying(judge, top, 0)?;
    }
    let scored = best.round().filter(|round| round.shape > Shape::Single);
    let kept = scored.into_iter().flat_map(|round| &round.scored);
    let kept = kept.filter_map(|placed| placed.place.map(usize::from));
    let rest = leftovers(top, kept.collect());
    (!rest.is_empty()).then_some(HustleAction::Redraw(rest))
}

fn posts(top: &Tabletop) -> Option<HustleAction> {
    let mut best = Best::new();
    for posts in Places::pairs(top.pieces.len()) {
        let numbers = posts.iter().map(|place| top.pieces[place].piece.number);
        let gap = numbers.reduce(u8::abs_diff)?;
        best.consider(-f32::from(gap.abs_diff(GAP)), HustleAction::Posts(posts));
    }
    best.choice()
}

fn hit(judge: &Judge, top: &Tabletop) -> Option<HustleAction> {
    let hand = judge.hand_total(top);
    let stands = STANDS + 2 * u8::from(hand.is_soft());
    if !top.can_take_card() || hand.points() >= stands {
        None
    } else if top.pieces.len() == 2 && DOUBLES.contains(&hand.points()) {
        Some(HustleAction::Double(Nudges::NONE))
    } else {
        Some(HustleAction::Hit(Nudges::NONE))
    }
}
