//! Plays one situation thousands of times, to hold a figure that is shown of it against what
//! happens.

use std::collections::HashMap;

use serde_json::{Value, json};

pub use super::shown_figures::{after, amount_in, chance_in};
use super::{cards, edited, free_play, settlement};
use crate::rules::cards::{Card, Rank, Suit};
use crate::rules::nudge::Nudges;
use crate::rules::tables::blackjack::{self, BEST, BlackjackPlay, HandTotal};
use crate::rules::{Action, Event, Mode, Run, Seed, Settlement, Setup, Table, Won};

pub const STAKE: Won = Won(1_000);
const TRIALS: usize = 5_000;
/// How many standard errors a figure may be from what happened.
const ERRORS: f64 = 4.0;
/// A chance is shown to a tenth of a percent.
const ROUNDING: f64 = 0.0005;

const BLACKJACK_ROUNDS: [&str; 2] = [
    "/game/campaign/round/blackjack",
    "/game/free/state/blackjack",
];
const WOLNAM_TABLES: [&str; 2] = ["/game/campaign/wolnam", "/game/free/state/wolnam"];

/// What came of playing the situation once.
pub struct Trial {
    /// The change in the player's worth, fines included.
    pub net: Won,
    /// The change in the chart's forecast.
    pub forecast: Won,
    pub events: Vec<Event>,
}

impl Trial {
    pub fn settlement(&self) -> &Settlement {
        settlement(&self.events).unwrap()
    }
}

pub struct LongRun(pub Vec<Trial>);

impl LongRun {
    /// Plays `actions`, and then the rest of the round at its best with no nudge.
    pub fn of(run: &Run, actions: &[Action]) -> Self {
        Self::repeating(TRIALS, run, actions)
    }

    pub fn repeating(trials: usize, run: &Run, actions: &[Action]) -> Self {
        let worlds = worlds(run);
        let mut player = AdvisedPlayer::default();
        let trial = |number: usize| {
            let mut trial = worlds[number % worlds.len()].reseeded(Seed(number as u64));
            let mut events = Vec::new();
            for action in actions {
                events.extend(trial.apply(action).unwrap());
            }
            while let Some(action) = player.next_action(&trial) {
                events.extend(trial.apply(&action).unwrap());
            }
            let forecast = trial.books().now().expected - run.books().now().expected;
            Trial {
                net: trial.seen().purse.worth() - run.seen().purse.worth(),
                forecast,
                events,
            }
        };
        Self(
            (0..trials.next_multiple_of(worlds.len()))
                .map(trial)
                .collect(),
        )
    }

    /// Only the trials of which `wanted` is true.
    pub fn given(self, wanted: impl Fn(&Trial) -> bool) -> Self {
        Self(self.0.into_iter().filter(wanted).collect())
    }

    #[track_caller]
    pub fn assert_mean(&self, shown: Won) {
        self.assert_mean_of(shown, |trial| trial.net);
    }

    #[track_caller]
    pub fn assert_mean_of(&self, shown: Won, amount: impl Fn(&Trial) -> Won) {
        let amounts: Vec<f64> = self.0.iter().map(|trial| amount(trial).0 as f64).collect();
        let count = amounts.len() as f64;
        let mean = amounts.iter().sum::<f64>() / count;
        let error = amounts
            .iter()
            .map(|amount| (amount - mean).powi(2))
            .sum::<f64>()
            .sqrt()
            / count;
        let miss = (mean - shown.0 as f64).abs();
        assert!(
            miss <= ERRORS * error + 0.5,
            "{shown:?} is shown, but it came to {mean:.1} ± {error:.1}"
        );
    }

    #[track_caller]
    pub fn assert_chance(&self, shown: f64, happened: impl Fn(&Trial) -> bool) {
        let count = self.0.len() as f64;
        let share = self.0.iter().filter(|trial| happened(trial)).count() as f64 / count;
        let error = (shown * (1.0 - shown) / count).sqrt();
        assert!(
            (share - shown).abs() <= ERRORS * error + ROUNDING,
            "{shown} is shown, but it came to {share}"
        );
    }
}

