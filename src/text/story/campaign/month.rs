//! What is said on each morning of the campaign.

use crate::rules::modes::campaign::{Standing, TABLES, numbers};
use crate::rules::purse::Purse;
use crate::rules::{Day, Table, Won};
use crate::text::campaign::{rule_description, rule_name};
use crate::text::story::Speaker::{Lender, Narrator};
use crate::text::story::Speech;
use crate::text::story::scenes::{Cheating, Conduct, Pace, Reputation, Scene, WAGER_TOLD};
use crate::text::{Phrase, names, say};

/// The next house rule is announced this many days before the collection.
const NOTICE: u8 = 2;

pub fn morning(standing: &Standing, purse: Purse) -> Vec<Speech> {
    let day = standing.today.day;
    let due = standing.today.due(purse);
    let week = numbers().period_index(day);
    let opens_week = day == Day::FIRST || numbers().period_index(Day(day.0 - 1)) < week;
    let next_rule = standing.house_rules.0.get(week + 1);
    let lender =
        |phrase: Phrase| vec![Lender.says(phrase.with("amount", due.amount).with("day", due.day))];
    if opens_week {
        lender(say!("month-week", week = week + 1))
    } else if day == due.day {
        let part = if day == Day::LAST {
            "month-last"
        } else {
            "month-tonight"
        };
        let state = if due.short > Won::ZERO {
            "short"
        } else {
            "ready"
        };
        lender(Phrase::of(part, state))
    } else if day.until(due.day) == NOTICE
        && let Some(&rule) = next_rule
    {
        let notice = say!(
            "month-notice",
            day = due.day.plus(1),
            name = rule_name(rule),
            does = rule_description(rule)
        );
        vec![Narrator.says(notice)]
    } else if let Some(scene) = scene_of_day(standing) {
        scene
    } else if standing.mornings.incident.is_some() || Day(day.0 - 1).next_draw() == Some(day) {
        // The event or the lottery draw is this morning's news.
        Vec::new()
    } else {
        vec![Lender.remarks(small_talk(standing))]
    }
}

/// The scene that belongs to today, as the way that the player has played makes it.
pub(super) fn scene_of_day(standing: &Standing) -> Option<Vec<Speech>> {
    let scene = match standing.today.day {
        Day(2) => Scene::Lunchbox,
        Day(4) => Scene::Hands,
        Day(9) => Scene::Wig,
        Day(11) => Scene::Confession,
        Day(16) => return Some(vec![Lender.says(favourite_table_remark(standing))]),
        Day(17) => Scene::FirstCustomer,
        WAGER_TOLD => Scene::Wager,
        Day(23) => Scene::Offer,
        Day(25) => Scene::Boots,
        Day(26) => Scene::Street,
        Day(28) => Scene::Advice,
        Day(29) => Scene::Eve,
        _ => return None,
    };
    Some(scene.speeches(&conduct(standing)))
}

fn conduct(standing: &Standing) -> Conduct {
    let tallies = standing.tallies;
    let needs = &numbers().endings;
    Conduct {
        cheating: match (tallies.caught, tallies.nudges) {
            (1.., _) => Cheating::Caught,
            (0, 1..) => Cheating::Unseen,
            (0, 0) => Cheating::Honest,
        },
        pace: Pace::of(standing.today.behind),
        reputation: Reputation::of(tallies.goodwill, needs.goodwill),
        is_obliged: tallies.obligation >= needs.obligation,
    }
}

/// Mr. Baek knows where the player spends the days: the table that is hottest, or else has the
/// longest streak.
fn favourite_table_remark(standing: &Standing) -> Phrase {
    let use_of = |table: &Table| {
        (
            standing.seats.get(*table).heat,
            standing.seats.get(*table).streak,
        )
    };
    let mut table = TABLES
        .into_iter()
        .filter(|table| use_of(table) > (0, 0))
        .max_by_key(use_of);
    if table.is_none() && standing.tallies.marble_wins > 0 {
        table = Some(Table::Marble);
    }
    Phrase::of("month-haunt", table.map_or("none", Table::name))
}

fn small_talk(standing: &Standing) -> Phrase {
    let is_barred = |table: &Table| standing.seats.get(*table).barred_until.is_some();
    let is_last_week = numbers().period_index(standing.today.day) + 1 == numbers().periods.len();
    if is_last_week {
        // He has dropped his manners by now.
        Phrase::of("month-blunt", Pace::of(standing.today.behind).into())
    } else if let Some(table) = TABLES.into_iter().find(is_barred) {
        say!("month-barred", table = names::table(table))
    } else if numbers().period_index(standing.today.day) == 0 {
        say!("lender-polite", left = standing.today.day.days_left())
    } else if standing.today.behind {
        say!("month-behind")
    } else {
        say!("month-ahead")
    }
}
