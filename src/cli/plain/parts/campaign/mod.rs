//! The campaign. Pieces, choices, offers and slots are counted from 1 here, as people count.

mod commands;
#[cfg(test)]
mod figure_tests;
mod json;
mod narration;
mod nudging;
mod odds;
mod standing;
#[cfg(test)]
mod tests;

pub use nudging::preview;
pub use odds::odds;
pub use standing::{charms, shop};

use super::Part;
use crate::cli::plain::command::Command;
use crate::cli::plain::reply::{Object, object};
use crate::cli::plain::script::Script;
use crate::rules::modes::campaign::CampaignView;
use crate::rules::nudge::NudgeTarget;
use crate::rules::{Event, Mode, Seen};
use crate::text::campaign::{help, help_pawnshop};

/// The campaign, from the signing to its ending.
fn in_play(seen: &Seen) -> Option<&CampaignView> {
    seen.campaign()
        .filter(|_| seen.ending.is_none() && seen.town.as_ref().is_some_and(|town| town.signed))
}

pub struct Campaign;

impl Part for Campaign {
    fn is_in(&self, mode: Mode) -> bool {
        mode == Mode::Campaign
    }

    fn commands(&self, _: Mode) -> &'static [Command] {
        commands::COMMANDS
    }

    fn recap(&self, _: &Seen, events: &[Event], script: &mut Script) {
        narration::nudge(events, script);
    }

    fn narrate(&self, event: &Event, seen: &Seen, script: &mut Script) {
        if let (Event::Campaign(news), Some(campaign)) = (event, seen.campaign()) {
            narration::news(news, campaign, script);
        }
    }

    fn state(&self, seen: &Seen, script: &mut Script) {
        in_play(seen)
            .into_iter()
            .for_each(|campaign| standing::state(campaign, seen.purse, script));
    }

    fn details(&self, seen: &Seen, script: &mut Script) {
        in_play(seen)
            .into_iter()
            .for_each(|campaign| standing::details(campaign, seen.purse, script));
    }

    fn rules(&self, seen: &Seen, script: &mut Script) {
        let Some(campaign) = seen.campaign() else {
            return;
        };
        for paragraph in [help(campaign), help_pawnshop(campaign)].concat() {
            script.say(paragraph);
        }
    }

    fn event(&self, event: &Event) -> Option<Object> {
        if let Event::Campaign(news) = event {
            json::news(news)
        } else {
            None
        }
    }

    fn table(&self, seen: &Seen) -> Option<Object> {
        if let NudgeTarget::Faces(_, faces) = seen.campaign()?.nudge_target.as_ref()? {
            Some(object!(faces = faces))
        } else {
            None
        }
    }

    fn fields(&self, seen: &Seen) -> Object {
        let signed = seen
            .campaign()
            .filter(|_| seen.town.as_ref().is_some_and(|town| town.signed));
        Object(vec![(
            "campaign",
            signed
                .map(|campaign| json::standing(campaign, seen.purse))
                .into(),
        )])
    }
}
