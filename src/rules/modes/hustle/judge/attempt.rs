//! A play that has been read, and so can be scored again cheaply.

use super::cheating::Exposure;
use super::preview::Appraisal;
use super::readings::Reading;
use crate::rules::scoring::Round;

#[derive(Debug, Clone)]
pub struct Attempt {
    /// As it was last judged.
    pub appraisal: Appraisal,
    pub(super) exposure: Exposure,
    pub(super) reading: Option<Reading>,
}

impl Attempt {
    /// `None` if it scores nothing.
    pub fn round(&self) -> Option<&Round> {
        let reading = self.reading.as_ref()?;
        self.appraisal.shape.map(|_| &reading.round)
    }

    /// The heat of its nudges, before any is waived.
    pub fn cost(&self) -> u8 {
        self.exposure.effort.cost
    }
}
