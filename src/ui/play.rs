//! A run on screen: the place the player is in, and the playback of what each action made happen.
//!
//! The rules settle an action at once. Here its events are shown one after another, and only then
//! do the panels catch up, so nothing gives a result away.

use std::collections::VecDeque;
use std::time::Duration;

use super::art::caught;
use super::art::picture::Picture;
use super::dialogue::{Dialogue, Paging};
use super::motion::{FOREVER, Glow, Timer};
use super::scene::{Playing, Snapshot};
use super::sound::{self, Soundtrack, Tone};
use super::tutor::Tutor;
use super::{History, Place, Scene, Screen, screens};
use crate::rules::lottery::LotteryEvent;
use crate::rules::{Action, Event, Run, Verb, lottery};
use crate::text::figures::grouped;
use crate::text::modes::mode_text;
use crate::text::story::{self, Cast, Speaker, Speech};

pub struct Play {
    pub scene: Scene,
    pub place: Place,
    pub screen: Box<dyn Screen>,
    pub dialogue: Dialogue,
    /// `None` for a player who needs no lessons, or has turned them down.
    pub tutor: Option<Tutor>,
    cast: Cast,
    /// What is to be said once the event that is playing has been shown.
    cued: Vec<Speech>,
    /// What is to be said once they all have.
    pause: Option<Speech>,
    /// The events still to be shown, each with its speeches, and the run as it is after them.
    waiting: VecDeque<(Event, Vec<Speech>)>,
    latest: Option<Snapshot>,
    /// Whether the screen's place has yet to be checked against the run's state.
    may_have_to_move: bool,
    soundtrack: Soundtrack,
}

impl Play {
    pub fn new(run: &Run, mut scene: Scene, history: History, paging: Paging) -> Self {
        scene.stakes = history.stakes;
        let place = Place::required(&scene.seen).unwrap_or(Place::Town);
        let dialogue = Dialogue::new(history.said, paging);
        let screen = screens::open(place, &scene, place);
        let mut play = Self {
            scene,
            place,
            screen,
            dialogue,
            tutor: None,
            cast: history.cast,
            cued: Vec::new(),
            pause: None,
            waiting: VecDeque::new(),
            latest: None,
            may_have_to_move: false,
            soundtrack: Soundtrack::default(),
        };
        play.screen.refresh(&play.scene);
        if run.played() == 0 {
            play.tell_prologue();
        }
        play.greet();
        play
    }

    pub fn start_lessons(&mut self) {
        self.tutor = Some(Tutor::default());
        self.teach();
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
        self.screen.refresh(&self.scene);
        if let Some(finale) = self.scene.seen.ending.and_then(sound::finale) {
            self.soundtrack.add(finale);
        }
    }

    fn tell_prologue(&mut self) {
        for speech in story::prologue(&self.scene.seen) {
            self.dialogue.tell(speech);
        }
    }

    fn greet(&mut self) {
        match self.place {
            Place::Led(_) if self.dialogue.is_reading() => {}
            Place::Opening => {
                for speech in story::opening() {
                    self.dialogue.tell(speech);
                }
            }
            _ => {
                self.dialogue.clear();
                self.greet_if_due();
            }
        }
        self.fill_silence();
        self.teach();
    }

    fn greet_if_due(&mut self) {
        if let Some(usual) = self.screen.greeting(&self.scene)
            && let Some(greeting) = self.cast.greet(usual, &self.scene.seen)
        {
            self.dialogue.remark(greeting);
        }
    }

    fn fill_silence(&mut self) {
        let greeting = self.screen.greeting(&self.scene);
        let keeper = greeting.map_or(Speaker::Narrator, |greeting| greeting.speaker);
        self.dialogue.silence = Some(self.cast.silence(keeper, &self.scene.seen));
    }

    fn teach(&mut self) {
        if let Some(tutor) = &mut self.tutor
            && let Some(lesson) = tutor.lesson(&self.scene.seen, self.place)
        {
            self.dialogue.tell(lesson);
        }
    }

