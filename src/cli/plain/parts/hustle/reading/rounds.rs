//! The moves of a round.

use super::lists::{listed, venue};
use super::moment::{act, in_play, ready_for, usage};
use super::pieces;
use crate::cli::plain::command::Request;
use crate::cli::plain::nudge_words;
use crate::cli::plain::refused::{LineError, Refused};
use crate::rules::action::{HustleAction, HustleVerb, RoundPlay, TrickSource};
use crate::rules::modes::hustle::state::Item;
use crate::rules::modes::hustle::{HustleView, Venue};
use crate::rules::scoring::Rule;
use crate::rules::{Nudges, Places, Seen};
use crate::text::say;

fn is_at(venue: Venue, view: &HustleView) -> bool {
    view.night().is_some_and(|night| night.venue == venue)
}

pub fn score(text: &str, seen: &Seen) -> Result<Request, Refused> {
    let view = ready_for(HustleVerb::Score, seen)?;
    act(HustleAction::Score(round_play(text, view)?))
}

/// Cards, or else a table: `play slots`.
pub fn play(text: &str, seen: &Seen) -> Result<Request, Refused> {
    match venue(text) {
        Some(venue) => act(HustleAction::Sit(venue.table())),
        None => score(text, seen),
    }
}

/// As for `score`, or the faces wanted. `score 1 2 3` is not read so, since it may be meant as
/// places, and could not be taken back.
pub(super) fn tried_play(text: &str, seen: &Seen) -> Result<RoundPlay, Refused> {
    let view = ready_for(HustleVerb::Score, seen)?;
    let faces: Vec<u8> = view.pieces().iter().map(|die| die.number).collect();
    if is_at(Venue::Chinchiro, view)
        && let Some(wanted) = nudge_words::wanted_numbers(text)
        && wanted.len() == faces.len()
    {
        let wraps = view.book().rules.has(Rule::RoundNudge);
        return nudge_words::toward(&wanted, &faces, Venue::Chinchiro.highest(), wraps)
            .map(Into::into);
    }
    round_play(text, view)
}

fn round_play(text: &str, view: &HustleView) -> Result<RoundPlay, Refused> {
    if is_at(Venue::Poker, view) {
        poker_play(text, view)
    } else {
        nudges(text, view).map(Into::into)
    }
}

/// `2 up`, `1 down 2, 3 up`, `9h up`; and at blackjack `up`, for the card dealt last.
fn nudges(text: &str, view: &HustleView) -> Result<Nudges, Refused> {
    if text.is_empty() {
        return Ok(Nudges::NONE);
    }
    let lying = view.pieces();
    let help = usage("nudge");
    let text = text.trim_start_matches("with ");
    nudge_words::read(text, &help, |piece| {
        match pieces::indices(piece, &lying)?[..] {
            [index] => Ok(index),
            [] if is_at(Venue::Blackjack, view) => Ok(lying.len() - 1),
            _ => Err(nudge_words::bad_nudge(&help)),
        }
    })
}

/// `1 2 5, 5 down` or `9h 10h Qh down`. A card that is nudged is played.
fn poker_play(text: &str, view: &HustleView) -> Result<RoundPlay, Refused> {
    let hand = view.pieces();
    let help = usage("play");
    let mut picks = Vec::new();
    let mut nudges = Nudges::NONE;
    for clause in text.replace(" with ", ",").split([',', ';']) {
        if !nudge_words::has_direction(clause) {
            picks.extend(pieces::indices(clause, &hand)?);
            continue;
        }
        let mut is_first = true;
        nudges = nudge_words::add_clause(nudges, clause, &help, &mut |cards| {
            let indices = pieces::indices(cards, &hand)?;
            // In `1 up 2 3 down`, the 2 could be a card or a distance.
            let is_clear = std::mem::take(&mut is_first) || indices.len() == 1;
            picks.extend(&indices);
            let last = indices.last().copied().filter(|_| is_clear);
            last.ok_or_else(|| nudge_words::bad_nudge(&help))
        })?;
    }
    let picks = picks.into_iter().collect();
    Ok(RoundPlay { picks, nudges })
}

pub fn hit(text: &str, seen: &Seen) -> Result<Request, Refused> {
    let view = ready_for(HustleVerb::Hit, seen)?;
    act(HustleAction::Hit(nudges(text, view)?))
}

pub fn double(text: &str, seen: &Seen) -> Result<Request, Refused> {
    let view = ready_for(HustleVerb::Double, seen)?;
    act(HustleAction::Double(nudges(text, view)?))
}

pub fn posts(text: &str, seen: &Seen) -> Result<Request, Refused> {
    let view = ready_for(HustleVerb::Posts, seen)?;
    act(HustleAction::Posts(places(text, view)?))
}

pub fn redraw(text: &str, seen: &Seen) -> Result<Request, Refused> {
    let view = ready_for(HustleVerb::Redraw, seen)?;
    act(HustleAction::Redraw(places(text, view)?))
}

fn places(text: &str, view: &HustleView) -> Result<Places, Refused> {
    pieces::places(text, &view.pieces())
}

pub fn use_trick(text: &str, seen: &Seen) -> Result<Request, Refused> {
    let view = ready_for(HustleVerb::Use, seen)?;
    let tricks = view.build.tricks.iter();
    let tricks: Vec<_> = tricks.map(|id| Some(Item::Trick(*id))).collect();
    let (pocket, rest) = listed(text, &tricks, view, "use")?;
    on_piece(TrickSource::Pocket(pocket), rest, view)
}

pub fn cheat(text: &str, seen: &Seen) -> Result<Request, Refused> {
    // Not `Use`: with the cheat spent and no tricks, that would be refused for want of a trick.
    let view = in_play(seen)?;
    view.round()?;
    view.check_cheat(view.purse)?;
    on_piece(TrickSource::Cheat, text, view)
}

fn on_piece(trick: TrickSource, text: &str, view: &HustleView) -> Result<Request, Refused> {
    let piece = match pieces::indices(text.trim_start_matches("on "), &view.pieces())?[..] {
        [] => None,
        [index] => Some(index),
        _ => {
            return Err(Refused::new(
                LineError::BadNumber,
                say!("plain-hustle-one-piece"),
            ));
        }
    };
    act(HustleAction::Use { trick, piece })
}
