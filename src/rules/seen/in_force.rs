//! What the tables pay and allow under the rules in force.

use std::any::Any;
use std::fmt::Debug;

use super::round::{NudgeOdds, NudgePreview};
use crate::rules::lottery;
use crate::rules::nudge::Nudges;
use crate::rules::odds::PayTable;
use crate::rules::tables::blackjack::{self, Verdict, odds};
use crate::rules::tables::rolled::{Faces, RollReading, RolledGame, RolledLine};
use crate::rules::tables::wolnam;
use crate::rules::{Day, Limits, Refusal, Table, Won};

/// The part of a [`Seen`](super::Seen) that is worked out when it is asked for.
///
/// Each method's default is the table's own answer, so a mode overrides only what it changes.
/// Payouts are for a round played with no nudge. Code that belongs to one mode gets that mode's
/// whole view back from this through [`Any`].
pub trait InForce: Any + Debug + Send + Sync {
    /// Whether some tables have yet to be brought in, as they are early in a first run.
    fn holds_tables_back(&self) -> bool {
        false
    }

    /// How the player stands at `table`. `None` if the mode keeps nothing for each table.
    fn status(&self, _table: Table) -> Option<TableStatus> {
        None
    }

    /// How many lottery tickets can be held at once.
    fn most_tickets(&self) -> usize {
        lottery::MOST_TICKETS
    }

    /// The names of the charms that are held or on the pawnshop's shelf.
    fn charm_names(&self) -> Vec<&'static str> {
        Vec::new()
    }

    /// What these faces are called.
    fn reading(&self, game: RolledGame, faces: Faces) -> RollReading {
        game.read(faces)
    }

    fn pay_table(&self, game: RolledGame, stake: Won) -> PayTable<RolledLine> {
        game.pay_table(stake)
    }

    /// The net of landing `faces` and leaving them as they lie.
    fn net_of_faces(&self, game: RolledGame, faces: Faces, stake: Won) -> Won {
        game.read(faces).net(stake)
    }

    /// For the two cards on `table`.
    fn wolnam_pay_table(
        &self,
        table: &wolnam::WolnamView,
        stake: Won,
    ) -> PayTable<wolnam::WolnamLine> {
        table.pay_table(stake)
    }

    /// The net of a blackjack hand with this verdict, neither doubled nor split.
    fn net_of_verdict(
        &self,
        _game: blackjack::BlackjackVariant,
        verdict: Verdict,
        stake: Won,
    ) -> Won {
        verdict.net(stake)
    }

    /// The mean net of `round` after each move that `cash` allows.
    fn advise(&self, round: &blackjack::BlackjackView, cash: Won) -> odds::Advice {
        odds::advise_round(round, cash)
    }

    /// The discards that a round of poker has beyond its own and its jokers'.
    fn extra_discards(&self) -> u8 {
        0
    }

    /// What poker or Marble pays for `stake`, if `nudges` went unnoticed. `None` where the table is
    /// not played for prizes.
    fn prizes(&self, _table: Table, _stake: Won, _nudges: Nudges) -> Option<Prizes> {
        None
    }

    /// What confirming `nudges` would do, or why it would be refused. With [`Nudges::NONE`], the
    /// table as it lies.
    fn nudge_preview(&self, _nudges: Nudges) -> Result<NudgePreview, Refusal> {
        Err(Refusal::NotHere)
    }

    /// What the round is worth after `nudges`. `None` where skill decides and there is no mean.
    fn nudge_odds(&self, _nudges: Nudges, _cash: Won) -> Option<NudgeOdds> {
        None
    }
}

/// The rules of a mode that leaves every table as it is.
#[derive(Debug)]
pub struct TableRules;

impl InForce for TableRules {}

/// How the player stands at one table today.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct TableStatus {
    /// The table's own limits, whatever the cash.
    pub stakes: Limits,
    /// The hours that a round takes.
    pub hours: u8,
    /// `None` at a table that has no nudge.
    pub heat: Option<Heat>,
    /// What the streak multiplies the next win by. 1 if there is none.
    pub streak: u32,
    /// The day on which the player is let back in.
    pub barred_until: Option<Day>,
    /// `None` if the table allows any number.
    pub rounds_left: Option<u8>,
}

/// How closely a table is watched, in pips.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Heat {
    pub now: u8,
    /// Up to here a nudge is never caught.
    pub safe: u8,
    /// No nudge may take the table past this.
    pub most: u8,
    /// How many more nudges would add no heat today.
    pub free_nudges: u8,
}

/// What a round that is decided by skill can come to.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Prizes {
    /// Easiest first: poker's scores, or Marble's rivals.
    pub wins: Vec<Prize>,
    /// Which of `wins` the round is played for, where that is fixed before it begins.
    pub chosen: Option<usize>,
    /// The net of losing. Negative.
    pub loss: Won,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Prize {
    /// The score to reach at poker, or the moves that a Marble match can be won in.
    pub goal: u64,
    pub net: Won,
}
