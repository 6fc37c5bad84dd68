//! What the rest of a night is worth, for each take and each amount of heat.
//!
//! It is worked backwards from the last round, with the samples standing for the rounds to come.

use smallvec::SmallVec;

use crate::rules::Table;
use crate::rules::modes::hustle::judge::{Appraisal, Judge};
use crate::rules::scoring::Setting;
use crate::sim::hustle::plan::{Nerve, mean_pay, share};
use crate::sim::hustle::valuing::{ROUND_SKILL, Sample, Stakes, Worth};

/// How many takes are worked out. They lie closer together near the take as it is.
const TAKES: usize = 7;
/// The largest is this many times what the rounds to come would pay at their best.
const SPAN: f32 = 1.6;

/// One way to play a round.
#[derive(Debug, Clone, Copy, Default)]
struct Gamble {
    pays: f32,
    wins: f32,
    risk: f32,
    tips: f32,
    /// The heat that the night's nudges will have come to, from now on.
    spent: usize,
    /// The part of the take that is left if the round is lost.
    kept: f32,
}

/// For each sample, its best play for each amount of heat.
type Menu = Vec<SmallVec<[Gamble; 4]>>;

/// How a night stands as a round begins.
#[derive(Clone, Copy)]
pub struct Start {
    pub stakes: Stakes,
    pub take: f32,
    /// Those that lie on the table.
    pub tips: f32,
    /// What the samples' pay is multiplied by, to allow for their luck.
    pub correction: f32,
}

pub struct Outlook {
    stakes: Stakes,
    take: f32,
    /// Those that lie on the table.
    tips: f32,
    saved: f32,
    heat: u8,
    free_heat: u8,
    double_cost: f32,
    /// The least take that is worked out, and how far above it the largest is.
    least: f32,
    span: f32,
    /// For each amount of heat that is spent: playing on after this round. Empty in the last.
    onward: Vec<[Worth; TAKES]>,
    menus: Vec<Menu>,
    /// What the samples pay on average, for one nudge.
    pub ordinary: f32,
}

impl Outlook {
    /// From the start of the round that `judge` is of.
    pub fn new(judge: &Judge, samples: &mut [Sample], nerve: Nerve, start: Start) -> Self {
        let Start {
            stakes,
            take,
            tips,
            correction,
        } = start;
        let book = &judge.book;
        let mut outlook = Self {
            stakes,
            take,
            tips,
            saved: share(book.percent(Setting::SavedTake)),
            heat: judge.cheating.heat,
            free_heat: judge.cheating.free_heat,
            double_cost: share(book.percent(Setting::DoubleCost)),
            least: take,
            span: 1.0,
            onward: Vec::new(),
            menus: Vec::new(),
            ordinary: 0.0,
        };
        outlook.list_menus(judge, samples, nerve, correction * ROUND_SKILL);
        let best =
            |plays: &SmallVec<[Gamble; 4]>| plays.iter().map(|it| it.pays).fold(0.0, f32::max);
        let most = outlook.menus[0].iter().map(best).sum::<f32>() / samples.len() as f32;
        let rounds = book.facts.rounds_left;
        if book.facts.table == Some(Table::Blackjack) {
            outlook.least *= 1.0 - outlook.double_cost;
        }
        outlook.span = (SPAN * most * f32::from(rounds)).max(1.0) + (take - outlook.least);
        for _ in 1..rounds {
            let row = |spent| std::array::from_fn(|at| outlook.choice(spent, outlook.take_at(at)));
            outlook.onward = (0..outlook.menus.len()).map(row).collect();
        }
        outlook
    }

    /// Of walking away now.
    pub fn leaving(&self) -> Worth {
        self.home(0, self.take)
    }

    /// Of a round that has yet to be dealt, and all that follows it.
    pub fn dealing(&self) -> Worth {
        self.round(0, self.take)
    }

    /// Of ending this round so. Getting away with it is worth `bonus` tips more.
    pub fn worth(&self, appraisal: &Appraisal, is_doubled: bool, bonus: f32) -> f32 {
        let mut gamble = self.gamble(appraisal, is_doubled, 0);
        gamble.tips += bonus;
        let after = |spent, take| self.after(spent, take).or(self.home(spent, take));
        self.outcome(&gamble, self.take, after).tips
    }

    /// What an ordinary round's pay more would be worth.
    pub fn round_worth(&self) -> f32 {
        let worth = |rounds: f32| self.after(0, self.take + rounds * self.ordinary).tips;
        (worth(2.5) - worth(0.5)).max(0.0) / 2.0
    }

