//! One game, from its first move to its ending.

use serde::{Deserialize, Serialize};

use super::action::HustleVerb;
use super::books::Books;
use super::chance::Streams;
use super::modes::campaign::Campaign;
use super::modes::classic::Classic;
use super::modes::free::Free;
use super::modes::hustle::{Edition, Hustle};
use super::purse::Purse;
use super::turn::Turn;
use super::{Action, Ending, Event, Mode, Move, Refusal, Seen, Setup, Verb, Won};

/// The whole state of a game, hidden cards and random streams included. This is what a save holds.
///
/// ```text
/// let mut run = Run::new(Setup::new(Mode::Classic, Seed(1)));
/// run.apply(&Action::Yes)?;
/// let events = run.apply(&Action::Bet(Table::Slots, Won(500)))?;
/// let cash = run.seen().purse.cash;
/// ```
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Run {
    setup: Setup,
    /// How many actions have been played.
    played: u64,
    purse: Purse,
    ending: Option<Ending>,
    game: Game,
    streams: Streams,
    books: Books,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Game {
    Classic(Classic),
    Free(Box<Free>),
    Campaign(Box<Campaign>),
    Hustle(Box<Hustle>),
}

/// The part of a stored run that no sequence of moves could have left as it is.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Impossible {
    Purse,
    Books,
    Game,
}

impl Run {
    pub fn new(setup: Setup) -> Self {
        Self::with_content(setup, None)
    }

    /// The same, but a Hustle is played with `content` if there is any, in place of its edition's.
    /// The setup must [fit](Setup::fits) it.
    pub fn with_content(mut setup: Setup, content: Option<Edition>) -> Self {
        let mut purse = Purse::default();
        let mut streams = Streams::default();
        let game = match setup.mode {
            Mode::Campaign => Game::Campaign(Box::new(Campaign::new(setup.background, setup.tier))),
            Mode::Hustle => {
                let mut turn = Turn::new(&mut purse, setup.seed, &mut streams);
                let start = *setup.hustle.get_or_insert_default();
                let content = content.unwrap_or_else(|| start.edition.into());
                Game::Hustle(Box::new(Hustle::open(&mut turn, start, content)))
            }
            Mode::Classic => Game::Classic(Classic::default()),
            Mode::Free(table) => {
                let mut turn = Turn::<Event>::new(&mut purse, setup.seed, &mut streams);
                Game::Free(Box::new(Free::open(&mut turn, table, setup.opponent)))
            }
        };
        Self {
            setup,
            played: 0,
            purse,
            ending: None,
            game,
            streams,
            books: Books::default(),
        }
    }

    pub fn setup(&self) -> Setup {
        self.setup
    }

    /// The content of a Hustle that has packs.
    pub fn packed_content(&self) -> Option<Edition> {
        let Game::Hustle(hustle) = &self.game else {
            return None;
        };
        hustle.content.has_packs().then(|| hustle.content.clone())
    }

    /// The run as it was before its first move.
    pub fn opening(&self) -> Self {
        Self::with_content(self.setup, self.packed_content())
    }

    pub fn played(&self) -> u64 {
        self.played
    }

    pub fn ending(&self) -> Option<Ending> {
        self.ending
    }

    pub fn books(&self) -> &Books {
        &self.books
    }

    pub fn seen(&self) -> Seen {
        let base = Seen::new(self.setup.mode, self.purse, self.ending);
        match &self.game {
            Game::Classic(classic) => classic.show(base),
            Game::Free(free) => free.show(base),
            Game::Campaign(campaign) => campaign.show(base),
            Game::Hustle(hustle) => hustle.show(base),
        }
    }

    /// Whether `verb` may be played now, and for what amounts; or else why not.
    pub fn offer(&self, verb: Verb) -> Result<Move, Refusal> {
        let goes_on = verb == Verb::Hustle(HustleVerb::Endless) && self.is_won_hustle();
        if self.ending.is_some() && !goes_on {
            return Err(Refusal::RunOver);
        }
        let group = verb.group().ok_or(Refusal::NotHere);
        let limits = match &self.game {
            Game::Classic(classic) => classic.offer(self.purse, group?)?,
            Game::Free(free) => free.offer(self.purse, group?)?,
            Game::Campaign(campaign) => campaign.offer(self.purse, group?)?,
            Game::Hustle(hustle) => {
                let Verb::Hustle(verb) = verb else {
                    return Err(Refusal::NotHere);
                };
                hustle.offer(self.purse, verb).and(Ok(None))?
            }
        };
        Ok(Move { verb, limits })
    }

