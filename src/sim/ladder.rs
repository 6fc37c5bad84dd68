//! The bot that climbs free play's poker ladder.

use super::poker::{lateness, power, tactic, tidy};
use super::{Player, Sight};
use crate::rules::Action;
use crate::rules::tables::poker::joker::Effect;
use crate::rules::tables::poker::{self, Held, SLOTS};

/// How far a joker that grows is expected to, by the time that it matters.
const PROMISE: u32 = 4;

pub struct Climber;

impl Player for Climber {
    fn act(&mut self, sight: &Sight) -> Option<Action> {
        let table = sight.seen.poker()?;
        let offers = &table.ladder.as_ref()?.offers;
        if offers.is_empty() {
            let enough = table.target.saturating_sub(table.score);
            return Some(Action::Poker(
                tidy(&table.jokers).unwrap_or_else(|| tactic(table, enough)),
            ));
        }
        let places: Vec<_> = if table.jokers.len() < SLOTS {
            vec![None]
        } else {
            (0..SLOTS).map(Some).collect()
        };
        let picks = offers
            .iter()
            .enumerate()
            .flat_map(|offer| places.iter().map(move |replace| (offer, *replace)));
        let weighed = picks.map(|((offer, joker), replace)| {
            let kept = table
                .jokers
                .iter()
                .enumerate()
                .filter(|(slot, _)| Some(*slot) != replace)
                .map(|(_, held)| *held);
            (
                promise(kept.chain([Held::new(*joker)])),
                poker::Action::Pick { offer, replace },
            )
        });
        let skip = (promise(table.jokers.iter().copied()), poker::Action::Skip);
        Some(Action::Poker(
            weighed
                .fold(skip, |best, pick| if pick.0 > best.0 { pick } else { best })
                .1,
        ))
    }
}

fn promise(jokers: impl Iterator<Item = Held>) -> f64 {
    let is_fragile = |effect: &Effect| matches!(effect, Effect::Grow { resets: true, .. });
    let grown = |held: Held| {
        let more = if held.joker.effects().iter().any(is_fragile) {
            0
        } else {
            PROMISE
        };
        Held {
            growth: held.growth + more,
            ..held
        }
    };
    let mut jokers: Vec<Held> = jokers.map(grown).collect();
    jokers.sort_by_key(lateness);
    power(&jokers)
}
