//! What a component asks the app to do. It is plain data, so it can be kept in a menu or a
//! question.

use super::Place;
use crate::rules::action::HustleAction;
use crate::rules::modes::hustle::Edition;
use crate::rules::{Action, Refusal, Setup};
use crate::store::{RunId, Settings};
use crate::text::Phrase;
use crate::text::hotkeys::Hotkey;
use crate::text::terms::Clause;

#[derive(Debug, Clone)]
pub enum Command {
    None,
    /// Plays an action, asking first if it could cost the run.
    Play(Action),
    /// Plays an action that has been asked about.
    Confirm(Action),
    Go(Place),
    /// Says why something cannot be done.
    Warn(Phrase),

    Open(PageId),
    /// Closes the top page.
    Close,
    /// Opens the help for whatever is on top.
    Help,
    /// Starts a run like this one, on the next seed, asking first if the last is not saved.
    Start(Setup),
    /// Starts the run that everyone gets today.
    StartDaily,
    /// Has the Hustles that follow played with this content, or with no packs.
    UsePacks(Option<Edition>),
    /// Sends the lines to share of a run that has ended to the clipboard.
    Share,
    /// Opens the coach's review of the run on screen, or of the one that is being practised.
    Review,
    /// Takes that run over after so many moves, asking first if it is not saved.
    Practise(usize),
    Resume(RunId),
    Delete(RunId),
    Watch(RunId),
    Configure(Settings),
    /// Fetches the ledger lines that are too old to be in the books.
    FetchLedger,
    FetchUnfinished,
    FetchRecords,
    FetchPacks,
    /// Leaves the run for the title menu, asking first if it is not saved.
    Leave,
    /// Asks first if the run is not saved.
    Quit,
    /// Departs without asking.
    Abandon(Departure),
    Both(Box<[Command; 2]>),
}

/// A page to open. [`pages::open`](super::pages::open) makes it.
#[derive(Debug, Clone)]
pub enum PageId {
    Title,
    Saves,
    Records,
    Settings,
    Keys,
    /// Waits for the key to put this on.
    NewKey(Hotkey),
    About,
    FreePlay,
    Rivals(Setup),
    Backgrounds,
    Tiers(Setup),
    HustleBackgrounds,
    HustleTiers(Setup),
    Challenges,
    /// The rules of the challenge that this would start.
    Briefing(Setup),
    Packs,
    Codex,
    Coach,
    /// What a Hustle that has ended did for the feats.
    FeatNews,
    /// A title, and paragraphs to read.
    Text(Phrase, Vec<Phrase>),
    /// The rules, before the loan is taken.
    Terms(Vec<Clause>),
    /// The charms and tricks that are held, to read, reorder and part with.
    Belongings,
    /// The tricks that can be used now, on the piece at this place.
    Tricks(usize),
    Pause,
    Notebook,
    /// The notebook, open at the run's summary.
    Summary,
    /// What can be done with the charm in this slot.
    Charm(usize),
    /// A question, and what a yes does.
    Ask(Phrase, Box<Command>),
}

/// A way of leaving the run on screen.
#[derive(Debug, Clone, Copy)]
pub enum Departure {
    NewRun(Setup),
    Practice(usize),
    Title,
    Quit,
}

impl Command {
    pub fn then(self, next: Self) -> Self {
        Self::Both(Box::new([self, next]))
    }

    /// Does this only if the player answers yes to `question`.
    pub fn after_asking(self, question: Phrase) -> Self {
        Self::Open(PageId::Ask(question, Box::new(self)))
    }

    /// Whether this cannot be undone, so that only a key that was surely meant may do it.
    pub fn commits(&self) -> bool {
        match self {
            Self::Play(_)
            | Self::Confirm(_)
            | Self::Start(_)
            | Self::StartDaily
            | Self::Practise(_)
            | Self::Delete(_)
            | Self::Abandon(_) => true,
            Self::Both(both) => both.iter().any(Self::commits),
            _ => false,
        }
    }
}

impl From<HustleAction> for Command {
    fn from(action: HustleAction) -> Self {
        Self::Play(Action::Hustle(action))
    }
}

impl From<Refusal> for Command {
    fn from(refusal: Refusal) -> Self {
        Self::Warn(refusal.into())
    }
}

/// Does it, or says why not.
impl<Why: Into<Phrase>> From<Result<Self, Why>> for Command {
    fn from(result: Result<Self, Why>) -> Self {
        result.unwrap_or_else(|why| Self::Warn(why.into()))
    }
}
