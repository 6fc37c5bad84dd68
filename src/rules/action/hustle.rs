//! The moves of the Hustle.

use serde::{Deserialize, Serialize};

use crate::rules::lottery::TicketNumbers;
use crate::rules::{Nudges, Places, Table};

/// Offers, slots, pockets, pieces and choices are counted from 0.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, strum::EnumDiscriminants)]
#[serde(rename_all = "snake_case")]
#[strum_discriminants(name(HustleVerb), derive(strum::VariantArray))]
pub enum HustleAction {
    // In the morning.
    /// Answers a morning event. In Bomi's puzzle, moves one square more than this.
    Choose(usize),
    /// Lets the lottery's balls stand, after these nudges.
    Draw(Nudges),
    /// Begins the night at a table, and deals its first round.
    Sit(Table),
    /// Sleeps through to the showdown.
    Skip,
    /// Promises the collector more than is due.
    Raise,

    // At a table.
    /// Begins the next round.
    Deal,
    /// Rethrows these dice, or discards these cards.
    Redraw(Places),
    /// Picks Wolnam-ppong's two posts, and turns the next card.
    Posts(Places),
    Hit(Nudges),
    Double(Nudges),
    /// Ends the round. At blackjack, this is standing.
    Score(RoundPlay),
    Use {
        trick: TrickSource,
        /// The piece to change, for a trick that changes one.
        piece: Option<usize>,
    },
    /// Walks away with the take.
    Leave,

    // At the pawnshop, or with a prize to pick.
    Buy(Purchase),
    Pick(Purchase),
    /// Turns a prize down.
    Pass,
    /// Sells the charm in this slot.
    Sell(usize),
    /// Throws away the trick in this pocket.
    Drop(usize),
    Reorder {
        from: usize,
        to: usize,
    },
    Reroll,
    /// Buys a lottery ticket. With `None`, its numbers are picked at random.
    Ticket(Option<TicketNumbers>),
    Sleep,

    /// After a win, borrows again.
    Endless,
}

/// How a round is put forward to be scored.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoundPlay {
    /// The cards to play at poker. The other tables have nothing to pick.
    #[serde(default)]
    pub picks: Places,
    #[serde(default)]
    pub nudges: Nudges,
}

impl From<Nudges> for RoundPlay {
    fn from(nudges: Nudges) -> Self {
        Self {
            picks: Places::NONE,
            nudges,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TrickSource {
    Pocket(usize),
    /// The background's own cheat.
    Cheat,
}

/// One of the items on offer.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Purchase {
    pub offer: usize,
    /// What to doctor, if the item is doctoring.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub target: Option<Target>,
}

impl From<usize> for Purchase {
    fn from(offer: usize) -> Self {
        Self {
            offer,
            target: None,
        }
    }
}

/// The pieces of one set that show one number.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Target {
    pub set: PieceSet,
    pub number: u8,
    /// Their new number, if they are being renumbered.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub to: Option<u8>,
}

/// The player's own dice, strips and deck.
#[derive(
    Debug,
    Clone,
    Copy,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum PieceSet {
    Dice,
    Reels,
    Deck,
}

impl PieceSet {
    pub const ALL: [Self; 3] = [Self::Dice, Self::Reels, Self::Deck];

    /// The highest number that one of its pieces can show. The lowest is 1.
    pub fn highest(self) -> u8 {
        match self {
            Self::Dice => 6,
            Self::Reels => 7,
            Self::Deck => 13,
        }
    }

    pub fn name(self) -> &'static str {
        self.into()
    }
}
