//! What is said on each morning of the Hustle.

use crate::rules::modes::hustle::HustleView;
use crate::rules::modes::hustle::state::{Showdown, Stage};
use crate::rules::{Day, Won};
use crate::text::hustle::content;
use crate::text::story::Speaker::Lender;
use crate::text::story::Speech;
use crate::text::story::scenes::{Cheating, Conduct, Pace, Reputation, Scene, WAGER_TOLD};
use crate::text::{names, say};

/// The day on which Mr. Baek says what he wants, and drops his manners for good.
const OFFER_MADE: Day = Day(21);

/// For a stretch's first morning.
pub fn announcement(view: &HustleView) -> Speech {
    let phrase = match view.stretch.showdown {
        Showdown::Boss { boss, venue } => {
            let phrase = if view.day < OFFER_MADE {
                say!("hustle-stretch-polite")
            } else {
                say!("hustle-stretch-blunt")
            };
            phrase
                .with("boss", content::boss(boss, &view.content).name)
                .with("table", names::table(venue.table()))
        }
        Showdown::Baek { .. } => say!(
            "hustle-last-stretch",
            share = view.content.numbers.month.baeks_share
        ),
    };
    Lender.says(phrase.with("amount", view.due()))
}

/// A stretch's first morning has its announcement, and an event or a draw is news enough.
pub fn morning(view: &HustleView) -> Vec<Speech> {
    let scenes: &[Scene] = match view.day {
        Day(2) => &[Scene::Lunchbox],
        Day(6) => &[Scene::Hands],
        Day(9) => &[Scene::Wig],
        Day(12) => &[Scene::Confession],
        Day(15) => &[Scene::FirstCustomer],
        WAGER_TOLD => &[Scene::Wager],
        OFFER_MADE => &[Scene::Offer],
        Day(24) => &[Scene::Boots],
        Day(27) => &[Scene::Street],
        Day(29) => &[Scene::Eve, Scene::Advice],
        Day::LAST => return last_morning(view),
        _ => return Vec::from_iter(reminder(view)),
    };
    let conduct = conduct(view);
    scenes.iter().flat_map(|it| it.speeches(&conduct)).collect()
}

fn short(view: &HustleView) -> Won {
    view.instalment() - view.purse.cash
}

fn conduct(view: &HustleView) -> Conduct {
    let needs = &view.content.numbers.endings;
    let standing = view.standing;
    Conduct {
        cheating: match standing.caught {
            0 => Cheating::Unseen,
            1.. => Cheating::Caught,
        },
        pace: Pace::of(short(view) * 2 > view.instalment()),
        reputation: Reputation::of(standing.goodwill, needs.goodwill),
        is_obliged: standing.obligation >= needs.obligation,
    }
}

fn last_morning(view: &HustleView) -> Vec<Speech> {
    let amount = view.short_of_the_book().unwrap_or_default();
    vec![
        Lender.says(say!("hustle-last-morning")),
        Lender.says(say!("hustle-book-staked", amount = amount)),
    ]
}

/// For a player who is short on the day of a collection.
fn reminder(view: &HustleView) -> Option<Speech> {
    if !view.is_showdown() || short(view) <= Won::ZERO || view.stage != Stage::Street {
        return None;
    }
    let reminder = if view.day < OFFER_MADE {
        say!("month-tonight-short")
    } else {
        say!("hustle-tonight-blunt")
    };
    Some(Lender.says(reminder.with("amount", view.due())))
}