/// Every way that the hidden cards could lie, given all that the player has seen. Each is as likely
/// as the next.
fn worlds(run: &Run) -> Vec<Run> {
    let save = serde_json::to_value(run).unwrap();
    let find = |places: [&'static str; 2]| {
        places
            .into_iter()
            .find(|place| save.pointer(place).is_some())
    };
    let changed = |place, change: &dyn Fn(&mut Value)| {
        edited(run, |save| change(save.pointer_mut(place).unwrap()))
    };
    let seen = run.seen();
    let mut worlds = Vec::new();
    if let Some(place) = find(BLACKJACK_ROUNDS) {
        let peeked = save.pointer(place).unwrap()["peeked"] == true;
        for up in &seen.blackjack().unwrap().dealer {
            let holes = Rank::all().map(|rank| Card {
                rank,
                suit: Suit::Clubs,
            });
            let possible =
                holes.filter(|hole| !peeked || HandTotal::of(&[*up, *hole]).points() != BEST);
            worlds
                .extend(possible.map(|hole| changed(place, &|round| round["hole"] = json!(hole))));
        }
    } else if let Some(place) = find(WOLNAM_TABLES) {
        let left = save.pointer(place).unwrap()["deck"]
            .as_array()
            .unwrap()
            .len();
        let cut = |by| {
            changed(place, &|table| {
                table["deck"].as_array_mut().unwrap().rotate_left(by)
            })
        };
        worlds.extend((0..left).map(cut).filter(|world| world.seen() == seen));
    }
    if worlds.is_empty() {
        vec![run.clone()]
    } else {
        worlds
    }
}

/// All that the best move depends on, for one hand.
#[derive(PartialEq, Eq, Hash)]
struct HandShape {
    total: HandTotal,
    cards: usize,
    pair: bool,
    doubled: bool,
}

#[derive(PartialEq, Eq, Hash)]
struct Decision {
    hands: Vec<HandShape>,
    active: usize,
    up: Option<Rank>,
}

/// Follows the coach, and remembers what he said, since he is slow to ask.
#[derive(Default)]
struct AdvisedPlayer(HashMap<Decision, BlackjackPlay>);

impl AdvisedPlayer {
    fn next_action(&mut self, run: &Run) -> Option<Action> {
        let seen = run.seen();
        let Some(round) = seen.blackjack() else {
            let is_waiting = seen.poker().is_none() && seen.campaign()?.nudge_target.is_some();
            return is_waiting.then_some(Action::Confirm(Nudges::NONE));
        };
        if round.is_hand_over() {
            return Some(Action::Confirm(Nudges::NONE));
        }
        let shape = |hand: &blackjack::Hand| HandShape {
            total: hand.total(),
            cards: hand.cards.len(),
            pair: hand.is_pair(),
            doubled: hand.doubled,
        };
        let decision = Decision {
            hands: round.hands.iter().map(shape).collect(),
            active: round.active,
            up: round.dealer.first().map(|card| card.rank),
        };
        Some(Action::Blackjack(
            *self
                .0
                .entry(decision)
                .or_insert_with(|| seen.advise(round).best().unwrap()),
        ))
    }
}

/// A run with a round of blackjack open, with `hand` dealt to the player and `up` to the dealer.
pub fn dealt(run: &Run, hand: &str, up: &str) -> Run {
    edited(run, |save| {
        let place = BLACKJACK_ROUNDS
            .into_iter()
            .find(|place| save.pointer(place).is_some())
            .unwrap();
        let round = save.pointer_mut(place).unwrap();
        round["table"]["hands"][0]["cards"] = json!(cards(hand));
        round["table"]["dealer"] = json!(cards(up));
        if !up.is_empty() {
            round["hole"] = json!("7c");
        }
    })
}

/// The same in free play, at blackjack or the duel.
pub fn dealt_in_free_play(table: Table, hand: &str, up: &str) -> Run {
    let open_round = |seed| {
        let mut run = free_play(table, seed);
        run.apply(&Action::Bet(table, STAKE)).unwrap();
        run.seen().table_view.map(|_| run)
    };
    dealt(&(0..).find_map(open_round).unwrap(), hand, up)
}

/// The action that makes `play`. A hand with no decision left is confirmed.
pub fn playing(run: &Run, play: BlackjackPlay) -> Action {
    let is_over = run.seen().blackjack().unwrap().is_hand_over();
    if is_over {
        Action::Confirm(Nudges::NONE)
    } else {
        Action::Blackjack(play)
    }
}

pub fn classic() -> Run {
    let mut run = Run::new(Setup::new(Mode::Classic, Seed(1)));
    run.apply(&Action::Yes).unwrap();
    run
}

/// One lottery ticket, bought on the eve of the draw.
pub fn lottery_tickets() -> LongRun {
    let mut run = classic();
    while !run.seen().town.unwrap().day.plus(1).has_draw() {
        run.apply(&Action::Sleep).unwrap();
    }
    LongRun::repeating(
        50_000,
        &run,
        &[Action::Ticket(None), Action::Sleep, Action::Claim],
    )
}
