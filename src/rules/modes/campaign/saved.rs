//! A [`Standing`] as a save holds it: one flat list of fields, whose names and order never change.

use std::collections::BTreeMap;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::active_rule::RuleSource;
use super::incident::{Answer, Incident};
use super::standing::Standing;
use super::start::{Background, Tier};
use super::state::{
    CharmRow, HouseRules, LastRound, MorningEvents, SeatState, Seats, ShelfOffer, ShopStock,
    Tallies, Today, Wager,
};
use crate::rules::{Day, Table};

#[derive(Serialize, Deserialize)]
struct SavedStanding {
    background: Background,
    tier: Tier,
    day: Day,
    hours: u8,
    house_rules: HouseRules,
    charms: CharmRow,
    shelf: Vec<ShelfOffer>,
    rerolls: u8,
    incident: Option<Incident>,
    answers: Vec<Answer>,
    wager: Option<Wager>,
    last: Option<LastRound>,
    rival: usize,
    behind: bool,
    tallies: Tallies,
    seats: BTreeMap<Table, SeatState>,
    used: Vec<RuleSource>,
}

/// For `#[serde(with)]`.
pub fn serialize<S: Serializer>(standing: &Standing, serializer: S) -> Result<S::Ok, S::Error> {
    let standing = standing.clone();
    let saved = SavedStanding {
        background: standing.background,
        tier: standing.tier,
        day: standing.today.day,
        hours: standing.today.hours,
        house_rules: standing.house_rules,
        charms: standing.charms,
        shelf: standing.shop.shelf,
        rerolls: standing.shop.rerolls,
        incident: standing.mornings.incident,
        answers: standing.mornings.answers,
        wager: standing.wager,
        last: standing.today.last_round,
        rival: standing.seats.rival,
        behind: standing.today.behind,
        tallies: standing.tallies,
        seats: standing.seats.by_table,
        used: standing.today.used,
    };
    saved.serialize(serializer)
}

/// For `#[serde(with)]`.
pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Standing, D::Error> {
    let saved = SavedStanding::deserialize(deserializer)?;
    Ok(Standing {
        background: saved.background,
        tier: saved.tier,
        house_rules: saved.house_rules,
        charms: saved.charms,
        wager: saved.wager,
        tallies: saved.tallies,
        today: Today {
            day: saved.day,
            hours: saved.hours,
            last_round: saved.last,
            behind: saved.behind,
            used: saved.used,
        },
        shop: ShopStock {
            shelf: saved.shelf,
            rerolls: saved.rerolls,
        },
        mornings: MorningEvents {
            incident: saved.incident,
            answers: saved.answers,
        },
        seats: Seats {
            rival: saved.rival,
            by_table: saved.seats,
        },
    })
}
