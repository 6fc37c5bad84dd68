//! One run in line mode: a line goes in, and a reply comes out.

use super::command::{Request, Topic};
use super::json::Object;
use super::part::PlayedAction;
use super::refused::Refused;
use super::reply::Reply;
use super::script::Script;
use super::{parse, parts, vocabulary};
use crate::cli::lines::InputLine;
use crate::rules::seen::MustStay;
use crate::rules::{Action, Run, Seen};
use crate::store::{Notice, SaveSlot, StoreError};
use crate::text::modes::share_text;
use crate::text::story::{self, Cast, Speech};
use crate::text::{Lang, Phrase, help, names, say};

pub struct Session {
    run: Run,
    seen: Seen,
    cast: Cast,
    /// `None` with `--no-save`.
    slot: Option<SaveSlot>,
    /// Why the last move is not on disk.
    unsaved: Option<StoreError>,
    /// What opening the run met with, until the greeting tells it.
    notices: Vec<Notice>,
    /// The last action looked at since the last move.
    previewed: Option<Action>,
    is_practice: bool,
    lang: Lang,
}

impl Session {
    pub fn new(run: Run, slot: Option<SaveSlot>, notices: Vec<Notice>, lang: Lang) -> Self {
        Self {
            seen: run.seen(),
            cast: Cast::new(&run),
            run,
            slot,
            unsaved: None,
            notices,
            previewed: None,
            is_practice: false,
            lang,
        }
    }

    pub fn practising(run: Run, lang: Lang) -> Self {
        Self {
            is_practice: true,
            ..Self::new(run, None, Vec::new(), lang)
        }
    }

    /// Has the cast remember `actions`, which led to the run.
    pub fn after(mut self, actions: &[Action]) -> Self {
        if let Some(recollection) = Cast::recall(&self.run, actions, |_| {}) {
            self.cast = recollection.cast;
        }
        self
    }

    pub fn greet(&mut self) -> Reply {
        let mut script = Script::new(self.lang);
        let mut warnings = Vec::new();
        for notice in self.notices.drain(..) {
            let notice = Phrase::from(notice);
            warnings.push(self.lang.say(&notice));
            script.say(notice);
        }
        let mode = names::mode(self.seen.mode);
        let seed = self.run.setup().seed.0.to_string();
        script.say(say!("plain-welcome", mode = mode, seed = seed));
        if self.is_practice {
            script.say(say!("practice-told", number = self.run.played() + 1));
        }
        if self.seen.must_stay == Some(MustStay::ForLender) {
            script.say_all(help::terms(&self.seen));
            for speech in story::opening() {
                script.quote(speech);
            }
        }
        if self.run.played() == 0 {
            for speech in story::prologue(&self.seen) {
                script.quote(speech);
            }
        }
        self.tell_status(&mut script);
        Reply {
            warning: (!warnings.is_empty()).then(|| warnings.join("\n")),
            ..self.reply(script)
        }
    }

    /// `None` for a line with no command on it.
    pub fn answer(&mut self, line: &InputLine) -> Option<Reply> {
        let request = parse::read(line, &self.run, &self.seen)?;
        let granted = request.and_then(|request| self.grant(request));
        Some(granted.unwrap_or_else(|refused| self.refuse(refused)))
    }

    /// Makes a last try at saving, if the last move is not saved.
    pub fn close(&mut self) -> Result<(), StoreError> {
        if self.unsaved.is_some()
            && let Some(slot) = &mut self.slot
        {
            self.unsaved = slot.retry(&self.run).err();
        }
        self.unsaved.clone().map_or(Ok(()), Err)
    }

    /// What saving has met with, and the player has not been told.
    pub fn take_notices(&mut self) -> Vec<Notice> {
        self.slot
            .as_mut()
            .map(SaveSlot::take_notices)
            .unwrap_or_default()
    }

    fn grant(&mut self, request: Request) -> Result<Reply, Refused> {
        match request {
            Request::Act(action) => self.act(&action),
            Request::Confirm(otherwise) => self.act(&self.previewed.clone().unwrap_or(otherwise)),
            Request::Show(topic) => self.show(topic),
            Request::Status => Ok(self.status()),
            Request::Help => Ok(self.help()),
            Request::Quit => Ok(self.quit()),
        }
    }

    fn refuse(&self, refused: Refused) -> Reply {
        let mut script = Script::new(self.lang);
        script.say(refused.why);
        Reply {
            error: Some(refused.code),
            ..self.reply(script)
        }
    }

