//! Solves a blackjack round under the rules in force. Means are in opening stakes.
//!
//! The table's own odds value each hand of a split by itself. Here the rules multiply the round's
//! net as a whole, so the two hands have to be solved together.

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
    let solver = Solver {
        payout_rules: terms.payout_rules(),
        wager,
        heat,
        dealer_ends: dealer_ends(up.rank).collect(),
        most_cards: most_cards_counted(terms),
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

#[derive(Debug, Clone, Copy)]
struct FinishedHand {
    facts: HandFacts,
    doubled: bool,
}

impl FinishedHand {
    fn of(hand: &Hand) -> Self {
        Self {
            facts: HandFacts::of(hand),
            doubled: hand.doubled,
        }
    }
}

/// A hand that is being played, with only what its value depends on.
#[derive(Debug, Clone, Copy)]
struct OpenHand {
    total: HandTotal,
    cards: u8,
    doubled: bool,
    /// Stakes that the cash could still add.
    raises: usize,
}

/// The player's hand other than the one being played.
#[derive(Debug, Clone, Copy)]
enum OtherHand {
    None,
    /// Still to be played, from this first card.
    Waiting(Rank),
    Finished(FinishedHand),
}

impl OtherHand {
    fn of(table: &BlackjackView) -> Self {
        let earlier = table.hands[..table.active].first();
        let later = table.hands.get(table.active + 1);
        match (earlier, later.and_then(Hand::first_rank)) {
            (_, Some(first)) => Self::Waiting(first),
            (Some(hand), None) => Self::Finished(FinishedHand::of(hand)),
            (None, None) => Self::None,
        }
    }
}

/// What holds for the whole round.
struct Solver {
    payout_rules: PayoutRules,
    wager: Wager,
    heat: u8,
    dealer_ends: Vec<DealerEnd>,
    /// Cards are counted no further than this, so that fewer hands differ.
    most_cards: u8,
}

impl Solver {
    fn advise_after_peek(&self, table: &BlackjackView, hand: &Hand, cash: Won) -> Advice {
        if table.has_natural() {
            return Advice::must_stand(self.in_stakes(RoundOutcome {
                net: Verdict::Natural.net(table.stake),
                detail: RoundDetail::of_hands(table),
            }));
        }
        let now = OpenHand {
            total: hand.total(),
            cards: (hand.cards.len() as u8).min(self.most_cards),
            doubled: hand.doubled,
            raises: raises(table.stake, cash),
        };
        let mut solver = HandSolver::new(self, OtherHand::of(table));
        if table.is_hand_over() {
            return Advice::must_stand(solver.close(now));
        }
        let mut advice = Advice::default();
        for play in table.legal_plays(cash) {
            let mean = match play {
                BlackjackPlay::Hit => solver.hit(now),
                BlackjackPlay::Stand => solver.close(now),
                BlackjackPlay::Double => solver.double(now),
                BlackjackPlay::Split => {
                    let first = hand.first_rank().unwrap_or(Rank::ACE);
                    self.split_hand(first, OtherHand::Waiting(first), now.raises - 1)
                }
            };
            advice.moves.push(PlayMean { play, mean });
        }
        advice
    }

    fn in_stakes(&self, outcome: RoundOutcome) -> f64 {
        let net = self.payout_rules.net(self.wager, self.heat, outcome);
        net.0 as f64 / self.wager.stake.0.max(1) as f64
    }

    /// The mean from the moment that a hand of a split has only its `first` card.
    fn split_hand(&self, first: Rank, other: OtherHand, raises: usize) -> f64 {
        let hand = OpenHand {
            total: HandTotal::default().plus(first),
            cards: 1,
            doubled: false,
            raises,
        };
        let mut solver = HandSolver::new(self, other);
        // A split ace gets one card and no choice.
        if first == Rank::ACE {
            solver.draw(hand, HandSolver::close)
        } else {
            solver.draw(hand, HandSolver::best)
        }
    }

    fn against_dealer(&self, hand: FinishedHand, other: Option<FinishedHand>) -> f64 {
        let detail = RoundDetail::Blackjack {
            hands: [Some(hand.facts), other.map(|other| other.facts)],
            raised: hand.doubled || other.is_some(),
        };
        let mut mean = 0.0;
        // Most of the dealer's totals give the same net as the one before, and the rules are dear.
        let mut last_net = None;
        let mut stakes = 0.0;
        for end in &self.dealer_ends {
            let mut net = self.net_against(hand, end.points);
            if let Some(other) = other {
                net += self.net_against(other, end.points);
            }
            if last_net.replace(net) != Some(net) {
                stakes = self.in_stakes(RoundOutcome { net, detail });
            }
            mean += end.chance * stakes;
        }
        mean
    }

    fn net_against(&self, hand: FinishedHand, dealer: u8) -> Won {
        let stakes = if hand.doubled { 2 } else { 1 };
        Verdict::between(hand.facts.points, dealer).net(self.wager.stake * stakes)
    }
}

/// Solves one hand, beside one state of the other.
struct HandSolver<'a> {
    round: &'a Solver,
    other: OtherHand,
    /// What [`Self::best`] has already worked out, for hard totals and for soft.
    best_means: [Means; 2],
    /// What [`Self::close`] has already worked out, for single stakes and for doubled.
    closing_means: [Means; 2],
}

