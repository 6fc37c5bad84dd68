//! What happens only in the campaign: its events and its refusals.

use super::{
    Answer, Charm, Collection, Consequence, Due, FiredRule, HouseRule, Incident, NudgeTarget,
    Payout, Penalty, Period, Preview, Rival,
};
use crate::rules::books::Account;
use crate::rules::odds::Forecast;
use crate::rules::tables::marble::MarblePosition;
use crate::rules::tables::rolled::{Faces, RolledGame};
use crate::rules::{Day, Refusal, Table, Won};

/// An [`Event::Campaign`](crate::rules::Event::Campaign). They come among the tables' own events,
/// in this order:
///
/// - a bet: `Staked`, then `Landed`, `Challenged` or the card table's deal
/// - a confirmed nudge: `Nudged`, a `FiredRule` for each rule that helped, and perhaps `Caught`
/// - a round's end: `Paid`, a `FiredRule` for each of its rules, `Settled`, and `Fined` if caught
/// - a night: `FiredRule`, `Earned`, `Collector`, `Seized`, `Collected`; then `Morning`, `NewPeriod`,
///   `Readmitted`, `Incident`
/// - a morning's choice: `Chose`, then a `Brought` or `Given` for each consequence
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum CampaignEvent {
    /// A round has begun, and has taken its hours.
    Staked {
        table: Table,
        stake: Won,
        hours: u8,
    },
    /// The dice or reels have stopped, and wait for
    /// [`Action::Confirm`](crate::rules::Action::Confirm).
    Landed {
        game: RolledGame,
        faces: Faces,
    },
    /// A Marble match is set up. `number` counts the rivals from 0.
    Challenged {
        number: usize,
        rival: Rival,
        position: MarblePosition,
    },
    /// At least one nudge was confirmed. The table was `before`, and is now as `preview` said.
    Nudged {
        before: NudgeTarget,
        preview: Box<Preview>,
        /// What the nudges add to the round's forecast, so that skill is not counted as luck.
        worth: Forecast,
    },
    /// With a pardon in the penalty, nothing comes of it but that charm being `Spent`.
    Caught {
        table: Table,
        penalty: Penalty,
    },
    /// How the net of the `Settled` that follows was reached.
    Paid(Payout),
    Fined {
        amount: Won,
    },
    Fired(FiredRule),
    /// A charm that works once has worked, and is gone.
    Spent(Charm),

    Bought {
        charm: Charm,
        price: Won,
    },
    Sold {
        charm: Charm,
        price: Won,
    },
    Rerolled {
        price: Won,
    },
    Reordered {
        from: usize,
        to: usize,
    },

    /// A wage for unspent hours.
    Earned {
        amount: Won,
    },
    Collector {
        due: Due,
        verdict: Collection,
    },
    /// The collector pawned a charm to make up what was short.
    Seized {
        charm: Charm,
        price: Won,
    },
    /// The first morning of a period, day 1 included.
    NewPeriod {
        period: Period,
        house_rule: HouseRule,
    },
    /// A bar has run out.
    Readmitted(Table),

    /// A morning event, which waits for [`Action::Choose`](crate::rules::Action::Choose).
    Incident(Incident),
    /// `lucky` is how the choice's gamble went, if it has one.
    Chose {
        answer: Answer,
        lucky: Option<bool>,
    },
    /// Any consequence but a charm. `amount` is what it did to the player's worth.
    Brought {
        brings: Consequence,
        amount: Won,
    },
    /// `shelved` when no slot was free, and it waits in the pawnshop.
    Given {
        charm: Charm,
        shelved: bool,
    },
}

impl CampaignEvent {
    pub(in crate::rules) fn money(&self) -> Option<(Account, Won)> {
        let (account, amount) = match *self {
            Self::Fined { amount } => (Account::Fine, -amount),
            Self::Bought { price, .. } | Self::Rerolled { price } => (Account::Pawnshop, -price),
            Self::Sold { price, .. } | Self::Seized { price, .. } => (Account::Pawnshop, price),
            Self::Earned { amount } | Self::Brought { amount, .. } => (Account::Street, amount),
            _ => return None,
        };
        (amount != Won::ZERO).then_some((account, amount))
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Illegal {
    /// A morning event is waiting.
    ChooseFirst,
    NothingToChoose,
    NoSuchChoice {
        choices: usize,
    },
    /// A round at this table is staked and not yet settled.
    RoundOpen(Table),
    /// A move in a round, with none open.
    NoRound,
    /// A blackjack hand has bust, made 21 or been doubled, and its last card waits for a
    /// confirmation.
    ConfirmFirst,
    NoHours {
        needed: u8,
        left: u8,
    },
    Barred {
        table: Table,
        until: Day,
    },
    /// Today's poker round, or Marble matches, have been played.
    NoMoreMatches,

    NothingToNudge,
    /// In poker, where there is nothing else to confirm.
    NoNudgeGiven,
    NoSuchPiece {
        pieces: usize,
    },
    /// Past the highest or the lowest face or rank.
    OffTheEnd,
    /// The table is at `heat`, and the nudges would take it past `most`.
    TooHot {
        heat: u8,
        most: u8,
    },

    NotOnShelf {
        offers: usize,
    },
    AlreadySold,
    SlotsFull {
        slots: usize,
    },
    NoSuchCharm {
        held: usize,
    },
    TooFewCharms,
}

impl From<Illegal> for Refusal {
    fn from(illegal: Illegal) -> Self {
        Self::Campaign(illegal)
    }
}
