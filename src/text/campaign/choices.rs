//! Exactly what each choice of a morning event does.

use super::effects::rules_clauses;
use crate::rules::Won;
use crate::rules::modes::campaign::{Consequence, Incident, Period, Standing};
use crate::rules::purse::Purse;
use crate::text::abilities::{listed, one_clause, sentence, sentences};
use crate::text::figures::signed;
use crate::text::{Arg, Phrase, names, say};

/// What the choice would do to a player with this `standing` and `purse`.
pub fn choice_outcome(incident: Incident, at: usize, standing: &Standing, purse: Purse) -> Phrase {
    let Some(choice) = incident.choices.get(at) else {
        return Phrase::verbatim("");
    };
    let list = |all: &[Consequence]| listed(all.iter().map(|one| foreseen(*one, standing, purse)));
    let mut parts = Vec::new();
    if let Some(list) = list(&choice.brings) {
        parts.push(say!("outcome-certain", list = list));
    }
    if let Some(gamble) = &choice.gamble {
        parts.push(say!(
            "outcome-gamble",
            chance = gamble.chance,
            won = list(&gamble.won).unwrap_or(say!("brings-nothing")),
            lost = list(&gamble.lost).unwrap_or(say!("brings-nothing"))
        ));
    }
    if let Some(rules) = one_clause(rules_clauses(&choice.rules)) {
        let lasting = say!("outcome-lasting", days = choice.days, rules = rules);
        parts.push(sentence(lasting));
    }
    if parts.is_empty() {
        return say!("outcome-none");
    }
    sentences(parts)
}

/// One consequence, with what would follow from it as things stand.
fn foreseen(consequence: Consequence, standing: &Standing, purse: Purse) -> Phrase {
    let plain = brought(consequence, standing.today.period());
    if let Consequence::Debt(units) = consequence {
        let after = Purse {
            debt: purse.debt + standing.today.won(units),
            ..purse
        };
        let change = standing.today.due(after).amount - standing.today.due(purse).amount;
        if change != Won::ZERO {
            return say!("brings-collection", debt = plain, change = Arg::Net(change));
        }
    }
    if matches!(consequence, Consequence::Charm(_)) && !standing.shop_terms().has_free_slot() {
        return say!("brings-shelved", charm = plain);
    }
    plain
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
