//! Tests of the rules, and the fixtures that they share.

mod any_play;
mod blackjack;
mod classic;
mod free;
mod jokers;
pub mod long_run;
mod marble;
mod monkey;
mod poker;
mod saved_form;
mod shown_figures;
mod tampering;
mod wolnam;

pub use any_play::checked;
pub use monkey::Monkey;
pub use tampering::{tampered, tamperings};

use super::cards::Card;
use super::chance::Streams;
use super::purse::Purse;
use super::turn::Turn;
use super::{Event, Mode, Run, Seed, Settlement, Setup, Table, Won};

/// `"As 10h"`
pub fn cards(text: &str) -> Vec<Card> {
    text.split_whitespace()
        .map(|card| card.to_owned().try_into().unwrap())
        .collect()
}

/// The run with its save changed by hand. It is not verified.
pub fn edited(run: &Run, edit: impl FnOnce(&mut serde_json::Value)) -> Run {
    let mut save = serde_json::to_value(run).unwrap();
    edit(&mut save);
    serde_json::from_value(save).unwrap()
}

/// The first round that `events` settle.
pub fn settlement(events: &[Event]) -> Option<&Settlement> {
    for event in events {
        if let Event::Settled(settlement) = event {
            return Some(settlement);
        }
    }
    None
}

pub fn free_play(table: Table, seed: u64) -> Run {
    Run::new(Setup::new(Mode::Free(table), Seed(seed)))
}

/// Gives turns to a table that is played by itself, with a deep purse.
struct Turns {
    seed: Seed,
    purse: Purse,
    streams: Streams,
}

impl Turns {
    fn new(seed: u64) -> Self {
        let purse = Purse {
            cash: Won(1 << 50),
            ..Purse::default()
        };
        Self {
            seed: Seed(seed),
            purse,
            streams: Streams::default(),
        }
    }

    fn turn<T>(&mut self, play: impl FnOnce(&mut Turn<Event>) -> T) -> (T, Vec<Event>) {
        let mut turn = Turn::new(&mut self.purse, self.seed, &mut self.streams);
        let result = play(&mut turn);
        (result, turn.into_events())
    }
}

/// Holds that settled rounds came out as their forecasts said, in both mean and spread.
fn assert_agrees_with_odds(rounds: &[Settlement]) {
    let sum = |each: fn(&Settlement) -> i64, power| -> f64 {
        rounds
            .iter()
            .map(|round| (each(round) as f64).powi(power))
            .sum()
    };
    let variance = sum(|round| round.forecast.spread.0, 2);
    let miss = |power| sum(|round| (round.net - round.forecast.mean).0, power);
    assert!(
        miss(1).abs() < 3.5 * variance.sqrt(),
        "{} standard deviations out",
        miss(1) / variance.sqrt()
    );
    assert!(
        (miss(2) / variance - 1.0).abs() < 0.1,
        "the variance is {} of its forecast",
        miss(2) / variance
    );
}
