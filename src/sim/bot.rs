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
}

impl Bot {
    pub const ALL: &[Self] = <Self as strum::VariantArray>::VARIANTS;

    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn plays(self, mode: Mode) -> bool {
        matches!(
            (self, mode),
            (_, Mode::Campaign)
                | (Self::Random, _)
                | (Self::AllIn, Mode::Classic)
                | (Self::Expert, Mode::Free(Table::Poker))
        )
    }

    /// Whether it can be held to one build or one table.
    pub fn can_specialise(self, mode: Mode) -> bool {
        mode == Mode::Campaign && !matches!(self, Self::AllIn | Self::Random)
    }
}
