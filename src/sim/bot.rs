//! The bots that can be asked for, and what each can play.

use crate::rules::{Mode, Table};

#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Bot {
    /// Weighs heat, bankroll and charms. In free play it climbs the poker ladder.
    Expert,
    /// The expert, except that it never risks being caught.
    SafeOnly,
    /// The expert, except that it buys nothing.
    NoShop,
    /// The expert, except that it takes the best payout now, ignoring heat.
    Greedy,
    /// The expert, except that it never nudges.
    Honest,
    /// The expert, except that it first buys and sells back whatever it can each day.
    Trader,
    /// The expert, except that it walks away from a bad deal at Wolnam-ppong.
    Dodger,
    /// Borrows all it can and stakes all it may, with no nudge.
    AllIn,
    /// Any legal move, once it has taken the loan.
    Random,
    /// The best payout at up to 10% risk, and the dearest thing on the shelf.
    Novice,
    /// The expert, except that it buys nothing after day 12.
    EarlyShop,
    /// The expert, except that it sits at its best table whenever it may choose.
    OneTable,
    /// The expert, with whichever wish list, tables and risk rules a search finds to win most.
    Hunter,
}

impl Bot {
    pub const ALL: &[Self] = <Self as strum::VariantArray>::VARIANTS;

    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn plays(self, mode: Mode) -> bool {
        let modes: &[Mode] = match self {
            Self::Random => return true,
            Self::Expert => &[Mode::Campaign, Mode::Hustle, Mode::Free(Table::Poker)],
            Self::SafeOnly | Self::NoShop | Self::Greedy => &[Mode::Campaign, Mode::Hustle],
            Self::Honest | Self::Trader | Self::Dodger => &[Mode::Campaign],
            Self::AllIn => &[Mode::Campaign, Mode::Classic],
            Self::Novice | Self::EarlyShop | Self::OneTable | Self::Hunter => &[Mode::Hustle],
        };
        modes.contains(&mode)
    }

    /// Whether it can be held to one build or one table.
    pub fn can_specialise(self, mode: Mode) -> bool {
        mode == Mode::Campaign && !matches!(self, Self::AllIn | Self::Random)
    }
}
