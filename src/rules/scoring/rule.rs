//! What an ability can change about how a game is played: its numbers, and its rules.

use serde::Deserialize;
use strum::{EnumCount, IntoStaticStr, VariantArray};

/// A number that abilities add to. A game gives each its starting value and its limits.
#[derive(
    Debug,
    Clone,
    Copy,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Deserialize,
    EnumCount,
    IntoStaticStr,
    VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Setting {
    // The tables.
    /// The rounds of a night, or the plays of a round of joker poker.
    Plays,
    Discards,
    Dice,
    Rethrows,
    /// The cards that Wolnam-ppong's posts are picked from.
    PostCards,
    DealerStands,
    /// The percent of the take that a lost double costs.
    DoubleCost,

    // Cheating.
    SafeHeat,
    MostHeat,
    /// How much a table cools on a night that it is not played.
    Cooling,
    /// The same, on a night that it is.
    OwnCooling,
    /// Heat that each night's first nudges do not add.
    FreeHeat,
    /// Heat that a round's nudges do not add, and run no risk for.
    UnseenHeat,
    /// The chance of being caught, in percent of the usual.
    Risk,
    /// The percent that the crowd adds for each point of heat above the safe.
    Crowd,
    /// How many pieces are watched.
    Watched,
    /// What nudging one of them adds, beyond the usual 1.
    WatchedHeat,
    /// The percent of the take that a player who is caught keeps.
    SavedTake,
    /// The uses a night of the background's cheat.
    Cheats,

    // Pay.
    /// What a point pays, in percent of the usual.
    Pay,
    /// The same, at a table that was played the night before.
    StalePay,
    /// The boss's target, in percent of the instalment.
    Target,
    /// What the collector leaves, in percent of the next instalment.
    Change,

    // Tips and the pawnshop.
    NightTips,
    RiskTips,
    /// For a take that beats the best so far at its table.
    RecordTips,
    /// The most tips that held tips earn in a night.
    Interest,
    Jobs,
    Slots,
    Pockets,
    ShelfCharms,
    ShelfOthers,
    /// Added to every price.
    Prices,
    RerollPrice,
    /// How many items a prize is picked from.
    Prizes,
    LotteryNudges,
}

/// A change to how a game is played, which holds or does not.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, IntoStaticStr, VariantArray)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Rule {
    // Reading shapes.
    /// Runs and flushes need one piece fewer.
    Short,
    /// A run may go from the highest number round to the lowest.
    Wrap,
    /// A run may step over single numbers.
    Skip,
    /// For a flush, suits of one colour are one suit.
    Colour,
    /// Every played piece scores.
    Kickers,

    // The tables.
    Diagonals,
    /// A line of the reels pays for a single.
    SinglesPay,
    /// A rethrown die can be nudged.
    LooseRethrow,
    /// A tie at blackjack is a win.
    TiesWin,
    /// The next card, or what each die would be rethrown as, is shown.
    Peek,

    // Nudges.
    /// One nudge moves a piece by one or two.
    LongNudge,
    /// A nudge may go from the highest number round to the lowest, and back.
    RoundNudge,
    OnlyUp,
    OnlyDown,
    /// The second piece cannot be nudged.
    Welded,
    /// A watched piece cannot be nudged.
    Guarded,
    /// After the player's nudges, each watched piece goes down by one.
    Meddles,
    /// Nudging a watched piece adds no more heat than any other.
    Unwatched,

    /// The dearest charm does nothing. Of equals, it is the leftmost.
    Confiscates,
}

/// A set of rules. The default is the plain game.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Rules(u32);

impl Rules {
    pub fn with(self, rule: Rule) -> Self {
        Self(self.0 | 1 << rule as u8)
    }

    pub fn and(self, more: Self) -> Self {
        Self(self.0 | more.0)
    }

    pub fn has(self, rule: Rule) -> bool {
        self.with(rule) == self
    }
}

impl FromIterator<Rule> for Rules {
    fn from_iter<I: IntoIterator<Item = Rule>>(rules: I) -> Self {
        rules.into_iter().fold(Self::default(), Self::with)
    }
}
