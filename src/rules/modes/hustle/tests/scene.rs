//! A run of the tests' own edition, and the means to arrange it.

use super::{CONTENT, item, pieces, score};
use crate::rules::action::HustleAction;
use crate::rules::modes::hustle::content::Content;
use crate::rules::modes::hustle::judge::Appraisal;
use crate::rules::modes::hustle::state::{Dealt, Shelf, Showdown, Stage, Tabletop};
use crate::rules::modes::hustle::{
    ByVenue, Edition, Hustle, HustleEvent, HustleStart, HustleView, TipReason, Venue,
};
use crate::rules::purse::Purse;
use crate::rules::{Action, Day, Event, Mode, Places, Refusal, Run, Seed, Setup, Won};

#[derive(Clone)]
pub struct Scene {
    pub run: Run,
}

impl Scene {
    /// On the first morning, with no jobs.
    pub fn new() -> Self {
        let mut scene = Self::begun(HustleStart::default(), 1);
        scene.game().jobs = ByVenue::default();
        scene
    }

    pub fn begun(start: HustleStart, seed: u64) -> Self {
        let mut setup = Setup::new(Mode::Hustle, Seed(seed));
        setup.hustle = Some(start);
        let run = Run::with_content(setup, Some(Edition::newest().with(CONTENT.clone())));
        Self { run }
    }

    /// On the morning of `day`, with one won, no tips, no heat, no jobs and no table gone stale.
    pub fn on(day: u8) -> Self {
        let mut scene = Self::new();
        scene.idle_until(day);
        scene.purse().cash = Won(1);
        let game = scene.game();
        game.tips = 0;
        game.jobs = ByVenue::default();
        game.last_played = ByVenue::default();
        scene
    }

    /// Lives through the days before `day` with no nudge and no purchase, and is given what is due.
    pub fn idle_until(&mut self, day: u8) {
        loop {
            let view = self.view();
            if view.day == Day(day) && view.stage == Stage::Street && view.prize().is_none() {
                return;
            }
            self.purse().cash = view.due();
            let ways_on = [
                HustleAction::Pass,
                HustleAction::Choose(2),
                HustleAction::Leave,
                HustleAction::Sleep,
            ];
            let way_on = ways_on
                .into_iter()
                .find(|it| view.check(view.purse, *it).is_ok());
            self.play(way_on.unwrap_or_else(|| view.choices()[0].action));
        }
    }

    pub fn with_content(mut self, change: impl FnOnce(&mut Content)) -> Self {
        let mut content = CONTENT.clone();
        change(&mut content);
        self.game().content = Edition::newest().with(content);
        self
    }

    /// With these charms, tricks, lessons and favours.
    pub fn holding(mut self, ids: &str) -> Self {
        for id in ids.split_whitespace() {
            self.game().build.add(item(id), None, &CONTENT).unwrap();
        }
        self
    }

    /// With this boss waiting at `venue`.
    pub fn against(mut self, boss: &str, venue: Venue) -> Self {
        let boss = CONTENT.bosses.named(boss).unwrap();
        self.game().stretch.showdown = Showdown::Boss { boss, venue };
        self
    }

    /// At a pawnshop that has these items.
    pub fn shopping(mut self, ids: &str, tips: u32) -> Self {
        let offers = ids.split_whitespace().map(item).map(Some).collect();
        self.game().stage = Stage::Shop(Shelf { offers, rerolls: 0 });
        self.game().tips = tips;
        self
    }

    /// In the first round at `venue`, with these pieces on the table.
    pub fn at(mut self, venue: Venue, lying: &str) -> Self {
        self.play(HustleAction::Sit(venue.table()));
        self.lay(lying);
        self
    }

    pub fn dice(self, faces: &str) -> Self {
        self.at(Venue::Chinchiro, faces)
    }

    /// Puts these pieces on the table, none of them watched. Between rounds, it deals first.
    pub fn lay(&mut self, lying: &str) {
        if self.view().tabletop().is_none() {
            self.play(HustleAction::Deal);
        }
        let top = self.top();
        top.pieces = pieces(lying).into_iter().map(Dealt::from).collect();
        top.watched = Places::NONE;
    }

