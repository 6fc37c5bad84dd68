//! The bot that climbs free play's poker ladder.

use super::poker::{lateness, power, tactic, tidy};
use super::{Player, Sight};
use crate::rules::Action;
use crate::rules::tables::poker::joker::JokerEffect;
use crate::rules::tables::poker::{HeldJoker, PokerAction, SLOTS};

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
                promise(kept.chain([HeldJoker::new(*joker)])),
                PokerAction::Pick { offer, replace },
            )
        });
        let skip = (promise(table.jokers.iter().copied()), PokerAction::Skip);
        Some(Action::Poker(
            weighed
                .fold(skip, |best, pick| if pick.0 > best.0 { pick } else { best })
                .1,
        ))
    }
}

fn promise(jokers: impl Iterator<Item = HeldJoker>) -> f64 {
    let is_fragile =
        |effect: &JokerEffect| matches!(effect, JokerEffect::Grow { resets: true, .. });
    let grown = |held: HeldJoker| {
        let more = if held.joker.effects().iter().any(is_fragile) {
            0
        } else {
            PROMISE
        };
        HeldJoker {
            growth: held.growth + more,
            ..held
        }
    };
    let mut jokers: Vec<HeldJoker> = jokers.map(grown).collect();
    jokers.sort_by_key(lateness);
    power(&jokers)
}
