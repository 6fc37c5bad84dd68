//! What makes tonight different at one table: a boss, a twist, a job, or having been there.

use crate::rules::modes::hustle::state::Showdown;
use crate::rules::modes::hustle::{HustleView, Venue};
use crate::rules::scoring::Setting;
use crate::text::hustle::content;
use crate::ui::prelude::*;

/// Something to know about a table, at two lengths.
pub struct Remark {
    pub brief: Phrase,
    pub full: Phrase,
    pub ink: Ink,
}

pub fn remarks(view: &HustleView, venue: Venue) -> Vec<Remark> {
    let all = [twist(view, venue), stale(view, venue), job(view, venue)];
    all.into_iter().flatten().collect()
}

fn twist(view: &HustleView, venue: Venue) -> Option<Remark> {
    let showdown = &view.stretch.showdown;
    let does = content::boss(showdown.twist_at(venue)?, &view.content).does;
    let day = view.stretch.last_day();
    let (brief, full) = match showdown {
        Showdown::Baek { .. } if view.is_showdown() => (say!("hustle-twist"), does),
        Showdown::Baek { .. } => (
            say!("hustle-twist"),
            say!("hustle-twist-coming", day = day, does = does),
        ),
        Showdown::Boss { .. } if view.is_showdown() => (
            say!("hustle-boss-on"),
            say!("hustle-boss-tonight", does = does),
        ),
        Showdown::Boss { .. } => (
            say!("hustle-boss-on"),
            say!("hustle-boss-coming", day = day, does = does),
        ),
    };
    Some(Remark {
        brief,
        full,
        ink: Ink::Warn,
    })
}

fn stale(view: &HustleView, venue: Venue) -> Option<Remark> {
    let book = view.rulebook_at(view.purse, venue);
    let pay = book.percent(Setting::StalePay).ratio();
    (view.is_stale(venue) && pay.to_f64() < 1.0).then(|| Remark {
        brief: say!("hustle-stale-brief", pay = pay),
        full: say!("hustle-stale", pay = pay),
        ink: Ink::Loss,
    })
}

fn job(view: &HustleView, venue: Venue) -> Option<Remark> {
    let job = &view.content.jobs[view.jobs[venue]?];
    let reward = content::job_reward(job);
    let goal = content::job_goal(job);
    Some(Remark {
        brief: say!("hustle-job-mark"),
        full: say!("hustle-job-full", reward = reward, goal = goal),
        ink: Ink::Gold,
    })
}
