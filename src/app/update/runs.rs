//! Opens a run, new or old, and leaves it.

use crate::app::{App, Effect};
use crate::rules::{Action, Run, Setup};
use crate::store::Midway;
use crate::text::modes::mode_text;
use crate::text::say;
use crate::ui::{Command, Departure, History, Keeping, PageId, Play, Scene, World};

impl App {
    /// On the next seed, and with what is unlocked by now.
    pub(super) fn start_another(&mut self, like: Setup) {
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
    pub(super) fn practise_from(&mut self, moves: usize) {
        let coaching = self.world.coaching.as_ref();
        if let Some(position) = coaching.and_then(|it| it.recording.after(moves)) {
            self.practise(position);
        }
    }

    /// Any review stays, to be gone back to.
    pub(super) fn practise(&mut self, Midway { run, actions }: Midway) {
        let coaching = self.world.coaching.take();
        self.open_run(run, &actions, Keeping::Practice);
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
        let mut play = Play::new(&run, scene, history, self.world.size);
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

    pub(super) fn depart(&mut self, departure: Departure) {
        let abandon = Command::Abandon(departure);
        let Some(why) = self.world.unsaved.clone() else {
            return self.execute(abandon);
        };
        // It takes the place of a question or a help page, so that questions do not pile up.
        self.pages.pop_if(|page| page.help().is_none());
        self.execute(abandon.after_asking(say!("ask-unsaved", why = why)));
    }
}
