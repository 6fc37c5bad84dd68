//! What the rules in force make of one table: its limits, its heat, and what a round there pays.

use std::iter;

use super::outcome::RoundOutcome;
use super::payout::PayoutRules;
use super::penalty::Penalty;
use super::rulebook::{Rulebook, add_all, round_down, scale_by_all};
use crate::rules::modes::campaign::active_rule::ActiveRule;
use crate::rules::modes::campaign::effect::{EffectKind, Rule, RuleCondition, RuleEffect, Scope};
use crate::rules::modes::campaign::numbers::numbers;
use crate::rules::modes::campaign::state::{SeatState, Wager};
use crate::rules::tables::rolled::{Bias, RolledGame, worst_loss};
use crate::rules::{Limits, Percent, Refusal, Table, Won};

/// The terms of the open round at a table, or else of the next one there.
pub struct TableTerms<'a> {
    pub rules: Rulebook<'a>,
    pub table: Table,
    pub seat: SeatState,
    /// The open round, which may be at another table.
    pub wager: Option<Wager>,
}

/// Finding the rules that hold.
impl TableTerms<'_> {
    /// Whether a condition holds. `None` if that depends on how the round goes.
    pub fn foresee(&self, condition: RuleCondition) -> Option<bool> {
        let today = self.rules.today;
        let last_round = today.last_round;
        Some(match condition {
            RuleCondition::Fresh | RuleCondition::Unplayed => self.seat.rounds == 0,
            RuleCondition::Switched => last_round.is_some_and(|last| last.table != self.table),
            RuleCondition::Stayed => last_round.is_some_and(|last| last.table == self.table),
            RuleCondition::AfterLoss => last_round.is_some_and(|last| last.lost),
            // An open round has already taken its hours.
            RuleCondition::LastHour if self.wager.is_some() => today.hours == 0,
            RuleCondition::LastHour => today.hours == numbers().table(self.table).hours,
            RuleCondition::Behind => today.behind,
            RuleCondition::Rested(hours) => today.hours >= hours,
            RuleCondition::Honest
            | RuleCondition::Nudged
            | RuleCondition::OneNudge
            | RuleCondition::Nudges(_)
            | RuleCondition::Risky
            | RuleCondition::Heat(_)
            | RuleCondition::TopStake
            | RuleCondition::Raised
            | RuleCondition::Won
            | RuleCondition::Lost
            | RuleCondition::Caught
            | RuleCondition::Line(_)
            | RuleCondition::Face(_)
            | RuleCondition::Run
            | RuleCondition::Gap(_)
            | RuleCondition::Total(_)
            | RuleCondition::Cards(_) => return None,
        })
    }

    /// Whether a rule holds here, however the round goes.
    fn is_sure(&self, rule: &Rule) -> bool {
        let mut conditions = rule.when.iter();
        rule.at.covers(self.table) && conditions.all(|each| self.foresee(*each) == Some(true))
    }

    /// Whether a rule holds here, if the round goes its way.
    fn may_hold(&self, rule: &Rule) -> bool {
        let mut conditions = rule.when.iter();
        rule.at.covers(self.table) && conditions.all(|each| self.foresee(*each) != Some(false))
    }

    /// The rules of these kinds that hold here, in the order that they act.
    pub fn in_force(&self, kinds: &[EffectKind]) -> Vec<ActiveRule> {
        self.rules
            .matching(|rule| kinds.contains(&rule.does.kind()) && self.is_sure(rule))
    }

    /// The first rule of this kind that holds here.
    pub fn granting(&self, kind: EffectKind) -> Option<ActiveRule> {
        self.in_force(&[kind]).first().copied()
    }

    /// The figure of each rule that holds here and that `figure` can read, as
    /// `RuleEffect::try_as_risk` does.
    fn figures<T>(&self, figure: fn(RuleEffect) -> Option<T>) -> impl Iterator<Item = T> + use<T> {
        self.rules
            .matching(|rule| figure(rule.does).is_some() && self.is_sure(rule))
            .into_iter()
            .filter_map(move |active| figure(active.rule.does))
    }
}

