//! How a campaign stands, in words: after each move, and for `status`.

use super::{pawnshop, preview};
use crate::cli::plain::reply_writer::ReplyWriter;
use crate::rules::modes::campaign::{CampaignView, Incident, RuleSource, TABLES, has_nudge};
use crate::rules::nudge::NudgeTarget;
use crate::rules::purse::Purse;
use crate::rules::tables::rolled;
use crate::rules::{Day, Table, Won};
use crate::text::abilities::sentences;
use crate::text::campaign::{
    choice_label, choice_outcome, incident_text, incident_title, rule_description, rule_name,
    rules_description, source_name,
};
use crate::text::figures::EXAMPLE_STAKE;
use crate::text::{Phrase, names, say};

/// Only what the next move needs, since it is read aloud after every one.
pub fn state(campaign: &CampaignView, purse: Purse, out: &mut ReplyWriter) {
    if let Some(incident) = campaign.mornings.incident {
        morning(incident, campaign, purse, out);
    } else if let Some(wager) = campaign.wager {
        open_round(wager.table, campaign, out);
    } else {
        out.say(say!("plain-hours", hours = campaign.today.hours));
    }
    out.say_all(lesson(campaign));
}

fn open_round(table: Table, campaign: &CampaignView, out: &mut ReplyWriter) {
    if let Some(target @ NudgeTarget::Wolnam { .. }) = &campaign.nudge_target {
        preview::tell_landed(target, campaign, out);
    }
    out.say_all(preview::as_it_lies(campaign));
    if has_nudge(table) {
        out.say(heat(table, campaign));
    }
}

/// The first day's few words of teaching. Each stops once it has been acted on.
fn lesson(campaign: &CampaignView) -> Option<Phrase> {
    if campaign.today.day > Day::FIRST {
        return None;
    }
    if let Some(NudgeTarget::Faces(_, faces)) = campaign.nudge_target
        && campaign.tallies.nudges == 0
    {
        // The middle face is the nearest that all three can be brought to.
        let [_, middle, _] = rolled::sorted(faces);
        return Some(say!("plain-lesson-nudge", face = middle.0));
    }
    if campaign.wager.is_some() {
        return None;
    }
    if campaign.today.hours == 0 {
        return Some(say!("plain-lesson-night"));
    }
    let stake = |table| campaign.at(table).stakes().clamp(EXAMPLE_STAKE);
    match campaign.tallies.rounds {
        0 => Some(say!("plain-lesson-stake", stake = stake(Table::Chinchiro))),
        1 => Some(say!("plain-lesson-town", stake = stake(Table::Slots))),
        _ => None,
    }
}

fn morning(incident: Incident, campaign: &CampaignView, purse: Purse, out: &mut ReplyWriter) {
    out.say(say!(
        "plain-named",
        name = incident_title(incident),
        does = incident_text(incident)
    ));
    for at in 0..incident.choices.len() {
        let label = choice_label(incident, at);
        let outcome = choice_outcome(incident, at, campaign, purse);
        out.say(say!(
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
        heat = campaign.seats.get(table).heat,
        safe = campaign.at(table).safe_pips()
    );
    match campaign.at(table).free_nudges() {
        0 => heat,
        free => sentences([heat, say!("plain-free-nudges", count = free)]),
    }
}

pub fn details(campaign: &CampaignView, purse: Purse, out: &mut ReplyWriter) {
    if let Some(target @ NudgeTarget::Faces(..)) = &campaign.nudge_target {
        preview::tell_landed(target, campaign, out);
    }
    if campaign.mornings.incident.is_some() || campaign.wager.is_some() {
        out.say(say!("plain-hours", hours = campaign.today.hours));
    }
    let due = campaign.today.due(purse);
    let phrase = if due.short > Won::ZERO {
        say!("plain-due-short", short = due.short)
    } else {
        say!("plain-due")
    };
    out.say(phrase.with("day", due.day).with("amount", due.amount));
    for table in TABLES {
        seat(table, campaign, out);
    }
    house_rules(due.day, campaign, out);
    other_rules(campaign, out);
    pawnshop::charms(campaign, out);
}

/// Today's, and the one that begins after the `collection` to come.
fn house_rules(collection: Day, campaign: &CampaignView, out: &mut ReplyWriter) {
    if let Some(rule) = campaign.house_rules.on(campaign.today.day) {
        out.say(say!(
            "plain-house-rule",
            name = rule_name(rule),
            does = rule_description(rule)
        ));
    }
    let day = collection.plus(1);
    if day <= Day::LAST
        && let Some(rule) = campaign.house_rules.on(day)
    {
        out.say(say!(
            "plain-next-rule",
            day = day,
            name = rule_name(rule),
            does = rule_description(rule)
        ));
    }
}

/// Those of the morning choices, the background and the tier.
fn other_rules(campaign: &CampaignView, out: &mut ReplyWriter) {
    for answer in campaign.mornings.lasting(campaign.today.day) {
        let Some(choice) = answer.choice() else {
            continue;
        };
        out.say(say!(
            "plain-spell",
            name = incident_title(answer.incident),
            days = answer.days_left(campaign.today.day),
            does = rules_description(&choice.rules)
        ));
    }
    for active in campaign.rules().all() {
        if let RuleSource::Background(_) | RuleSource::Tier(_) = active.source {
            let does = rules_description(std::slice::from_ref(active.rule));
            out.say(say!(
                "plain-named",
                name = source_name(active.source),
                does = does
            ));
        }
    }
}

/// A table is mentioned only if there is something to know about it.
fn seat(table: Table, campaign: &CampaignView, out: &mut ReplyWriter) {
    let seat = campaign.seats.get(table);
    let mut facts = Vec::new();
    if let Some(day) = seat.barred_until {
        facts.push(say!("plain-barred", day = day));
    }
    if campaign.at(table).rounds_left() == Some(0) {
        facts.push(say!("plain-no-rounds"));
    }
    if seat.heat > 0 {
        facts.push(heat(table, campaign));
    }
    let streak = campaign.at(table).streak_multiple();
    if streak > 1 {
        facts.push(say!("plain-streak", times = streak));
    }
    if !facts.is_empty() {
        out.say(say!(
            "plain-named",
            name = names::table(table),
            does = sentences(facts)
        ));
    }
}
