//! What goes into [`update`](super::update), and what comes out.

use std::time::Duration;

use jiff::tz::TimeZone;
use ratatui::layout::Size;

use crate::coach::hustle::{Progress, Review};
use crate::rules::books::LedgerEntry;
use crate::rules::modes::hustle::Edition;
use crate::rules::{Action, Run, Seed, Setup};
use crate::store::{
    ListedRun, Midway, PackShelf, Recording, Records, RunId, Settings, UnfinishedCount,
};
use crate::text::Phrase;
use crate::ui::keys::Key;
use crate::ui::sound::Tone;

#[derive(Debug, Clone)]
pub enum Message {
    /// A key, or a click on something that stands for one.
    Key(Key, Arrival),
    /// The keys that came as [`Arrival::MaybeHeld`] were presses.
    NotHeld,
    Paste(String),
    Resize(Size),
    /// This terminal draws `─▀●` two cells wide.
    WideSymbols,
    /// This much time has passed.
    Tick(Duration),
    /// Shows the title menu.
    Title,
    /// Starts exactly this run.
    Start(Setup),
    /// The Hustles that follow are played with this content, or with no packs.
    UsePacks(Option<Edition>),
    /// Takes this run over as practice.
    Practise(Box<Midway>),
    /// The seed of the next run is one that the player chose.
    SeedChosen(Seed),
    // The answers to effects.
    /// A saved run, with its moves if they are at hand.
    Opened(Box<Run>, Vec<Action>),
    Watch(Recording),
    Counted(UnfinishedCount),
    Listed(Vec<ListedRun>),
    Zone(TimeZone),
    Records(Records),
    Packs(PackShelf),
    Ledger(Vec<LedgerEntry>),
    ReviewBegun(Recording),
    Reviewing(Progress),
    Reviewed(Box<Review>),
    Seeded(Seed),
    /// Why the run could not be saved, or `None` once it has been.
    Saved(Option<Phrase>),
    Notice(Phrase),
    /// The player has never been told that there is sound.
    SoundOffered,
    /// There is no sound device, or it has gone.
    SoundFailed,
}

/// What the runtime could tell of a key from its bytes and its timing.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Arrival {
    Pressed,
    /// A press, or one of the first repeats of a held key.
    /// [`Message::NotHeld`] follows in a moment if it was a press.
    MaybeHeld,
    Held,
    /// It may be part of a paste or of a slow double click, or a key that bounced.
    Unsure,
    /// An Enter or a Space that came with the letter before it, as when it makes an input method
    /// send that letter.
    WithLetter,
    /// Esc and then this key, or this key with Alt.
    AfterEsc,
    /// With Alt or Ctrl.
    Chord,
    /// A later click of a double or triple click.
    ClickedAgain,
}

/// Work for the runtime. It is done before the next frame is drawn.
#[derive(Debug, Clone, PartialEq)]
pub enum Effect {
    /// A new run has begun: it needs a slot, and the next one needs a seed.
    Begin,
    /// The day's run is wanted, and that takes the date.
    BeginDaily,
    /// The run on screen is no longer the one that was being saved or replayed.
    LetGo,
    Save(Action),
    /// This goes to the clipboard now, and to the shell when the game ends.
    Share(String),
    /// The run has been put away: its slot is to be let go, and the unfinished runs counted.
    Shelve,
    Resume(RunId),
    Delete(RunId),
    Watch(RunId),
    FetchUnfinished,
    FetchRecords,
    FetchPacks,
    FetchLedger,
    /// The coach is wanted for the run on screen.
    Review,
    /// The settings have changed from these.
    Configured(Settings),
    Sound(Tone),
    /// Whatever is sounding is to stop.
    Hush,
    /// Now would be a good time to tell the player that there is sound, if they have not been told.
    OfferSound,
    Quit,
}
