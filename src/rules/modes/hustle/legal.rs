//! Which moves are open. A move that passes [`Hustle::check`] cannot fail.

use super::content::{acts_at, piece_change};
use super::judge::{Judge, total};
use super::play::mornings::nudged_balls;
use super::state::{Hustle, Item, Night, Showdown, Stage, TableState, Tabletop, UsedTrick};
use super::venue::Venue;
use crate::rules::action::{HustleAction, HustleVerb, Purchase, TrickSource};
use crate::rules::purse::Purse;
use crate::rules::scoring::{Ability, Setting};
use crate::rules::tables::marble::STEPS;
use crate::rules::tables::poker::MOST_CARDS;
use crate::rules::{Nudges, Places, Refusal};

fn require(holds: bool, otherwise: Refusal) -> Result<(), Refusal> {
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
            Verb::Sit => self.require_stage(self.stage == Stage::Street, self.busy()),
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

    /// Whether this very move may be played.
    pub fn check(&self, purse: Purse, action: HustleAction) -> Result<(), Refusal> {
        self.offer(purse, action.into())?;
        let held = self.build.charms.len();
        match action {
            HustleAction::Choose(choice) => self.check_choice(choice),
            HustleAction::Draw(nudges) => self.check_draw(purse, nudges),
            HustleAction::Sit(table) => self.check_seat(Venue::of(table).ok_or(Refusal::NotHere)?),
            HustleAction::Redraw(places) => {
                let (night, top) = self.round()?;
                let most = if night.venue == Venue::Poker {
                    MOST_CARDS
                } else {
                    top.pieces.len()
                };
                check_places(top, places, 1, most)
            }
            HustleAction::Posts(places) => check_places(self.round()?.1, places, 2, 2),
            HustleAction::Hit(nudges) | HustleAction::Double(nudges) => {
                let (night, top) = self.round()?;
                let preview = Judge::new(self, purse, night).preview(top, nudges.into())?;
                let hand = total(preview.lying.iter().map(|card| card.piece));
                require(!hand.is_bust(), Refusal::Bust)
            }
            HustleAction::Score(play) => {
                let (night, top) = self.round()?;
                Judge::new(self, purse, night)
                    .appraise(top, play)
                    .and(Ok(()))
            }
            HustleAction::Use { trick, piece } => self.check_trick(purse, trick, piece),
            HustleAction::Buy(purchase) => {
                let item = self.on_shelf(purchase.offer)?;
                self.require_tips(self.rulebook(purse).price(item, &self.content))?;
                self.check_room(purse, item, purchase)
            }
            HustleAction::Pick(purchase) => {
                self.check_room(purse, self.in_prize(purchase.offer)?, purchase)
            }
            HustleAction::Sell(slot) => require(slot < held, Refusal::NoSuchCharm { held }),
            HustleAction::Drop(pocket) => {
                require(pocket < self.build.tricks.len(), Refusal::NoSuchTrick)
            }
            HustleAction::Reorder { from, to } => {
                require(from < held && to < held, Refusal::NoSuchCharm { held })
            }
            HustleAction::Reroll => self.require_tips(self.reroll_price(purse)),
            HustleAction::Ticket(_) => self.require_tips(self.content.numbers.lottery.price),
            HustleAction::Skip
            | HustleAction::Raise
            | HustleAction::Deal
            | HustleAction::Leave
            | HustleAction::Pass
            | HustleAction::Sleep
            | HustleAction::Endless => Ok(()),
        }
    }

    /// Why `venue` cannot be played tonight, if it cannot.
    pub fn check_seat(&self, venue: Venue) -> Result<(), Refusal> {
        require(self.venues().contains(&venue), Refusal::NotOpenYet)?;
        require(!self.played_today.contains(&venue), Refusal::PlayedTonight)?;
        match self.stretch.showdown {
            Showdown::Boss { venue: theirs, .. } if self.is_showdown() => {
                require(venue == theirs, Refusal::BossWaits(theirs.table()))
            }
            Showdown::Boss { .. } | Showdown::Baek { .. } => Ok(()),
        }
    }

    pub fn reroll_price(&self, purse: Purse) -> u32 {
        let rerolls = self.shelf().map_or(0, |shelf| shelf.rerolls);
        self.rulebook(purse).get(Setting::RerollPrice) + rerolls
    }

    /// Which trick `source` is, and its abilities.
    pub fn trick(&self, source: TrickSource) -> Result<(UsedTrick, &[Ability]), Refusal> {
        match source {
            TrickSource::Cheat if self.has_extras() => {
                Ok((UsedTrick::Cheat, &self.background().cheat))
            }
            TrickSource::Cheat => Err(Refusal::NotOpenYet),
            TrickSource::Pocket(pocket) => {
                let id = *self.build.tricks.get(pocket).ok_or(Refusal::NoSuchTrick)?;
                Ok((UsedTrick::Trick(id), &self.content.tricks[id].abilities))
            }
        }
    }

    /// How many more times the background's cheat can be used tonight.
    pub fn cheats_left(&self, purse: Purse) -> u8 {
        let used = self.night().map_or(0, |night| night.cheats_used);
        let cheats = self.rulebook(purse).few(Setting::Cheats);
        cheats.saturating_sub(used) * u8::from(self.has_extras())
    }

    pub fn check_cheat(&self, purse: Purse) -> Result<(), Refusal> {
        require(self.has_extras(), Refusal::NotOpenYet)?;
        require(self.cheats_left(purse) > 0, Refusal::CheatSpent)
    }

    pub(super) fn on_shelf(&self, offer: usize) -> Result<Item, Refusal> {
        let offers = &self.shelf().ok_or(Refusal::NotHere)?.offers;
        let missing = Refusal::NotOnShelf {
            offers: offers.len(),
        };
        offers
            .get(offer)
            .ok_or(missing)?
            .ok_or(Refusal::AlreadySold)
    }

    pub(super) fn in_prize(&self, offer: usize) -> Result<Item, Refusal> {
        let items = &self.prize().ok_or(Refusal::NothingToPick)?.items;
        let missing = Refusal::NoSuchChoice {
            choices: items.len(),
        };
        items.get(offer).copied().ok_or(missing)
    }

    pub fn round(&self) -> Result<(&Night, &Tabletop), Refusal> {
        let night = self.night().ok_or(Refusal::NotAtTable)?;
        Ok((night, night.tabletop.as_ref().ok_or(Refusal::DealFirst)?))
    }

    /// What has to be finished before the day can go on.
    fn busy(&self) -> Refusal {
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
        self.require_stage(self.shelf().is_some(), self.busy())
    }

    fn require_tips(&self, needed: u32) -> Result<(), Refusal> {
        require(self.tips >= needed, Refusal::NoTips { needed })
    }

    fn offer_when_covered(&self, purse: Purse, verb: HustleVerb) -> Result<(), Refusal> {
        self.require_stage(self.stage == Stage::Street, self.busy())?;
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
            require(
                !top.is_doubled() && top.pieces.len() < Places::MOST,
                Refusal::NoMoreCards,
            )?;
            require(
                verb == HustleVerb::Hit || top.pieces.len() == 2,
                Refusal::DoubleTooLate,
            )
        }
    }

    fn check_choice(&self, choice: usize) -> Result<(), Refusal> {
        let Stage::Incident(id) = self.stage else {
            let choices = STEPS.len();
            return require(choice < choices, Refusal::NoSuchChoice { choices });
        };
        let answers = &self.content.incidents[id].choices;
        let missing = Refusal::NoSuchChoice {
            choices: answers.len(),
        };
        self.require_tips(answers.get(choice).ok_or(missing)?.price)
    }

    fn check_draw(&self, purse: Purse, nudges: Nudges) -> Result<(), Refusal> {
        let Stage::Draw(balls) = self.stage else {
            return Err(Refusal::NotHere);
        };
        nudged_balls(balls, nudges)?;
        let most = self.rulebook(purse).few(Setting::LotteryNudges);
        let count: u32 = nudges
            .shifts()
            .map(|(_, by)| u32::from(by.unsigned_abs()))
            .sum();
        require(count <= most.into(), Refusal::TooManyNudges { most })
    }

    fn check_trick(
        &self,
        purse: Purse,
        source: TrickSource,
        piece: Option<usize>,
    ) -> Result<(), Refusal> {
        let (night, top) = self.round()?;
        let (_, abilities) = self.trick(source)?;
        if source == TrickSource::Cheat {
            self.check_cheat(purse)?;
        }
        require(acts_at(abilities, night.venue), Refusal::NoUseHere)?;
        let pieces = top.pieces.len();
        match (piece_change(abilities), piece) {
            (None, None) => Ok(()),
            (None, Some(_)) => Err(Refusal::NeedsNoPiece),
            (Some(_), None) => Err(Refusal::NeedsPiece),
            (Some(change), Some(place)) => {
                require(place < pieces, Refusal::NoSuchPiece { pieces })?;
                let changed = self.changed_number(top, night.venue.top(), change, place);
                let is_idle =
                    changed == Some(top.pieces[place].piece.number) && abilities.len() == 1;
                require(!is_idle, Refusal::ChangesNothing)?;
                require(top.settled_nudges().at(place) == 0, Refusal::NotJustDealt)
            }
        }
    }

    fn check_room(&self, purse: Purse, item: Item, purchase: Purchase) -> Result<(), Refusal> {
        let book = self.rulebook(purse);
        let slots = book.get(Setting::Slots) as usize;
        let pockets = book.get(Setting::Pockets) as usize;
        require(!self.build.has(item), Refusal::AlreadyHeld)?;
        match (item, purchase.target) {
            (Item::Doctoring(doctoring), Some(target)) => {
                let numbers = &self.content.numbers;
                self.build
                    .kit
                    .doctored(doctoring, target, numbers)
                    .and(Ok(()))
            }
            (Item::Doctoring(_), None) => Err(Refusal::NeedsTarget),
            (_, Some(_)) => Err(Refusal::ChangesNothing),
            (Item::Charm(_), None) => require(
                self.build.charms.len() < slots,
                Refusal::SlotsFull { slots },
            ),
            (Item::Trick(_), None) => {
                require(self.build.tricks.len() < pockets, Refusal::PocketsFull)
            }
            (Item::Lesson(_) | Item::Favour(_), None) => Ok(()),
        }
    }
}

fn check_places(top: &Tabletop, places: Places, least: usize, most: usize) -> Result<(), Refusal> {
    let pieces = top.pieces.len();
    require(places.are_within(pieces), Refusal::NoSuchPiece { pieces })?;
    require(
        (least..=most).contains(&places.len()),
        Refusal::PickBetween { least, most },
    )
}
