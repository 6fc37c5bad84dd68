//! Exact odds, summed over every way that the cards can fall. Nothing is sampled.
//!
//! Results are in opening stakes. They count the cash in hand: a double that it cannot cover is
//! worth nothing.

mod advice;
mod best_play;
mod by_total;
mod moments;
mod opening;

pub use advice::{Advice, PlayMean, in_won};

use self::best_play::BestPlay;
use self::moments::{MeanAndSquare, RANKS, UNIT, per_won};
use self::opening::{MOST_RAISES, Opening};
use super::{BlackjackPlay, BlackjackVariant, BlackjackView, DEALER_STANDS, HandTotal, Verdict};
use crate::rules::Won;
use crate::rules::cards::Rank;
use crate::rules::odds::{Forecast, Ratio};

/// The odds of the active hand, once the dealer has peeked. A hand with no decision left can only
/// stand.
pub fn advise(table: &BlackjackView, cash: Won) -> Advice {
    let Some(hand) = table.hand() else {
        return Advice::default();
    };
    let Some(first) = hand.first_rank() else {
        return Advice::default();
    };
    if table.has_natural() {
        return Advice::must_stand(per_won(Verdict::Natural, UNIT));
    }
    let best_play = best_play_at(table);
    let total = hand.total();
    if table.is_hand_over() {
        let stakes = if hand.doubled { 2.0 } else { 1.0 };
        return Advice::must_stand(stakes * best_play.mean(&best_play.stand(total)));
    }
    let raises = raises(table.stake, cash);
    let raises_after = raises.saturating_sub(1);
    let mut advice = Advice::default();
    for play in table.legal_plays(cash) {
        let moments = match play {
            BlackjackPlay::Hit => best_play.hit(total),
            BlackjackPlay::Stand => best_play.stand(total),
            BlackjackPlay::Double => best_play.double(total),
            BlackjackPlay::Split => best_play.split(first, raises_after),
        };
        let mut mean = best_play.mean(&moments);
        if play == BlackjackPlay::Double && table.active + 1 < table.hands.len() {
            // The last spare stake, spent here, is not there for the second hand.
            mean += best_play.mean(&best_play.last_split_hand(first, raises_after));
            mean -= best_play.mean(&best_play.last_split_hand(first, raises));
        }
        advice.moves.push(PlayMean { play, mean });
    }
    advice
}

fn best_play_at(table: &BlackjackView) -> &'static BestPlay {
    BestPlay::against(table.dealer.first().map(|card| card.rank))
}

/// As [`advise`], but for the whole round: after a split, each mean counts the other hand too.
pub fn advise_round(table: &BlackjackView, cash: Won) -> Advice {
    let mut advice = advise(table, cash);
    let [first, second] = &table.hands[..] else {
        return advice;
    };
    let best_play = best_play_at(table);
    let other_hand = if let [waiting] = second.cards[..] {
        best_play.last_split_hand(waiting.rank, raises(table.stake, cash))
    } else if first.doubled {
        best_play.stand(first.total()).doubled()
    } else {
        best_play.stand(first.total())
    };
    for each in &mut advice.moves {
        each.mean += best_play.mean(&other_hand);
    }
    advice
}

/// The chance that one more card busts `total`.
pub fn bust_chance(total: HandTotal) -> Ratio {
    let busts = Rank::all().filter(|rank| total.plus(*rank).is_bust());
    Ratio::new(busts.count() as i128, RANKS as i128)
}

/// One way for the dealer's hand to end.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct DealerEnd {
    /// Every bust counts as 22.
    pub points: u8,
    pub chance: f64,
}

/// How a casino dealer showing `up` may end, once he has peeked. The last is a bust.
pub fn dealer_ends(up: Rank) -> impl Iterator<Item = DealerEnd> {
    let ends = (DEALER_STANDS..).zip(BestPlay::against(Some(up)).ends);
    ends.map(|(points, chance)| DealerEnd { points, chance })
}

/// The mean net for each won of the opening stake, under best play with cash to spare.
pub fn mean_per_won(game: BlackjackVariant) -> f64 {
    Opening::of(game, MOST_RAISES).at(UNIT).mean
}

/// A round under best play, when `cash` is what is left once the stake is down.
pub fn forecast(game: BlackjackVariant, stake: Won, cash: Won) -> Forecast {
    let MeanAndSquare { mean, square } = Opening::of(game, raises(stake, cash)).at(stake);
    Forecast {
        mean: in_won(mean, stake),
        spread: in_won((square - mean * mean).sqrt(), stake),
    }
}

/// How many more stakes `cash` could put down in one round.
pub fn raises(stake: Won, cash: Won) -> usize {
    (cash.0 / stake.0.max(1)).clamp(0, MOST_RAISES as i64) as usize
}
