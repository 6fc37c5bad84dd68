//! Answering a morning event, by what each choice should be worth in won.

use super::{Expert, nudged_tables};
use crate::rules::modes::campaign::{
    Answer, Consequence, Incident, IncidentChoice, RuleEffect, Standing, TABLES, numbers,
};
use crate::rules::{Action, Verb};
use crate::sim::best::Best;
use crate::sim::strategy::BotView;

/// An outlook's worth covers about this many days.
const DAYS_WEIGHED: f32 = 5.0;

impl Expert {
    pub(super) fn answer(
        &self,
        view: &BotView,
        standing: &Standing,
        incident: Incident,
    ) -> Option<Action> {
        let mut best = Best::new();
        for (at, choice) in incident.get().choices.iter().enumerate() {
            if !view.may(Verb::Choose(at)) {
                continue;
            }
            let answer = Answer {
                incident,
                choice: at,
                day: standing.today.day,
            };
            let mut worth = self.rules_worth(standing, answer, choice);
            worth += self.consequences_worth(standing, &choice.brings);
            if let Some(gamble) = &choice.gamble {
                let chance = gamble.chance.ratio().to_f64() as f32;
                let won = self.consequences_worth(standing, &gamble.won);
                let lost = self.consequences_worth(standing, &gamble.lost);
                worth += chance * won + (1.0 - chance) * lost;
            }
            best.consider(worth, Action::Choose(at));
        }
        best.choice()
    }

    fn consequences_worth(&self, standing: &Standing, all: &[Consequence]) -> f32 {
        all.iter()
            .map(|one| self.consequence_worth(standing, *one))
            .sum()
    }

    fn hour_worth(&self, standing: &Standing) -> f32 {
        self.earnings * 0.07 * standing.today.period().unit.0 as f32
    }

    fn rules_worth(&self, standing: &Standing, answer: Answer, choice: &IncidentChoice) -> f32 {
        if choice.rules.is_empty() {
            return 0.0;
        }
        let mut after = standing.clone();
        after.mornings.answers.push(answer);
        let changed =
            nudged_tables().filter(|table| choice.rules.iter().any(|rule| rule.at.covers(*table)));
        let worth = |standing, table| self.look_ahead(standing, table).worth(standing);
        let gain: f32 = changed
            .map(|table| worth(&after, table) - worth(standing, table))
            .sum();
        let mut extra_hours = 0.0;
        for rule in &choice.rules {
            if let RuleEffect::Hours(hours) = rule.does {
                extra_hours += f32::from(hours);
            }
        }
        f32::from(choice.days) * (gain / DAYS_WEIGHED + extra_hours * self.hour_worth(standing))
    }

    /// Heat is judged by yesterday's outlooks, which is near enough.
    fn consequence_worth(&self, standing: &Standing, consequence: Consequence) -> f32 {
        let barred = TABLES
            .into_iter()
            .filter(|table| standing.seats.get(*table).barred_until.is_some());
        match consequence {
            Consequence::Cash(units) => standing.today.won(units).0 as f32,
            Consequence::Debt(units) => -standing.today.won(units).0 as f32,
            Consequence::Hours(hours) => f32::from(hours) * self.hour_worth(standing),
            Consequence::Heat(pips) => self.cooling_worth(standing, -pips),
            Consequence::Unbar => barred.count() as f32 * self.hour_worth(standing),
            Consequence::Bar { days, .. } => -f32::from(days) * self.hour_worth(standing),
            Consequence::Charm(rarity) if self.style.shops => {
                standing.today.won(numbers().shop.stock(rarity).price).0 as f32 * 0.7
            }
            Consequence::Charm(_) | Consequence::Goodwill(_) | Consequence::Obligation(_) => 0.0,
        }
    }
}
