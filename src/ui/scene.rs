//! All that a screen may know of the run. It never holds the [`Run`] itself, so no screen can show
//! a hidden card.

use std::cell::{OnceCell, RefCell};
use std::collections::{BTreeSet, HashMap};
use std::time::Duration;

use super::history::{Stake, Stakes};
use super::look::Look;
use super::motion::{Counter, Glow, Timer};
use crate::rules::books::Books;
use crate::rules::nudge::Nudges;
use crate::rules::seen::NudgeOdds;
use crate::rules::tables::LEAST_STAKE;
use crate::rules::tables::blackjack::odds::Advice;
use crate::rules::{
    Ending, Event, Limits, Move, Opponent, Refusal, Run, Seen, Setup, Table, Verb, Won,
};
use crate::store::Settings;
use crate::text::{Phrase, names, say};

/// The run at one moment, as the player may see it.
#[derive(Debug, Clone)]
pub struct Snapshot {
    seen: Seen,
    books: Books,
    offers: Vec<(Verb, Result<Move, Refusal>)>,
}

impl Snapshot {
    pub fn of(run: &Run) -> Self {
        let offers = Verb::all().map(|verb| (verb, run.offer(verb))).collect();
        Self {
            seen: run.seen(),
            books: run.books().clone(),
            offers,
        }
    }

    pub fn seen(&self) -> &Seen {
        &self.seen
    }
}

/// An event that is being played back.
#[derive(Debug, Clone)]
pub struct Playing {
    pub event: Event,
    pub timer: Timer,
}

/// A figure that the status panel shows for a game not played for money.
#[derive(Debug, Clone)]
pub struct Stat {
    pub label: Phrase,
    pub value: Phrase,
}

impl Stat {
    pub fn new(label: Phrase, value: Phrase) -> Self {
        Self { label, value }
    }
}

/// What becomes of a run's moves.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Keeping {
    Saved,
    /// They are a recording's.
    Replayed,
    /// They are the player's, and are forgotten.
    Practice,
}

#[derive(Debug, Clone)]
pub struct Scene {
    /// The run as it is shown, which during playback is as it was before the action.
    pub seen: Seen,
    pub books: Books,
    offers: Vec<(Verb, Result<Move, Refusal>)>,
    pub setup: Setup,
    pub settings: Settings,
    pub look: Look,
    pub playing: Option<Playing>,
    /// The flash or sting of the round just settled.
    pub glow: Option<Glow>,
    /// The events of the charms and rules that acted on the last action.
    pub fired: Vec<Event>,
    /// How a game not played for money stood when it ended.
    pub last_stats: Vec<Stat>,
    pub cash: Counter,
    pub debt: Counter,
    /// What the last action added to the cash, counting a stake on the table as still the player's.
    pub gained: Won,
    pub keeping: Keeping,
    /// The feats that other runs had done. It is known only once this one has ended.
    pub feats_before: Option<BTreeSet<String>>,
    pub(super) stakes: Stakes,
    solved: Solved,
}

/// What has been worked out from a scene's `seen`. At blackjack it is too dear to do for every frame.
#[derive(Debug, Clone, Default)]
struct Solved {
    advice: OnceCell<Advice>,
    nudge_odds: RefCell<HashMap<Nudges, Option<NudgeOdds>>>,
}

impl Scene {
    pub fn new(run: &Run, settings: Settings, look: Look) -> Self {
        let Snapshot {
            seen,
            books,
            offers,
        } = Snapshot::of(run);
        Self {
            cash: Counter::at(seen.purse.cash),
            debt: Counter::at(seen.purse.debt),
            seen,
            books,
            offers,
            setup: run.setup(),
            settings,
            look,
            playing: None,
            glow: None,
            fired: Vec::new(),
            last_stats: Vec::new(),
            gained: Won::ZERO,
            keeping: Keeping::Saved,
            feats_before: None,
            stakes: Stakes::default(),
            solved: Solved::default(),
        }
    }

    /// Whether `verb` may be played, or else why not.
    pub fn offer(&self, verb: Verb) -> Result<Move, Refusal> {
        self.offers
            .iter()
            .find(|(offered, _)| *offered == verb)
            .map_or(Err(Refusal::NotHere), |(_, offer)| *offer)
    }

    /// What the ending is called. Between two people at one keyboard, nobody is "you".
    pub fn ending_name(&self, ending: Ending) -> Phrase {
        let opponent = self.seen.marble().map(|game| game.opponent);
        match (opponent, ending) {
            (Some(Opponent::Human), Ending::Won) => say!("ending-player", number = 1),
            (Some(Opponent::Human), Ending::Lost) => say!("ending-player", number = 2),
            _ => names::ending(ending),
        }
    }

    pub fn has_money(&self) -> bool {
        self.seen.has_money
    }

    /// The stake that `table` opens on: the last one, or at first a small one. Once the cash would
    /// clear the debt it is the least, so that no stray Enter gambles a won run away.
    pub fn last_stake(&self, table: Table) -> Won {
        const STEP: Won = Won(500);
        if self.seen.purse.clears_debt() {
            return LEAST_STAKE;
        }
        match (self.stakes.at(table), self.seen.in_force.status(table)) {
            (Some(Stake::Of(stake)), _) => stake,
            (Some(Stake::Top), Some(status)) => status.stakes.most,
            // A two-hundredth of the cash, as a roll can lose several stakes.
            (None, Some(_)) => STEP * (self.seen.purse.cash.0 / 200 / STEP.0).max(1),
            (_, None) => Won(1_000),
        }
    }

    pub fn limits(&self, verb: Verb) -> Option<Limits> {
        self.offer(verb).ok()?.limits
    }

    /// On the hand in play. It has no moves if there is none.
    pub fn blackjack_advice(&self) -> &Advice {
        self.solved.advice.get_or_init(|| {
            let round = self.seen.blackjack();
            round.map_or_else(Advice::default, |round| self.seen.advise(round))
        })
    }

    /// What the round is worth with these nudges. `None` if they cannot be made, and at poker.
    pub fn nudge_odds(&self, nudges: Nudges) -> Option<NudgeOdds> {
        let work_out = || self.seen.in_force.nudge_odds(nudges, self.seen.purse.cash);
        let mut known = self.solved.nudge_odds.borrow_mut();
        *known.entry(nudges).or_insert_with(work_out)
    }

    pub(super) fn catch_up(&mut self, latest: Snapshot) {
        let in_hand = |seen: &Seen| seen.purse.cash + seen.purse.staked;
        self.gained = in_hand(&latest.seen) - in_hand(&self.seen);
        self.cash.count_to(latest.seen.purse.cash);
        self.debt.count_to(latest.seen.purse.debt);
        self.seen = latest.seen;
        self.books = latest.books;
        self.offers = latest.offers;
        self.solved = Solved::default();
    }

    /// Moves on the effects that run beside play without holding it up.
    pub(super) fn tick(&mut self, passed: Duration) {
        self.cash.timer.tick(passed);
        self.debt.timer.tick(passed);
        self.glow.take_if(|glow| {
            glow.timer.tick(passed);
            glow.timer.is_done()
        });
    }

    pub(super) fn is_moving(&self) -> bool {
        self.playing.is_some()
            || self.glow.is_some()
            || !self.cash.timer.is_done()
            || !self.debt.timer.is_done()
    }
}
