//! The start of the run, of each stretch and of each day.

use crate::rules::chance::{Chance, Stream};
use crate::rules::modes::hustle::content::{Boss, Edition, Id, Job, acts_wholly_at, can_be_met_at};
use crate::rules::modes::hustle::event::{HustleEvent, HustleTurn};
use crate::rules::modes::hustle::start::HustleStart;
use crate::rules::modes::hustle::state::{
    Build, Chronicle, HeldCharm, Hustle, Kit, Showdown, Stage, Standing, Stretch,
};
use crate::rules::modes::hustle::venue::{ByVenue, Venue};
use crate::rules::scoring::{Setting, Shape, Ware};
use crate::rules::town::{Morning, OPENING_DEBT};
use crate::rules::{Day, Won};

impl Hustle {
    /// On the first morning, with the loan already signed.
    pub(in crate::rules) fn open(
        turn: &mut HustleTurn,
        start: HustleStart,
        content: Edition,
    ) -> Self {
        turn.purse.cash = content.numbers.month.cash;
        turn.purse.debt = OPENING_DEBT;
        let background = &content.backgrounds[start.background];
        let challenge = start.challenge.map(|id| &content.challenges[id]);
        let pieces = challenge.map_or(background.kit.clone(), |it| it.kit.or(&background.kit));
        let mut build = Build::new(Kit::new(&content.numbers, &pieces));
        for name in challenge.iter().flat_map(|it| &it.charms) {
            let charm = content.charms.named(name);
            build
                .charms
                .extend(charm.map(|id| HeldCharm::new(id, &content)));
        }
        let venue = Venue::Chinchiro;
        let mut game = Self {
            start,
            day: Day::FIRST,
            stage: Stage::Street,
            stretch: Stretch::new(
                0,
                Showdown::Boss {
                    boss: Id::FIRST,
                    venue,
                },
            ),
            build,
            tips: background.tips + challenge.map_or(0, |it| it.tips),
            heat: ByVenue::default(),
            records: ByVenue::default(),
            last_played: ByVenue::default(),
            played_today: Vec::new(),
            jobs: ByVenue::default(),
            prizes: Vec::new(),
            tickets: Vec::new(),
            sleeve: venue.highest(),
            last_shape: Shape::Pair,
            bosses_met: Vec::new(),
            answers: Vec::new(),
            standing: Standing::default(),
            chronicle: Chronicle::new(&content),
            content,
        };
        game.begin_stretch(turn, game.venues()[0]);
        game.post_jobs(turn);
        game
    }

    pub(super) fn sleep(&mut self, turn: &mut HustleTurn) {
        self.pass_night(turn);
        self.wake(turn);
    }

    /// The nights that are slept through earn nothing. A lottery draw on the way still wakes the
    /// player.
    pub(super) fn skip(&mut self, turn: &mut HustleTurn) {
        turn.tell(HustleEvent::Skipped);
        self.pass_night(turn);
        while !self.is_showdown() && !self.has_draw() {
            self.pass_night(turn);
        }
        self.wake(turn);
    }

    pub(super) fn promise_more(&mut self, turn: &mut HustleTurn) {
        let promised = self.raise_amount(turn.purse.cash);
        self.stretch.raised_to = Some(promised);
        turn.tell(HustleEvent::Raised(promised));
    }

    pub(super) fn has_draw(&self) -> bool {
        self.day.has_draw() && !self.tickets.is_empty()
    }

    fn pass_night(&mut self, turn: &mut HustleTurn) {
        let book = self.rulebook(*turn.purse);
        let cooling = book.get_u8(Setting::Cooling);
        let own_cooling = book.get_u8(Setting::OwnCooling);
        for venue in Venue::ALL {
            let was_played = self.played_today.contains(&venue);
            let cools = if was_played { own_cooling } else { cooling };
            self.heat[venue] = self.heat[venue].saturating_sub(cools);
            if was_played {
                self.last_played[venue] = Some(self.day);
            }
        }
        self.played_today.clear();
        self.day = self.day.plus(1);
        turn.tell(Morning(self.day));
    }

