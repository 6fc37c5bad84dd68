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

use crate::cli::plain::command::{Command, Question};
use crate::cli::plain::json::{Object, object};
use crate::cli::plain::part::{Part, PlayedAction};
use crate::cli::plain::refused::Refused;
use crate::cli::plain::reply_writer::ReplyWriter;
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

    fn recap(&self, played: &PlayedAction, out: &mut ReplyWriter) {
        narration::nudge(played.events, out);
    }

    fn narrate(&self, event: &Event, played: &PlayedAction, out: &mut ReplyWriter) {
        if let Event::Campaign(event) = event
            && let Some(campaign) = played.after.campaign()
        {
            narration::event(event, campaign, out);
        }
    }

    fn state(&self, seen: &Seen, out: &mut ReplyWriter) {
        if let Ok(campaign) = in_play(seen) {
            status::state(campaign, seen.purse, out);
        }
    }

    fn details(&self, seen: &Seen, out: &mut ReplyWriter) {
        if let Ok(campaign) = in_play(seen) {
            status::details(campaign, seen.purse, out);
        }
    }

    fn rules(&self, seen: &Seen, out: &mut ReplyWriter) {
        if let Some(campaign) = seen.campaign() {
            out.say_all(help(campaign));
            out.say_all(help_pawnshop(campaign));
        }
    }

    fn show(
        &self,
        question: Question,
        seen: &Seen,
        out: &mut ReplyWriter,
    ) -> Result<Object, Refused> {
        let campaign = in_play(seen)?;
        match question {
            Question::Shop => {
                pawnshop::shelf(campaign, out);
                Ok(Object::default())
            }
            Question::Charms => {
                pawnshop::charms(campaign, out);
                Ok(Object::default())
            }
            Question::Odds { table, stake } => {
                let odds = odds::tell(seen, campaign, table, stake, out);
                Ok(object!(odds = odds))
            }
            Question::Preview(nudges) => {
                let preview = campaign.preview(nudges)?;
                preview::tell(&preview, campaign, seen.purse.cash, out);
                Ok(object!(preview = json::preview(&preview)))
            }
            Question::Sheet(_) | Question::Trial(_) => Err(Refusal::NotHere.into()),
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
