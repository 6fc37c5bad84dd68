//! Why an action was not played. Like the actions themselves, these words are shared by all modes.

use super::seen::Closed;
use super::tables::blackjack::BlackjackRefusal;
use super::tables::poker::PokerRefusal;
use super::{Day, Limits, Table, Verb, Won};

#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Refusal {
    // Anywhere.
    RunOver,
    /// This mode, or this moment, has no such move.
    NotHere,
    TooLittle {
        verb: Verb,
        limits: Limits,
    },
    TooMuch {
        verb: Verb,
        limits: Limits,
    },
    NoCash {
        needed: Won,
    },

    // In town.
    /// The opening question is still unanswered.
    AnswerFirst,
    /// Even the smallest loan would take the debt above the ceiling.
    NoCredit {
        ceiling: Won,
    },
    TicketsFull,
    NoMoreDraws,
    NothingToClaim,

    // Of a bet.
    NoHours {
        needed: u8,
        left: u8,
    },
    Barred {
        table: Table,
        until: Day,
    },
    /// The table allows only so many rounds a day, and they have been played.
    NoMoreMatches,

    // In a round.
    /// A round at this table is staked and not yet settled.
    RoundOpen(Table),
    /// A move in a round, with none open.
    NoRound,
    /// A blackjack hand has bust, made 21 or been doubled, and its last card waits for a
    /// confirmation.
    ConfirmFirst,
    #[strum(transparent)]
    Blackjack(BlackjackRefusal),
    #[strum(transparent)]
    Poker(PokerRefusal),
    /// Not a number of squares that Marble allows.
    BadSteps,

    // Of a nudge.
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

    // At the pawnshop.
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

    // About a morning event.
    /// One is waiting for its answer.
    ChooseFirst,
    NothingToChoose,
    NoSuchChoice {
        choices: usize,
    },

    // About the Hustle's day: something else comes first.
    DrawFirst,
    SitFirst,
    DealFirst,
    PostsFirst,
    LeaveFirst,
    PickPrizeFirst,
    SleepFirst,
    NotAtTable,
    NothingToPick,
    /// A first run has not come to this yet.
    NotOpenYet,
    /// The showdown is at this table.
    BossWaits(Table),
    PlayedTonight,
    /// What is due is not yet in hand.
    NotCovered,
    /// There has been one in this stretch, or it is the last.
    NoRaise,
    WinFirst,

    // At the Hustle's tables.
    NoRoundsLeft,
    NoRedraws,
    PickBetween {
        least: usize,
        most: usize,
    },
    Bust,
    NoMoreCards,
    DoubleTooLate,
    /// A die that was thrown again cannot be nudged.
    Rethrown,
    NotJustDealt,
    /// A card is nudged that is not among those played.
    NotPlayed,
    /// A twist holds the piece still.
    HeldFast,
    /// A twist allows only the other direction.
    WrongWay,
    TooManyNudges {
        most: u8,
    },
    NoSuchTrick,
    CheatSpent,
    NoUseHere,
    NeedsPiece,
    NeedsNoPiece,

    // At the Hustle's pawnshop.
    NoTips {
        needed: u32,
    },
    PocketsFull,
    AlreadyHeld,
    /// Doctoring was not told what to change.
    NeedsTarget,
    ChangesNothing,
    /// Doctoring would leave a die, a strip or the deck with too few different numbers.
    TooFewNumbers {
        least: usize,
    },
    EnoughTickets {
        most: usize,
    },
}

impl Refusal {
    /// The code that line mode prints. Scripts depend on it, so variants are never renamed.
    pub fn code(self) -> &'static str {
        self.into()
    }

    /// Why a table is closed, if that is what this refusal of a stake says.
    #[expect(
        clippy::wildcard_enum_match_arm,
        reason = "any other refusal can be shown in full"
    )]
    pub fn closed(self) -> Option<Closed> {
        match self {
            Self::NoCash { .. } => Some(Closed::NoCash),
            Self::Barred { until, .. } => Some(Closed::Barred { until }),
            Self::NoHours { needed, .. } => Some(Closed::NoHours { needed }),
            Self::NoMoreMatches => Some(Closed::NoRoundsLeft),
            Self::RoundOpen(_) | Self::ChooseFirst => Some(Closed::Busy),
            _ => None,
        }
    }

    /// Refuses with [`Self::NoCash`] unless `cash` covers what is `needed`.
    pub(super) fn check_cash(cash: Won, needed: Won) -> Result<(), Self> {
        if cash < needed {
            return Err(Self::NoCash { needed });
        }
        Ok(())
    }
}

impl From<BlackjackRefusal> for Refusal {
    fn from(refusal: BlackjackRefusal) -> Self {
        Self::Blackjack(refusal)
    }
}

impl From<PokerRefusal> for Refusal {
    fn from(refusal: PokerRefusal) -> Self {
        Self::Poker(refusal)
    }
}
