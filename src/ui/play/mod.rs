//! A run on screen: the place that the player is in, with its screen, its dialogue and its sounds.

mod playback;
mod talk;

use std::collections::VecDeque;

use ratatui::layout::Size;

use super::art::picture::Picture;
use super::dashboard::Areas;
use super::dialogue::{Dialogue, Paging};
use super::look::Look;
use super::motion::FOREVER;
use super::panels::DialogueBox;
use super::scene::Snapshot;
use super::sound::{self, Soundtrack, Tone};
use super::tutor::Tutor;
use super::{History, Place, Scene, Screen, screens};
use crate::rules::{Action, Event, Run, Verb};
use crate::store::Settings;
use crate::text::figures::grouped;
use crate::text::story::{Cast, Speech};

pub struct Play {
    pub scene: Scene,
    pub place: Place,
    pub screen: Box<dyn Screen>,
    pub dialogue: Dialogue,
    /// `None` for a player who needs no lessons, or has turned them down.
    pub tutor: Option<Tutor>,
    cast: Cast,
    /// What is to be said once the event that is playing has been shown.
    after_event: Vec<Speech>,
    /// What is to be said once they all have.
    after_all: Option<Speech>,
    queue: VecDeque<QueuedEvent>,
    /// The run as it is after all the events, until the scene has caught up with it.
    latest: Option<Snapshot>,
    /// Whether the screen's place has yet to be checked against the run's state.
    may_have_to_move: bool,
    soundtrack: Soundtrack,
    /// It decides the size of the dialogue box.
    window: Size,
}

/// An event that has yet to be shown, and what is to be said after it.
struct QueuedEvent {
    event: Event,
    speeches: Vec<Speech>,
}

impl Play {
    pub fn new(run: &Run, mut scene: Scene, history: History, window: Size) -> Self {
        scene.stakes = history.stakes;
        let place = Place::required(&scene.seen).unwrap_or(Place::Town);
        let dialogue = Dialogue::new(history.said, paging(&scene.look, place, window));
        let screen = screens::open(place, &scene, place);
        let mut play = Self {
            scene,
            place,
            screen,
            dialogue,
            tutor: None,
            cast: history.cast,
            after_event: Vec::new(),
            after_all: None,
            queue: VecDeque::new(),
            latest: None,
            may_have_to_move: false,
            soundtrack: Soundtrack::default(),
            window,
        };
        play.screen.refresh(&play.scene);
        if run.played() == 0 {
            play.tell_prologue();
        }
        play.greet();
        play
    }

    pub fn resize(&mut self, window: Size) {
        self.window = window;
        self.repage();
    }

    pub fn configure(&mut self, settings: Settings, look: Look) {
        self.scene.settings = settings;
        self.scene.look = look;
        self.repage();
    }

    fn repage(&mut self) {
        let paging = paging(&self.scene.look, self.place, self.window);
        self.dialogue.set_paging(paging);
    }

    pub fn go(&mut self, place: Place) {
        self.scene.fired.clear();
        self.enter(place);
        self.greet();
    }

    fn enter(&mut self, place: Place) {
        self.scene.last_stats = self.screen.stats(&self.scene);
        self.screen = screens::open(place, &self.scene, self.place);
        self.place = place;
        self.repage();
        self.screen.refresh(&self.scene);
        if let Some(finale) = self.scene.seen.ending.and_then(sound::finale) {
            self.soundtrack.add(finale);
        }
    }

    /// Remembers the stake of a bet, and puts it in the table's field.
    pub fn note_stake(&mut self, action: &Action) {
        if let Action::Bet(table, stake) = *action {
            let limits = self.scene.limits(Verb::Bet(table));
            self.scene
                .stakes
                .note(&self.scene.seen, table, stake, limits);
            if let Some(field) = self.screen.field_mut(&self.scene) {
                field.preset(grouped(stake.0.unsigned_abs()));
            }
        }
    }

    /// Ends the effects that were running beside play.
    pub fn end_effects(&mut self) {
        self.scene.tick(FOREVER);
    }

    /// What has come to be heard since this was last asked.
    pub fn take_tones(&mut self) -> Vec<Tone> {
        if self.dialogue.picture() == Some(Picture::Collector) {
            self.soundtrack.knock();
        }
        if !self.scene.settings.sound {
            self.soundtrack.mute();
        } else if self.is_live() {
            self.soundtrack.note_risk(self.screen.risk(&self.scene));
        }
        self.soundtrack.take()
    }

    pub fn is_moving(&self) -> bool {
        self.scene.is_moving() || self.dialogue.is_moving()
    }

    /// Whether the player is at a table that has no round for them: out of hours, out of cash, or
    /// barred.
    pub fn is_at_closed_table(&self) -> bool {
        let Place::Table(table) = self.place else {
            return false;
        };
        Place::required(&self.scene.seen).is_none() && self.scene.offer(Verb::Bet(table)).is_err()
    }

    /// Whether the screen has the keys, rather than an animation or a story.
    pub fn is_live(&self) -> bool {
        self.scene.playing.is_none() && self.queue.is_empty() && !self.dialogue.is_story()
    }

    /// Goes where the run now keeps the player, who is greeted there unless something else is being
    /// said.
    fn go_where_required(&mut self) {
        let place = Place::required(&self.scene.seen).unwrap_or_else(|| self.place.or_town());
        if place == self.place {
            return;
        }
        self.enter(place);
        if self.dialogue.current().is_none() {
            self.greet_if_due();
        }
        self.set_silence();
    }
}

fn paging(look: &Look, place: Place, window: Size) -> Paging {
    DialogueBox::paging(look, Areas::at(place, window).dialogue)
}
