//! The chart's forecast: in the long run, the gap between it and the player's worth is nothing.

use super::{campaign, watching};
use crate::rules::modes::campaign::tests::nudges;
use crate::rules::tests::free_play;
use crate::rules::tests::long_run::{LongRun, STAKE, after, amount_in, classic};
use crate::rules::{Action, Run, Table, Won};

#[track_caller]
fn assert_no_luck(run: &Run, actions: &[Action]) {
    LongRun::of(run, actions).assert_mean_of(Won::ZERO, |trial| trial.net - trial.forecast);
}

#[test]
fn honest_play_comes_to_its_forecast() {
    for table in [Table::Chinchiro, Table::Slots] {
        assert_no_luck(&classic(), &[Action::Bet(table, STAKE)]);
    }
    for table in [Table::Wolnam, Table::Blackjack, Table::Duel] {
        assert_no_luck(&free_play(table, 1), &[Action::Bet(table, STAKE)]);
    }
    let bent = campaign(&["lead-pip", "cherry-hairpin", "gold-card"]);
    for table in [
        Table::Chinchiro,
        Table::Slots,
        Table::Wolnam,
        Table::Blackjack,
    ] {
        assert_no_luck(&bent.0, &[Action::Bet(table, STAKE)]);
    }
}

#[test]
fn a_risky_nudge_comes_to_its_forecast() {
    // With sandpaper, every face can be moved up.
    for table in [Table::Chinchiro, Table::Slots, Table::Wolnam] {
        let scene = campaign(&["sandpaper"]).heat(table, 5);
        let stake = scene.seen().at(table).stakes().clamp(STAKE);
        assert_no_luck(
            &scene.0,
            &[Action::Bet(table, stake), Action::Confirm(nudges(&[1]))],
        );
    }
}

#[test]
fn the_legend_shows_that_forecast() {
    let mut run = classic();
    run.apply(&Action::Bet(Table::Slots, STAKE)).unwrap();
    let shown = amount_in(after(&watching(&run).screen(), ".. average"));
    LongRun::of(&classic(), &[Action::Bet(Table::Slots, STAKE)]).assert_mean(shown);
}
