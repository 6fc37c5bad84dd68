//! Messages and commands, turned into a new state and effects.

use std::time::Duration;

use super::replay::Replay;
use super::{App, Effect, Message, caution, look};
use crate::rules::{Action, Run, Setup};
use crate::store::{Settings, Speed};
use crate::text::{Phrase, say};
use crate::ui::motion::FOREVER;
use crate::ui::pages::{self, Ask, Title};
use crate::ui::{Command, Departure, Past, Play};

pub fn update(app: &mut App, message: Message) -> Vec<Effect> {
    app.is_restaged = false;
    match message {
        Message::Key(key, arrival) => app.receive(key, arrival),
        Message::NotHeld => app.release_withheld(),
        Message::Paste(text) => app.paste(&text),
        Message::Resize(size) => app.world.size = size,
        Message::WideSymbols => app.avoid_wide_symbols(),
        Message::Tick(passed) => app.tick(passed),
        Message::Title => app.shelve(),
        Message::Start(setup) => app.start(setup),
        Message::Opened(run, actions) => app.take_up(*run, &actions, None),
        Message::Watch(recording) => app.take_up(
            Run::new(recording.setup),
            &[],
            Some(Replay::new(recording.actions)),
        ),
        Message::Counted(waiting) => {
            app.world.waiting = waiting;
            if app.pages.is_empty() && app.run.is_none() {
                app.pages.push(Box::new(Title::new(&app.world)));
            }
        }
        Message::Listed(unfinished) => app.world.unfinished = unfinished,
        Message::Zone(zone) => app.world.zone = zone,
        Message::Records(records) => app.world.records = records,
        Message::Ledger(entries) => app.world.ledger = Some(entries),
        Message::Seeded(seed) => app.world.seed = seed,
        Message::Saved(failure) => {
            // The whole reason is told once. After that the status panel keeps saying so.
            if let Some(why) = failure.clone().filter(|_| app.world.unsaved.is_none()) {
                app.notify(why);
            }
            if let (None, Some(run)) = (&failure, &app.run) {
                app.saved_moves = run.played();
            }
            app.world.unsaved = failure;
        }
        Message::Notice(notice) => app.notify(notice),
    }
    if !app.is_restaged {
        app.edition = app.edition.next();
    }
    app.catch_up();
    app.world.banner = app.replay.as_ref().map(Replay::banner);
    std::mem::take(&mut app.effects)
}

impl App {
    pub(super) fn obey(&mut self, command: Command) {
        match command {
            Command::None => {}
            Command::Play(action) => match self
                .run
                .as_ref()
                .and_then(|run| caution::question(run, &action))
            {
                Some(question) => self.pages.push(Box::new(Ask::new(question, move || {
                    Command::Confirm(action.clone())
                }))),
                None => self.play(action),
            },
            Command::Confirm(action) => self.play(action),
            Command::Go(place) => self.world.play.iter_mut().for_each(|play| play.go(place)),
            Command::Warn(why) => self.world.warning = Some(why),

            Command::Open(page) => self.pages.push(page),
            Command::Close => {
                self.pages.pop();
                self.world.ledger = None;
            }
            Command::Help => self.help(),
            Command::Start(setup) => self.depart(Departure::NewRun(setup)),
            Command::Resume(id) => self.effects.push(Effect::Resume(id)),
            Command::Delete(id) => self.effects.push(Effect::Delete(id)),
            Command::Watch(id) => self.effects.push(Effect::Watch(id)),
            Command::Configure(settings) => self.configure(settings),
            Command::FetchLedger => self.effects.push(Effect::FetchLedger),
            Command::FetchUnfinished => self.effects.push(Effect::FetchUnfinished),
            Command::FetchRecords => self.effects.push(Effect::FetchRecords),
            Command::Leave => self.depart(Departure::Title),
            Command::Quit => self.depart(Departure::Quit),
            Command::Abandon(Departure::NewRun(setup)) => self.start(Setup {
                seed: self.world.seed,
                ..setup
            }),
            Command::Abandon(Departure::Title) => self.shelve(),
            Command::Abandon(Departure::Quit) => self.effects.push(Effect::Quit),
            Command::Both(both) => both.into_iter().for_each(|command| self.obey(command)),
        }
    }

    /// Shows all that takes no time to show.
    pub(super) fn catch_up(&mut self) {
        let instant = self.world.settings.speed == Speed::Instant;
        if let Some((play, format)) = self.world.play_mut() {
            // The dialogue may have just let go of a story that the run was waiting for.
            play.tick(if instant { FOREVER } else { Duration::ZERO }, format);
        }
    }

