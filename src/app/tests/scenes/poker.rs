use super::campaign::first_day;
use super::{NamedScene, Player};
use crate::rules::tables::poker::{PokerAction, PokerView, SLOTS, score};
use crate::rules::{Action, Mode, Run, Seed, Seen, Setup, Table, TableView};
use crate::ui::keys::Key;

pub fn dealt() -> Player {
    Player::playing(Mode::Free(Table::Poker), 1)
}

pub fn round(seen: Seen) -> PokerView {
    let Some(TableView::Poker(round)) = seen.table_view else {
        panic!("no poker on the table")
    };
    round
}

/// The first joker on offer, or else the best play in the hand.
pub fn greedy(round: &PokerView) -> Action {
    if let Some(ladder) = &round.ladder
        && !ladder.offers.is_empty()
    {
        return Action::Poker(PokerAction::Pick {
            offer: 0,
            replace: None,
        });
    }
    let best = score::PlayScorer::new(round.context()).best().unwrap();
    Action::Poker(PokerAction::Play(best))
}

fn climbed_until(wanted: impl Fn(&PokerView) -> bool) -> Run {
    let climbed = |seed| {
        let mut run = Run::new(Setup::new(Mode::Free(Table::Poker), Seed(seed)));
        while !wanted(&round(run.seen())) {
            run.apply(&greedy(&round(run.seen()))).ok()?;
        }
        run.ending().is_none().then_some(run)
    };
    (0..1_000).find_map(climbed).unwrap()
}

/// With `jokers` held, and more on offer.
pub fn offered(jokers: usize) -> Player {
    Player::resuming(climbed_until(|round| {
        round.jokers.len() == jokers && round.score >= round.target
    }))
}

pub fn with_jokers() -> Player {
    offered(SLOTS - 1).keys("enter")
}

/// This far into the best play.
fn scoring(milliseconds: u64) -> Player {
    let player = with_jokers();
    let action = greedy(&round(player.seen()));
    player.act(action).after(milliseconds)
}

pub fn staked() -> Player {
    first_day().keys("7 enter")
}

pub const SCENES: &[NamedScene] = &[
    ("poker-dealt", dealt),
    ("poker-chosen", || with_jokers().keys("1 2 3 5")),
    ("poker-buttons", || with_jokers().keys("1 s down")),
    ("poker-drawing", || {
        dealt().keys("6 7 8").press(Key::Char('d')).after(400)
    }),
    ("poker-card-fires", || scoring(500)),
    ("poker-joker-fires", || scoring(1_900)),
    ("poker-banking", || {
        dealt().keys("1").press(Key::Enter).after(1_000)
    }),
    ("poker-deck", || dealt().keys("1 2 3 d v")),
    ("poker-jokers", || with_jokers().keys("o enter right")),
    ("poker-offers", || offered(2)),
    ("poker-skip", || offered(0).keys("down")),
    ("poker-swap", || offered(SLOTS).keys("enter right")),
    ("poker-lost", || {
        dealt().keys("8 enter 8 enter 8 enter 8 enter")
    }),
    ("poker-ending", || {
        dealt().keys("8 enter 8 enter 8 enter 8 enter enter")
    }),
    ("poker-help", || dealt().keys("?")),
    ("poker-terms", || first_day().keys("7")),
    ("poker-staked", || staked().keys("down")),
    ("poker-nudge", || staked().keys("n right right right down")),
    ("poker-net", || {
        staked().keys("8 enter 8 enter 8 enter 8 enter")
    }),
];
