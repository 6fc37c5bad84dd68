//! Values whole builds, by rehearsing nights at every table.

use std::rc::Rc;

use super::prospects::nights_left;
use super::rehearsal::{Rehearsal, replay};
use super::sample::Sample;
use super::samples::Samples;
use super::settings;
use super::side_effects::{CharmChange, Reacting, SideEffects};
use super::skill::table_skill;
use super::strength::{Rehearsed, Strength, aged};
use crate::rules::modes::hustle::judge::Judge;
use crate::rules::modes::hustle::state::{HeldCharm, Night, Stage};
use crate::rules::modes::hustle::{ByVenue, HustleView, Venue};
use crate::rules::scoring::{Moment, Occasion};
use crate::rules::{Day, Seed};
use crate::sim::hustle::plan::{Plan, Seating, share};

/// The part of the nights that the best table gets, the next best, and so on.
const ROTATION: [f32; 5] = [0.33, 0.28, 0.2, 0.12, 0.07];
/// The same for a player who moves only when a boss makes them.
const ONE_TABLE: [f32; 5] = [0.8, 0.08, 0.05, 0.04, 0.03];
/// How often each of these comes, in a night.
const MOMENTS: [(Moment, f32); 11] = [
    (Moment::Trick, 0.2),
    (Moment::Cheat, 0.8),
    (Moment::JobDone, 0.35),
    (Moment::Record, 0.3),
    (Moment::BossBeaten, 0.22),
    (Moment::BossMissed, 0.11),
    (Moment::Pass, 0.03),
    (Moment::Collection, 0.33),
    (Moment::Purchase, 1.4),
    (Moment::Sale, 0.3),
    (Moment::Reroll, 0.7),
];
/// Growth and wear are reckoned this far into the nights that are left, and no further than this.
const LATER: f32 = 0.6;
const LATEST: f32 = 12.0;
/// At how many of the best tables they are reckoned.
const AGED_TABLES: usize = 2;
/// How much the later income counts beside today's.
const LATER_WEIGHT: f32 = 0.75;
/// How much the old samples count beside the new, in what a table is taken to pay.
const OLD_SAMPLES_WEIGHT: f32 = 0.5;
/// What a charm on the wish list is taken to add to the level.
const WISH: f32 = 0.5;
/// The tips that a player is taken to hold, and the heat of each other table.
const USUAL_TIPS: u32 = 15;
const USUAL_HEAT: u8 = 2;

pub struct Appraiser {
    pub plan: Plan,
    samples: Samples,
    /// What each table's takes are multiplied by, to allow for the luck of its samples and for
    /// [`table_skill`].
    pub corrections: ByVenue<f32>,
}

/// The same build on a working morning, with nothing left of today's accidents.
pub fn ordinary(view: &HustleView) -> HustleView {
    let mut view = view.clone();
    let game = &mut view.game;
    if game.is_showdown() {
        game.day = Day(game.day.0 - 1);
    }
    game.stage = Stage::Street;
    game.heat.0.fill(USUAL_HEAT);
    game.last_played = ByVenue::default();
    game.tips = USUAL_TIPS;
    view
}

impl Appraiser {
    pub fn new(plan: Plan, luck: Seed) -> Self {
        Self {
            plan,
            samples: Samples::new(luck),
            corrections: ByVenue(Venue::ALL.map(table_skill)),
        }
    }

    /// Forgets the samples, whose plays were picked for an older build. What they showed each
    /// table to be worth, in the `old` strength of `view`, is not wholly forgotten.
    pub fn deal_anew(&mut self, view: &HustleView, old: &Strength, luck: Seed) {
        self.samples = Samples::new(luck);
        for &venue in view.venues() {
            self.corrections[venue] = table_skill(venue);
            let new = self.rehearse(view, venue).night.take;
            let ratio = (old.takes[venue] + 1.0) / (new + 1.0);
            self.corrections[venue] *= ratio.clamp(0.2, 5.0).powf(OLD_SAMPLES_WEIGHT);
        }
    }

    /// With no trick in play.
    pub fn samples(&mut self, view: &HustleView, venue: Venue) -> &mut [Sample] {
        let batch = self
            .samples
            .find(view, &view.rulebook_at(view.purse, venue), venue);
        self.samples.get(batch)
    }

    /// A night at `venue`, under any twist that `view` has there.
    pub fn rehearse(&mut self, view: &HustleView, venue: Venue) -> Rehearsed {
        let mut judge = Judge::new(view, view.purse, &Night::new(venue));
        let batch = self.samples.find(view, &judge.book, venue);
        let mut rehearsal = Rehearsal {
            reacting: Reacting::new(&judge.book, &view.content),
            judge: &mut judge,
            nerve: self.plan.nerve,
        };
        let (mut night, played) = rehearsal.play(self.samples.get(batch));
        night.take *= self.corrections[venue];
        Rehearsed {
            night,
            batch,
            played,
        }
    }

