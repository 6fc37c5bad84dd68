//! Whole months of random play, made rich enough to get past the collections.

use super::*;
use crate::rules::tests::{Monkey, checked};

/// The books are given the same windfall, so that the run still verifies.
fn rich(setup: Setup) -> Run {
    const WINDFALL: i64 = 40_000_000;
    let mut run = Run::new(setup);
    run.apply(&Action::Yes).unwrap();
    edited(&run, |save| {
        for path in ["/purse/cash", "/books/totals/0/net"] {
            let amount = save.pointer_mut(path).unwrap();
            *amount = (amount.as_i64().unwrap() + WINDFALL).into();
        }
    })
}

#[test]
fn a_random_month_keeps_its_books_its_previews_and_a_legal_move() {
    for (seed, tier) in (0..5).zip(Tier::all().cycle()) {
        let background = Background::ALL[seed as usize % Background::ALL.len()];
        let mut run = rich(Setup {
            background,
            tier,
            ..Setup::new(Mode::Campaign, Seed(seed))
        });
        let mut monkey = Monkey::new(seed);
        while let Some(action) = monkey.legal(&run) {
            // Left to itself it would repay the windfall, spend it on rerolls, and sleep through
            // the month.
            let seen = run.seen().campaign().cloned().unwrap();
            let idle = matches!(
                action,
                Action::Repay(_) | Action::Reroll | Action::Sell(_) | Action::Sleep
            );
            if idle && seen.today.hours > 0 && monkey.slot(6, false) > 0
                || matches!(action, Action::Repay(_))
            {
                continue;
            }
            if let Action::Confirm(nudges) = action
                && let Ok(Preview {
                    payout: Some(payout),
                    penalty,
                    ..
                }) = seen.preview(nudges)
            {
                let events = run.clone().apply(&action).unwrap();
                let punished = was_caught(&events) && penalty.pardon.is_none();
                assert_eq!(
                    settled(&events),
                    Some(if punished { penalty.net } else { payout.net })
                );
            }
            assert!(checked(&mut run, &action), "{action:?} was refused");
            if run.played().is_multiple_of(16) {
                assert_eq!(edited(&run, |_| {}), run);
            }
        }
        assert_eq!(run.seen().town.unwrap().day, Day::LAST, "seed {seed}");
    }
}
