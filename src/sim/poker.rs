//! How the bots play a hand of joker poker, on the ladder and in the campaign alike.

use std::sync::LazyLock;

use crate::rules::cards::{Card, Rank, Suit};
use crate::rules::generator::Generator;
use crate::rules::tables::poker::joker::{Gain, JokerCondition, JokerEffect};
use crate::rules::tables::poker::score::{self, PlayContext, Scorer};
use crate::rules::tables::poker::{
    DISCARDS, HAND, HandKind, HeldJoker, MOST_CARDS, PLAYS, PokerAction, PokerView,
};

/// Some of a hand's cards, a bit for each place.
type Mask = u32;

fn picked(hand: &[Card], mask: Mask) -> impl Iterator<Item = Card> + Clone {
    places(mask).map_while(|place| hand.get(place).copied())
}

fn places(mut mask: Mask) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let place = (mask != 0).then_some(mask.trailing_zeros() as usize);
        mask &= mask.wrapping_sub(1);
        place
    })
}

fn mask_of(hand: &[Card], test: impl Fn(Card) -> bool) -> Mask {
    hand.iter()
        .enumerate()
        .map(|(place, card)| Mask::from(test(*card)) << place)
        .sum()
}

fn score_of(cards: impl Iterator<Item = Card>, scorer: &Scorer) -> u64 {
    let mut play = [Card {
        rank: Rank::ACE,
        suit: Suit::Spades,
    }; MOST_CARDS];
    let count = play
        .iter_mut()
        .zip(cards)
        .map(|(place, card)| *place = card)
        .count();
    if count == 0 {
        0
    } else {
        scorer.total(&play[..count])
    }
}

#[derive(Debug, Clone, Copy, Default)]
pub struct Play {
    mask: Mask,
    pub score: u64,
}

impl Play {
    pub fn uses(self, place: usize) -> bool {
        self.mask & 1 << place != 0
    }
}

/// The best play that has all the cards `with` and only cards `within`. Of equals, it throws out
/// the loneliest cards.
fn best_among(context: &PlayContext, with: Mask, within: Mask) -> Play {
    let hand = context.hand;
    let likes_few = context
        .jokers
        .iter()
        .flat_map(|held| held.joker.effects())
        .any(|effect| {
            matches!(
                effect,
                JokerEffect::Kept { .. }
                    | JokerEffect::Play {
                        when: JokerCondition::AtMost(_) | JokerCondition::SumEndsIn(_),
                        ..
                    }
            )
        });
    let within = within & ((1 << hand.len()) - 1);
    let full = within.count_ones().min(MOST_CARDS as u32);
    let fits = |mask: &Mask| {
        mask.count_ones() == full || likes_few && (1..full.min(3)).contains(&mask.count_ones())
    };
    let mut friends = [0; HAND];
    for (friends, card) in friends.iter_mut().zip(hand) {
        *friends = hand
            .iter()
            .map(|other| {
                u32::from(other.suit == card.suit) + 2 * u32::from(other.rank == card.rank)
            })
            .sum();
    }
    let company = |mask| {
        places(mask)
            .filter_map(|place| friends.get(place))
            .sum::<u32>()
    };
    let (scorer, mut best) = (Scorer::new(*context), Play::default());
    for mask in (1..within + 1)
        .filter(|mask| mask & with == with && mask & !within == 0)
        .filter(fits)
    {
        let score = score_of(picked(hand, mask), &scorer);
        if score > best.score || score == best.score && company(mask) <= company(best.mask) {
            best = Play { mask, score };
        }
    }
    best
}

pub fn best_play(context: &PlayContext) -> Play {
    best_among(context, 0, Mask::MAX)
}

/// The best score of a play that uses the card at `place`.
pub fn best_with(context: &PlayContext, place: usize) -> u64 {
    best_among(context, 1 << place, Mask::MAX).score
}