    /// `view` should be [`ordinary`].
    pub fn strength(&mut self, view: &HustleView) -> Strength {
        let mut rehearsed = ByVenue::<Rehearsed>::default();
        for &venue in view.venues() {
            rehearsed[venue] = self.rehearse(view, venue);
        }
        self.add_up(view, rehearsed)
    }

    /// A quick guess for a build that is much `like` another, from rehearsing at `venue` alone.
    /// The tables that are `alike` are taken to change as that one does.
    pub fn guess(
        &mut self,
        view: &HustleView,
        like: &Strength,
        venue: Venue,
        alike: impl Fn(Venue) -> bool,
    ) -> Strength {
        let new = self.rehearse(view, venue);
        let old = like.rehearsed[venue].night;
        let mut rehearsed = ByVenue::<Rehearsed>::default();
        for other in Venue::ALL {
            let mut night = like.rehearsed[other].night;
            night.side_effects.charms = new.night.side_effects.charms;
            if alike(other) {
                night.take *= (new.night.take + 1.0) / (old.take + 1.0);
                night.side_effects.tips += new.night.side_effects.tips - old.side_effects.tips;
            }
            rehearsed[other].night = night;
        }
        rehearsed[venue] = new;
        self.add_up(view, rehearsed)
    }

    fn add_up(&mut self, view: &HustleView, rehearsed: ByVenue<Rehearsed>) -> Strength {
        let takes = ByVenue(Venue::ALL.map(|venue| rehearsed[venue].night.take));
        let shares = self.shares(&takes);
        let book = view.book();
        let mut nightly = SideEffects::default();
        for venue in Venue::ALL {
            nightly.add_all(&rehearsed[venue].night.side_effects, shares[venue]);
        }
        let reacting = Reacting::new(&book, &view.content);
        for (moment, often) in MOMENTS {
            let occasion = Occasion::Moment(moment);
            nightly.add(&reacting, occasion, &book.facts, often);
        }
        let income: f32 = Venue::ALL.map(|it| takes[it] * shares[it]).iter().sum();
        let charms = view.build.charms.iter();
        let wishes = charms.filter(|held| self.plan.wishes.contains(&held.id));
        let mut strength = Strength {
            takes,
            shares,
            income,
            level: income.max(1.0).ln() + settings::gain(&book) + WISH * wishes.count() as f32,
            tips: nightly.tips + settings::tips(&book),
            rehearsed: Rc::new(rehearsed),
        };
        strength.level += LATER_WEIGHT * self.ageing(view, &strength, &nightly.charms);
        strength
    }

    /// By how much the logarithm of income would rise if the plays behind `strength`, which is of
    /// `view`, were scored with these charms. Only so many of the best `tables` are looked at.
    pub fn gain_with(
        &mut self,
        view: &HustleView,
        strength: &Strength,
        row: &[HeldCharm],
        tables: usize,
    ) -> f32 {
        let mut other = view.clone();
        other.game.build.charms = row.to_vec();
        let mut venues = Venue::ALL;
        venues.sort_by(|one, next| strength.shares[*next].total_cmp(&strength.shares[*one]));
        let mut before = 1.0;
        let mut after = 1.0;
        let is_rehearsed = |venue: &Venue| !strength.rehearsed[*venue].played.is_empty();
        for venue in venues.into_iter().filter(is_rehearsed).take(tables) {
            let Rehearsed { batch, played, .. } = &strength.rehearsed[venue];
            let mut judge = Judge::new(&other, view.purse, &Night::new(venue));
            let share = strength.shares[venue];
            before += share * played.iter().map(|it| it.weight * it.pay).sum::<f32>();
            after += share * replay(&mut judge, self.samples.get(*batch), played);
        }
        (after / before).ln()
    }

    /// What growth and wear will add to the logarithm of income.
    fn ageing(&mut self, view: &HustleView, strength: &Strength, changes: &[CharmChange]) -> f32 {
        if changes
            .iter()
            .all(|change| *change == CharmChange::default())
        {
            return 0.0;
        }
        let nights = (nights_left(view) * LATER).min(LATEST);
        let charms = view.build.charms.iter().zip(changes);
        let older = charms.filter_map(|(held, change)| aged(*held, *change, nights, &view.content));
        self.gain_with(view, strength, &older.collect::<Vec<_>>(), AGED_TABLES)
    }

    fn shares(&self, takes: &ByVenue<f32>) -> ByVenue<f32> {
        let liking = |venue: Venue| takes[venue] * share(self.plan.leanings[venue]);
        let mut order = Venue::ALL;
        order.sort_by(|one, other| liking(*other).total_cmp(&liking(*one)));
        let parts = match self.plan.seating {
            Seating::Anywhere => ROTATION,
            Seating::Favourite => ONE_TABLE,
        };
        let mut shares = ByVenue::default();
        for (venue, part) in order.into_iter().zip(parts) {
            shares[venue] = part;
        }
        shares
    }
}
