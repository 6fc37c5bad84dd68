//! Carries out what a screen or a page asks for.

use crate::app::{App, Effect, caution};
use crate::rules::Action;
use crate::store::Settings;
use crate::text::modes::share_text;
use crate::text::say;
use crate::ui::pages::{self, Reader};
use crate::ui::{Command, Departure, Keeping, PageId, Play};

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
