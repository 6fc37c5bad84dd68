//! What every reader begins and ends with.

use crate::cli::plain::command::Request;
use crate::cli::plain::refused::Refused;
use crate::rules::action::{HustleAction, HustleVerb};
use crate::rules::modes::hustle::HustleView;
use crate::rules::{Action, Refusal, Seen};
use crate::text::Phrase;

/// The Hustle, until its ending.
pub fn in_play(seen: &Seen) -> Result<&HustleView, Refusal> {
    if seen.ending.is_some() {
        return Err(Refusal::RunOver);
    }
    seen.hustle().ok_or(Refusal::NotHere)
}

/// What `help` says of the command called `name`.
pub fn usage(name: &str) -> Phrase {
    Phrase::of("plain-hustle-help", name)
}

/// The Hustle, if this is the moment for `verb`. The wrong moment is told before any wrong words.
pub fn ready_for(verb: HustleVerb, seen: &Seen) -> Result<&HustleView, Refusal> {
    let view = in_play(seen)?;
    view.offer(view.purse, verb)?;
    Ok(view)
}

pub fn act(action: HustleAction) -> Result<Request, Refused> {
    Ok(Request::Act(Action::Hustle(action)))
}
