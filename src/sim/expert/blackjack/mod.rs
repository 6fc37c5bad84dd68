//! Blackjack with a streak to win and a nudge to fall back on.

mod chances;

use chances::{ChancesAgainst, RANKS, WinChances};

use super::nudge_costs::{DEPTH, NudgeCosts};
use super::outlook::Outlook;
use crate::rules::cards::Rank;
use crate::rules::modes::campaign::{
    HandFacts, PayoutRules, RoundDetail, RoundOutcome, Standing, Wager,
};
use crate::rules::nudge::Nudges;
use crate::rules::tables::blackjack::odds::advise;
use crate::rules::tables::blackjack::{BEST, BlackjackPlay, BlackjackView, HandTotal, Verdict};
use crate::rules::{Action, Table, Won};
use crate::sim::best::{Best, Rated};

/// The bot takes no card on more points than this.
const MOST_TO_HIT: u8 = 18;

pub fn act(
    standing: &Standing,
    outlook: &Outlook,
    table: &BlackjackView,
    cash: Won,
) -> Option<Action> {
    let hand = table.hand()?;
    let rater = HandRater {
        standing,
        outlook,
        table,
        payout_rules: standing.at(Table::Blackjack).payout_rules(),
        wager: standing.wager?,
        nudge_costs: NudgeCosts::at(standing, Table::Blackjack),
        free_nudges: standing.at(Table::Blackjack).free_nudges(),
        chances: ChancesAgainst::up_card(table.dealer.first()?.rank),
    };
    let now = HandState {
        total: hand.total(),
        cards: hand.cards.len() as u8,
        doubled: hand.doubled,
        closed: hand.doubled,
    };
    // A card just dealt is nudged, or left, before anything else.
    if table.fresh
        && let Some((last, earlier)) = hand.cards.split_last()
    {
        let before = HandState {
            total: HandTotal::of(earlier),
            cards: now.cards - 1,
            ..now
        };
        let rank = rater.best_rank(before, last.rank)?.choice;
        let shift = rater.nudge_costs.shift(last.rank.number(), rank.number());
        return Some(Action::Confirm(Nudges::NONE.moved(0, shift)));
    }
    if hand.is_pair() && advise(table, cash).best() == Some(BlackjackPlay::Split) {
        return Some(Action::Blackjack(BlackjackPlay::Split));
    }
    let mut best = Best::new();
    for play in BlackjackPlay::ALL {
        if let Some(worth) = rater.play_worth(now, play, cash) {
            best.consider(worth, Action::Blackjack(play));
        }
    }
    best.choice()
}

/// The hand being played, as it is or might be.
#[derive(Clone, Copy)]
struct HandState {
    total: HandTotal,
    cards: u8,
    doubled: bool,
    /// Whether it takes no more cards.
    closed: bool,
}

/// Puts a worth in won on the ways that the open round could go.
struct HandRater<'a> {
    standing: &'a Standing,
    outlook: &'a Outlook,
    table: &'a BlackjackView,
    payout_rules: PayoutRules,
    wager: Wager,
    nudge_costs: NudgeCosts,
    free_nudges: u8,
    chances: &'a ChancesAgainst,
}

impl HandRater<'_> {
    /// `None` for a play that the bot does not weigh.
    fn play_worth(&self, mut hand: HandState, play: BlackjackPlay, cash: Won) -> Option<f32> {
        let may_draw = hand.total.points() <= MOST_TO_HIT && self.table.offer(play, cash).is_ok();
        match play {
            BlackjackPlay::Stand => {
                hand.closed = true;
                self.worth(hand, 0)
            }
            BlackjackPlay::Hit if may_draw => Some(self.draw_worth(hand)),
            BlackjackPlay::Double if may_draw => {
                hand.doubled = true;
                hand.closed = true;
                Some(self.draw_worth(hand))
            }
            BlackjackPlay::Hit | BlackjackPlay::Double | BlackjackPlay::Split => None,
        }
    }

    /// The mean worth of one more card, nudged as well as it can be.
    fn draw_worth(&self, before: HandState) -> f32 {
        let outcomes = Rank::all().filter_map(|dealt| self.best_rank(before, dealt));
        outcomes.map(|best| best.worth).sum::<f32>() / RANKS
    }

    /// The best rank to make of a card of rank `dealt` that comes on top of `before`.
    fn best_rank(&self, before: HandState, dealt: Rank) -> Option<Rated<Rank>> {
        let mut best = Best::new();
        // The card as it is comes first, so that it wins a tie.
        let others = Rank::all().filter(|rank| *rank != dealt);
        for rank in std::iter::once(dealt).chain(others) {
            let nudges = self.nudge_costs.cost(dealt.number(), rank.number());
            let hand = HandState {
                total: before.total.plus(rank),
                cards: before.cards + 1,
                ..before
            };
            let is_hopeless =
                (nudges > 0 && hand.total.is_bust()) || usize::from(nudges) >= DEPTH - 1;
            if !is_hopeless && let Some(worth) = self.worth(hand, nudges) {
                best.consider(worth, rank);
            }
        }
        best.rated()
    }

    /// The worth of a hand reached with `nudges` more nudges. The other hand of a split is taken to
    /// go the same way.
    fn worth(&self, hand: HandState, nudges: u8) -> Option<f32> {
        let heat = self.standing.seats.get(Table::Blackjack).heat
            + nudges.saturating_sub(self.free_nudges);
        let is_natural = hand.cards == 2 && hand.total.points() == BEST && !self.table.is_split();
        let WinChances { win, lose } = if is_natural {
            WinChances {
                win: 1.0,
                lose: 0.0,
            }
        } else if hand.closed {
            self.chances.standing.get(hand.total)
        } else {
            self.chances.playing_on.get(hand.total)
        };
        let stake = self.wager.stake * if hand.doubled { 2 } else { 1 };
        let winnings = if is_natural {
            Verdict::Natural.net(stake)
        } else {
            stake
        };
        let facts = HandFacts {
            points: hand.total.points(),
            cards: hand.cards,
        };
        let detail = RoundDetail::Blackjack {
            hands: [Some(facts), None],
            raised: hand.doubled || self.table.is_split(),
        };
        let wager = Wager {
            nudges: self.wager.nudges + nudges,
            ..self.wager
        };
        let paid = |net| {
            let outcome = RoundOutcome { net, detail };
            self.payout_rules.net(wager, heat, outcome).0 as f32
        };
        let after_win = self.outlook.after_round(self.standing, heat, true);
        let after_loss = self.outlook.after_round(self.standing, heat, false);
        let won = paid(winnings) + after_win;
        let lost = paid(-stake) + after_loss;
        let pushed = f32::midpoint(after_win, after_loss);
        let uncaught = win * won + lose * lost + (1.0 - win - lose) * pushed;
        if nudges == 0 {
            return Some(uncaught);
        }
        self.outlook.with_risk(heat, self.wager.stake, uncaught)
    }
}
