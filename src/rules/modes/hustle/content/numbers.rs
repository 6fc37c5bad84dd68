//! The figures of an edition, as `numbers.toml` writes them.

use std::collections::BTreeMap;
use std::num::NonZeroU32;

use serde::Deserialize;

use crate::rules::action::PieceSet;
use crate::rules::modes::hustle::venue::Venue;
use crate::rules::scoring::{Ability, Mult, Rarity, Setting, Shape, Tally, Ware};
use crate::rules::town::OPENING_DEBT;
use crate::rules::{Day, Percent, Won};

#[derive(Debug, Clone, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct Numbers {
    pub month: Month,
    pub settings: BTreeMap<Setting, Bounds>,
    pub shapes: BTreeMap<Shape, ShapeWorth>,
    /// What each lesson adds to the shapes that it raises.
    pub lessons: BTreeMap<Shape, Worth>,
    /// What a point pays, in hundredths of a won.
    pub points: BTreeMap<Venue, u64>,
    pub bonuses: Bonuses,
    pub kit: KitNumbers,
    pub shop: ShopNumbers,
    pub prizes: PrizeNumbers,
    pub lottery: LotteryNumbers,
    pub puzzle: PuzzleNumbers,
    pub endings: EndingNumbers,
    pub endless: EndlessNumbers,
    pub daily: DailyNumbers,
    /// In order of their days. From the last one's day on, a first run is like any other.
    pub first_run: Vec<Chapter>,
}

#[derive(Debug, Clone, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct Month {
    pub cash: Won,
    /// One for each stretch, unless the tier has its own. They add up to the debt.
    pub instalments: Instalments,
    /// The chance of being caught for each point of heat above the safe.
    pub risk: Percent,
    /// Held tips earn one more for each this many.
    pub interest_per: u32,
    /// The most tips that the collector hands back for a surplus.
    pub surplus_tips: u32,
    /// A boss's target is at least this much of the record at their table.
    pub outdo: Percent,
    /// A raise promises the cash in hand, and this much of the best take for each night left.
    pub raise: Percent,
    /// The part of the last instalment that must be won on the last night.
    pub baeks_share: Won,
    /// The most of it that any one table counts for.
    pub table_limit: Percent,
    /// He stakes his book against this much of the player's best night, and never less than this.
    pub book: Percent,
    pub least_book: Won,
    pub last_tables: usize,
    /// What holds on the last night, at every table.
    pub last_night: Vec<Ability>,
}

/// A setting's value before any ability, and what no abilities can take it past.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Bounds {
    pub usual: i32,
    pub least: i32,
    pub most: i32,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Worth {
    pub chips: u64,
    pub mult: u64,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ShapeWorth {
    pub chips: u64,
    pub mult: u64,
    /// The lesson that raises it.
    pub lesson: Shape,
}

impl Numbers {
    /// What `shape` starts from, after its lesson has been taken `level` times.
    pub fn base(&self, shape: Shape, level: u32) -> Tally {
        let worth = self.shapes[&shape];
        let lesson = self.lessons[&worth.lesson];
        let raised =
            |usual: u64, each: u64| usual.saturating_add(each.saturating_mul(level.into()));
        Tally {
            chips: raised(worth.chips, lesson.chips),
            mult: Mult::whole(raised(worth.mult, lesson.mult)),
        }
    }
}

/// What each table multiplies the mult by, in hundredths, after the charms.
#[derive(Debug, Clone, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct Bonuses {
    pub pinzoro: u64,
    pub shigoro: u64,
    pub jackpot: u64,
    /// For one rank between the posts, for two, and so on. A wider gap has none.
    pub gaps: Vec<u64>,
    /// For one win in a row before this one. More of them stack.
    pub streak: u64,
    pub twenty_one: u64,
    /// For a third card at blackjack. More of them stack.
    pub long_hand: u64,
    pub double: u64,
}

/// The numbers on a player's pieces. Whatever is left out is as usual.
#[derive(Debug, Clone, Default, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StartingKit {
    /// The faces of each die.
    pub die: Option<Vec<u8>>,
    pub strips: Option<[Vec<u8>; 3]>,
    /// The ranks of each suit.
    pub suit: Option<Vec<u8>>,
}

