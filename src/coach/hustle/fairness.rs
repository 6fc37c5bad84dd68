//! A richer move counts as better only if it gives up nothing that a good player may have been
//! playing for. `docs/coach.md` has the rule in words.

use super::solver::{Aim, Alternatives, Solver, after_winning};
use crate::rules::action::HustleAction;
use crate::rules::modes::hustle::HustleView;
use crate::rules::modes::hustle::state::Showdown;
use crate::rules::{Percent, Seed, Won};

/// A chance is higher only if it is by more than this, or by more than the share of it below.
const CHANCE_SLACK: f64 = 0.005;
const CHANCE_SLACK_SHARE: f64 = 0.05;

/// What is known of one move.
#[derive(Debug, Clone)]
pub struct MoveValue {
    pub action: HustleAction,
    pub mean: f64,
    /// Of each of tonight's goals, if the rest of the night is played for that.
    pub chances: Vec<f64>,
}

/// One for each of the `alternatives`, in their order.
pub fn move_values(
    solver: &mut Solver,
    view: &HustleView,
    alternatives: &Alternatives,
) -> Option<Vec<MoveValue>> {
    let means = solver.worths(alternatives, Aim::Mean)?;
    let value = |(&action, mean)| MoveValue {
        action,
        mean,
        chances: Vec::new(),
    };
    let mut all: Vec<_> = alternatives.moves.iter().zip(means).map(value).collect();
    for goal in goals(view) {
        let chances = solver.worths(alternatives, Aim::Reach(goal))?;
        for (value, chance) in all.iter_mut().zip(chances) {
            value.chances.push(chance);
        }
    }
    Some(all)
}

/// Those of `alternatives` that are better than the move that was `played`, best first.
pub fn better<'a>(
    view: &'a HustleView,
    played: &'a MoveValue,
    alternatives: &'a [MoveValue],
) -> impl Iterator<Item = &'a MoveValue> {
    let mut richer: Vec<_> = alternatives
        .iter()
        .filter(|it| it.mean > played.mean)
        .collect();
    richer.sort_by(|one, other| other.mean.total_cmp(&one.mean));
    let has_use = !is_ample(view, played.mean);
    richer.into_iter().filter(move |instead| {
        (has_use || is_surer(instead, played))
            && !is_surer(played, instead)
            && !gives_up_something(view, played.action, instead.action)
    })
}

/// The takes that tonight's collection hangs on: the instalment, a promise, and the boss's target,
/// or Baek's share and his book.
fn goals(view: &HustleView) -> Vec<Won> {
    if !view.is_showdown() {
        return Vec::new();
    }
    let cash = view.purse.cash;
    let mut goals = vec![view.instalment() - cash, view.due() - cash];
    goals.extend(view.take_to_beat());
    goals.extend(view.short_of_the_book());
    if let Some(owed) = view.owed_to_baek() {
        let tables_after = view.tables_left_with_baek().saturating_sub(1);
        goals.push(owed - view.table_limit() * tables_after as i64);
    }
    goals.retain(|goal| *goal > Won::ZERO);
    goals.sort_unstable();
    goals.dedup();
    goals
}

/// Whether `one` has the higher chance of any goal.
fn is_surer(one: &MoveValue, other: &MoveValue) -> bool {
    let mut pairs = one.chances.iter().zip(&other.chances);
    pairs.any(|(its, theirs)| its - theirs > CHANCE_SLACK.min(its * CHANCE_SLACK_SHARE))
}

/// Whether a take of `mean` is all that the collector would give tips or change for.
fn is_ample(view: &HustleView, mean: f64) -> bool {
    let instalment = view.instalment();
    let for_tips = instalment * view.content.numbers.month.surplus_tips.into();
    let change = view.change_left(view.purse).unwrap_or_default();
    let most = view.due().max(instalment + for_tips.max(change));
    mean >= (most - view.purse.cash).0 as f64
}

fn gives_up_something(view: &HustleView, played: HustleAction, instead: HustleAction) -> bool {
    let has_enough = has_enough(view, played);
    let minds_heat = has_showdown_to_come(view);
    if !has_enough && !minds_heat {
        return false;
    }
    if played == HustleAction::Leave {
        return true;
    }
    let (Some(had), Some(has)) = (Gains::of(view, played), Gains::of(view, instead)) else {
        return false;
    };
    let is_score = matches!(played, HustleAction::Score(_));
    let may_be_for_job = !is_score && has_open_job(view);
    (minds_heat && has.heat > had.heat) || (has_enough && (may_be_for_job || !has.covers(&had)))
}

/// Whether what is due and any target are in hand, with what `played` wins for certain.
fn has_enough(view: &HustleView, played: HustleAction) -> bool {
    let mut sure = Won::ZERO;
    if let HustleAction::Score(play) = played
        && let Ok(preview) = view.preview(play)
        && preview.appraisal.risk == Percent::ZERO
        && preview.appraisal.win_chance >= 1.0
    {
        sure = preview.appraisal.pays;
    }
    let target = view.take_to_beat().unwrap_or_default();
    view.short() <= sure && view.take() + sure >= target
}

/// Whether the boss of this stretch waits at this table, on a later night.
fn has_showdown_to_come(view: &HustleView) -> bool {
    let here = view.night().map(|night| night.venue);
    let is_here =
        matches!(view.stretch.showdown, Showdown::Boss { venue, .. } if Some(venue) == here);
    is_here && !view.is_showdown()
}

fn has_open_job(view: &HustleView) -> bool {
    let rounds_left = view.book().facts.rounds_left;
    view.night()
        .and_then(|night| night.job)
        .is_some_and(|progress| {
            let job = &view.content.jobs[progress.id];
            !progress.is_done(job, rounds_left) && !progress.is_failed(job, rounds_left)
        })
}

/// All but won that a move leaves the player with, if it goes well.
struct Gains {
    risk: Percent,
    is_doubled: bool,
    heat: u8,
    /// More of each is better: tips, prizes, the job, lessons, and the charms' growth and charges.
    goods: [i64; 6],
}

impl Gains {
    fn of(view: &HustleView, action: HustleAction) -> Option<Self> {
        let (after, risk) = match action {
            HustleAction::Score(play) => {
                let risk = view.preview(play).ok()?.appraisal.risk;
                (after_winning(view, play)?, risk)
            }
            draw => (view.after(draw, Seed(0)).ok()?, Percent::ZERO),
        };
        let night = after.night()?;
        let job = night.job.map_or(0, |progress| {
            let count = i64::from(progress.count);
            match after.content.jobs[progress.id].times {
                0 => -count.min(1),
                times => count.min(times.into()),
            }
        });
        let charms = &after.build.charms;
        let lessons = after.build.lessons.values();
        Some(Self {
            risk,
            is_doubled: matches!(action, HustleAction::Double(_)),
            heat: after.heat[night.venue],
            goods: [
                i64::from(after.tips) + i64::from(night.tips),
                after.prizes.len() as i64,
                job,
                lessons.map(|level| i64::from(*level)).sum(),
                charms.iter().map(|held| i64::from(held.growth)).sum(),
                charms.iter().map(|held| i64::from(held.charges)).sum(),
            ],
        })
    }

    fn covers(&self, other: &Self) -> bool {
        let mut goods = self.goods.iter().zip(other.goods);
        let is_as_safe = self.risk <= other.risk && self.is_doubled <= other.is_doubled;
        is_as_safe && goods.all(|(has, had)| *has >= had)
    }
}
