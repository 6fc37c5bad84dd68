//! Exact odds under all the rules in force, for a round played with no further nudge.

use super::blackjack;
use super::outcome::RoundOutcome;
use super::preview::Preview;
use super::table::TableTerms;
use crate::rules::cards::Card;
use crate::rules::modes::campaign::effect::RuleCondition;
use crate::rules::modes::campaign::state::Wager;
use crate::rules::odds::{PayCase, PayTable};
use crate::rules::seen::NudgeOdds;
use crate::rules::tables::blackjack::BlackjackView;
use crate::rules::tables::blackjack::odds::Advice;
use crate::rules::tables::rolled::{self, Faces, RollReading, RolledGame, RolledLine};
use crate::rules::tables::wolnam::WolnamLine;
use crate::rules::{NudgeTarget, Won};

/// The odds of the open round at a table, as they were before it was dealt, or else of the next.
pub struct TableOdds<'a>(pub TableTerms<'a>);

impl TableOdds<'_> {
    /// Reads faces as `game` does, except that a run which some rule names is a line of its own.
    pub fn reader(&self, game: RolledGame) -> impl Fn(Faces) -> RollReading + use<> {
        let TableTerms { rules, table, .. } = self.0;
        let run_rules =
            rules.matching(|rule| rule.at.covers(table) && rule.when.contains(&RuleCondition::Run));
        let runs_count = !run_rules.is_empty();
        move |faces| {
            let mut reading = game.read(faces);
            if runs_count && reading.line == RolledLine::Nothing && rolled::is_run(faces) {
                reading.line = RolledLine::Run;
            }
            reading
        }
    }

    /// At chinchiro or the slots.
    pub fn pay_table(&self, game: RolledGame, stake: Won) -> PayTable<RolledLine> {
        let bias = self.0.bias(game);
        let read = self.reader(game);
        let pay = self.payer(stake);
        PayTable::tally(game.rolls().map(|faces| PayCase {
            line: read(faces).line,
            ways: bias.ways(faces),
            net: pay(RoundOutcome::of_faces(game, faces, stake)),
        }))
    }

    /// At Wolnam-ppong, where any of `thirds` may follow `pair`.
    pub fn wolnam_pay_table(
        &self,
        pair: [Card; 2],
        thirds: &[Card],
        stake: Won,
    ) -> PayTable<WolnamLine> {
        let pair = pair.map(|card| card.rank);
        let pay = self.payer(stake);
        PayTable::tally(thirds.iter().map(|third| PayCase {
            line: WolnamLine::of(pair, third.rank),
            ways: 1,
            net: pay(RoundOutcome::of_wolnam(pair, third.rank, stake)),
        }))
    }

    /// [`TableTerms::honest_net`] for many outcomes, with the rules looked up once.
    fn payer(&self, stake: Won) -> impl Fn(RoundOutcome) -> Won + use<> {
        let rules = self.0.payout_rules();
        let wager = Wager::new(self.0.table, stake);
        let heat = self.0.seat.heat;
        move |outcome| rules.net(wager, heat, outcome)
    }

    /// At blackjack: each legal move's mean, with the streak, the crowd and every rule counted.
    ///
    /// `wager` and `heat` are the standing's own, or those of a [`Preview`] along with its table.
    pub fn advise(&self, table: &BlackjackView, cash: Won, wager: Wager, heat: u8) -> Advice {
        blackjack::advise(&self.0, table, cash, wager, heat)
    }

    /// `None` at poker, where skill decides and there is no mean.
    pub fn nudge_odds(&self, preview: &Preview, cash: Won) -> Option<NudgeOdds> {
        let unpunished = match &preview.nudge_target {
            NudgeTarget::Faces(..) | NudgeTarget::Wolnam { .. } => {
                preview.payout.as_ref()?.net.0 as f64
            }
            NudgeTarget::Blackjack(table) => {
                let advice = self.advise(table, cash, preview.wager, preview.heat_after);
                advice.best_mean()? * table.stake.0 as f64
            }
            NudgeTarget::Poker(_) => return None,
        };
        let risk = preview.punishment_risk().ratio().to_f64();
        let mean = (1.0 - risk) * unpunished + risk * preview.penalty.total().0 as f64;
        Some(NudgeOdds {
            unpunished: Won(unpunished.round() as i64),
            mean: Won(mean.round() as i64),
        })
    }
}
