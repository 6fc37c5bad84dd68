//! The cast over a whole run: what they have said, and what they have seen the player do.
//!
//! No save holds any of this, and none of it draws on the rules' chance. It follows from the run's
//! moves, so a run that is taken up again goes on as it would have.

use std::collections::HashMap;

use super::Speaker::{self, Host, Narrator};
use super::duel::DuelCards;
use super::habits::{self, DayScore, Habits};
use super::wordings::{self, Wordings};
use super::{Speech, lines};
use crate::rules::{Action, Day, Event, Run, Seen, Verb};
use crate::text::{Phrase, names, say};

/// A greeting's wording comes round again after no fewer days than this, so three times a month.
const GREETING_CYCLE: usize = 10;

/// What is said about one action.
#[derive(Debug, Default)]
pub struct Talk {
    /// For each of its events.
    pub speeches: Vec<Vec<Speech>>,
    /// For the screen, when the action leaves a nudge to think about and nobody has spoken.
    pub pause: Option<Speech>,
}

/// A move that [`Cast::recall`] has played again.
pub struct RecalledMove<'a> {
    pub before: &'a Run,
    pub action: &'a Action,
}

#[derive(Debug, Clone)]
pub struct Cast {
    salt: usize,
    wordings: Wordings,
    habits: Habits,
    duel: DuelCards,
    /// Whether it has followed the run from its first move.
    has_seen_all: bool,
    /// The day on which each greeting was last due, by its key.
    greeted: HashMap<String, Day>,
    /// The moves do not tell where the player had been greeted on that day.
    taken_up_on: Option<Day>,
}

/// The cast of a run that is taken up again, and all that it has said, oldest first.
pub struct Recollection {
    pub cast: Cast,
    pub said: Vec<Speech>,
}

impl Cast {
    /// Knowing nothing of the moves that led to `run`.
    pub fn new(run: &Run) -> Self {
        let seen = run.seen();
        let salt = usize::from(run.setup().seed.0.wrapping_add(run.played()) as u16);
        Self {
            salt,
            wordings: Wordings::new(salt),
            habits: Habits::new(seen.town.as_ref().map_or(Day::FIRST, |town| town.day)),
            duel: DuelCards(seen.blackjack().cloned()),
            has_seen_all: run.played() == 0,
            greeted: HashMap::new(),
            taken_up_on: None,
        }
    }

    /// Plays `actions` again, and shows each to `look`. `None` unless they lead to `run`, as they
    /// may not under another version's rules.
    pub fn recall(
        run: &Run,
        actions: &[Action],
        mut look: impl FnMut(RecalledMove),
    ) -> Option<Recollection> {
        let mut again = run.opening();
        let mut cast = Self::new(&again);
        let mut said = Vec::new();
        for action in actions {
            look(RecalledMove {
                before: &again,
                action,
            });
            let events = again.apply(action).ok()?;
            let talk = cast.talk(&events, &again, &again.seen());
            said.extend(talk.speeches.into_iter().flatten());
        }
        cast.taken_up_on = actions.last().map(|_| cast.habits.day);
        (again == *run).then_some(Recollection { cast, said })
    }

    /// `run` and `seen` are as the action that made `events` has left them.
    pub fn talk(&mut self, events: &[Event], run: &Run, seen: &Seen) -> Talk {
        let now = run.played();
        let mut speeches = Vec::new();
        let mut notices = Vec::new();
        for (at, event) in events.iter().enumerate() {
            speeches.push(lines::speeches(event, seen));
            let call = self.duel.follow(event);
            let noticed = self.habits.note(event, lines::deed(event), seen);
            let noticed = call.into_iter().chain(noticed);
            notices.extend(noticed.map(|notice| (at, notice)));
        }
        notices.extend(habits::close_call(events).map(|notice| (events.len() - 1, notice)));

        // Every speech costs a key, so a notice takes the place of the usual remark, and gives way
        // to anybody who has news.
        let has_news = |speech: &Speech| !speech.is_remark && speech.speaker != Narrator;
        if speeches.iter().flatten().any(has_news) {
            notices.retain(|(_, notice)| !notice.is_remark);
        }
        let mut pick = |speech| self.wordings.pick(speech, now);
        let notice = notices
            .into_iter()
            .find_map(|(at, it)| Some((at, pick(it)?)));
        for of_event in &mut speeches {
            of_event.retain(|speech| !speech.is_remark || notice.is_none());
            *of_event = of_event.drain(..).filter_map(&mut pick).collect();
        }
        if let Some((at, notice)) = notice {
            speeches[at].insert(0, notice);
        }

        let mut pause = None;
        if speeches.iter().all(Vec::is_empty) && run.offer(Verb::Confirm).is_ok() {
            pause = pick(Narrator.remarks(say!("nudge-opening")));
        }
        Talk { speeches, pause }
    }

    /// What is said to a player who walks in, where `usual` is the place's greeting.
    ///
    /// Walking about is no move, so the wording goes by the day, and a place greets once a day.
    pub fn greet(&mut self, usual: Speech, seen: &Seen) -> Option<Speech> {
        let today = self.habits.day;
        let last = self.greeted.insert(usual.phrase.key().to_owned(), today);
        if let Some(introduction) = self.introduction(usual.speaker, seen) {
            return Some(introduction);
        }
        let count = wordings::count(&usual.phrase);
        // A greeting with one wording says how things stand.
        if count == 1 {
            return Some(usual);
        }
        if last == Some(today) || self.taken_up_on == Some(today) {
            return None;
        }
        if seen.town.is_none() {
            return Some(usual.worded(self.salt));
        }
        let wording = (self.salt + usize::from(today.0)) % count.max(GREETING_CYCLE);
        (wording < count).then(|| usual.worded(wording))
    }

    /// For the first visit to one of the town's tables.
    fn introduction(&mut self, speaker: Speaker, seen: &Seen) -> Option<Speech> {
        let Host(table) = speaker else {
            return None;
        };
        let introduction = speaker.says(Phrase::of("greeting-first", table.name()));
        let is_new = self.has_seen_all
            && seen.town.is_some()
            && !self.habits.has_played(table)
            && !self.wordings.has_said(&introduction.phrase);
        is_new.then(|| self.wordings.pick(introduction, 0))?
    }

    /// What stands in the dialogue box while nobody speaks, in a place that `keeper` keeps.
    pub fn silence(&self, keeper: Speaker, seen: &Seen) -> Speech {
        let DayScore { rounds, wins } = self.habits.today;
        let has_score = self.has_seen_all && rounds > 0;
        let score = |phrase: Phrase| phrase.with("rounds", rounds).with("wins", wins);
        match (keeper, &seen.town) {
            (Host(_), None) if has_score => Narrator.says(score(say!("silence-sitting"))),
            (Host(_) | Narrator, Some(_)) if has_score => Narrator.says(score(say!("silence-day"))),
            (Narrator, Some(town)) => Narrator.says(say!(
                "silence-date",
                day = town.day,
                weekday = names::weekday(town.day.weekday())
            )),
            _ => keeper.says(say!("silence")),
        }
    }
}
