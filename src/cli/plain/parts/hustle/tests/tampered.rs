//! A save that was changed by hand, and still passes for sound, can be played on.

use super::view;
use crate::cli::plain::tests::{json_replies, new_run};
use crate::rules::action::HustleAction;
use crate::rules::modes::hustle::Venue;
use crate::rules::modes::hustle::content::Id;
use crate::rules::modes::hustle::state::HeldCharm;
use crate::rules::tests::tamperings;
use crate::rules::{Action, Mode, Run};
use crate::text::Lang;

/// A round at each table, and then the pawnshop.
fn runs() -> Vec<Run> {
    let mut start = new_run(Mode::Hustle, 1);
    let (game, _) = start.hustle_mut();
    let charm = HeldCharm::new(Id::FIRST, &game.content);
    game.build.charms.push(charm);
    game.build.tricks.push(Id::FIRST);
    let after = |run: &Run, action| {
        let mut run = run.clone();
        run.apply(&Action::Hustle(action)).unwrap();
        run
    };
    let seated = Venue::ALL.map(|venue| after(&start, HustleAction::Sit(venue.table())));
    let scored = after(&seated[0], HustleAction::Score(Default::default()));
    let shopping = after(&scored, HustleAction::Leave);
    seated.into_iter().chain([shopping]).collect()
}

#[test]
fn no_changed_figure_stops_the_game() {
    let mut tried = 0;
    for (note, run) in runs().into_iter().flat_map(tamperings) {
        // The rest is shared with the other modes, and has its own test.
        if !note.contains("/game/") {
            continue;
        }
        println!("{note}");
        json_replies(&run, Lang::En, "");
        let choices = view(&run).choices();
        for choice in [choices[0], choices[choices.len() - 1]] {
            run.clone().apply(&Action::Hustle(choice.action)).unwrap();
        }
        tried += 1;
    }
    assert!(tried > 100);
}
