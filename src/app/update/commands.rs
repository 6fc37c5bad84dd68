//! Carries out what a screen or a page asks for.

use crate::app::{App, Effect, caution};
use crate::rules::{Action, Run, Setup};
use crate::store::Settings;
use crate::text::modes::{mode_text, share_text};
use crate::text::say;
use crate::ui::pages::{self, Reader};
use crate::ui::{Command, Departure, History, Keeping, PageId, Place, Play, Scene, World};

impl App {
    pub(in crate::app) fn execute(&mut self, command: Command) {
        match command {
            Command::None => {}
            Command::Play(action) => {
                let question = self
                    .run
                    .as_ref()
                    .and_then(|run| caution::question(run, &action));
                match question {
                    Some(question) => self.execute(Command::Confirm(action).after_asking(question)),
                    None => self.play(action),
                }
            }
            Command::Confirm(action) => self.play(action),
            Command::Go(place) => {
                if let Some(play) = &mut self.world.play {
                    play.go(place);
                }
            }
            Command::Warn(why) => self.world.warning = Some(why),

            Command::Open(page) => self.pages.push(pages::open(page, &self.world)),
            Command::Close => {
                self.pages.pop();
                self.world.ledger = None;
            }
            Command::Help => self.open_help(),
            Command::Start(setup) => self.depart(Departure::NewRun(setup)),
            Command::StartDaily => self.effects.push(Effect::BeginDaily),
            Command::UsePacks(content) => self.world.packed = content,
            Command::Share => {
                self.share();
                self.world.warning = Some(say!("share-copied"));
            }
            Command::Review if self.world.coaching.is_some() => {
                self.execute(Command::Open(PageId::Coach));
            }
            Command::Review => self.effects.push(Effect::Review),
            Command::Practise(moves) => self.depart(Departure::Practice(moves)),
            Command::Resume(id) => self.effects.push(Effect::Resume(id)),
            Command::Delete(id) => self.effects.push(Effect::Delete(id)),
            Command::Watch(id) => self.effects.push(Effect::Watch(id)),
            Command::Configure(settings) => self.configure(settings),
            Command::FetchLedger => self.effects.push(Effect::FetchLedger),
            Command::FetchUnfinished => self.effects.push(Effect::FetchUnfinished),
            Command::FetchRecords => self.effects.push(Effect::FetchRecords),
            Command::FetchPacks => self.effects.push(Effect::FetchPacks),
            Command::Leave => self.depart(Departure::Title),
            Command::Quit => self.depart(Departure::Quit),
            Command::Abandon(Departure::NewRun(setup)) => self.start_another(setup),
            Command::Abandon(Departure::Practice(moves)) => self.practise_from(moves),
            Command::Abandon(Departure::Title) => self.go_to_title(),
            Command::Abandon(Departure::Quit) => self.effects.push(Effect::Quit),
            Command::Both(both) => both.into_iter().for_each(|command| self.execute(command)),
        }
    }

    /// Plays an action and starts showing it. The save is an effect, so it is done before any frame
    /// of it is drawn.
    pub(super) fn play(&mut self, action: Action) {
        let (Some(run), Some(play)) = (&mut self.run, &mut self.world.play) else {
            return;
        };
        match run.apply(&action) {
            Ok(events) => {
                // A review that was made before this move would leave it out.
                self.world
                    .coaching
                    .take_if(|_| play.scene.keeping == Keeping::Saved);
                play.note_stake(&action);
                play.show(events, run);
                self.keep(action);
            }
            Err(refusal) => self.world.warning = Some(refusal.into()),
        }
    }

    fn keep(&mut self, action: Action) {
        let is_saved = self.keeping() == Some(Keeping::Saved);
        self.effects
            .extend(is_saved.then_some(Effect::Save(action)));
        let Some(run) = self.run.as_ref().filter(|run| run.ending().is_some()) else {
            return;
        };
        // Its ending tells of the feats, and the next run goes by them.
        if run.setup().hustle.is_some() {
            self.effects.push(Effect::FetchRecords);
        }
        if is_saved {
            self.share();
        }
    }

    fn share(&mut self) {
        let lines = self
            .run
            .as_ref()
            .and_then(|run| share_text(run, self.world.look.lang));
        self.effects.extend(lines.map(Effect::Share));
    }