/// Staking and dealing.
impl TableTerms<'_> {
    /// The table's own limits, whatever the cash.
    pub fn stakes(&self) -> Limits {
        let own = numbers().table(self.table);
        let shares = self.figures(RuleEffect::try_as_limit);
        let most = round_down(scale_by_all(self.rules.today.won(own.top), shares));
        Limits {
            least: own.least,
            most: most.max(own.least),
        }
    }

    /// What a player with `cash` may stake now.
    pub fn may_bet(&self, cash: Won) -> Result<Limits, Refusal> {
        let table = self.table;
        if let Some(until) = self.seat.barred_until {
            return Err(Refusal::Barred { table, until });
        }
        if self.rounds_left() == Some(0) {
            return Err(Refusal::NoMoreMatches);
        }
        let needed = numbers().table(table).hours;
        let left = self.rules.today.hours;
        if left < needed {
            return Err(Refusal::NoHours { needed, left });
        }
        let Limits { least, most } = self.stakes();
        Limits::new(least, most.min(cash)).ok_or(Refusal::NoCash { needed: least })
    }

    /// How many rounds a day the table allows, if it has a limit: poker and Marble do.
    pub fn rounds_a_day(&self) -> Option<u8> {
        let daily = numbers().table(self.table).daily?;
        Some(add_all(daily, self.figures(RuleEffect::try_as_matches)))
    }

    /// Of those, the ones that may still be played today.
    pub fn rounds_left(&self) -> Option<u8> {
        Some(self.rounds_a_day()?.saturating_sub(self.seat.rounds))
    }

    /// The discards that a round of poker has beyond its own and its jokers'.
    pub fn extra_discards(&self) -> u8 {
        self.figures(RuleEffect::try_as_discards).sum()
    }

    /// How the faces of `game`, which is played at this table, will land next.
    pub fn bias(&self, game: RolledGame) -> Bias {
        let mut weights = vec![Percent::WHOLE.0; game.sides().into()];
        for active in self.in_force(&[EffectKind::Weight]) {
            if let RuleEffect::Weight { face, percent } = active.rule.does
                && game.has_face(face)
            {
                let weight = &mut weights[usize::from(face.0 - 1)];
                *weight = Percent(*weight).of(percent).0;
            }
        }
        Bias {
            weights,
            stuck: self.granting(EffectKind::Stick).and(self.seat.first_face),
        }
    }
}

