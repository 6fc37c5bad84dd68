//! Trying a move before it is made, and then making it.

use super::moment::{act, in_play};
use super::{mornings, rounds, wares};
use crate::cli::plain::command::{Question, Request};
use crate::cli::plain::refused::Refused;
use crate::rules::action::HustleAction;
use crate::rules::modes::hustle::state::Stage;
use crate::rules::{Action, Seen};

/// Asks what a play, a nudged draw or a purchase would come to.
pub fn trial(text: &str, seen: &Seen) -> Result<Request, Refused> {
    Ok(Request::Show(Question::Trial(tried(text, seen)?)))
}

pub fn confirm(text: &str, seen: &Seen) -> Result<Request, Refused> {
    if !text.is_empty() {
        return act(tried(text, seen)?);
    }
    let as_it_lies = match in_play(seen)?.stage {
        Stage::Draw(_) => HustleAction::Draw(Default::default()),
        _ => HustleAction::Score(Default::default()),
    };
    Ok(Request::Confirm(Action::Hustle(as_it_lies)))
}

fn tried(text: &str, seen: &Seen) -> Result<HustleAction, Refused> {
    let view = in_play(seen)?;
    if view.prize().is_some() {
        return wares::purchase(text, view, "preview").map(HustleAction::Pick);
    }
    match view.stage {
        Stage::Shop(_) => wares::purchase(text, view, "preview").map(HustleAction::Buy),
        Stage::Draw(balls) => mornings::ball_nudges(text, balls).map(HustleAction::Draw),
        _ => rounds::tried_play(text, seen).map(HustleAction::Score),
    }
}
