//! The table, and what lies on it.

use super::{about, piece, pieces, scoring};
use crate::cli::plain::parts::hustle::spelling;
use crate::cli::plain::reply_writer::ReplyWriter;
use crate::rules::action::HustleAction;
use crate::rules::modes::hustle::judge::{Judge, total};
use crate::rules::modes::hustle::state::{Night, ROWS, TableState, Tabletop};
use crate::rules::modes::hustle::{HustleView, Venue};
use crate::rules::{Day, Refusal};
use crate::text::abilities::sentences;
use crate::text::hustle::content;
use crate::text::{Phrase, names, say};

pub fn state(view: &HustleView, night: &Night, out: &mut ReplyWriter) {
    let judge = Judge::new(view, view.purse, night);
    let left = judge.book.facts.rounds_left;
    let heading = match night.tabletop {
        Some(_) => say!(
            "plain-hustle-round",
            round = night.rounds_played.saturating_add(1),
            rounds = night.rounds_played.saturating_add(left)
        ),
        None => say!("plain-hustle-between", left = left, tips = night.tips),
    };
    let heat = say!(
        "plain-hustle-heat",
        heat = judge.cheating.heat,
        safe = judge.cheating.safe_heat,
        most = judge.cheating.most_heat
    );
    let table = names::table(night.venue.table());
    out.say(sentences([heading.with("table", table), heat]));
    match &night.tabletop {
        Some(top) => round(view, &judge, night, top, out),
        None => goals(view, night, left, out),
    }
}

/// How the job and the showdown are going.
fn goals(view: &HustleView, night: &Night, rounds_left: u8, out: &mut ReplyWriter) {
    if let Some(progress) = night.job {
        let job = &view.content.jobs[progress.id];
        let phrase = if progress.is_done(job, rounds_left) {
            say!("plain-hustle-job-ready")
        } else if progress.is_failed(job, rounds_left) {
            say!("plain-hustle-job-failed")
        } else {
            say!("plain-hustle-job-going", count = progress.count)
        };
        out.say(about(phrase, content::job(progress.id, &view.content)));
    }
    if let Some(target) = view.take_to_beat() {
        out.say(say!("plain-hustle-target", target = target));
    }
    let record = view.record_to_break(view.purse, night.venue);
    if let Some(record) = record.filter(|record| *record >= view.take()) {
        out.say(say!("hustle-record-here", record = record));
    }
}

fn round(view: &HustleView, judge: &Judge, night: &Night, top: &Tabletop, out: &mut ReplyWriter) {
    if night.venue == Venue::Slots {
        window(view, top, out);
    }
    for (index, each) in view.pieces().into_iter().enumerate() {
        let name = say!(
            "plain-hustle-piece",
            set = night.venue.set().name(),
            place = index + 1,
            piece = piece(each, view, out)
        );
        let notes = notes(judge, top, index);
        if night.venue != Venue::Slots || !notes.is_empty() {
            out.say(sentences([name].into_iter().chain(notes)));
        }
    }
    extras(view, night, top, out);
    let redraws = judge.book.facts.discards;
    if redraws > 0 {
        let key = Phrase::of("plain-hustle-redraws", night.venue.table().name());
        out.say(key.with("count", redraws));
    }
    if judge.cheating.free_heat > 0 {
        let heat = judge.cheating.free_heat;
        out.say(say!("plain-hustle-free-heat", heat = heat));
    }
    as_it_lies(view, judge, top, out);
    if view.start.is_first_run && view.day == Day::FIRST && night.rounds_played == 0 {
        out.say(say!("plain-hustle-lesson-nudge"));
    }
}

fn window(view: &HustleView, top: &Tabletop, out: &mut ReplyWriter) {
    let row = |offset: isize| {
        let symbols = (0..top.pieces.len()).map(|reel| top.symbol(reel, offset));
        pieces(symbols, view, out)
    };
    let [above, rows @ .., below]: [String; ROWS + 2] = [-2, -1, 0, 1, 2].map(row);
    for (index, symbols) in rows.into_iter().enumerate() {
        out.say(say!("plain-hustle-row", row = index + 1, symbols = symbols));
    }
    out.say(say!("plain-hustle-beyond", above = above, below = below));
}

fn notes(judge: &Judge, top: &Tabletop, index: usize) -> Vec<Phrase> {
    match judge.cheating.check_loose(top, index) {
        Ok(()) if judge.cheating.is_seen(top, index) => vec![say!("plain-hustle-watched")],
        Err(Refusal::Rethrown | Refusal::HeldFast) => vec![say!("plain-hustle-fixed")],
        Ok(()) | Err(_) => Vec::new(),
    }
}

/// What only this table has.
fn extras(view: &HustleView, night: &Night, top: &Tabletop, out: &mut ReplyWriter) {
    match &top.state {
        TableState::Dice { next } if !next.is_empty() => {
            let faces = pieces(next.iter().copied(), view, out);
            out.say(say!("plain-hustle-next-dice", faces = faces));
        }
        TableState::Spread => {
            out.say(say!("plain-hustle-spread"));
            for index in top.watched.iter() {
                out.say(say!("plain-hustle-will-watch-post", place = index + 1));
            }
        }
        TableState::Posts { .. } => out.say(say!("plain-hustle-posts")),
        TableState::Blackjack { up, .. } => {
            out.say(say!(
                "plain-hustle-blackjack",
                total = names::blackjack_total(total(view.pieces())),
                card = out.cards([up])
            ));
            if top.watched.has(top.pieces.len()) {
                out.say(say!("plain-hustle-will-watch-next"));
            }
        }
        TableState::Dice { .. } | TableState::Reels { .. } | TableState::Hand => {}
    }
    if night.streak > 0 {
        out.say(say!("plain-hustle-streak", count = night.streak));
    }
    if let Some(next) = night.pile.next {
        let card = piece(next, view, out);
        out.say(say!("plain-hustle-next-card", card = card));
    }
}

fn as_it_lies(view: &HustleView, judge: &Judge, top: &Tabletop, out: &mut ReplyWriter) {
    if top.state == TableState::Hand {
        let plays = judge.options_within(top, 0).into_iter();
        let Some(best) = plays.max_by_key(|play| play.pays) else {
            return;
        };
        let action = HustleAction::Score(best.play);
        out.say(say!(
            "plain-hustle-best-play",
            line = spelling::line(action, view, out.lang()),
            outcome = scoring::outcome(&best, view)
        ));
    } else if let Ok(plain) = judge.appraise(top, Default::default()) {
        let outcome = scoring::outcome(&plain, view);
        out.say(say!("plain-hustle-as-it-lies", outcome = outcome));
    }
}
