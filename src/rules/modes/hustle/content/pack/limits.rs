//! How large a pack's numbers may be, and how long its lists. `docs/packs.md` has the same.

use std::ops::RangeInclusive;

use toml::de::DeValue;

use super::document::{Document, Value};
use super::mistake::Problem;
use super::stored::Pack;

/// Of all of a run's packs together, since every save holds them.
pub const MOST_BYTES: usize = 256 << 10;
pub const MOST_PACKS: usize = 8;

const MOST_WON: i64 = 1_000_000_000_000_000;

/// For the numbers under `key`, however deep. `None` leaves it to the keys further in.
fn range(key: &str) -> Option<RangeInclusive<i64>> {
    Some(match key {
        "chips" | "mult" | "times" | "bonuses" => 0..=1_000_000,
        "at-least" | "at-most" => 0..=999,
        "add" => -1_000..=1_000,
        "settings" | "rarities" | "others" | "outdo" | "raise" | "book" => 0..=1_000,
        "points" => 1..=1_000_000_000,
        "cash" | "instalments" | "baeks-share" | "least-book" | "bills" => 1..=MOST_WON,
        "risk" | "chance" | "table-limit" => 0..=100,
        "tips" => -99..=99,
        "heat" | "heat-everywhere" => -9..=9,
        "interest-per" | "doctorings-per-rise" => 1..=99,
        "die" => 1..=6,
        "strips" => 1..=7,
        "suit" | "numbers" | "carry" => 1..=13,
        "sum-ends-in" => 0..=9,
        "from" => 1..=9,
        "last-tables" | "most-tickets" => 1..=5,
        "most-moves" => 2..=3,
        _ => return None,
    })
}

/// For a number under none of those keys: prices, charges and the like.
const ANY_OTHER: RangeInclusive<i64> = 0..=99;

/// How many items the list under `key` may have.
fn length(key: &str) -> RangeInclusive<usize> {
    match key {
        "abilities" | "cheat" | "last-night" | "if" => 0..=4,
        "do" => 1..=4,
        "die" => 5..=8,
        "suit" => 8..=18,
        "numbers" => 1..=13,
        "tables" => 1..=5,
        "charms" => 0..=5,
        "bills" => 0..=75,
        _ => 0..=16,
    }
}

/// Of each list inside the list of `strips`.
const STRIP: RangeInclusive<usize> = 8..=16;

/// What the screen's layout and the checks on a save rest on.
const FIXED: [&str; 4] = ["least", "most", "first-run", "daily"];

pub fn check_size(pack: &Pack, earlier: &[Pack]) -> Result<(), Problem> {
    if earlier.len() >= MOST_PACKS {
        return Err(Problem::TooManyPacks { most: MOST_PACKS });
    }
    if earlier.iter().chain([pack]).map(Pack::bytes).sum::<usize>() > MOST_BYTES {
        return Err(Problem::TooLarge);
    }
    Ok(())
}

/// Refuses whatever is past its limit, in `value` or anywhere inside it.
pub fn check(document: &mut Document, value: &Value) {
    check_under(document, value, "", None);
}

fn check_under(
    document: &mut Document,
    value: &Value,
    key: &str,
    allowed: Option<&RangeInclusive<i64>>,
) {
    match value.get_ref() {
        DeValue::Integer(written) => {
            let allowed = allowed.unwrap_or(&ANY_OTHER);
            let number = i64::from_str_radix(written.as_str(), written.radix());
            if !number.is_ok_and(|number| allowed.contains(&number)) {
                document.refuse(value, Problem::OutOfRange(allowed.clone()));
            }
        }
        DeValue::Array(items) => {
            let is_strip = key == "strips" && !items.iter().any(|it| it.get_ref().is_array());
            let length = if is_strip { STRIP } else { length(key) };
            if !length.contains(&items.len()) {
                return document.refuse(value, Problem::Length(length));
            }
            for item in items {
                check_under(document, item, key, allowed);
            }
        }
        DeValue::Table(table) => {
            for (key, inner) in table {
                let name = key.get_ref();
                if FIXED.contains(&name.as_ref()) {
                    document.refuse(key, Problem::Fixed(name.to_string()));
                } else {
                    check_under(document, inner, name, allowed.or(range(name).as_ref()));
                }
            }
        }
        DeValue::String(_) | DeValue::Float(_) | DeValue::Boolean(_) | DeValue::Datetime(_) => {}
    }
}