    fn tick(&mut self, passed: Duration) {
        let pace = match self.world.settings.speed {
            Speed::Slow => 0.6,
            Speed::Normal | Speed::Instant => 1.0,
            Speed::Fast => 2.2,
        };
        let passed = passed
            .min(FOREVER)
            .mul_f32(pace * self.replay.as_ref().map_or(1.0, Replay::pace));
        if let Some((play, format)) = self.world.play_mut() {
            play.tick(passed, format);
        }
        self.run_replay(passed);
    }

    /// Plays an action and starts showing it. The save is an effect, so it is done before any frame
    /// of it is drawn.
    pub(super) fn play(&mut self, action: Action) {
        let (Some(run), Some(play)) = (&mut self.run, &mut self.world.play) else {
            return;
        };
        match run.apply(&action) {
            Ok(events) => {
                play.note_stake(&action);
                play.show(events, run);
                self.effects
                    .extend(self.replay.is_none().then_some(Effect::Save(action)));
            }
            Err(refusal) => self.world.warning = Some(refusal.into()),
        }
    }

    fn start(&mut self, setup: Setup) {
        self.take_up(Run::new(setup), &[], None);
        self.effects.push(Effect::Begin);
    }

    fn take_up(&mut self, run: Run, actions: &[Action], replay: Option<Replay>) {
        let mode = run.setup().mode;
        let finished_one = self
            .run
            .as_ref()
            .is_some_and(|last| last.setup().mode == mode);
        let taught =
            finished_one || self.world.records.bests(Some(mode)).runs > 0 || replay.is_some();
        self.put_away();
        self.saved_moves = run.played();
        let past = Past::of(&run, actions).unwrap_or_default();
        self.world.play = Some(Play::new(&run, self.world.settings.clone(), !taught, past));
        (self.run, self.replay) = (Some(run), replay);
    }

    fn put_away(&mut self) {
        self.pages.clear();
        (
            self.run,
            self.replay,
            self.world.play,
            self.world.unsaved,
            self.world.ledger,
        ) = Default::default();
        (self.world.unfinished, self.world.records) = Default::default();
    }

    /// The title menu opens when the count of unfinished runs comes back.
    fn shelve(&mut self) {
        self.put_away();
        self.effects.push(Effect::Shelve);
    }

    fn depart(&mut self, departure: Departure) {
        let Some(why) = self.world.unsaved.clone() else {
            return self.obey(Command::Abandon(departure));
        };
        // It takes the place of a question or a help page, so that questions do not pile up.
        self.pages.pop_if(|page| page.help().is_none());
        self.pages.push(Box::new(Ask::new(
            say!("ask-unsaved", why = why),
            move || Command::Abandon(departure),
        )));
    }

    fn help(&mut self) {
        let (title, paragraphs) = match (self.pages.last(), &self.world.play) {
            (Some(page), _) => (page.title(&self.world), page.help().unwrap_or_default()),
            (None, Some(play)) => (
                play.screen.title(&play.scene),
                play.screen.help(&play.scene),
            ),
            (None, None) => return,
        };
        self.pages.push(Box::new(pages::help(
            title,
            paragraphs,
            self.keys_at_rest().hints(),
        )));
    }

    fn configure(&mut self, settings: Settings) {
        let before = self.world.look.lang;
        self.world.look = look(&settings, self.automatic);
        if let Some(play) = &mut self.world.play {
            play.scene.settings = settings.clone();
            if self.world.look.lang != before {
                play.dialogue.rewind();
            }
        }
        self.effects.push(Effect::Configured(std::mem::replace(
            &mut self.world.settings,
            settings,
        )));
    }

    /// The settings stay as they are, since the next terminal may be another.
    fn avoid_wide_symbols(&mut self) {
        let was_ascii = self.world.look.ascii;
        self.automatic.ascii = true;
        self.world.look = look(&self.world.settings, self.automatic);
        if self.world.look.ascii != was_ascii {
            self.notify(say!("wide-symbols"));
        }
    }

    /// Adds to the warning on show, so that no news hides other news.
    fn notify(&mut self, notice: Phrase) {
        let earlier = self.world.warning.take();
        self.world.warning = Some(earlier.map_or(notice.clone(), |first| {
            say!("two-notices", first = first, second = notice)
        }));
    }
}
