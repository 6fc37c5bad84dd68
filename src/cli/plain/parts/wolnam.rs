//! Wolnam-ppong.

use super::{Part, has_table};
use crate::cli::plain::reply::{Object, object};
use crate::cli::plain::script::Script;
use crate::rules::tables::wolnam;
use crate::rules::tables::wolnam::WolnamEvent::*;
use crate::rules::{Event, Mode, Seen, Table};
use crate::text::say;

pub struct Wolnam;

impl Part for Wolnam {
    fn is_in(&self, mode: Mode) -> bool {
        has_table(mode, Table::Wolnam)
    }

    fn narrate(&self, event: &Event, seen: &Seen, script: &mut Script) {
        match event {
            // A campaign's first deck is shuffled before the player has been to any table.
            Event::Wolnam(Shuffled)
                if seen
                    .campaign()
                    .is_some_and(|campaign| campaign.tallies.rounds == 0) => {}
            Event::Wolnam(Shuffled) => script.say(say!("plain-wolnam-shuffled")),
            Event::Wolnam(Turned(card)) => {
                script.say(say!("plain-wolnam-turned", card = script.cards([card])))
            }
            _ => {}
        }
    }

    fn state(&self, seen: &Seen, script: &mut Script) {
        if let Some(table) = seen
            .wolnam()
            .filter(|table| seen.ending.is_none() && table.third.is_none())
            && let Some(pair) = &table.pair
        {
            let cards = script.cards(pair);
            script.say(say!(
                "plain-wolnam-pair",
                cards = cards,
                chance = table.chance(),
                rounds = table.rounds_left
            ));
        }
    }

    fn rules(&self, seen: &Seen, script: &mut Script) {
        let rules = if seen.campaign().is_some() {
            say!("plain-rules-wolnam-campaign")
        } else {
            say!("plain-rules-wolnam")
        };
        script.say(
            rules
                .with("least", wolnam::LEAST_STAKE)
                .with("rounds", wolnam::ROUNDS),
        );
    }

    fn event(&self, event: &Event) -> Option<Object> {
        match event {
            Event::Wolnam(Shuffled) => Some(object!(type = "shuffled")),
            _ => None,
        }
    }

    fn table(&self, seen: &Seen) -> Option<Object> {
        let table = seen.wolnam()?;
        Some(object!(
            cards = table.pair?,
            chance = table.chance().to_f64(),
            rounds_left = table.rounds_left
        ))
    }
}
