//! Morning events, and exactly what each of their choices does.

use super::{listed, percent, rules_description, sentences};
use crate::rules::Won;
use crate::rules::modes::campaign::{Consequence, Incident, Period, Standing};
use crate::rules::purse::Purse;
use crate::text::figures::signed;
use crate::text::{Arg, Phrase, names, say};

pub fn incident_title(incident: Incident) -> Phrase {
    Phrase::of("incident", incident.name())
}

pub fn incident_text(incident: Incident) -> Phrase {
    Phrase::new(format!("incident-{}-text", incident.name()))
}

/// `at` counts the incident's choices from 0.
pub fn choice_label(incident: Incident, at: usize) -> Phrase {
    let label = incident
        .choices
        .get(at)
        .map(|choice| format!("choice-{}-{}", incident.name(), choice.name));
    label.map_or_else(|| Phrase::verbatim(""), Phrase::new)
}

/// What the choice would do to a player with this `standing` and `purse`.
pub fn choice_outcome(incident: Incident, at: usize, standing: &Standing, purse: Purse) -> Phrase {
    let Some(choice) = incident.choices.get(at) else {
        return Phrase::verbatim("");
    };
    let all = |brings: &[Consequence]| {
        listed(
            brings
                .iter()
                .map(|brings| foreseen(*brings, standing, purse)),
        )
    };
    let certain = all(&choice.brings).map(|list| say!("outcome-certain", list = list));
    let chanced = choice.gamble.as_ref().map(|gamble| {
        let [won, lost] = [&gamble.won, &gamble.lost]
            .map(|side| all(side).unwrap_or_else(|| say!("brings-nothing")));
        say!(
            "outcome-gamble",
            chance = percent(gamble.chance),
            won = won,
            lost = lost
        )
    });
    let lasting = (!choice.rules.is_empty()).then(|| {
        say!(
            "outcome-lasting",
            days = choice.days,
            rules = rules_description(&choice.rules)
        )
    });
    [certain, chanced, lasting]
        .into_iter()
        .flatten()
        .reduce(sentences)
        .unwrap_or_else(|| say!("outcome-none"))
}

/// One consequence, with what would follow from it as things stand.
fn foreseen(brings: Consequence, standing: &Standing, purse: Purse) -> Phrase {
    let plain = brought(brings, standing.period());
    match brings {
        Consequence::Debt(units) => {
            let after = Purse {
                debt: purse.debt + standing.won(units),
                ..purse
            };
            match standing.due(after).amount - standing.due(purse).amount {
                Won::ZERO => plain,
                change => say!("brings-collection", debt = plain, change = Arg::Net(change)),
            }
        }
        Consequence::Charm(_) if !standing.has_free_slot() => say!("brings-shelved", charm = plain),
        _ => plain,
    }
}

/// One consequence: "Cash −₩20,000".
pub fn brought(brings: Consequence, period: Period) -> Phrase {
    let phrase = Phrase::of("brings", brings.into());
    match brings {
        Consequence::Cash(units) | Consequence::Debt(units) => {
            phrase.with("amount", Arg::Net(period.won(units)))
        }
        Consequence::Hours(change)
        | Consequence::Heat(change)
        | Consequence::Goodwill(change)
        | Consequence::Obligation(change) => phrase.with("change", signed(change)),
        Consequence::Bar { table, days } => {
            phrase.with("table", names::table(table)).with("days", days)
        }
        Consequence::Charm(rarity) => phrase.with("rarity", names::rarity(rarity)),
        Consequence::Unbar => phrase,
    }
}
