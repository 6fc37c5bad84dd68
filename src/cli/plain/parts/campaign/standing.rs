//! How a campaign stands, in words: after each move, and for `status`, `shop` and `charms`.

use super::nudging::{shown, would_pay};
use crate::cli::plain::script::Script;
use crate::rules::modes::campaign::{CampaignView, Charm, Incident, RuleSource, TABLES, has_nudge};
use crate::rules::nudge::{NudgeTarget, Nudges};
use crate::rules::purse::Purse;
use crate::rules::tables::rolled;
use crate::rules::{Day, Table, Won};
use crate::text::campaign::*;
use crate::text::{Phrase, names, say};

/// Only what the next move needs, since it is read aloud after every one.
pub fn state(campaign: &CampaignView, purse: Purse, script: &mut Script) {
    match (campaign.incident, campaign.wager) {
        (Some(incident), _) => morning(incident, campaign, purse, script),
        (_, Some(wager)) if has_nudge(wager.table) => {
            if let Some(nudge_target @ NudgeTarget::Wolnam { .. }) = &campaign.nudge_target {
                script.say(say!(
                    "plain-landed",
                    shown = shown(nudge_target, campaign, script)
                ));
            }
            let payout = campaign
                .preview(Nudges::NONE)
                .ok()
                .and_then(|preview| preview.payout);
            if let Some(payout) = payout {
                script.say(say!("plain-as-it-lies", pays = would_pay(payout.net)));
            }
            script.say(heat(wager.table, campaign));
        }
        (_, Some(_)) => {}
        (_, None) => script.say(say!("plain-hours", hours = campaign.hours)),
    }
    lesson(campaign)
        .into_iter()
        .for_each(|lesson| script.say(lesson));
}

/// The first day's few words of teaching. Each stops once it has been acted on.
fn lesson(campaign: &CampaignView) -> Option<Phrase> {
    let tallies = campaign.tallies;
    match (&campaign.nudge_target, campaign.wager) {
        _ if campaign.day > Day::FIRST => None,
        (&Some(NudgeTarget::Faces(_, faces)), _) if tallies.nudges == 0 => {
            // The middle face is the nearest that all three can be brought to.
            Some(say!(
                "plain-lesson-nudge",
                face = rolled::sorted(faces)[1].0
            ))
        }
        (_, Some(_)) => None,
        _ if campaign.hours == 0 => Some(say!("plain-lesson-night")),
        _ if tallies.rounds == 0 => Some(say!("plain-lesson-stake")),
        _ if tallies.rounds == 1 => Some(say!("plain-lesson-town")),
        _ => None,
    }
}

fn morning(incident: Incident, campaign: &CampaignView, purse: Purse, script: &mut Script) {
    script.say(say!(
        "plain-named",
        name = incident_title(incident),
        does = incident_text(incident)
    ));
    for at in 0..incident.choices.len() {
        let label = choice_label(incident, at);
        let outcome = choice_outcome(incident, at, campaign, purse);
        script.say(say!(
            "plain-choice",
            number = at + 1,
            label = label,
            outcome = outcome
        ));
    }
}

fn heat(table: Table, campaign: &CampaignView) -> Phrase {
    let heat = say!(
        "plain-heat",
        heat = campaign.seat(table).heat,
        safe = campaign.safe_pips(table)
    );
    match campaign.free_nudges(table) {
        0 => heat,
        free => sentences(heat, say!("plain-free-nudges", count = free)),
    }
}

pub fn details(campaign: &CampaignView, purse: Purse, script: &mut Script) {
    if let Some(nudge_target @ NudgeTarget::Faces(..)) = &campaign.nudge_target {
        script.say(say!(
            "plain-landed",
            shown = shown(nudge_target, campaign, script)
        ));
    }
    if campaign.incident.is_some() || campaign.wager.is_some() {
        script.say(say!("plain-hours", hours = campaign.hours));
    }
    let due = campaign.due(purse);
    let phrase = if due.short > Won::ZERO {
        say!("plain-due-short", short = due.short)
    } else {
        say!("plain-due")
    };
    script.say(phrase.with("day", due.day).with("amount", due.amount));
    TABLES
        .into_iter()
        .for_each(|table| seat(table, campaign, script));
    if let Some(rule) = campaign.house_rule(campaign.day) {
        script.say(say!(
            "plain-house-rule",
            name = rule_name(rule),
            does = rule_description(rule)
        ));
    }
    if let Some(rule) = campaign
        .house_rule(due.day.plus(1))
        .filter(|_| due.day < Day::LAST)
    {
        let (name, does) = (rule_name(rule), rule_description(rule));
        script.say(say!(
            "plain-next-rule",
            day = due.day.plus(1),
            name = name,
            does = does
        ));
    }
    for (answer, choice) in campaign
        .spells()
        .filter_map(|answer| Some((answer, answer.choice()?)))
    {
        let (name, days) = (
            incident_title(answer.incident),
            answer.days_left(campaign.day),
        );
        script.say(say!(
            "plain-spell",
            name = name,
            days = days,
            does = rules_description(&choice.rules)
        ));
    }
    for clause in campaign.clauses().filter(|clause| {
        matches!(
            clause.source,
            RuleSource::Background(_) | RuleSource::Tier(_)
        )
    }) {
        let does = rules_description(std::slice::from_ref(clause.rule));
        script.say(say!(
            "plain-named",
            name = source_name(clause.source),
            does = does
        ));
    }
    charms(campaign, script);
}

/// A table is mentioned only if there is something to know about it.
fn seat(table: Table, campaign: &CampaignView, script: &mut Script) {
    let (seat, streak) = (campaign.seat(table), campaign.streak_multiple(table));
    let facts = [
        seat.barred_until.map(|day| say!("plain-barred", day = day)),
        (campaign.rounds_left(table) == Some(0)).then(|| say!("plain-no-rounds")),
        (seat.heat > 0).then(|| heat(table, campaign)),
        (streak > 1).then(|| say!("plain-streak", times = streak)),
    ];
    if let Some(facts) = facts.into_iter().flatten().reduce(sentences) {
        script.say(say!(
            "plain-named",
            name = names::table(table),
            does = facts
        ));
    }
}

pub fn charms(campaign: &CampaignView, script: &mut Script) {
    script.say(say!(
        "plain-charms",
        held = campaign.charms.len(),
        slots = campaign.slots()
    ));
    for (at, held) in campaign.charms.iter().enumerate() {
        let name = charm_name(held.charm);
        let mut does = charm_description(*held);
        if let Charm::Trinket(trinket) = held.charm
            && let Some(left) = uses_left(RuleSource::Charm(trinket), campaign)
        {
            does = say!("plain-charm-today", does = does, left = left);
        }
        script.say(say!(
            "plain-charm",
            number = at + 1,
            name = name,
            does = does,
            resale = held.resale
        ));
    }
}

pub fn shop(campaign: &CampaignView, script: &mut Script) {
    for (at, offer) in campaign.shelf.iter().enumerate() {
        let phrase = if offer.sold {
            say!("plain-offer-sold")
        } else {
            say!("plain-offer")
        };
        let charm = offer.charm;
        let phrase = phrase
            .with("number", at + 1)
            .with("name", charm_name(charm))
            .with("price", campaign.price(*offer));
        script.say(
            phrase
                .with("does", charm_description(charm))
                .with("flavour", charm_flavour(charm)),
        );
    }
    let free = campaign.slots().saturating_sub(campaign.charms.len());
    script.say(say!(
        "plain-shop",
        price = campaign.reroll_price(),
        free = free
    ));
}
