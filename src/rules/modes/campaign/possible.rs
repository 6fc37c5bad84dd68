//! Whether a campaign read from a file could have been played.
//!
//! Bounds are loose where they follow from the campaign's numbers, so that a save outlasts a change
//! to those.

use super::charm::{Charm, HeldCharm};
use super::numbers::{PokerPrize, TABLES, has_nudge, numbers};
use super::standing::Standing;
use super::state::{SeatState, Wager};
use crate::rules::action::MOST_PLACES;
use crate::rules::host::{Round, TableHost};
use crate::rules::purse::Purse;
use crate::rules::scoring::Rarity;
use crate::rules::tables::LEAST_STAKE;
use crate::rules::tables::rolled::RolledGame;
use crate::rules::{Opponent, Percent, Table, Won};

const HOURS_ON_THE_CLOCK: u8 = 24;
/// No bar, however it came about, is longer.
const LONGEST_BAR: u8 = 7;
/// A stake or a price may be this many times what the numbers now allow.
const LEEWAY: i64 = 10;

pub fn is_standing_possible(standing: &Standing) -> bool {
    let tallies = standing.tallies;
    let mut seats = standing.seats.by_table.iter();
    // The sizes come first, so that a huge file is refused before anything is compared with
    // everything.
    are_sizes_possible(standing)
        && standing.today.hours <= HOURS_ON_THE_CLOCK
        && standing.seats.rival < numbers().rivals.len()
        && tallies.caught.saturating_add(tallies.escapes) <= tallies.nudges
        && are_different(standing.house_rules.0.iter())
        && are_charms_possible(standing)
        && are_mornings_possible(standing)
        && seats.all(|(table, seat)| is_seat_possible(standing, *table, *seat))
}

fn are_sizes_possible(standing: &Standing) -> bool {
    standing.house_rules.0.len() == numbers().periods.len()
        && standing.charms.len() <= MOST_PLACES
        && standing.shop.shelf.len() <= MOST_PLACES
        && standing.mornings.answers.len() < standing.today.day.0.into()
        && standing.today.used.len() <= HOURS_ON_THE_CLOCK.into()
}

fn are_charms_possible(standing: &Standing) -> bool {
    let charms = &standing.charms;
    let held = charms.iter().map(|held| held.charm);
    let unsold = standing.shop.shelf.iter().filter(|offer| !offer.sold);
    charms.len() <= standing.shop_terms().slots()
        && charms.iter().all(|held| is_charm_possible(standing, *held))
        && are_different(held.chain(unsold.map(|offer| offer.charm)))
}

fn is_charm_possible(standing: &Standing, held: HeldCharm) -> bool {
    let dearest = standing.today.won(numbers().shop.stock(Rarity::Rare).price) * LEEWAY;
    let most_growth = match held.charm {
        Charm::Trinket(_) => standing.tallies.rounds.min(u16::MAX.into()) * Percent::WHOLE.0,
        Charm::Joker(_) => u32::MAX,
    };
    (Won::ZERO..=dearest).contains(&held.resale) && held.growth <= most_growth
}

fn are_mornings_possible(standing: &Standing) -> bool {
    let answers = &standing.mornings.answers;
    let answered = answers.iter().map(|answer| answer.incident);
    answers
        .iter()
        .all(|answer| answer.choice().is_some() && answer.day <= standing.today.day)
        && are_different(answered.chain(standing.mornings.incident))
}

fn is_seat_possible(standing: &Standing, table: Table, seat: SeatState) -> bool {
    let most_heat = if has_nudge(table) {
        numbers().heat.most
    } else {
        0
    };
    let most_streak = standing.tallies.rounds.min(HOURS_ON_THE_CLOCK.into());
    let days_barred = seat.barred_until.map(|day| standing.today.day.until(day));
    let is_face = |face| RolledGame::at(table).is_some_and(|game| game.has_face(face));
    TABLES.contains(&table)
        && seat.heat <= most_heat
        && u32::from(seat.streak) <= most_streak
        && days_barred.is_none_or(|days| (1..=LONGEST_BAR).contains(&days))
        && seat.first_face.is_none_or(is_face)
}

/// Whether the tables, the wager and the money on the table agree.
pub fn is_round_possible(standing: &Standing, host: &TableHost, purse: Purse) -> bool {
    let table = standing.wager.map(|wager| wager.table);
    if !host.is_possible(table) || host.wolnam.pair().is_none() {
        return false;
    }
    let Some(wager) = standing.wager else {
        return purse.staked == Won::ZERO;
    };
    let blackjack = host.round.as_ref().and_then(Round::blackjack);
    let staked = blackjack.map_or(wager.stake, |round| round.view().staked());
    let terms = standing.at(wager.table);
    purse.staked == staked
        && is_in_play(host, wager)
        && TABLES.contains(&wager.table)
        && standing.mornings.incident.is_none()
        && terms.seat.barred_until.is_none()
        && (LEAST_STAKE..=terms.stakes().most * LEEWAY).contains(&wager.stake)
}

/// Whether the host's round is that of `wager`, and is still undecided.
fn is_in_play(host: &TableHost, wager: Wager) -> bool {
    match &host.round {
        None => false,
        Some(Round::Faces(_)) => true,
        Some(Round::Wolnam) => host.wolnam.staked() == wager.stake,
        Some(Round::Blackjack(round)) => round.view().stake == wager.stake,
        Some(Round::Poker(round)) => {
            round.target > 0 && !round.is_over(PokerPrize::top_reach()) && !round.hand().is_empty()
        }
        Some(Round::Marble(game)) => {
            game.outcome().is_none() && game.view().opponent == Opponent::Master
        }
    }
}

fn are_different<T: PartialEq>(items: impl Iterator<Item = T>) -> bool {
    let mut met = Vec::new();
    for item in items {
        if met.contains(&item) {
            return false;
        }
        met.push(item);
    }
    true
}
