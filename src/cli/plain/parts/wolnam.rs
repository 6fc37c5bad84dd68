//! Wolnam-ppong.

use crate::cli::plain::json::{Object, event, object};
use crate::cli::plain::part::{Part, PlayedAction};
use crate::cli::plain::reply_writer::ReplyWriter;
use crate::rules::seen::MustStay;
use crate::rules::tables::wolnam::{self, WolnamEvent};
use crate::rules::{Event, Seen, Table};
use crate::text::say;

pub struct WolnamPart;

impl Part for WolnamPart {
    fn is_in(&self, seen: &Seen) -> bool {
        seen.tables.contains(&Table::Wolnam)
    }

    fn narrate(&self, event: &Event, played: &PlayedAction, out: &mut ReplyWriter) {
        let Event::Wolnam(event) = event else { return };
        match event {
            // The first deck is shuffled at the signing, before the player has been to any table.
            WolnamEvent::Shuffled if played.before.must_stay == Some(MustStay::ForLender) => {}
            WolnamEvent::Shuffled => out.say(say!("plain-wolnam-shuffled")),
            WolnamEvent::Turned(card) => {
                out.say(say!("plain-wolnam-turned", card = out.cards([card])))
            }
            WolnamEvent::Dealt(_) => {}
        }
    }

    fn state(&self, seen: &Seen, out: &mut ReplyWriter) {
        if let Some(table) = seen.wolnam()
            && seen.ending.is_none()
            && table.third.is_none()
            && let Some(pair) = &table.pair
        {
            let cards = out.cards(pair);
            out.say(say!(
                "plain-wolnam-pair",
                cards = cards,
                chance = table.chance(),
                rounds = table.rounds_left
            ));
        }
    }

    fn rules(&self, seen: &Seen, out: &mut ReplyWriter) {
        let rules = if seen.between_rounds.wolnam.is_some() {
            say!("plain-rules-wolnam-kept")
        } else {
            say!("plain-rules-wolnam")
        };
        out.say(
            rules
                .with("least", wolnam::LEAST_STAKE)
                .with("rounds", wolnam::ROUNDS),
        );
    }

    fn event_json(&self, event: &Event, _: &Seen) -> Option<Object> {
        match event {
            Event::Wolnam(WolnamEvent::Shuffled) => Some(event!("shuffled")),
            _ => None,
        }
    }

    fn table_json(&self, seen: &Seen) -> Option<Object> {
        let table = seen.wolnam()?;
        Some(object!(
            cards = table.pair?,
            chance = table.chance().to_f64(),
            rounds_left = table.rounds_left
        ))
    }
}
