//! Whether one move, with all that it names, may be played.

use super::verbs::require;
use crate::rules::action::{HustleAction, Purchase, TrickSource};
use crate::rules::modes::hustle::content::{acts_at, piece_change};
use crate::rules::modes::hustle::judge::{Judge, total};
use crate::rules::modes::hustle::play::mornings::nudged_balls;
use crate::rules::modes::hustle::state::{
    Hustle, Item, Night, Showdown, Stage, Tabletop, UsedTrick,
};
use crate::rules::modes::hustle::venue::Venue;
use crate::rules::purse::Purse;
use crate::rules::scoring::{Ability, Setting};
use crate::rules::tables::marble::STEPS;
use crate::rules::tables::poker::MOST_CARDS;
use crate::rules::{Nudges, Places, Refusal};

impl Hustle {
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
        let cheats = self.rulebook(purse).get_u8(Setting::Cheats);
        cheats.saturating_sub(used) * u8::from(self.has_extras())
    }

    pub fn check_cheat(&self, purse: Purse) -> Result<(), Refusal> {
        require(self.has_extras(), Refusal::NotOpenYet)?;
        require(self.cheats_left(purse) > 0, Refusal::CheatSpent)
    }

    pub(in crate::rules) fn on_shelf(&self, offer: usize) -> Result<Item, Refusal> {
        let offers = &self.shelf().ok_or(Refusal::NotHere)?.offers;
        let missing = Refusal::NotOnShelf {
            offers: offers.len(),
        };
        offers
            .get(offer)
            .ok_or(missing)?
            .ok_or(Refusal::AlreadySold)
    }

    pub(in crate::rules) fn in_prize(&self, offer: usize) -> Result<Item, Refusal> {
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

    fn require_tips(&self, needed: u32) -> Result<(), Refusal> {
        require(self.tips >= needed, Refusal::NoTips { needed })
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
        let most = self.rulebook(purse).get_u8(Setting::LotteryNudges);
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
                let changed = self.changed_number(top, night.venue.highest(), change, place);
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
