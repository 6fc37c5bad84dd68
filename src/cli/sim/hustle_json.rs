//! The fields that only the Hustle's report has.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::rules::modes::hustle::content::Content;
use crate::rules::modes::hustle::state::Item;
use crate::rules::modes::hustle::{Edition, HustleStart, Venue};
use crate::rules::scoring::Ware;
use crate::rules::{Percent, Table};
use crate::sim::hustle::{HustleReport, Record, Seating};
use crate::sim::{Find, SimReport};

#[derive(Serialize)]
pub struct HustleJson {
    edition: u8,
    tier: usize,
    background: String,
    nights: u64,
    working_nights: u64,
    covered_nights: u64,
    nights_by_table: BTreeMap<Table, u64>,
    rounds: u64,
    risky_rounds: u64,
    purchases: u64,
    late_purchases: u64,
    raises: u64,
    showdowns: u64,
    showdowns_won: u64,
    lost_at: Vec<u64>,
    early_charms: BTreeMap<String, RunsJson>,
    /// Every item is listed, so that those which nobody takes can be seen.
    taken: BTreeMap<Ware, BTreeMap<String, u64>>,
    feats: BTreeMap<String, u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    find: Option<FindJson>,
}

#[derive(Serialize)]
struct RunsJson {
    runs: u64,
    wins: u64,
}

#[derive(Serialize)]
struct FindJson {
    wishes: Vec<String>,
    leanings: BTreeMap<Table, Percent>,
    one_table: bool,
    caution: Percent,
    thrift: Percent,
    experts_wins: u64,
}

impl HustleJson {
    pub fn of(start: HustleStart, content: &Edition, all: &SimReport) -> Self {
        let report = &all.hustle;
        let nights = report.nights.iter();
        let feats = report.feats.iter();
        let early = report.early_charms.iter();
        Self {
            edition: start.edition.get(),
            tier: start.tier_number(),
            background: content.backgrounds[start.background].id.clone(),
            nights: report.all_nights(),
            working_nights: report.working_nights,
            covered_nights: report.covered_nights,
            nights_by_table: nights
                .map(|(venue, count)| (venue.table(), *count))
                .collect(),
            rounds: report.rounds,
            risky_rounds: report.risky_rounds,
            purchases: report.purchases,
            late_purchases: report.late_purchases,
            raises: report.raises,
            showdowns: report.showdowns.played,
            showdowns_won: report.showdowns.won,
            lost_at: report.lost_at.to_vec(),
            early_charms: early
                .map(|(id, record)| (content.charms[*id].id.clone(), (*record).into()))
                .collect(),
            taken: taken(report, content),
            feats: feats
                .map(|(id, runs)| (content.feats[*id].id.clone(), *runs))
                .collect(),
            find: all.find.as_ref().map(|find| FindJson::of(find, content)),
        }
    }
}

impl From<Record> for RunsJson {
    fn from(record: Record) -> Self {
        Self {
            runs: record.played,
            wins: record.won,
        }
    }
}

impl FindJson {
    fn of(Find { plan, experts_wins }: &Find, content: &Content) -> Self {
        let wishes = plan.wishes.iter();
        Self {
            wishes: wishes.map(|id| content.charms[*id].id.clone()).collect(),
            leanings: Venue::ALL.map(|it| (it.table(), plan.leanings[it])).into(),
            one_table: plan.seating == Seating::Favourite,
            caution: plan.caution,
            thrift: plan.thrift,
            experts_wins: *experts_wins,
        }
    }
}

fn taken(report: &HustleReport, content: &Content) -> BTreeMap<Ware, BTreeMap<String, u64>> {
    let count = |item: Item| {
        let count = report.taken.get(&item).copied().unwrap_or(0);
        (item.name(content).to_owned(), count)
    };
    let of_ware = |ware: &Ware| {
        (
            *ware,
            Item::all(*ware, content).into_iter().map(count).collect(),
        )
    };
    <Ware as strum::VariantArray>::VARIANTS
        .iter()
        .map(of_ware)
        .collect()
}