impl StartingKit {
    /// Whatever this leaves out is as `other` has it.
    pub fn or(&self, other: &Self) -> Self {
        Self {
            die: self.die.clone().or_else(|| other.die.clone()),
            strips: self.strips.clone().or_else(|| other.strips.clone()),
            suit: self.suit.clone().or_else(|| other.suit.clone()),
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct KitNumbers {
    pub die: Vec<u8>,
    pub strips: [Vec<u8>; 3],
    pub suit: Vec<u8>,
    pub doctoring: BTreeMap<PieceSet, DoctoringLimits>,
}

/// These hold for each die, for each strip, and for the deck.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct DoctoringLimits {
    /// How many pieces one doctoring changes.
    pub pieces: usize,
    pub least: usize,
    pub most: usize,
    /// The fewest different numbers. With fewer, the best shapes would need no nudge.
    pub numbers: usize,
}

#[derive(Debug, Clone, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct ShopNumbers {
    pub charm_prices: BTreeMap<Rarity, u32>,
    pub lesson_price: u32,
    pub doctoring_price: u32,
    /// That price goes up by a tip each time that the pieces have been doctored so often.
    pub doctorings_per_rise: NonZeroU32,
    pub favour_price: u32,
    /// How often a charm on the shelf is of each rarity.
    pub rarities: BTreeMap<Rarity, u32>,
    /// How often each of the shelf's other things is of each kind.
    pub others: BTreeMap<Ware, u32>,
}

/// What one item of a prize is drawn from.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Lot {
    Charm(Rarity),
    Any(Ware),
}

impl Lot {
    pub fn ware(self) -> Ware {
        match self {
            Self::Charm(_) => Ware::Charm,
            Self::Any(ware) => ware,
        }
    }
}

/// The lots of each prize. A pick of more items than there are lots goes round again.
#[derive(Debug, Clone, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PrizeNumbers {
    pub rare: Vec<Lot>,
    pub common: Vec<Lot>,
}

#[derive(Debug, Clone, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct LotteryNumbers {
    pub price: u32,
    pub most_tickets: usize,
    /// For no matches, for one, and so on up to five.
    pub prizes: [LotteryPrize; 6],
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LotteryPrize {
    #[serde(default)]
    pub tips: u32,
    pub gift: Option<Ware>,
}

#[derive(Debug, Clone, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct PuzzleNumbers {
    /// How often a morning event is Bomi's puzzle.
    pub chance: Percent,
    /// It is won in two of the player's moves, or in up to this many.
    pub most_moves: u8,
    pub tips: u32,
}

#[derive(Debug, Clone, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct EndingNumbers {
    pub legend_caught: u8,
    pub goodwill: i32,
    pub obligation: i32,
}

#[derive(Debug, Clone, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct EndlessNumbers {
    /// One for each stretch after the month. Paying the last ends the run.
    pub bills: Vec<Won>,
}

#[derive(Debug, Clone, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DailyNumbers {
    /// From 1.
    pub tier: usize,
}

/// Some days of a first run, and all that is open on them.
#[derive(Debug, Clone, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct Chapter {
    pub from: Day,
    pub tables: Vec<Venue>,
    pub wares: Vec<Ware>,
    /// Whether only plain charms are on offer.
    #[serde(default)]
    pub plain_charms: bool,
    /// Whether there are morning events, the lottery, and the background's cheat.
    #[serde(default)]
    pub extras: bool,
    #[serde(default)]
    pub abilities: Vec<Ability>,
}

impl Bonuses {
    /// What a card that falls between these posts is multiplied by.
    pub fn gap(&self, low: u8, high: u8) -> Mult {
        let between = (high - low).checked_sub(2);
        let times = between.and_then(|between| self.gaps.get(usize::from(between)));
        times.map_or(Mult::whole(1), |&hundredths| Mult { hundredths })
    }
}

/// What is collected at the end of each stretch.
#[derive(Debug, Clone, PartialEq, Eq, Deserialize)]
#[serde(try_from = "Vec<Won>")]
pub struct Instalments(pub Vec<Won>);

impl Instalments {
    pub(super) const MISTAKE: &str = "there must be ten instalments, which add up to the debt";
}

impl TryFrom<Vec<Won>> for Instalments {
    type Error = &'static str;
    fn try_from(amounts: Vec<Won>) -> Result<Self, Self::Error> {
        let is_part = |amount: &Won| (Won(1)..=OPENING_DEBT).contains(amount);
        let is_whole = amounts.len() * 3 == usize::from(Day::LAST.0)
            && amounts.iter().all(is_part)
            && amounts.iter().copied().sum::<Won>() == OPENING_DEBT;
        if !is_whole {
            return Err(Self::MISTAKE);
        }
        Ok(Self(amounts))
    }
}
