//! The facts of the campaign's events. What the cast makes of them follows.

use super::nudging::shown;
use crate::cli::plain::script::Script;
use crate::rules::campaign::{self, Lying, News, Percent};
use crate::rules::{Event, Won};
use crate::text::campaign::{
    brought, charm_description, charm_name, fired, percent, rule_description, rule_name,
};
use crate::text::{names, say};

/// Told ahead of the other events, since blackjack reads out a whole finished round at once.
pub fn nudge(events: &[Event], script: &mut Script) {
    if let Some(Event::Campaign(News::Nudged {
        before, preview, ..
    })) = events.first()
    {
        let changed = preview
            .lying
            .cards()
            .iter()
            .filter(|card| !before.cards().contains(card));
        script.say(match before {
            Lying::Faces(..) => say!("plain-nudged", heat = preview.heat_after),
            _ => say!(
                "plain-nudged-cards",
                cards = script.cards(changed),
                heat = preview.heat_after
            ),
        });
    }
}

pub fn news(news: &News, campaign: &campaign::Seen, script: &mut Script) {
    let phrase = match *news {
        News::Challenged { rival, .. } => say!("plain-challenged", moves = rival.moves),
        News::Caught { penalty, .. } if penalty.pardon.is_some() => say!("plain-pardoned"),
        News::Caught { table, penalty } => {
            say!(
                "plain-caught",
                table = names::table(table),
                day = campaign.day.plus(penalty.barred_days)
            )
        }
        News::Paid(ref payout) => {
            if payout.streak > 1 {
                script.say(say!("plain-streak", times = payout.streak));
            }
            if payout.crowd == Percent::ZERO {
                return;
            }
            say!("plain-crowd", crowd = percent(payout.crowd))
        }
        News::Fined { amount } => say!("plain-fined", amount = amount),
        News::Fired(firing) => fired(firing),
        News::Spent(charm) => say!("plain-spent", charm = charm_name(charm)),
        News::Bought { charm, price } => {
            say!("plain-bought", charm = charm_name(charm), price = price)
        }
        News::Sold { charm, price } => say!("plain-sold", charm = charm_name(charm), price = price),
        News::Rerolled { .. } => return super::shop(campaign, script),
        News::Reordered { .. } => {
            say!(
                "plain-charm-order",
                charms = script.list(campaign.charms.iter().map(|held| charm_name(held.charm)))
            )
        }
        News::Earned { amount } => say!("plain-earned", amount = amount),
        News::Collector { due, .. } if due.amount > Won::ZERO => {
            say!("plain-collector", amount = due.amount)
        }
        News::NewPeriod { house_rule, .. } => {
            say!(
                "plain-house-rule",
                name = rule_name(house_rule),
                does = rule_description(house_rule)
            )
        }
        News::Readmitted(table) => say!("plain-readmitted", table = names::table(table)),
        News::Brought { brings, .. } => {
            say!("outcome-certain", list = brought(brings, campaign.period()))
        }
        News::Given { charm, .. } => say!(
            "plain-named",
            name = charm_name(charm),
            does = charm_description(charm)
        ),
        News::Landed { game, faces } => {
            say!(
                "plain-landed",
                shown = shown(&Lying::Faces(game, faces), campaign, script)
            )
        }
        // How things stand, or the cast, tells of these.
        News::Staked { .. }
        | News::Nudged { .. }
        | News::Collector { .. }
        | News::Seized { .. }
        | News::Incident(_)
        | News::Chose { .. } => return,
    };
    script.say(phrase);
}
