//! Which kinds of move it is the moment for.

use crate::rules::Refusal;
use crate::rules::action::HustleVerb;
use crate::rules::modes::hustle::state::{Hustle, Stage, TableState};
use crate::rules::modes::hustle::venue::Venue;
use crate::rules::purse::Purse;

pub(super) fn require(holds: bool, otherwise: Refusal) -> Result<(), Refusal> {
    if holds { Ok(()) } else { Err(otherwise) }
}

impl Hustle {
    /// Whether this is the moment for moves of this kind.
    pub fn offer(&self, purse: Purse, verb: HustleVerb) -> Result<(), Refusal> {
        use HustleVerb as Verb;
        let held = self.build.charms.len();
        match verb {
            Verb::Reorder => require(held > 1, Refusal::TooFewCharms),
            Verb::Pick | Verb::Pass => require(self.prize().is_some(), Refusal::NothingToPick),
            Verb::Sell | Verb::Drop if self.night().is_some() => Err(Refusal::LeaveFirst),
            Verb::Sell => require(held > 0, Refusal::NoSuchCharm { held }),
            Verb::Drop => require(!self.build.tricks.is_empty(), Refusal::NoSuchTrick),
            Verb::Choose => {
                let is_asked = matches!(self.stage, Stage::Incident(_) | Stage::Puzzle(_));
                self.require_stage(is_asked, Refusal::NothingToChoose)
            }
            Verb::Draw => {
                self.require_stage(matches!(self.stage, Stage::Draw(_)), Refusal::NotHere)
            }
            Verb::Sit => self.require_stage(self.stage == Stage::Street, self.unfinished_stage()),
            Verb::Skip | Verb::Raise => self.offer_when_covered(purse, verb),
            Verb::Buy | Verb::Reroll | Verb::Sleep => self.require_shop(),
            Verb::Ticket => self.offer_ticket(),
            Verb::Endless => require(self.first_bill(purse).is_some(), Refusal::WinFirst),
            Verb::Deal | Verb::Leave => {
                let night = self.night().ok_or(Refusal::NotAtTable)?;
                require(
                    night.tabletop.is_none(),
                    Refusal::RoundOpen(night.venue.table()),
                )?;
                let has_round = self.rulebook(purse).facts.rounds_left > 0;
                require(has_round || verb == Verb::Leave, Refusal::NoRoundsLeft)
            }
            Verb::Redraw | Verb::Posts | Verb::Hit | Verb::Double | Verb::Score | Verb::Use => {
                self.offer_in_round(purse, verb)
            }
        }
    }

    /// What has to be finished before the day can go on.
    fn unfinished_stage(&self) -> Refusal {
        match self.stage {
            Stage::Draw(_) => Refusal::DrawFirst,
            Stage::Incident(_) | Stage::Puzzle(_) => Refusal::ChooseFirst,
            Stage::Street => Refusal::SitFirst,
            Stage::Night(_) => Refusal::LeaveFirst,
            Stage::Shop(_) => Refusal::SleepFirst,
        }
    }

    fn require_stage(&self, is_now: bool, otherwise: Refusal) -> Result<(), Refusal> {
        require(self.prize().is_none(), Refusal::PickPrizeFirst)?;
        require(is_now, otherwise)
    }

    fn require_shop(&self) -> Result<(), Refusal> {
        self.require_stage(self.shelf().is_some(), self.unfinished_stage())
    }

    fn offer_when_covered(&self, purse: Purse, verb: HustleVerb) -> Result<(), Refusal> {
        self.require_stage(self.stage == Stage::Street, self.unfinished_stage())?;
        require(self.has_extras(), Refusal::NotOpenYet)?;
        require(purse.cash >= self.due(), Refusal::NotCovered)?;
        if verb == HustleVerb::Skip {
            let may_pay_up = self.is_last_night() && self.can_pay(purse);
            return require(may_pay_up || !self.is_showdown(), Refusal::NotHere);
        }
        let is_open = self.stretch.raised_to.is_none() && self.owed_to_baek().is_none();
        require(is_open && self.pledge().is_some(), Refusal::NoRaise)
    }

    fn offer_ticket(&self) -> Result<(), Refusal> {
        self.require_shop()?;
        require(self.has_extras(), Refusal::NotOpenYet)?;
        require(self.day.next_draw().is_some(), Refusal::NoMoreDraws)?;
        let most = self.content.numbers.lottery.most_tickets;
        require(self.tickets.len() < most, Refusal::EnoughTickets { most })
    }

    fn offer_in_round(&self, purse: Purse, verb: HustleVerb) -> Result<(), Refusal> {
        let (night, top) = self.round()?;
        let is_spread = top.state == TableState::Spread;
        if verb == HustleVerb::Redraw {
            require(
                matches!(night.venue, Venue::Chinchiro | Venue::Poker),
                Refusal::NotHere,
            )?;
            require(self.rulebook(purse).facts.discards > 0, Refusal::NoRedraws)
        } else if verb == HustleVerb::Posts {
            require(is_spread, Refusal::NotHere)
        } else if verb == HustleVerb::Score {
            require(!is_spread, Refusal::PostsFirst)
        } else if verb == HustleVerb::Use {
            let has_any = !self.build.tricks.is_empty() || self.cheats_left(purse) > 0;
            require(has_any, Refusal::NoSuchTrick)
        } else {
            require(night.venue == Venue::Blackjack, Refusal::NotHere)?;
            require(top.can_take_card(), Refusal::NoMoreCards)?;
            require(
                verb == HustleVerb::Hit || top.pieces.len() == 2,
                Refusal::DoubleTooLate,
            )
        }
    }
}
