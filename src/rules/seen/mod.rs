//! What the player can see of a run, in terms that hold for every mode.
//!
//! Each mode fills in a [`Seen`]. Shared panels, table screens and line mode read that, and never
//! ask which mode they are in: a run shows its hours because [`Seen::hours`] has some.
//!
//! Facts are fields. What depends on a stake, a table or a nudge is asked of [`Seen::in_force`].

mod closed;
mod in_force;
mod round;
mod schedule;

use std::sync::Arc;

pub use closed::Closed;
pub use in_force::{Heat, InForce, Prize, Prizes, TableRules, TableStatus};
pub use round::{NudgeOdds, NudgePreview, OpenRound, RoundEvent};
pub use schedule::{Due, Hours, Instalment, Schedule};

use super::cards::Card;
use super::odds::Ratio;
use super::purse::Purse;
use super::tables::blackjack::BlackjackView;
use super::tables::blackjack::odds::Advice;
use super::tables::marble::MarbleView;
use super::tables::poker::{Allowance, HeldJoker, PokerView};
use super::tables::wolnam::{WolnamLine, WolnamView};
use super::town::Town;
use super::{Ending, Mode, Table, TableView};

/// All that the player can see. Panels, JSON and bots get this, never the deck.
#[derive(Debug, Clone)]
pub struct Seen {
    /// For its name. What a mode has or lacks is told by the other fields.
    pub mode: Mode,
    pub purse: Purse,
    pub ending: Option<Ending>,
    /// False in a game that is played only to win it.
    pub has_money: bool,
    /// Whether anything can change what a table pays or allows: see [`Self::in_force`].
    pub has_house_rules: bool,
    /// The tables that the run is played at, in the order of the town.
    pub tables: Vec<Table>,
    /// `None` in a run that is played at [one table](Self::lone_table) and nowhere else.
    pub town: Option<Town>,
    /// `None` if nothing is collected before the last night.
    pub schedule: Option<Schedule>,
    /// `None` if a day lasts as long as the player likes.
    pub hours: Option<Hours>,
    /// `None` in a run that has no charms.
    pub pawnshop: Option<Pawnshop>,
    /// `None` while the player may go where they like.
    pub must_stay: Option<MustStay>,
    /// The round that has been staked and waits for a further move, in a mode that holds its
    /// rounds open for a nudge.
    pub round: Option<OpenRound>,
    /// The cards or tokens of the game in progress. `None` at dice and slots, and between rounds.
    pub table_view: Option<TableView>,
    pub between_rounds: BetweenRounds,
    pub in_force: Arc<dyn InForce>,
}

/// What keeps the player from moving about the town.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum MustStay {
    /// The lender waits for a yes or a no.
    ForLender,
    /// A morning event waits for a choice.
    ForChoice,
    /// A round is open there, or the run has no other place.
    AtTable(Table),
    /// The mode itself leads the player from place to place, and the town's are shut.
    Led(Stop),
}

/// Where a mode has led the player.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Stop {
    Draw,
    Incident,
    Puzzle,
    Street,
    Table(Table),
    Prize,
    Pawnshop,
    Ending,
}

/// The pawnshop's shelf and the player's charms, in numbers.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Pawnshop {
    /// The places on the shelf, sold ones included.
    pub offers: usize,
    pub charms_held: usize,
    pub has_free_slot: bool,
}

/// What a mode leaves on its tables from one round to the next.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct BetweenRounds {
    /// The two cards that the next round of Wolnam-ppong is staked on.
    pub wolnam: Option<WolnamView>,
    /// That round's third card, if the player has been shown it.
    pub peeked: Option<Card>,
    /// The jokers that the next round of poker is played with.
    pub jokers: Vec<HeldJoker>,
}

impl Seen {
    /// A run for money that has nothing else. A mode begins with this and fills in what it has.
    pub(super) fn new(mode: Mode, purse: Purse, ending: Option<Ending>) -> Self {
        Self {
            mode,
            purse,
            ending,
            has_money: true,
            has_house_rules: false,
            tables: Vec::new(),
            town: None,
            schedule: None,
            hours: None,
            pawnshop: None,
            must_stay: None,
            round: None,
            table_view: None,
            between_rounds: BetweenRounds::default(),
            in_force: Arc::new(TableRules),
        }
    }