    pub fn is_teaching(&self) -> bool {
        let has_more = |tutor: &Tutor| tutor.has_more(&self.scene.seen);
        self.place != Place::Opening && self.tutor.as_ref().is_some_and(has_more)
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

    /// Starts playing back the events of an action, after which `run` is as it is now.
    pub fn show(&mut self, events: Vec<Event>, run: &Run) {
        self.dialogue.clear();
        self.scene.fired.clear();
        self.dialogue.silence = None;
        self.soundtrack.note_move();
        let latest = Snapshot::of(run);
        let talk = self.cast.talk(&events, run, latest.seen());
        self.waiting = events.into_iter().zip(talk.speeches).collect();
        self.pause = talk.pause;
        self.latest = Some(latest);
        self.advance(Duration::ZERO);
    }

    pub fn tick(&mut self, passed: Duration) {
        self.advance(passed);
        self.soundtrack.note_passed(passed);
        self.scene.tick(passed);
        self.dialogue.tick(passed);
    }

    /// Ends the playback. A win still gets its moment.
    pub fn skip(&mut self) {
        self.advance(FOREVER);
        self.soundtrack.note_passed(FOREVER);
        self.dialogue.tick(FOREVER);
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
        if self.is_live() {
            self.soundtrack.note_risk(self.screen.risk(&self.scene));
        }
        self.soundtrack.take()
    }

    pub fn is_moving(&self) -> bool {
        self.scene.is_moving() || self.dialogue.is_moving()
    }

    /// Whether the player is at a table that has no round for them: out of hours, out of cash, or
    /// barred.
    pub fn is_shut_out(&self) -> bool {
        let Place::Table(table) = self.place else {
            return false;
        };
        Place::required(&self.scene.seen).is_none() && self.scene.offer(Verb::Bet(table)).is_err()
    }

    /// Whether the screen has the keys, rather than an animation or a story.
    pub fn is_live(&self) -> bool {
        self.scene.playing.is_none() && self.waiting.is_empty() && !self.dialogue.is_story()
    }

    /// Plays `passed` worth of events, and catches up once there are none left.
    fn advance(&mut self, mut passed: Duration) {
        loop {
            if let Some(playing) = &mut self.scene.playing {
                passed = playing.timer.tick(passed);
                self.soundtrack.reach(playing.timer.elapsed);
            }
            if let Some(playing) = self.scene.playing.take_if(|now| now.timer.is_done()) {
                self.finish_showing(&playing.event);
            }
            // The night lasts until the collector has gone.
            let is_collector = |picture| picture == Picture::Collector;
            let is_held = self.dialogue.pictures().any(is_collector)
                || (self.screen.waits_for_talk() && self.dialogue.is_reading());
            if self.scene.playing.is_some() || is_held {
                return;
            }
            let Some((event, speeches)) = self.waiting.pop_front() else {
                break;
            };
            self.cued = speeches;
            if self.screen.hands_over(&event) {
                self.catch_up();
                self.move_on();
            }
            self.begin_showing(event);
        }
        // The opening story tells what became of the money, so the panels wait for it.
        let is_untold = self.place == Place::Opening && self.dialogue.is_story();
        if !is_untold {
            self.catch_up();
        }
        if self.may_have_to_move && !self.dialogue.is_story() {
            self.may_have_to_move = false;
            self.settle_in();
        }
    }

    fn catch_up(&mut self) {
        if let Some(latest) = self.latest.take() {
            self.scene.catch_up(latest);
            self.screen.refresh(&self.scene);
            self.may_have_to_move = true;
        }
    }

    /// Goes where the run now keeps the player, who is greeted there unless something else is being
    /// said.
    fn move_on(&mut self) {
        let place = Place::required(&self.scene.seen).unwrap_or_else(|| self.place.or_town());
        if place == self.place {
            return;
        }
        self.enter(place);
        if self.dialogue.current().is_none() {
            self.greet_if_due();
        }
        self.fill_silence();
    }

    /// Moves on, and says what there is to say there.
    fn settle_in(&mut self) {
        if let Some(pause) = self.pause.take() {
            self.dialogue.remark(pause);
        }
        self.move_on();
        self.fill_silence();
        self.teach();
    }

    fn begin_showing(&mut self, event: Event) {
        let length = self.screen.duration(&event).max(caught::duration(&event));
        let mut cues = self.screen.cues(&event, &self.scene);
        cues.extend(sound::cues(&event, length));
        self.soundtrack.begin(cues);
        let timer = Timer::new(length);
        self.scene.playing = Some(Playing { timer, event });
    }

    fn light(&mut self, glow: Option<Glow>) {
        self.scene.glow = glow;
        if let Some(glow) = glow {
            self.soundtrack.add(glow.thrill.into());
        }
    }

    fn finish_showing(&mut self, event: &Event) {
        self.screen.shown(event);
        if mode_text(&self.scene.seen).fired(event).is_some() && !self.scene.fired.contains(event) {
            self.scene.fired.push(event.clone());
        }
        match event {
            Event::Settled(settlement) => self.light(Glow::after(settlement)),
            // The date gives nothing away, and the draw that may follow belongs to the new day.
            Event::Morning(day) => {
                if let Some(town) = &mut self.scene.seen.town {
                    town.day = *day;
                }
            }
            Event::Ended(_) => self.scene.fired.clear(),
            Event::Lottery(LotteryEvent::Drawn { tickets, .. }) => {
                let prizes = tickets.iter().map(|ticket| ticket.prize()).sum();
                self.light(Glow::new(prizes, lottery::PRICE));
            }
            _ => {
                if let glow @ Some(_) = self.screen.glow(event, &self.scene) {
                    self.light(glow);
                }
            }
        }
        for speech in std::mem::take(&mut self.cued) {
            if self.screen.is_aside(event) {
                self.dialogue.remark(speech);
            } else {
                self.dialogue.tell(speech);
            }
        }
    }
}
