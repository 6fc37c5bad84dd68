//! The campaign's side of a round, from the bet to its outcome. The host plays the table itself.

use super::{firing, settling};
use crate::rules::action::{RoundAction, RoundVerb};
use crate::rules::host::{ContestResult, DealTerms, PokerTerms, Round, TableHost};
use crate::rules::modes::campaign::effect::EffectKind;
use crate::rules::modes::campaign::event::{CampaignEvent, FromCampaignEvents};
use crate::rules::modes::campaign::numbers::{PokerPrize, numbers};
use crate::rules::modes::campaign::standing::Standing;
use crate::rules::modes::campaign::state::Wager;
use crate::rules::modes::campaign::terms::{RoundDetail, RoundOutcome};
use crate::rules::tables::RoundStop;
use crate::rules::tables::marble::{MatchOutcome, Side};
use crate::rules::tables::poker::Allowance;
use crate::rules::tables::rolled::RolledGame;
use crate::rules::turn::Turn;
use crate::rules::{Opponent, Percent, Refusal, Table, Won};

pub fn bet(
    standing: &mut Standing,
    host: &mut TableHost,
    turn: &mut Turn<impl FromCampaignEvents>,
    table: Table,
    stake: Won,
) {
    let hours = numbers().table(table).hours;
    standing.today.hours -= hours;
    standing.wager = Some(Wager::new(table, stake));
    turn.tell(CampaignEvent::Staked {
        table,
        stake,
        hours,
    });

    let terms = standing.at(table);
    let rolled_game = RolledGame::at(table);
    let rival = standing.seats.next_rival();
    if table == Table::Poker {
        firing::announce(turn, &terms.in_force(&[EffectKind::Discards]));
    }
    let deal = DealTerms {
        table,
        stake,
        bias: rolled_game.map(|game| terms.bias(game)),
        poker_target: standing.today.period().poker_target,
        poker_allowance: Allowance::new(&standing.charms.jokers(), terms.extra_discards()),
        marble_puzzle: Some(rival.moves),
        marble_opponent: Opponent::Master,
    };
    host.deal(turn, &deal);

    // The card tables tell of their own deals.
    if let Some(Round::Faces(faces)) = host.round
        && let Some(game) = rolled_game
    {
        turn.tell(CampaignEvent::Landed { game, faces });
    }
    if let Some(Round::Marble(game)) = &host.round {
        turn.tell(CampaignEvent::Challenged {
            number: standing.seats.rival,
            rival,
            position: game.view().position,
        });
    }
}

pub fn offer(
    standing: &Standing,
    host: &TableHost,
    verb: RoundVerb,
    cash: Won,
) -> Result<(), Refusal> {
    let wager = standing.wager.ok_or(Refusal::NoRound)?;
    match host.offer(verb, cash, &standing.charms.jokers()) {
        Err(Refusal::NotHere) => Err(Refusal::RoundOpen(wager.table)),
        answer => answer,
    }
}

pub fn play(
    standing: &mut Standing,
    host: &mut TableHost,
    turn: &mut Turn<impl FromCampaignEvents>,
    action: RoundAction,
) -> Result<(), Refusal> {
    // A move at blackjack takes the card just dealt as it lies.
    if has_fresh_card(host) {
        let_stand(standing, host, turn);
        if host.round.is_none() {
            // The dealer had a natural, and the move came too late.
            return Ok(());
        }
    }
    let mut poker = PokerTerms {
        jokers: standing.charms.jokers(),
        most_targets: PokerPrize::top_reach(),
    };
    let result = host.play(turn, action, &mut poker)?;
    standing.charms.set_jokers(&poker.jokers);
    if let Some(result) = result {
        let prize = prize(standing, result);
        end_contest(standing, host, turn, prize);
    } else if !has_fresh_card(host) {
        let_stand(standing, host, turn);
    }
    Ok(())
}

/// Whether blackjack has dealt the player a card that may still be nudged.
fn has_fresh_card(host: &TableHost) -> bool {
    matches!(&host.round, Some(Round::Blackjack(round)) if round.fresh().is_some())
}

/// Only a Marble match can be given up.
pub fn may_resign(standing: &Standing) -> Result<(), Refusal> {
    let table = standing.wager.ok_or(Refusal::NoRound)?.table;
    if table != Table::Marble {
        return Err(Refusal::RoundOpen(table));
    }
    Ok(())
}

/// The share of its stake that a round of poker or Marble has won. `None` if it is lost.
fn prize(standing: &Standing, result: ContestResult) -> Option<Percent> {
    match result {
        ContestResult::Poker { score, target } => Some(PokerPrize::earned(score, target)?.pays),
        ContestResult::Marble(MatchOutcome::Won(Side::First)) => {
            Some(standing.seats.next_rival().pays)
        }
        ContestResult::Marble(MatchOutcome::Won(Side::Second) | MatchOutcome::Drawn) => None,
    }
}

/// Settles a round of poker or Marble. With no `prize`, the stake is lost.
pub fn end_contest(
    standing: &mut Standing,
    host: &mut TableHost,
    turn: &mut Turn<impl FromCampaignEvents>,
    prize: Option<Percent>,
) {
    let stake = turn.purse.staked;
    let net = match prize {
        Some(share) => stake.times(share.into()),
        None => -stake,
    };
    settling::settle(standing, host, turn, RoundOutcome::plain(net));
}

/// Lets what lies on the table stand, and goes on to the next decision or to the settling.
pub fn let_stand(
    standing: &mut Standing,
    host: &mut TableHost,
    turn: &mut Turn<impl FromCampaignEvents>,
) {
    let Some(wager) = standing.wager else {
        return;
    };
    if let RoundStop::Over(settlement) = host.advance(turn, wager.table) {
        let outcome = RoundOutcome {
            net: settlement.net,
            detail: detail(host, wager),
        };
        settling::settle(standing, host, turn, outcome);
    }
}

/// What conditions can ask of the finished round that lies on the table.
fn detail(host: &TableHost, wager: Wager) -> RoundDetail {
    if let Some(Round::Blackjack(round)) = &host.round {
        return RoundDetail::of_hands(round.view());
    }
    host.nudge_target(wager.table)
        .and_then(|target| RoundOutcome::of_target(&target, wager.stake))
        .map_or(RoundDetail::Plain, |outcome| outcome.detail)
}
