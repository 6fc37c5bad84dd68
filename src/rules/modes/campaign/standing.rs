//! Where a campaign stands. None of it is hidden from the player.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{
    Answer, Background, Charm, HeldCharm, HouseRule, Incident, Period, Rival, RuleSource,
    ShelfOffer, Tier, Units, numbers,
};
use crate::rules::tables::poker;
use crate::rules::tables::rolled::Face;
use crate::rules::{Day, Table, Won};

/// The numbers that follow from it, such as limits and risks, are its methods: see `terms.rs`.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Standing {
    pub background: Background,
    pub tier: Tier,
    pub day: Day,
    /// Left today. A round takes its hours as it is staked.
    pub hours: u8,
    /// One for each of the periods, all known from the signing on.
    pub house_rules: Vec<HouseRule>,
    /// Left to right.
    pub charms: Vec<HeldCharm>,
    /// The pawnshop's offers today. One that has been bought keeps its place.
    pub shelf: Vec<ShelfOffer>,
    /// Today's.
    pub rerolls: u8,
    /// The morning event that is waiting for a choice.
    pub incident: Option<Incident>,
    /// Every choice taken so far, oldest first.
    pub answers: Vec<Answer>,
    /// The round that is staked and not yet settled. While there is one, only its own moves are
    /// legal.
    pub wager: Option<Wager>,
    /// Today's latest settled round.
    pub last: Option<LastRound>,
    /// Which of Marble's rivals is next. A win moves up one and a loss down one.
    pub rival: usize,
    /// See [`When::Behind`](super::RuleCondition::Behind).
    pub behind: bool,
    pub tallies: Tallies,
    pub(super) seats: BTreeMap<Table, Seat>,
    /// An entry for each time today that a rule with a daily limit has acted.
    pub(super) used: Vec<RuleSource>,
}

/// How the player stands at one table.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seat {
    /// In pips.
    pub heat: u8,
    /// The day on which the player is let back in. `None` from that morning on.
    pub barred_until: Option<Day>,
    /// Wins in a row, as far as they count: see [`Standing::streak_multiple`]. It lasts overnight.
    pub streak: u8,
    /// Settled today.
    pub rounds: u8,
    /// The first face of today's latest round: see [`Standing::stuck`].
    pub(super) first_face: Option<Face>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Wager {
    pub table: Table,
    /// The opening stake.
    pub stake: Won,
    /// Confirmed so far in this round.
    pub nudges: u8,
    /// Whether one of them could have been caught.
    pub risky: bool,
}

impl Wager {
    pub fn new(table: Table, stake: Won) -> Self {
        Self {
            table,
            stake,
            nudges: 0,
            risky: false,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct LastRound {
    pub table: Table,
    pub lost: bool,
}

/// How the run has been played, for the story and the endings.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tallies {
    pub rounds: u32,
    pub nudges: u32,
    pub caught: u32,
    /// Times that a nudge could have been caught and was not, or was pardoned.
    pub escapes: u32,
    pub charms_bought: u32,
    pub marble_wins: u32,
    /// What the street thinks of the player, from the morning choices. It may be negative.
    pub goodwill: i32,
    /// How far the player has made themselves Mr. Baek's own, from the morning choices. It may be
    /// negative.
    pub obligation: i32,
}

impl Standing {
    /// Before the loan is signed.
    pub fn new(background: Background, tier: Tier) -> Self {
        Self {
            background,
            tier,
            day: Day::FIRST,
            hours: 0,
            house_rules: Vec::new(),
            charms: Vec::new(),
            shelf: Vec::new(),
            rerolls: 0,
            incident: None,
            answers: Vec::new(),
            wager: None,
            last: None,
            rival: 0,
            behind: false,
            tallies: Tallies::default(),
            seats: BTreeMap::new(),
            used: Vec::new(),
        }
    }

    pub fn seat(&self, table: Table) -> Seat {
        self.seats.get(&table).copied().unwrap_or_default()
    }

    pub(super) fn seat_mut(&mut self, table: Table) -> &mut Seat {
        self.seats.entry(table).or_default()
    }

    pub(super) fn bar(&mut self, table: Table, days: u8) {
        let until = Some(self.day.plus(days));
        let seat = self.seat_mut(table);
        seat.barred_until = seat.barred_until.max(until);
    }

    pub fn period(&self) -> Period {
        numbers().period(self.day)
    }

    /// What `units` come to today.
    pub fn won(&self, units: Units) -> Won {
        self.period().won(units)
    }

    /// The house rule of any day of the month. `None` before the signing.
    pub fn house_rule(&self, day: Day) -> Option<HouseRule> {
        self.house_rules.get(numbers().period_index(day)).copied()
    }

    /// The choices whose rules hold today.
    pub fn spells(&self) -> impl Iterator<Item = Answer> {
        self.answers
            .iter()
            .copied()
            .filter(|answer| answer.days_left(self.day) > 0)
    }

    pub fn holds(&self, charm: Charm) -> bool {
        self.charms.iter().any(|held| held.charm == charm)
    }

    /// The jokers among the charms, in order. Poker's own events and actions count slots in this
    /// list.
    pub fn jokers(&self) -> Vec<poker::HeldJoker> {
        self.charms.iter().filter_map(|held| held.joker()).collect()
    }

    pub fn next_rival(&self) -> Rival {
        numbers()
            .rivals
            .get(self.rival)
            .copied()
            .unwrap_or_default()
    }
}
