//! The campaign in the JSON. Its names are kept for ever.

use serde_json::{Map, Value, json};

use crate::cli::plain::json::{Object, event, object};
use crate::rules::modes::campaign::{
    CampaignEvent, CampaignView, FiredRule, HeldCharm, Incident, Preview, RuleSource, ShelfOffer,
    TABLES, Wager,
};
use crate::rules::nudge::{NudgeTarget, Nudges};
use crate::rules::purse::Purse;
use crate::rules::{Day, Table};

pub fn standing(campaign: &CampaignView, purse: Purse) -> Value {
    let due = campaign.today.due(purse);
    let tables: Map<_, _> = TABLES
        .into_iter()
        .map(|table| (table.name().to_owned(), seat(table, campaign)))
        .collect();
    let charms: Vec<Value> = campaign.charms.iter().map(charm).collect();
    let shelf: Vec<Value> = campaign
        .shop
        .shelf
        .iter()
        .map(|each| offer(*each, campaign))
        .collect();
    let next_house_rule = if due.day < Day::LAST {
        campaign.house_rules.on(due.day.plus(1))
    } else {
        None
    };
    json!({
        "background": campaign.background,
        "tier": campaign.tier,
        "hours": campaign.today.hours,
        "due": { "day": due.day, "mark": due.mark, "amount": due.amount, "short": due.short },
        "house_rule": campaign.house_rules.on(campaign.today.day),
        "next_house_rule": next_house_rule,
        "tables": tables,
        "wolnam": { "cards": campaign.wolnam.pair, "peeked": campaign.peeked },
        "round": campaign.wager.map(|wager| round(wager, campaign)),
        "slots": campaign.shop_terms().slots(),
        "charms": charms,
        "shelf": shelf,
        "reroll_price": campaign.shop_terms().reroll_price(),
        "incident": campaign.mornings.incident.map(incident),
    })
}

fn seat(table: Table, campaign: &CampaignView) -> Value {
    let seat = campaign.seats.get(table);
    let stakes = campaign.at(table).stakes();
    json!({
        "least": stakes.least,
        "most": stakes.most,
        "heat": seat.heat,
        "safe": campaign.at(table).safe_pips(),
        "streak": campaign.at(table).streak_multiple(),
        "barred_until": seat.barred_until,
    })
}

fn round(wager: Wager, campaign: &CampaignView) -> Value {
    let target = campaign.nudge_target.as_ref();
    let as_it_lies = campaign.preview(Nudges::NONE).ok();
    json!({
        "table": wager.table,
        "stake": wager.stake,
        "pieces": as_it_lies.as_ref().map(|preview| preview.nudge_target.pieces()),
        "cards": target.map(NudgeTarget::cards).unwrap_or_default(),
        "net": as_it_lies.and_then(|preview| preview.payout).map(|payout| payout.net),
    })
}

fn charm(held: &HeldCharm) -> Value {
    json!({ "name": held.charm, "resale": held.resale })
}

fn offer(offer: ShelfOffer, campaign: &CampaignView) -> Value {
    json!({ "name": offer.charm, "price": campaign.shop_terms().price(offer), "sold": offer.sold })
}

fn incident(incident: Incident) -> Value {
    let choices: Vec<_> = incident.choices.iter().map(|choice| &choice.name).collect();
    json!({ "name": incident, "choices": choices })
}

pub fn preview(preview: &Preview) -> Object {
    object!(
        pieces = preview.nudge_target.pieces(),
        nudges = preview.nudges,
        net = preview.payout.as_ref().map(|payout| payout.net),
        heat = preview.heat_after,
        risk = preview.risk.ratio().to_f64(),
        crowd = preview.crowd.ratio().to_f64(),
        caught_net = preview.penalty.total(),
        barred_days = preview.penalty.barred_days,
        pardon = preview.penalty.pardon.is_some(),
    )
}

fn fired(fired: FiredRule) -> Object {
    let source = match fired.source {
        RuleSource::Charm(charm) => object!(source = "charm", name = charm.name()),
        RuleSource::HouseRule(rule) => object!(source = "house-rule", name = rule.name()),
        RuleSource::Answer(answer) => object!(source = "incident", name = answer.incident.name()),
        RuleSource::Background(start) => object!(source = "background", name = start.name()),
        RuleSource::Tier(tier) => object!(source = "tier", name = tier.number().to_string()),
    };
    let effect = object!(effect = <&str>::from(fired.effect), amount = fired.amount);
    event!("fired").and(source).and(effect)
}

pub fn campaign_event(event: &CampaignEvent) -> Option<Object> {
    Some(match event {
        CampaignEvent::Staked {
            table,
            stake,
            hours,
        } => event!("staked", table = table, stake = stake, hours = hours),
        CampaignEvent::Landed { game, faces } => {
            event!("landed", table = game.table(), faces = faces)
        }
        CampaignEvent::Challenged { rival, .. } => {
            event!("challenged", moves = rival.moves)
        }
        CampaignEvent::Nudged {
            before, preview, ..
        } => {
            event!(
                "nudged",
                from = before.pieces(),
                to = preview.nudge_target.pieces(),
                heat = preview.heat_after
            )
        }
        CampaignEvent::Caught { table, penalty } => {
            event!("caught", table = table, pardon = penalty.pardon.is_some())
        }
        CampaignEvent::Paid(payout) => {
            event!(
                "paid",
                base = payout.base,
                streak = payout.streak,
                crowd = payout.crowd.ratio().to_f64()
            )
        }
        CampaignEvent::Fined { amount } => event!("fined", amount = amount),
        CampaignEvent::Fired(rule) => fired(*rule),
        CampaignEvent::Spent(charm) => event!("spent", charm = charm),
        CampaignEvent::Bought { charm, price } => {
            event!("bought", charm = charm, price = price)
        }
        CampaignEvent::Sold { charm, price } => {
            event!("sold", charm = charm, price = price)
        }
        CampaignEvent::Seized { charm, price } => {
            event!("seized", charm = charm, price = price)
        }
        CampaignEvent::Given { charm, shelved } => {
            event!("given", charm = charm, shelved = shelved)
        }
        CampaignEvent::Rerolled { price } => event!("rerolled", price = price),
        CampaignEvent::Earned { amount } => event!("earned", amount = amount),
        CampaignEvent::Collector { due, verdict } => {
            event!(
                "collector",
                amount = due.amount,
                short = due.short,
                verdict = <&str>::from(verdict)
            )
        }
        CampaignEvent::NewPeriod { house_rule, .. } => {
            event!("house-rule", name = house_rule)
        }
        CampaignEvent::Readmitted(table) => event!("readmitted", table = table),
        CampaignEvent::Incident(incident) => event!("incident", name = incident),
        CampaignEvent::Chose { answer, lucky } => {
            event!(
                "chose",
                incident = answer.incident,
                choice = answer.choice()?.name,
                lucky = lucky
            )
        }
        CampaignEvent::Brought { brings, amount } => {
            event!("brought", kind = <&str>::from(brings), amount = amount)
        }
        CampaignEvent::Reordered { .. } => return None,
    })
}
