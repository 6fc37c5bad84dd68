//! Finds the play that scores most from a hand as it is.

use super::masks::{Mask, cards_in, places};
use crate::rules::cards::{Card, Rank, Suit};
use crate::rules::scoring::{Ability, Condition, Count, Trigger};
use crate::rules::tables::poker::score::{PlayContext, PlayScorer};
use crate::rules::tables::poker::{HAND, MOST_CARDS};

#[derive(Debug, Clone, Copy, Default)]
pub struct ScoredPlay {
    pub mask: Mask,
    pub score: u64,
}

impl ScoredPlay {
    pub fn uses(self, place: usize) -> bool {
        self.mask & (1 << place) != 0
    }
}

pub fn best_play(context: &PlayContext) -> ScoredPlay {
    best_among(context, 0, Mask::MAX)
}

/// The best score of a play that uses the card at `place`.
pub fn best_with(context: &PlayContext, place: usize) -> u64 {
    best_among(context, 1 << place, Mask::MAX).score
}

/// The best play that has all the `required` cards and only `allowed` ones. Of equals, it plays the
/// cards that match the rest of the hand least, to be rid of them.
pub fn best_among(context: &PlayContext, required: Mask, allowed: Mask) -> ScoredPlay {
    let hand = context.hand;
    let allowed = allowed & ((1 << hand.len()) - 1);
    let full_size = allowed.count_ones().min(MOST_CARDS as u32);
    let tries_small_plays = context
        .jokers
        .iter()
        .any(|held| held.joker.abilities().iter().any(rewards_small_plays));
    let matches = match_counts(hand);
    let matches_of = |mask| -> u32 { places(mask).filter_map(|place| matches.get(place)).sum() };
    let scorer = PlayScorer::new(*context);
    let mut best = ScoredPlay::default();
    for mask in 1..allowed + 1 {
        if mask & required != required || mask & !allowed != 0 {
            continue;
        }
        let size = mask.count_ones();
        let is_worth_trying = size == full_size || (tries_small_plays && size <= 2);
        if !is_worth_trying {
            continue;
        }
        let score = score_of(cards_in(hand, mask), &scorer);
        if score > best.score || (score == best.score && matches_of(mask) <= matches_of(best.mask))
        {
            best = ScoredPlay { mask, score };
        }
    }
    best
}

fn rewards_small_plays(ability: &Ability) -> bool {
    let may_want_few = |condition: &Condition| {
        matches!(
            condition,
            Condition::AtMost(Count::Played, _) | Condition::SumEndsIn(_)
        )
    };
    matches!(ability.trigger, Trigger::Kept(_)) || ability.conditions.iter().any(may_want_few)
}

/// For each card, 1 for every card of its suit in the hand and 2 for every card of its rank.
fn match_counts(hand: &[Card]) -> [u32; HAND] {
    let mut counts = [0; HAND];
    for (count, card) in counts.iter_mut().zip(hand) {
        for other in hand {
            *count += u32::from(other.suit == card.suit) + 2 * u32::from(other.rank == card.rank);
        }
    }
    counts
}

/// The score of the first five cards. They are put in an array so that nothing is allocated.
pub fn score_of(cards: impl Iterator<Item = Card>, scorer: &PlayScorer) -> u64 {
    let filler = Card {
        rank: Rank::ACE,
        suit: Suit::Spades,
    };
    let mut play = [filler; MOST_CARDS];
    let mut count = 0;
    for card in cards.take(MOST_CARDS) {
        play[count] = card;
        count += 1;
    }
    if count == 0 {
        return 0;
    }
    scorer.total(&play[..count])
}
