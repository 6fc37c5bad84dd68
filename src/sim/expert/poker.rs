//! A campaign poker round: the shared tactics, and a nudge when it is worth its heat.

use super::best_of;
use super::outlook::Outlook;
use crate::rules::cards::Rank;
use crate::rules::modes::campaign::{CampaignView, RoundDetail, RoundOutcome, Wager, numbers};
use crate::rules::nudge::Nudges;
use crate::rules::tables::poker::score::PlayContext;
use crate::rules::tables::poker::{PLAYS, PokerAction, PokerView};
use crate::rules::{Action, Table, Won};
use crate::sim::poker::{best_play, best_with, could_help, tactic, tidy};

/// `power` is what a whole round should score.
pub fn act(
    seen: &CampaignView,
    outlook: &Outlook,
    table: &PokerView,
    power: f64,
) -> Option<Action> {
    let enough = numbers()
        .poker_prizes
        .last()?
        .score(table.target)
        .saturating_sub(table.score);
    let action = tidy(&table.jokers).unwrap_or_else(|| tactic(table, enough));
    // A nudge is left until its use is clear: the last two plays, or one that ends the round.
    let is_time = match &action {
        PokerAction::Play(cards) => {
            table.plays <= 2 || table.preview(cards).is_ok_and(|play| play.score >= enough)
        }
        _ => false,
    };
    Some(
        is_time
            .then(|| nudge(seen, outlook, table, power))
            .flatten()
            .map_or(Action::Poker(action), Action::Confirm),
    )
}

fn nudge(seen: &CampaignView, outlook: &Outlook, table: &PokerView, power: f64) -> Option<Nudges> {
    let (wager, payout_rules, heat) = (
        seen.wager?,
        seen.payout_rules(Table::Poker),
        seen.seat(Table::Poker).heat,
    );
    let to_come = f64::from(table.plays - 1) * power / f64::from(PLAYS) * 0.8;
    let worth = |play: u64, wager: Wager, heat: u8| {
        let end = |net: Won| {
            payout_rules
                .net(
                    wager,
                    heat,
                    RoundOutcome {
                        net,
                        detail: RoundDetail::Plain,
                    },
                )
                .0 as f32
                + outlook.then(seen, heat, net > Won::ZERO)
        };
        let prizes = numbers().poker_prizes.iter();
        prizes
            .fold(
                (end(-wager.stake), end(-wager.stake)),
                |(sum, below), prize| {
                    let missing = prize.score(table.target) as f64 - (table.score + play) as f64;
                    // The plays to come are taken to score anything from nothing to twice their
                    // mean.
                    let chance = if missing <= 0.0 {
                        1.0
                    } else {
                        (1.0 - missing / (2.0 * to_come).max(1.0)).max(0.0) as f32
                    };
                    let this = end(wager.stake.times(prize.pays.into()));
                    (sum + chance * (this - below), this)
                },
            )
            .0
    };
    let hotter = heat + u8::from(seen.free_nudges(Table::Poker) == 0);
    let nudged = |play| {
        outlook.risked(
            hotter,
            wager.stake,
            worth(
                play,
                Wager {
                    nudges: wager.nudges + 1,
                    ..wager
                },
                hotter,
            ),
        )
    };
    let context = table.context();
    let now = best_play(&context);
    let still = worth(now.score, wager, heat);
    if nudged(now.score + power as u64 / 2)? <= still {
        return None;
    }
    let reach = seen.reach(Table::Poker) as i8;
    let steps = (0..table.hand.len()).flat_map(|place| {
        (-reach..=reach)
            .filter(|by| *by != 0)
            .map(move |by| (place, by))
    });
    let weighed = steps.filter_map(|(place, by)| {
        let mut hand = table.hand.clone();
        hand[place].rank = Rank::new(hand[place].rank.number().checked_add_signed(by)?)?;
        if table.hand.contains(&hand[place]) {
            return None;
        }
        let helps = could_help(&table.hand, place, hand[place].rank);
        let improved = if helps {
            best_with(
                &PlayContext {
                    hand: &hand,
                    ..context
                },
                place,
            )
        } else {
            0
        };
        // Nudging a card that is not played changes no score, but it still draws the crowd.
        let score = improved.max(if now.uses(place) { 0 } else { now.score });
        Some((nudged(score)?, Nudges::NONE.moved(place, by)))
    });
    best_of(weighed)
        .filter(|(worth, _)| *worth > still)
        .map(|(_, nudges)| nudges)
}
