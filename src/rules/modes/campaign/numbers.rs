//! The campaign's numbers before any rule changes them, from `assets/campaign/numbers.toml`.
//!
//! Text that explains the rules takes its figures from here. For what holds in one run now, ask its
//! [`Standing`](super::Standing).

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;

use crate::data::data_file;
use crate::rules::scoring::Rarity;
use crate::rules::{Day, Percent, Table, Won};

/// The campaign's tables, in the order of the town.
pub const TABLES: [Table; 6] = [
    Table::Chinchiro,
    Table::Slots,
    Table::Wolnam,
    Table::Blackjack,
    Table::Poker,
    Table::Marble,
];

/// Whether `table` has a nudge, and so heat.
pub fn has_nudge(table: Table) -> bool {
    match table {
        Table::Chinchiro | Table::Slots | Table::Wolnam | Table::Blackjack | Table::Poker => true,
        Table::Duel | Table::Marble => false,
    }
}

pub fn numbers() -> &'static Numbers {
    static NUMBERS: LazyLock<Numbers> =
        LazyLock::new(|| data_file!("assets/campaign/numbers.toml").parse_toml());
    &NUMBERS
}

/// Money counted in the period's [`Period::unit`], so that it keeps its weight as the month goes
/// on.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(transparent)]
pub struct Units(pub i32);

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Numbers {
    pub hours: u8,
    /// How far above the last collection's mark loans go.
    pub credit: Units,
    pub incident_chance: Percent,
    #[serde(rename = "period")]
    pub periods: Vec<Period>,
    pub heat: HeatNumbers,
    tables: BTreeMap<Table, TableNumbers>,
    /// Smallest first.
    #[serde(rename = "poker_prize")]
    pub poker_prizes: Vec<PokerPrize>,
    /// In the order met.
    #[serde(rename = "rival")]
    pub rivals: Vec<Rival>,
    pub shop: ShopNumbers,
    pub endings: EndingNumbers,
}

/// A week of the month, or the nine days that end it. Each has its own house rule, and ends with a
/// collection.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Period {
    /// The collection is on the night of this day.
    pub last_day: Day,
    /// What the debt must then be down to.
    pub mark: Won,
    /// The top stake at chinchiro.
    pub unit: Won,
    pub poker_target: u64,
}

impl Period {
    pub fn won(self, units: Units) -> Won {
        self.unit * units.0.into()
    }
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct HeatNumbers {
    /// No nudge may take a table past this many pips.
    pub most: u8,
    pub safe: u8,
    /// The chance of being caught, for each pip above the safe ones.
    pub risk: Percent,
    /// Added to a nudged round's winnings, for each pip above `safe`.
    pub crowd: Percent,
    /// Pips lost each night.
    pub cooling: u8,
    /// In stakes.
    pub fine: u8,
    /// The day of being caught is the first of them.
    pub barred_days: u8,
}

#[derive(Debug, Clone, Copy, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TableNumbers {
    pub hours: u8,
    pub least: Won,
    pub top: Units,
    /// How many times a streak can double the winnings.
    pub streak: u8,
    /// How many rounds may be played in a day, if that is limited.
    pub daily: Option<u8>,
}

/// A poker round that scores `reach` times the target wins `pays` of its stake.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PokerPrize {
    pub reach: u8,
    pub pays: Percent,
}

impl PokerPrize {
    /// The best prize that `score` has earned against `target`.
    pub fn earned(score: u64, target: u64) -> Option<Self> {
        numbers()
            .poker_prizes
            .iter()
            .rfind(|prize| score >= prize.score(target))
            .copied()
    }

    /// The score that earns it.
    pub fn score(self, target: u64) -> u64 {
        target.saturating_mul(self.reach.into())
    }

    /// How many times its target a round must score for the best prize.
    pub(super) fn top_reach() -> u8 {
        numbers().poker_prizes.last().map_or(0, |prize| prize.reach)
    }
}

/// A Marble puzzle: it can be won in `moves` of the player's moves, for `pays` of the stake.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rival {
    pub moves: u8,
    pub pays: Percent,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ShopNumbers {
    pub slots: u8,
    pub shelf: u8,
    /// The chance that an offer is a joker.
    pub jokers: Percent,
    /// The first reroll of a day, and what each further one adds.
    pub reroll: Units,
    /// Of the price paid.
    pub buy_back: Percent,
    common: RarityNumbers,
    uncommon: RarityNumbers,
    rare: RarityNumbers,
}

#[derive(Debug, Clone, Copy, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RarityNumbers {
    pub price: Units,
    pub weight: u32,
}

impl ShopNumbers {
    pub fn stock(&self, rarity: Rarity) -> RarityNumbers {
        match rarity {
            Rarity::Common => self.common,
            Rarity::Uncommon => self.uncommon,
            Rarity::Rare => self.rare,
        }
    }
}

/// The least of each tally that earns its ending.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct EndingNumbers {
    pub legend_caught: u32,
    pub goodwill: i32,
    pub obligation: i32,
}

impl Numbers {
    pub fn table(&self, table: Table) -> TableNumbers {
        self.tables.get(&table).copied().unwrap_or_default()
    }

    /// Which of [`Self::periods`] a day falls in.
    pub fn period_index(&self, day: Day) -> usize {
        self.periods
            .iter()
            .take_while(|period| period.last_day < day.min(Day::LAST))
            .count()
    }

    pub fn period(&self, day: Day) -> Period {
        self.periods[self.period_index(day)]
    }
}
