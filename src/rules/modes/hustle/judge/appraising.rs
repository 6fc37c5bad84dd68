//! Puts nudges, reading and scoring together.

use std::cell::OnceCell;

use super::attempt::Attempt;
use super::cheating::{Cheating, Exposure};
use super::dealer::{DealerOdds, total};
use super::paying::pay;
use super::preview::{Appraisal, Cause, Preview, ShowStep};
use super::readings::{Reader, Reading};
use crate::rules::action::RoundPlay;
use crate::rules::modes::hustle::content::Job;
use crate::rules::modes::hustle::rulebook::{Owner, Rulebook};
use crate::rules::modes::hustle::state::{Hustle, Night, TableState, Tabletop};
use crate::rules::purse::Purse;
use crate::rules::scoring::{
    Facts, Occasion, Origin, Piece, Pieces, Placed, Rule, Scorer, Setting, Shape, Step, Tally,
};
use crate::rules::tables::blackjack::HandTotal;
use crate::rules::tables::poker::MOST_CARDS;
use crate::rules::{Nudges, Percent, Places, Refusal};

/// Judges any number of plays of one round.
///
/// ```text
/// let judge = Judge::new(&game, purse, night);
/// let pays = judge.appraise(tabletop, nudges.into())?.pays;
/// ```
#[derive(Debug, Clone)]
pub struct Judge<'a> {
    pub book: Rulebook<'a>,
    pub cheating: Cheating,
    /// What a point pays, in hundredths of a won.
    pub point: u64,
    pub(super) reader: Reader<'a>,
    scorer: Scorer<'a>,
    job: Option<&'a Job>,
    /// For each card that the dealer may show, by its pips, once it has been asked about.
    dealers: [OnceCell<Box<DealerOdds>>; 10],
}

/// What nudges must beat to draw a crowd.
#[derive(Debug, Clone, Copy, PartialEq, PartialOrd)]
pub(super) struct Baseline {
    pub points: u64,
    pub win_chance: f64,
}

impl<'a> Judge<'a> {
    pub fn new(game: &'a Hustle, purse: Purse, night: &Night) -> Self {
        let content = &*game.content;
        let book = Rulebook::new(game, purse, Some(night));
        let sources: Vec<_> = book.sources.iter().map(|(_, source)| *source).collect();
        let (charms, others) = sources.split_at(game.build.charms.len());
        let marks = content.marks.iter().map(|mark| &mark.abilities[..]);

        let mut point = content.numbers.points[&night.venue];
        let stale = game
            .is_stale(night.venue)
            .then(|| book.percent(Setting::StalePay));
        let shares = [
            content.tiers[game.start.tier].pay,
            book.percent(Setting::Pay),
        ];
        for share in shares.into_iter().chain(stale) {
            point = point.saturating_mul(share.0.into()) / 100;
        }
        Self {
            cheating: Cheating::new(&book, night, content),
            point,
            reader: Reader::new(game, night, book.rules),
            scorer: Scorer::new(charms, others, marks.collect()),
            job: night.job.map(|job| &content.jobs[job.id]),
            dealers: Default::default(),
            book,
        }
    }

    /// The figures of `play`, or why it would be refused.
    pub fn appraise(&self, top: &Tabletop, play: RoundPlay) -> Result<Appraisal, Refusal> {
        check_picks(top, play.picks)?;
        let attempt = self.attempt(top, play, &mut || self.baseline(top, play.picks))?;
        Ok(attempt.appraisal)
    }