/// The chance of drawing at least `needed` of `outs` cards.
fn chance_of(needed: usize, outs: usize, draws: usize, deck: usize) -> f64 {
    match (needed, draws.min(deck)) {
        (0, _) => 1.0,
        (_, draws) if draws < needed || outs < needed => 0.0,
        (_, draws) => {
            let hit = outs as f64 / deck as f64;
            hit * chance_of(needed - 1, outs - 1, draws - 1, deck - 1)
                + (1.0 - hit) * chance_of(needed, outs, draws - 1, deck - 1)
        }
    }
}

/// The cards worth keeping for a flush, a straight or a fuller house, and what the next play should
/// then score.
fn best_draw(context: &PlayContext, deck: &[Card], now: Play) -> (Mask, f64) {
    let (hand, length) = (context.hand, score::bends(context.jokers).run_length());
    let scorer = &Scorer::new(*context);
    let miss = now.score.min(typical_miss(scorer));
    let weigh = |keep: Mask, needed: usize, is_out: &dyn Fn(Card) -> bool| {
        let outs: Vec<Card> = deck.iter().copied().filter(|card| is_out(*card)).collect();
        let draws = (hand.len() - keep.count_ones() as usize).min(MOST_CARDS);
        let chance = chance_of(needed, outs.len(), draws, deck.len());
        let typical = outs
            .iter()
            .skip(outs.len().saturating_sub(needed) / 2)
            .take(needed)
            .copied();
        let missed = score_of(picked(hand, keep), scorer).max(miss) as f64;
        (
            keep,
            chance * score_of(picked(hand, keep).chain(typical), scorer) as f64
                + (1.0 - chance) * missed,
        )
    };
    let flushes = Suit::ALL.into_iter().filter_map(|suit| {
        let keep = mask_of(hand, |card| card.suit == suit);
        let needed = length
            .checked_sub(keep.count_ones() as usize)
            .filter(|needed| (1..=2).contains(needed))?;
        Some(weigh(keep, needed, &|card| card.suit == suit))
    });
    let (ranks, row) = (ranks_of(hand.iter().copied()), (1 << length) - 1);
    let rows = || (0..=usize::from(Rank::KING.number()) + 1 - length).map(|low| row << low);
    let straights = rows()
        .filter(|row| (row & ranks).count_ones() as usize == length - 1)
        .map(|row| {
            let is_first =
                |card: Card| hand.iter().find(|other| other.rank == card.rank) == Some(&card);
            let keep = mask_of(hand, |card| ranks_of([card]) & row != 0 && is_first(card));
            weigh(keep, 1, &|card| {
                rows().any(|other| other & (row & ranks | ranks_of([card])) == other)
            })
        });
    let paired = mask_of(hand, |card| {
        hand.iter().filter(|other| other.rank == card.rank).count() > 1
    });
    let groups = (1..MOST_CARDS as u32)
        .contains(&paired.count_ones())
        .then(|| {
            let (keep, score) = weigh(paired, 1, &|card| {
                picked(hand, paired).any(|kept| kept.rank == card.rank)
            });
            // The new cards may also pair among themselves.
            (
                keep,
                score * if paired.count_ones() < 4 { 1.45 } else { 1.0 },
            )
        });
    flushes
        .chain(straights)
        .chain(groups)
        .fold(
            (now.mask, 0.0),
            |best, draw| if draw.1 > best.1 { draw } else { best },
        )
}

/// A bit for each rank, with the ace at both ends.
fn ranks_of(cards: impl IntoIterator<Item = Card>) -> u32 {
    let bits = |card: Card| {
        1 << (card.rank.number() - 1) | u32::from(card.rank == Rank::ACE) << Rank::KING.number()
    };
    cards.into_iter().map(bits).fold(0, |all, bits| all | bits)
}

/// What a draw that fails still tends to score: a middling pair.
fn typical_miss(scorer: &Scorer) -> u64 {
    score_of(
        Card::all().filter(|card| card.rank.number() == 9).take(2),
        scorer,
    )
}

/// Whether moving the card at `place` to `rank` could make a better hand: it pairs, or it fills a
/// straight.
pub fn could_help(hand: &[Card], place: usize, rank: Rank) -> bool {
    let others = ranks_of(picked(hand, !(1 << place)));
    let new = ranks_of([Card {
        rank,
        ..hand[place]
    }]);
    let rows = (1..MOST_CARDS - 1).fold(others | new, |rows, _| rows & rows >> 1);
    others & new != 0 || rows != 0
}

