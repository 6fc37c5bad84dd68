//! The campaign in the JSON. Its names are kept for ever.

use serde_json::{Map, Value, json};

use crate::cli::plain::reply::{Object, object};
use crate::rules::campaign::{self, Incident, News, Nudges, Source, TABLES};
use crate::rules::purse::Purse;
use crate::rules::{Day, Table};

pub fn standing(campaign: &campaign::Seen, purse: Purse) -> Value {
    let due = campaign.due(purse);
    let tables: Map<_, _> = TABLES
        .into_iter()
        .map(|table| (table.name().to_owned(), seat(table, campaign)))
        .collect();
    let charms = campaign
        .charms
        .iter()
        .map(|held| json!({ "name": held.charm, "resale": held.resale }));
    let offer = |offer: &campaign::Offer| json!({ "name": offer.charm, "price": campaign.price(*offer), "sold": offer.sold });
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
            "pieces": as_it_lies.as_ref().map(|preview| preview.lying.pieces()),
            "cards": campaign.lying.as_ref().map_or(&[][..], |lying| lying.cards()),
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

fn seat(table: Table, campaign: &campaign::Seen) -> Value {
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
fn source(source: Source) -> (&'static str, String) {
    match source {
        Source::Charm(charm) => ("charm", charm.name().into()),
        Source::HouseRule(rule) => ("house-rule", rule.name().into()),
        Source::Answer(answer) => ("incident", answer.incident.name().into()),
        Source::Background(background) => ("background", background.name().into()),
        Source::Tier(tier) => ("tier", tier.number().to_string()),
    }
}

pub fn news(news: &News) -> Option<Object> {
    Some(match news {
        News::Staked {
            table,
            stake,
            hours,
        } => object!(type = "staked", table = table, stake = stake, hours = hours),
        News::Landed { game, faces } => {
            object!(type = "landed", table = game.table(), faces = faces)
        }
        News::Challenged { rival, .. } => object!(type = "challenged", moves = rival.moves),
        News::Nudged {
            before, preview, ..
        } => {
            object!(type = "nudged", from = before.pieces(), to = preview.lying.pieces(), heat = preview.heat_after)
        }
        News::Caught { table, penalty } => {
            object!(type = "caught", table = table, pardon = penalty.pardon.is_some())
        }
        News::Paid(payout) => {
            object!(type = "paid", base = payout.base, streak = payout.streak, crowd = payout.crowd.ratio().to_f64())
        }
        News::Fined { amount } => object!(type = "fined", amount = amount),
        News::Fired(fired) => {
            let ((kind, name), effect) = (source(fired.source), <&str>::from(fired.effect));
            object!(type = "fired", source = kind, name = name, effect = effect, amount = fired.amount)
        }
        News::Spent(charm) => object!(type = "spent", charm = charm),
        News::Bought { charm, price } => object!(type = "bought", charm = charm, price = price),
        News::Sold { charm, price } => object!(type = "sold", charm = charm, price = price),
        News::Seized { charm, price } => object!(type = "seized", charm = charm, price = price),
        News::Given { charm, shelved } => object!(type = "given", charm = charm, shelved = shelved),
        News::Rerolled { price } => object!(type = "rerolled", price = price),
        News::Earned { amount } => object!(type = "earned", amount = amount),
        News::Collector { due, verdict } => {
            object!(type = "collector", amount = due.amount, short = due.short, verdict = <&str>::from(verdict))
        }
        News::NewPeriod { house_rule, .. } => object!(type = "house-rule", name = house_rule),
        News::Readmitted(table) => object!(type = "readmitted", table = table),
        News::Incident(incident) => object!(type = "incident", name = incident),
        News::Chose { answer, lucky } => {
            object!(type = "chose", incident = answer.incident, choice = answer.choice()?.name, lucky = lucky)
        }
        News::Brought { brings, amount } => {
            object!(type = "brought", kind = <&str>::from(brings), amount = amount)
        }
        News::Reordered { .. } => return None,
    })
}
