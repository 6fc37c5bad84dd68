//! How a campaign ends.

use super::*;

#[test]
fn the_ending_follows_from_how_the_run_was_played() {
    let needs = &numbers().endings;
    let plain = Tallies {
        caught: 1,
        ..Tallies::default()
    };
    for (tallies, won, lost) in [
        (plain, Ending::Free, Ending::Collected),
        (Tallies::default(), Ending::Ghost, Ending::Collected),
        (
            Tallies {
                caught: needs.legend_caught,
                ..plain
            },
            Ending::Legend,
            Ending::Collected,
        ),
        (
            Tallies {
                goodwill: needs.goodwill,
                ..plain
            },
            Ending::Feast,
            Ending::NightBoat,
        ),
        (
            Tallies {
                obligation: needs.obligation,
                ..plain
            },
            Ending::Partner,
            Ending::Hired,
        ),
    ] {
        let scene = |cash| {
            StagedRun::new(1)
                .day(Day::LAST)
                .cash(cash)
                .set("tallies", json!(tallies))
        };
        assert_eq!(
            scene(OPENING_DEBT).play(Action::Sleep).last(),
            Some(&Event::Ended(won))
        );
        assert_eq!(
            scene(OPENING_DEBT).play(Action::Repay(OPENING_DEBT)).last(),
            Some(&Event::Ended(won))
        );
        assert_eq!(
            scene(OPENING_DEBT - Won(1)).play(Action::Sleep).last(),
            Some(&Event::Ended(lost))
        );
        assert!(won.is_win() && !lost.is_win());
    }
}

#[test]
fn nobody_is_ruined_who_has_a_charm_to_sell() {
    for (charms, ending) in [(&[][..], Some(Ending::Ruined)), (&["baton"], None)] {
        let mut scene = StagedRun::new(1).holding(charms);
        scene.play(Action::Borrow(scene.seen().today.won(numbers().credit)));
        scene = scene.cash(LEAST_STAKE).landed(DICE, LEAST_STAKE, [1, 3, 6]);
        scene.confirm(&[]);
        assert_eq!(scene.0.ending(), ending);
    }
}
