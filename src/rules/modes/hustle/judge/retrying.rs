//! Judges many plays of one round, and the same plays under other builds.

use super::appraising::{Baseline, Judge, check_picks};
use super::attempt::Attempt;
use super::preview::Appraisal;
use crate::rules::Places;
use crate::rules::action::RoundPlay;
use crate::rules::modes::hustle::state::Tabletop;
use crate::rules::scoring::Facts;

impl Judge<'_> {
    /// Shows `each` those of `plays` that would not be refused.
    pub fn try_each(
        &self,
        top: &Tabletop,
        plays: impl IntoIterator<Item = RoundPlay>,
        mut each: impl FnMut(&Attempt),
    ) {
        let mut known: Option<(Places, Baseline)> = None;
        for play in plays {
            if check_picks(top, play.picks).is_err() {
                continue;
            }
            known.take_if(|(picks, _)| *picks != play.picks);
            let work_out = || (play.picks, self.baseline(top, play.picks));
            let mut baseline = || known.get_or_insert_with(work_out).1;
            if let Ok(attempt) = &self.attempt(top, play, &mut baseline) {
                each(attempt);
            }
        }
    }

    /// Appraises `attempt` anew, with its pieces read as they were, unless the table is too hot
    /// for it. To draw a crowd, it must beat the `plain` play.
    pub fn retry(&self, attempt: &mut Attempt, plain: Option<&Appraisal>) -> Option<Appraisal> {
        if attempt.cost() > self.cheating.allowance() {
            return None;
        }
        let exposure = self.cheating.exposure(attempt.exposure.effort);
        let scored = attempt.reading.as_mut().map(|reading| {
            self.reader.set_base(reading);
            let tally = self.add_up(reading, &self.facts(exposure));
            (reading.round.shape, tally)
        });
        let mut baseline = || Baseline {
            points: plain.map_or(0, |plain| plain.tally.score()),
            win_chance: plain.map_or(0.0, |plain| plain.win_chance),
        };
        let old = attempt.appraisal;
        attempt.appraisal =
            self.conclude(old.play, scored, old.win_chance, exposure, &mut baseline);
        attempt.exposure = exposure;
        Some(attempt.appraisal)
    }

    /// How things stand as `attempt` is scored.
    pub fn facts_for(&self, attempt: &Attempt) -> Facts {
        self.facts(attempt.exposure)
    }
}