/// The next play or discard, when `enough` more points would end the round.
pub fn tactic(table: &PokerView, enough: u64) -> PokerAction {
    let context = table.context();
    let best = best_play(&context);
    let cards = |mask| picked(&table.hand, mask).collect::<Vec<_>>();
    if best.score >= enough || table.deck.is_empty() {
        return PokerAction::Play(cards(best.mask));
    }
    let (keep, hope) = best_draw(&context, &table.deck, best);
    let spare = best_among(&context, 0, !keep);
    let eagerness = if table.discards >= table.plays {
        1.0
    } else {
        1.3
    };
    match table.discards {
        1.. if hope > best.score as f64 * eagerness && spare.mask != 0 => {
            PokerAction::Discard(picked(&table.hand, !keep).take(MOST_CARDS).collect())
        }
        // With no discard left, a poor play serves as one.
        0 if table.plays > 1
            && spare.mask != 0
            && hope * 0.6 + spare.score as f64 > best.score as f64 =>
        {
            PokerAction::Play(cards(spare.mask))
        }
        _ => PokerAction::Play(cards(best.mask)),
    }
}

/// Hands as they stand after a discard or two, for trying jokers on.
static SAMPLES: LazyLock<Vec<Vec<Card>>> = LazyLock::new(|| {
    let mut generator = Generator::new(0, 0);
    let deal = |number: usize| {
        let mut deck: Vec<Card> = Card::all().collect();
        generator.shuffle(&mut deck);
        let mut hand = deck.split_off(deck.len() - HAND);
        for _ in 0..number % 3 {
            let context = PlayContext {
                hand: &hand,
                ..PlayContext::default()
            };
            let keep = best_draw(&context, &deck, best_play(&context)).0;
            hand = picked(&hand, keep).collect();
            hand.extend(deck.split_off(deck.len() - (HAND - hand.len())));
        }
        hand
    };
    (0..16).map(deal).collect()
});

/// What a whole round should score with these jokers.
pub fn power(jokers: &[HeldJoker]) -> f64 {
    let extra = jokers
        .iter()
        .flat_map(|held| held.joker.effects())
        .map(|effect| match effect {
            JokerEffect::Deal { plays, discards } => {
                f64::from(*plays) * 0.7 + f64::from(*discards) * 0.3
            }
            _ => 0.0,
        });
    let score = |(number, hand): (usize, &Vec<Card>)| {
        let made = number % usize::from(PLAYS);
        let played = &[HandKind::Flush, HandKind::TwoPair, HandKind::Straight][..made];
        let (plays, discards) = (
            PLAYS - made as u8,
            (DISCARDS - 1).saturating_sub(made as u8),
        );
        best_play(&PlayContext {
            hand,
            plays,
            discards,
            deck: 38 - 8 * made,
            jokers,
            played,
        })
        .score as f64
    };
    SAMPLES.iter().enumerate().map(score).sum::<f64>() / SAMPLES.len() as f64
        * (f64::from(PLAYS) + extra.sum::<f64>())
}

/// Jokers that add come before those that multiply, and an echo comes last.
pub fn lateness(held: &HeldJoker) -> u8 {
    let of = |effect: &JokerEffect| match effect {
        JokerEffect::Echo => 2,
        JokerEffect::Play { gain, .. }
        | JokerEffect::Scored { gain, .. }
        | JokerEffect::Kept { gain, .. }
        | JokerEffect::Grow { gain, .. } => matches!(gain, Gain::Times(_)).into(),
        _ => 0,
    };
    held.joker.effects().iter().map(of).max().unwrap_or(0)
}

/// One step toward the best order, if the jokers are not in it.
pub fn tidy(jokers: &[HeldJoker]) -> Option<PokerAction> {
    let from = jokers
        .windows(2)
        .position(|pair| lateness(&pair[0]) > lateness(&pair[1]))?;
    Some(PokerAction::Reorder { from, to: from + 1 })
}
