//! The facts of the campaign's events. What the cast makes of them follows.

use super::{pawnshop, preview};
use crate::cli::plain::reply_writer::ReplyWriter;
use crate::rules::modes::campaign::{CampaignEvent, CampaignView};
use crate::rules::nudge::NudgeTarget;
use crate::rules::{Event, Percent, Won};
use crate::text::campaign::{
    brought, charm_description, charm_name, fired, rule_description, rule_name,
};
use crate::text::{names, say};

/// Told ahead of the other events, since blackjack reads out a whole finished round at once.
pub fn nudge(events: &[Event], out: &mut ReplyWriter) {
    let Some(Event::Campaign(CampaignEvent::Nudged {
        before, preview, ..
    })) = events.first()
    else {
        return;
    };
    let heat = preview.heat_after;
    if let NudgeTarget::Faces(..) = before {
        out.say(say!("plain-nudged", heat = heat));
    } else {
        let after = preview.nudge_target.cards().iter();
        let changed = out.cards(after.filter(|card| !before.cards().contains(card)));
        out.say(say!("plain-nudged-cards", cards = changed, heat = heat));
    }
}

pub fn event(event: &CampaignEvent, campaign: &CampaignView, out: &mut ReplyWriter) {
    let phrase = match *event {
        CampaignEvent::Challenged { rival, .. } => say!("plain-challenged", moves = rival.moves),
        CampaignEvent::Caught { penalty, .. } if penalty.pardon.is_some() => say!("plain-pardoned"),
        CampaignEvent::Caught { table, penalty } => {
            say!(
                "plain-caught",
                table = names::table(table),
                day = campaign.today.day.plus(penalty.barred_days)
            )
        }
        CampaignEvent::Paid(ref payout) => {
            if payout.streak > 1 {
                out.say(say!("plain-streak", times = payout.streak));
            }
            if payout.crowd == Percent::ZERO {
                return;
            }
            say!("plain-crowd", crowd = payout.crowd)
        }
        CampaignEvent::Fined { amount } => say!("plain-fined", amount = amount),
        CampaignEvent::Fired(rule) => fired(rule),
        CampaignEvent::Spent(charm) => say!("plain-spent", charm = charm_name(charm)),
        CampaignEvent::Bought { charm, price } => {
            say!("plain-bought", charm = charm_name(charm), price = price)
        }
        CampaignEvent::Sold { charm, price } => {
            say!("plain-sold", charm = charm_name(charm), price = price)
        }
        CampaignEvent::Rerolled { .. } => return pawnshop::shelf(campaign, out),
        CampaignEvent::Reordered { .. } => {
            let names = campaign.charms.iter().map(|held| charm_name(held.charm));
            say!("plain-charm-order", charms = out.list(names))
        }
        CampaignEvent::Earned { amount } => say!("plain-earned", amount = amount),
        CampaignEvent::Collector { due, .. } if due.amount > Won::ZERO => {
            say!("plain-collector", amount = due.amount)
        }
        CampaignEvent::NewPeriod { house_rule, .. } => {
            say!(
                "plain-house-rule",
                name = rule_name(house_rule),
                does = rule_description(house_rule)
            )
        }
        CampaignEvent::Readmitted(table) => say!("plain-readmitted", table = names::table(table)),
        CampaignEvent::Brought { brings, .. } => {
            say!(
                "outcome-certain",
                list = brought(brings, campaign.today.period())
            )
        }
        CampaignEvent::Given { charm, .. } => say!(
            "plain-named",
            name = charm_name(charm),
            does = charm_description(charm)
        ),
        CampaignEvent::Landed { game, faces } => {
            return preview::tell_landed(&NudgeTarget::Faces(game, faces), campaign, out);
        }
        // These are told by the state that follows, or by the cast.
        CampaignEvent::Staked { .. }
        | CampaignEvent::Nudged { .. }
        | CampaignEvent::Collector { .. }
        | CampaignEvent::Seized { .. }
        | CampaignEvent::Incident(_)
        | CampaignEvent::Chose { .. } => return,
    };
    out.say(phrase);
}