    /// What the player may do now.
    pub fn moves(&self) -> Vec<Move> {
        Verb::all()
            .filter_map(|verb| self.offer(verb).ok())
            .collect()
    }

    /// Plays one action, or refuses it and changes nothing.
    pub fn apply(&mut self, action: &Action) -> Result<Vec<Event>, Refusal> {
        let offer = self.offer(action.verb())?;
        if let Some(amount) = action.amount() {
            offer.admit(amount)?;
        }
        let mut turn = Turn::new(&mut self.purse, self.setup.seed, &mut self.streams);
        // A mode that refuses here does so before it has changed or drawn anything.
        let group = action.group().ok_or(Refusal::NotHere);
        match &mut self.game {
            Game::Classic(classic) => classic.apply(&mut turn, group?)?,
            Game::Free(free) => free.apply(&mut turn, group?)?,
            Game::Campaign(campaign) => campaign.apply(&mut turn, group?)?,
            Game::Hustle(hustle) => {
                let Action::Hustle(action) = *action else {
                    return Err(Refusal::NotHere);
                };
                turn.delegate(|turn| hustle.apply(turn, action))?;
            }
        }
        self.ending = turn.ending();
        let mut events = turn.into_events();
        events.extend(self.ending.map(Event::Ended));
        for event in &events {
            event.record_in(&mut self.books);
        }
        self.played = self.played.saturating_add(1);
        Ok(events)
    }

    /// Whether repaying `amount` would end the run in ruin. Chance has no part in that, so trying
    /// it gives nothing away.
    pub fn ruined_by_repaying(&self, amount: Won) -> bool {
        let mut trial = self.clone();
        trial.apply(&Action::Repay(amount)).is_ok() && trial.is_lost()
    }

    /// Whether sleeping now would miss a collection, after all the prizes, wages and charms that
    /// could meet it.
    pub fn defaults_by_sleeping(&self) -> bool {
        let mut trial = self.clone();
        let Ok(events) = trial.apply(&Action::Sleep) else {
            return false;
        };
        // An ending on the next morning may hang on the lottery, which must not be given away.
        let woke = events
            .iter()
            .any(|event| matches!(event, Event::Morning(_)));
        !woke && trial.is_lost()
    }

    /// Such a run can go on, with a new loan.
    fn is_won_hustle(&self) -> bool {
        matches!(&self.game, Game::Hustle(hustle) if hustle.first_bill(self.purse).is_some())
    }

    fn is_lost(&self) -> bool {
        self.ending.is_some_and(|ending| !ending.is_win())
    }

    /// The same situation, but with other luck to come.
    #[cfg(test)]
    pub fn reseeded(&self, seed: super::Seed) -> Self {
        Self {
            setup: Setup { seed, ..self.setup },
            ..self.clone()
        }
    }

    /// For a test to set a Hustle's scene. The books know nothing of it.
    #[cfg(test)]
    pub fn hustle_mut(&mut self) -> (&mut Hustle, &mut Purse) {
        let Game::Hustle(hustle) = &mut self.game else {
            panic!("{:?} is no Hustle", self.setup.mode);
        };
        (hustle, &mut self.purse)
    }

    /// Checks a run that was read from a file.
    pub fn verify(&self) -> Result<(), Impossible> {
        if !self.purse.is_possible() {
            return Err(Impossible::Purse);
        }
        if !self.is_game_possible() {
            return Err(Impossible::Game);
        }
        let opening = self.opening().purse.worth();
        if !self.books.is_possible(opening, self.purse.worth()) {
            return Err(Impossible::Books);
        }
        Ok(())
    }

    fn is_game_possible(&self) -> bool {
        let setup = self.setup;
        match &self.game {
            Game::Classic(classic) => {
                setup.mode == Mode::Classic && classic.is_possible(self.purse, self.ending)
            }
            Game::Free(free) => {
                setup.mode == Mode::Free(free.table) && free.is_possible(self.purse, self.ending)
            }
            Game::Hustle(hustle) => {
                setup.mode == Mode::Hustle
                    && setup.hustle == Some(hustle.start)
                    && hustle.is_possible(self.purse, self.ending)
            }
            Game::Campaign(campaign) => {
                setup.mode == Mode::Campaign
                    && setup.background == campaign.standing.background
                    && setup.tier == campaign.standing.tier
                    && campaign.is_possible(self.purse, self.ending)
            }
        }
    }
}
