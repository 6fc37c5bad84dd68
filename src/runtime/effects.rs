//! Does what the app asks of the disk, and tells it how that went.

use super::Flow;
use crate::app::{App, Effect, Message, update};
use crate::rules::books::Entry;
use crate::rules::{Event, Run};
use crate::store::{self, Notice, Opened, Recording, Slot, Store, StoreError};
use crate::ui::Past;

pub struct Disk {
    store: Store,
    /// The run being played. It holds the run's lock.
    slot: Option<Slot>,
    /// The run being replayed.
    watched: Option<Recording>,
}

fn told(notices: Vec<Notice>) -> impl Iterator<Item = Message> {
    notices.into_iter().map(|notice| Message::Notice(notice.into()))
}

impl Disk {
    pub fn new(store: Store) -> Self {
        Self { store, slot: None, watched: None }
    }

    /// Updates the app, and keeps doing so until its effects have all been done and answered.
    pub fn send(&mut self, app: &mut App, message: Message) -> Flow {
        for effect in update(app, message) {
            if effect == Effect::Quit {
                return Flow::Quit;
            }
            let answers = self.perform(app, effect).unwrap_or_else(|error| vec![Message::Notice(error.into())]);
            for answer in answers {
                self.send(app, answer);
            }
        }
        Flow::Continue
    }

    /// Tries again to save a run that could not be saved.
    pub fn retry(&mut self, app: &mut App) {
        if let (true, Some(slot), Some(run)) = (app.is_unsaved(), &mut self.slot, app.run()) {
            let saved = Message::Saved(slot.retry(run).err().map(Into::into));
            self.send(app, saved);
        }
    }

    pub fn adopt(&mut self, Opened { slot, run, notices }: Opened) -> Vec<Message> {
        let recording = (run.played() <= Past::MOST_MOVES).then(|| slot.recording().ok()).flatten();
        (self.slot, self.watched) = (Some(slot), None);
        let actions = recording.map(|recording| recording.actions).unwrap_or_default();
        [Message::Opened(Box::new(run), actions)].into_iter().chain(told(notices)).collect()
    }

    pub fn watch(&mut self, recording: Recording) -> Message {
        (self.slot, self.watched) = (None, Some(recording.clone()));
        Message::Watch(recording)
    }

    fn perform(&mut self, app: &App, effect: Effect) -> Result<Vec<Message>, StoreError> {
        Ok(match effect {
            Effect::Begin => {
                (self.slot, self.watched) = (app.run().map(|run| self.store.create(run)), None);
                vec![Message::Seeded(store::fresh_seed())]
            }
            Effect::Save(action) => {
                let failure = self.slot.as_mut().zip(app.run()).and_then(|(slot, run)| slot.save(run, &action).err());
                vec![Message::Saved(failure.map(Into::into))]
            }
            Effect::Shelve => {
                (self.slot, self.watched) = (None, None);
                vec![Message::Listed(self.store.unfinished())]
            }
            Effect::Resume(id) => self.adopt(self.store.open(&id)?),
            Effect::Delete(id) => {
                self.store.delete(&id)?;
                vec![Message::Listed(self.store.unfinished())]
            }
            Effect::Watch(id) => vec![self.watch(self.store.recording(&id)?)],
            Effect::FetchRecords => {
                let (records, notices) = self.store.records();
                [Message::Records(records)].into_iter().chain(told(notices)).collect()
            }
            Effect::FetchLedger => {
                let recording = self.slot.as_ref().map(Slot::recording).transpose()?.or_else(|| self.watched.clone());
                recording
                    .zip(app.run())
                    .map(|(recording, run)| Message::Ledger(ledger(&recording, run.played())))
                    .into_iter()
                    .collect()
            }
            Effect::Configured(before) => {
                self.store.save_settings(&before, app.settings())?;
                Vec::new()
            }
            Effect::Quit => Vec::new(),
        })
    }
}

/// Every ledger line of the first `moves` moves, found by playing them again.
fn ledger(recording: &Recording, moves: u64) -> Vec<Entry> {
    let (mut run, mut day) = (Run::new(recording.setup), None);
    let events = recording.actions.iter().take(moves as usize).flat_map(|action| run.apply(action).unwrap_or_default());
    events
        .filter_map(|event| {
            if let Event::Morning(today) = event {
                day = Some(today);
            }
            Entry::of(&event, day)
        })
        .collect()
}
