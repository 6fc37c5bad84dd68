//! The one vocabulary in which charms, house rules, backgrounds, tiers and morning events change
//! the game.

use serde::Deserialize;

use crate::rules::tables::rolled::{Face, RolledLine};
use crate::rules::{Percent, Table};

/// An effect, with where, when and how often it acts.
#[derive(Debug, Clone, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rule {
    #[serde(default)]
    pub at: Scope,
    /// All of these must hold.
    #[serde(default)]
    pub when: Vec<RuleCondition>,
    pub does: RuleEffect,
    /// At most this many times a day. Only [`RuleEffect::FreeNudge`], [`RuleEffect::Vent`] and
    /// [`RuleEffect::Refund`] have one.
    pub daily: Option<u8>,
}

/// The tables that a rule holds at.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Scope {
    #[default]
    Everywhere,
    /// Chinchiro and the slots.
    Rolled,
    /// Wolnam-ppong, blackjack and poker.
    Cards,
    #[serde(untagged)]
    Only(Table),
}

impl Scope {
    pub fn covers(self, table: Table) -> bool {
        match self {
            Self::Everywhere => true,
            Self::Rolled | Self::Cards => Self::group_of(table) == Some(self),
            Self::Only(only) => only == table,
        }
    }

    fn group_of(table: Table) -> Option<Self> {
        match table {
            Table::Chinchiro | Table::Slots => Some(Self::Rolled),
            Table::Wolnam | Table::Blackjack | Table::Poker => Some(Self::Cards),
            Table::Duel | Table::Marble => None,
        }
    }
}

/// A [`Percent`] here is what a thing becomes (150 is half as much again, 0 is none of it) and
/// several multiply, unless it says that it is added. Counts add up.
#[derive(
    Debug,
    Clone,
    Copy,
    PartialEq,
    Eq,
    Deserialize,
    strum::IntoStaticStr,
    strum::EnumDiscriminants,
    strum::EnumTryAs,
)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
#[strum(serialize_all = "kebab-case")]
#[strum_discriminants(
    name(EffectKind),
    doc = "The kind of a [`RuleEffect`], without its figures."
)]
pub enum RuleEffect {
    // What lands.
    /// How often a face lands, against each of the others.
    Weight { face: Face, percent: Percent },
    /// The first die or reel stays as the last round left it, nudges included, until the night.
    Stick,
    /// Wolnam-ppong's third card is seen before staking.
    Peek,
    /// More discards in a poker round.
    Discards(u8),

    // What it pays.
    /// The round wins at least this many stakes, even if it would have lost. Everything else then
    /// multiplies that.
    AtLeast(u16),
    /// Winnings.
    Payout(Percent),
    /// Losses, other than by being caught.
    Loss(Percent),
    /// Each time the conditions hold, this is added, for good, to what the charm adds to all
    /// winnings at its tables.
    Grow(Percent),
    /// A streak doubles winnings this many more times. Chinchiro, the slots and Marble have none to
    /// begin with.
    Streak(u8),
    /// A loss takes one doubling off the streak, rather than ending it.
    KeepStreak,
    /// The top stake.
    Limit(Percent),

    // The nudge.
    /// A nudge adds no heat. The rule's `daily` says how many.
    FreeNudge,
    /// One nudge moves a die, reel or card as far as this.
    Reach(u8),
    /// A nudge goes round from the highest face or rank to the lowest, and back.
    Wrap,

    // Heat.
    /// Safe pips. The crowd still gathers from the usual pip on.
    Safe(i8),
    /// The chance of being caught.
    Risk(Percent),
    /// Added to what each pip of crowd adds.
    Crowd(Percent),
    /// More pips cooled each night.
    Cool(u8),
    /// Pips taken off the table as the round is settled.
    Vent(u8),
    /// The fine for being caught.
    Fine(Percent),
    /// Days barred for being caught. It is always at least the rest of that day.
    Bar(i8),
    /// Being caught is overlooked and the round goes on; the charm is then gone.
    Pardon,

    // The day.
    /// Hours in a day, from the next morning on.
    Hours(i8),
    /// Hours given back as the round is settled.
    Refund(u8),
    /// Marble matches a day.
    Matches(u8),
    /// Units paid at night for each hour left unspent.
    Wage(u8),
    /// A collection that cannot be met is skipped, unless it is the last; the charm is then gone.
    Grace,

    // The pawnshop.
    /// The prices of charms and rerolls.
    Prices(Percent),
    /// More charms on offer, from the next time the shelf is filled.
    Shelf(u8),
    /// Charms that can be held.
    Slots(i8),
}

impl RuleEffect {
    pub fn kind(self) -> EffectKind {
        self.into()
    }

    /// Whether it acts as a round is paid, so that its conditions may ask how the round went.
    pub(super) fn acts_on_settling(self) -> bool {
        match self {
            Self::AtLeast(_)
            | Self::Payout(_)
            | Self::Loss(_)
            | Self::Grow(_)
            | Self::Vent(_)
            | Self::Refund(_) => true,
            Self::Weight { .. }
            | Self::Stick
            | Self::Peek
            | Self::Discards(_)
            | Self::Streak(_)
            | Self::KeepStreak
            | Self::Limit(_)
            | Self::FreeNudge
            | Self::Reach(_)
            | Self::Wrap
            | Self::Safe(_)
            | Self::Risk(_)
            | Self::Crowd(_)
            | Self::Cool(_)
            | Self::Fine(_)
            | Self::Bar(_)
            | Self::Pardon
            | Self::Hours(_)
            | Self::Matches(_)
            | Self::Wage(_)
            | Self::Grace
            | Self::Prices(_)
            | Self::Shelf(_)
            | Self::Slots(_) => false,
        }
    }
}

/// A condition. Faces, cards and totals are taken after any nudge.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum RuleCondition {
    // How the round was played.
    /// With no nudge.
    Honest,
    Nudged,
    /// With exactly one nudge.
    OneNudge,
    /// With at least this many nudges. Free ones count.
    Nudges(u8),
    /// With a nudge that could have been caught, and was not.
    Risky,
    /// With at least this many pips on the table, the new ones counted.
    Heat(u8),
    /// For the table's top stake.
    TopStake,
    /// In blackjack, after a double or a split.
    Raised,

    // How it came out.
    Won,
    /// Lost, other than by being caught.
    Lost,
    Caught,
    Line(RolledLine),
    /// A pair or a triple of this face.
    Face(Face),
    /// Three faces in a row, in any order, such as 2-3-4.
    Run,
    /// In Wolnam-ppong, with at most this many ranks between the two cards.
    Gap(u8),
    /// In blackjack, with a hand of exactly this total.
    Total(u8),
    /// In blackjack, with a hand of at least this many cards.
    Cards(u8),

    // Where it fell in the day.
    /// The day's first round at its table.
    Fresh,
    /// The day's round before it was at another table.
    Switched,
    /// The day's round before it was at the same table.
    Stayed,
    /// The day's round before it, at any table, was lost.
    AfterLoss,
    /// It used up the day's last hour.
    LastHour,

    // Not about a round.
    /// The day began with the player less than halfway from the last collection's mark to the next.
    Behind,
    /// At night: the table was not played that day.
    Unplayed,
    /// At night: at least this many hours were left unspent.
    Rested(u8),
}
