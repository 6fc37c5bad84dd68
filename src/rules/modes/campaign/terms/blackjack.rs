//! Solves a blackjack round under the rules in force. Means are in opening stakes.
//!
//! The table's own odds value each hand of a split by itself. Here the rules multiply the round's
//! net as a whole, so the two hands have to be solved together.

use std::collections::HashMap;

use super::outcome::{HandFacts, RoundDetail, RoundOutcome};
use super::payout::PayoutRules;
use super::table::TableTerms;
use crate::rules::Won;
use crate::rules::cards::Rank;
use crate::rules::modes::campaign::effect::RuleCondition;
use crate::rules::modes::campaign::state::Wager;
use crate::rules::tables::blackjack::odds::{Advice, DealerEnd, PlayMean, dealer_ends, raises};
use crate::rules::tables::blackjack::{
    BEST, BlackjackPlay, BlackjackView, Hand, HandTotal, Verdict,
};

/// Until the dealer has peeked, each mean counts the chance that he has a natural, which any move
/// comes too late for.
pub fn advise(
    terms: &TableTerms,
    table: &BlackjackView,
    cash: Won,
    wager: Wager,
    heat: u8,
) -> Advice {
    let (Some(up), Some(hand)) = (table.dealer.first(), table.hand()) else {
        return Advice::default();
    };
    let mut solver = Solver {
        payout_rules: terms.payout_rules(),
        wager,
        heat,
        dealer_ends: dealer_ends(up.rank).collect(),
        most_cards: most_cards_counted(terms),
        best_means: HashMap::new(),
        closing_means: HashMap::new(),
    };
    let mut advice = solver.advise_after_peek(table, hand, cash);

    let verdict = if table.has_natural() {
        Verdict::Push
    } else {
        Verdict::DealerNatural
    };
    let against_natural = solver.in_stakes(RoundOutcome {
        net: verdict.net(table.stake),
        detail: RoundDetail::of_hands(table),
    });
    let chance = table.dealer_natural_chance();
    for each in &mut advice.moves {
        each.mean = chance * against_natural + (1.0 - chance) * each.mean;
    }
    advice
}

/// No rule tells a hand of this many cards from a longer one.
fn most_cards_counted(terms: &TableTerms) -> u8 {
    // Two cards may double, and three may not.
    let mut most = 3;
    for condition in terms.rules.all().flat_map(|active| &active.rule.when) {
        if let RuleCondition::Cards(least) = condition {
            most = most.max(*least);
        }
    }
    most
}

/// A moment in a round, with only what its value depends on.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
struct Situation {
    /// The first hand of a split, once it is over.
    finished: Option<FinishedHand>,
    /// Of the hand being played.
    total: HandTotal,
    cards: u8,
    doubled: bool,
    /// The first card of a second hand still to play.
    waiting: Option<Rank>,
    /// Stakes that the cash could still add.
    raises: u8,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
struct FinishedHand {
    facts: HandFacts,
    doubled: bool,
}

impl Situation {
    /// `hand` is the active one.
    fn of(table: &BlackjackView, hand: &Hand, cash: Won) -> Self {
        let earlier = table.hands[..table.active].first();
        let later = table.hands.get(table.active + 1);
        Self {
            finished: earlier.map(|first| FinishedHand {
                facts: HandFacts::of(first),
                doubled: first.doubled,
            }),
            total: hand.total(),
            cards: hand.cards.len() as u8,
            doubled: hand.doubled,
            waiting: later.and_then(Hand::first_rank),
            raises: raises(table.stake, cash) as u8,
        }
    }
}

struct Solver {
    payout_rules: PayoutRules,
    wager: Wager,
    heat: u8,
    dealer_ends: Vec<DealerEnd>,
    /// Cards are counted no further than this, so that fewer situations differ.
    most_cards: u8,
    /// What [`Self::best`] has already worked out.
    best_means: HashMap<Situation, f64>,
    /// What [`Self::close`] has already worked out.
    closing_means: HashMap<Situation, f64>,
}

impl Solver {
    fn advise_after_peek(&mut self, table: &BlackjackView, hand: &Hand, cash: Won) -> Advice {
        if table.has_natural() {
            return Advice::must_stand(self.in_stakes(RoundOutcome {
                net: Verdict::Natural.net(table.stake),
                detail: RoundDetail::of_hands(table),
            }));
        }
        let now = Situation::of(table, hand, cash);
        if table.is_hand_over() {
            return Advice::must_stand(self.close(now));
        }
        let mut advice = Advice::default();
        for play in table.legal_plays(cash) {
            let mean = match play {
                BlackjackPlay::Hit => self.hit(now),
                BlackjackPlay::Stand => self.close(now),
                BlackjackPlay::Double => self.double(now),
                BlackjackPlay::Split => self.split(now, hand.first_rank().unwrap_or(Rank::ACE)),
            };
            advice.moves.push(PlayMean { play, mean });
        }
        advice
    }