    pub fn preview(&self, top: &Tabletop, play: RoundPlay) -> Result<Preview, Refusal> {
        let appraisal = self.appraise(top, play)?;
        let nudges = self.cheating.admit(top, play)?;
        let facts = self.facts_of(top, play)?;
        let lying = self.cheating.lay(top, nudges);
        let best = self.best_reading(top, &lying, play.picks, &facts);
        let mut preview = Preview {
            appraisal,
            lying,
            round: None,
            lines: Vec::new(),
            steps: Vec::new(),
            unnudged: pay(self.plain(top, play.picks), Percent::ZERO, self.point),
            counts_for_job: false,
        };
        if let Some((reading, _)) = best {
            preview.steps = self.steps(&reading, &facts);
            let occasion = Occasion::Scored(&reading.round);
            let counts = |job: &Job| occasion.meets(&job.conditions, &facts);
            preview.counts_for_job = self.job.is_some_and(counts);
            preview.lines = reading.lines.to_vec();
            preview.round = Some(reading.round);
        }
        Ok(preview)
    }

    /// How things stand as `play` is scored.
    pub fn facts_of(&self, top: &Tabletop, play: RoundPlay) -> Result<Facts, Refusal> {
        let nudges = self.cheating.admit(top, play)?;
        let effort = self.cheating.effort(top, nudges)?;
        Ok(self.facts(self.cheating.exposure(effort)))
    }

    /// The pieces as they lie, with any nudges that stand.
    pub fn lying(&self, top: &Tabletop) -> Pieces {
        self.cheating.lay(top, top.settled_nudges())
    }

    /// What they count at blackjack.
    pub fn hand_total(&self, top: &Tabletop) -> HandTotal {
        total(self.lying(top).iter().map(|card| card.piece))
    }

    /// `None` away from blackjack.
    fn odds_against(&self, top: &Tabletop) -> Option<&DealerOdds> {
        let TableState::Blackjack { up, .. } = top.state else {
            return None;
        };
        let stands = self.book.get_u8(Setting::DealerStands);
        let ties_win = self.book.rules.has(Rule::TiesWin);
        let known = &self.dealers[usize::from(up.rank.pips() - 1)];
        Some(known.get_or_init(|| Box::new(DealerOdds::new(up.rank, stands, ties_win))))
    }

    pub(super) fn baseline(&self, top: &Tabletop, picks: Places) -> Baseline {
        Baseline {
            points: self.plain(top, picks).score(),
            win_chance: self.win_chance(top, &self.cheating.lay(top, Nudges::NONE)),
        }
    }

    /// The picks must have been checked. `baseline` is asked only if there may be a crowd.
    pub(super) fn attempt(
        &self,
        top: &Tabletop,
        play: RoundPlay,
        baseline: &mut dyn FnMut() -> Baseline,
    ) -> Result<Attempt, Refusal> {
        let nudges = self.cheating.admit(top, play)?;
        let exposure = self.cheating.exposure(self.cheating.effort(top, nudges)?);
        let lying = self.cheating.lay(top, nudges);
        let best = self.best_reading(top, &lying, play.picks, &self.facts(exposure));
        let scored = best.as_ref().map(|(it, tally)| (it.round.shape, *tally));
        let win_chance = self.win_chance(top, &lying);
        Ok(Attempt {
            appraisal: self.conclude(play, scored, win_chance, exposure, baseline),
            exposure,
            reading: best.map(|(reading, _)| reading),
        })
    }

    pub(super) fn conclude(
        &self,
        play: RoundPlay,
        scored: Option<(Shape, Tally)>,
        win_chance: f64,
        exposure: Exposure,
        baseline: &mut dyn FnMut() -> Baseline,
    ) -> Appraisal {
        let tally = scored.map_or(Tally::new(0, 0), |(_, tally)| tally);
        let points = tally.score();
        let scores = points > 0;
        let beats = |plain: Baseline| points > plain.points || win_chance > plain.win_chance;
        let is_admired = scores && exposure.risk > Percent::ZERO && beats(baseline());
        let crowd = if is_admired {
            exposure.crowd
        } else {
            Percent::ZERO
        };
        Appraisal {
            play,
            shape: scored.filter(|_| scores).map(|(shape, _)| shape),
            tally,
            crowd,
            pays: pay(tally, crowd, self.point),
            win_chance,
            nudges: exposure.effort.up + exposure.effort.down,
            heat: exposure.heat,
            free_heat: exposure.free_heat,
            risk: if scores { exposure.risk } else { Percent::ZERO },
            tips: self.book.get(Setting::RiskTips) * u32::from(is_admired),
        }
    }

