//! Which ending a Hustle comes to.

use super::game::Hustle;
use crate::rules::Ending;

impl Hustle {
    /// How the run ends if the debt is paid.
    pub fn winning_ending(&self) -> Ending {
        let needed = &self.content.numbers.endings;
        let standing = self.standing;
        if self.is_endless() {
            Ending::Landlord
        } else if self.has_won_the_book() {
            Ending::Feast
        } else if standing.caught == 0 {
            Ending::Ghost
        } else if standing.obligation >= needed.obligation {
            Ending::Partner
        } else if standing.goodwill >= needed.goodwill {
            Ending::Feast
        } else if standing.caught >= needed.legend_caught {
            Ending::Legend
        } else {
            Ending::Free
        }
    }

    /// How it ends if tonight's collection is missed.
    pub fn losing_ending(&self) -> Ending {
        let needed = &self.content.numbers.endings;
        if self.is_endless() {
            Ending::Swallowed
        } else if self.standing.obligation >= needed.obligation {
            Ending::Hired
        } else if self.standing.goodwill >= needed.goodwill {
            Ending::NightBoat
        } else if self.is_last_night() {
            Ending::Collected
        } else {
            Ending::Defaulted
        }
    }
}
