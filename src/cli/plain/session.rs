//! One run in line mode: a line goes in, and a reply comes out.

use super::command::{Question, Request};
use super::json::Object;
use super::part::PlayedAction;
use super::refused::Refused;
use super::reply::Reply;
use super::reply_writer::ReplyWriter;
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
        let mut out = ReplyWriter::new(self.lang);
        let mut warnings = Vec::new();
        for notice in self.notices.drain(..) {
            let notice = Phrase::from(notice);
            warnings.push(self.lang.say(&notice));
            out.say(notice);
        }
        let mode = names::mode(self.seen.mode);
        let seed = self.run.setup().seed.0.to_string();
        out.say(say!("plain-welcome", mode = mode, seed = seed));
        if self.is_practice {
            out.say(say!("practice-told", number = self.run.played() + 1));
        }
        if self.seen.must_stay == Some(MustStay::ForLender) {
            out.say_all(help::terms(&self.seen));
            for speech in story::opening() {
                out.quote(speech);
            }
        }
        if self.run.played() == 0 {
            for speech in story::prologue(&self.seen) {
                out.quote(speech);
            }
        }
        self.tell_status(&mut out);
        Reply {
            warning: (!warnings.is_empty()).then(|| warnings.join("\n")),
            ..self.reply(out)
        }
    }

    /// `None` for a line with no command on it.
    pub fn answer(&mut self, line: &InputLine) -> Option<Reply> {
        let request = parse::read(line, &self.run, &self.seen)?;
        let reply = request.and_then(|request| self.carry_out(request));
        Some(reply.unwrap_or_else(|refused| self.refuse(refused)))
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

    fn carry_out(&mut self, request: Request) -> Result<Reply, Refused> {
        match request {
            Request::Act(action) => self.act(&action),
            Request::Confirm(otherwise) => self.act(&self.previewed.clone().unwrap_or(otherwise)),
            Request::Show(question) => self.show(question),
            Request::Status => Ok(self.status()),
            Request::Help => Ok(self.help()),
            Request::Quit => Ok(self.quit()),
        }
    }

    fn refuse(&self, refused: Refused) -> Reply {
        let mut out = ReplyWriter::new(self.lang);
        out.say(refused.why);
        Reply {
            error: Some(refused.code),
            ..self.reply(out)
        }
    }

    fn act(&mut self, action: &Action) -> Result<Reply, Refused> {
        let events = self.run.apply(action)?;
        self.previewed = None;
        let before = std::mem::replace(&mut self.seen, self.run.seen());
        let mut out = ReplyWriter::new(self.lang);
        let played = PlayedAction {
            before: &before,
            events: &events,
            after: &self.seen,
        };
        let talk = self.cast.talk(&events, &self.run, &self.seen);
        self.narrate(&played, talk.speeches, &mut out);
        self.tell_state(&mut out);
        self.save(action, &mut out);
        let answer = self.tell_afterword(&mut out);
        let share = share_text(&self.run, self.lang).filter(|_| !self.is_practice);
        out.say_all(share.iter().flat_map(|it| it.lines().map(Phrase::verbatim)));
        Ok(Reply {
            events,
            answer,
            share,
            ..self.reply(out)
        })
    }

    /// What a run that has just ended has added to the records.
    fn tell_afterword(&self, out: &mut ReplyWriter) -> Object {
        let mut answer = Object::default();
        if let Some(slot) = self.slot.as_ref().filter(|_| self.seen.ending.is_some()) {
            for part in parts::of(&self.seen) {
                answer = answer.and(part.afterword(&self.run, slot, out));
            }
        }
        answer
    }

    /// `speeches` has those of each event.
    fn narrate(&self, played: &PlayedAction, speeches: Vec<Vec<Speech>>, out: &mut ReplyWriter) {
        for part in parts::of(&self.seen) {
            part.recap(played, out);
        }
        for (event, speeches) in played.events.iter().zip(speeches) {
            for part in parts::of(&self.seen) {
                part.narrate(event, played, out);
            }
            for speech in speeches {
                out.quote(speech);
            }
        }
    }

    fn save(&mut self, action: &Action, out: &mut ReplyWriter) {
        let Some(slot) = &mut self.slot else { return };
        let unsaved = slot.save(&self.run, action).err();
        // Trouble is told when it changes. After every move, it would be read aloud each time.
        if unsaved != self.unsaved {
            out.say(match &unsaved {
                Some(problem) => say!("plain-unsaved", why = Phrase::from(problem.clone())),
                None => say!("plain-saved-again"),
            });
        }
        self.unsaved = unsaved;
        out.say_all(slot.take_notices());
    }

    fn show(&mut self, question: Question) -> Result<Reply, Refused> {
        let mut out = ReplyWriter::new(self.lang);
        let mut answer = Object::default();
        for part in parts::of(&self.seen) {
            answer = answer.and(part.show(question, &self.seen, &mut out)?);
        }
        if let Some(action) = question.previewed() {
            self.previewed = Some(action);
        }
        Ok(Reply {
            answer,
            ..self.reply(out)
        })
    }

    fn status(&self) -> Reply {
        let mut out = ReplyWriter::new(self.lang);
        self.tell_status(&mut out);
        self.reply(out)
    }

    fn help(&self) -> Reply {
        let mut out = ReplyWriter::new(self.lang);
        for part in parts::of(&self.seen) {
            for command in part.commands() {
                if part.has_command(command, &self.seen) && !command.is_spent(&self.run) {
                    out.say(part.help(command));
                }
            }
        }
        for part in parts::of(&self.seen) {
            part.rules(&self.seen, &mut out);
        }
        self.reply(out)
    }

    fn quit(&mut self) -> Reply {
        let is_saved = self.close().is_ok() && self.slot.is_some() && self.run.played() > 0;
        let mut out = ReplyWriter::new(self.lang);
        if is_saved && self.seen.ending.is_none() {
            out.say(say!("plain-bye-saved"));
        } else {
            out.say(say!("plain-bye"));
        }
        Reply {
            is_last: true,
            ..self.reply(out)
        }
    }

    /// What is said after every move.
    fn tell_state(&self, out: &mut ReplyWriter) {
        for part in parts::of(&self.seen) {
            part.state(&self.seen, out);
        }
        out.say_all(story::warnings(&self.seen));
    }

    fn tell_status(&self, out: &mut ReplyWriter) {
        self.tell_state(out);
        for part in parts::of(&self.seen) {
            part.details(&self.seen, out);
        }
        for offer in self.run.moves() {
            if let Some(limits) = offer.limits
                && let Some(command) = vocabulary::for_verb(offer.verb, &self.seen)
            {
                out.say(say!(
                    "plain-limits",
                    word = command.word(self.lang),
                    least = limits.least,
                    most = limits.most
                ));
            }
        }
        out.say_all(self.unsaved.clone());
    }

    fn reply(&self, out: ReplyWriter) -> Reply {
        Reply {
            lang: self.lang,
            error: None,
            message: out.finish(),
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
