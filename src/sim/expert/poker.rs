//! A campaign poker round: the shared tactics, and a nudge when it is worth its heat.

use super::outlook::Outlook;
use crate::rules::cards::Rank;
use crate::rules::modes::campaign::{CampaignView, PayoutRules, RoundOutcome, Wager, numbers};
use crate::rules::nudge::Nudges;
use crate::rules::tables::poker::score::PlayContext;
use crate::rules::tables::poker::{PLAYS, PokerAction, PokerView};
use crate::rules::{Action, Table, Won};
use crate::sim::best::Best;
use crate::sim::poker::{best_play, best_with, could_help, next_action, next_reorder};

/// `round_score` is what a whole round should score.
pub fn act(
    seen: &CampaignView,
    outlook: &Outlook,
    table: &PokerView,
    round_score: f64,
) -> Option<Action> {
    let top_prize = numbers().poker_prizes.last()?;
    let enough = top_prize.score(table.target).saturating_sub(table.score);
    let action = next_reorder(&table.jokers).unwrap_or_else(|| next_action(table, enough));
    // A nudge is left until its use is clear: the last two plays, or one that ends the round.
    if let PokerAction::Play(cards) = &action
        && (table.plays <= 2 || table.preview(cards).is_ok_and(|play| play.score >= enough))
    {
        let rater = PlayRater {
            seen,
            outlook,
            table,
            payout_rules: seen.at(Table::Poker).payout_rules(),
            wager: seen.wager?,
            round_score,
        };
        if let Some(nudges) = rater.best_nudge() {
            return Some(Action::Confirm(nudges));
        }
    }
    Some(Action::Poker(action))
}

/// Puts a worth in won on what the next play scores.
struct PlayRater<'a> {
    seen: &'a CampaignView,
    outlook: &'a Outlook,
    table: &'a PokerView,
    payout_rules: PayoutRules,
    wager: Wager,
    round_score: f64,
}

impl PlayRater<'_> {
    /// `None` if the hand is better left as it is.
    fn best_nudge(&self) -> Option<Nudges> {
        let now = best_play(&self.table.context());
        let unnudged = self.worth(
            now.score,
            self.wager,
            self.seen.seats.get(Table::Poker).heat,
        );
        // The search is slow, and is skipped if even a very large gain would not pay.
        if self.nudged_worth(now.score + self.round_score as u64 / 2)? <= unnudged {
            return None;
        }
        let reach = self.seen.at(Table::Poker).reach() as i8;
        let mut best = Best::new();
        for place in 0..self.table.hand.len() {
            for by in -reach..=reach {
                let Some(mut score) = self.score_with(place, by) else {
                    continue;
                };
                // Nudging a card that is not played changes no score, but it still draws the crowd.
                if !now.uses(place) {
                    score = score.max(now.score);
                }
                best.consider(self.nudged_worth(score)?, Nudges::NONE.moved(place, by));
            }
        }
        best.choice_above(unnudged)
    }

    /// The best score of a play with the card at `place` moved `by` ranks, or 0 if the new card is
    /// no help. `None` if there is no such card, or the hand has it already.
    fn score_with(&self, place: usize, by: i8) -> Option<u64> {
        let mut card = self.table.hand[place];
        card.rank = Rank::new(card.rank.number().checked_add_signed(by)?)?;
        if self.table.hand.contains(&card) {
            return None;
        }
        if !could_help(&self.table.hand, place, card.rank) {
            return Some(0);
        }
        let mut hand = self.table.hand.clone();
        hand[place] = card;
        let context = PlayContext {
            hand: &hand,
            ..self.table.context()
        };
        Some(best_with(&context, place))
    }

    /// `None` if the bot will not nudge at this heat.
    fn nudged_worth(&self, score: u64) -> Option<f32> {
        let mut heat = self.seen.seats.get(Table::Poker).heat;
        if self.seen.at(Table::Poker).free_nudges() == 0 {
            heat += 1;
        }
        let wager = Wager {
            nudges: self.wager.nudges + 1,
            ..self.wager
        };
        self.outlook
            .with_risk(heat, wager.stake, self.worth(score, wager, heat))
    }

    /// The worth of the round and of what follows it, if the next play makes `score`.
    fn worth(&self, score: u64, wager: Wager, heat: u8) -> f32 {
        let ending_with = |net: Won| {
            let outcome = RoundOutcome::plain(net);
            let paid = self.payout_rules.net(wager, heat, outcome).0 as f32;
            paid + self.outlook.after_round(self.seen, heat, net > Won::ZERO)
        };
        // Each prize adds its step up from the one below, by the chance of reaching it.
        let mut below = ending_with(-wager.stake);
        let mut worth = below;
        for prize in &numbers().poker_prizes {
            let missing = prize.score(self.table.target) as f64 - (self.table.score + score) as f64;
            let with_prize = ending_with(wager.stake.times(prize.pays.into()));
            worth += self.chance_of_making(missing) * (with_prize - below);
            below = with_prize;
        }
        worth
    }

    /// The plays after the next are taken to score anything from nothing to twice their mean.
    fn chance_of_making(&self, missing: f64) -> f32 {
        if missing <= 0.0 {
            return 1.0;
        }
        let mean = f64::from(self.table.plays - 1) * self.round_score / f64::from(PLAYS) * 0.8;
        (1.0 - missing / (2.0 * mean).max(1.0)).max(0.0) as f32
    }
}