    fn act(&mut self, action: &Action) -> Result<Reply, Refused> {
        let events = self.run.apply(action)?;
        self.previewed = None;
        let before = std::mem::replace(&mut self.seen, self.run.seen());
        let mut script = Script::new(self.lang);
        let played = PlayedAction {
            before: &before,
            events: &events,
            after: &self.seen,
        };
        let talk = self.cast.talk(&events, &self.run, &self.seen);
        self.narrate(&played, talk.speeches, &mut script);
        self.tell_state(&mut script);
        self.save(action, &mut script);
        let answer = self.tell_afterword(&mut script);
        let share = share_text(&self.run, self.lang).filter(|_| !self.is_practice);
        script.say_all(share.iter().flat_map(|it| it.lines().map(Phrase::verbatim)));
        Ok(Reply {
            events,
            answer,
            share,
            ..self.reply(script)
        })
    }

    /// What a run that has just ended has added to the records.
    fn tell_afterword(&self, script: &mut Script) -> Object {
        let mut answer = Object::default();
        if let Some(slot) = self.slot.as_ref().filter(|_| self.seen.ending.is_some()) {
            for part in parts::of(&self.seen) {
                answer = answer.and(part.afterword(&self.run, slot, script));
            }
        }
        answer
    }

    /// `speeches` has those of each event.
    fn narrate(&self, played: &PlayedAction, speeches: Vec<Vec<Speech>>, script: &mut Script) {
        for part in parts::of(&self.seen) {
            part.recap(played, script);
        }
        for (event, speeches) in played.events.iter().zip(speeches) {
            for part in parts::of(&self.seen) {
                part.narrate(event, played, script);
            }
            for speech in speeches {
                script.quote(speech);
            }
        }
    }

    fn save(&mut self, action: &Action, script: &mut Script) {
        let Some(slot) = &mut self.slot else { return };
        let unsaved = slot.save(&self.run, action).err();
        // Trouble is told when it changes. After every move, it would be read aloud each time.
        if unsaved != self.unsaved {
            script.say(match &unsaved {
                Some(problem) => say!("plain-unsaved", why = Phrase::from(problem.clone())),
                None => say!("plain-saved-again"),
            });
        }
        self.unsaved = unsaved;
        script.say_all(slot.take_notices());
    }

    fn show(&mut self, topic: Topic) -> Result<Reply, Refused> {
        let mut script = Script::new(self.lang);
        let mut answer = Object::default();
        for part in parts::of(&self.seen) {
            answer = answer.and(part.show(topic, &self.seen, &mut script)?);
        }
        if let Some(action) = topic.previewed() {
            self.previewed = Some(action);
        }
        Ok(Reply {
            answer,
            ..self.reply(script)
        })
    }

    fn status(&self) -> Reply {
        let mut script = Script::new(self.lang);
        self.tell_status(&mut script);
        self.reply(script)
    }

    fn help(&self) -> Reply {
        let mut script = Script::new(self.lang);
        for part in parts::of(&self.seen) {
            for command in part.commands() {
                if part.has_command(command, &self.seen) && !command.is_spent(&self.run) {
                    script.say(part.help(command));
                }
            }
        }
        for part in parts::of(&self.seen) {
            part.rules(&self.seen, &mut script);
        }
        self.reply(script)
    }

    fn quit(&mut self) -> Reply {
        let is_saved = self.close().is_ok() && self.slot.is_some() && self.run.played() > 0;
        let mut script = Script::new(self.lang);
        if is_saved && self.seen.ending.is_none() {
            script.say(say!("plain-bye-saved"));
        } else {
            script.say(say!("plain-bye"));
        }
        Reply {
            is_last: true,
            ..self.reply(script)
        }
    }

    /// What is said after every move.
    fn tell_state(&self, script: &mut Script) {
        for part in parts::of(&self.seen) {
            part.state(&self.seen, script);
        }
        script.say_all(story::warnings(&self.seen));
    }

    fn tell_status(&self, script: &mut Script) {
        self.tell_state(script);
        for part in parts::of(&self.seen) {
            part.details(&self.seen, script);
        }
        for offer in self.run.moves() {
            if let Some(limits) = offer.limits
                && let Some(command) = vocabulary::for_verb(offer.verb, &self.seen)
            {
                script.say(say!(
                    "plain-limits",
                    word = command.word(self.lang),
                    least = limits.least,
                    most = limits.most
                ));
            }
        }
        script.say_all(self.unsaved.clone());
    }

    fn reply(&self, script: Script) -> Reply {
        Reply {
            lang: self.lang,
            error: None,
            message: script.finish(),
            warning: self
                .unsaved
                .clone()
                .map(|problem| self.lang.say(&problem.into())),
            events: Vec::new(),
            seen: self.seen.clone(),
            moves: vocabulary::for_moves(&self.run.moves(), &self.seen),
            answer: Object::default(),
            share: None,
            is_last: false,
        }
    }
}
