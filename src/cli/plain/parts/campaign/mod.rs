//! The campaign. Pieces, choices, offers and slots are counted from 1 here, as people count.

mod commands;
mod json;
mod narration;
mod odds;
mod pawnshop;
mod preview;
mod status;
#[cfg(test)]
mod tests;
mod typed_nudge;

use crate::cli::plain::command::{Command, Topic};
use crate::cli::plain::json::{Object, object};
use crate::cli::plain::part::{Part, PlayedAction};
use crate::cli::plain::refused::Refused;
use crate::cli::plain::script::Script;
use crate::rules::nudge::NudgeTarget;
use crate::rules::{Event, Refusal, Seen};
use crate::text::Lang;
use crate::text::campaign::{help, help_pawnshop};
use commands::in_play;

pub struct CampaignPart;

impl Part for CampaignPart {
    fn is_in(&self, seen: &Seen) -> bool {
        seen.campaign().is_some()
    }

    fn commands(&self) -> &'static [Command] {
        commands::COMMANDS
    }

    fn recap(&self, played: &PlayedAction, script: &mut Script) {
        narration::nudge(played.events, script);
    }

    fn narrate(&self, event: &Event, played: &PlayedAction, script: &mut Script) {
        if let Event::Campaign(event) = event
            && let Some(campaign) = played.after.campaign()
        {
            narration::event(event, campaign, script);
        }
    }

    fn state(&self, seen: &Seen, script: &mut Script) {
        if let Ok(campaign) = in_play(seen) {
            status::state(campaign, seen.purse, script);
        }
    }

    fn details(&self, seen: &Seen, script: &mut Script) {
        if let Ok(campaign) = in_play(seen) {
            status::details(campaign, seen.purse, script);
        }
    }

    fn rules(&self, seen: &Seen, script: &mut Script) {
        if let Some(campaign) = seen.campaign() {
            script.say_all(help(campaign));
            script.say_all(help_pawnshop(campaign));
        }
    }

    fn show(&self, topic: Topic, seen: &Seen, script: &mut Script) -> Result<Object, Refused> {
        let campaign = in_play(seen)?;
        match topic {
            Topic::Shop => {
                pawnshop::shelf(campaign, script);
                Ok(Object::default())
            }
            Topic::Charms => {
                pawnshop::charms(campaign, script);
                Ok(Object::default())
            }
            Topic::Odds { table, stake } => {
                let odds = odds::tell(seen, campaign, table, stake, script);
                Ok(object!(odds = odds))
            }
            Topic::Preview(nudges) => {
                let preview = campaign.preview(nudges)?;
                preview::tell(&preview, campaign, seen.purse.cash, script);
                Ok(object!(preview = json::preview(&preview)))
            }
            Topic::Sheet(_) | Topic::Trial(_) => Err(Refusal::NotHere.into()),
        }
    }

    fn event_json(&self, event: &Event, _: &Seen) -> Option<Object> {
        let Event::Campaign(event) = event else {
            return None;
        };
        json::campaign_event(event)
    }

    fn table_json(&self, seen: &Seen) -> Option<Object> {
        let Some(NudgeTarget::Faces(_, faces)) = &seen.campaign()?.nudge_target else {
            return None;
        };
        Some(object!(faces = faces))
    }

    fn more_json(&self, seen: &Seen, _: Lang) -> Object {
        let standing = match seen.campaign() {
            Some(campaign) if seen.is_signed() => Some(json::standing(campaign, seen.purse)),
            _ => None,
        };
        object!(campaign = standing)
    }
}
