//! What an item is worth to the player's build.

use super::comparing::build_worth;
use super::doctoring::likely_target;
use super::pockets::trick_worth;
use crate::rules::action::Target;
use crate::rules::modes::hustle::content::{Charm, Id, acts_wholly_at};
use crate::rules::modes::hustle::state::{Doctoring, Item};
use crate::rules::modes::hustle::{HustleView, Venue};
use crate::rules::scoring::Ability;
use crate::sim::best::Best;
use crate::sim::hustle::valuing::{Forecaster, Strength};

/// How much of a doctoring's rehearsed gain is believed, since some of it is the samples' luck. A
/// mark leaves the samples as they were, and so is surer.
const BELIEF: f32 = 0.25;
const BELIEF_IN_MARKS: f32 = 0.9;
/// What a charm must gain to replace another, for the same reason.
const REPLACEMENT_MARGIN: f32 = 2.5;
/// What is added to a guess, so that few good items go without a closer look.
const GUESS_MARGIN: f32 = 0.5;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Look {
    /// At one table.
    Quick,
    Close,
}

#[derive(Debug, Clone, Copy)]
pub struct Bid {
    pub item: Item,
    pub target: Option<Target>,
    /// The charm that would be sold to make room.
    pub replaces: Option<Id<Charm>>,
    /// In tips, before it is paid for.
    pub worth: f32,
    /// Whether it has had a close look, and nothing has been gained since.
    pub is_sure: bool,
}

impl Bid {
    pub fn new(
        view: &HustleView,
        forecaster: &mut Forecaster,
        item: Item,
        replaces: Option<Id<Charm>>,
        look: Look,
    ) -> Self {
        let mut bid = Self {
            item,
            target: None,
            replaces,
            worth: 0.0,
            is_sure: true,
        };
        bid.worth = match item {
            Item::Trick(id) => trick_worth(view, forecaster, id),
            Item::Doctoring(doctoring) => {
                bid.target = likely_target(view, forecaster, doctoring);
                let is_mark = matches!(doctoring, Doctoring::Mark(_));
                let belief = if is_mark { BELIEF_IN_MARKS } else { BELIEF };
                belief * bid.gain(view, forecaster, Look::Quick)
            }
            Item::Charm(_) | Item::Favour(_) if look == Look::Quick => {
                bid.is_sure = false;
                bid.gain(view, forecaster, look) + GUESS_MARGIN
            }
            Item::Charm(_) | Item::Favour(_) | Item::Lesson(_) => {
                bid.gain(view, forecaster, Look::Close)
            }
        };
        bid.worth -= replaces.map_or(0.0, |_| REPLACEMENT_MARGIN);
        bid
    }

    fn gain(&self, view: &HustleView, forecaster: &mut Forecaster, look: Look) -> f32 {
        let mut after = view.clone();
        let build = &mut after.game.build;
        build.charms.retain(|held| Some(held.id) != self.replaces);
        if build.add(self.item, self.target, &view.content).is_err() {
            return 0.0;
        }
        let old = forecaster.strength(view);
        let new = match look {
            Look::Quick => guess(&after, forecaster, &old, |venue| self.acts_at(view, venue)),
            Look::Close => forecaster.strength_of(&after),
        };
        build_worth(view, forecaster, &new) - build_worth(view, forecaster, &old)
    }

    fn acts_at(&self, view: &HustleView, venue: Venue) -> bool {
        let abilities: &[Ability] = match self.item {
            Item::Charm(id) => &view.content.charms[id].abilities,
            Item::Favour(id) => &view.content.favours[id].abilities,
            Item::Trick(_) | Item::Lesson(_) | Item::Doctoring(_) => &[],
        };
        acts_wholly_at(abilities, venue) && self.target.is_none_or(|it| it.set == venue.set())
    }
}

/// The charm that would be missed least.
pub fn weakest_charm(view: &HustleView, forecaster: &mut Forecaster) -> Option<Id<Charm>> {
    let own = forecaster.strength(view);
    let mut best = Best::new();
    for (slot, held) in view.build.charms.iter().enumerate() {
        let mut without = view.clone();
        without.game.build.charms.remove(slot);
        let acts = |venue| acts_wholly_at(&view.content.charms[held.id].abilities, venue);
        let strength = guess(&without, forecaster, &own, acts);
        let resale = held.resale(&view.content) as f32;
        best.consider(build_worth(view, forecaster, &strength) + resale, held.id);
    }
    best.choice()
}

/// From the best of the tables at which the change `acts`.
fn guess(
    changed: &HustleView,
    forecaster: &mut Forecaster,
    own: &Strength,
    acts: impl Fn(Venue) -> bool,
) -> Strength {
    let mut best = Best::new();
    for &venue in changed.venues() {
        best.consider(own.shares[venue] + f32::from(acts(venue)), venue);
    }
    forecaster.guess(
        changed,
        own,
        best.choice().unwrap_or(Venue::Chinchiro),
        acts,
    )
}
