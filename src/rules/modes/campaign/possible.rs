//! Whether a campaign read from a file could have been played.
//!
//! Bounds are loose where they follow from the campaign's numbers, so that a save outlasts a change
//! to those.

use super::rounds::{Round, is_over};
use super::{Campaign, Charm, MOST_PLACES, Percent, Rarity, Standing, TABLES, has_nudge, numbers};
use crate::rules::purse::Purse;
use crate::rules::tables::LEAST_STAKE;
use crate::rules::tables::blackjack::BlackjackVariant;
use crate::rules::tables::rolled::{Face, RolledGame};
use crate::rules::{Day, Ending, Opponent, Setup, Table, Won};

const HOURS_ON_THE_CLOCK: u8 = 24;
/// No bar, however it came about, is longer.
const LONGEST_BAR: u8 = 7;
/// A stake or a price may be this many times what the numbers now allow.
const LEEWAY: i64 = 10;

fn are_different<T: PartialEq>(items: impl Iterator<Item = T>) -> bool {
    let items: Vec<T> = items.collect();
    items
        .iter()
        .enumerate()
        .all(|(at, item)| !items[..at].contains(item))
}

impl Campaign {
    pub fn is_possible(&self, setup: Setup, purse: Purse, ending: Option<Ending>) -> bool {
        let standing = &self.standing;
        if !self.town.signed {
            return *self == Self::new(setup.background, setup.tier)
                && purse == Purse::default()
                && ending.is_none_or(|ending| ending == Ending::Declined);
        }
        self.town.is_possible()
            && (standing.day, standing.background, standing.tier)
                == (self.town.day, setup.background, setup.tier)
            && standing.is_possible()
            && self.wolnam.is_possible()
            && self.wolnam.pair().is_some()
            && self.wolnam.third().is_some() == (self.round == Some(Round::Wolnam))
            && self.staked() == Some(purse.staked)
            && (ending == self.verdict(purse) || ending.is_some() && ending == self.missed(purse))
    }

    /// The ending that missing tonight's collection would have left the run with.
    fn missed(&self, purse: Purse) -> Option<Ending> {
        let due = self.standing.due(purse);
        let plain = if due.day == Day::LAST {
            Ending::Collected
        } else {
            Ending::Defaulted
        };
        (due.day == self.town.day && due.short > Won::ZERO && self.round.is_none())
            .then(|| self.standing.fate(plain))
    }

    /// What the open round has on the table, if the round and the wager agree.
    fn staked(&self) -> Option<Won> {
        let standing = &self.standing;
        let (Some(round), Some(wager)) = (&self.round, standing.wager) else {
            return (self.round.is_none() && standing.wager.is_none()).then_some(Won::ZERO);
        };
        let (table, stake) = (wager.table, wager.stake);
        let (sound, staked) = match round {
            Round::Faces(faces) => (faces.iter().all(|face| is_face(table, *face)), stake),
            Round::Wolnam => (
                table == Table::Wolnam && self.wolnam.staked() == stake,
                stake,
            ),
            Round::Blackjack(round) => {
                let seen = round.seen();
                (
                    (table, seen.game, seen.stake)
                        == (Table::Blackjack, BlackjackVariant::Casino, stake)
                        && round.is_possible(),
                    seen.staked(),
                )
            }
            Round::Poker(round) => {
                let playable = round.is_possible() && !is_over(round) && !round.hand().is_empty();
                (table == Table::Poker && round.target > 0 && playable, stake)
            }
            Round::Marble(game) => {
                let playing = game.is_possible()
                    && game.outcome().is_none()
                    && game.seen().opponent == Opponent::Master;
                (table == Table::Marble && playing, stake)
            }
        };
        let open = standing.incident.is_none() && standing.seat(table).barred_until.is_none();
        (sound && open && (LEAST_STAKE..=standing.stakes(table).most * LEEWAY).contains(&stake))
            .then_some(staked)
    }
}

fn is_face(table: Table, face: Face) -> bool {
    RolledGame::at(table).is_some_and(|game| (1..=game.sides()).contains(&face.0))
}

impl Standing {
    fn is_possible(&self) -> bool {
        let (numbers, day) = (numbers(), self.day);
        // The sizes come first, so that a huge file is refused before anything is compared with
        // everything.
        let sized = self.house_rules.len() == numbers.periods.len()
            && self.charms.len().max(self.shelf.len()) <= MOST_PLACES
            && self.answers.len() < day.0.into()
            && self.used.len() <= HOURS_ON_THE_CLOCK.into();
        let dearest = self.won(numbers.shop.stock(Rarity::Rare).price) * LEEWAY;
        let unsold = self
            .shelf
            .iter()
            .filter(|offer| !offer.sold)
            .map(|offer| offer.charm);
        let seat_is_sound = |(table, seat): (&Table, &super::Seat)| {
            TABLES.contains(table)
                && seat.heat
                    <= if has_nudge(*table) {
                        numbers.heat.most
                    } else {
                        0
                    }
                && seat
                    .barred_until
                    .is_none_or(|until| (1..=LONGEST_BAR).contains(&day.until(until)))
                && u32::from(seat.streak) <= self.tallies.rounds.min(HOURS_ON_THE_CLOCK.into())
                && seat.first_face.is_none_or(|face| is_face(*table, face))
        };
        let growth_is_sound = |held: &super::HeldCharm| match held.charm {
            Charm::Trinket(_) => {
                held.growth <= self.tallies.rounds.min(u16::MAX.into()) * Percent::WHOLE.0
            }
            Charm::Joker(_) => true,
        };
        sized
            && self.hours <= HOURS_ON_THE_CLOCK
            && self.rival < numbers.rivals.len()
            && self.charms.len() <= self.slots()
            && self
                .charms
                .iter()
                .all(|held| (Won::ZERO..=dearest).contains(&held.resale) && growth_is_sound(held))
            && self.seats.iter().all(seat_is_sound)
            && self
                .answers
                .iter()
                .all(|answer| answer.choice().is_some() && answer.day <= day)
            && self.tallies.caught.saturating_add(self.tallies.escapes) <= self.tallies.nudges
            && are_different(self.house_rules.iter())
            && are_different(self.charms.iter().map(|held| held.charm).chain(unsold))
            && are_different(
                self.answers
                    .iter()
                    .map(|answer| answer.incident)
                    .chain(self.incident),
            )
    }
}
