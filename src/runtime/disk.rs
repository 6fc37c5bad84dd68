//! Does what the app asks of the disk, and tells it how that went.

use jiff::tz::TimeZone;

use crate::app::{App, Effect, Message};
use crate::rules::books::LedgerEntry;
use crate::rules::{Event, Setup};
use crate::store::{
    self, Notice, Opened, Recording, Retrieved, SaveSlot, Store, StoreError, UnfinishedCount,
};

pub struct Disk {
    store: Store,
    /// The run being played. It holds the run's lock.
    slot: Option<SaveSlot>,
    /// The run being replayed.
    watched: Option<Recording>,
}

/// `messages`, and then one for each notice.
pub fn with_notices(
    messages: impl Into<Vec<Message>>,
    notices: impl IntoIterator<Item = Notice>,
) -> Vec<Message> {
    let mut messages = messages.into();
    messages.extend(
        notices
            .into_iter()
            .map(|notice| Message::Notice(notice.into())),
    );
    messages
}

/// Finding the zone takes longer than drawing the title, so it is sent only with the dates that
/// need it.
fn zone() -> Message {
    Message::Zone(TimeZone::system())
}

fn saved(slot: &mut SaveSlot, result: Result<(), StoreError>) -> Vec<Message> {
    with_notices(
        [Message::Saved(result.err().map(Into::into))],
        slot.take_notices(),
    )
}

impl Disk {
    pub fn new(store: Store) -> Self {
        Self {
            store,
            slot: None,
            watched: None,
        }
    }

    /// Tries again to save a run that could not be saved.
    pub fn retry(&mut self, app: &App) -> Vec<Message> {
        match self.slot.as_mut().zip(app.run()) {
            Some((slot, run)) if app.is_unsaved() => {
                let result = slot.retry(run);
                saved(slot, result)
            }
            _ => Vec::new(),
        }
    }

    pub fn adopt(&mut self, opened: Opened) -> Vec<Message> {
        let mut notices = opened.notices;
        let actions = opened.slot.moves_to_recall().unwrap_or_else(|problem| {
            notices.push(Notice::NoReplay(problem));
            Vec::new()
        });
        self.slot = Some(opened.slot);
        self.watched = None;
        with_notices([Message::Opened(Box::new(opened.run), actions)], notices)
    }

    pub fn watch(&mut self, Retrieved { recording, notice }: Retrieved) -> Vec<Message> {
        self.slot = None;
        self.watched = Some(recording.clone());
        with_notices([Message::Watch(recording)], notice)
    }

    /// That of the run on screen, unless it is practice.
    pub fn recording(&self) -> Result<Option<Recording>, StoreError> {
        match &self.slot {
            Some(slot) => slot.recording().map(Some),
            None => Ok(self.watched.clone()),
        }
    }

    fn count_unfinished(&self) -> Vec<Message> {
        let waiting = self.store.count_unfinished();
        let notice = match &waiting {
            UnfinishedCount::Exactly(_) | UnfinishedCount::MoreThan(_) => None,
            UnfinishedCount::Unknown(problem) => Some(Notice::Problem(problem.clone())),
        };
        with_notices([Message::Counted(waiting)], notice)
    }

    fn list_unfinished(&self) -> Vec<Message> {
        let listing = self.store.unfinished();
        let count = Message::Counted(self.store.count_unfinished());
        let problems = listing.problems.into_iter().map(Notice::Problem);
        let notices = listing.notices.into_iter().chain(problems);
        with_notices([zone(), Message::Listed(listing.runs), count], notices)
    }