    /// On the next seed, and with what is unlocked by now.
    fn start_another(&mut self, like: Setup) {
        let World {
            records, settings, ..
        } = &self.world;
        let mut setup = like.reseeded(self.world.seed);
        if !self.world.is_seed_chosen {
            setup = records.with_locks(setup, settings);
        }
        self.start(setup);
    }

    /// A setup with packs has those of the run on screen, or else those that are on.
    pub(super) fn start(&mut self, setup: Setup) {
        let own = self.run.as_ref().and_then(Run::packed_content);
        let packed = own.or(self.world.packed.clone());
        let content = packed.filter(|content| setup.fits(Some(content)));
        let run = Run::with_content(setup, content);
        let terms = mode_text(&run.seen()).terms();
        self.open_run(run, &[], Keeping::Saved);
        if !terms.is_empty() {
            self.execute(Command::Open(PageId::Terms(terms)));
        }
        self.effects.push(Effect::Begin);
    }

    /// From after so many moves of the run that has been reviewed.
    fn practise_from(&mut self, moves: usize) {
        let recording = self.world.coaching.as_ref().map(|it| it.recording.clone());
        if let Some(recording) = recording
            && let Some(run) = recording.after(moves)
        {
            self.practise(run, &recording.actions[..moves]);
        }
    }

    /// `actions` are the moves that led to `run`. Any review stays, to be gone back to.
    pub(super) fn practise(&mut self, run: Run, actions: &[Action]) {
        let coaching = self.world.coaching.take();
        self.open_run(run, actions, Keeping::Practice);
        self.world.coaching = coaching;
        self.effects.push(Effect::LetGo);
    }

    /// `actions` are the moves that led to `run`, if they are at hand.
    pub(super) fn open_run(&mut self, run: Run, actions: &[Action], keeping: Keeping) {
        let mode = run.setup().mode;
        let has_just_played = self.run.iter().any(|last| last.setup().mode == mode);
        let has_played = has_just_played || self.world.records.bests(Some(mode)).runs > 0;
        self.close_run();
        let mut scene = Scene::new(&run, self.world.settings.clone(), self.world.look.clone());
        scene.keeping = keeping;
        let history = History::of(&run, actions);
        let mut play = Play::new(&run, scene, history, self.paging(Place::Town));
        if (!has_played || run.setup().is_first_run()) && keeping == Keeping::Saved {
            play.start_lessons();
        }
        self.world.play = Some(play);
        self.saved_moves = run.played();
        self.run = Some(run);
    }

    fn close_run(&mut self) {
        self.pages.clear();
        self.run = None;
        self.replay = None;
        self.world.play = None;
        self.world.unsaved = None;
        self.world.ledger = None;
        self.world.coaching = None;
        self.world.unfinished = Vec::new();
        self.world.records = Default::default();
        self.world.is_offering_sound = false;
    }

    /// The title menu opens when the count of unfinished runs comes back.
    pub(super) fn go_to_title(&mut self) {
        self.close_run();
        self.effects.push(Effect::Shelve);
    }

    fn depart(&mut self, departure: Departure) {
        let abandon = Command::Abandon(departure);
        let Some(why) = self.world.unsaved.clone() else {
            return self.execute(abandon);
        };
        // It takes the place of a question or a help page, so that questions do not pile up.
        self.pages.pop_if(|page| page.help().is_none());
        self.execute(abandon.after_asking(say!("ask-unsaved", why = why)));
    }

    fn open_help(&mut self) {
        let keys = self.keys_at_rest().hints();
        let help = match (self.pages.last(), &self.world.play) {
            (Some(page), _) => Reader::help(
                page.title(&self.world),
                page.help().unwrap_or_default(),
                keys,
            ),
            (None, Some(Play { screen, scene, .. })) => {
                Reader::help(screen.title(scene), screen.help(scene), keys)
            }
            (None, None) => return,
        };
        self.pages.push(Box::new(help));
    }

    fn configure(&mut self, settings: Settings) {
        let before = std::mem::replace(&mut self.world.settings, settings);
        self.follow_sound_settings(&before);
        self.effects.push(Effect::Configured(before));
        self.apply_settings();
    }
}