    fn list_menus(&mut self, judge: &Judge, samples: &mut [Sample], nerve: Nerve, scale: f32) {
        let mut judge = judge.clone();
        let cheating = &judge.cheating;
        let room = self.free_heat + cheating.most_heat.saturating_sub(self.heat);
        for spent in 0..=usize::from(room) {
            judge.cheating.heat = self.heat_after(spent);
            judge.cheating.free_heat = self.free_heat.saturating_sub(spent as u8);
            let mut menu = Menu::with_capacity(samples.len());
            for sample in samples.iter_mut() {
                let is_doubled = sample.top.is_doubled();
                let mut plays = SmallVec::<[Gamble; 4]>::new();
                let mut most = -1.0;
                sample.retry(&judge, |_, _, appraisal| {
                    if !nerve.allows(appraisal) || mean_pay(appraisal) <= most {
                        return;
                    }
                    most = mean_pay(appraisal);
                    let mut gamble = self.gamble(appraisal, is_doubled, spent);
                    gamble.pays *= scale;
                    if plays.last().is_some_and(|last| last.spent == gamble.spent) {
                        plays.pop();
                    }
                    plays.push(gamble);
                });
                menu.push(plays);
            }
            self.menus.push(menu);
        }
        let modest = self.menus[0]
            .iter()
            .filter_map(|it| it.iter().rfind(|it| it.spent <= 1));
        self.ordinary = modest.map(|it| it.pays * it.wins).sum::<f32>() / samples.len() as f32;
    }

    /// `spent` is as it was before the round.
    fn gamble(&self, appraisal: &Appraisal, is_doubled: bool, spent: usize) -> Gamble {
        let free = spent.min(self.free_heat.into()) + usize::from(appraisal.free_heat);
        Gamble {
            pays: appraisal.pays.0 as f32,
            wins: appraisal.shape.map_or(0.0, |_| appraisal.win_chance as f32),
            risk: share(appraisal.risk),
            tips: appraisal.tips as f32,
            spent: free + usize::from(appraisal.heat.saturating_sub(self.heat)),
            kept: 1.0 - self.double_cost * f32::from(is_doubled),
        }
    }

    /// Of playing one more round or walking away, whichever is better.
    fn choice(&self, spent: usize, take: f32) -> Worth {
        self.round(spent, take).or(self.home(spent, take))
    }

    /// Of playing one more round, as well as can be.
    fn round(&self, spent: usize, take: f32) -> Worth {
        let menu = &self.menus[spent];
        let mut mean = Worth::default();
        for plays in menu {
            let mut best = Worth {
                tips: f32::MIN,
                chance: 0.0,
            };
            for gamble in plays {
                best = best.or(self.outcome(gamble, take, |spent, take| self.after(spent, take)));
            }
            mean.tips += best.tips / menu.len() as f32;
            mean.chance += best.chance / menu.len() as f32;
        }
        mean
    }

    fn outcome(&self, gamble: &Gamble, take: f32, after: impl Fn(usize, f32) -> Worth) -> Worth {
        let mut worth = after(gamble.spent, take + gamble.pays).with_tips(gamble.tips);
        if gamble.risk > 0.0 {
            let heat = self.heat_after(gamble.spent);
            let caught = Worth {
                chance: 0.0,
                ..self.stakes.worth(take * self.saved, heat)
            };
            worth = worth.mixed(caught, gamble.risk);
        }
        if gamble.wins < 1.0 {
            worth = after(gamble.spent, take * gamble.kept).mixed(worth, gamble.wins);
        }
        worth
    }

    /// Of the night from the end of this round on.
    fn after(&self, spent: usize, take: f32) -> Worth {
        let Some(row) = self.onward.get(spent).or(self.onward.last()) else {
            return self.home(spent, take);
        };
        let at = ((take - self.least).max(0.0) / self.span).sqrt() * (TAKES - 1) as f32;
        let below = (at as usize).min(TAKES);
        match row.get(below + 1) {
            Some(above) => row[below].mixed(*above, at - below as f32),
            None => row[TAKES - 1],
        }
    }

    fn home(&self, spent: usize, take: f32) -> Worth {
        let worth = self.stakes.worth(take, self.heat_after(spent));
        worth.with_tips(self.tips)
    }

    fn take_at(&self, at: usize) -> f32 {
        let part = at as f32 / (TAKES - 1) as f32;
        self.least + self.span * part * part
    }

    fn heat_after(&self, spent: usize) -> u8 {
        self.heat + (spent as u8).saturating_sub(self.free_heat)
    }
}
