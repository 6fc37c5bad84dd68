//! What holds in every mode, whatever is played.

use super::Monkey;
use crate::rules::action::HustleVerb;
use crate::rules::{
    Action, Event, Mode, Move, Nudges, Opponent, Refusal, Run, Seed, Setup, Table, Verb, Won,
};

const SEEDS: u64 = 24;
const MOST_ACTIONS: usize = 150;

/// Tries one action, and returns whether it was played.
pub fn checked(run: &mut Run, action: &Action) -> bool {
    let before = run.clone();
    let Ok(events) = run.apply(action) else {
        assert_eq!(*run, before, "refusing {action:?} changed the run");
        return false;
    };
    let money = events.iter().filter_map(Event::payment);
    let reported: Won = money
        .filter(|payment| !payment.account.is_transfer())
        .map(|payment| payment.amount)
        .sum();
    assert_eq!(
        run.seen().purse.worth() - before.seen().purse.worth(),
        reported,
        "{action:?} gave {events:?}"
    );
    assert!(
        before
            .moves()
            .iter()
            .any(|offer| offer.verb == action.verb()),
        "{action:?} was not on offer"
    );
    let goes_on = |offer: &Move| offer.verb == Verb::Hustle(HustleVerb::Endless);
    assert_eq!(
        run.moves().iter().all(goes_on),
        run.ending().is_some(),
        "after {action:?}: {run:?}"
    );
    assert_eq!(
        run.ending().map(Event::Ended).as_ref(),
        events.last().filter(|last| matches!(last, Event::Ended(_)))
    );
    assert_eq!(run.verify(), Ok(()), "after {action:?}: {run:?}");
    true
}

fn reopened<T: serde::Serialize + serde::de::DeserializeOwned>(value: &T) -> T {
    serde_json::from_str(&serde_json::to_string(value).unwrap()).unwrap()
}

#[test]
fn any_actions_keep_a_run_sound() {
    for (mode, seed) in Mode::all().flat_map(|mode| (0..SEEDS).map(move |seed| (mode, seed))) {
        let opponent = Opponent::ALL[seed as usize % Opponent::ALL.len()];
        let setup = Setup {
            opponent,
            ..Setup::new(mode, Seed(seed))
        };
        let mut run = Run::new(setup);
        let mut monkey = Monkey::new(seed);
        let mut journal = Vec::new();
        assert_eq!(run.verify(), Ok(()));
        for step in 0..MOST_ACTIONS {
            let wild = monkey.wild(&run);
            let quits = matches!(wild, Action::No | Action::Leave);
            if !quits && checked(&mut run, &wild) {
                journal.push(wild);
            }
            let Some(legal) = monkey.legal(&run) else {
                assert_eq!(run.apply(&monkey.wild(&run)), Err(Refusal::RunOver));
                break;
            };
            assert!(
                checked(&mut run, &legal),
                "{legal:?} was refused in {run:?}"
            );
            journal.push(legal);
            if step < 20 || step % 10 == 0 {
                assert_eq!(reopened(&run), run);
            }
        }
        let mut replay = Run::new(reopened(&setup));
        for action in reopened(&journal) {
            replay.apply(&action).unwrap();
        }
        assert_eq!(replay, reopened(&run), "{mode:?}, seed {seed}");
    }
}

#[test]
fn nudging_is_not_mistaken_for_luck() {
    let nudged_day = |seed| {
        let mut run = Run::new(Setup::new(Mode::Campaign, Seed(seed)));
        run.apply(&Action::Yes).unwrap();
        while run.apply(&Action::Bet(Table::Slots, Won(100))).is_ok() {
            let seen = run.seen().campaign().cloned().unwrap();
            let steps = (0..3).flat_map(|reel| [1, -1, 0].map(|by| Nudges::NONE.moved(reel, by)));
            let best = steps.max_by_key(|step| {
                seen.preview(*step)
                    .ok()
                    .and_then(|preview| Some(preview.payout?.net))
            });
            run.apply(&Action::Confirm(best.unwrap())).unwrap();
        }
        run.books().now()
    };
    let mut gap = 0;
    let mut won = 0;
    for seed in 0..400 {
        let end = nudged_day(seed);
        gap += (end.actual - end.expected).0;
        won += end.actual.0;
    }
    assert!(
        won > 400_000 && gap.abs() < won / 5,
        "won {won}, of which {gap} is put down to luck"
    );
}
