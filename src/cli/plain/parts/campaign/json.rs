//! The campaign in the JSON. Its names are kept for ever.

use serde_json::{Map, Value, json};

use crate::cli::plain::reply::{Object, object};
use crate::rules::modes::campaign::{
    CampaignEvent, CampaignView, Incident, RuleSource, ShelfOffer, TABLES,
};
use crate::rules::nudge::Nudges;
use crate::rules::purse::Purse;
use crate::rules::{Day, Table};

pub fn standing(campaign: &CampaignView, purse: Purse) -> Value {
    let due = campaign.due(purse);
    let tables: Map<_, _> = TABLES
        .into_iter()
        .map(|table| (table.name().to_owned(), seat(table, campaign)))
        .collect();
    let charms = campaign
        .charms
        .iter()
        .map(|held| json!({ "name": held.charm, "resale": held.resale }));
    let offer = |offer: &ShelfOffer| json!({ "name": offer.charm, "price": campaign.price(*offer), "sold": offer.sold });
    let choices = |incident: Incident| {
        incident
            .get()
            .choices
            .iter()
            .map(|choice| &choice.name)
            .collect::<Vec<_>>()
    };
    let round = campaign.wager.map(|wager| {
        let as_it_lies = campaign.preview(Nudges::NONE).ok();
        json!({
            "table": wager.table,
            "stake": wager.stake,
            "pieces": as_it_lies.as_ref().map(|preview| preview.nudge_target.pieces()),
            "cards": campaign.nudge_target.as_ref().map_or(&[][..], |nudge_target| nudge_target.cards()),
            "net": as_it_lies.and_then(|preview| preview.payout).map(|payout| payout.net),
        })
    });
    json!({
        "background": campaign.background,
        "tier": campaign.tier,
        "hours": campaign.hours,
        "due": { "day": due.day, "mark": due.mark, "amount": due.amount, "short": due.short },
        "house_rule": campaign.house_rule(campaign.day),
        "next_house_rule": campaign.house_rule(due.day.plus(1)).filter(|_| due.day < Day::LAST),
        "tables": tables,
        "wolnam": { "cards": campaign.wolnam.pair, "peeked": campaign.peeked },
        "round": round,
        "slots": campaign.slots(),
        "charms": charms.collect::<Vec<_>>(),
        "shelf": campaign.shelf.iter().map(offer).collect::<Vec<_>>(),
        "reroll_price": campaign.reroll_price(),
        "incident": campaign.incident.map(|incident| json!({ "name": incident, "choices": choices(incident) })),
    })
}

fn seat(table: Table, campaign: &CampaignView) -> Value {
    let (seat, stakes) = (campaign.seat(table), campaign.stakes(table));
    json!({
        "least": stakes.least,
        "most": stakes.most,
        "heat": seat.heat,
        "safe": campaign.safe_pips(table),
        "streak": campaign.streak_multiple(table),
        "barred_until": seat.barred_until,
    })
}

/// Its kind and its name.
fn source(source: RuleSource) -> (&'static str, String) {
    match source {
        RuleSource::Charm(charm) => ("charm", charm.name().into()),
        RuleSource::HouseRule(rule) => ("house-rule", rule.name().into()),
        RuleSource::Answer(answer) => ("incident", answer.incident.name().into()),
        RuleSource::Background(background) => ("background", background.name().into()),
        RuleSource::Tier(tier) => ("tier", tier.number().to_string()),
    }
}

pub fn news(news: &CampaignEvent) -> Option<Object> {
    Some(match news {
        CampaignEvent::Staked {
            table,
            stake,
            hours,
        } => object!(type = "staked", table = table, stake = stake, hours = hours),
        CampaignEvent::Landed { game, faces } => {
            object!(type = "landed", table = game.table(), faces = faces)
        }
        CampaignEvent::Challenged { rival, .. } => {
            object!(type = "challenged", moves = rival.moves)
        }
        CampaignEvent::Nudged {
            before, preview, ..
        } => {
            object!(type = "nudged", from = before.pieces(), to = preview.nudge_target.pieces(), heat = preview.heat_after)
        }
        CampaignEvent::Caught { table, penalty } => {
            object!(type = "caught", table = table, pardon = penalty.pardon.is_some())
        }
        CampaignEvent::Paid(payout) => {
            object!(type = "paid", base = payout.base, streak = payout.streak, crowd = payout.crowd.ratio().to_f64())
        }
        CampaignEvent::Fined { amount } => object!(type = "fined", amount = amount),
        CampaignEvent::Fired(fired) => {
            let ((kind, name), effect) = (source(fired.source), <&str>::from(fired.effect));
            object!(type = "fired", source = kind, name = name, effect = effect, amount = fired.amount)
        }
        CampaignEvent::Spent(charm) => object!(type = "spent", charm = charm),
        CampaignEvent::Bought { charm, price } => {
            object!(type = "bought", charm = charm, price = price)
        }
        CampaignEvent::Sold { charm, price } => {
            object!(type = "sold", charm = charm, price = price)
        }
        CampaignEvent::Seized { charm, price } => {
            object!(type = "seized", charm = charm, price = price)
        }
        CampaignEvent::Given { charm, shelved } => {
            object!(type = "given", charm = charm, shelved = shelved)
        }
        CampaignEvent::Rerolled { price } => object!(type = "rerolled", price = price),
        CampaignEvent::Earned { amount } => object!(type = "earned", amount = amount),
        CampaignEvent::Collector { due, verdict } => {
            object!(type = "collector", amount = due.amount, short = due.short, verdict = <&str>::from(verdict))
        }
        CampaignEvent::NewPeriod { house_rule, .. } => {
            object!(type = "house-rule", name = house_rule)
        }
        CampaignEvent::Readmitted(table) => object!(type = "readmitted", table = table),
        CampaignEvent::Incident(incident) => object!(type = "incident", name = incident),
        CampaignEvent::Chose { answer, lucky } => {
            object!(type = "chose", incident = answer.incident, choice = answer.choice()?.name, lucky = lucky)
        }
        CampaignEvent::Brought { brings, amount } => {
            object!(type = "brought", kind = <&str>::from(brings), amount = amount)
        }
        CampaignEvent::Reordered { .. } => return None,
    })
}