impl<'a> HandSolver<'a> {
    fn new(round: &'a Solver, other: OtherHand) -> Self {
        let unknown = || Means::new(round.most_cards);
        Self {
            round,
            other,
            best_means: [unknown(), unknown()],
            closing_means: [unknown(), unknown()],
        }
    }

    /// The mean of `then` over the next card.
    fn draw(&mut self, now: OpenHand, then: fn(&mut Self, OpenHand) -> f64) -> f64 {
        let mut next = now;
        next.cards = (now.cards + 1).min(self.round.most_cards);
        let mut sum = 0.0;
        for rank in Rank::all() {
            next.total = now.total.plus(rank);
            sum += then(self, next);
        }
        sum / f64::from(Rank::KING.number())
    }

    fn hit(&mut self, now: OpenHand) -> f64 {
        self.draw(now, Self::best)
    }

    fn double(&mut self, mut now: OpenHand) -> f64 {
        now.raises -= 1;
        now.doubled = true;
        self.draw(now, Self::close)
    }

    /// The mean of the best move short of a split.
    fn best(&mut self, now: OpenHand) -> f64 {
        let points = now.total.points();
        if points >= BEST {
            return self.close(now);
        }
        if let Some(mean) = *self.known_best(now) {
            return mean;
        }
        let mut best = self.close(now).max(self.hit(now));
        if now.cards == 2 && now.raises > 0 {
            best = best.max(self.double(now));
        }
        *self.known_best(now) = Some(best);
        best
    }

    /// The mean once the hand takes no more cards.
    fn close(&mut self, now: OpenHand) -> f64 {
        if let Some(mean) = *self.known_closing(now) {
            return mean;
        }
        let hand = FinishedHand {
            facts: HandFacts {
                points: now.total.points().min(BUST),
                cards: now.cards,
            },
            doubled: now.doubled,
        };
        let round = self.round;
        let mean = match self.other {
            OtherHand::None => round.against_dealer(hand, None),
            OtherHand::Finished(other) => round.against_dealer(hand, Some(other)),
            OtherHand::Waiting(first) => {
                round.split_hand(first, OtherHand::Finished(hand), now.raises)
            }
        };
        *self.known_closing(now) = Some(mean);
        mean
    }

    fn known_best(&mut self, now: OpenHand) -> &mut Option<f64> {
        self.best_means[usize::from(now.total.is_soft())].of(now)
    }

    fn known_closing(&mut self, now: OpenHand) -> &mut Option<f64> {
        self.closing_means[usize::from(now.doubled)].of(now)
    }
}

/// Stands for every total over 21.
const BUST: u8 = BEST + 1;

/// A mean for each count of cards and of points.
struct Means(Vec<[Option<f64>; BUST as usize + 1]>);

impl Means {
    fn new(most_cards: u8) -> Self {
        Self(vec![Default::default(); usize::from(most_cards) + 1])
    }

    fn of(&mut self, hand: OpenHand) -> &mut Option<f64> {
        let points = hand.total.points().min(BUST);
        &mut self.0[usize::from(hand.cards)][usize::from(points)]
    }
}
