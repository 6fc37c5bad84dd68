//! Sitting down, what a round leaves behind it, and the two ways that a night ends.

use crate::rules::action::PieceSet;
use crate::rules::modes::hustle::content::{Content, Lasting};
use crate::rules::modes::hustle::event::{HustleEvent, HustleTurn, TipReason};
use crate::rules::modes::hustle::judge::Preview;
use crate::rules::modes::hustle::state::{
    Hustle, JobProgress, Night, PrizeReason, Showdown, Stage, UsedTrick,
};
use crate::rules::modes::hustle::venue::Venue;
use crate::rules::purse::Purse;
use crate::rules::scoring::{Moment, Setting, Shape};
use crate::rules::{Percent, Refusal, Won};

impl Hustle {
    /// A night at `venue`, as it would begin.
    pub fn night_at(&self, venue: Venue) -> Night {
        let mut night = Night::new(venue);
        night.job = self.jobs[venue].map(|id| JobProgress { id, count: 0 });
        if venue.set() == PieceSet::Deck {
            night.pile.cards = self.build.kit.deck.clone();
        }
        night
    }

    /// How much of the take being caught now would lose.
    pub fn lost_if_caught(&self, purse: Purse) -> Won {
        let saved = self.rulebook(purse).percent(Setting::SavedTake);
        purse.staked - purse.staked.times(saved.into())
    }

    pub(super) fn sit(&mut self, turn: &mut HustleTurn, venue: Venue) -> Result<(), Refusal> {
        self.stage = Stage::Night(Box::new(self.night_at(venue)));
        turn.tell(HustleEvent::Sat(venue));
        self.react_to(turn, Moment::SitDown);
        self.deal(turn)
    }

    pub(super) fn walk_away(&mut self, turn: &mut HustleTurn) -> Result<(), Refusal> {
        let night = self.night().ok_or(Refusal::NotAtTable)?.clone();
        let book = self.rulebook(*turn.purse);
        let rounds_left = book.facts.rounds_left;
        self.pocket_take(turn, night.venue, false);
        self.tip(turn, TipReason::Risks, night.tips);
        if let Some(progress) = night.job {
            let job = self.content.jobs[progress.id].clone();
            if progress.is_done(&job, rounds_left) {
                turn.tell(HustleEvent::JobDone(progress.id));
                self.tip(turn, TipReason::Job, job.tips);
                if let Some(ware) = job.gift {
                    self.give(turn, PrizeReason::Job, ware);
                }
                self.react_to(turn, Moment::JobDone);
            }
        }
        self.react_to(turn, Moment::WalkAway);
        self.end_night(turn, night.venue);
        Ok(())
    }

    pub(super) fn be_caught(
        &mut self,
        turn: &mut HustleTurn,
        preview: Box<Preview>,
    ) -> Result<(), Refusal> {
        let night = self.night().ok_or(Refusal::NotAtTable)?;
        let venue = night.venue;
        let lost_tips = night.tips;
        let lost = self.lost_if_caught(*turn.purse);
        turn.purse.staked -= lost;
        self.standing.caught = self.standing.caught.saturating_add(1);
        turn.tell(HustleEvent::Caught {
            venue,
            lost,
            lost_tips,
            preview,
        });
        self.react_to(turn, Moment::Caught);
        self.pocket_take(turn, venue, true);
        self.end_night(turn, venue);
        Ok(())
    }

    /// Also pays the tips that every night brings.
    fn pocket_take(&mut self, turn: &mut HustleTurn, venue: Venue, was_caught: bool) {
        let book = self.rulebook(*turn.purse);
        let earned = self.tips / self.content.numbers.month.interest_per;
        let interest = earned.min(book.get(Setting::Interest));
        let night_tips = book.get(Setting::NightTips);
        let record_tips = book.get(Setting::RecordTips);
        let target = self.target(*turn.purse);
        let record = self.record_to_break(*turn.purse, venue);
        let limit = self.table_limit();

        let take = std::mem::take(&mut turn.purse.staked);
        turn.purse.cash += take;
        self.stretch.takes[venue] += take;
        turn.tell(HustleEvent::Left {
            venue,
            take,
            was_caught,
        });
        if self.is_last_night() {
            if let Showdown::Baek { won, taken, .. } = &mut self.stretch.showdown {
                *won += take.min(limit);
                *taken += take;
            }
            return;
        }
        self.records[venue] = self.records[venue].max(take);
        if record.is_some_and(|record| take > record) {
            self.tip(turn, TipReason::Record, record_tips);
            self.react_to(turn, Moment::Record);
        }
        self.tip(turn, TipReason::Night, night_tips);
        self.tip(turn, TipReason::Interest, interest);
        if let (Some(boss), Some(target)) = (self.twist_at(venue), target) {
            let is_won = take >= target;
            turn.tell(HustleEvent::ShowdownOver { boss, is_won });
            if is_won {
                self.award(turn, PrizeReason::BossBeaten);
                self.react_to(turn, Moment::BossBeaten);
            } else {
                self.award(turn, PrizeReason::BossMissed);
                self.react_to(turn, Moment::BossMissed);
            }
        }
    }

    fn end_night(&mut self, turn: &mut HustleTurn, venue: Venue) {
        self.played_today.push(venue);
        self.stage = Stage::Street;
        if self.is_last_night() && !self.is_baek_done(turn) {
            return;
        }
        if self.is_showdown() {
            self.collect(turn);
        }
        if turn.ending().is_none() {
            self.open_shop(turn);
        }
    }

    /// He is, once every table is played or there is nothing left to win.
    fn is_baek_done(&self, turn: &HustleTurn) -> bool {
        self.played_today.len() >= self.last_tables()
            || (self.can_pay(*turn.purse) && self.has_won_the_book())
    }
}

impl Night {
    /// Clears the table after the round that `preview` was of.
    pub fn end_round(&mut self, preview: &Preview, is_won: bool, content: &Content) {
        let appraisal = preview.appraisal;
        let shape = appraisal.shape.filter(|_| is_won);
        if let Some(top) = self.tabletop.take()
            && self.venue == Venue::Poker
        {
            let kept = (0..top.pieces.len()).filter(|place| !appraisal.play.picks.has(*place));
            self.hand = kept.map(|place| top.pieces[place].piece).collect();
        }
        if self.venue == Venue::Chinchiro {
            self.redraws = 0;
        }
        self.rounds_played = self.rounds_played.saturating_add(1);
        self.free_heat_spent = self.free_heat_spent.saturating_add(appraisal.free_heat);
        let is_between = self.venue == Venue::Wolnam && shape == Some(Shape::Run);
        self.streak = if is_between {
            self.streak.saturating_add(1)
        } else {
            0
        };
        self.tricks.retain(|used| match used {
            UsedTrick::Trick(id) => content.tricks[*id].lasts == Lasting::Night,
            UsedTrick::Cheat => false,
        });
        let Some(shape) = shape else { return };
        self.shapes_scored = self.shapes_scored.with(shape);
        self.last_shape = Some(shape);
        self.getaways = self
            .getaways
            .saturating_add((appraisal.risk > Percent::ZERO).into());
        self.tips = self.tips.saturating_add(appraisal.tips);
        if let Some(job) = &mut self.job {
            job.count = job.count.saturating_add(preview.counts_for_job.into());
        }
    }
}
