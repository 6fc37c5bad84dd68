//! Keeps the player's own build valued, as it changes.

use super::appraiser::{Appraiser, ordinary};
use super::order::arranged;
use super::prospects::{Forecast, nights_left, tip_gain};
use super::strength::Strength;
use crate::rules::modes::hustle::state::{Build, HeldCharm};
use crate::rules::modes::hustle::{ByVenue, HustleView, Venue};
use crate::sim::hustle::plan::Plan;
use crate::sim::hustle::rounds::Luck;

/// For how many stretches the same samples serve.
const SAMPLES_LAST: usize = 2;
/// How many growths are added to a charm, to see what one is worth.
const GROWTHS: u32 = 8;
const GROWTH_TABLES: usize = 2;
/// A growth counts for less than it adds today, since the charm will have grown anyway.
const GROWTH: f32 = 0.8;

pub struct Forecaster {
    pub appraiser: Appraiser,
    /// What the showdown's twist leaves of a take at each table.
    twists: ByVenue<f32>,
    /// The builds that have been appraised lately.
    known: Vec<Appraised>,
}

struct Appraised {
    /// With its charms in their best order.
    build: Build,
    strength: Strength,
}

impl Forecaster {
    pub fn new(plan: Plan, luck: &mut Luck) -> Self {
        Self {
            appraiser: Appraiser::new(plan, luck.seed()),
            twists: ByVenue::default(),
            known: Vec::new(),
        }
    }

    /// Deals new samples, and sizes the boss up.
    pub fn begin_stretch(&mut self, view: &HustleView, luck: &mut Luck) {
        let stretch = view.stretch.index;
        if stretch > 0 && stretch.is_multiple_of(SAMPLES_LAST) {
            let old = self.strength(view);
            self.appraiser.deal_anew(&ordinary(view), &old, luck.seed());
        }
        self.known.clear();
        let usual = self.strength(view).takes;
        let mut showdown = ordinary(view);
        showdown.game.day = view.stretch.last_day();
        for venue in Venue::ALL {
            let twist = view.stretch.showdown.twist_at(venue);
            let take = twist.map_or(0.0, |_| {
                self.appraiser.rehearse(&showdown, venue).night.take
            });
            self.twists[venue] = take / usual[venue].max(1.0);
        }
    }

    /// Of the player's own build.
    pub fn strength(&mut self, view: &HustleView) -> Strength {
        self.own(view).strength.clone()
    }

    /// The best order for the player's own charms.
    pub fn order(&mut self, view: &HustleView) -> &[HeldCharm] {
        &self.own(view).build.charms
    }

    /// Of another build, with its charms in their best order.
    pub fn strength_of(&mut self, view: &HustleView) -> Strength {
        self.appraise(view).strength.clone()
    }

    /// The same for much less work, and less surely: see [`Appraiser::guess`].
    pub fn guess(
        &mut self,
        view: &HustleView,
        own: &Strength,
        venue: Venue,
        alike: impl Fn(Venue) -> bool,
    ) -> Strength {
        let mut usual = ordinary(view);
        usual.game.build.charms = arranged(&usual, Some(own), &mut self.appraiser);
        self.appraiser.guess(&usual, own, venue, alike)
    }

    /// Whatever was appraised is forgotten once the player's own build is no longer among it.
    fn own(&mut self, view: &HustleView) -> &Appraised {
        if self.position(view).is_none() {
            self.known.drain(..self.known.len().saturating_sub(1));
        }
        self.appraise(view)
    }

    fn appraise(&mut self, view: &HustleView) -> &Appraised {
        let at = self.position(view).unwrap_or_else(|| {
            let mut usual = ordinary(view);
            let like = self.known.first().map(|known| &known.strength);
            usual.game.build.charms = arranged(&usual, like, &mut self.appraiser);
            let strength = self.appraiser.strength(&usual);
            self.known.push(Appraised {
                build: usual.game.build,
                strength,
            });
            self.known.len() - 1
        });
        &self.known[at]
    }

    fn position(&self, view: &HustleView) -> Option<usize> {
        let mut builds = self.known.iter();
        builds.rposition(|known| scores_alike(&known.build, &view.build))
    }

    pub fn forecast(&self, strength: &Strength) -> Forecast {
        Forecast {
            working: strength.income,
            showdown: ByVenue(Venue::ALL.map(|it| strength.takes[it] * self.twists[it])),
        }
    }

    /// What one growth of each charm is worth, in tips.
    pub fn growths(&mut self, view: &HustleView) -> Vec<f32> {
        let strength = self.strength(view);
        let usual = ordinary(view);
        let lasting = (nights_left(view) / 6.0).min(1.0);
        let in_tips = GROWTH * lasting / tip_gain(view, &self.appraiser.plan) / GROWTHS as f32;
        let worth = |slot: usize| {
            let mut row = view.build.charms.clone();
            if row[slot].source(&view.content).grown().is_none() {
                return 0.0;
            }
            row[slot].growth = row[slot].growth.saturating_add(GROWTHS);
            self.appraiser
                .gain_with(&usual, &strength, &row, GROWTH_TABLES)
                * in_tips
        };
        (0..view.build.charms.len()).map(worth).collect()
    }
}

/// Whatever the order of their charms.
fn scores_alike(one: &Build, other: &Build) -> bool {
    one.charms.len() == other.charms.len()
        && one.charms.iter().all(|held| other.charms.contains(held))
        && one.favours == other.favours
        && one.lessons == other.lessons
        && one.kit == other.kit
}
