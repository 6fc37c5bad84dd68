//! Decides whether to play now, or to keep some cards and draw to a better hand.

use super::masks::{Mask, cards_in, mask_of, rank_bits, ranks_of};
use super::plays::{ScoredPlay, best_among, best_play, score_of};
use crate::rules::cards::{Card, Rank, Suit};
use crate::rules::tables::poker::hand;
use crate::rules::tables::poker::score::{self, PlayContext, PlayScorer};
use crate::rules::tables::poker::{MOST_CARDS, PokerAction, PokerView};

/// The next play or discard, when `enough` more points would end the round.
pub fn next_action(table: &PokerView, enough: u64) -> PokerAction {
    let context = table.context();
    let best = best_play(&context);
    let play = |mask| PokerAction::Play(cards_in(&table.hand, mask).collect());
    if best.score >= enough || table.deck.is_empty() {
        return play(best.mask);
    }
    let draw = best_draw(&context, &table.deck, best);
    // The best play of the cards that the draw does not need.
    let spare = best_among(&context, 0, !draw.keep);
    if spare.mask == 0 {
        return play(best.mask);
    }
    if table.discards > 0 {
        // When discards are scarce, a draw must promise more.
        let margin = if table.discards >= table.plays {
            1.0
        } else {
            1.3
        };
        if draw.mean_score > best.score as f64 * margin {
            let unwanted = cards_in(&table.hand, !draw.keep).take(MOST_CARDS);
            return PokerAction::Discard(unwanted.collect());
        }
    } else if table.plays > 1 && draw.mean_score * 0.6 + spare.score as f64 > best.score as f64 {
        // With no discard left, a poor play serves as one.
        return play(spare.mask);
    }
    play(best.mask)
}

/// Some cards to keep, and what the next play should score once the others are replaced.
#[derive(Clone, Copy)]
pub struct KeptCards {
    pub keep: Mask,
    pub mean_score: f64,
}

/// The cards most worth keeping for a flush, a straight or a fuller house. `now` is the best play.
pub fn best_draw(context: &PlayContext, deck: &[Card], now: ScoredPlay) -> KeptCards {
    let scorer = PlayScorer::new(*context);
    // What a draw that fails still tends to score: a middling pair.
    let nines = Card::all().filter(|card| card.rank.number() == 9).take(2);
    let mut search = DrawSearch {
        hand: context.hand,
        deck,
        scorer: &scorer,
        run_length: hand::run_length(score::joker_rules(context.jokers)),
        miss_score: now.score.min(score_of(nines, &scorer)),
        best: KeptCards {
            keep: now.mask,
            mean_score: 0.0,
        },
    };
    search.try_flushes();
    search.try_straights();
    search.try_groups();
    search.best
}

struct DrawSearch<'a> {
    hand: &'a [Card],
    deck: &'a [Card],
    scorer: &'a PlayScorer<'a>,
    /// How many cards make a flush or a straight.
    run_length: usize,
    miss_score: u64,
    best: KeptCards,
}

impl DrawSearch<'_> {
    fn try_flushes(&mut self) {
        for suit in Suit::ALL {
            let keep = mask_of(self.hand, |card| card.suit == suit);
            let needed = self.run_length.saturating_sub(keep.count_ones() as usize);
            if (1..=2).contains(&needed) {
                self.consider(
                    keep,
                    self.mean_score(keep, needed, |card| card.suit == suit),
                );
            }
        }
    }

    fn try_straights(&mut self) {
        let hand = self.hand;
        let held = ranks_of(hand.iter().copied());
        let lowest: u32 = (1 << self.run_length) - 1;
        let last_shift = usize::from(Rank::KING.number()) + 1 - self.run_length;
        let straights = (0..=last_shift).map(|shift| lowest << shift);
        let is_first_of_rank =
            |card: Card| hand.iter().find(|other| other.rank == card.rank) == Some(&card);
        for straight in straights.clone() {
            let kept = straight & held;
            if kept.count_ones() as usize != self.run_length - 1 {
                continue;
            }
            let keep = mask_of(hand, |card| {
                rank_bits(card.rank) & straight != 0 && is_first_of_rank(card)
            });
            let completes_any = |card: Card| {
                let ranks = kept | rank_bits(card.rank);
                straights.clone().any(|other| other & ranks == other)
            };
            self.consider(keep, self.mean_score(keep, 1, completes_any));
        }
    }

    /// Keeps the pairs and triples, in the hope of one more of their ranks.
    fn try_groups(&mut self) {
        let hand = self.hand;
        let keep = mask_of(hand, |card| {
            hand.iter().filter(|other| other.rank == card.rank).count() > 1
        });
        if !(1..MOST_CARDS as u32).contains(&keep.count_ones()) {
            return;
        }
        let is_kept_rank = |card: Card| cards_in(hand, keep).any(|kept| kept.rank == card.rank);
        let mut mean_score = self.mean_score(keep, 1, is_kept_rank);
        if keep.count_ones() < 4 {
            // The new cards may also pair among themselves.
            mean_score *= 1.45;
        }
        self.consider(keep, mean_score);
    }

    /// For a draw that succeeds with `needed` of the cards that are outs.
    fn mean_score(&self, keep: Mask, needed: usize, is_out: impl Fn(Card) -> bool) -> f64 {
        let mut outs = self.deck.to_vec();
        outs.retain(|card| is_out(*card));
        let draws = (self.hand.len() - keep.count_ones() as usize).min(MOST_CARDS);
        let chance = chance_of(needed, outs.len(), draws, self.deck.len());
        // The outs in the middle stand for them all.
        let middle = outs.len().saturating_sub(needed) / 2;
        let typical = outs.iter().skip(middle).take(needed).copied();
        let kept = cards_in(self.hand, keep);
        let hit = score_of(kept.clone().chain(typical), self.scorer) as f64;
        let missed = score_of(kept, self.scorer).max(self.miss_score) as f64;
        chance * hit + (1.0 - chance) * missed
    }

    fn consider(&mut self, keep: Mask, mean_score: f64) {
        if mean_score > self.best.mean_score {
            self.best = KeptCards { keep, mean_score };
        }
    }
}

/// The chance that `draws` cards from a deck of that size bring at least `needed` of `outs` cards.
fn chance_of(needed: usize, outs: usize, draws: usize, deck: usize) -> f64 {
    let draws = draws.min(deck);
    if needed == 0 {
        return 1.0;
    }
    if draws < needed || outs < needed {
        return 0.0;
    }
    let hit = outs as f64 / deck as f64;
    hit * chance_of(needed - 1, outs - 1, draws - 1, deck - 1)
        + (1.0 - hit) * chance_of(needed, outs, draws - 1, deck - 1)
}

/// Whether moving the card at `place` to `rank` could make a better hand: it pairs, or the hand
/// then has four ranks in a row.
pub fn could_help(hand: &[Card], place: usize, rank: Rank) -> bool {
    let others = ranks_of(cards_in(hand, !(1 << place)));
    let all = others | rank_bits(rank);
    let has_four_in_a_row = all & (all >> 1) & (all >> 2) & (all >> 3) != 0;
    others & rank_bits(rank) != 0 || has_four_in_a_row
}
