//! Confirming a nudge, being caught, and what a settled round leaves behind.

use super::{
    Campaign, CampaignEvent, Charm, EffectKind, FiredRule, Illegal, LastRound, NudgeTarget, Nudges,
    Penalty, Percent, RoundDetail, RoundOutcome, RuleEffect, RuleSource, Standing, numbers, tell,
};
use crate::rules::chance::Stream;
use crate::rules::turn::Turn;
use crate::rules::{Event, Refusal, Settlement, ShownPieces, Table, Won};

impl Campaign {
    pub(super) fn confirm(&mut self, turn: &mut Turn, nudges: Nudges) -> Result<(), Refusal> {
        let before = self.nudge_target().ok_or(Illegal::NothingToNudge)?;
        if nudges == Nudges::NONE {
            if matches!(before, NudgeTarget::Poker(_)) {
                return Err(Illegal::NoNudgeGiven.into());
            }
            self.let_stand(turn);
            return Ok(());
        }
        let preview = self.standing.preview(&before, nudges)?;
        let worth = preview.worth_over(&self.standing.preview(&before, Nudges::NONE)?);
        self.lay_nudged(&before, &preview.nudge_target)?;
        let (standing, table, penalty) = (&mut self.standing, preview.wager.table, preview.penalty);
        let risky = preview.risk > Percent::ZERO;
        let caught = risky && preview.risk.roll(&mut turn.chance(Stream::Caught));
        standing.wager = Some(preview.wager);
        standing.seat_mut(table).heat = preview.heat_after;
        standing.tallies.nudges = standing
            .tallies
            .nudges
            .saturating_add(preview.nudges.into());
        let fired = preview.fired.clone();
        tell(
            turn,
            CampaignEvent::Nudged {
                before,
                preview: Box::new(preview),
                worth,
            },
        );
        fired
            .into_iter()
            .for_each(|firing| standing.fire(turn, table, firing));
        if caught {
            tell(turn, CampaignEvent::Caught { table, penalty });
            let Some(pardon) = penalty.pardon else {
                self.punish(turn, table, penalty);
                return Ok(());
            };
            standing.fire(
                turn,
                table,
                FiredRule {
                    source: pardon,
                    effect: RuleEffect::Pardon,
                    amount: Won::ZERO,
                },
            );
            standing.spend(turn, pardon);
        }
        standing.tallies.escapes = standing.tallies.escapes.saturating_add(risky.into());
        self.let_stand(turn);
        Ok(())
    }

    fn punish(&mut self, turn: &mut Turn, table: Table, penalty: Penalty) {
        let standing = &mut self.standing;
        standing.tallies.caught = standing.tallies.caught.saturating_add(1);
        standing.bar(table, penalty.barred_days);
        for clause in standing.in_force(table, |does| {
            matches!(does, RuleEffect::Fine(_) | RuleEffect::Bar(_))
        }) {
            tell(turn, CampaignEvent::Fired(clause.fired()));
        }
        self.pay(
            turn,
            RoundOutcome {
                net: penalty.net,
                detail: RoundDetail::Caught,
            },
        );
        if penalty.fine > Won::ZERO {
            let amount = turn.purse.add(-penalty.fine);
            tell(
                turn,
                CampaignEvent::Fined {
                    amount: penalty.fine,
                },
            );
            if amount > Won::ZERO {
                turn.tell(Event::Owed { amount });
            }
        }
        self.wolnam.deal_playable(turn);
    }

    /// Pays the open round, and lays out the next two cards if it used up those of Wolnam-ppong.
    pub(super) fn settle(&mut self, turn: &mut Turn, outcome: RoundOutcome) {
        self.pay(turn, outcome);
        self.wolnam.deal_playable(turn);
    }

    fn pay(&mut self, turn: &mut Turn, outcome: RoundOutcome) {
        let Some(wager) = self.standing.wager else {
            return;
        };
        let table = wager.table;
        let payout = self.standing.payout_rules(table).payout(
            wager,
            self.standing.seat(table).heat,
            outcome,
        );
        let (net, fired) = (payout.net, payout.fired.clone());
        let (shown, forecast) = self.shown_and_forecast(wager, net);
        tell(turn, CampaignEvent::Paid(payout));
        let standing = &mut self.standing;
        fired
            .into_iter()
            .for_each(|firing| standing.fire(turn, table, firing));
        standing.follow_streak(turn, table, RoundOutcome { net, ..outcome });
        let seat = standing.seat_mut(table);
        seat.rounds = seat.rounds.saturating_add(1);
        seat.first_face = if let ShownPieces::Faces([first, ..]) = shown {
            Some(first)
        } else {
            None
        };
        standing.last = Some(LastRound {
            table,
            lost: net < Won::ZERO,
        });
        standing.tallies.rounds = standing.tallies.rounds.saturating_add(1);
        if table == Table::Marble {
            let won = outcome.net > Won::ZERO;
            standing.tallies.marble_wins = standing.tallies.marble_wins.saturating_add(won.into());
            standing.rival = standing
                .rival
                .saturating_add_signed(if won { 1 } else { -1 })
                .min(numbers().rivals.len() - 1);
        }
        self.clear(
            turn,
            Settlement {
                table,
                stake: turn.purse.staked,
                net,
                shown,
                forecast,
            },
        );
    }
}

impl Standing {
    /// Tells of a rule acting at `table`, and makes any change that outlasts the round.
    fn fire(&mut self, turn: &mut Turn, table: Table, fired: FiredRule) {
        match (fired.effect, fired.source) {
            (RuleEffect::Vent(pips), _) => {
                self.seat_mut(table).heat = self.seat(table).heat.saturating_sub(pips)
            }
            (RuleEffect::Refund(hours), _) => self.hours = self.hours.saturating_add(hours),
            (RuleEffect::Grow(more), RuleSource::Charm(trinket)) => {
                let growing = self
                    .charms
                    .iter_mut()
                    .filter(|held| held.charm == Charm::Trinket(trinket));
                growing.for_each(|held| held.growth = held.growth.saturating_add(more.0));
            }
            _ => {}
        }
        if self
            .clauses_where(|rule| rule.daily.is_some())
            .iter()
            .any(|clause| clause.fired() == fired)
        {
            self.used.push(fired.source);
        }
        tell(turn, CampaignEvent::Fired(fired));
    }

    fn follow_streak(
        &mut self,
        turn: &mut Turn,
        table: Table,
        RoundOutcome { net, detail }: RoundOutcome,
    ) {
        let steps = self.streak_steps(table);
        let streak = self.seat(table).streak.min(steps);
        let keeper = self
            .granting(table, EffectKind::KeepStreak)
            .filter(|_| streak > 1 && detail != RoundDetail::Caught);
        self.seat_mut(table).streak = match (net.cmp(&Won::ZERO), keeper) {
            (std::cmp::Ordering::Greater, _) => (streak + 1).min(steps),
            (std::cmp::Ordering::Equal, _) => streak,
            (std::cmp::Ordering::Less, Some(keeper)) => {
                tell(turn, CampaignEvent::Fired(keeper.fired()));
                streak - 1
            }
            (std::cmp::Ordering::Less, None) => 0,
        };
    }
}
