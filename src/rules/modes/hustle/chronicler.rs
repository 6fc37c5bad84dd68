//! Keeps the [`Chronicle`] from the events of each move, as the books are kept from them.

use super::content::{Beat, Circumstance, Cue, Feat};
use super::event::{HustleEvent, TipReason, TurnEvent};
use super::state::{Chronicle, Hustle, Tabletop, UsedTrick};
use super::view::HustleView;
use crate::rules::scoring::{Facts, Occasion, Round};
use crate::rules::{Ending, Percent, Won};

/// One thing that happened, with all that a beat can ask of it.
struct Happening<'a> {
    cue: Cue,
    before: &'a HustleView,
    facts: Facts,
    round: Option<&'a Round>,
    /// The round's pay, or the take that was pocketed or lost.
    worth: Won,
    /// Cash and the take, as it happened.
    holding: Won,
    matches: u8,
    has_the_book: bool,
}

impl Hustle {
    /// `events` and any `ending` are those of the move that led here from `before`.
    pub(super) fn update_chronicle(
        &mut self,
        before: &HustleView,
        events: &[TurnEvent],
        ending: Option<Ending>,
    ) {
        let mut happening = Happening {
            cue: Cue::Win,
            before,
            facts: before.book().facts,
            round: None,
            worth: Won::ZERO,
            holding: before.purse.cash + before.take(),
            matches: 0,
            has_the_book: self.has_won_the_book(),
        };
        for event in events {
            let TurnEvent::Hustle(event) = event else {
                continue;
            };
            if let Some(cue) = cue(event) {
                happening.update(cue, event);
                self.chronicle.note(&happening);
            }
            happening.holding += event.payment().map_or(Won::ZERO, |it| it.amount);
        }
        match ending {
            Some(ending) if ending.is_win() => {
                happening.cue = Cue::Win;
                self.chronicle.note(&happening);
            }
            Some(_) => self.chronicle.end_stretch(),
            None => {}
        }
    }
}

#[expect(clippy::wildcard_enum_match_arm, reason = "no feat waits for the rest")]
fn cue(event: &HustleEvent) -> Option<Cue> {
    Some(match *event {
        HustleEvent::Sat(_) => Cue::SitDown,
        HustleEvent::Settled { is_won: true, .. } => Cue::Round,
        HustleEvent::Caught { .. } => Cue::Caught,
        HustleEvent::Left { was_caught, .. } if !was_caught => Cue::WalkAway,
        HustleEvent::TrickUsed(UsedTrick::Trick(_)) => Cue::Trick,
        HustleEvent::TrickUsed(UsedTrick::Cheat) => Cue::Cheat,
        HustleEvent::JobDone(_) => Cue::JobDone,
        HustleEvent::Tips(TipReason::Record, _) => Cue::Record,
        HustleEvent::ShowdownOver { is_won: true, .. } => Cue::BossBeaten,
        HustleEvent::ShowdownOver { is_won: false, .. } => Cue::BossMissed,
        HustleEvent::Collected(_) => Cue::Collection,
        HustleEvent::PromiseKept(_) => Cue::PromiseKept,
        HustleEvent::Forfeited(_) => Cue::PromiseBroken,
        HustleEvent::Skipped => Cue::Skip,
        HustleEvent::Gained { item, price, .. } if price.is_some() => Cue::Buy(item.ware()),
        HustleEvent::Sold(..) => Cue::Sale,
        HustleEvent::Passed => Cue::Pass,
        HustleEvent::PuzzleEnded { is_won: true } => Cue::PuzzleWon,
        HustleEvent::LotteryDecided { .. } => Cue::Draw,
        _ => return None,
    })
}

impl<'a> Happening<'a> {
    #[expect(clippy::wildcard_enum_match_arm, reason = "the rest have no figures")]
    fn update(&mut self, cue: Cue, event: &'a HustleEvent) {
        self.cue = cue;
        match event {
            HustleEvent::Sat(venue) => {
                self.facts = self.before.rulebook_at(self.before.purse, *venue).facts;
            }
            HustleEvent::Settled { net, preview, .. } => {
                let lying = self.before.judge().zip(self.before.tabletop());
                let play = preview.appraisal.play;
                let facts = lying.and_then(|(judge, top)| judge.facts_of(top, play).ok());
                self.facts = facts.unwrap_or(self.facts);
                self.round = preview.round.as_ref();
                self.worth = *net;
            }
            HustleEvent::Caught { lost, .. } => self.worth = *lost,
            HustleEvent::Left { take, .. } => self.worth = *take,
            HustleEvent::LotteryDecided { matches, .. } => {
                self.matches = matches.iter().copied().max().unwrap_or(0);
            }
            _ => {}
        }
    }

    fn matches_beat(&self, beat: &Beat) -> bool {
        let occasion = self.round.map_or(Occasion::Always, Occasion::Scored);
        beat.cue == self.cue
            && occasion.meets(&beat.conditions, &self.facts)
            && beat.circumstances.iter().all(|it| self.is_in(*it))
    }

    fn is_in(&self, circumstance: Circumstance) -> bool {
        let game = self.before;
        let share = |share: Percent| game.instalment().times(share.into());
        match circumstance {
            Circumstance::LastNight => game.is_last_night(),
            Circumstance::Tier(least) => game.start.tier_number() >= least,
            Circumstance::Challenge => game.start.challenge.is_some(),
            Circumstance::Daily => game.start.is_daily,
            Circumstance::Worth(least) => self.worth >= share(least),
            Circumstance::Holding(most) => self.holding <= share(most),
            Circumstance::Doubled => game.tabletop().is_some_and(Tabletop::is_doubled),
            Circumstance::Matches(least) => self.matches >= least,
            Circumstance::Book => self.has_the_book,
        }
    }

    /// How many beats of `feat` have been played after this, if so many had been before it.
    fn beats_after(&self, feat: &Feat, played: u8) -> u8 {
        let Some(next) = feat.beats.get(usize::from(played)) else {
            return played;
        };
        if self.matches_beat(next) {
            played + 1
        } else if feat.unless.iter().any(|beat| self.matches_beat(beat)) {
            self.matches_beat(&feat.beats[0]).into()
        } else {
            played
        }
    }
}

impl Chronicle {
    fn note(&mut self, happening: &Happening) {
        let feats = happening.before.content.feats.iter();
        for ((feat, played), furthest) in feats.zip(&mut self.beats).zip(&mut self.furthest) {
            *played = happening.beats_after(feat, *played);
            *furthest = (*played).max(*furthest);
        }
        self.current.was_caught |= happening.cue == Cue::Caught;
        self.current.beat_boss |= happening.cue == Cue::BossBeaten;
        if happening.cue == Cue::Collection {
            self.current.beat_boss |= happening.has_the_book;
            self.current.is_paid = true;
            self.end_stretch();
        }
    }

    fn end_stretch(&mut self) {
        self.stretches.push(std::mem::take(&mut self.current));
    }
}