    /// Makes this the next card to be dealt.
    pub fn stack(&mut self, card: &str) {
        self.game().night_mut().unwrap().pile.next = Some(pieces(card)[0]);
    }

    /// Scores the round on the table, and walks away with `take` in place of what it paid.
    pub fn leave_with(&mut self, take: i64) -> Vec<HustleEvent> {
        while self.view().tabletop().is_some() {
            self.play(self.view().choices()[0].action);
        }
        self.purse().staked = Won(take);
        self.play(HustleAction::Leave)
    }

    pub fn game(&mut self) -> &mut Hustle {
        self.run.hustle_mut().0
    }

    pub fn purse(&mut self) -> &mut Purse {
        self.run.hustle_mut().1
    }

    pub fn top(&mut self) -> &mut Tabletop {
        self.game().night_mut().unwrap().tabletop.as_mut().unwrap()
    }

    pub fn view(&self) -> HustleView {
        self.run.seen().hustle().unwrap().clone()
    }

    pub fn numbers(&self) -> Vec<u8> {
        self.view().pieces().iter().map(|it| it.number).collect()
    }

    #[track_caller]
    pub fn play(&mut self, action: HustleAction) -> Vec<HustleEvent> {
        let events = self.run.apply(&Action::Hustle(action)).unwrap();
        let own = |event| match event {
            Event::Hustle(event) => Some(event),
            Event::Morning(_) | Event::Ended(_) => None,
            Event::Bank(_)
            | Event::Lottery(_)
            | Event::Wolnam(_)
            | Event::Blackjack(_)
            | Event::Poker(_)
            | Event::Marble(_)
            | Event::Settled(_)
            | Event::Campaign(_) => panic!("{event:?} is not the Hustle's"),
        };
        events.into_iter().filter_map(own).collect()
    }

    /// The same situation, with other luck to come.
    pub fn reseeded(&self, seed: u64) -> Self {
        let run = self.run.reseeded(Seed(seed));
        Self { run }
    }

    /// Plays `action` with the first luck under which some event `is_wanted`.
    #[track_caller]
    pub fn play_until(
        &mut self,
        action: HustleAction,
        is_wanted: impl Fn(&HustleEvent) -> bool,
    ) -> Vec<HustleEvent> {
        for seed in 0..1_000 {
            let mut trial = self.reseeded(seed);
            let events = trial.play(action);
            if events.iter().any(&is_wanted) {
                *self = trial;
                return events;
            }
        }
        panic!("{action:?} never comes to that");
    }

    /// Plays a round that wins and is not caught.
    #[track_caller]
    pub fn win(&mut self, action: HustleAction) -> Vec<HustleEvent> {
        self.play_until(action, |it| {
            matches!(it, HustleEvent::Settled { is_won: true, .. })
        })
    }

    #[track_caller]
    pub fn get_caught(&mut self, action: HustleAction) -> Vec<HustleEvent> {
        self.play_until(action, |it| matches!(it, HustleEvent::Caught { .. }))
    }

    /// Why `action` is refused. That must change nothing.
    #[track_caller]
    pub fn refusal(&self, action: HustleAction) -> Refusal {
        let mut trial = self.run.clone();
        let refusal = trial.apply(&Action::Hustle(action)).unwrap_err();
        assert_eq!(trial, self.run);
        refusal
    }

    #[track_caller]
    pub fn appraise(&self, action: HustleAction) -> Appraisal {
        let HustleAction::Score(play) = action else {
            panic!("{action:?} scores nothing");
        };
        self.view().preview(play).unwrap().appraisal
    }

    /// In won, for the pieces as they lie.
    #[track_caller]
    pub fn pays(&self) -> i64 {
        self.appraise(score(&[])).pays.0
    }
}

/// The tips among `events`, with what each was for.
pub fn tips(events: &[HustleEvent]) -> Vec<(TipReason, u32)> {
    let mut tips = Vec::new();
    for event in events {
        if let HustleEvent::Tips(reason, count) = *event {
            tips.push((reason, count));
        }
    }
    tips
}
