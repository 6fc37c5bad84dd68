//! What the rules may touch while they play one action.

use super::chance::{Chance, Stream, Streams};
use super::purse::Purse;
use super::{Ending, Seed};

/// The purse, the random streams, and the list of events so far.
///
/// `E` is the run's [`Event`](super::Event), which only the run can name, because it includes every
/// mode's. Each part of the game has events of its own, and asks only that `E` can be made from
/// them: `fn deal(turn: &mut Turn<impl From<WolnamEvent>>)`.
pub struct Turn<'a, E> {
    pub purse: &'a mut Purse,
    seed: Seed,
    streams: &'a mut Streams,
    events: Vec<E>,
    ending: Option<Ending>,
}

impl<'a, E> Turn<'a, E> {
    pub fn new(purse: &'a mut Purse, seed: Seed, streams: &'a mut Streams) -> Self {
        Self {
            purse,
            seed,
            streams,
            events: Vec::new(),
            ending: None,
        }
    }

    pub fn chance(&mut self, stream: Stream) -> Chance<'_> {
        self.streams.open(self.seed, stream)
    }

    /// Adds an event to the list.
    pub fn tell<T>(&mut self, event: T)
    where
        E: From<T>,
    {
        self.events.push(E::from(event));
    }

    /// Has `play` go on with this turn in an event type of its own, and then adds those events.
    pub fn delegate<Own, T>(&mut self, play: impl FnOnce(&mut Turn<Own>) -> T) -> T
    where
        E: From<Own>,
    {
        let mut inner = Turn::new(self.purse, self.seed, self.streams);
        let result = play(&mut inner);
        self.ending = self.ending.or(inner.ending);
        self.events.extend(inner.events.into_iter().map(E::from));
        result
    }

    /// Ends the run. The first ending of a turn is the one that counts.
    pub fn end(&mut self, ending: Ending) {
        self.ending.get_or_insert(ending);
    }

    pub fn ending(&self) -> Option<Ending> {
        self.ending
    }

    pub fn events(&self) -> &[E] {
        &self.events
    }

    pub fn into_events(self) -> Vec<E> {
        self.events
    }
}