/// Nudging, and being caught.
impl TableTerms<'_> {
    /// How far one nudge moves.
    pub fn reach(&self) -> u8 {
        self.figures(RuleEffect::try_as_reach).fold(1, u8::max)
    }

    /// Whether a nudge may go round from the highest face or rank to the lowest, and back.
    pub fn wraps(&self) -> bool {
        self.granting(EffectKind::Wrap).is_some()
    }

    /// How many more nudges would add no heat today.
    pub fn free_nudges(&self) -> u8 {
        self.free_nudge_rules().len() as u8
    }

    /// A rule for each free nudge left, those that hold at fewer tables first.
    pub(super) fn free_nudge_rules(&self) -> Vec<ActiveRule> {
        let mut granting = self.in_force(&[EffectKind::FreeNudge]);
        granting.sort_by_key(|active| active.rule.at == Scope::Everywhere);
        let mut free = Vec::new();
        for active in granting {
            let uses = self.rules.today.uses_left(active).unwrap_or(1);
            free.extend(iter::repeat_n(active, uses.into()));
        }
        free
    }

    /// Up to this much heat, a nudge is never caught.
    pub fn safe_pips(&self) -> u8 {
        add_all(numbers().heat.safe, self.figures(RuleEffect::try_as_safe))
    }

    /// The chance of being caught by a nudge that leaves the table at `heat`.
    pub fn risk(&self, heat: u8) -> Percent {
        let unsafe_pips = heat.saturating_sub(self.safe_pips());
        let mut risk = Percent(numbers().heat.risk.0 * u32::from(unsafe_pips));
        for share in self.figures(RuleEffect::try_as_risk) {
            risk = risk.of(share);
        }
        risk.min(Percent::WHOLE)
    }

    /// What the crowd adds to the winnings of a nudged round that leaves the table at `heat`.
    pub fn crowd(&self, heat: u8) -> Percent {
        let more: u32 = self
            .figures(RuleEffect::try_as_crowd)
            .map(|more| more.0)
            .sum();
        let pips = heat.saturating_sub(numbers().heat.safe);
        Percent((numbers().heat.crowd.0 + more) * u32::from(pips))
    }

    /// The pips that the table would lose if the night came now.
    pub fn cooling(&self) -> u8 {
        let more = self.figures(RuleEffect::try_as_cool);
        add_all(numbers().heat.cooling, more)
    }

    /// What being caught would cost in a round opened for `stake`, before any double or split.
    pub fn penalty(&self, stake: Won) -> Penalty {
        let heat = &numbers().heat;
        let fine = stake * heat.fine.into();
        let barred_days = add_all(heat.barred_days, self.figures(RuleEffect::try_as_bar));
        let pardon = self.granting(EffectKind::Pardon);
        Penalty {
            net: self.net_when_caught(worst_loss(self.table, stake)),
            fine: scale_by_all(fine, self.figures(RuleEffect::try_as_fine)),
            barred_days: barred_days.max(1),
            pardon: pardon.map(|active| active.source),
        }
    }

    /// Rules that deepen a loss count, and those that soften it do not, so that being caught is
    /// never the cheaper way to lose.
    pub(super) fn net_when_caught(&self, loss: Won) -> Won {
        self.forfeit(loss).min(-loss)
    }
}

/// Paying.
impl TableTerms<'_> {
    /// How many times a streak can double winnings. At 0, the table has no streak.
    pub fn streak_steps(&self) -> u8 {
        let own = numbers().table(self.table).streak;
        add_all(own, self.figures(RuleEffect::try_as_streak))
    }

    /// What the streak multiplies the next win by: 1, 2, 4…
    pub fn streak_multiple(&self) -> u32 {
        if self.seat.streak == 0 {
            return 1;
        }
        2u32.saturating_pow(self.seat.streak.min(self.streak_steps()).into())
    }

    /// Whether a loss takes one doubling off the streak, rather than ending it.
    pub fn keeps_streak(&self) -> bool {
        self.granting(EffectKind::KeepStreak).is_some()
    }

    pub fn payout_rules(&self) -> PayoutRules {
        let mut rules = self
            .rules
            .matching(|rule| rule.does.acts_on_settling() && self.may_hold(rule));
        rules.retain(|active| self.rules.today.uses_left(*active) != Some(0));
        PayoutRules {
            rules,
            streak: self.streak_multiple(),
            crowd_per_pip: self.crowd(numbers().heat.safe + 1),
            top_stake: self.stakes().most,
        }
    }

    /// The net of a round that by its own rules wins `pays` of `stake`: a blackjack hand, a poker
    /// prize or a Marble match. It counts the streak, the open round's nudges and every rule that
    /// does not ask about the cards.
    pub fn prize(&self, stake: Won, pays: Percent) -> Won {
        self.plain_net(stake, stake.times(pays.into()))
    }

    /// The same for losing the stake. Negative.
    pub fn forfeit(&self, stake: Won) -> Won {
        self.plain_net(stake, -stake)
    }

    fn plain_net(&self, stake: Won, net: Won) -> Won {
        let open_here = self.wager.filter(|wager| wager.table == self.table);
        let wager = open_here.unwrap_or(Wager::new(self.table, stake));
        let outcome = RoundOutcome::plain(net);
        self.payout_rules().net(wager, self.seat.heat, outcome)
    }

    /// The net of a round that has this outcome with no nudge.
    pub fn honest_net(&self, stake: Won, outcome: RoundOutcome) -> Won {
        let wager = Wager::new(self.table, stake);
        self.payout_rules().net(wager, self.seat.heat, outcome)
    }
}
