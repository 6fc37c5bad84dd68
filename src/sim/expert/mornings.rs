//! Answering a morning event, by what each choice should be worth in won.

use super::{Expert, best_of, nudged_tables};
use crate::rules::modes::campaign::{
    Answer, Consequence, Incident, IncidentChoice, RuleEffect, Standing, TABLES, numbers,
};
use crate::rules::{Action, Verb};
use crate::sim::Sight;

/// An outlook's worth covers about this many days.
const DAYS_WEIGHED: f32 = 5.0;

impl Expert {
    pub(super) fn answer(
        &self,
        sight: &Sight,
        standing: &Standing,
        incident: Incident,
    ) -> Option<Action> {
        let open = incident
            .get()
            .choices
            .iter()
            .enumerate()
            .filter(|(at, _)| sight.may(Verb::Choose(*at)));
        let weighed = open.map(|(at, choice)| {
            let rules = self.rules_worth(
                standing,
                Answer {
                    incident,
                    choice: at,
                    day: standing.day,
                },
                choice,
            );
            let sum = |brings: &[Consequence]| {
                brings
                    .iter()
                    .map(|brings| self.brings_worth(standing, *brings))
                    .sum::<f32>()
            };
            let gamble = choice.gamble.as_ref().map_or(0.0, |gamble| {
                let chance = gamble.chance.ratio().to_f64() as f32;
                chance * sum(&gamble.won) + (1.0 - chance) * sum(&gamble.lost)
            });
            (rules + sum(&choice.brings) + gamble, Action::Choose(at))
        });
        best_of(weighed).map(|(_, action)| action)
    }

    fn hour(&self, standing: &Standing) -> f32 {
        self.earnings * 0.07 * standing.period().unit.0 as f32
    }

    fn rules_worth(&self, standing: &Standing, answer: Answer, choice: &IncidentChoice) -> f32 {
        if choice.rules.is_empty() {
            return 0.0;
        }
        let mut under = standing.clone();
        under.answers.push(answer);
        let changed =
            nudged_tables().filter(|table| choice.rules.iter().any(|rule| rule.at.covers(*table)));
        let worth = |standing, table| self.look_ahead(standing, table).worth(standing);
        let gain: f32 = changed
            .map(|table| worth(&under, table) - worth(standing, table))
            .sum();
        let hours = choice.rules.iter().map(|rule| {
            if let RuleEffect::Hours(hours) = rule.does {
                f32::from(hours)
            } else {
                0.0
            }
        });
        f32::from(choice.days) * (gain / DAYS_WEIGHED + hours.sum::<f32>() * self.hour(standing))
    }

    /// Heat is judged by yesterday's outlooks, which is near enough.
    fn brings_worth(&self, standing: &Standing, brings: Consequence) -> f32 {
        let barred = TABLES
            .into_iter()
            .filter(|table| standing.seat(*table).barred_until.is_some());
        match brings {
            Consequence::Cash(units) => standing.won(units).0 as f32,
            Consequence::Debt(units) => -standing.won(units).0 as f32,
            Consequence::Hours(hours) => f32::from(hours) * self.hour(standing),
            Consequence::Heat(pips) => self
                .outlooks
                .iter()
                .map(|outlook| outlook.relief(standing, -pips))
                .sum(),
            Consequence::Unbar => barred.count() as f32 * self.hour(standing),
            Consequence::Bar { days, .. } => -f32::from(days) * self.hour(standing),
            Consequence::Charm(rarity) if self.style.shops => {
                standing.won(numbers().shop.stock(rarity).price).0 as f32 * 0.7
            }
            Consequence::Charm(_) | Consequence::Goodwill(_) | Consequence::Obligation(_) => 0.0,
        }
    }
}
