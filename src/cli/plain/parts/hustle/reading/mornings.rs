//! Tables, answers, the puzzle and the lottery's balls.

use super::lists::venue;
use super::moment::{act, in_play, ready_for, usage};
use super::{rounds, wares};
use crate::cli::plain::command::{Question, Request, Sheet};
use crate::cli::plain::refused::{LineError, Refused};
use crate::cli::plain::{arguments, nudge_words};
use crate::rules::action::{HustleAction, HustleVerb};
use crate::rules::lottery::{HIGHEST, PICKS, TicketNumbers};
use crate::rules::modes::hustle::Venue;
use crate::rules::modes::hustle::state::Stage;
use crate::rules::{Nudges, Refusal, Seen};
use crate::text::say;

/// For a line that begins with the table's name: `slots`, `슬롯에 앉기`.
pub fn seat(venue: Venue, text: &str) -> Result<Request, Refused> {
    let rest = text.trim_start_matches('에').trim_end_matches("앉기");
    arguments::nothing(rest.trim())?;
    act(HustleAction::Sit(venue.table()))
}

pub fn sit(text: &str, seen: &Seen) -> Result<Request, Refused> {
    ready_for(HustleVerb::Sit, seen)?;
    let venue = venue(text).ok_or_else(|| Refused::new(LineError::BadTable, usage("sit")))?;
    act(HustleAction::Sit(venue.table()))
}

/// With no table named, the one being played.
pub fn odds(text: &str, seen: &Seen) -> Result<Request, Refused> {
    let venue = match in_play(seen)?.night() {
        Some(night) if text.is_empty() => Some(night.venue),
        _ => venue(text),
    };
    let venue = venue.ok_or_else(|| Refused::new(LineError::BadTable, usage("odds")))?;
    Ok(Request::Show(Question::Sheet(Sheet::Table(venue.table()))))
}

/// Whatever is waiting to be chosen: a prize, the posts, or an answer.
pub fn choose(text: &str, seen: &Seen) -> Result<Request, Refused> {
    let view = in_play(seen)?;
    if view.prize().is_some() {
        return act(HustleAction::Pick(wares::purchase(text, view, "pick")?));
    }
    if view.may(HustleVerb::Posts) {
        return rounds::posts(text, seen);
    }
    view.offer(view.purse, HustleVerb::Choose)?;
    let [choice] = arguments::places(text, usage("choose"))?;
    act(HustleAction::Choose(choice))
}

pub fn move_token(text: &str, seen: &Seen) -> Result<Request, Refused> {
    if !matches!(in_play(seen)?.stage, Stage::Puzzle(_)) {
        return Err(Refusal::NotHere.into());
    }
    let [choice] = arguments::places(text, usage("move"))?;
    act(HustleAction::Choose(choice))
}

pub fn draw(text: &str, seen: &Seen) -> Result<Request, Refused> {
    let Stage::Draw(balls) = in_play(seen)?.stage else {
        return Err(Refused {
            code: Refusal::NotHere.code(),
            why: say!("plain-hustle-no-draw"),
        });
    };
    act(HustleAction::Draw(ball_nudges(text, balls)?))
}

/// `2 up 3, 5 down`, or the five numbers wanted.
pub(super) fn ball_nudges(text: &str, balls: TicketNumbers) -> Result<Nudges, Refused> {
    if text.is_empty() {
        return Ok(Nudges::NONE);
    }
    match nudge_words::wanted_numbers(text) {
        Some(wanted) if wanted.len() == PICKS => {
            nudge_words::toward(&wanted, &balls.get(), HIGHEST, false)
        }
        _ => nudge_words::read(text, &usage("draw"), |ball| {
            nudge_words::place(ball, PICKS, &usage("draw"))
        }),
    }
}
