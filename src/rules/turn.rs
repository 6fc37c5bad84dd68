//! What a game may touch while it plays one action.

use super::chance::{Chance, Stream, Streams};
use super::purse::Purse;
use super::{Ending, Event, Seed, Settlement, Won};

pub struct Turn<'a> {
    pub purse: &'a mut Purse,
    seed: Seed,
    streams: &'a mut Streams,
    events: Vec<Event>,
    ending: Option<Ending>,
}

impl<'a> Turn<'a> {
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

    pub fn tell(&mut self, event: Event) {
        self.events.push(event);
    }

    /// Takes back what is on the table and pays the round's net.
    pub fn settle(&mut self, settlement: Settlement) {
        let staked = std::mem::take(&mut self.purse.staked);
        let short = self.purse.add(staked + settlement.net);
        self.tell(Event::Settled(settlement));
        if short > Won::ZERO {
            self.tell(Event::Owed { amount: short });
        }
    }

    /// Ends the run. The first ending of a turn is the one that counts.
    pub fn end(&mut self, ending: Ending) {
        self.ending.get_or_insert(ending);
    }

    /// The events, with the ending last if there is one.
    pub fn finish(mut self) -> (Vec<Event>, Option<Ending>) {
        self.events.extend(self.ending.map(Event::Ended));
        (self.events, self.ending)
    }
}
