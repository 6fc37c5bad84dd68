//! What happens only in the campaign.

use super::active_rule::FiredRule;
use super::charm::{Charm, HouseRule};
use super::incident::{Answer, Consequence, Incident};
use super::numbers::{Period, Rival};
use super::terms::{Payout, Penalty, Preview};
use crate::rules::books::{Account, Payment};
use crate::rules::host::FromTableEvents;
use crate::rules::odds::Forecast;
use crate::rules::seen::{Due, RoundEvent};
use crate::rules::tables::marble::MarblePosition;
use crate::rules::tables::rolled::{Faces, RolledGame};
use crate::rules::town::FromTownEvents;
use crate::rules::{NudgeTarget, Table, Won};

/// An event type that can hold all that happens in a campaign.
pub trait FromCampaignEvents: FromTownEvents + FromTableEvents + From<CampaignEvent> {}

/// An [`Event::Campaign`](crate::rules::Event::Campaign). They come among the tables' own events,
/// in this order:
///
/// - a bet: `Staked`, then `Landed`, `Challenged` or the card table's deal
/// - a confirmed nudge: `Nudged`, a `Fired` for each rule that helped, and perhaps `Caught`
/// - a round's end: `Paid`, a `Fired` for each of its rules, `Settled`, and `Fined` if caught
/// - a night: `Fired`, `Earned`, `Collector`, `Seized`, `Collected`; then `Morning`, `NewPeriod`,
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

/// How a collection went.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Collection {
    Met,
    /// Met, but only by taking charms.
    Pawned,
    /// Skipped, by [`RuleEffect::Grace`](super::RuleEffect::Grace).
    Excused,
    /// The run ends.
    Missed,
}

impl CampaignEvent {
    pub(in crate::rules) fn in_round(&self) -> Option<RoundEvent<'_>> {
        match self {
            Self::Staked { .. } => Some(RoundEvent::Staked),
            Self::Landed { faces, .. } => Some(RoundEvent::Landed(*faces)),
            Self::Challenged { position, .. } => Some(RoundEvent::Challenged(*position)),
            Self::Nudged { preview, .. } => Some(RoundEvent::Nudged {
                nudge_target: &preview.nudge_target,
                risk: preview.risk,
            }),
            Self::Caught { penalty, .. } => Some(RoundEvent::Caught {
                is_pardoned: penalty.pardon.is_some(),
            }),
            Self::Fined { amount } => Some(RoundEvent::Fined(*amount)),
            Self::Paid(_)
            | Self::Fired(_)
            | Self::Spent(_)
            | Self::Bought { .. }
            | Self::Sold { .. }
            | Self::Rerolled { .. }
            | Self::Reordered { .. }
            | Self::Earned { .. }
            | Self::Collector { .. }
            | Self::Seized { .. }
            | Self::NewPeriod { .. }
            | Self::Readmitted(_)
            | Self::Incident(_)
            | Self::Chose { .. }
            | Self::Brought { .. }
            | Self::Given { .. } => None,
        }
    }

    pub(in crate::rules) fn payment(&self) -> Option<Payment> {
        let payment = match *self {
            Self::Fined { amount } => Payment::certain(Account::Fine, -amount),
            Self::Bought { price, .. } | Self::Rerolled { price } => {
                Payment::certain(Account::Pawnshop, -price)
            }
            Self::Sold { price, .. } | Self::Seized { price, .. } => {
                Payment::certain(Account::Pawnshop, price)
            }
            Self::Earned { amount } | Self::Brought { amount, .. } => {
                Payment::certain(Account::Street, amount)
            }
            Self::Staked { .. }
            | Self::Landed { .. }
            | Self::Challenged { .. }
            | Self::Nudged { .. }
            | Self::Caught { .. }
            | Self::Paid(_)
            | Self::Fired(_)
            | Self::Spent(_)
            | Self::Reordered { .. }
            | Self::Collector { .. }
            | Self::NewPeriod { .. }
            | Self::Readmitted(_)
            | Self::Incident(_)
            | Self::Chose { .. }
            | Self::Given { .. } => return None,
        };
        (payment.amount != Won::ZERO).then_some(payment)
    }
}
