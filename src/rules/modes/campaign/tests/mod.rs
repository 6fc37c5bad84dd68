//! Tests of the campaign, on runs whose saves are edited to set the scene.

mod charms;
mod data;
mod days;
mod endings;
mod months;
mod mornings;
mod nudges;
mod odds;
mod saves;
mod shop;
mod tables;

use serde_json::{Value, json};

use super::charm::Trinket;
use super::numbers::Units;
use super::state::{SeatState, Tallies};
use super::*;
use crate::rules::action::MOST_PLACES;
use crate::rules::cards::Card;
use crate::rules::purse::Purse;
use crate::rules::tables::{LEAST_STAKE, TableView};
use crate::rules::tests::{edited, settlement};
use crate::rules::town::OPENING_DEBT;
use crate::rules::{
    Action, Day, Ending, Event, Limits, Mode, NudgeTarget, Nudges, Percent, Refusal, Run, Seed,
    Setup, Table, Verb, Won,
};

const DICE: Table = Table::Chinchiro;

/// A signed campaign under no house rule, with plenty of cash.
pub struct StagedRun(pub Run);

fn charm(name: &str) -> Charm {
    Charm::all()
        .find(|charm| charm.name() == name)
        .unwrap_or_else(|| panic!("no charm is called {name}"))
}

pub fn nudges(shifts: &[i8]) -> Nudges {
    shifts.to_vec().try_into().unwrap()
}

fn campaign_events(events: &[Event]) -> impl Iterator<Item = &CampaignEvent> {
    events.iter().filter_map(|event| {
        if let Event::Campaign(event) = event {
            Some(event)
        } else {
            None
        }
    })
}

/// The net of the round that `events` settle.
fn settled(events: &[Event]) -> Option<Won> {
    Some(settlement(events)?.net)
}

fn fired(events: &[Event]) -> Vec<FiredRule> {
    campaign_events(events)
        .filter_map(|event| {
            if let CampaignEvent::Fired(fired) = event {
                Some(*fired)
            } else {
                None
            }
        })
        .collect()
}

pub fn was_caught(events: &[Event]) -> bool {
    campaign_events(events).any(|event| matches!(event, CampaignEvent::Caught { .. }))
}

impl StagedRun {
    pub fn new(seed: u64) -> Self {
        Self::of(Setup::new(Mode::Campaign, Seed(seed)))
    }

    pub fn of(setup: Setup) -> Self {
        let mut run = Run::new(setup);
        run.apply(&Action::Yes).unwrap();
        Self(run)
            .set("house_rules", json!([]))
            .set("hours", numbers().hours.into())
            .cash(Won(10_000_000))
    }

    pub fn edit(self, edit: impl FnOnce(&mut Value)) -> Self {
        Self(edited(&self.0, |save| edit(&mut save["game"]["campaign"])))
    }

    pub fn set(self, field: &str, value: Value) -> Self {
        self.edit(|campaign| campaign["standing"][field] = value)
    }

    pub fn cash(self, cash: Won) -> Self {
        Self(edited(&self.0, |save| {
            save["purse"]["cash"] = cash.0.into()
        }))
    }

    pub fn day(self, day: Day) -> Self {
        self.set("day", day.0.into())
            .edit(|campaign| campaign["town"]["day"] = day.0.into())
    }

    pub fn holding(self, names: &[&str]) -> Self {
        let held: Vec<HeldCharm> = names
            .iter()
            .map(|name| HeldCharm {
                charm: charm(name),
                resale: Won(5_000),
                growth: 0,
            })
            .collect();
        self.set("charms", json!(held)).set("shelf", json!([]))
    }

    /// With this house rule in every period.
    pub fn under(self, house_rule: &str) -> Self {
        self.set(
            "house_rules",
            json!(vec![house_rule; numbers().periods.len()]),
        )
    }

    pub fn staked(mut self, table: Table, stake: Won) -> Self {
        self.play(Action::Bet(table, stake));
        self
    }

    pub fn seat(self, table: Table, change: impl FnOnce(&mut SeatState)) -> Self {
        let mut seat = self.seen().seats.get(table);
        change(&mut seat);
        self.edit(|campaign| campaign["standing"]["seats"][table.name()] = json!(seat))
    }

    pub fn heat(self, table: Table, heat: u8) -> Self {
        self.seat(table, |seat| seat.heat = heat)
    }

    /// With a round staked at `table`, and these faces landed.
    pub fn landed(mut self, table: Table, stake: Won, faces: [u8; 3]) -> Self {
        self.play(Action::Bet(table, stake));
        self.edit(|campaign| campaign["round"] = json!({ "faces": faces }))
    }

    /// The same at the top stake.
    fn rolled(self, table: Table, faces: [u8; 3]) -> Self {
        let stake = self.top(table);
        self.landed(table, stake, faces)
    }

    fn top(&self, table: Table) -> Won {
        self.seen().at(table).stakes().most
    }

    pub fn seen(&self) -> CampaignView {
        self.0.seen().campaign().cloned().unwrap()
    }

    fn purse(&self) -> Purse {
        self.0.seen().purse
    }

    pub fn play(&mut self, action: Action) -> Vec<Event> {
        self.0
            .apply(&action)
            .unwrap_or_else(|refusal| panic!("{action:?} was refused: {refusal:?}"))
    }

    fn confirm(&mut self, shifts: &[i8]) -> Vec<Event> {
        self.play(Action::Confirm(nudges(shifts)))
    }

    /// Sleeps, and waves away any morning event.
    fn next_day(mut self) -> Self {
        self.play(Action::Sleep);
        self.set("incident", Value::Null)
    }

    #[track_caller]
    fn refuses(&mut self, action: Action, refusal: impl Into<Refusal>) {
        let before = self.0.clone();
        assert_eq!(self.0.apply(&action), Err(refusal.into()));
        assert_eq!(self.0, before);
    }
}
