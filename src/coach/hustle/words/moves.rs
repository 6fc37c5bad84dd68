//! A move at a table, as one would tell it.

use super::position::pieces_at;
use crate::rules::action::{HustleAction, RoundPlay};
use crate::rules::modes::hustle::judge::Appraisal;
use crate::rules::modes::hustle::{HustleView, Venue};
use crate::rules::{Nudges, Percent, Places};
use crate::text::abilities::listed;
use crate::text::hustle::content;
use crate::text::{Arg, Phrase, say};

/// "rethrow dice 1 and 3", or "nudge die 2 up and confirm: triple, pays ₩4,200, 10% risk".
pub fn action(view: &HustleView, action: HustleAction) -> Phrase {
    let venue = view.night().map(|night| night.venue);
    match action {
        HustleAction::Deal => say!("review-deal"),
        HustleAction::Leave => say!("review-leave"),
        HustleAction::Redraw(places) if venue == Some(Venue::Poker) => {
            say!("review-discard", pieces = pieces_at(view, places))
        }
        HustleAction::Redraw(places) => say!("review-rethrow", pieces = pieces_at(view, places)),
        HustleAction::Posts(places) => say!("review-pick-posts", pieces = pieces_at(view, places)),
        HustleAction::Hit(nudges) => after_nudges(view, nudges, say!("review-hit")),
        HustleAction::Double(nudges) => after_nudges(view, nudges, say!("review-double")),
        HustleAction::Score(play) => scoring(view, play),
        // No other move is judged.
        _ => Phrase::verbatim(""),
    }
}

fn scoring(view: &HustleView, play: RoundPlay) -> Phrase {
    let verb = match view.night().map(|night| night.venue) {
        Some(Venue::Blackjack) => say!("review-stand"),
        Some(Venue::Poker) => say!("review-play", pieces = pieces_at(view, play.picks)),
        _ if play.nudges == Nudges::NONE => say!("review-score-plain"),
        _ => say!("review-score"),
    };
    let what = after_nudges(view, play.nudges, verb);
    match view.preview(play) {
        Ok(preview) => say!(
            "review-scored",
            what = what,
            outcome = outcome(view, &preview.appraisal)
        ),
        Err(_) => what,
    }
}

fn after_nudges(view: &HustleView, nudges: Nudges, then: Phrase) -> Phrase {
    if nudges == Nudges::NONE {
        return then;
    }
    let shift = |(place, by): (usize, i8)| {
        let phrase = if by > 0 {
            say!("review-up")
        } else {
            say!("review-down")
        };
        let piece = pieces_at(view, Places::only(place));
        phrase.with("piece", piece).with("steps", by.unsigned_abs())
    };
    let shifts = nudges.shifts();
    say!(
        "review-nudged",
        count = shifts.clone().count(),
        nudges = listed(shifts.map(shift)).unwrap_or_else(|| Phrase::verbatim("")),
        then = then
    )
}

fn outcome(view: &HustleView, appraisal: &Appraisal) -> Phrase {
    let Some(shape) = appraisal.shape else {
        return say!("review-nothing");
    };
    let is_blackjack = view.night().is_some_and(|it| it.venue == Venue::Blackjack);
    let mut parts = vec![if is_blackjack {
        let chance = Arg::Chance(appraisal.win_chance);
        say!("review-may-pay", chance = chance, pays = appraisal.pays)
    } else {
        say!(
            "review-pays",
            shape = content::shape(shape),
            pays = appraisal.pays
        )
    }];
    if appraisal.nudges > 0 {
        parts.push(say!("review-heat", heat = appraisal.heat));
    }
    if appraisal.risk > Percent::ZERO {
        parts.push(say!("review-risk", risk = appraisal.risk.ratio()));
    }
    listed(parts).unwrap_or_else(|| say!("review-nothing"))
}
