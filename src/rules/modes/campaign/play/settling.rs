//! Paying a round, and what it leaves behind at its table.

use super::firing;
use crate::rules::host::TableHost;
use crate::rules::modes::campaign::effect::EffectKind;
use crate::rules::modes::campaign::event::{CampaignEvent, FromCampaignEvents};
use crate::rules::modes::campaign::standing::Standing;
use crate::rules::modes::campaign::state::{LastRound, Wager};
use crate::rules::modes::campaign::terms::{RoundDetail, RoundOutcome};
use crate::rules::odds::Forecast;
use crate::rules::turn::Turn;
use crate::rules::{NudgeTarget, Settlement, ShownPieces, Table, Won};

/// Pays the open round, and lays out the next two cards if it used up those of Wolnam-ppong.
pub fn settle(
    standing: &mut Standing,
    host: &mut TableHost,
    turn: &mut Turn<impl FromCampaignEvents>,
    outcome: RoundOutcome,
) {
    pay(standing, host, turn, outcome);
    host.wolnam.deal_playable(turn);
}

/// Pays what the rules in force make of `outcome`, and clears the round away.
pub fn pay(
    standing: &mut Standing,
    host: &mut TableHost,
    turn: &mut Turn<impl FromCampaignEvents>,
    outcome: RoundOutcome,
) {
    let Some(wager) = standing.wager else {
        return;
    };
    let table = wager.table;
    let terms = standing.at(table);
    let payout = terms.payout_rules().payout(wager, terms.seat.heat, outcome);
    let net = payout.net;
    let settlement = Settlement {
        table,
        stake: turn.purse.staked,
        net,
        shown: host.shown(),
        forecast: forecast(standing, host, wager).unwrap_or(Forecast::certain(net)),
    };

    turn.tell(CampaignEvent::Paid(payout.clone()));
    for fired in payout.fired {
        firing::fire(standing, turn, table, fired);
    }
    update_streak(standing, turn, table, RoundOutcome { net, ..outcome });
    count_round(standing, &settlement);
    if table == Table::Marble {
        let won = outcome.net > Won::ZERO;
        standing.tallies.marble_wins = standing.tallies.marble_wins.saturating_add(won.into());
        standing.seats.change_rival(won);
    }
    standing.wager = None;
    host.settle(turn, settlement);
}

/// What the odds said of the open round with no nudge. Blackjack, poker and Marble have none: they
/// hang on the player's later moves, so they count as skill and not as luck.
fn forecast(standing: &Standing, host: &TableHost, wager: Wager) -> Option<Forecast> {
    let odds = standing.odds(wager.table);
    match host.nudge_target(wager.table)? {
        NudgeTarget::Faces(game, _) => Some(odds.pay_table(game, wager.stake).forecast()),
        NudgeTarget::Wolnam { pair, .. } => {
            let unseen = host.wolnam.view().unseen;
            Some(odds.wolnam_pay_table(pair, &unseen, wager.stake).forecast())
        }
        NudgeTarget::Blackjack(_) | NudgeTarget::Poker(_) => None,
    }
}

fn update_streak(
    standing: &mut Standing,
    turn: &mut Turn<impl From<CampaignEvent>>,
    table: Table,
    paid: RoundOutcome,
) {
    let terms = standing.at(table);
    let steps = terms.streak_steps();
    let before = terms.seat.streak.min(steps);
    let after = if paid.net > Won::ZERO {
        (before + 1).min(steps)
    } else if paid.net == Won::ZERO {
        before
    } else if before > 1
        && paid.detail != RoundDetail::Caught
        && let Some(keeper) = terms.granting(EffectKind::KeepStreak)
    {
        firing::announce(turn, &[keeper]);
        before - 1
    } else {
        0
    };
    standing.seats.get_mut(table).streak = after;
}

fn count_round(standing: &mut Standing, round: &Settlement) {
    let seat = standing.seats.get_mut(round.table);
    seat.rounds = seat.rounds.saturating_add(1);
    seat.first_face = match round.shown {
        ShownPieces::Faces([first, ..]) => Some(first),
        ShownPieces::Cards(_) => None,
    };
    standing.today.last_round = Some(LastRound {
        table: round.table,
        lost: round.net < Won::ZERO,
    });
    standing.tallies.rounds = standing.tallies.rounds.saturating_add(1);
}