    pub fn perform(&mut self, app: &App, effect: Effect) -> Result<Vec<Message>, StoreError> {
        Ok(match effect {
            Effect::Begin => {
                self.slot = app.run().map(|run| self.store.create(run));
                self.watched = None;
                vec![Message::Seeded(store::fresh_seed())]
            }
            Effect::BeginDaily => vec![Message::Start(Setup::daily(store::daily_seed()))],
            Effect::LetGo => {
                self.slot = None;
                self.watched = None;
                Vec::new()
            }
            Effect::Save(action) => {
                let Some((slot, run)) = self.slot.as_mut().zip(app.run()) else {
                    return Ok(Vec::new());
                };
                let result = slot.save(run, &action);
                saved(slot, result)
            }
            Effect::Shelve => {
                self.slot = None;
                self.watched = None;
                self.count_unfinished()
            }
            Effect::Resume(id) => self.adopt(self.store.open(&id)?),
            Effect::Delete(id) => {
                let notices = self.store.delete(&id)?;
                with_notices(self.list_unfinished(), notices)
            }
            Effect::Watch(id) => self.watch(self.store.recording(&id)?),
            Effect::FetchUnfinished => self.list_unfinished(),
            Effect::FetchRecords => {
                let (records, notices) = self.store.records();
                with_notices([zone(), Message::Records(records)], notices)
            }
            Effect::FetchPacks => vec![Message::Packs(self.store.packs())],
            Effect::FetchLedger => {
                let Some((recording, run)) = self.recording()?.zip(app.run()) else {
                    return Ok(Vec::new());
                };
                vec![Message::Ledger(ledger(&recording, run.played()))]
            }
            Effect::Configured(before) => {
                self.store.save_settings(&before, app.settings())?;
                Vec::new()
            }
            Effect::OfferSound => Vec::from_iter(
                self.store
                    .note_sound_offered()
                    .then_some(Message::SoundOffered),
            ),
            // These are the event loop's.
            Effect::Share(_) | Effect::Review | Effect::Sound(_) | Effect::Hush | Effect::Quit => {
                Vec::new()
            }
        })
    }
}

/// Every ledger line of the first `moves` moves, found by playing them again.
fn ledger(recording: &Recording, moves: u64) -> Vec<LedgerEntry> {
    let mut run = recording.opening();
    let mut day = None;
    let mut entries = Vec::new();
    for action in recording.actions.iter().take(moves as usize) {
        for event in run.apply(action).unwrap_or_default() {
            if let Event::Morning(today) = event {
                day = Some(today);
            }
            entries.extend(event.payment().map(|payment| payment.entry(day)));
        }
    }
    entries
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;
    use crate::rules::{Action, Mode, Run, Seed, Won};
    use crate::text::Lang;

    fn notices(messages: &[Message]) -> String {
        let said = |message: &Message| match message {
            Message::Notice(notice) => Some(Lang::En.say(notice)),
            _ => None,
        };
        messages.iter().filter_map(said).collect()
    }

    #[test]
    fn a_run_that_has_lost_its_journal_says_so_when_it_is_taken_up() {
        let home = tempfile::tempdir().unwrap();
        let store = Store::at(home.path());
        let mut run = Run::new(Setup::new(Mode::Classic, Seed(1)));
        let mut slot = store.create(&run);
        for action in [Action::Yes]
            .into_iter()
            .chain(vec![Action::Repay(Won(1)); 40])
        {
            run.apply(&action).unwrap();
            slot.save(&run, &action).unwrap();
        }
        let journal = home
            .path()
            .join("unfinished")
            .join(slot.id().to_string())
            .join("journal.jsonl");
        drop(slot);
        let take_up = || notices(&Disk::new(store.clone()).adopt(store.open_latest().unwrap()));
        assert_eq!(take_up(), "");
        fs::remove_file(journal).unwrap();
        assert!(take_up().contains("it has no replay"));
    }

    #[test]
    fn the_title_and_the_list_say_why_the_runs_cannot_be_read() {
        let home = tempfile::tempdir().unwrap();
        fs::write(home.path().join("unfinished"), "").unwrap();
        let disk = Disk::new(Store::at(home.path()));
        assert!(notices(&disk.count_unfinished()).starts_with("Can't read"));
        assert!(notices(&disk.list_unfinished()).starts_with("Can't read"));
    }
}