    fn wake(&mut self, turn: &mut HustleTurn) {
        self.stage = Stage::Street;
        if self.day > self.stretch.last_day() {
            let venue = self.best_table();
            self.begin_stretch(turn, venue);
            turn.tell(HustleEvent::StretchBegan);
        }
        self.post_jobs(turn);
        self.begin_morning(turn);
    }

    /// The table that paid most in this stretch, other than the one that its boss sat at.
    fn best_table(&self) -> Venue {
        let is_new = |venue: &Venue| self.stretch.showdown.twist_at(*venue).is_none();
        let venues = self.venues().iter().copied().filter(is_new);
        let best = venues.rev().max_by_key(|venue| self.stretch.takes[*venue]);
        best.unwrap_or(self.venues()[0])
    }

    /// Its boss sits at `venue`, unless it is the last stretch.
    fn begin_stretch(&mut self, turn: &mut HustleTurn, venue: Venue) {
        let index = Stretch::index_of(self.day);
        let mut chance = turn.chance(Stream::Story);
        let showdown = if Stretch::last_day_of(index) == Day::LAST {
            let mut unused = self.bosses_met.clone();
            let twists = Venue::ALL.map(|venue| self.borrow_twist(venue, &mut unused, &mut chance));
            Showdown::Baek {
                twists: ByVenue(twists),
                won: Won::ZERO,
                taken: Won::ZERO,
            }
        } else {
            let boss = self.new_boss(index, venue, &mut chance);
            self.bosses_met.push(boss);
            Showdown::Boss { boss, venue }
        };
        self.stretch = Stretch::new(index, showdown);
        let outdo = self.content.numbers.month.outdo;
        self.stretch.least_target = self.records[venue].times(outdo.into());
        if self.has_ware(Ware::Favour) {
            let mut favours: Vec<_> = self.content.favours.ids().collect();
            favours.retain(|id| !self.build.favours.contains(id));
            self.stretch.favour = chance.choose(&favours);
        }
    }

    fn bosses_for(&self, venue: Venue) -> impl Iterator<Item = Id<Boss>> {
        let bosses = &self.content.bosses;
        bosses
            .ids()
            .filter(move |id| acts_wholly_at(&bosses[*id].abilities, venue))
    }

    fn new_boss(&self, stretch: usize, venue: Venue, chance: &mut Chance) -> Id<Boss> {
        if self.start.is_first_run && stretch == 0 {
            return Id::FIRST;
        }
        let is_due = |id: &Id<Boss>| usize::from(self.content.bosses[*id].from) <= stretch + 1;
        let mut bosses: Vec<_> = self.bosses_for(venue).filter(is_due).collect();
        if bosses.iter().any(|id| !self.bosses_met.contains(id)) {
            bosses.retain(|id| !self.bosses_met.contains(id));
        }
        chance.choose(&bosses).unwrap_or(Id::FIRST)
    }

    /// One of the `unused` if any fits `venue`, which is then used.
    fn borrow_twist(
        &self,
        venue: Venue,
        unused: &mut Vec<Id<Boss>>,
        chance: &mut Chance,
    ) -> Id<Boss> {
        let mut bosses: Vec<_> = self.bosses_for(venue).collect();
        if bosses.iter().any(|id| unused.contains(id)) {
            bosses.retain(|id| unused.contains(id));
        }
        let borrowed = chance.choose(&bosses).unwrap_or(Id::FIRST);
        unused.retain(|id| *id != borrowed);
        borrowed
    }

    fn post_jobs(&mut self, turn: &mut HustleTurn) {
        let count = self.rulebook(*turn.purse).get(Setting::Jobs) as usize;
        let mut chance = turn.chance(Stream::Jobs);
        let mut venues = self.venues().to_vec();
        chance.pick_to_front(&mut venues, count);
        self.jobs = ByVenue::default();
        for venue in venues.into_iter().take(count) {
            let jobs = &self.content.jobs;
            let is_open = |id: &Id<Job>| {
                let job = &jobs[*id];
                can_be_met_at(&job.conditions, venue)
                    && job.gift.is_none_or(|ware| self.has_ware(ware))
                    && !self.jobs.0.contains(&Some(*id))
            };
            let open: Vec<_> = jobs.ids().filter(is_open).collect();
            let job = chance.choose(&open);
            self.jobs[venue] = job.filter(|_| self.check_seat(venue).is_ok());
        }
    }
}
