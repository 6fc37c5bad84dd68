//! Morning events, from `assets/campaign/incidents.toml`. Until one is answered, nothing else is
//! legal.

use serde::{Deserialize, Serialize};

use super::listed::{Id, listed};
use super::{
    CampaignEvent, Illegal, Percent, Rarity, Rule, RuleEffect, Standing, TABLES, Units, numbers,
    tell,
};
use crate::rules::chance::Stream;
use crate::rules::turn::Turn;
use crate::rules::{Day, Refusal, Table, Won};

pub type Incident = Id<IncidentEntry>;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct IncidentEntry {
    name: String,
    /// The first and the last day on which it can come.
    pub days: [Day; 2],
    /// The last one costs no cash.
    #[serde(rename = "choice")]
    pub choices: Vec<IncidentChoice>,
}
listed!(IncidentEntry, "incidents.toml");

#[derive(Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct IncidentChoice {
    /// Unique within its incident.
    pub name: String,
    /// What it brings for certain.
    #[serde(default)]
    pub brings: Vec<Consequence>,
    pub gamble: Option<Gamble>,
    /// These hold for `days` days, this one included.
    #[serde(default)]
    pub rules: Vec<Rule>,
    #[serde(default)]
    pub days: u8,
}

impl IncidentChoice {
    /// The cash that must be in hand to take it.
    pub fn cost(&self) -> Units {
        Units(
            self.brings
                .iter()
                .map(|brings| {
                    if let Consequence::Cash(units) = brings {
                        -units.0.min(0)
                    } else {
                        0
                    }
                })
                .sum(),
        )
    }
}

#[derive(Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Gamble {
    /// Of `won`.
    pub chance: Percent,
    pub won: Vec<Consequence>,
    pub lost: Vec<Consequence>,
}

/// One consequence of a choice. [`Standing::won`] turns its units into won.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
#[strum(serialize_all = "kebab-case")]
pub enum Consequence {
    /// Received, or paid if negative.
    Cash(Units),
    /// Added to the debt, or written off if negative. No cash changes hands.
    Debt(Units),
    /// Today's.
    Hours(i8),
    /// Pips at every table that has a nudge.
    Heat(i8),
    /// Every bar is lifted.
    Unbar,
    /// For this many days, this one included.
    Bar { table: Table, days: u8 },
    /// One that is not a joker, at random. With no slot free, it waits in the pawnshop until the
    /// night, for nothing.
    Charm(Rarity),
    /// See [`Tallies::goodwill`](super::standing::Tallies::goodwill).
    Goodwill(i8),
    /// See [`Tallies::obligation`](super::standing::Tallies::obligation).
    Obligation(i8),
}

/// A choice that was taken.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Answer {
    pub incident: Incident,
    /// Counted from 0.
    pub choice: usize,
    pub day: Day,
}

impl Answer {
    pub fn choice(self) -> Option<&'static IncidentChoice> {
        self.incident.get().choices.get(self.choice)
    }

    /// For how many days its rules still hold, `today` included.
    pub fn days_left(self, today: Day) -> u8 {
        self.choice()
            .map_or(0, |choice| today.until(self.day.plus(choice.days)))
    }
}

impl Standing {
    pub(super) fn draw_incident(&mut self, turn: &mut Turn) {
        let fits = |incident: &Incident| {
            let [first, last] = incident.days;
            (first..=last).contains(&self.day)
                && self
                    .answers
                    .iter()
                    .all(|answer| answer.incident != *incident)
        };
        let possible: Vec<Incident> = Incident::all().filter(fits).collect();
        if numbers()
            .incident_chance
            .roll(&mut turn.chance(Stream::Story))
        {
            self.incident = possible
                .get(turn.chance(Stream::Story).index(possible.len()))
                .copied();
        }
        self.incident
            .into_iter()
            .for_each(|incident| tell(turn, CampaignEvent::Incident(incident)));
    }

    pub(super) fn may_choose(
        &self,
        at: usize,
        cash: Won,
    ) -> Result<(Incident, &'static IncidentChoice), Refusal> {
        let incident = self.incident.ok_or(Illegal::NothingToChoose)?;
        let choices = &incident.get().choices;
        let choice = choices.get(at).ok_or(Illegal::NoSuchChoice {
            choices: choices.len(),
        })?;
        let needed = self.won(choice.cost());
        if cash < needed {
            Err(Refusal::NoCash { needed })
        } else {
            Ok((incident, choice))
        }
    }

    pub(super) fn choose(&mut self, turn: &mut Turn, at: usize) -> Result<(), Refusal> {
        let (incident, choice) = self.may_choose(at, turn.purse.cash)?;
        let (answer, hours) = (
            Answer {
                incident,
                choice: at,
                day: self.day,
            },
            self.hours_in_day(),
        );
        self.incident = None;
        self.answers.push(answer);
        // The day has only just begun, so a choice that lengthens days or the shelf does so today.
        self.hours = (self.hours + self.hours_in_day()).saturating_sub(hours);
        if choice
            .rules
            .iter()
            .any(|rule| matches!(rule.does, RuleEffect::Shelf(_)))
        {
            self.restock(turn);
        }
        let gamble = choice.gamble.as_ref();
        let lucky = gamble.map(|gamble| gamble.chance.roll(&mut turn.chance(Stream::Story)));
        tell(turn, CampaignEvent::Chose { answer, lucky });
        let chanced = gamble.map_or(&[][..], |gamble| {
            if lucky == Some(true) {
                &gamble.won
            } else {
                &gamble.lost
            }
        });
        choice
            .brings
            .iter()
            .chain(chanced)
            .for_each(|brings| self.bring(turn, *brings));
        Ok(())
    }

    fn bring(&mut self, turn: &mut Turn, brings: Consequence) {
        let worth = turn.purse.worth();
        match brings {
            Consequence::Cash(units) => drop(turn.purse.add(self.won(units))),
            Consequence::Debt(units) => {
                turn.purse.debt = (turn.purse.debt + self.won(units)).max(Won::ZERO)
            }
            Consequence::Hours(hours) => self.hours = self.hours.saturating_add_signed(hours),
            Consequence::Heat(pips) => {
                for table in TABLES.into_iter().filter(|table| super::has_nudge(*table)) {
                    let seat = self.seat_mut(table);
                    seat.heat = seat
                        .heat
                        .saturating_add_signed(pips)
                        .min(numbers().heat.most);
                }
            }
            Consequence::Unbar => self
                .seats
                .values_mut()
                .for_each(|seat| seat.barred_until = None),
            Consequence::Bar { table, days } => self.bar(table, days),
            Consequence::Charm(rarity) => return self.receive(turn, rarity),
            Consequence::Goodwill(change) => {
                self.tallies.goodwill = self.tallies.goodwill.saturating_add(change.into())
            }
            Consequence::Obligation(change) => {
                self.tallies.obligation = self.tallies.obligation.saturating_add(change.into());
            }
        }
        let amount = turn.purse.worth() - worth;
        tell(turn, CampaignEvent::Brought { brings, amount });
    }
}
