//! The story of the month, told a morning at a time.
//!
//! The stock tip was Mr. Baek's own. The dealer was his first customer, and goes free on the day
//! that another pays in full; but his hands are failing, and Mr. Baek would rather have the
//! player's than the money.

use crate::rules::modes::campaign::{Standing, TABLES, numbers};
use crate::rules::purse::Purse;
use crate::rules::{Day, Ending, Table, Won};
use crate::text::campaign::{rule_description, rule_name};
use crate::text::story::Speaker::{
    self, Collector, Host, Lady, Lender, Narrator, Pawnbroker, Teller,
};
use crate::text::story::Speech;
use crate::text::{Phrase, names, say};

const DEALER: Speaker = Host(Table::Chinchiro);
/// The next house rule is announced this many days before the collection.
const NOTICE: u8 = 2;
/// The day on which the dealer tells of his wager with Mr. Baek.
const WAGER_TOLD: Day = Day(18);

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
    let tallies = standing.tallies;
    let needs = &numbers().endings;
    let hands = match (tallies.caught, tallies.nudges) {
        (1.., _) => "caught",
        (0, 1..) => "unseen",
        (0, 0) => "honest",
    };
    let pace = if standing.today.behind {
        "behind"
    } else {
        "ahead"
    };
    let reputation = match tallies.goodwill {
        goodwill if goodwill >= needs.goodwill => "loved",
        1.. => "liked",
        _ => "stranger",
    };
    let ties = if tallies.obligation >= needs.obligation {
        "owned"
    } else {
        hands
    };
    Some(match standing.today.day {
        Day(2) => vec![Lady.says(say!("month-lunchbox"))],
        Day(4) => vec![DEALER.says(Phrase::of("month-hands", hands))],
        Day(9) => vec![Pawnbroker.says(say!("month-wig"))],
        Day(11) => vec![
            Teller.says(say!("month-account")),
            Lender.says(say!("month-confession")),
        ],
        Day(16) => vec![Lender.says(favourite_table_remark(standing))],
        Day(17) => vec![Lady.says(say!("month-first-customer"))],
        WAGER_TOLD => vec![
            DEALER.says(say!("month-wager")),
            DEALER.says(Phrase::of("month-cough", hands)),
        ],
        Day(23) => vec![
            Narrator.says(say!("month-dropped-bowl")),
            Lender.says(Phrase::of("month-offer", ties)),
        ],
        Day(25) => vec![Collector.says(Phrase::of("month-boots", pace))],
        Day(26) => vec![Lady.says(Phrase::of("month-street", reputation))],
        Day(28) => vec![DEALER.says(Phrase::of("month-advice", pace))],
        Day(29) => vec![Narrator.says(say!("month-eve"))],
        _ => return None,
    })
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
        let pace = if standing.today.behind {
            "behind"
        } else {
            "ahead"
        };
        Phrase::of("month-blunt", pace)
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

/// What the ending means for the dealer, once the player knows that it means anything.
pub fn dealers_farewell(ending: Ending, day: Day) -> Option<Speech> {
    if day < WAGER_TOLD {
        return None;
    }
    let phrase = if ending.is_win() {
        say!("month-dealer-freed")
    } else {
        say!("month-dealer-stays")
    };
    Some(DEALER.says(phrase))
}
