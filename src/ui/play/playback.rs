//! The playback of what an action made happen.
//!
//! The rules settle an action at once. Here its events are shown one after another, and only then
//! do the panels catch up, so nothing gives a result away.

use std::time::Duration;

use super::{Play, QueuedEvent};
use crate::rules::lottery::{self, LotteryEvent};
use crate::rules::{Event, Run};
use crate::text::modes::mode_text;
use crate::ui::art::caught;
use crate::ui::art::picture::Picture;
use crate::ui::motion::{FOREVER, Glow, Timer};
use crate::ui::scene::{Playing, Snapshot};
use crate::ui::{Place, sound};

impl Play {
    /// Starts playing back the events of an action, after which `run` is as it is now.
    pub fn show(&mut self, events: Vec<Event>, run: &Run) {
        self.dialogue.clear();
        self.scene.fired.clear();
        self.dialogue.silence = None;
        self.soundtrack.note_move();
        let latest = Snapshot::of(run);
        let talk = self.cast.talk(&events, run, latest.seen());
        let queued = |(event, speeches)| QueuedEvent { event, speeches };
        self.queue = events.into_iter().zip(talk.speeches).map(queued).collect();
        self.after_all = talk.pause;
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
            let Some(QueuedEvent { event, speeches }) = self.queue.pop_front() else {
                break;
            };
            self.after_event = speeches;
            if self.screen.hands_over(&event) {
                self.catch_up();
                self.go_where_required();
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
            self.finish_playback();
        }
    }

    fn catch_up(&mut self) {
        if let Some(latest) = self.latest.take() {
            self.scene.catch_up(latest);
            self.screen.refresh(&self.scene);
            self.may_have_to_move = true;
        }
    }

    /// Goes where the events have led, and says what there is to say there.
    fn finish_playback(&mut self) {
        if let Some(speech) = self.after_all.take() {
            self.dialogue.remark(speech);
        }
        self.go_where_required();
        self.set_silence();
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

    fn finish_showing(&mut self, event: &Event) {
        self.screen.shown(event);
        if mode_text(&self.scene.seen).fired(event).is_some() && !self.scene.fired.contains(event) {
            self.scene.fired.push(event.clone());
        }
        match event {
            Event::Settled(settlement) => self.start_glow(Glow::after(settlement)),
            // The date gives nothing away, and the draw that may follow belongs to the new day.
            Event::Morning(day) => {
                if let Some(town) = &mut self.scene.seen.town {
                    town.day = *day;
                }
            }
            Event::Ended(_) => self.scene.fired.clear(),
            Event::Lottery(LotteryEvent::Drawn { tickets, .. }) => {
                let prizes = tickets.iter().map(|ticket| ticket.prize()).sum();
                self.start_glow(Glow::new(prizes, lottery::PRICE));
            }
            _ => {
                if let glow @ Some(_) = self.screen.glow(event, &self.scene) {
                    self.start_glow(glow);
                }
            }
        }
        for speech in std::mem::take(&mut self.after_event) {
            if self.screen.is_aside(event) {
                self.dialogue.remark(speech);
            } else {
                self.dialogue.tell(speech);
            }
        }
    }

    fn start_glow(&mut self, glow: Option<Glow>) {
        self.scene.glow = glow;
        if let Some(glow) = glow {
            self.soundtrack.add(glow.thrill.into());
        }
    }
}
