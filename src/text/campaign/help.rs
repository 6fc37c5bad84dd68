//! The campaign's rules in prose, before any charm or house rule changes them.

use super::{listed, percent};
use crate::rules::Table;
use crate::rules::campaign::{Background, Standing, TABLES, Tier, numbers};
use crate::rules::tables::rolled::{Face, Rolled};
use crate::text::help::EXAMPLE_STAKE;
use crate::text::{Arg, Phrase, names, say};

/// Hours, collections and limits.
pub fn help() -> Vec<Phrase> {
    let all = numbers();
    let hours = |table| all.table(table).hours;
    let marks = all.periods.iter().map(|period| say!("help-campaign-mark", day = period.last_day, mark = period.mark));
    let tops = all.periods.iter().map(|period| period.won(all.table(Table::Chinchiro).top));
    let tops = tops.map(|top| say!("help-campaign-top", top = top));
    let mut paragraphs = vec![say!(
        "help-campaign-hours",
        hours = all.hours,
        round = hours(Table::Chinchiro),
        poker = hours(Table::Poker),
        marble = hours(Table::Marble)
    )];
    let rationed = TABLES.into_iter().filter_map(|table| {
        Some(say!("help-campaign-ration", table = names::table(table), rounds = all.table(table).daily?))
    });
    paragraphs.extend(listed(rationed).map(|tables| say!("help-campaign-daily", tables = tables)));
    paragraphs.extend(listed(marks).map(|marks| say!("help-campaign-collections", marks = marks)));
    paragraphs.extend(listed(tops).map(|tops| say!("help-campaign-limits", tops = tops)));
    paragraphs.push(say!("help-campaign-streak", most = 2u32.saturating_pow(all.table(Table::Wolnam).streak.into())));
    paragraphs.push(say!("help-campaign-mornings"));
    paragraphs
}

/// The nudge, heat, the crowd and being caught.
pub fn help_nudge() -> Vec<Phrase> {
    let heat = &numbers().heat;
    let net = |faces: [u8; 3]| Rolled::Chinchiro.read(faces.map(Face)).net(EXAMPLE_STAKE);
    let (plain, hot) = (Standing::new(Background::default(), Tier::FIRST), heat.safe + 1);
    let (before, after) = (net([4, 4, 5]), net([4, 4, 4]));
    vec![
        say!("help-nudge"),
        say!("help-nudge-heat", most = heat.most, safe = heat.safe, risk = percent(heat.risk), cooling = heat.cooling),
        say!("help-nudge-crowd", safe = heat.safe, crowd = percent(heat.crowd)),
        say!("help-nudge-caught", fine = heat.fine, days = heat.barred_days),
        say!(
            "help-nudge-example",
            stake = EXAMPLE_STAKE,
            before = Arg::Net(before),
            after = Arg::Net(after),
            heat = hot,
            cheered = Arg::Net(after.times(plain.crowd(Table::Chinchiro, hot).on_top().into())),
            risk = percent(plain.risk(Table::Chinchiro, hot))
        ),
    ]
}

pub fn help_pawnshop() -> Vec<Phrase> {
    let shop = &numbers().shop;
    vec![
        say!("help-pawnshop", shelf = shop.shelf, slots = shop.slots),
        say!("help-pawnshop-prices", back = percent(shop.buy_back)),
        say!("help-pawnshop-order"),
    ]
}