    /// Puts the run in `town`, where nothing can be done until the lender has his answer.
    pub(super) fn in_town(mut self, town: &Town) -> Self {
        if !town.signed {
            self.must_stay = Some(MustStay::ForLender);
        }
        self.town = Some(town.clone());
        self
    }

    /// Whether the player walks about a town, with its bank and its lottery shop.
    pub fn has_streets(&self) -> bool {
        self.town.is_some() && !self.is_led()
    }

    /// Whether the mode leads the player from place to place.
    pub fn is_led(&self) -> bool {
        matches!(self.must_stay, Some(MustStay::Led(_)))
    }

    /// Whether the run has a loan, and the player has taken it.
    pub fn is_signed(&self) -> bool {
        self.town.as_ref().is_some_and(|town| town.signed)
    }

    /// The table of a run that has no town. Leaving that table ends the run.
    pub fn lone_table(&self) -> Option<Table> {
        match self.town {
            Some(_) => None,
            None => self.tables.first().copied(),
        }
    }

    /// The next collection, if the player had `purse`.
    pub fn due(&self, purse: Purse) -> Option<Due> {
        self.schedule.as_ref()?.due(purse)
    }

    /// The names of the charms and jokers that the player can see now, for the records. A joker of
    /// poker's ladder is offered before it is held, so its offers are enough.
    pub fn charms_on_view(&self) -> Vec<&'static str> {
        let mut names = self.in_force.charm_names();
        if let Some(ladder) = self.poker().and_then(|table| table.ladder.as_ref()) {
            names.extend(ladder.offers.iter().map(|joker| joker.id()));
        }
        names
    }

    /// Whether `table` has a nudge in this run.
    pub fn has_nudge(&self, table: Table) -> bool {
        let status = self.in_force.status(table);
        status.is_some_and(|status| status.heat.is_some())
    }

    pub fn wolnam(&self) -> Option<&WolnamView> {
        if let Some(TableView::Wolnam(table)) = &self.table_view {
            Some(table)
        } else {
            None
        }
    }

    pub fn blackjack(&self) -> Option<&BlackjackView> {
        if let Some(TableView::Blackjack(table)) = &self.table_view {
            Some(table)
        } else {
            None
        }
    }

    pub fn poker(&self) -> Option<&PokerView> {
        if let Some(TableView::Poker(table)) = &self.table_view {
            Some(table)
        } else {
            None
        }
    }

    pub fn marble(&self) -> Option<&MarbleView> {
        if let Some(TableView::Marble(table)) = &self.table_view {
            Some(table)
        } else {
            None
        }
    }

    /// The Wolnam-ppong table, in a round or waiting for the next.
    pub fn wolnam_table(&self) -> Option<&WolnamView> {
        self.wolnam().or(self.between_rounds.wolnam.as_ref())
    }

    /// The chance that Wolnam-ppong's third card wins, if a peek has made it 0 or 1.
    pub fn peeked_chance(&self) -> Option<Ratio> {
        let table = self.between_rounds.wolnam.as_ref()?;
        let line = table.line(self.between_rounds.peeked?.rank)?;
        Some(Ratio::new((line == WolnamLine::Between).into(), 1))
    }

    /// Whether a stake at Wolnam-ppong is more likely to win than not, any peek counted.
    pub fn is_wolnam_favoured(&self) -> bool {
        if self.round.is_none()
            && let Some(chance) = self.peeked_chance()
        {
            return chance.to_f64() > 0.5;
        }
        self.wolnam_table().is_some_and(WolnamView::is_favoured)
    }

    /// The mean net of `round` after each legal move, with no further nudge.
    pub fn advise(&self, round: &BlackjackView) -> Advice {
        self.in_force.advise(round, self.purse.cash)
    }

    /// The plays and discards of a round of poker, with the jokers and charms held.
    pub fn poker_allowance(&self) -> Allowance {
        let jokers = match self.poker() {
            Some(round) => &round.jokers,
            None => &self.between_rounds.jokers,
        };
        Allowance::new(jokers, self.in_force.extra_discards())
    }
}

/// A trait object cannot be compared, so tests compare all that two views print.
#[cfg(test)]
impl PartialEq for Seen {
    fn eq(&self, other: &Self) -> bool {
        format!("{self:?}") == format!("{other:?}")
    }
}
