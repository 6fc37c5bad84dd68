//! The morning events that have come, and how they were answered.

use crate::rules::chance::Chance;
use crate::rules::modes::campaign::incident::{Answer, Incident, IncidentChoice};
use crate::rules::modes::campaign::numbers::numbers;
use crate::rules::{Day, Refusal};

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct MorningEvents {
    /// The event that is waiting for a choice.
    pub incident: Option<Incident>,
    /// Every choice taken so far, oldest first.
    pub answers: Vec<Answer>,
}

impl MorningEvents {
    /// The choices whose rules still hold `today`.
    pub fn lasting(&self, today: Day) -> impl Iterator<Item = Answer> {
        let answers = self.answers.iter().copied();
        answers.filter(move |answer| answer.days_left(today) > 0)
    }

    /// Perhaps brings an event that fits `today` and has not come before.
    pub fn draw(&mut self, chance: &mut Chance, today: Day) {
        if !numbers().incident_chance.roll(chance) {
            return;
        }
        let possible: Vec<Incident> = Incident::all()
            .filter(|incident| incident.may_come_on(today) && !self.was_answered(*incident))
            .collect();
        self.incident = chance.choose(&possible);
    }

    fn was_answered(&self, incident: Incident) -> bool {
        self.answers
            .iter()
            .any(|answer| answer.incident == incident)
    }

    /// One of the choices of the waiting event.
    pub fn choice(&self, at: usize) -> Result<&'static IncidentChoice, Refusal> {
        let all = &self.incident.ok_or(Refusal::NothingToChoose)?.get().choices;
        let choices = all.len();
        all.get(at).ok_or(Refusal::NoSuchChoice { choices })
    }

    /// Answers the waiting event with one of its choices.
    pub fn answer(&mut self, choice: usize, today: Day) -> Result<Answer, Refusal> {
        let answer = Answer {
            incident: self.incident.take().ok_or(Refusal::NothingToChoose)?,
            choice,
            day: today,
        };
        self.answers.push(answer);
        Ok(answer)
    }
}
