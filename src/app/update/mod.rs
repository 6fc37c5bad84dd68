//! Turns a message into a new state and some effects.

mod arrival;
mod commands;
mod press;
mod replay;
mod runs;
mod sound;

use std::time::Duration;

use ratatui::layout::Size;

use super::replay::Replay;
use super::{App, Effect, Message};
use crate::store::{Records, Speed};
use crate::text::{Phrase, say};
use crate::ui::motion::FOREVER;
use crate::ui::{Coaching, Command, Keeping, PageId};

pub fn update(app: &mut App, message: Message) -> Vec<Effect> {
    match message {
        Message::Key(key, arrival) => app.receive(key, arrival),
        Message::NotHeld => app.release_withheld(),
        Message::Paste(text) => app.paste(&text),
        Message::Resize(size) => app.resize(size),
        Message::WideSymbols => app.avoid_wide_symbols(),
        Message::Tick(passed) => app.tick(passed),
        Message::Title => app.go_to_title(),
        Message::Start(setup) => app.start(setup),
        Message::UsePacks(content) => app.world.packed = content,
        Message::Practise(position) => app.practise(*position),
        Message::SeedChosen(seed) => {
            app.world.seed = seed;
            app.world.is_seed_chosen = true;
        }
        Message::Opened(run, actions) => app.open_run(*run, &actions, Keeping::Saved),
        Message::Watch(recording) => {
            app.open_run(recording.opening(), &[], Keeping::Replayed);
            app.replay = Some(Replay::new(recording.actions));
        }
        Message::Counted(count) => {
            app.world.unfinished_count = count;
            if app.pages.is_empty() && app.run.is_none() {
                app.execute(Command::Open(PageId::Title));
                app.offer_sound();
            }
        }
        Message::Listed(unfinished) => app.world.unfinished = unfinished,
        Message::Zone(zone) => app.world.zone = zone,
        Message::Records(records) => app.note_records(records),
        Message::Packs(shelf) => app.world.pack_shelf = shelf,
        Message::Ledger(entries) => app.world.ledger = Some(entries),
        Message::ReviewBegun(recording) => {
            app.world.coaching = Some(Coaching::of(recording));
            app.execute(Command::Open(PageId::Coach));
        }
        Message::Reviewing(progress) => {
            if let Some(coaching) = &mut app.world.coaching {
                coaching.progress = progress;
            }
        }
        Message::Reviewed(review) => {
            if let Some(coaching) = &mut app.world.coaching {
                coaching.review = Some(*review);
            }
        }
        Message::Seeded(seed) => {
            app.world.seed = seed;
            app.world.is_seed_chosen = false;
        }
        Message::Saved(failure) => app.note_saved(failure),
        Message::Notice(notice) => app.notify(notice),
        Message::SoundOffered => app.world.is_offering_sound = true,
        Message::SoundFailed => app.notify(say!("sound-failed")),
    }
    app.show_instant_events();
    app.ask_for_sounds();
    app.world.replay_progress = app.replay.as_ref().map(Replay::progress);
    std::mem::take(&mut app.effects)
}

impl App {
    /// Shows all that takes no time to show.
    fn show_instant_events(&mut self) {
        let is_instant = self.world.settings.speed == Speed::Instant;
        if let Some(play) = &mut self.world.play {
            // The dialogue may have just let go of a story that the run was waiting for.
            play.tick(if is_instant { FOREVER } else { Duration::ZERO });
        }
    }

    fn resize(&mut self, size: Size) {
        self.world.size = size;
        if let Some(play) = &mut self.world.play {
            play.resize(size);
        }
    }

    fn tick(&mut self, passed: Duration) {
        let speed = match self.world.settings.speed {
            Speed::Slow => 0.6,
            Speed::Normal | Speed::Instant => 1.0,
            Speed::Fast => 2.2,
        };
        let replay_pace = self.replay.as_ref().map_or(1.0, Replay::pace);
        let passed = passed.min(FOREVER).mul_f32(speed * replay_pace);
        if let Some(play) = &mut self.world.play {
            play.tick(passed);
        }
        self.run_replay(passed);
    }

    fn note_records(&mut self, records: Records) {
        if let (Some(run), Some(play)) = (&self.run, &mut self.world.play) {
            play.scene.feats_before = Some(records.feats_before(run));
        }
        self.world.records = records;
    }

    fn note_saved(&mut self, failure: Option<Phrase>) {
        match (&failure, &self.run) {
            // The whole reason is told once. After that the status panel keeps saying so.
            (Some(why), _) if self.world.unsaved.is_none() => self.notify(why.clone()),
            (None, Some(run)) => self.saved_moves = run.played(),
            _ => {}
        }
        self.world.unsaved = failure;
    }

    /// The settings stay as they are, since the next terminal may be another.
    fn avoid_wide_symbols(&mut self) {
        let was_ascii = self.world.look.ascii;
        self.automatic.ascii = true;
        self.apply_settings();
        if self.world.look.ascii != was_ascii {
            self.notify(say!("wide-symbols"));
        }
    }

    fn apply_settings(&mut self) {
        self.world.look = self.automatic.look(&self.world.settings);
        if let Some(play) = &mut self.world.play {
            play.configure(self.world.settings.clone(), self.world.look.clone());
        }
    }

    /// Adds to the warning on show, so that no news hides other news.
    fn notify(&mut self, notice: Phrase) {
        self.world.warning = Some(match self.world.warning.take() {
            Some(first) => say!("two-notices", first = first, second = notice),
            None => notice,
        });
    }
}
