//! Mornings, nights and collections.

use super::terms::values;
use super::{
    CampaignEvent, EffectKind, HeldCharm, HouseRule, RuleSource, Seat, Standing, TABLES, Units,
    numbers, tell,
};
use crate::rules::chance::Stream;
use crate::rules::purse::Purse;
use crate::rules::seen::{Due, Instalment};
use crate::rules::turn::Turn;
use crate::rules::{Day, Ending, Event, Won};

#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Collection {
    Met,
    /// Met, but only by taking charms.
    Pawned,
    /// Skipped, by [`Effect::Grace`](super::RuleEffect::Grace).
    Excused,
    /// The run ends.
    Missed,
}

impl Standing {
    /// What the cash does not cover, the collector takes in charms at their resale price.
    pub fn due(&self, purse: Purse) -> Due {
        let period = self.period();
        let next = Instalment {
            day: period.last_day,
            mark: period.mark,
        };
        next.due(purse)
    }

    pub(super) fn draw_house_rules(&mut self, turn: &mut Turn) {
        for period in 0..numbers().periods.len() {
            let fits =
                |rule: &HouseRule| (rule.gentle || period > 0) && !self.house_rules.contains(rule);
            let rules: Vec<HouseRule> = HouseRule::all().filter(fits).collect();
            self.house_rules
                .extend(rules.get(turn.chance(Stream::Story).index(rules.len())));
        }
    }

    pub(super) fn begin_day(&mut self, turn: &mut Turn, day: Day) {
        let new_period = day == Day::FIRST || day > self.period().last_day;
        self.day = day;
        (self.last, self.rerolls) = (None, 0);
        self.used.clear();
        self.behind = turn.purse.worth() * -2 > self.last_mark() + self.period().mark;
        self.hours = self.hours_in_day();
        if let Some(house_rule) = self.house_rule(day).filter(|_| new_period) {
            tell(
                turn,
                CampaignEvent::NewPeriod {
                    period: self.period(),
                    house_rule,
                },
            );
        }
        for (table, seat) in &mut self.seats {
            *seat = Seat {
                rounds: 0,
                first_face: None,
                ..*seat
            };
            if seat.barred_until.take_if(|until| *until <= day).is_some() {
                tell(turn, CampaignEvent::Readmitted(*table));
            }
        }
        self.restock(turn);
        self.draw_incident(turn);
    }

    /// Pays any wage, and cools the tables.
    pub(super) fn end_day(&mut self, turn: &mut Turn) {
        let wage: i32 = values!(self.in_town(), Wage).map(i32::from).sum();
        let amount = self.won(Units(wage * i32::from(self.hours)));
        let mut fired = Vec::new();
        if amount > Won::ZERO {
            fired.extend(self.in_town(EffectKind::Wage));
        }
        for table in TABLES {
            if self.seat(table).heat > numbers().heat.cooling {
                let more = self.at(table, EffectKind::Cool);
                fired.extend(
                    more.filter(|clause| !fired.contains(clause))
                        .collect::<Vec<_>>(),
                );
            }
            self.seat_mut(table).heat = self.seat(table).heat.saturating_sub(self.cooling(table));
        }
        fired
            .into_iter()
            .for_each(|clause| tell(turn, CampaignEvent::Fired(clause.fired())));
        if amount > Won::ZERO {
            turn.purse.cash += amount;
            tell(turn, CampaignEvent::Earned { amount });
        }
    }

    /// The collector's visit. Returns the ending, if it brings one.
    pub(super) fn collect(&mut self, turn: &mut Turn) -> Option<Ending> {
        let (due, last) = (self.due(*turn.purse), self.day == Day::LAST);
        let grace = self.in_town(EffectKind::Grace).next().filter(|_| !last);
        let verdict = match due.short {
            Won::ZERO => Collection::Met,
            _ if grace.is_some() => Collection::Excused,
            short if short <= self.resale() => Collection::Pawned,
            _ => Collection::Missed,
        };
        tell(turn, CampaignEvent::Collector { due, verdict });
        if let Some(clause) = grace.filter(|_| verdict == Collection::Excused) {
            tell(turn, CampaignEvent::Fired(clause.fired()));
            self.spend(turn, clause.source);
            return None;
        }
        while verdict == Collection::Pawned
            && turn.purse.cash < due.amount
            && let Some(slot) = (0..self.charms.len()).min_by_key(|slot| self.charms[*slot].resale)
        {
            let HeldCharm { charm, resale, .. } = self.charms.remove(slot);
            turn.purse.cash += resale;
            tell(
                turn,
                CampaignEvent::Seized {
                    charm,
                    price: resale,
                },
            );
        }
        let amount = turn.purse.repay(due.amount);
        turn.tell(Event::Collected { amount });
        match verdict {
            Collection::Missed => Some(self.fate(if last {
                Ending::Collected
            } else {
                Ending::Defaulted
            })),
            _ => last.then(|| self.fate(Ending::Free)),
        }
    }

    /// Takes away a charm that works only once.
    pub(super) fn spend(&mut self, turn: &mut Turn, source: RuleSource) {
        if let RuleSource::Charm(trinket) = source {
            let charm = super::Charm::Trinket(trinket);
            self.charms.retain(|held| held.charm != charm);
            tell(turn, CampaignEvent::Spent(charm));
        }
    }

    /// The ending that the way the run was played makes of a plain one.
    pub fn fate(&self, plain: Ending) -> Ending {
        let (needs, tallies) = (&numbers().endings, self.tallies);
        let owned = tallies.obligation >= needs.obligation;
        let loved = tallies.goodwill >= needs.goodwill;
        match plain {
            Ending::Free if tallies.caught == 0 => Ending::Ghost,
            Ending::Free if owned => Ending::Partner,
            Ending::Free if loved => Ending::Feast,
            Ending::Free if tallies.caught >= needs.legend_caught => Ending::Legend,
            Ending::Collected | Ending::Defaulted | Ending::Ruined if owned => Ending::Hired,
            Ending::Collected | Ending::Defaulted | Ending::Ruined if loved => Ending::NightBoat,
            _ => plain,
        }
    }
}