    /// What the pieces come to with no nudge at all.
    fn plain(&self, top: &Tabletop, picks: Places) -> Tally {
        let lying = self.cheating.lay(top, Nudges::NONE);
        let best = self.best_reading(top, &lying, picks, &self.book.facts);
        best.map_or(Tally::new(0, 0), |(_, tally)| tally)
    }

    pub(super) fn facts(&self, exposure: Exposure) -> Facts {
        Facts {
            nudges_up: exposure.effort.up,
            nudges_down: exposure.effort.down,
            heat: exposure.heat,
            is_risky: exposure.risk > Percent::ZERO,
            ..self.book.facts
        }
    }

    fn win_chance(&self, top: &Tabletop, lying: &[Placed]) -> f64 {
        let odds = self.odds_against(top);
        odds.map_or(1.0, |odds| {
            odds.win_chance(total(lying.iter().map(|card| card.piece)))
        })
    }

    fn best_reading(
        &self,
        top: &Tabletop,
        lying: &[Placed],
        picks: Places,
        facts: &Facts,
    ) -> Option<(Reading, Tally)> {
        let mut best: Option<(Reading, Tally)> = None;
        self.reader.read(top, lying, picks, |mut reading| {
            let carried = self.book.carried.iter().copied().map(Piece::plain);
            reading.round.scored.extend(carried.map(Placed::from));
            let tally = self.add_up(&reading, facts);
            if best
                .as_ref()
                .is_none_or(|(_, most)| tally.score() > most.score())
            {
                best = Some((reading, tally));
            }
        });
        best
    }

    pub(super) fn add_up(&self, reading: &Reading, facts: &Facts) -> Tally {
        let mut tally = self.scorer.score(&reading.round, facts);
        for &(_, gain) in &reading.bonuses {
            tally.add(gain);
        }
        tally
    }

    /// The same, step by step.
    fn steps(&self, reading: &Reading, facts: &Facts) -> Vec<ShowStep> {
        let scored = self.scorer.steps(&reading.round, facts).into_iter();
        let mut steps: Vec<_> = scored.map(|step| self.show(step)).collect();
        let mut tally = steps.last().map_or(reading.round.base, |step| step.tally);
        for &(bonus, gain) in &reading.bonuses {
            tally.add(gain);
            steps.push(ShowStep {
                cause: Cause::Bonus(bonus),
                place: None,
                gain,
                tally,
            });
        }
        steps
    }

    fn show(&self, step: Step) -> ShowStep {
        let owner = |at: usize| self.book.sources[at].0;
        ShowStep {
            cause: match step.origin {
                Origin::Piece => Cause::Piece,
                Origin::Again(at) => Cause::Again(owner(at)),
                Origin::Mark(mark) => Cause::Ability(Owner::Mark(mark)),
                Origin::Source(at) => Cause::Ability(owner(at)),
            },
            place: step.piece.and_then(|piece| piece.place),
            gain: step.gain,
            tally: step.tally,
        }
    }
}

pub(super) fn check_picks(top: &Tabletop, picks: Places) -> Result<(), Refusal> {
    let pieces = top.pieces.len();
    match top.state {
        TableState::Spread => Err(Refusal::PostsFirst),
        TableState::Hand if !picks.are_within(pieces) => Err(Refusal::NoSuchPiece { pieces }),
        TableState::Hand if picks.is_empty() || picks.len() > MOST_CARDS => {
            Err(Refusal::PickBetween {
                least: 1,
                most: MOST_CARDS,
            })
        }
        TableState::Hand => Ok(()),
        TableState::Dice { .. }
        | TableState::Reels { .. }
        | TableState::Posts { .. }
        | TableState::Blackjack { .. } => {
            if picks.is_empty() {
                Ok(())
            } else {
                Err(Refusal::NotHere)
            }
        }
    }
}
