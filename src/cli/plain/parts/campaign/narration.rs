//! The facts of the campaign's events. What the cast makes of them follows.

use super::nudging::shown;
use crate::cli::plain::script::Script;
use crate::rules::modes::campaign::{CampaignEvent, CampaignView, Percent};
use crate::rules::nudge::NudgeTarget;
use crate::rules::{Event, Won};
use crate::text::campaign::{
    brought, charm_description, charm_name, fired, percent, rule_description, rule_name,
};
use crate::text::{names, say};

/// Told ahead of the other events, since blackjack reads out a whole finished round at once.
pub fn nudge(events: &[Event], script: &mut Script) {
    if let Some(Event::Campaign(CampaignEvent::Nudged {
        before, preview, ..
    })) = events.first()
    {
        let changed = preview
            .nudge_target
            .cards()
            .iter()
            .filter(|card| !before.cards().contains(card));
        script.say(match before {
            NudgeTarget::Faces(..) => say!("plain-nudged", heat = preview.heat_after),
            _ => say!(
                "plain-nudged-cards",
                cards = script.cards(changed),
                heat = preview.heat_after
            ),
        });
    }
}

pub fn news(news: &CampaignEvent, campaign: &CampaignView, script: &mut Script) {
    let phrase = match *news {
        CampaignEvent::Challenged { rival, .. } => say!("plain-challenged", moves = rival.moves),
        CampaignEvent::Caught { penalty, .. } if penalty.pardon.is_some() => say!("plain-pardoned"),
        CampaignEvent::Caught { table, penalty } => {
            say!(
                "plain-caught",
                table = names::table(table),
                day = campaign.day.plus(penalty.barred_days)
            )
        }
        CampaignEvent::Paid(ref payout) => {
            if payout.streak > 1 {
                script.say(say!("plain-streak", times = payout.streak));
            }
            if payout.crowd == Percent::ZERO {
                return;
            }
            say!("plain-crowd", crowd = percent(payout.crowd))
        }
        CampaignEvent::Fined { amount } => say!("plain-fined", amount = amount),
        CampaignEvent::Fired(firing) => fired(firing),
        CampaignEvent::Spent(charm) => say!("plain-spent", charm = charm_name(charm)),
        CampaignEvent::Bought { charm, price } => {
            say!("plain-bought", charm = charm_name(charm), price = price)
        }
        CampaignEvent::Sold { charm, price } => {
            say!("plain-sold", charm = charm_name(charm), price = price)
        }
        CampaignEvent::Rerolled { .. } => return super::shop(campaign, script),
        CampaignEvent::Reordered { .. } => {
            say!(
                "plain-charm-order",
                charms = script.list(campaign.charms.iter().map(|held| charm_name(held.charm)))
            )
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
            say!("outcome-certain", list = brought(brings, campaign.period()))
        }
        CampaignEvent::Given { charm, .. } => say!(
            "plain-named",
            name = charm_name(charm),
            does = charm_description(charm)
        ),
        CampaignEvent::Landed { game, faces } => {
            say!(
                "plain-landed",
                shown = shown(&NudgeTarget::Faces(game, faces), campaign, script)
            )
        }
        // How things stand, or the cast, tells of these.
        CampaignEvent::Staked { .. }
        | CampaignEvent::Nudged { .. }
        | CampaignEvent::Collector { .. }
        | CampaignEvent::Seized { .. }
        | CampaignEvent::Incident(_)
        | CampaignEvent::Chose { .. } => return,
    };
    script.say(phrase);
}
