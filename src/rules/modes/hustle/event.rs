//! What a move of the Hustle made happen.

use super::content::{Boss, Charm, Id, Incident, Job, Trick};
use super::judge::Preview;
use super::rulebook::Owner;
use super::state::{Item, Tabletop, UsedTrick};
use super::venue::Venue;
use crate::rules::action::Target;
use crate::rules::books::{Account, Payment};
use crate::rules::cards::Card;
use crate::rules::lottery::{PICKS, TicketNumbers};
use crate::rules::odds::Forecast;
use crate::rules::scoring::Effect;
use crate::rules::tables::marble::{Landing, Side};
use crate::rules::town::Morning;
use crate::rules::turn::Turn;
use crate::rules::{Day, Places, Won};

/// The run and [`HustleView::after`](super::HustleView::after) both play on this one type, so the
/// moves are compiled once.
pub type HustleTurn<'a> = Turn<'a, TurnEvent>;

/// All that a [`HustleTurn`] is told.
pub enum TurnEvent {
    Morning(Day),
    Hustle(HustleEvent),
}

impl From<Morning> for TurnEvent {
    fn from(Morning(day): Morning) -> Self {
        Self::Morning(day)
    }
}

impl From<HustleEvent> for TurnEvent {
    fn from(event: HustleEvent) -> Self {
        Self::Hustle(event)
    }
}

#[derive(Debug, Clone, PartialEq)]
pub enum HustleEvent {
    // In the morning.
    StretchBegan,
    IncidentBegan(Id<Incident>),
    Answered {
        incident: Id<Incident>,
        choice: usize,
    },
    PuzzleBegan,
    PuzzleMoved(Side, Landing),
    PuzzleEnded {
        is_won: bool,
    },
    BallsDrawn(TicketNumbers),
    /// The balls as they were left, and how many each ticket matched.
    LotteryDecided {
        balls: [u8; PICKS],
        matches: Vec<u8>,
    },
    Skipped,
    Raised(Won),

    // At a table.
    Sat(Venue),
    /// The pieces at `places` are new or changed, and all now lie so.
    Laid {
        how: Laying,
        places: Places,
        tabletop: Tabletop,
    },
    TrickUsed(UsedTrick),
    /// All of the dealer's cards at blackjack.
    DealerDrew(Vec<Card>),
    /// A round is over, and the take has changed by `net`.
    Settled {
        venue: Venue,
        is_won: bool,
        net: Won,
        preview: Box<Preview>,
    },
    /// It comes in place of [`Self::Settled`].
    Caught {
        venue: Venue,
        lost: Won,
        lost_tips: u32,
        preview: Box<Preview>,
    },
    /// The night is over, and the take is in the player's pocket.
    Left {
        venue: Venue,
        take: Won,
        was_caught: bool,
    },
    JobDone(Id<Job>),
    ShowdownOver {
        boss: Id<Boss>,
        is_won: bool,
    },
    Collected(Won),
    /// The collector takes this too, and it pays off nothing.
    Interest(Won),
    /// A raise has been met.
    PromiseKept(Won),
    /// It has not, and he takes this.
    Forfeited(Id<Charm>),
    /// The month was won, and the run goes on.
    BorrowedAgain,
    /// This much more is owed.
    Billed(Won),

    // At the pawnshop.
    /// `price` is `None` for a prize.
    Gained {
        item: Item,
        target: Option<Target>,
        price: Option<u32>,
    },
    Passed,
    Sold(Id<Charm>, u32),
    Dropped(Id<Trick>),
    Reordered,
    Rerolled,
    TicketBought(TicketNumbers),

    // Anywhere.
    Tips(TipReason, u32),
    /// An ability has done something other than score.
    Reacted {
        owner: Owner,
        /// Which, if the owner is a charm. It may have left its slot since.
        charm: Option<Id<Charm>>,
        effect: Effect,
        times: u32,
    },
    WornOut(Id<Charm>),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Laying {
    Dealt,
    /// Rethrown, or drawn in place of discards.
    Redrawn,
    /// Wolnam-ppong's third card, or a hit.
    Turned,
    /// By a trick.
    Changed,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum TipReason {
    Night,
    Risks,
    Record,
    Job,
    Interest,
    Surplus,
    Lottery,
    Puzzle,
}

impl HustleEvent {
    #[expect(clippy::wildcard_enum_match_arm, reason = "tips are not money")]
    pub(in crate::rules) fn payment(&self) -> Option<Payment> {
        Some(match *self {
            Self::Settled { venue, net, .. } => Payment {
                account: Account::Table(venue.table()),
                amount: net,
                forecast: Some(Forecast::certain(net)),
            },
            Self::Caught { lost, .. } => Payment::certain(Account::Fine, -lost),
            Self::Collected(amount) => Payment::certain(Account::Collection, -amount),
            Self::Interest(amount) | Self::Billed(amount) => {
                Payment::certain(Account::Interest, -amount)
            }
            _ => return None,
        })
    }
}
