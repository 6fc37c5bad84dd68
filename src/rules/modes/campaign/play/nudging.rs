//! Confirming nudges, and being caught.

use super::{firing, rounds, settling};
use crate::rules::chance::Stream;
use crate::rules::host::TableHost;
use crate::rules::modes::campaign::active_rule::FiredRule;
use crate::rules::modes::campaign::effect::{EffectKind, RuleEffect};
use crate::rules::modes::campaign::event::{CampaignEvent, FromCampaignEvents};
use crate::rules::modes::campaign::standing::Standing;
use crate::rules::modes::campaign::terms::{Penalty, Preview, RoundDetail, RoundOutcome};
use crate::rules::turn::Turn;
use crate::rules::{NudgeTarget, Nudges, Percent, Refusal, Table, Won, bank};

pub fn may_confirm(standing: &Standing, host: &TableHost) -> Result<(), Refusal> {
    let table = standing.wager.ok_or(Refusal::NothingToNudge)?.table;
    let target = host.nudge_target(table).ok_or(Refusal::NothingToNudge)?;
    let NudgeTarget::Poker(hand) = &target else {
        return Ok(());
    };
    // A poker hand has nothing to confirm but a nudge, so some nudge must be allowed.
    let mut refusal = Refusal::NothingToNudge;
    for place in 0..hand.len() {
        for by in [1, -1] {
            match Preview::new(&standing.at(table), &target, Nudges::NONE.moved(place, by)) {
                Ok(_) => return Ok(()),
                Err(too_hot @ Refusal::TooHot { .. }) => refusal = too_hot,
                Err(_) => {}
            }
        }
    }
    Err(refusal)
}

pub fn confirm(
    standing: &mut Standing,
    host: &mut TableHost,
    turn: &mut Turn<impl FromCampaignEvents>,
    nudges: Nudges,
) -> Result<(), Refusal> {
    let table = standing.wager.ok_or(Refusal::NothingToNudge)?.table;
    let before = host.nudge_target(table).ok_or(Refusal::NothingToNudge)?;
    if nudges == Nudges::NONE {
        if table == Table::Poker {
            return Err(Refusal::NoNudgeGiven);
        }
        rounds::let_stand(standing, host, turn);
        return Ok(());
    }

    let preview = Preview::new(&standing.at(table), &before, nudges)?;
    let untouched = Preview::new(&standing.at(table), &before, Nudges::NONE)?;
    host.lay(&preview.nudge_target)?;
    standing.wager = Some(preview.wager);
    standing.seats.get_mut(table).heat = preview.heat_after;
    let tallies = &mut standing.tallies;
    tallies.nudges = tallies.nudges.saturating_add(preview.nudges.into());
    turn.tell(CampaignEvent::Nudged {
        before,
        preview: Box::new(preview.clone()),
        worth: preview.worth_over(&untouched),
    });
    for fired in preview.fired {
        firing::fire(standing, turn, table, fired);
    }

    if preview.risk > Percent::ZERO {
        let caught = preview.risk.roll(&mut turn.chance(Stream::Caught));
        if caught {
            let penalty = preview.penalty;
            turn.tell(CampaignEvent::Caught { table, penalty });
            let Some(source) = penalty.pardon else {
                punish(standing, host, turn, table, penalty);
                return Ok(());
            };
            let pardon = FiredRule {
                source,
                effect: RuleEffect::Pardon,
                amount: Won::ZERO,
            };
            firing::fire(standing, turn, table, pardon);
            firing::spend(standing, turn, source);
        }
        standing.tallies.escapes = standing.tallies.escapes.saturating_add(1);
    }
    rounds::let_stand(standing, host, turn);
    Ok(())
}

fn punish(
    standing: &mut Standing,
    host: &mut TableHost,
    turn: &mut Turn<impl FromCampaignEvents>,
    table: Table,
    penalty: Penalty,
) {
    standing.tallies.caught = standing.tallies.caught.saturating_add(1);
    let until = standing.today.day.plus(penalty.barred_days);
    standing.seats.bar(table, until);
    let terms = standing.at(table);
    firing::announce(turn, &terms.in_force(&[EffectKind::Fine, EffectKind::Bar]));
    let outcome = RoundOutcome {
        net: penalty.net,
        detail: RoundDetail::Caught,
    };
    settling::pay(standing, host, turn, outcome);
    if penalty.fine > Won::ZERO {
        turn.tell(CampaignEvent::Fined {
            amount: penalty.fine,
        });
        bank::pay(turn, -penalty.fine);
    }
    host.wolnam.deal_playable(turn);
}
