//! One run in line mode: a line goes in, and a reply comes out.

use super::command::{self, Refused, Request, Topic};
use super::parts;
use super::reply::{Object, Reply, object};
use super::script::Script;
use crate::cli::lines::InputLine;
use crate::rules::nudge::Nudges;
use crate::rules::{Action, Event, Refusal, Run, Seen};
use crate::store::{Notice, SaveSlot, StoreError};
use crate::text::{Lang, names, say, story};

pub struct Session {
    run: Run,
    seen: Seen,
    /// `None` with `--no-save`.
    slot: Option<SaveSlot>,
    /// Why the last move is not on disk.
    unsaved: Option<StoreError>,
    notices: Vec<Notice>,
    /// The last nudge looked at since the last move.
    previewed: Nudges,
    lang: Lang,
}

impl Session {
    pub fn new(run: Run, slot: Option<SaveSlot>, notices: Vec<Notice>, lang: Lang) -> Self {
        Self {
            seen: run.seen(),
            run,
            slot,
            unsaved: None,
            notices,
            previewed: Nudges::NONE,
            lang,
        }
    }

    pub fn greet(&mut self) -> Reply {
        let mut script = Script::new(self.lang);
        let notices: Vec<String> = self
            .notices
            .iter()
            .map(|notice| self.lang.say(&notice.clone().into()))
            .collect();
        self.notices.drain(..).for_each(|notice| script.say(notice));
        let (mode, seed) = (
            names::mode(self.seen.mode),
            self.run.setup().seed.0.to_string(),
        );
        script.say(say!("plain-welcome", mode = mode, seed = seed));
        if self.seen.town.as_ref().is_some_and(|town| !town.signed) {
            story::opening()
                .into_iter()
                .for_each(|speech| script.quote(speech, self.take()));
        }
        self.tell_status(&mut script);
        Reply {
            warning: (!notices.is_empty()).then(|| notices.join("\n")),
            ..self.reply(script)
        }
    }

    /// `None` for a line with no command on it.
    pub fn answer(&mut self, line: &InputLine) -> Option<Reply> {
        let request = command::read(line, &self.run, &self.seen)?;
        Some(
            request
                .and_then(|request| self.grant(request))
                .unwrap_or_else(|Refused { code, why }| {
                    let mut script = Script::new(self.lang);
                    script.say(why);
                    Reply {
                        error: Some(code),
                        ..self.reply(script)
                    }
                }),
        )
    }

    /// Makes a last try at saving, if the last move is not saved.
    pub fn close(&mut self) -> Result<(), StoreError> {
        if let (Some(slot), Some(_)) = (&mut self.slot, &self.unsaved) {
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
        let mut script = Script::new(self.lang);
        let (campaign, mut asked) = (
            self.seen.campaign().ok_or(Refusal::NotHere),
            Object::default(),
        );
        match &request {
            Request::Confirm => return self.grant(Request::Act(Action::Confirm(self.previewed))),
            Request::Preview(nudges) => {
                asked = object!(
                    preview = parts::campaign::preview(
                        campaign?,
                        self.seen.purse.cash,
                        *nudges,
                        &mut script
                    )?
                );
                self.previewed = *nudges;
            }
            Request::Show(Topic::Shop) => parts::campaign::shop(campaign?, &mut script),
            Request::Show(Topic::Charms) => parts::campaign::charms(campaign?, &mut script),
            &Request::Show(Topic::Odds(table, stake)) => {
                asked = object!(
                    odds = parts::campaign::odds(campaign?, &self.seen, table, stake, &mut script)
                );
            }
            Request::Act(action) => {
                let events = self.act(action, &mut script)?;
                return Ok(Reply {
                    events,
                    ..self.reply(script)
                });
            }
            Request::Show(Topic::Status) => self.tell_status(&mut script),
            Request::Show(Topic::Help) => {
                parts::commands(self.seen.mode)
                    .filter(|command| !command.is_spent(&self.run))
                    .for_each(|command| script.say(command.help()));
                parts::of(self.seen.mode).for_each(|part| part.rules(&self.seen, &mut script));
            }
            Request::Quit => {
                let kept = self.close().is_ok() && self.slot.is_some() && self.run.played() > 0;
                script.say(if kept && self.seen.ending.is_none() {
                    say!("plain-bye-saved")
                } else {
                    say!("plain-bye")
                });
            }
        }
        Ok(Reply {
            asked,
            is_last: request == Request::Quit,
            ..self.reply(script)
        })
    }

    fn act(&mut self, action: &Action, script: &mut Script) -> Result<Vec<Event>, Refused> {
        let events = self.run.apply(action)?;
        self.previewed = Nudges::NONE;
        let unsaved = self
            .slot
            .as_mut()
            .and_then(|slot| slot.save(&self.run, action).err());
        let before = std::mem::replace(&mut self.seen, self.run.seen());
        parts::of(self.seen.mode).for_each(|part| part.recap(&before, &events, script));
        for event in &events {
            parts::of(self.seen.mode).for_each(|part| part.narrate(event, &self.seen, script));
            story::speeches(event, &self.seen)
                .into_iter()
                .for_each(|speech| script.quote(speech, self.take()));
        }
        self.tell_state(script);
        // Said when it changes, not after every move: that would be read aloud each time.
        match &unsaved {
            _ if unsaved == self.unsaved => {}
            Some(problem) => script.say(say!(
                "plain-unsaved",
                why = crate::text::Phrase::from(problem.clone())
            )),
            None => script.say(say!("plain-saved-again")),
        }
        self.unsaved = unsaved;
        self.take_notices()
            .into_iter()
            .for_each(|notice| script.say(notice));
        Ok(events)
    }

    /// Which wording the cast uses. It follows from the run alone, so a continued run reads as it
    /// would have.
    fn take(&self) -> usize {
        usize::from(self.run.setup().seed.0.wrapping_add(self.run.played()) as u16)
    }

    fn tell_state(&self, script: &mut Script) {
        parts::of(self.seen.mode).for_each(|part| part.state(&self.seen, script));
        story::warnings(&self.seen)
            .into_iter()
            .for_each(|warning| script.say(warning));
    }

    fn tell_status(&self, script: &mut Script) {
        self.tell_state(script);
        parts::of(self.seen.mode).for_each(|part| part.details(&self.seen, script));
        for offer in self.run.moves() {
            if let (Some(limits), Some(command)) =
                (offer.limits, parts::command_for(offer.verb, &self.seen))
            {
                let word = command.word(self.lang);
                script.say(say!(
                    "plain-limits",
                    word = word,
                    least = limits.least,
                    most = limits.most
                ));
            }
        }
        self.unsaved
            .iter()
            .for_each(|problem| script.say(problem.clone()));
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
            moves: parts::on_offer(&self.run.moves(), &self.seen),
            asked: Object::default(),
            is_last: false,
        }
    }
}