    fn in_stakes(&self, outcome: RoundOutcome) -> f64 {
        let net = self.payout_rules.net(self.wager, self.heat, outcome);
        net.0 as f64 / self.wager.stake.0.max(1) as f64
    }

    /// The mean of `then` over the next card.
    fn draw(&mut self, now: Situation, then: fn(&mut Self, Situation) -> f64) -> f64 {
        let mut sum = 0.0;
        for rank in Rank::all() {
            let mut next = now;
            next.total = now.total.plus(rank);
            next.cards = (now.cards + 1).min(self.most_cards);
            sum += then(self, next);
        }
        sum / f64::from(Rank::KING.number())
    }

    fn hit(&mut self, now: Situation) -> f64 {
        self.draw(now, Self::best)
    }

    fn double(&mut self, mut now: Situation) -> f64 {
        now.raises -= 1;
        now.doubled = true;
        self.draw(now, Self::close)
    }

    fn split(&mut self, mut now: Situation, rank: Rank) -> f64 {
        now.raises -= 1;
        now.waiting = Some(rank);
        self.begin_split_hand(now, rank)
    }

    fn begin_split_hand(&mut self, mut now: Situation, first: Rank) -> f64 {
        now.total = HandTotal::default().plus(first);
        now.cards = 1;
        now.doubled = false;
        // A split ace gets one card and no choice.
        if first == Rank::ACE {
            self.draw(now, Self::close)
        } else {
            self.draw(now, Self::best)
        }
    }

    /// The mean of the best move short of a split.
    fn best(&mut self, now: Situation) -> f64 {
        if let Some(mean) = self.best_means.get(&now) {
            return *mean;
        }
        let mut best = self.close(now);
        if now.total.points() < BEST {
            best = best.max(self.hit(now));
            if now.cards == 2 && now.raises > 0 {
                best = best.max(self.double(now));
            }
        }
        self.best_means.insert(now, best);
        best
    }

    /// The mean once the hand being played takes no more cards.
    fn close(&mut self, now: Situation) -> f64 {
        if let Some(mean) = self.closing_means.get(&now) {
            return *mean;
        }
        let hand = FinishedHand {
            facts: HandFacts {
                points: now.total.points().min(BEST + 1),
                cards: now.cards,
            },
            doubled: now.doubled,
        };
        let mean = if let Some(first) = now.waiting {
            let mut next = now;
            next.finished = Some(hand);
            next.waiting = None;
            self.begin_split_hand(next, first)
        } else {
            self.against_dealer(hand, now.finished)
        };
        self.closing_means.insert(now, mean);
        mean
    }

    fn against_dealer(&self, hand: FinishedHand, other: Option<FinishedHand>) -> f64 {
        let detail = RoundDetail::Blackjack {
            hands: [Some(hand.facts), other.map(|other| other.facts)],
            raised: hand.doubled || other.is_some(),
        };
        let mut mean = 0.0;
        for end in &self.dealer_ends {
            let mut net = self.net_against(hand, end.points);
            if let Some(other) = other {
                net += self.net_against(other, end.points);
            }
            mean += end.chance * self.in_stakes(RoundOutcome { net, detail });
        }
        mean
    }

    fn net_against(&self, hand: FinishedHand, dealer: u8) -> Won {
        let stakes = if hand.doubled { 2 } else { 1 };
        Verdict::between(hand.facts.points, dealer).net(self.wager.stake * stakes)
    }
}
